"""Sneak, and walking into the unknown (S5, S9). The fox has Stealth +7; the rat's DC is 15, the toad's 19."""

import pytest

from tests.rules.scenes import at, made, pf2e, refused
from tests.stealth.places import DARK, HEDGE, INVISIBLE, WALL, hedge, lurking

GAP = "..2......... ............ ............ ............ ..2........."
"""Cover from the east at B1 and at B5, and open ground between them."""


@pytest.mark.parametrize(
    ("start", "face", "end"),
    [
        ("hidden", 13, "undetected"),
        ("undetected", 13, "undetected"),
        ("unnoticed", 13, "unnoticed"),
        ("hidden", 12, "hidden"),
        ("undetected", 4, "hidden"),
        ("unnoticed", 12, "hidden"),
        ("hidden", 3, "observed"),
        ("unnoticed", 3, "observed"),
        ("observed", 20, "observed"),
    ],
)
def test_success_loses_the_observer_failure_tells_the_square_and_a_critical_failure_all(start, face, end):
    game = pf2e(HEDGE, fox=lurking("B2", start, stealth=0), rat="H2")
    (roll,) = game.fox.sneak(to="B4", dice=[face])
    assert (roll.purpose, roll.total, roll.dc, game.fox.at, game.state("fox", "rat")) == (
        "sneak",
        face,
        None,
        "B4",
        end,
    )


def test_one_roll_has_a_result_for_each_observer():
    game = pf2e(HEDGE, fox=at("B2", detection={"rat": "hidden", "toad": "undetected"}), rat="H2", toad="H3", hen="H4")
    game.fox.sneak(to="B3", dice=[7])
    assert game.detection.fox == {"rat": "undetected", "toad": "hidden", "hen": "observed"}


def crossing(**sheet):
    map = " ".join(row.replace("..2", ":.2") for row in GAP.split())
    return pf2e(map, fox=lurking("A1", speed=40, **sheet), rat="L3")


@pytest.mark.parametrize(("face", "state"), [(7, "hidden"), (8, "undetected")])
def test_a_sneak_crosses_open_ground_but_then_has_no_cover_bonus(face, state):
    game = crossing()
    game.fox.sneak(to="A5", dice=[face])
    assert game.state("fox", "rat") == state


def test_ending_in_the_open_means_being_observed_whatever_the_roll():
    game = crossing()
    game.fox.sneak(to="A3", dice=[20])
    assert game.state("fox", "rat") == "observed"


def test_no_other_move_crosses_open_ground_however_unobtrusive():
    game = crossing()
    game.fox.move(to="A5", unobtrusive=True)
    assert game.state("fox", "rat") == "observed"


@pytest.mark.parametrize(("map", "needed"), [("..3... ..3...", 4), ("..2... ..3...", 6), ("..3... ..2...", 6)])
def test_the_bonus_is_the_lowest_on_the_path_its_first_square_included(map, needed):
    for face, state in ((needed - 1, "hidden"), (needed, "undetected")):
        game = pf2e(map.replace("...", "." * 9), fox=lurking("B1"), rat="L1")
        game.fox.sneak(to="B2", dice=[face])
        assert game.state("fox", "rat") == state


def test_taking_cover_does_not_help_one_who_moves_on():
    game = pf2e(HEDGE, fox="B2", rat="H2")
    game.fox.take_cover()
    game.fox.hide(dice=[4])
    game.fox.sneak(to="B3", dice=[5])
    assert game.state("fox", "rat") == "hidden"


@pytest.mark.parametrize(
    ("map", "fox", "rat"),
    [(hedge("."), INVISIBLE, {}), (hedge("."), {}, {"blinded": None}), (DARK, {}, {})],
    ids=["invisible", "blind observer", "darkness"],
)
def test_one_who_cannot_be_seen_needs_no_cover_and_cannot_fail_critically(map, fox, rat):
    game = pf2e(map, fox=at("B2", conditions=fox), rat=at("H2", conditions=rat))
    for square, face, state in (("B3", 1, "hidden"), ("B4", 8, "undetected"), ("B5", 1, "hidden")):
        game.fox.sneak(to=square, dice=[face])
        assert game.state("fox", "rat") == state


def test_any_screened_end_counts_as_having_hidden():
    game = pf2e(HEDGE, fox="B2", rat="H2")
    game.gm.give(target="fox", condition="invisible")
    game.fox.sneak(to="B3", dice=[2])
    game.gm.lift(target="fox", condition="invisible")
    assert game.state("fox", "rat") == "hidden"


@pytest.mark.parametrize(
    ("start", "rat", "end"),
    [("unnoticed", "E2", "unnoticed"), ("undetected", "E2", "hidden"), ("undetected", "P2", "undetected")],
)
def test_behind_a_wall_only_those_listen_who_have_noticed_and_are_near(start, rat, end):
    game = pf2e(WALL, fox=lurking("B2", start), rat=rat)
    game.fox.sneak(to="B3", dice=[1])
    assert game.state("fox", "rat") == end


@pytest.mark.parametrize(("face", "state"), [(8, "unnoticed"), (7, "hidden"), (1, "hidden")])
def test_sneaking_past_an_open_doorway_is_rolled_against_the_room(face, state):
    game = pf2e(".#... .#... ..... .#... .#...", fox=at("A1", speed=40), rat="E3")
    game.fox.sneak(to="A5", dice=[face])
    assert game.state("fox", "rat") == state


def test_a_seek_that_finds_the_square_is_undone_by_sneaking_not_by_hiding():
    game = pf2e(HEDGE, fox=lurking("B2", "undetected"), rat="H2", begin="explore")
    game.rat.seek(square="B2", dice=[14])
    game.fox.hide(dice=[20])
    assert game.state("fox", "rat") == "hidden"
    game.fox.sneak(to="B3", dice=[6])
    assert game.state("fox", "rat") == "undetected"


def test_a_sneak_sees_what_it_passes():
    game = pf2e(HEDGE, fox="A1", rat=at("B6", conditions=INVISIBLE), toad=lurking("D6"), begin="explore")
    game.gm.edit_scene(changes={"map": "..2..\n.....\n..2..\n..2..\n..2..\n..2..\n"})
    game.fox.sneak(path=["B2", "C2", "D3", "C2", "B1"], route=True)
    assert (game.state("toad", "fox"), game.state("rat", "fox")) == ("observed", "undetected")


@pytest.mark.parametrize(
    ("step", "others", "end"),
    [
        ({"do": "move", "to": "E1"}, {}, "B1"),
        ({"do": "move", "to": "C1"}, {}, "B1"),
        ({"do": "sneak", "to": "C1"}, {}, "B1"),
        ({"do": "move", "to": "E1"}, {"owl": "B1"}, "A1"),
    ],
)
def test_walking_into_the_undetected_is_not_refused_but_stops_short_and_finds_them(step, others, end):
    game = pf2e(".....", fox="A1", rat=at("C1", conditions=INVISIBLE), **others)
    game.do(who="fox", **step)
    assert (game.fox.at, game.fox.actions, game.state("rat", "fox")) == (end, 2, "hidden")
    assert game.detection.rat.get("owl", "undetected") == "undetected"
    with refused("blocked"):
        game.do(who="fox", **step)


def test_a_step_into_the_undetected_is_spent_on_the_spot():
    game = pf2e("...", fox="A1", rat=at("B1", conditions=INVISIBLE))
    assert made(game.fox.step(to="B1")) == []
    assert (game.fox.at, game.fox.actions, game.state("rat", "fox")) == ("A1", 2, "hidden")
