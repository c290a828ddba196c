"""Who is away, who stays out of a fight, and what the GM does to several at once (E5 to E9)."""

import pytest

from krallen.engine.initiative import proposed_without
from tests.rules.scenes import at, kuk, made, pf2e, refused

BOTH = pytest.mark.parametrize("scene", [kuk, pf2e])


def test_a_hero_leaves_in_her_own_turn_with_her_companion_and_both_come_back():
    game = kuk(fox=at("A1", objects=["ring"]), pup="A2", owl="B1", rat="H8")
    game.gm.set(target="fox", away=True)
    assert (game.turn, game.order, game.pup.status, game.pup.at) == ("owl", ["owl", "rat"], "away", None)
    seen = game.seen_by("owl")
    assert (list(seen.creatures), seen.objects, game.seen_by("fox").creatures) == (["owl", "rat"], {}, {})
    with refused("unknown_target"):
        game.fox.speak()
    game.owl.step(to="A1")
    game.gm.set(target="fox", away=False, at="D4")
    assert (game.order, game.turn, game.pup.at) == (["fox", "pup", "owl", "rat"], "owl", "C3")
    assert list(game.creatures) == ["fox", "pup", "owl", "rat"]


@BOTH
def test_one_who_is_away_can_be_edited_added_and_removed_and_returns_beside_a_friend(scene):
    game = scene(fox=at(None, away=True), owl="E5", begin="explore")
    game.gm.set(target="fox", hp=3, name="Fenn")
    game.gm.add(id="bat", creature={"side": "party", "hp": 2, "away": True})
    game.gm.damage(target="fox", amount=2)
    assert (game.fox.hp, game.bat.status) == (3, "away")
    game.gm.remove(target="bat")
    game.gm.set(target="fox", away=False)
    assert (list(game.creatures), game.fox.at) == (["fox", "owl"], "D4")


@BOTH
def test_the_partys_rest_heals_those_away_and_no_foe(scene):
    hurt = {"hp": 1, "max_hp": 9}
    game = scene(fox=at("A1", **hurt), owl=at(None, away=True, **hurt), rat=at("H8", **hurt), begin="explore")
    game.gm.rest(party=True)
    assert (game.fox.hp, game.owl.hp, game.rat.hp) == (9, 9, 1)


@BOTH
def test_damage_brings_in_one_left_out_with_the_files_initiative_unless_it_falls(scene):
    game = scene(fox="A1", rat="B1", toad="H8", begin="explore")
    game.gm.start_fight(without=["rat", "toad"])
    assert (game.order, game.rat.initiative, game.winner) == (["fox"], None, "party")
    game.fox.end_turn()
    assert game.gm.damage(targets=["rat", "toad"], amount=0) == [] and game.order == ["fox"]
    game.gm.damage(target="toad", amount=99)
    assert game.gm.damage(target="rat", amount=1) == [] and (game.order, game.winner) == (["fox", "rat"], None)
    with refused("not_possible"):
        game.gm.join(target="rat")


def test_one_left_out_flanks_nobody_and_a_trip_brings_a_foe_in():
    game = pf2e(fox="A2", owl="C2", rat="B2", toad="A1", begin="explore")
    game.gm.start_fight(without=["owl", "toad"])
    assert game.fox.attack(target="rat", dice=[2])[0].dc == 15
    game.fox.use(ability="trip", target="toad", dice=[9])
    assert game.order == ["fox", "rat", "toad"]


def test_a_fight_waits_while_only_those_left_out_stand_and_the_next_takes_everyone():
    game = kuk(fox="A1", pup="A2", rat="H8", begin="explore")
    game.gm.start_fight(without=["fox"])
    game.rat.surrender()
    assert (game.turn, game.order) == (None, [])
    game.gm.end_fight()
    game.gm.start_fight()
    assert game.order == ["fox", "pup"]


def test_those_who_have_met_no_enemy_are_proposed_to_stay_out():
    game = kuk("..#..#.. ..#..#..", fox="A1", pup="D1", owl="E2", rat="B2", toad="H1", begin="explore")
    assert proposed_without(game.known("fox", seat=False).truth) == ("owl", "toad")


def test_an_unlisted_skill_takes_the_chosen_attribute_only_from_a_sheet_that_has_attributes():
    game = kuk(fox=at("A1", attributes={"empathy": 2}), owl="B1")
    rolls = game.gm.call_check(ids=["fox", "owl"], skill="haggle", attribute="empathy", edge="advantage")
    assert [(one.dice, one.edge) for one in rolls] == [(2, "advantage"), (4, "advantage")]


def test_a_called_pathfinder_check_has_its_degrees():
    game = pf2e(fox="A1", rat="C1")
    rolls = game.gm.call_check(ids=["rat", "fox"], skill="perception", difficulty=15, dice=[10, 1])
    assert [(one.who, one.degree) for one in rolls] == [("rat", "success"), ("fox", "critical_failure")]


def test_players_learn_nothing_of_a_secret_roll_or_a_foes_even_if_a_mood_would_remark_on_it():
    game = kuk(fox=at("A1", conditions=["frightened"]), rat="C1", begin="explore")
    game.gm.call_check(ids=["fox"], skill="perception", secret=True)
    game.fox.roll(formula="1d6", secret=True)
    assert made(game.rat.roll(formula="2W6+1")) == ["rat roll"]
    assert [(view.revision, view.log) for view in game.replay("fox")[1:]] == [(0, [])] * 3
    with refused("not_possible"):
        game.gm.roll(formula="many")


def test_the_gms_own_rolls_differ_and_are_told():
    game = kuk(fox="A1")
    assert len({game.gm.roll(formula="1d100")[0].total for _ in range(3)}) > 1
    assert game.seen_by("fox", "de").log[0].startswith("Die Spielleitung, Würfeln: 1W100 = ")


def test_a_secret_task_reaches_the_players_when_the_gm_edits_it():
    game = kuk(fox="A1", tasks={"latch": {"actions": 2, "secret": True}}, begin="explore")
    game.fox.work(task="latch")
    assert "latch" not in str(game.seen_by("fox")) and game.known("fox").tasks == {}
    game.gm.edit_scene(changes={"tasks": {"latch": {"actions": 2}}})
    assert game.seen_by("fox").tasks.latch.progress == 1


def test_a_companion_who_is_added_stays_out_with_its_owner():
    game = kuk(begin="explore", fox="A1", owl="B1", rat="H8")
    game.gm.start_fight(without=["fox"])
    game.gm.add(id="pup", creature={"side": "party", "companion_of": "fox", "hp": 3, "at": "A2"})
    assert game.order == ["owl", "rat"]
    game.gm.join(target="fox")
    assert game.order == ["fox", "pup", "owl", "rat"]
