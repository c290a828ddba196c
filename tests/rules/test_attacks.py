"""Melee and ranged attacks, and two weapons (K21, K27 to K29)."""

import pytest

from tests.rules.scenes import at, kuk, made, refused

MISS = [0]
RANGE = ("." * 24 + "\n") * 5


def difficulty(hand, **fields):
    """Makes an attack, and gives the difficulty of its first roll."""
    return hand.attack(**fields)[0].difficulty


def test_extras_and_the_weapon_make_the_damage_pool_and_armour_is_its_difficulty():
    game = kuk(fox="B2", rat="C3")
    blow, damage = game.fox.attack(target="rat", dice=[4, 6])
    assert (blow.purpose, blow.dice, blow.difficulty) == ("attack", 9, 1)
    assert (damage.who, damage.purpose, damage.dice, damage.difficulty) == ("fox", "damage", 7 + 3, 2)
    assert (game.rat.hp, game.fox.actions) == (16, 2)


@pytest.mark.parametrize("dice", [[0], [1, 0], [1, 2]])
def test_a_miss_has_no_damage_roll_and_armour_can_stop_a_hit(dice):
    game = kuk(fox="B2", rat="C2")
    assert (len(game.fox.attack(target="rat", dice=dice)), game.rat.hp) == (len(dice), 20)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"target": "toad"}, "too_far"),
        ({"target": "ghost"}, "unknown_target"),
        ({"target": "fox"}, "not_possible"),
        ({}, "not_possible"),
        ({"target": "rat", "weapon": "knife"}, "not_possible"),
        ({"target": "rat", "weapon": "spoon"}, "not_possible"),
    ],
)
def test_an_attack_needs_another_creature_in_reach_and_a_weapon_in_hand(fields, code):
    with refused(code):
        kuk(fox="B2", rat="C2", toad="D2").fox.attack(**fields)


def test_bare_paws_can_always_be_used_and_the_file_may_sharpen_them():
    game = kuk(fox="B2", rat=at("C2", weapons={"unarmed": {"damage": 6}}))
    assert [roll.dice for roll in game.fox.attack(target="rat", weapon="unarmed", dice=[1, 0])] == [5, 4]
    game.skip_to("rat")
    assert [roll.dice for roll in game.rat.attack(target="fox", dice=[1, 0])] == [4, 6]


def test_toms_three_shots_need_two_three_and_four():
    game = kuk(fox=at("B2", wielding=["sling"]), rat="E2", weather=2)
    assert [difficulty(game.fox, target="rat") for _ in range(3)] == [2, 3, 4]


def test_tom_shoots_moves_and_shoots_again_at_three():
    game = kuk(fox=at("B2", wielding=["sling"]), rat="E2", weather=2)
    game.fox.attack(target="rat")
    game.fox.move(to="B3")
    assert difficulty(game.fox, target="rat") == 3


def test_melee_and_ranged_attacks_share_one_repeat_penalty_which_ends_with_the_turn():
    game = kuk(fox=at("B2", wielding=["blade", "sling"]), rat=at("C2", hp=99), toad="B5")
    game.fox.attack(target="rat")
    assert difficulty(game.fox, target="toad", weapon="sling", decline=["rat"]) == 1
    assert difficulty(game.fox, target="rat") == 3
    game.skip_to("fox")
    assert difficulty(game.fox, target="rat") == 1


def test_defending_raises_melee_to_the_defence_until_the_defenders_next_turn():
    game = kuk(fox="B2", rat="C2")
    game.fox.defend()
    with refused("not_possible"):
        game.fox.defend()
    game.skip_to("rat")
    assert [game.rat.attack(target="fox", dice=MISS)[0].difficulty for _ in range(2)] == [3, 4]
    game.skip_to("fox")
    assert not game.fox.defending


def test_a_defence_below_one_does_not_make_a_defender_easier_to_hit():
    assert difficulty(kuk(fox="B2", rat=at("C2", defence=0), ready=True).fox, target="rat") == 1


def test_in_the_first_round_nobody_defends_unless_all_were_ready():
    assert difficulty(kuk(fox="B2", rat="C2").fox, target="rat") == 1
    game = kuk(fox="B2", rat="C2", ready=True)
    assert (game.fox.defending, difficulty(game.fox, target="rat")) == (False, 2)
    game.gm.end_fight()
    game.gm.start_fight(dice=[1, 0])
    assert not game.rat.defending


