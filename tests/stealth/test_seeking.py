"""Seek, Point Out, and attacking what one cannot see well (S7, S8). The fox has Perception +4; the rat's DC is 13."""

import pytest

from tests.rules.scenes import at, made, pf2e, refused
from tests.stealth.places import DARK, DUSK, HEDGE, INVISIBLE, WALL, hedge, lurking


@pytest.mark.parametrize(
    ("start", "face", "end"),
    [
        ("undetected", 8, "undetected"),
        ("undetected", 9, "hidden"),
        ("undetected", 19, "observed"),
        ("unnoticed", 1, "unnoticed"),
        ("unnoticed", 9, "hidden"),
        ("unnoticed", 19, "observed"),
        ("hidden", 8, "hidden"),
        ("hidden", 9, "observed"),
    ],
)
def test_a_success_finds_by_one_step_and_a_critical_success_by_two(start, face, end):
    game = pf2e(DUSK, fox="H2", rat=lurking("B2", start))
    (roll,) = game.fox.seek(square="B3", dice=[face])
    assert (roll.purpose, roll.total, roll.dc, game.state("rat", "fox")) == ("seek", face + 4, None, end)


@pytest.mark.parametrize(("map", "needed"), [(HEDGE, 11), (hedge(3), 13)])
def test_the_stealth_dc_includes_the_cover(map, needed):
    game = pf2e(map, fox="H2", rat=lurking("B2"))
    for face, state in ((needed - 1, "hidden"), (needed, "observed")):
        game.fox.seek(square="B2", dice=[face])
        assert game.state("rat", "fox") == state


@pytest.mark.parametrize(
    ("square", "state"), [("E1", "hidden"), ("F1", "undetected"), ("D3", "hidden"), ("E4", "undetected")]
)
def test_a_seek_covers_fifteen_feet_and_never_observes_what_cannot_be_seen(square, state):
    game = pf2e(DARK, fox="H2", rat=lurking("B1", "undetected"))
    game.fox.seek(square=square, dice=[20])
    assert game.state("rat", "fox") == state


def test_beyond_earshot_what_cannot_be_seen_stays_undetected():
    game = pf2e(DARK, fox="P2", rat=lurking("B2", "undetected"))
    game.fox.seek(square="B2", dice=[20])
    assert game.state("rat", "fox") == "undetected"


def test_the_square_must_be_in_line_of_sight():
    with refused("no_line_of_sight"):
        pf2e(WALL, fox="H2").fox.seek(square="B2")


def test_finding_helps_the_seeker_alone_until_it_points_the_creature_out():
    game = pf2e(DUSK, fox="H2", owl="H3", rat=lurking("B2", "unnoticed"))
    with refused("unknown_target"):
        game.fox.point_out(target="rat")
    game.fox.seek(square="B2", dice=[20])
    assert game.detection.rat == {"fox": "observed", "owl": "unnoticed"}
    game.fox.point_out(target="rat")
    assert (game.detection.rat, game.fox.actions) == ({"fox": "observed", "owl": "hidden"}, 1)


@pytest.mark.parametrize(("earshot", "state"), [(5, "hidden"), (4, "undetected")])
def test_pointing_reaches_an_ally_behind_a_wall_only_within_earshot(earshot, state):
    rat = at("C1", detection={"owl": "undetected"})
    game = pf2e("..:.. ..#.. ..#.. ..#..", fox="A4", owl="E2", rat=rat, earshot=earshot)
    game.fox.point_out(target="rat")
    assert game.state("rat", "owl") == state


@pytest.mark.parametrize(("rat", "needed"), [(at("B2"), 5), (lurking("B2"), 11)])
def test_the_concealed_take_a_flat_check_of_five_and_the_hidden_of_eleven(rat, needed):
    game = pf2e(DUSK, fox="C2", rat=rat)
    assert made(game.fox.attack(target="rat", dice=[needed - 1])) == ["fox flat"]
    flat, strike = game.fox.attack(target="rat", dice=[needed, 2])
    assert (flat.face, strike.total, game.fox.actions) == (needed, 2 + 6 - 5, 1)


def test_the_undetected_cannot_be_named_and_reads_like_nobody():
    game, messages = pf2e(fox="C2", rat=at("B2", conditions=INVISIBLE)), set()
    for target in ("rat", "ghost"):
        with refused("unknown_target") as caught:
            game.fox.attack(target=target)
        messages.add(caught.value.message)
    assert len(messages) == 1


def test_an_attack_on_a_square_is_rolled_whether_or_not_anyone_is_there():
    game = pf2e(fox="C2", rat=at("B2", conditions=INVISIBLE), begin="explore")
    assert made(game.fox.attack(square="B3", dice=[10])) == ["fox flat"]
    assert made(game.fox.attack(square="B3", dice=[11, 20])) == ["fox flat", "fox attack"]
    assert made(game.fox.attack(square="B2", dice=[11, 9, 4])) == ["fox flat", "fox attack", "fox damage"]
    assert (game.rat.hp, game.state("rat", "fox")) == (26, "undetected")


def test_an_attack_on_the_square_of_a_known_creature_is_an_attack_on_it():
    game = pf2e(fox="D3", rat=at("B2", size=2))
    assert made(game.fox.attack(square="C3", dice=[9, 4])) == ["fox attack", "fox damage"]
    assert game.rat.hp == 26
