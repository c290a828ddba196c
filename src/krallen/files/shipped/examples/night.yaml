format: 1
rules: kuk
title: Eyes beyond the fire
notes: |
  The heroes rest by their campfire. Three wolves and a toad hexer have smelt the stew, and nobody has noticed them yet.

  Let the lurkers sneak closer, one at a time, and ask in between what the heroes do. Whoever looks around may spot something; Oda sees in the dark, so the wolves keep behind bushes and woodpiles.
  Start the fight once someone is found or attacks: the lurkers roll initiative with Hide, the heroes with Perception at difficulty 1. When two wolves are beaten, the rest leave. A bowl of stew would also do.
begin: explore
map: |
  ##3*****3#*****3*###
  #3***********2****3#
  ***33**::::::*33***#
  ****3*::::::::*3****
  *2***::::::::::*****
  *****:::::::1::**2**
  **#*::::::::::::****
  **3*:::::1::::::*33*
  *****::::::::::**3**
  **2**::1:::::::*****
  ******::::::::**2***
  3***22*:::3::*****~~
  #3***2****33***~~~~~
  ###3*********~~~~~##
decor: |
  ....................
  ....................
  ....................
  ....................
  ....................
  ....................
  .........,..........
  ........,,,.........
  .........,..........
  .........,..........
  ........,...........
  .......,............
  .......,............
  .......,............