@pytest.mark.parametrize(("more", "needed"), [([], 2), (["prone"], 1), (["frozen"], 1), (["paralysed"], 1)])
def test_neither_defending_nor_protection_helps_the_prone_or_incapacitated(more, needed):
    protected = kuk(fox="B2", rat=at("C2", conditions=dict.fromkeys(["protected", *more])))
    defending = kuk(fox="B2", rat=at("C2", conditions=dict.fromkeys(more)), ready=True)
    assert difficulty(protected.fox, target="rat") == difficulty(defending.fox, target="rat") == needed


def archery(rat="D3", map=RANGE, **keys):
    return kuk(map, fox=at("A3", wielding=["sling"]), rat=rat, **keys)


def test_a_shot_rolls_the_ranged_skill_and_ignores_defence():
    shot, damage = archery(ready=True).fox.attack(target="rat", dice=[0, 0])
    assert (shot.dice, shot.difficulty, damage.dice, damage.difficulty) == (7, 0, 6, 2)


@pytest.mark.parametrize(("square", "band"), [("D3", 0), ("E1", 1), ("G3", 1), ("H3", 2), ("M5", 3), ("P3", 4)])
def test_each_multiple_of_the_range_is_one_band_of_distance(square, band):
    assert difficulty(archery(square).fox, target="rat") == band


def test_beyond_five_times_the_range_nothing_is_hit():
    with refused("too_far"):
        archery("Q3").fox.attack(target="rat")


@pytest.mark.parametrize(("square", "band"), [("C3", 0), ("D3", 1), ("G3", 2), ("I3", 3), ("K3", 4), ("L3", None)])
def test_if_range_is_the_maximum_each_fifth_of_it_is_a_band(square, band):
    game = kuk(RANGE, fox=at("A3", weapons={"short_bow": {}}), rat=square, house_rules={"range_is": "maximum"})
    if band is None:
        with refused("too_far"):
            game.fox.attack(target="rat")
    else:
        assert difficulty(game.fox, target="rat") == band


def test_distance_runs_to_the_nearest_square_of_a_large_target():
    assert difficulty(kuk(fox=at("H3", wielding=["sling"]), rat=at("C2", size=3)).fox, target="rat") == 0


def test_only_the_worst_factor_counts_so_wind_is_nothing_beside_good_cover():
    assert difficulty(archery(map=".... .... ..3.", weather=1).fox, target="rat") == 3


def test_the_gm_may_replace_any_factor_or_shift_the_result():
    game = archery(map=".... .... ..3.", weather=1, begin="explore")
    assert difficulty(game.fox, target="rat", factors={"cover": 0}) == 1
    assert difficulty(game.fox, target="rat", factors={"target": 4}) == 4
    assert difficulty(game.fox, target="rat", modifier=-2) == 1


def test_a_shot_needs_a_line_of_sight():
    game = archery(at("D3", detection={"all": "hidden"}), map="..#. ..#. ..#.")
    with refused("no_line_of_sight"):
        game.fox.attack(target="rat")


THERE, BACK = {"do": "move", "to": "D4"}, {"do": "move", "to": "D3"}


@pytest.mark.parametrize(
    ("steps", "factor"),
    [
        ([{"do": "defend"}], 0),
        ([THERE], 1),
        ([THERE | {"do": "sneak"}], 1),
        ([THERE | {"do": "step"}, BACK | {"do": "step"}], 1),
        ([THERE, BACK | {"do": "step"}], 1),
        ([THERE, BACK], 3),
        ([THERE, BACK | {"do": "sneak"}], 3),
        ([{"do": "sprint", "direction": "north"}], 3),
    ],
)
def test_a_target_is_as_hard_to_hit_as_its_latest_turn_was_restless(steps, factor):
    game = archery(at("D3", initiative=9, hp=99))
    for step in steps:
        game.do(who="rat", **step)
    game.skip_to("fox")
    assert difficulty(game.fox, target="rat") == factor
    game.skip_to("fox")
    assert difficulty(game.fox, target="rat") == 0


@pytest.mark.parametrize(
    ("company", "factor"),
    [
        ({"owl": "E3"}, 2),
        ({"owl": at("E3", conditions={"frozen": 2})}, 2),
        ({"owl": at("E3", conditions={"invisible": None})}, 0),
        ({"toad": "E3"}, 0),
        ({"hen": "E3"}, 0),
    ],
)
def test_a_target_in_a_melee_that_it_knows_of_counts_two(company, factor):
    assert difficulty(archery(**company).fox, target="rat") == factor


def test_shooting_at_a_neighbour_is_shooting_into_a_melee():
    assert difficulty(archery("B3").fox, target="rat", decline=["rat"]) == 2


def duellist(**rat):
    skills = {"melee": {"attribute": "strength", "dice": 4}}
    return kuk(fox=at("B2", attributes={"strength": 4, "intellect": 1}, skills=skills), rat=at("C2", **rat))


