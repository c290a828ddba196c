"""Seven kinds of feat that K&K really has, each said in the vocabulary. The figures and names are our own."""

from tests.rules.scenes import at, kuk, made, refused

MAGIC = {"skill": "magic", "difficulty": 1}


def test_a_bonded_weapon_returns_to_hand_and_fills_a_pool_when_it_wounds():
    recall = {"actions": 3, "provokes": True, "target": "self", "effect": {"draws": "blade"}}
    thirst = {"when": "hit", "target": "enemy", "needs": {"weapon": "blade", "wounding": True}}
    abilities = {"recall": recall, "thirst": thirst | {"effect": {"self": {"gain": {"blood": 1}}}}}
    fox = at("C3", wielding=[], abilities=abilities, resources={"blood": {"max": 5, "start": 0}})
    game = kuk(fox=fox, rat=at("D3", hp=1), begin="explore")
    game.fox.use(ability="recall")
    game.fox.attack(target="rat", dice=[1, 4])
    assert (game.fox.wielding, game.rat.status, game.fox.resources) == (["blade"], "defeated", {"blood": 1})
    game.fox.rest()
    assert game.fox.resources == {"blood": 0}


def test_an_illusion_is_solid_through_its_makers_next_turn_for_a_point_that_only_a_rest_brings_back():
    solid = {"gives": {"solid": {"rounds": 1, "clock": "source_end"}}}
    abilities = {"shape": {"actions": 0, "cost": {"reality": 1}, "target": "self", "effect": solid}}
    fox = at("C3", abilities=abilities, resources={"reality": {"max": 5}})
    game = kuk(fox=fox, rat="H8", conditions={"solid": {"good": True, "notes": "One illusion bears you."}})
    game.fox.use(ability="shape")
    game.skip_to("fox")
    assert game.fox.conditions == {"solid": 1}
    game.fox.end_turn()
    game.gm.end_fight()
    game.gm.start_fight()
    assert (game.fox.conditions, game.fox.resources) == ({}, {"reality": 4})


def test_a_new_face_has_a_menu_for_the_gm_to_rule_on_and_tires_its_caster():
    disguise = {
        "actions": 4,
        "target": "self",
        "check": {"skill": "magic", "difficulty": 2},
        "effect": {"self": {"gives": {"spent": "rest"}}},
        "extras": {"voice": {"name": "Another voice", "cost": 2}, "double": {"name": "A known face", "cost": 4}},
    }
    game = kuk(fox=at("C3", abilities={"disguise": disguise}), begin="explore", conditions={"spent": {}})
    game.fox.use(ability="disguise", spend={"voice": 1, "double": 1}, dice=[7])
    assert [line for line in game.log if "extras" in line] == ["fox spends extras (2): Another voice."]
    assert game.fox.conditions == {"spent": None}


def test_a_companion_has_a_manoeuvre_of_its_own():
    topple = {"when": "attack", "difficulty": 1, "needs": {"attack": "melee"}, "success": {"gives": {"prone": None}}}
    game = kuk(fox="A1", pup=at("C3", abilities={"topple": topple}), rat="D3")
    game.skip_to("pup")
    game.pup.attack(target="rat", manoeuvres=["topple"], dice=[2, 0])
    assert game.rat.conditions == {"prone": None}


def test_a_readied_counterspell_takes_successes_off_an_enemys_spell():
    ready = {"target": "self", "effect": {"gives": {"warding": {"rounds": 1, "clock": "source_start"}}}}
    counter = {
        "when": "spell",
        "range": 3,
        "needs": {"has": "warding"},
        "check": {"skill": "magic", "per_action": 1},
        "effect": {"self": {"cures": ["warding"]}},
        "success": {"weakens": 1},
        "extras": {"more": {"most": 20, "always": True, "effect": {"weakens": 1}}},
    }
    bolt = {"bolt": {"actions": 2, "range": 5, "provokes": False, "damage": 3}}
    fox = at("C3", abilities={"ready": ready, "counter": counter})
    game = kuk(fox=fox, rat=at("F3", spells=bolt), conditions={"warding": {}})
    game.fox.use(ability="ready")
    game.fox.end_turn()
    cast, answer, damage = game.rat.cast(spell="bolt", target="fox", dice=[4, 3, 0])
    assert (cast.who, answer.who, answer.difficulty, damage.dice, game.fox.conditions) == ("rat", "fox", 2, 5, {})
    game.gm.undo()
    assert made(game.rat.cast(spell="bolt", target="fox", dice=[2, 3])) == ["rat cast", "fox use"]


def test_breaking_a_spell_shortens_it_further_for_every_two_extras():
    less = {"shortens": {"hasted": 1}}
    dispel = {
        "actions": 3,
        "check": MAGIC,
        "success": less,
        "extras": {"more": {"cost": 2, "most": 9, "always": True, "effect": less}},
    }
    game = kuk(fox=at("C3", abilities={"dispel": dispel}), rat=at("D3", conditions={"hasted": 5}))
    assert game.fox.use(ability="dispel", target="rat", modifier=2, dice=[8])[0].difficulty == 3
    assert game.rat.conditions == {"hasted": 2}


def test_a_spell_is_stretched_with_points_or_with_a_harder_check():
    far, more = {"cost": {"mana": 1}, "most": 2, "range": 3}, {"difficulty": 1, "targets": 1}
    abilities = {
        "sting": {"check": MAGIC, "success": {"harm": 1}, "boosts": {"far": far, "more": more}},
        "cloud": {"area": {"square": 1}, "effect": {"harm": 1}, "boosts": {"wide": {"cost": {"mana": 1}, "area": 2}}},
    }
    game = kuk(fox=at("C3", abilities=abilities, resources={"mana": {"max": 2}}), rat="G3", toad="E3")
    with refused("too_far"):
        game.fox.use(ability="sting", target="rat")
    (check,) = game.fox.use(ability="sting", targets=["rat", "toad"], boost={"far": 1, "more": 1}, dice=[2])
    assert (check.difficulty, game.rat.hp, game.toad.hp, game.fox.resources) == (2, 19, 19, {"mana": 1})
    with refused("used_up"):
        game.fox.use(ability="sting", target="rat", boost={"far": 2})
    game.fox.use(ability="cloud", square="D3", boost={"wide": 1})
    assert (game.toad.hp, game.fox.hp) == (18, 9)
