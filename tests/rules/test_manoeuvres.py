"""Manoeuvres (K22 to K26)."""

import pytest

from tests.rules.scenes import at, kuk, refused

TOTTERING = {"conditions": {"off_balance": None}}


def armed_for(manoeuvres, rat=None, **keys):
    """Unaimed, the shot needs 1 like the blow."""
    if any(name.startswith("aimed") for name in manoeuvres):
        return kuk(fox=at("B2", wielding=["sling"]), rat=at("E2", **rat or {}), weather=1, **keys)
    return kuk(fox="B2", rat=at("C2", **rat or {}), **keys)


@pytest.mark.parametrize(
    ("manoeuvres", "firm", "tottering", "edge"),
    [
        ([], 2, 2, None),
        (["unbalance"], 3, 2, None),
        (["heavy"], 3, 2, "advantage"),
        (["nick"], 1, 0, "disadvantage"),
        (["subdue"], 4, 3, None),
        (["heavy", "unbalance", "subdue"], 6, 3, "advantage"),
        (["heavy", "nick"], 2, 0, None),
        (["heavy", "heavy"], 3, 2, "advantage"),
        (["aimed"], 3, 2, "advantage"),
        (["aimed_head"], 4, 3, "advantage"),
        (["aimed", "aimed_head"], 4, 3, "advantage"),
    ],
)
def test_each_manoeuvre_has_its_price_and_is_one_cheaper_against_the_off_balance(manoeuvres, firm, tottering, edge):
    for rat, needed in (({}, firm), (TOTTERING, tottering)):
        game = armed_for(manoeuvres, rat)
        blow, damage = game.fox.attack(target="rat", manoeuvres=manoeuvres, modifier=1, dice=[6, 0])
        assert (blow.difficulty, blow.edge, damage.edge) == (needed, None, edge)


@pytest.mark.parametrize(("weapon", "manoeuvre"), [("blade", "aimed"), ("sling", "nick"), ("blade", "somersault")])
def test_a_manoeuvre_must_be_known_and_fit_the_weapon(weapon, manoeuvre):
    with refused("not_possible"):
        kuk(fox=at("B2", wielding=[weapon]), rat="C2").fox.attack(target="rat", manoeuvres=[manoeuvre])


@pytest.mark.parametrize(("manoeuvre", "gives"), [("unbalance", {"off_balance": 1}), ("aimed_head", {"dazed": 3})])
def test_a_manoeuvre_works_on_a_hit_damage_or_not(manoeuvre, gives):
    game = armed_for([manoeuvre])
    game.fox.attack(target="rat", manoeuvres=[manoeuvre], dice=[1])
    assert game.rat.conditions == {}
    game.fox.attack(target="rat", manoeuvres=[manoeuvre], dice=[4, 0])
    assert (game.rat.hp, game.rat.conditions) == (20, gives)


def test_off_balance_lasts_through_the_targets_next_turn_or_as_long_as_the_house_says():
    for house, left in (({}, {}), ({"off_balance_rounds": 3}, {"off_balance": 2})):
        game = armed_for([], house_rules=house)
        game.fox.attack(target="rat", manoeuvres=["unbalance"], dice=[2, 0])
        game.skip_to("fox")
        assert game.rat.conditions == left


def test_a_shove_needs_the_target_off_balance_before_the_attack():
    with refused("not_off_balance"):
        armed_for([]).fox.attack(target="rat", manoeuvres=["unbalance", "shove"])


def shove(game, extras, squares=1, damage=0):
    """Gives where the rat ends, and how many extras were left for the damage."""
    rolls = game.fox.attack(target="rat", manoeuvres=["shove"], shove=squares, dice=[1 + extras, damage])
    return game.rat.at, rolls[1].dice - 7


@pytest.mark.parametrize(("start", "end"), [("D3", "E3"), ("D4", "E5"), ("C2", "C1"), ("B4", "A5")])
def test_a_shove_goes_directly_away_diagonally_too(start, end):
    assert shove(kuk(fox="C3", rat=at(start, **TOTTERING)), extras=0) == (end, 0)


@pytest.mark.parametrize(
    ("extras", "wanted", "outcome"), [(5, 1, ("C1", 5)), (1, 2, ("C1", 1)), (5, 2, ("D1", 3)), (5, 9, ("E1", 1))]
)
def test_each_further_square_costs_two_extras(extras, wanted, outcome):
    assert shove(kuk(fox="A1", rat=at("B1", **TOTTERING)), extras, wanted) == outcome


