# What the editor starts from. A resource without a name is the ability's own.
format: 1
rules: kuk
map: .
conditions:
  inspired: {name: Inspired, mark: 🎵, good: true, modifiers: [{to: attack, by: 2}]}
  raging: {name: Battle fury, mark: 💢, good: true, modifiers: [{to: damage, by: 3}, {to: defence, by: -1}]}
  cursed: {name: Cursed, mark: 🌑, modifiers: [{to: checks, by: -2}]}
  exhausted: {name: Exhausted, mark: 🥱, modifiers: [{to: checks, by: -1}, {to: move, by: -1}]}
  mending: {name: Mending, mark: 🌱, good: true, heal: 1}
hazards:
  spikes:
    name: Hidden spikes
    at: A1
    notice: 3
    disarm: {skill: athletics, difficulty: 2}
    save: {skill: athletics, difficulty: 3}
    failure: {damage: 6}
  snare:
    name: Snare
    at: A1
    notice: 2
    disarm: {skill: athletics, difficulty: 1}
    save: {skill: athletics, difficulty: 3}
    failure: {gives: {bound: {difficulty: 2}}}
  spores:
    name: Puffball spores
    at: A1
    notice: 3
    save: {skill: self_control, difficulty: 2}
    failure: {gives: {poisoned: 2}}
  embers: {name: Glowing embers, at: A1, once: false, effect: {harm: 1}}
creatures:
  patterns:
    side: party
    at: A1
    hp: 1
    resources:
      focus: {name: Focus, max: 5}
      momentum: {name: Momentum, max: 5, start: 0}
      uses: {max: 1, reset: fight}
    abilities:
      words: {name: Just words}
      blow: {name: Stronger blow, when: attack, cost: {focus: 1}, needs: {attack: melee}, modifiers: [{to: damage, by: 3}]}
      breath:
        name: Breath
        actions: 2
        cooldown: 2
        area: {cone: 3}
        save: {skill: athletics, difficulty: 2}
        failure: {damage: 6, gives: {burning: 2}}
      heal:
        name: Healing touch
        actions: 2
        cost: {focus: 1}
        target: ally
        check: {skill: medicine, difficulty: 1}
        success: {heal: 3}
        extras: {more: {name: Heal more, most: 3, effect: {heal: 1}}}
      blessing: {name: Blessing, cost: {focus: 1}, target: ally, range: 3, effect: {gives: {inspired: 2}}}
      aura:
        name: Aura of dread
        when: turn_start
        target: enemy
        area: {around: 2}
        save: {skill: self_control, difficulty: 2}
        failure: {gives: {frightened: 1}}
      bite:
        name: Poisoned bite
        when: hit
        needs: {wounding: true}
        save: {skill: athletics, difficulty: 2}
        failure: {gives: {poisoned: 2}}
      talent: {name: Talent, when: always, modifiers: [{to: perception, by: 2}]}
      hide: {name: Thick hide, when: always, modifiers: [{to: armour, by: 1}]}
      opening: {name: Seize the opening, when: always, modifiers: [{to: attack, by: 2, needs: {target_has: off_balance}}]}
      aim: {name: Careful aim, when: attack, cooldown: 1, needs: {attack: ranged}, modifiers: [{to: attack, edge: advantage}]}
      trip: {name: Sweep the legs, when: attack, difficulty: 2, needs: {attack: melee}, success: {gives: [prone]}}
      whirl:
        name: Whirlwind
        actions: 2
        counts_as: attack
        target: enemy
        area: {around: 1}
        check: {skill: melee, difficulty: 3}
        success: {damage: 5}
      roar:
        name: Roar, once a fight
        cost: {uses: 1}
        target: enemy
        area: {around: 4}
        save: {skill: self_control, difficulty: 3}
        failure: {gives: {frightened: 2}}
      wind: {name: Catch your breath, cost: {uses: 1}, target: self, effect: {heal: 3}}
      fury: {name: Fly into a fury, actions: 0, cost: {uses: 1}, target: self, effect: {gives: {raging: 3}}}
      rally: {name: Rallying cry, cost: {uses: 1}, target: ally, area: {around: 3}, effect: {cures: [frightened], gives: {inspired: 1}}}
      bolt:
        name: Magic bolt
        counts_as: spell
        provokes: true
        target: enemy
        range: 5
        check: {skill: magic, difficulty: 2}
        success: {damage: 5}
        boosts:
          further: {name: Further, cost: {focus: 1}, range: 5}
          another: {name: One more target, cost: {focus: 1}, most: 2, targets: 1}
      blast:
        name: Blast
        actions: 3
        cost: {focus: 2}
        counts_as: spell
        provokes: true
        range: 10
        area: {square: 3}
        check: {skill: magic, difficulty: 3}
        success: {damage: 7}
      curse:
        name: Curse
        actions: 2
        counts_as: spell
        provokes: true
        target: enemy
        range: 5
        save: {skill: self_control, difficulty: 3}
        failure: {gives: {cursed: 2}}
      gust: {name: Gust, actions: 2, area: {line: 4}, save: {skill: athletics, difficulty: 3}, failure: {push: 2}}
      net:
        name: Net
        actions: 2
        cost: {uses: 1}
        target: enemy
        range: 3
        save: {skill: athletics, difficulty: 3}
        failure: {gives: {bound: {difficulty: 2}}}
      counter:
        name: Spoil a spell
        when: spell
        ask: true
        cost: {focus: 1}
        range: 3
        check: {skill: magic, per_action: 1}
        success: {weakens: 1}
        extras: {more: {name: Spoil it more, most: 5, effect: {weakens: 1}}}
      thorns: {name: Thorns, when: hurt, needs: {attack: melee}, effect: {harm: 1}}
      gather: {name: Gather momentum, when: hit, target: self, needs: {wounding: true}, effect: {gain: {momentum: 1}}}
      regrow: {name: Regrowth, when: turn_start, target: self, needs: {lacks: burning}, effect: {heal: 2}}
