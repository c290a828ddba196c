format: 1
rules: pf2e
title: The warehouse by moonlight
notes: |
  The ledger that proves the harbour master a cheat lies in the desk of the office, in the north-east corner of his warehouse. Sergeant Goose sits beside it. The heroes wait in the mist by the quay.

  After each round of the heroes' moves, press “Patrols move on”: one watchman circles the building, and one walks the aisles. The eye in the map's corner shades where the selected hero would be seen. Moonlight conceals, a lantern does not, and the dog at the gate smells two squares far.
  The window at E9 opens; the other windows are barred. Opening it ends hiding, so wait until no watchman can see it. Or Hazel knocks at the gate in the south and talks, while Nettle follows her in with the dagger concealed. The sergeant has visitors searched.
  When it goes wrong, start the fight: whoever is avoiding notice begins it from hiding. The sergeant honks, raises her shield and strikes at whoever runs past. Flank her. The watchmen give up when she does.
begin: explore
house_rules: {dying: true}
map: |
  ::::::::::::::::::::::
  :2::::::::::::::::::1:
  ::::####+#####+######:
  ::::#***::***:::#***#:
  :33:#*33:*33**:*+***+:
  :3::+:33**33****#**3#:
  ::::#***********##+##:
  ::::#****3**********#:
  &:::+:***3***33**33*#:
  &&::#:*******33*****#:
  &&&:#*******:::*****#:
  &&&&#########+#######:
  ~&&&&&::::::::::::2:::
  ~~~&&&&&:::::::::::1::
  ~~~~~~~~~~~::::~~~~~~~
look: house
decor: |
  vvvvvvvvvvvvvvvvvvvvvv
  vvvvvvvvvvvvvvvvvvvvvv
  vvvv.................v
  vvvv.............xxx.v
  vooo.............xxx.v
  vooo.............xxx.v
  vooo.................v
  vooo.................v
  vooo.................v
  vooo.................v
  vooo.................v
  vooo.................v
  .ooooooooooooooooooooo
  ...ooooooooooooooooooo
  ...........====.......
doors:
  loose_window: {square: E9, window: true}
  west_grate: {square: E6, window: true, locked: true}
  north_grate: {square: I3, window: true, locked: true}
  far_grate: {square: O3, window: true, locked: true}
  office_window: {square: Q5, window: true, locked: true}
  yard_grate: {square: U5, window: true, locked: true}
lights:
  gate_lamp: {at: '14.5,12.5', range: 1, dim: 2}
  desk_lamp: {at: '18.5,3.5', range: 2, dim: 2}
containers:
  desk: {name: Desk, at: T4, objects: {ledger: {name: Ledger}}}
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
    at: B11
    avoiding_notice: true
    detection: {all: unnoticed}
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
    at: A11
    detection: {all: unnoticed}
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
    at: B12
    light: {range: 3, dim: 3, lit: false}
    detection: {all: unnoticed}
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
    at: S5
  dog:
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
    at: M13
  outer:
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
    at: V2
    numbered: true
    patrol: [D2, D8, D11, G13, V13, V2]
  inner:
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
    at: P8
    numbered: true
    patrol: [N7, H7, H11, P11, P8]
