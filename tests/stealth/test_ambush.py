"""An ambusher is unnoticed even in plain view, until the rules reveal it."""

import pytest

from krallen.bots import suggest
from krallen.games.kuk.actions.attack import Attack
from tests.rules.scenes import at, kuk, pf2e, refused
from tests.stealth.places import WALL, lurking

HERO = {"side": "party", "player": True, "hp": 5, "at": "A5"}


def ambushed(scene=kuk, **keys):
    game = scene(**{"fox": "B2", "owl": "B4", "rat": "C2", "begin": "explore"} | keys)
    game.gm.set_detection(target="rat", state="ambush")
    return game


def known_to_the_table(game):
    return set(game.seen_by("table").creatures) - {"fox", "owl"}


@pytest.mark.parametrize("scene", [kuk, pf2e])
def test_neither_plain_view_nor_a_keen_nose_nor_a_step_gives_it_away(scene):
    game = ambushed(scene, fox=at("B2", senses=[{"name": "scent", "range": 6}]))
    game.fox.move(to="B1")
    game.rat.step(to="C3")
    game.gm.place(target="rat", to="D3")
    game.gm.set(target="rat", hp=3, conditions={})
    assert (game.state("rat", "fox"), known_to_the_table(game)) == ("unnoticed", set())
    with refused("unknown_target"):
        game.fox.attack(target="rat")


@pytest.mark.parametrize("stealth", [True, False])
@pytest.mark.parametrize(
    "step",
    [
        {"who": "rat", "do": "attack", "target": "fox", "dice": [0]},
        {"who": "rat", "do": "other"},
        {"who": "rat", "do": "speak"},
        {"who": "fox", "do": "move", "path": ["C2", "D2"]},
    ],
    ids=lambda step: step["do"],
)
def test_once_it_acts_speaks_or_is_bumped_into_it_can_be_attacked(step, stealth):
    game = ambushed(house_rules={"stealth": stealth})
    game.do(**step)
    assert (game.state("rat", "fox"), known_to_the_table(game)) == ("observed", {"rat"})
    game.fox.attack(target="rat", dice=[1, 5])
    assert game.rat.hp == 17


def test_looking_around_finds_it_for_the_one_who_succeeds():
    game = ambushed()
    game.owl.look_around(dice=[0])
    game.fox.look_around(dice=[3])
    assert game.detection.rat == {"fox": "observed", "owl": "unnoticed"}


def test_a_sheet_lays_an_ambush_at_the_start_and_in_mid_game_even_without_a_map():
    game = kuk(None, fox={}, rat={"detection": {"all": "ambush"}})
    game.gm.add(id="mole", creature={"side": "foes", "hp": 1, "detection": {"all": "ambush"}})
    assert known_to_the_table(game) == set()


def test_a_hero_who_joins_does_not_notice_an_ambush_but_sees_one_that_is_over():
    game = ambushed(toad=lurking("H2", "ambush"))
    game.toad.other()
    game.gm.add(id="wren", creature=HERO)
    assert (game.state("rat", "wren"), game.state("toad", "wren")) == ("unnoticed", "observed")


def test_an_ambush_waits_for_the_first_hero():
    game = kuk(rat=lurking("C2", "ambush"), begin="explore")
    game.gm.add(id="wren", creature=HERO)
    assert game.state("rat", "wren") == "unnoticed"


def test_one_who_acts_out_of_sight_is_seen_as_soon_as_there_is_a_line():
    game = kuk(WALL, fox="B2", rat=lurking("H2", "ambush"), begin="explore")
    game.rat.other()
    assert game.state("rat", "fox") == "unnoticed"
    game.gm.place(target="fox", to="E2")
    assert game.state("rat", "fox") == "observed"


def test_a_bot_strikes_back_at_an_ambusher():
    game = kuk(fox="B2", rat=lurking("C2", "ambush", initiative=9))
    game.rat.attack(target="fox", dice=[0])
    game.rat.end_turn()
    command = suggest(game.known("fox"), "reckless")
    assert isinstance(command, Attack) and command.target == "rat"
