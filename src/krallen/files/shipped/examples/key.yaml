format: 1
rules: pf2e
title: The key to the tower
notes: |
  Old Heron sits in the cell in the north-east of the toll house. Nettle is to slip the key under his door without anyone seeing it.

  There are two ways in. Visitors may cross the hall: Nettle conceals the key and walks in with Hazel, and the sergeant may well search one of them. Or she sneaks through the dim storeroom in the south while Hazel distracts the guards.
  The pantry door in the south-east is locked: Nettle can pick it, or find its key in the chest in the storeroom. Point at the pins on the map to read them. Behind it, a secret door leads to the passage by the cell; open it for whoever seeks there. After each move of the heroes, walk one guard a little way. The owl sees in the dark, and the dog smells two squares far. Start the fight only when excuses no longer help: the heroes will probably lose it.
begin: explore
house_rules: {dying: true}
map: |
  :::::#################
  :3:::#:.......:#::#::#
  :::::#..2...2..#::+::#
  ::...#.........#::#::#
  ::...+.........+::####
  ::...#.........#::::2#
  :::::#:.2...2.:#:::::#
  :2:::#####+#####::####
  :2:::#:::::::3:#::#**#
  :::::#:33::2:::##+#**#
  :::::/:::::2:::+*****#
  3::1:#:2::::::2#*2**2#
  33:::#################
look: dungeon
decor: |
  vvvvv.................
  vvvvv.=========.......
  vvvvv.=========.......
  vvvvv.==xxxxx==.......
  vvvvv===xxxxx===......
  vvvvv.==xxxxx==.......
  vvvvv.=========.......
  vvvvv.....=...........
  vvvvv.................
  vvvvv.................
  vvvvv.................
  vvvvv.................
  vvvvv.................
doors:
  cell: {square: S3, locked: true}
  pantry: {square: P11, locked: true, key: pantry_key, lock: {skill: thievery, difficulty: 15}}
  hatch: {square: R10, secret: true}
lights: {lantern: {at: '16.5,4.5', range: 1.0}}
containers:
  chest:
    name: Cook's chest
    at: G12
    objects: {pantry_key: {name: Pantry key}}
    potions: {cordial: {name: Elderberry cordial, heal: 1d8}}
    resources: {coins: {name: Coins, start: 12, reset: never}}
markers:
  notice: {at: E6, name: Notice, text: Visitors will be searched. No poems., shown: true}
  draught: {at: R11, name: A draught, text: Cold air comes from behind the shelf on the north wall.}
creatures:
  nettle:
    name: Nettle
    side: party
    player: true
    at: A9
    hp: 24
    senses: [low_light]
    detection: {all: unnoticed}
    objects: {key: {name: Tower key}}
    weapons:
      dagger: {name: Dagger, damage: 1d4+4, bonus: 8}
      sling: {name: Sling, damage: 1d6, range: 50, bonus: 8}
    portrait: 🐈
    notes: A cat burglar, in both senses.
    level: 2
    speed: 30
    perception: 7
    stealth: 9
    skills: {thievery: 8}
    ac: 18
  hazel:
    name: Hazel
    side: party
    player: true
    at: C5
    hp: 26
    objects: {cake: {name: Seed cake}}
    weapons: {staff: {name: Walking stick, damage: 1d6+2, bonus: 7}}
    portrait: 🐇
    notes: A hare who can talk to anyone about anything, for as long as it takes.
    level: 2
    speed: 35
    perception: 8
    stealth: 6
    ac: 17
  goose:
    name: Sergeant Goose
    side: foes
    at: M5
    hp: 28
    weapons:
      beak: {name: Beak, natural: true, damage: 1d8+3, bonus: 9}
      bow: {name: Shortbow, damage: 1d6, range: 60, bonus: 7}
    portrait: "🪿"
    notes: Misses nothing by daylight, and tells everyone at once.
    level: 2
    perception: 8
    stealth: 1
    ac: 17
  rufus:
    name: Watchdog
    side: foes
    at: E4
    hp: 18
    senses: [{name: scent, range: 2}]
    weapons: {cudgel: {name: Cudgel, damage: 1d6+2, bonus: 7}}
    portrait: 🐶
    numbered: true
    notes: Loyal and bored. Smells whoever comes within ten feet.
    level: 1
    perception: 5
    stealth: 2
    ac: 16
  bruno:
    name: Watchdog
    side: foes
    at: M10
    hp: 18
    senses: [{name: scent, range: 2}]
    weapons: {cudgel: {name: Cudgel, damage: 1d6+2, bonus: 7}}
    portrait: 🐶
    numbered: true
    notes: Loyal and bored. Smells whoever comes within ten feet.
    level: 1
    perception: 5
    stealth: 2
    ac: 16
  owl:
    name: Owl lookout
    side: foes
    at: T7
    hp: 14
    senses: [darkvision]
    weapons: {talons: {name: Talons, natural: true, damage: 1d6+1, bonus: 7}}
    portrait: 🦉
    notes: Shadows hide nobody from her. Only cover does.
    level: 1
    speed: 15
    speeds: {fly: 40}
    perception: 7
    stealth: 7
    ac: 15
  heron:
    name: Old Heron
    side: neutral
    at: U3
    hp: 12
    portrait: 🪶
    notes: Locked up for one rude poem, and has since written forty more.
    perception: 6
    ac: 13