@pytest.mark.parametrize(
    ("map", "others"), [("....", {}), ("....#.", {}), ("....1.", {}), ("....+.", {}), ("......", {"toad": "E1"})]
)
def test_what_is_in_the_way_stops_a_shove_and_only_squares_moved_are_paid(map, others):
    assert shove(kuk(map, fox="A1", rat=at("B1", **TOTTERING), **others), 6, 4) == ("D1", 4)


def test_a_felled_target_is_still_shoved():
    game = kuk(fox="A1", rat=at("B1", hp=1, **TOTTERING))
    assert (shove(game, 0, damage=3), game.rat.status) == (("C1", 0), "defeated")


def test_a_pit_ends_a_shove_and_the_targets_fight():
    game = kuk("..^..", fox="A1", rat=at("B1", **TOTTERING))
    assert (shove(game, 4, 3), game.rat.status, game.order, game.winner) == (("C1", 4), "fallen", ["fox"], "party")


def test_a_flier_is_shoved_over_a_pit():
    game = kuk("..^..", fox="A1", rat=at("B1", flying=True, **TOTTERING))
    assert (shove(game, 2, 2), game.rat.status) == (("D1", 0), "fighting")


def test_a_large_target_moves_straight_back_and_falls_only_with_no_ground_left():
    game = kuk("...^^. ...^^.", fox="A2", rat=at("B1", size=2, **TOTTERING))
    assert (shove(game, 0), game.rat.status) == (("C1", 0), "fighting")
    game.gm.undo()
    assert (shove(game, 2, 2), game.rat.status) == (("D1", 0), "fallen")


def test_a_shove_into_water_hampers():
    game = kuk("..~", fox="A1", rat=at("B1", **TOTTERING))
    shove(game, 0)
    assert "hampered" in game.rat.conditions


@pytest.mark.parametrize(
    ("sheet", "damage", "hp", "status"),
    [
        ({"hp": 4}, 3, 1, "fighting"),
        ({"hp": 4}, 4, 0, "unconscious"),
        ({"hp": 2, "wound_track": True}, 5, 0, "unconscious"),
        ({"hp": 0, "max_hp": 4, "wound_track": True}, 0, 0, "fighting"),
        ({"hp": 0, "max_hp": 4, "wound_track": True}, 1, 0, "unconscious"),
    ],
)
def test_subduing_ticks_no_box_and_knocks_out_at_the_last_hp(sheet, damage, hp, status):
    game = armed_for([], sheet)
    game.fox.attack(target="rat", manoeuvres=["subdue"], dice=[3, 2 + damage])
    assert (game.rat.hp, game.rat.wounds, game.rat.status) == (hp, 0, status)


def test_in_a_brawl_all_damage_subdues_at_no_price():
    game = armed_for([], {"hp": 2}, house_rules={"brawl": True})
    assert game.fox.attack(target="rat", dice=[1, 7])[0].difficulty == 1
    game.gm.damage(target="fox", amount=30)
    assert (game.rat.status, game.fox.status, game.fox.wounds) == ("unconscious", "unconscious", 0)


@pytest.mark.parametrize(
    ("moods", "declared", "needed", "edge"),
    [
        (["frightened"], [], 0, "disadvantage"),
        (["frightened"], ["nick"], 0, "disadvantage"),
        (["frightened"], ["heavy"], 1, None),
        (["enraged"], [], 2, "advantage"),
        (["enraged"], ["subdue"], 4, "advantage"),
        (["enraged", "frightened"], [], 1, None),
    ],
)
def test_fear_nicks_and_rage_strikes_heavily_whatever_is_declared(moods, declared, needed, edge):
    game = kuk(fox=at("B2", conditions=dict.fromkeys(moods)), rat="C2")
    blow, damage = game.fox.attack(target="rat", manoeuvres=declared, dice=[4, 0])
    assert (blow.difficulty, damage.edge) == (needed, edge)


def test_a_mood_colours_an_opportunity_attack_but_not_a_shot():
    game = kuk(fox=at("B2", wielding=["sling"], conditions={"enraged": 2}), rat=at("C2", conditions={"enraged": 2}))
    bite, shot, damage = game.fox.attack(target="rat", dice=[0, 2, 0])
    assert (bite.difficulty, shot.difficulty, damage.edge) == (2, 2, None)


def test_a_creatures_own_manoeuvre_is_eased_like_any_and_names_its_maker_as_the_source():
    jeer = {"difficulty": 2, "damage_edge": "disadvantage", "gives": {"taunted": 2}}
    game = kuk(fox=at("B2", manoeuvres={"jeer": jeer}), rat=at("C2", **TOTTERING))
    blow, damage = game.fox.attack(target="rat", manoeuvres=["jeer"], dice=[2, 0])
    assert (blow.difficulty, damage.edge, game.rat.sources) == (2, "disadvantage", {"taunted": "fox"})
