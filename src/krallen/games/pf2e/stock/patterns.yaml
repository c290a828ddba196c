# What the editor starts from. A resource without a name is the ability's own.
format: 1
rules: pf2e
map: .
conditions:
  inspired: {name: Inspired, mark: 🎵, good: true, modifiers: [{to: [attack, damage], by: 1, type: status}]}
  raging: {name: Battle fury, mark: 💢, good: true, modifiers: [{to: damage, by: 2, needs: {attack: melee}}, {to: ac, by: -1}]}
  warded: {name: Warded, mark: 🔰, good: true, modifiers: [{to: ac, by: 1, type: circumstance}]}
  cursed: {name: Cursed, mark: 🌑, modifiers: [{to: [attack, saves], by: -1, type: status}]}
hazards:
  spikes:
    name: Hidden spikes
    at: A1
    notice: 18
    disarm: {skill: thievery, difficulty: 16}
    save: {skill: reflex, difficulty: 17, basic: true}
    effect: {damage: 2d6, type: piercing}
  wire:
    name: Tripwire
    at: A1
    notice: 16
    disarm: {skill: thievery, difficulty: 14}
    save: {skill: reflex, difficulty: 17}
    failure: {gives: [prone]}
  spores:
    name: Puffball spores
    at: A1
    notice: 17
    save: {skill: fortitude, difficulty: 17}
    failure: {gives: {sickened: 1}}
    critical_failure: {gives: {sickened: 2}}
  embers: {name: Glowing embers, at: A1, once: false, effect: {damage: 1d6, type: fire}}
creatures:
  patterns:
    side: party
    at: A1
    hp: 1
    resources:
      focus: {name: Focus, max: 3}
      slots: {name: Spell slots, max: 3}
      momentum: {name: Momentum, max: 5, start: 0}
      uses: {max: 1, reset: fight}
    abilities:
      words: {name: Just words}
      blow: {name: Stronger blow, when: attack, cost: {focus: 1}, needs: {attack: melee}, modifiers: [{to: damage, by: 4}]}
      breath:
        name: Breath
        actions: 2
        cooldown: 2
        area: {cone: 3}
        save: {skill: reflex, difficulty: 17, basic: true}
        effect: {damage: 3d6, type: fire}
      heal: {name: Healing touch, cost: {focus: 1}, counts_as: spell, provokes: true, target: ally, effect: {heal: 1d8+4}}
      blessing: {name: Blessing, actions: 2, cost: {slots: 1}, counts_as: spell, provokes: true, target: ally, range: 6, effect: {gives: {inspired: 10}}}
      aura:
        name: Aura of dread
        when: turn_start
        target: enemy
        area: {around: 2}
        save: {skill: will, difficulty: 17}
        failure: {gives: {frightened: 1}}
        critical_failure: {gives: {frightened: 2}}
      bite:
        name: Poisoned bite
        when: hit
        needs: {wounding: true}
        save: {skill: fortitude, difficulty: 17}
        failure: {damage: 1d6, type: poison, gives: {enfeebled: {value: 1, rounds: 2}}}
      talent: {name: Talent, when: always, modifiers: [{to: initiative, by: 2, type: circumstance}]}
      hide: {name: Thick hide, when: always, modifiers: [{to: ac, by: 1, type: item}]}
      opening: {name: Seize the opening, when: always, modifiers: [{to: damage, by: 2, needs: {target_has: frightened}}]}
      aim: {name: Careful aim, when: attack, cooldown: 1, needs: {attack: ranged}, modifiers: [{to: attack, by: 2, type: circumstance}]}
      trip: {name: Sweep the legs, when: attack, cooldown: 0, needs: {attack: melee}, critical_success: {gives: [prone]}}
      whirl:
        name: Whirlwind
        actions: 2
        counts_as: attack
        target: enemy
        area: {around: 1}
        check: {bonus: 8, against: ac}
        success: {damage: 1d8+3, type: slashing}
        critical_success: {damage: 2d8+6, type: slashing}
      roar:
        name: Roar, once a fight
        cost: {uses: 1}
        target: enemy
        area: {around: 6}
        save: {skill: will, difficulty: 17}
        failure: {gives: {frightened: 2}}
      wind: {name: Catch your breath, cost: {uses: 1}, target: self, effect: {heal: 2d6}}
      fury: {name: Fly into a fury, cost: {uses: 1}, target: self, effect: {gives: {raging: fight}}}
      rally: {name: Rallying cry, target: ally, area: {around: 6}, effect: {gives: {inspired: {rounds: 1, clock: source_start}}, self: {gives: {inspired: {rounds: 1, clock: source_start}}}}}
      ward: {name: Ward, counts_as: spell, target: self, effect: {gives: {warded: {rounds: 1, clock: source_start}}}}
      bolt:
        name: Magic bolt
        actions: 2
        counts_as: attack
        provokes: true
        target: enemy
        range: 6
        check: {bonus: 7, against: ac}
        success: {damage: 2d4, type: cold}
        critical_success: {damage: 4d4, type: cold}
      blast:
        name: Blast
        actions: 2
        cost: {slots: 1}
        counts_as: spell
        provokes: true
        range: 20
        area: {burst: 3}
        save: {skill: reflex, difficulty: 18, basic: true}
        effect: {damage: 4d6, type: fire}
      curse:
        name: Curse
        actions: 2
        cost: {slots: 1}
        counts_as: spell
        provokes: true
        target: enemy
        range: 6
        save: {skill: will, difficulty: 17}
        failure: {gives: {cursed: 3}}
      gust: {name: Gust, actions: 2, area: {line: 6}, save: {skill: fortitude, difficulty: 17}, failure: {push: 2}}
      grab: {name: Hold fast, when: hit, ask: true, needs: {attack: melee}, check: {skill: athletics, against: fortitude}, success: {gives: {grabbed: {rounds: 1, clock: source_end}}}}
      thorns: {name: Thorns, when: hurt, needs: {attack: melee}, effect: {damage: 1d4, type: piercing}}
      gather: {name: Gather momentum, when: hit, target: self, needs: {wounding: true}, effect: {gain: {momentum: 1}}}
      regrow: {name: Regrowth, when: turn_start, target: self, effect: {heal: 3}}
