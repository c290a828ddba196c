format: 1
rules: kuk
title: Cinderwing's hoard
notes: |
  Cinderwing has stolen the village bell, because it shines so nicely. It lies under the hoard that glitters between the boulders in the north-east.

  Her jaws reach only ahead and her tail only behind; she turns for free in her own turn. Her breath takes three actions and fills a cone of 5 squares, and she has fire for three: if she begins it with her last action, everyone has a round to scatter. A beat of her wings throws back whoever crowds her. Whoever burns can drop prone.
  Attacks made with intellect find her weakness; give that away to anyone who watches her closely. A hard fight: the heroes also win if they dig out the bell and flee. Below 10 HP she bargains.
map: |
  ######################
  #######::...####4...4#
  ####::...............#
  ###:...##...........4#
  ##:....##...........##
  #:4.................##
  :....................#
  .....................#
  :....................#
  #:.....4............:#
  ##:..~~...##....^^..:#
  ###.~~~~..##...^^^^:##
  ###~~~~~.......^^^^###
  ####~~~::..4.::#^^####
  ######################
look: cave
lights: {hoard: {at: '18.5,1.5', range: 1.0}}
karma: {party: 5}
tasks:
  bell:
    name: Dig out the village bell
    actions: 6
    interruptible: true
    skill: athletics
    difficulty: 2
creatures:
  bramble:
    name: Bramble
    side: party
    player: true
    at: E8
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
  pip:
    name: Pip
    side: party
    player: true
    at: E7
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
    at: D9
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
  fenna:
    name: Fenna
    side: party
    player: true
    at: C7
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
    at: B8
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
  cinderwing:
    name: Cinderwing
    side: foes
    at: O6
    size: 3
    facing: west
    hp: 45
    senses: [darkvision]
    weapons:
      jaws: {name: Jaws, natural: true, damage: 8, arc: front}
      tail: {name: Tail, natural: true, damage: 7, arc: rear, gives: {off_balance: 1}}
    portrait: 🐉
    notes: A vain old dragon. Her jaws reach what is before her and her tail what is behind; her flanks are safest.
    defence: 3
    armour: 4
    move: 4
    weak_to: [intellect]
    skills: {melee: 10, unarmed: 6, magic: 9, athletics: 10, perception: 8, self_control: 8}
    wielding: [jaws, tail]
    spells:
      roar: {name: Roar, difficulty: 3, range: 10, provokes: false, gives: {terror: 1}}
    resources:
      fire: {name: Fire, max: 3, reset: fight}
    abilities:
      breath:
        name: Fire breath
        actions: 3
        cost: {fire: 1}
        cooldown: 1
        area: {cone: 5}
        save: {skill: athletics, difficulty: 3}
        success: {damage: 4}
        failure: {damage: 8, gives: {burning: 2}}
      wings:
        name: Wing beat
        cooldown: 1
        target: enemy
        area: {around: 1}
        save: {skill: athletics, difficulty: 3}
        failure: {push: 2}
  flit:
    name: Cave bat
    side: foes
    at: Q12
    hp: 4
    senses: [{name: echolocation, range: 6, precise: true}]
    weapons: {bite: {name: Bite, natural: true, damage: 4}}
    portrait: 🦇
    numbered: true
    notes: Flits over pits and boulders, and hears what it cannot see.
    defence: 4
    move: 5
    flying: true
    skills: {melee: 5, sneak: 7, perception: 8}
  flap:
    name: Cave bat
    side: foes
    at: K2
    hp: 4
    senses: [{name: echolocation, range: 6, precise: true}]
    weapons: {bite: {name: Bite, natural: true, damage: 4}}
    portrait: 🦇
    numbered: true
    notes: Flits over pits and boulders, and hears what it cannot see.
    defence: 4
    move: 5
    flying: true
    skills: {melee: 5, sneak: 7, perception: 8}