def test_the_chosen_attribute_makes_the_pool_and_is_remembered_for_the_fight():
    game = duellist()
    pools = [game.fox.attack(target="rat", dice=MISS, **how)[0].dice for how in ({}, {"attribute": "intellect"}, {})]
    assert pools == [8, 5, 5]
    game.gm.end_fight()
    assert game.fox.attack(target="rat", dice=MISS)[0].dice == 8


def test_an_attribute_that_the_target_is_weak_to_gives_advantage_on_damage():
    game = duellist(weak_to=["strength"])
    assert [roll.edge for roll in game.fox.attack(target="rat", dice=[1, 0])] == [None, "advantage"]
    assert game.fox.attack(target="rat", attribute="intellect", dice=[2, 0])[1].edge is None


def test_a_pool_given_whole_keeps_its_size_with_any_attribute_and_may_still_find_a_weakness():
    game = kuk(fox="B2", rat=at("C2", weak_to=["instinct"]))
    blow, damage = game.fox.attack(target="rat", attribute="instinct", dice=[1, 0])
    assert (blow.dice, damage.edge) == (9, "advantage")


def two_weapons(rat="C2", **keys):
    return kuk(fox=at("B2", wielding=["blade", "knife"], **keys.pop("fox", {})), rat=rat, **keys)


def test_three_actions_with_two_weapons_are_six_attacks():
    game = two_weapons()
    rolls = [roll for _ in range(3) for roll in game.fox.attack(target="rat", split=[8, 1], dice=[0, 0])]
    assert [(roll.dice, roll.difficulty) for roll in rolls] == [(8, 1), (1, 1), (8, 2), (1, 2), (8, 3), (1, 3)]


@pytest.mark.parametrize("split", [[9, 0], [4, 4], [5, 5], [10, -1]])
def test_the_whole_pool_is_split_with_a_die_at_least_for_each(split):
    with refused("not_possible"):
        two_weapons().fox.attack(target="rat", split=split)


def test_each_weapon_has_its_own_damage_roll_and_may_have_its_own_target():
    game = two_weapons(toad="A2")
    rolls = game.fox.attack(target="rat", second_target="toad", weapon="knife", split=[4, 5], dice=[1, 3, 2, 6])
    assert [roll.dice for roll in rolls] == [4, 3, 5, 8]
    assert (game.rat.hp, game.toad.hp) == (19, 16)


def test_one_weapon_is_not_two_but_bare_paws_always_are():
    game = kuk(fox="B2", rat="C2")
    with refused("not_possible"):
        game.fox.attack(target="rat", split=[5, 4])
    rolls = game.fox.attack(target="rat", weapon="unarmed", split=[2, 3], dice=[0, 0])
    assert [roll.dice for roll in rolls] == [2, 3]


def test_extra_dice_join_the_pool_once_before_it_is_split():
    game = two_weapons(fox={"conditions": {"supported": 2}}, karma={"party": 3})
    rolls = game.fox.attack(target="rat", split=[6, 6], karma=1, dice=[0, 1, 0])
    assert ([roll.dice for roll in rolls], game.pools.party.karma) == ([6, 6, 3 + 2], 2)


def test_both_blows_carry_the_manoeuvres_and_the_first_may_ease_the_second():
    rolls = two_weapons().fox.attack(target="rat", split=[5, 4], manoeuvres=["unbalance"], dice=[2, 0, 0])
    assert [roll.difficulty for roll in rolls if roll.purpose == "attack"] == [2, 1]


def test_the_second_blow_lapses_if_its_target_is_out():
    assert len(two_weapons(at("C2", hp=1)).fox.attack(target="rat", split=[5, 4], dice=[1, 3])) == 2


def test_the_second_blow_lapses_after_a_shove_unless_a_wall_holds_the_target():
    tottering = at("C2", conditions={"off_balance": 1})
    for map, rolls in (("..... .....", 2), ("..... ...#.", 4)):
        game = two_weapons(tottering, map=map)
        assert (
            len(game.fox.attack(target="rat", split=[5, 4], manoeuvres=["shove"], dice=[1, 0, 1, 0][:rolls])) == rolls
        )


def test_a_second_target_must_be_in_reach_too():
    with refused("too_far"):
        two_weapons(toad="H2").fox.attack(target="rat", second_target="toad", split=[5, 4])


def test_a_blade_and_a_sling_split_the_smaller_pool_and_provoke():
    game = kuk(fox=at("B2", wielding=["blade", "sling"]), rat="C2", toad="B5")
    rolls = game.fox.attack(target="rat", second_target="toad", split=[4, 3], dice=[0, 0, 0, 0])
    assert made(rolls) == ["rat attack", "fox attack", "fox attack", "fox damage"]
