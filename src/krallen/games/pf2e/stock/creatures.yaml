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
    senses: [low_light]
    weapons:
      dagger: {name: Dagger, bonus: 8, damage: 1d4+4}
      sling: {name: Sling, bonus: 8, damage: 1d6, range: 50}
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
    weapons:
      staff: {name: Walking stick, bonus: 7, damage: 1d6+2}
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
    senses: [{name: scent, range: 2}]
    weapons:
      cudgel: {name: Cudgel, bonus: 7, damage: 1d6+2}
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
    weapons:
      beak: {name: Beak, bonus: 9, damage: 1d8+3}
      crossbow: {name: Crossbow, bonus: 7, damage: 1d8, range: 120}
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
    senses: [darkvision]
    weapons:
      talons: {name: Talons, bonus: 7, damage: 1d6+1}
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
    senses: [{name: tremorsense, range: 6}]
    weapons:
      spade: {name: Spade, bonus: 6, damage: 1d8+2}
