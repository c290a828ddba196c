format: 1
rules: kuk
creatures:
  # Heroes
  bramble:
    name: Bramble
    portrait: 🦡
    notes: A badger who stands where it is most dangerous, and grumbles about it.
    side: party
    player: true
    hp: 10
    defence: 3
    armour: 3
    move: 3
    attributes: {strength: 4, dexterity: 1, toughness: 4, senses: 2, intellect: 1, instinct: 2,
                 resilience: 3, attention: 2, presence: 3, influence: 1, willpower: 3, empathy: 2}
    skill_groups: {Fighting: 2, Body control: 1, Fellowship: 2}
    skills:
      melee: {attribute: strength, group: Fighting, dice: 2}
      unarmed: {attribute: strength, group: Fighting, dice: 1}
      athletics: {attribute: strength, group: Body control, dice: 2}
      self_control: {attribute: willpower, group: Body control, dice: 2}
      lead: {attribute: presence, group: Fellowship, dice: 2}
      perception: {attribute: attention, dice: 3}
    weapons: [battle_axe, round_shield]
    wielding: [battle_axe, round_shield]
    potions:
      tea: {name: Healing tea, heal: 4}
  fenna:
    name: Fenna
    portrait: 🦊
    notes: A fox who has seen it coming, and has an arrow ready.
    side: party
    player: true
    hp: 8
    defence: 3
    armour: 1
    move: 4
    senses: [low_light]
    attributes: {strength: 2, dexterity: 4, toughness: 2, senses: 4, intellect: 2, instinct: 3,
                 resilience: 2, attention: 4, presence: 1, influence: 2, willpower: 2, empathy: 1}
    skill_groups: {Fighting: 2, Body control: 1, Woodcraft: 2}
    skills:
      ranged: {attribute: senses, group: Fighting, dice: 3}
      melee: {attribute: dexterity, group: Fighting}
      athletics: {attribute: dexterity, group: Body control, dice: 1}
      perception: {attribute: attention, group: Woodcraft, dice: 2}
      hide: {attribute: instinct, group: Woodcraft, dice: 2}
      sneak: {attribute: dexterity, group: Woodcraft, dice: 1}
    weapons: [short_bow, long_dagger]
    potions:
      tea: {name: Healing tea, heal: 4}
      eyebright: {name: Eyebright drops, gives: {eagle_eyed: 2}}
  pip:
    name: Pip
    portrait: 🐭
    notes: A mouse with a blade in each paw and no sense of his own size.
    side: party
    player: true
    hp: 8
    defence: 3
    armour: 2
    move: 4
    attributes: {strength: 1, dexterity: 5, toughness: 2, senses: 3, intellect: 2, instinct: 3,
                 resilience: 2, attention: 3, presence: 2, influence: 3, willpower: 2, empathy: 2}
    skill_groups: {Fighting: 2, Body control: 2}
    skills:
      melee: {attribute: dexterity, group: Fighting, dice: 2}
      athletics: {attribute: dexterity, group: Body control, dice: 1}
      sneak: {attribute: dexterity, group: Body control, dice: 2}
      hide: {attribute: instinct, group: Body control, dice: 3}
      perception: {attribute: attention, dice: 3}
    weapons: [foil, parrying_dagger]
    wielding: [foil, parrying_dagger]
    potions:
      tea: {name: Healing tea, heal: 4}
      ginger: {name: Ginger fizz, gives: {hasted: 2}}
  oda:
    name: Oda
    portrait: 🦉
    notes: An owl who has read about all this, and would like to try something.
    side: party
    player: true
    hp: 8
    defence: 2
    armour: 1
    move: 3
    senses: [darkvision]
    attributes: {strength: 1, dexterity: 2, toughness: 2, senses: 4, intellect: 5, instinct: 2,
                 resilience: 3, attention: 3, presence: 2, influence: 2, willpower: 3, empathy: 1}
    skill_groups: {Fighting: 1, Lore: 2}
    skills:
      magic: {attribute: intellect, group: Lore, dice: 2}
      melee: {attribute: dexterity, group: Fighting, dice: 3}
      perception: {attribute: senses, dice: 3}
      self_control: {attribute: willpower, dice: 4}
      medicine: {attribute: intellect, group: Lore}
    weapons: [quarterstaff]
    spells:
      spark: {name: Spark, difficulty: 2, range: 10, damage: 5}
      frost: {name: Hoarfrost, actions: 3, difficulty: 3, range: 10, area: 3, damage: 6, gives: {dazed: 1}}
    potions:
      tea: {name: Healing tea, heal: 4}
  tamo:
    name: Tamo
    portrait: 🦦
    notes: An otter who knows a herb for everything, and keeps the others together.
    side: party
    player: true
    hp: 9
    defence: 3
    armour: 2
    move: 3
    attributes: {strength: 3, dexterity: 3, toughness: 2, senses: 2, intellect: 2, instinct: 2,
                 resilience: 2, attention: 2, presence: 3, influence: 2, willpower: 2, empathy: 4}
    skill_groups: {Fighting: 1, Body control: 2, Lore: 1, Fellowship: 2}
    skills:
      melee: {attribute: strength, group: Fighting, dice: 3}
      athletics: {attribute: dexterity, group: Body control, dice: 2}
      medicine: {attribute: empathy, group: Lore, dice: 3, specialisation: Herbs}
      magic: {attribute: empathy, group: Lore, dice: 2}
      lead: {attribute: presence, group: Fellowship, dice: 3}
      perception: {attribute: attention, dice: 4}
    weapons: [spear]
    spells:
      mend: {name: Mending song, actions: 2, difficulty: 2, range: 3, heal: 4, cures: [bleeding]}
      bark: {name: Barkskin, difficulty: 2, range: 3, gives: {protected: 2}}
    potions:
      tea: {name: Healing tea, count: 2, heal: 4}
      bitters: {name: Bitter root, cures: [poisoned, sleep_poisoned]}

  # Animal companions, as they start out
  hound:
    name: Hound
    portrait: 🐕
    notes: A four-legged animal companion, be it dog, wolf or big cat. Choose whose companion it is.
    side: party
    wound_track: true
    hp: 8
    defence: 2
    armour: 2
    move: 4
    skills: {melee: 8, athletics: 6, sneak: 8, hide: 8, perception: 10}
    weapons:
      bite: {name: Bite, natural: true, damage: 6}
  falcon:
    name: Falcon
    portrait: 🦅
    notes: A winged animal companion, be it falcon, eagle or raven. Choose whose companion it is.
    side: party
    wound_track: true
    hp: 6
    defence: 3
    armour: 1
    move: 6
    flying: true
    skills: {melee: 8}
    weapons:
      talons: {name: Talons, natural: true, damage: 6}

  # Foes
  rat:
    name: River rat
    portrait: 🐀
    notes: Bold in a crowd, and quick to give up when alone.
    side: foes
    hp: 5
    defence: 2
    skills: {melee: 5, hide: 6, sneak: 6}
    weapons:
      cudgel: {name: Cudgel, damage: 4}
    abilities:
      dirty: {name: Fight dirty, when: always, modifiers: [{to: damage, by: 2, needs: {target_has: off_balance}}]}
  rat_captain:
    name: Rat captain
    portrait: 🐀
    notes: Wears a saucepan for a helmet. The others fight better while she shouts.
    side: foes
    hp: 9
    defence: 3
    armour: 1
    skills: {melee: 6, lead: 6, perception: 5}
    weapons: [short_sword]
    abilities:
      drum: {name: Bang the saucepan, cooldown: 1, target: ally, area: {around: 3}, effect: {gives: {mighty: 1}}}
  raccoon:
    name: Raccoon archer
    portrait: 🦝
    notes: Stays behind cover, and hates to be approached.
    side: foes
    hp: 7
    defence: 2
    armour: 1
    senses: [low_light]
    skills: {ranged: 6, melee: 4, hide: 7, sneak: 6, perception: 6}
    weapons: [short_bow, long_dagger]
    abilities:
      pin: {name: Pinning shot, when: attack, difficulty: 1, needs: {attack: ranged}, success: {gives: {hampered: 1}}}
  boar:
    name: Boar bruiser
    portrait: 🐗
    notes: First knocks you off balance, then shoves. Easy to outwit.
    side: foes
    hp: 16
    defence: 2
    armour: 2
    weak_to: [intellect]
    skills: {melee: 7, athletics: 8, perception: 3}
    weapons: [club]
    manoeuvres:
      bowl_over: {name: Bowl over, difficulty: 2, gives: [prone]}
    abilities:
      toss: {name: Toss aside, when: hit, needs: {target_has: off_balance}, effect: {push: 2}}
  wolf:
    name: Grey wolf
    portrait: 🐺
    notes: Circles in the dark, and goes for whoever stands alone.
    side: foes
    hp: 10
    defence: 3
    armour: 1
    move: 4
    senses: [darkvision, {name: scent, range: 4}]
    skills: {melee: 7, athletics: 7, hide: 7, sneak: 8, perception: 7}
    weapons:
      bite: {name: Bite, natural: true, damage: 5}
    abilities:
      drag:
        name: Drag down
        when: hit
        cooldown: 0
        needs: {wounding: true}
        save: {skill: athletics, difficulty: 2}
        failure: {gives: [prone]}
  toad:
    name: Toad hexer
    portrait: 🐸
    notes: Croaks curses from the back row, and folds when stared down.
    side: foes
    hp: 8
    defence: 2
    armour: 1
    move: 2
    senses: [darkvision]
    weak_to: [willpower]
    skills: {magic: 7, melee: 4, hide: 6, perception: 5}
    weapons: [quarterstaff]
    spells:
      mud: {name: Mud ball, difficulty: 2, range: 10, damage: 4}
      marsh_lights: {name: Marsh lights, actions: 2, difficulty: 3, range: 10, gives: {confused: 1}}
    abilities:
      warts:
        name: Warty skin
        when: hurt
        needs: {attack: melee}
        save: {skill: athletics, difficulty: 2}
        failure: {gives: {poisoned: 1}}
  bat:
    name: Cave bat
    portrait: 🦇
    notes: Flits over pits and boulders, and hears what it cannot see.
    side: foes
    hp: 4
    defence: 4
    move: 5
    flying: true
    senses: [{name: echolocation, range: 6, precise: true}]
    skills: {melee: 5, sneak: 7, perception: 8}
    weapons:
      bite: {name: Bite, natural: true, damage: 4}
    abilities:
      shriek:
        name: Shriek
        actions: 2
        cooldown: 2
        target: enemy
        area: {cone: 2}
        save: {skill: self_control, difficulty: 2}
        failure: {gives: {dazed: 1}}
  adder:
    name: Adder
    portrait: 🐍
    notes: Lies still until someone steps too close. The poison does the rest.
    side: foes
    hp: 6
    defence: 3
    skills: {melee: 6, hide: 9, sneak: 8}
    weapons:
      fangs: {name: Fangs, natural: true, damage: 3, gives: {poisoned: 2}}
    abilities:
      recoil:
        name: Strike back
        when: hurt
        cooldown: 1
        needs: {attack: melee}
        check: {skill: melee, difficulty: 3}
        success: {damage: 3}
  spider:
    name: Cellar spider
    portrait: 🕷️
    notes: Wraps her guests up first, and thinks about supper later.
    side: foes
    hp: 9
    defence: 2
    armour: 1
    move: 4
    senses: [darkvision]
    skills: {melee: 6, magic: 6, hide: 8, sneak: 8}
    weapons:
      fangs: {name: Fangs, natural: true, damage: 4, gives: {sleep_poisoned: 2}}
    spells:
      web: {name: Web, actions: 2, difficulty: 3, range: 3, gives: {bound: {difficulty: 2}}}
    abilities:
      supper: {name: Supper time, when: always, modifiers: [{to: damage, by: 3, needs: {target_has: bound}}]}
  beetle:
    name: Beetle guard
    portrait: 🪲
    notes: Slow, dutiful and very hard to dent. Nimble blades find the gaps.
    side: foes
    hp: 8
    defence: 3
    armour: 4
    move: 2
    weak_to: [dexterity]
    skills: {melee: 6, perception: 5}
    weapons: [pike]
    abilities:
      shell: {name: Close the shell, when: hurt, cooldown: 1, target: self, effect: {gives: {protected: 1}}}
  bear:
    name: Grumpy bear
    portrait: 🐻
    notes: Was asleep until just now. Honey might settle this faster than steel.
    side: foes
    size: 2
    hp: 30
    defence: 2
    armour: 2
    weak_to: [empathy]
    skills: {melee: 8, athletics: 9, magic: 6, perception: 5}
    weapons:
      paw: {name: Paw, natural: true, damage: 8, arc: front}
    spells:
      roar: {name: Roar, actions: 2, difficulty: 2, range: 3, provokes: false, gives: {frightened: 2}}
    abilities:
      temper: {name: Sore temper, when: hurt, cooldown: 2, target: self, effect: {gives: {mighty: 1}}}
      sweep:
        name: Sweeping paw
        actions: 2
        cooldown: 1
        counts_as: attack
        area: {cone: 2}
        save: {skill: athletics, difficulty: 3}
        failure: {damage: 5, push: 1}
  dragon:
    name: Cinderwing
    portrait: 🐉
    notes: A vain old dragon. Her jaws reach what is before her and her tail what is behind; her flanks are safest.
    side: foes
    size: 3
    hp: 45
    defence: 3
    armour: 4
    move: 4
    senses: [darkvision]
    weak_to: [intellect]
    skills: {melee: 10, unarmed: 6, magic: 9, athletics: 10, perception: 8, self_control: 8}
    weapons:
      jaws: {name: Jaws, natural: true, damage: 8, arc: front}
      tail: {name: Tail, natural: true, damage: 7, arc: rear, gives: {off_balance: 1}}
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