lights: {campfire: {at: '9.5,7.5', range: 3.0}}
initiative: {party: {difficulty: 1}, foes: {skill: hide}}
karma: {party: 3}
creatures:
  bramble:
    name: Bramble
    side: party
    player: true
    at: I8
    hp: 10
    weapons: {battle_axe: {}, round_shield: {}}
    portrait: 🦡
    notes: A badger who stands where it is most dangerous, and grumbles about it.
    defence: 3
    armour: 3
    attributes:
      strength: 4
      dexterity: 1
      toughness: 4
      senses: 2
      intellect: 1
      instinct: 2
      resilience: 3
      attention: 2
      presence: 3
      influence: 1
      willpower: 3
      empathy: 2
    skill_groups: {Fighting: 2, Body control: 1, Fellowship: 2}
    skills:
      melee: {attribute: strength, dice: 2, group: Fighting}
      unarmed: {attribute: strength, dice: 1, group: Fighting}
      athletics: {attribute: strength, dice: 2, group: Body control}
      self_control: {attribute: willpower, dice: 2, group: Body control}
      lead: {attribute: presence, dice: 2, group: Fellowship}
      perception: {attribute: attention, dice: 3}
    wielding: [battle_axe, round_shield]
    potions: {tea: {name: Healing tea, heal: 4}}
  fenna:
    name: Fenna
    side: party
    player: true
    at: J7
    hp: 8
    senses: [low_light]
    weapons: {short_bow: {}, long_dagger: {}}
    portrait: 🦊
    notes: A fox who has seen it coming, and has an arrow ready.
    defence: 3
    armour: 1
    move: 4
    attributes:
      strength: 2
      dexterity: 4
      toughness: 2
      senses: 4
      intellect: 2
      instinct: 3
      resilience: 2
      attention: 4
      presence: 1
      influence: 2
      willpower: 2
      empathy: 1
    skill_groups: {Fighting: 2, Body control: 1, Woodcraft: 2}
    skills:
      ranged: {attribute: senses, dice: 3, group: Fighting}
      melee: {attribute: dexterity, group: Fighting}
      athletics: {attribute: dexterity, dice: 1, group: Body control}
      perception: {attribute: attention, dice: 2, group: Woodcraft}
      hide: {attribute: instinct, dice: 2, group: Woodcraft}
      sneak: {attribute: dexterity, dice: 1, group: Woodcraft}
    potions:
      tea: {name: Healing tea, heal: 4}
      eyebright: {name: Eyebright drops, gives: {eagle_eyed: 2}}
  oda:
    name: Oda
    side: party
    player: true
    at: K8
    hp: 8
    senses: [darkvision]
    weapons: {quarterstaff: {}}
    portrait: 🦉
    notes: An owl who has read about all this, and would like to try something.
    defence: 2
    armour: 1
    attributes:
      strength: 1
      dexterity: 2
      toughness: 2
      senses: 4
      intellect: 5
      instinct: 2
      resilience: 3
      attention: 3
      presence: 2
      influence: 2
      willpower: 3
      empathy: 1
    skill_groups: {Fighting: 1, Lore: 2}
    skills:
      magic: {attribute: intellect, dice: 2, group: Lore}
      melee: {attribute: dexterity, dice: 3, group: Fighting}
      perception: {attribute: senses, dice: 3}
      self_control: {attribute: willpower, dice: 4}
      medicine: {attribute: intellect, group: Lore}
    potions: {tea: {name: Healing tea, heal: 4}}
    spells:
      spark: {name: Spark, difficulty: 2, range: 10, damage: 5}
      frost:
        name: Hoarfrost
        actions: 3
        difficulty: 3
        range: 10
        area: 3
        damage: 6
        gives: {dazed: 1}
  tamo:
    name: Tamo
    side: party
    player: true
    at: J9
    hp: 9
    weapons: {spear: {}}
    portrait: 🦦
    notes: An otter who knows a herb for everything, and keeps the others together.
    defence: 3
    armour: 2
    attributes:
      strength: 3
      dexterity: 3
      toughness: 2
      senses: 2
      intellect: 2
      instinct: 2
      resilience: 2
      attention: 2
      presence: 3
      influence: 2
      willpower: 2
      empathy: 4
    skill_groups: {Fighting: 1, Body control: 2, Lore: 1, Fellowship: 2}
    skills:
      melee: {attribute: strength, dice: 3, group: Fighting}
      athletics: {attribute: dexterity, dice: 2, group: Body control}
      medicine: {attribute: empathy, dice: 3, group: Lore, specialisation: Herbs}
      magic: {attribute: empathy, dice: 2, group: Lore}
      lead: {attribute: presence, dice: 3, group: Fellowship}
      perception: {attribute: attention, dice: 4}
    potions:
      tea: {name: Healing tea, count: 2, heal: 4}
      bitters: {name: Bitter root, cures: [poisoned, sleep_poisoned]}
    spells:
      mend: {name: Mending song, actions: 2, difficulty: 2, range: 3, heal: 4, cures: [bleeding]}
      bark: {name: Barkskin, difficulty: 2, range: 3, gives: {protected: 2}}
  ash:
    name: Grey wolf
    side: foes
    at: D4
    hp: 10
    senses: [darkvision, {name: scent, range: 4}]
    detection: {all: unnoticed}
    weapons: {bite: {name: Bite, natural: true, damage: 5}}
    portrait: 🐺
    numbered: true
    notes: Circles in the dark, and goes for whoever stands alone.
    defence: 3
    armour: 1
    move: 4
    skills: {melee: 7, athletics: 7, hide: 7, sneak: 8, perception: 7}
  flint:
    name: Grey wolf
    side: foes
    at: S9
    hp: 10
    senses: [darkvision, {name: scent, range: 4}]
    detection: {all: unnoticed}
    weapons: {bite: {name: Bite, natural: true, damage: 5}}
    portrait: 🐺
    numbered: true
    notes: Circles in the dark, and goes for whoever stands alone.
    defence: 3
    armour: 1
    move: 4
    skills: {melee: 7, athletics: 7, hide: 7, sneak: 8, perception: 7}
  sleet:
    name: Grey wolf
    side: foes
    at: E13
    hp: 10
    senses: [darkvision, {name: scent, range: 4}]
    detection: {all: unnoticed}
    weapons: {bite: {name: Bite, natural: true, damage: 5}}
    portrait: 🐺
    numbered: true
    notes: Circles in the dark, and goes for whoever stands alone.
    defence: 3
    armour: 1
    move: 4
    skills: {melee: 7, athletics: 7, hide: 7, sneak: 8, perception: 7}
  toad:
    name: Toad hexer
    side: foes
    at: Q3
    hp: 8
    senses: [darkvision]
    detection: {all: unnoticed}
    weapons: {quarterstaff: {}}
    portrait: 🐸
    notes: Croaks curses from the back row, and folds when stared down.
    defence: 2
    armour: 1
    move: 2
    weak_to: [willpower]
    skills: {magic: 7, melee: 4, hide: 6, perception: 5}
    spells:
      mud: {name: Mud ball, difficulty: 2, range: 10, damage: 4}
      marsh_lights: {name: Marsh lights, actions: 2, difficulty: 3, range: 10, gives: {confused: 1}}
