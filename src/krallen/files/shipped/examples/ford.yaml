format: 1
rules: kuk
title: The toll at the ford
notes: |
  Three rats have declared the ford their property, and the toll is all of your food.

  A fight to learn with. Everyone has three actions; each further attack in a turn is 1 harder.
  Fenna begins, with a rat right beside her: if she shoots or runs, it gets an opportunity attack. If she first steps one square away, it does not.
  Whoever stands in the water is hampered. Once the captain is beaten, the others are glad to give up.
map: |
  #33...~~~..13#
  3..1..~~~....3
  ......~~~~.2..
  ..2....~~~....
  ..............
  ..............
  .1....~~~..1..
  .....~~~~.....
  3....~~~..2..3
  #3..~~~~....3#
decor: |
  ..............
  ..............
  ..............
  ..............
  ,,,,..ooo,,,..
  ....,,ooo...,,
  ..............
  ..............
  ..............
  ..............
creatures:
  fenna:
    name: Fenna
    side: party
    player: true
    at: D6
    hp: 8
    initiative: 5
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
  bramble:
    name: Bramble
    side: party
    player: true
    at: F5
    hp: 10
    initiative: 3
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
  pip:
    name: Pip
    side: party
    player: true
    at: E4
    hp: 8
    initiative: 2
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
  captain:
    name: Rat captain
    side: foes
    at: J5
    hp: 9
    initiative: 1
    weapons: {short_sword: {}}
    portrait: 🐀
    notes: Wears a saucepan for a helmet. The others fight better while she shouts.
    defence: 3
    armour: 1
    skills: {melee: 6, lead: 6, perception: 5}
  snag:
    name: River rat
    side: foes
    at: D7
    hp: 5
    initiative: 4
    weapons: {cudgel: {name: Cudgel, damage: 4}}
    portrait: 🐀
    numbered: true
    notes: Bold in a crowd, and quick to give up when alone.
    defence: 2
    skills: {melee: 5, hide: 6, sneak: 6}
  tatter:
    name: River rat
    side: foes
    at: I6
    hp: 5
    initiative: 0
    weapons: {cudgel: {name: Cudgel, damage: 4}}
    portrait: 🐀
    numbered: true
    notes: Bold in a crowd, and quick to give up when alone.
    defence: 2
    skills: {melee: 5, hide: 6, sneak: 6}
script:
  - {who: fenna, do: attack, target: tatter, dice: [2, 3, 4, 5]}
  - {who: fenna, do: step, to: D5}
  - {who: fenna, do: end_turn}
  - {who: snag, do: move, path: [E7, E6]}
  - {who: snag, do: attack, target: bramble, dice: [3, 4]}
  - {who: snag, do: end_turn}
  - {who: bramble, do: attack, target: snag, manoeuvres: [heavy], dice: [4, 6]}
  - {who: bramble, do: move, to: I5}
  - {who: bramble, do: defend}
  - {who: bramble, do: end_turn}
  - {who: pip, do: move, to: H5}
  - {who: pip, do: end_turn}
  - {who: captain, do: attack, target: bramble, dice: [2]}
  - {who: captain, do: surrender}
  - {do: end_fight}
