format: 1
rules: pf2e
creatures:
  nettle:
    name: Nettle
    portrait: 🐈
    notes: A cat burglar, in both senses.
    side: party
    player: true
    level: 2
    hp: 24
    ac: 18
    speed: 30
    perception: 7
    stealth: 9
    saves: {fortitude: 5, reflex: 10, will: 7}
    skills: {acrobatics: 8, athletics: 4, deception: 6, thievery: 8}
    senses: [low_light]
    sneak_attack: 1d6
    weapons:
      dagger: {name: Dagger, bonus: 8, damage: 1d4+4, type: piercing, agile: true, finesse: true, small: true}
      sling: {name: Sling, bonus: 8, damage: 1d6, type: bludgeoning, range: 50}
  hazel:
    name: Hazel
    portrait: 🐇
    notes: A hare who can talk to anyone about anything, for as long as it takes.
    side: party
    player: true
    level: 2
    hp: 26
    ac: 17
    speed: 35
    perception: 8
    stealth: 6
    saves: {fortitude: 5, reflex: 7, will: 9}
    skills: {deception: 9, diplomacy: 8, intimidation: 8, medicine: 7}
    weapons:
      staff: {name: Walking stick, bonus: 7, damage: 1d6+2, type: bludgeoning}
    resources:
      salves: {name: Salves, max: 2}
    abilities:
      salve: {name: Comfrey salve, actions: 2, cost: {salves: 1}, target: ally, provokes: true, effect: {heal: 2d6+4}}
  burdock:
    name: Burdock
    portrait: 🦔
    notes: A hedgehog who comes along in case the plan fails, and expects it to.
    side: party
    player: true
    level: 2
    hp: 34
    ac: 18
    perception: 7
    stealth: 4
    saves: {fortitude: 9, reflex: 6, will: 5}
    skills: {athletics: 8, intimidation: 4}
    shield: {hardness: 3, hp: 12}
    reactions: [reactive_strike, shield_block]
    weapons:
      pick: {name: Pick, bonus: 10, damage: 1d6+4, type: piercing, fatal: d10}
  watchdog:
    name: Watchdog
    portrait: 🐶
    notes: Loyal and bored. Smells whoever comes within ten feet.
    side: foes
    level: 1
    hp: 18
    ac: 16
    perception: 5
    stealth: 2
    saves: {fortitude: 7, reflex: 5, will: 3}
    skills: {athletics: 6}
    senses: [{name: scent, range: 2}]
    weapons:
      cudgel: {name: Cudgel, bonus: 7, damage: 1d6+2, type: bludgeoning}
    abilities:
      tug: {name: Tug at the ankles, when: hit, cooldown: 0, save: {skill: reflex, difficulty: 14}, failure: {gives: [prone]}}
  watchman:
    name: Night watchman
    portrait: 🐀
    notes: Sees what his lantern shows him, and is glad of the rest.
    side: foes
    level: 0
    hp: 13
    ac: 15
    perception: 4
    stealth: 3
    saves: {fortitude: 4, reflex: 6, will: 2}
    skills: {athletics: 3}
    light: {range: 2, dim: 2}
    weapons:
      knife: {name: Knife, bonus: 6, damage: 1d4+2, type: slashing, agile: true, finesse: true, small: true}
  goose:
    name: Sergeant Goose
    portrait: 🪿
    notes: Misses nothing by daylight, and tells everyone at once.
    side: foes
    level: 2
    hp: 28
    ac: 17
    perception: 8
    stealth: 1
    saves: {fortitude: 8, reflex: 6, will: 7}
    skills: {athletics: 8, intimidation: 8}
    shield: {hardness: 3, hp: 12}
    reactions: [reactive_strike, shield_block]
    weapons:
      beak: {name: Beak, natural: true, bonus: 9, damage: 1d8+3, type: piercing}
      bow: {name: Shortbow, bonus: 7, damage: 1d6, type: piercing, range: 60}
    abilities:
      honk:
        name: Parade-ground honk
        actions: 2
        cooldown: 3
        area: {cone: 3}
        save: {skill: will, difficulty: 16}
        failure: {gives: {frightened: 1}}
        critical_failure: {gives: {frightened: 2}}
  lookout:
    name: Owl lookout
    portrait: 🦉
    notes: Shadows hide nobody from her. Only cover does.
    side: foes
    level: 1
    hp: 14
    ac: 15
    speed: 15
    speeds: {fly: 40}
    perception: 7
    stealth: 7
    saves: {fortitude: 3, reflex: 8, will: 6}
    skills: {acrobatics: 7}
    senses: [darkvision]
    weapons:
      talons: {name: Talons, natural: true, bonus: 7, damage: 1d6+1, type: slashing, agile: true, finesse: true, deadly: d6}
    abilities:
      stare:
        name: Unblinking stare
        cooldown: 1
        target: enemy
        range: 6
        save: {skill: will, difficulty: 16}
        failure: {gives: {off_guard: {rounds: 1, clock: source_start}}}
  mole:
    name: Mole sapper
    portrait: ⛏️
    notes: Comes up where nobody is looking, and feels every footstep.
    side: foes
    level: 1
    hp: 20
    ac: 15
    speed: 20
    speeds: {burrow: 15}
    perception: 4
    stealth: 6
    saves: {fortitude: 8, reflex: 4, will: 4}
    skills: {athletics: 7}
    immunities: [dazzled]
    weaknesses: {sonic: 3}
    senses: [{name: tremorsense, range: 6}]
    weapons:
      spade: {name: Spade, bonus: 6, damage: 1d8+2, type: slashing}
    abilities:
      gravel:
        name: Spadeful of gravel
        actions: 2
        cooldown: 1
        area: {cone: 2}
        save: {skill: reflex, difficulty: 16, basic: true}
        effect: {damage: 1d6, type: bludgeoning}
        failure: {gives: {dazzled: 1}}
  scarecrow:
    name: Walking scarecrow
    portrait: 🎃
    notes: Arrows go right through it. It keeps well away from its own candle.
    side: foes
    level: 3
    hp: 40
    ac: 17
    speed: 20
    perception: 8
    stealth: 5
    saves: {fortitude: 10, reflex: 6, will: 8}
    skills: {athletics: 10, intimidation: 9}
    immunities: [bleed, poison, precision, frightened]
    weaknesses: {fire: 5}
    resistances: {piercing: 3}
    senses: [darkvision, see_invisible]
    light: {range: 0, dim: 2}
    weapons:
      rake: {name: Rake, bonus: 10, damage: 1d8+3, type: piercing, reach: 2, extra: {cold: 1d4}}
