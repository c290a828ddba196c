format: 1
rules: kuk
title: The rope bridge
notes: |
  Robbers have tied Mrs Prickle, the herb seller, to her own cart on the far side of the gorge.

  The archers have cover behind bushes and woodpiles. The boar holds the bridge: he unbalances first and then shoves, and the same can be done to him. Whoever falls lands in the river, and comes back dripping after the fight.
  The old footbridge in the south is a second way across. Anyone next to Mrs Prickle can untie her (a task); then lift her condition “bound”. Once she is free, the robbers lose heart.
map: |
  ###33....^^^^..33###
  #3.....1.^^^......##
  3...2....^^^..2....#
  .........^^^..2..33.
  ..1...3.^^^^......3.
  ......2.^^^^1.......
  ....................
  .......1^^^^1...1...
  ..2.....^^^^..2.....
  .....1..^^^...2...1.
  3......^^^^.........
  #3..............3..3
  ##33..1^^^^^1..33###
decor: |
  ....................
  ....................
  ....................
  ....................
  ....................
  ,,..................
  ..,,,,,======,,,....
  ................,,,,
  ....................
  ....................
  ....................
  .......======.......
  ....................
ready: true
karma: {party: 3}
tasks: {untie: {name: Untie Mrs Prickle, actions: 3, interruptible: true}}
creatures:
  bramble:
    name: Bramble
    side: party
    player: true
    at: E7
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
    at: F5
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
  pip:
    name: Pip
    side: party
    player: true
    at: D10
    hp: 8
    weapons: {foil: {}, parrying_dagger: {}}
    portrait: 🐭
    notes: A mouse with a blade in each paw and no sense of his own size.
    defence: 3
    armour: 2
    move: 4
    attributes:
      strength: 1
      dexterity: 5
      toughness: 2
      senses: 3
      intellect: 2
      instinct: 3
      resilience: 2
      attention: 3
      presence: 2
      influence: 3
      willpower: 2
      empathy: 2
    skill_groups: {Fighting: 2, Body control: 2}
    skills:
      melee: {attribute: dexterity, dice: 2, group: Fighting}
      athletics: {attribute: dexterity, dice: 1, group: Body control}
      sneak: {attribute: dexterity, dice: 2, group: Body control}
      hide: {attribute: instinct, dice: 3, group: Body control}
      perception: {attribute: attention, dice: 3}
    wielding: [foil, parrying_dagger]
    potions:
      tea: {name: Healing tea, heal: 4}
      ginger: {name: Ginger fizz, gives: {hasted: 2}}
  tamo:
    name: Tamo
    side: party
    player: true
    at: C7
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
  boar:
    name: Boar bruiser
    side: foes
    at: K7
    facing: west
    hp: 16
    weapons: {club: {}}
    portrait: 🐗
    notes: First knocks you off balance, then shoves. Easy to outwit.
    defence: 2
    armour: 2
    weak_to: [intellect]
    skills: {melee: 7, athletics: 8, perception: 3}
    manoeuvres: {bowl_over: {name: Bowl over, difficulty: 2, gives: {prone: null}}}
  soot:
    name: Raccoon archer
    side: foes
    at: P4
    hp: 7
    senses: [low_light]
    weapons: {short_bow: {}, long_dagger: {}}
    portrait: 🦝
    numbered: true
    notes: Stays behind cover, and hates to be approached.
    defence: 2
    armour: 1
    skills: {ranged: 6, melee: 4, hide: 7, sneak: 6, perception: 6}
  smudge:
    name: Raccoon archer
    side: foes
    at: P9
    hp: 7
    senses: [low_light]
    weapons: {short_bow: {}, long_dagger: {}}
    portrait: 🦝
    numbered: true
    notes: Stays behind cover, and hates to be approached.
    defence: 2
    armour: 1
    skills: {ranged: 6, melee: 4, hide: 7, sneak: 6, perception: 6}
  snag:
    name: River rat
    side: foes
    at: N12
    hp: 5
    weapons: {cudgel: {name: Cudgel, damage: 4}}
    portrait: 🐀
    numbered: true
    notes: Bold in a crowd, and quick to give up when alone.
    defence: 2
    skills: {melee: 5, hide: 6, sneak: 6}
  captain:
    name: Rat captain
    side: foes
    at: Q6
    hp: 9
    weapons: {short_sword: {}}
    portrait: 🐀
    notes: Wears a saucepan for a helmet. The others fight better while she shouts.
    defence: 3
    armour: 1
    skills: {melee: 6, lead: 6, perception: 5}
  prickle:
    name: Mrs Prickle
    side: neutral
    at: R5
    hp: 6
    initiative: -1
    conditions: {bound: {difficulty: 5}}
    portrait: 🦔
    notes: A herb seller, more indignant than afraid.
    armour: 2
