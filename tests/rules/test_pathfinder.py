"""Pathfinder's numbers: degrees, Strike, Stride and initiative (P1 to P3)."""

import pytest

from tests.rules.scenes import at, made, pf2e, refused


@pytest.mark.parametrize(
    ("ac", "face", "degree", "damage"),
    [
        (15, 8, "failure", 0),
        (15, 9, "success", 5),
        (15, 18, "success", 5),
        (15, 19, "critical_success", 10),
        (18, 3, "failure", 0),
        (18, 2, "critical_failure", 0),
        (26, 20, "critical_success", 10),
        (27, 20, "success", 5),
        (36, 20, "failure", 0),
        (7, 1, "failure", 0),
        (8, 1, "critical_failure", 0),
    ],
)
def test_a_strike_has_four_degrees_and_a_critical_hit_doubles_the_damage(ac, face, degree, damage):
    game = pf2e(fox="B2", rat=at("C3", ac=ac))
    strike = game.fox.attack(target="rat", dice=[face, 5] if damage else [face])[0]
    assert (strike.face, strike.total, strike.dc, strike.degree) == (face, face + 6, ac, degree)
    assert game.rat.hp == 30 - damage


@pytest.mark.parametrize("dice", [[21], [0], [15, 2], [15, 7]])
def test_real_dice_must_fit_the_d20_and_the_damage_with_its_bonus(dice):
    with refused("bad_dice"):
        pf2e(fox="B2", rat="C2").fox.attack(target="rat", dice=dice)


def test_later_attacks_take_five_and_then_ten_with_any_weapon():
    game = pf2e(fox="B2", rat="C2")
    game.gm.set(target="fox", actions=4)
    totals = [game.fox.attack(target="rat", weapon=id, dice=[2])[0].total for id in ("dagger", "bow") * 2]
    assert totals == [8, 3, -2, -2]


@pytest.mark.parametrize(("square", "penalty"), [("C1", 0), ("C3", 2), ("D1", 2), ("E4", 4), ("M1", 10)])
def test_each_range_after_the_first_costs_two_and_every_second_diagonal_ten_feet(square, penalty):
    assert pf2e(fox="A1", rat=square).fox.attack(target="rat", weapon="bow", dice=[2])[0].total == 8 - penalty


@pytest.mark.parametrize(("weapon", "square"), [("bow", "N1"), ("dagger", "C1")])
def test_a_shot_carries_six_ranges_and_a_blade_one_square(weapon, square):
    with refused("too_far"):
        pf2e(fox="A1", rat=square).fox.attack(target="rat", weapon=weapon)


@pytest.mark.parametrize("increments", [{}, {"range": 5}])
def test_a_weapon_with_a_maximum_range_has_no_penalty_up_to_it_and_is_refused_beyond(increments):
    fox = at("A1", weapons={"spit": {"bonus": 6, "damage": "1d4", "max_range": 35, **increments}})
    game = pf2e(fox=fox, rat="F5", toad="G5")
    assert game.fox.attack(target="rat", weapon="spit", dice=[2])[0].total == 8
    with refused("too_far"):
        game.fox.attack(target="toad", weapon="spit")


@pytest.mark.parametrize(("reach", "furthest", "beyond"), [(2, "C3", "D1"), (3, "D2", "D3"), (4, "D4", "E3")])
def test_reach_counts_every_second_diagonal_double_but_for_a_reach_of_two(reach, furthest, beyond):
    fox = at("A1", weapons={"pike": {"bonus": 6, "damage": "1d4", "reach": reach}})
    game = pf2e(fox=fox, rat=furthest, toad=beyond)
    assert game.fox.attack(target="rat", weapon="pike", dice=[2])[0].total == 8
    with refused("too_far"):
        game.fox.attack(target="toad", weapon="pike")


@pytest.mark.parametrize(("face", "damage"), [(10, 1), (20, 2)])
def test_a_hit_takes_at_least_one_hp_before_it_is_doubled(face, damage):
    game = pf2e(fox=at("A1", weapons={"twig": {"bonus": 6, "damage": "1d4-2"}}), rat="B1")
    game.fox.attack(target="rat", weapon="twig", dice=[face, -1])
    assert game.rat.hp == 30 - damage


@pytest.mark.parametrize(("grade", "bonus", "ducked"), [("1", 1, 2), ("2", 2, 4), ("3", 4, 4), ("4", 4, 4)])
def test_cover_raises_ac_and_taking_cover_raises_the_cover(grade, bonus, ducked):
    game = pf2e(f"..{grade}.", fox="A1", rat="D1", begin="explore")
    assert game.fox.attack(target="rat", weapon="bow", dice=[2])[0].dc == 15 + bonus
    game.rat.take_cover()
    assert game.fox.attack(target="rat", weapon="bow", dice=[2])[0].dc == 15 + ducked


