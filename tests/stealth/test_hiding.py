"""Hide, and what ends hiding (S3, S4, S6). The fox has Stealth +7; the rat's DC is 15, the toad's 19."""

import pytest

from tests.rules.scenes import at, made, pf2e
from tests.stealth.places import DARK, DUSK, HEDGE, INVISIBLE, WALL, hedge, lurking


@pytest.mark.parametrize(
    ("face", "states"), [(5, ["observed", "observed"]), (6, ["hidden", "observed"]), (10, ["hidden", "hidden"])]
)
def test_one_secret_roll_meets_each_observers_dc(face, states):
    game = pf2e(HEDGE, fox="B2", rat="H2", toad="H3")
    (roll,) = game.fox.hide(dice=[face])
    assert (roll.purpose, roll.total, roll.dc, roll.difficulty, game.fox.actions) == ("hide", face + 7, None, None, 2)
    assert list(game.detection.fox.values()) == states


@pytest.mark.parametrize(("map", "needed"), [(HEDGE, 6), (hedge(3), 4), (hedge(4), 4), (DUSK, 8)])
def test_cover_adds_two_greater_cover_four_and_concealment_nothing(map, needed):
    game = pf2e(map, fox="B2", rat="H2")
    for face, state in ((needed - 1, "observed"), (needed, "hidden")):
        game.fox.hide(dice=[face])
        assert game.state("fox", "rat") == state


def test_the_cover_is_that_against_each_observer_and_light_cover_is_too_little():
    game = pf2e("..... ..3.. .1... ..... .....", fox="B2", rat="E2", toad="B5")
    game.fox.hide(dice=[20])
    assert game.detection.fox == {"rat": "hidden", "toad": "observed"}


def test_taking_cover_makes_light_cover_enough():
    game = pf2e(hedge(1), fox="B2", rat="H2")
    game.fox.take_cover()
    game.fox.hide(dice=[6])
    assert game.state("fox", "rat") == "hidden"


@pytest.mark.parametrize(("stealth", "face", "state"), [(-5, 20, "hidden"), (17, 1, "observed"), (26, 1, "hidden")])
def test_a_natural_twenty_or_one_moves_the_result_one_degree(stealth, face, state):
    game = pf2e(HEDGE, fox=at("B2", stealth=stealth), toad="H2")
    game.fox.hide(dice=[face])
    assert game.state("fox", "toad") == state


@pytest.mark.parametrize("state", ["hidden", "undetected", "unnoticed"])
@pytest.mark.parametrize("face", [1, 20])
def test_hiding_again_neither_helps_nor_harms(state, face):
    game = pf2e(HEDGE, fox=lurking("B2", state), rat="H2")
    game.fox.hide(dice=[face])
    assert game.state("fox", "rat") == state


@pytest.mark.parametrize("step", [{"do": "hide"}, {"do": "sneak", "to": "B3"}, {"do": "seek", "square": "D4"}])
def test_secret_rolls_are_made_even_against_nobody(step):
    assert made(pf2e(fox="B2").do(who="fox", **step)) == [f"fox {step['do']}"]


@pytest.mark.parametrize(("face", "state"), [(2, "observed"), (4, "unnoticed")])
def test_hiding_before_the_door_opens_keeps_one_unnoticed_behind_cover(face, state):
    game = pf2e(".2.+.", fox="A1", rat="E1", begin="explore")
    game.fox.hide(dice=[face])
    game.rat.door(square="D1")
    assert game.state("fox", "rat") == state


def test_losing_cover_means_being_observed_whichever_of_the_two_moves():
    map = "...... ..2... ...... ......"
    stepping, walking_by = (pf2e(map, fox=lurking("B2"), rat="F2", begin="explore") for _ in range(2))
    stepping.fox.step(to="A2")
    assert stepping.state("fox", "rat") == "hidden"
    stepping.fox.step(to="A3")
    stepping.fox.step(to="A4")
    assert stepping.state("fox", "rat") == "observed"
    walking_by.rat.move(path=["E3", "D4", "C4", "D3", "E2"], route=True)
    assert walking_by.state("fox", "rat") == "observed"