@pytest.mark.parametrize(
    ("step", "lasts"),
    [({"do": "other"}, True), ({"do": "step", "to": "D2"}, False), ({"do": "attack", "target": "owl"}, False)],
)
def test_taking_cover_lasts_until_one_moves_or_attacks(step, lasts):
    game = pf2e("..2.. ..2..", fox="A1", owl="E1", rat="D1", begin="explore")
    game.rat.take_cover()
    game.do(who="rat", **step)
    assert game.fox.attack(target="rat", weapon="bow", dice=[2])[0].dc == (19 if lasts else 17)


def test_taking_cover_needs_something_to_get_behind_and_makes_none_from_nothing():
    game = pf2e(".... ...#", fox="A1", rat="D1", begin="explore")
    with refused("not_possible"):
        game.fox.take_cover()
    game.rat.take_cover()
    assert game.fox.attack(target="rat", weapon="bow", dice=[2])[0].dc == 15


def test_at_no_hp_even_a_hero_is_defeated():
    game = pf2e(fox="B2", rat="C2")
    game.gm.damage(target="fox", amount=25)
    assert (game.fox.hp, game.fox.wounds, game.fox.status, game.winner) == (0, 0, "defeated", "foes")


def test_every_stride_has_the_whole_speed_and_nothing_provokes():
    game = pf2e(fox="A1", rat="B2")
    assert game.fox.move(to="F1") + game.fox.move(to="K1") + game.fox.move(to="P1") == []
    assert game.fox.at == "P1"


def test_every_second_diagonal_of_a_turn_costs_ten_feet():
    game = pf2e(fox=at("A1", speed=20))
    with refused("too_far"):
        game.fox.move(to="E5")
    game.fox.move(to="B2")
    with refused("too_far"):
        game.fox.move(to="E5")
    game.skip_to("fox")
    game.fox.move(to="E5")


def test_while_exploring_each_command_counts_its_own_diagonals():
    game = pf2e(fox=at("A1", speed=5), begin="explore")
    game.fox.move(to="B2")
    game.fox.move(to="C3")
    assert game.fox.at == "C3"


def test_water_costs_five_feet_more_hampers_nobody_and_takes_no_step():
    game = pf2e(".~~~.", fox="A1")
    with refused("blocked"):
        game.fox.step(to="B1")
    with refused("too_far"):
        game.fox.move(to="D1")
    game.fox.move(to="C1")
    assert game.fox.conditions == {}


@pytest.mark.parametrize(
    ("by", "map", "furthest"),
    [(None, "......", "C1"), ("fly", ".^^...", "E1"), ("swim", ".~~~~~", "D1"), ("climb", ".2....", "C1")],
)
def test_a_sneak_goes_half_the_chosen_speed_rounded_down(by, map, furthest):
    game = pf2e(map, fox=at("A1", speeds={"fly": 40, "swim": 35, "climb": 20}))
    with refused("too_far"):
        game.fox.sneak(to=f"{chr(ord(furthest[0]) + 1)}1", by=by)
    game.fox.sneak(to=furthest, by=by)
    assert game.fox.at == furthest


@pytest.mark.parametrize(("do", "furthest", "beyond"), [("move", "H1", "I1"), ("sneak", "D1", "E1")])
def test_without_a_land_speed_one_moves_by_the_fastest_other(do, furthest, beyond):
    game = pf2e("~~~~~~~~~", fox=at("A1", speed=0, speeds={"climb": 10, "swim": 35}))
    with refused("too_far"):
        game.do(who="fox", do=do, to=beyond)
    game.do(who="fox", do=do, to=furthest)
    assert game.fox.at == furthest


def test_nobody_moves_by_a_speed_that_they_lack():
    with refused("not_possible"):
        pf2e(fox="A1").fox.sneak(to="B1", by="burrow")


def test_initiative_is_perception_and_ties_go_to_non_players():
    game = pf2e(fox=at("B2", initiative=None), rat=at("H2", initiative=None), begin="explore")
    assert [roll.total for roll in game.gm.start_fight(dice=[11, 10])] == [15, 15]
    assert game.order == ["rat", "fox"]


@pytest.mark.parametrize(("others", "bonus"), [({}, 4), ({"toad": "B5"}, 2), ({"toad": "A1"}, 0)])
def test_stealth_as_initiative_adds_the_lowest_cover_against_any_enemy(others, bonus):
    map = "..... ..3.. .2... ..... ....."
    game = pf2e(map, fox=at("B2", initiative=None), rat="E2", **others, begin="explore")
    game.gm.start_fight(initiative={"party": {"skill": "stealth"}}, dice=[10])
    assert game.fox.initiative == 10 + 7 + bonus


@pytest.mark.parametrize("step", ["defend", "look_around", "coordinate", "sprint"])
def test_the_actions_of_the_other_game_are_refused(step):
    with refused("not_possible"):
        pf2e(fox="B2").do(who="fox", do=step)


def test_a_free_check_is_an_open_d20():
    rolls = pf2e(fox="B2").fox.check(skill="stealth", difficulty=20, dice=[13])
    assert (made(rolls), rolls[0].total, rolls[0].degree) == (["fox check"], 20, "success")