def test_a_light_ends_hiding_in_the_shadows():
    game = pf2e(DUSK, fox=lurking("B2"), rat="H2")
    game.gm.edit_scene(changes={"lights": {"lamp": {"at": "2.5,1.5", "range": 2}}})
    assert game.state("fox", "rat") == "observed"


ACTIONS = [
    {"do": "move", "to": "B3"},
    {"do": "other"},
    {"do": "seek", "square": "B3"},
    {"do": "take_cover"},
    {"do": "conceal", "object": "coin"},
    {"do": "point_out", "target": "rat"},
]


def thief(map=HEDGE, state="undetected", **keys):
    return pf2e(map, fox=lurking("B2", state, objects={"coin": {}}), rat="H2", **keys)


@pytest.mark.parametrize("step", ACTIONS, ids=lambda step: step["do"])
def test_any_other_action_reveals_unless_the_gm_calls_it_unobtrusive(step):
    game = thief()
    game.do(who="fox", **step, unobtrusive=True)
    assert game.state("fox", "rat") == "undetected"
    game.do(who="fox", **step | ({"to": "B2"} if "to" in step else {}))
    assert game.state("fox", "rat") == "observed"


def test_the_gm_may_ask_for_one_more_check_which_each_observer_meets():
    game = thief(toad="H3")
    rolls = game.fox.conceal(object="coin", unobtrusive="roll", dice=[6, 20])
    assert (made(rolls), game.detection.fox) == (["fox conceal"] * 2, {"rat": "undetected", "toad": "observed"})


@pytest.mark.parametrize(
    "step",
    [
        {"who": "fox", "do": "step", "to": "B3"},
        {"who": "fox", "do": "face", "direction": "east"},
        {"who": "fox", "do": "check", "skill": "perception"},
        {"who": "fox", "do": "end_turn"},
        {"do": "damage", "target": "fox", "amount": 1},
        {"do": "place", "target": "fox", "to": "A4"},
        {"do": "set", "target": "fox", "ac": 12},
        {"do": "end_fight"},
    ],
    ids=lambda step: step["do"],
)
def test_steps_free_commands_and_rulings_reveal_nobody(step):
    game = thief()
    game.do(**step)
    assert game.state("fox", "rat") == "undetected"


def test_revealed_in_the_dark_one_is_still_only_heard():
    game = thief(DARK, toad="P2")
    game.fox.other()
    assert game.detection.fox == {"rat": "hidden", "toad": "undetected"}


@pytest.mark.parametrize("map", [HEDGE, WALL])
@pytest.mark.parametrize("state", ["undetected", "unnoticed"])
def test_speaking_gives_ones_square_away_within_earshot(map, state):
    game = thief(map, state, toad="P2")
    game.fox.speak()
    assert game.detection.fox == {"rat": "hidden", "toad": state}


def test_an_attack_catches_whoever_did_not_observe_the_attacker_off_guard_and_then_reveals_it_to_all():
    game = thief(state="hidden", toad="H3")
    assert game.fox.attack(target="rat", weapon="bow", dice=[2])[0].dc == 15 - 2
    assert game.detection.fox == {"rat": "observed", "toad": "observed"}
    assert game.fox.attack(target="rat", weapon="bow", dice=[2])[0].dc == 15


def test_an_invisible_attacker_gives_away_its_square_but_keeps_its_target_off_guard():
    game = pf2e(fox=at("B2", conditions=INVISIBLE), rat="C2")
    assert [game.fox.attack(target="rat", dice=[2])[0].dc for _ in range(2)] == [13, 13]
    assert game.state("fox", "rat") == "hidden"


@pytest.mark.parametrize(("condition", "needed"), [("distracted", 4), ("asleep", 2)])
def test_the_distracted_and_the_sleeping_are_easier_to_slip_past(condition, needed):
    for face, state in ((needed, "undetected"), (needed - 1, "hidden")):
        game = pf2e(HEDGE, fox=lurking("B2", stealth=6), rat=at("H2", conditions={condition: None}))
        game.fox.sneak(to="B3", dice=[face + 1])
        assert game.state("fox", "rat") == state
