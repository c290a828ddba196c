"""The story says what a roll came to, and keeps what is secret about it for the GM."""

import pytest

from tests.rules.scenes import at, kuk, pf2e
from tests.stealth.places import HEDGE

RING = {"ring": {}}


def test_the_gm_is_told_that_a_hide_in_plain_view_hid_from_nobody():
    game = kuk(fox="B2", rat="H2", toad="H3")
    game.fox.hide(dice=[3])
    assert game.log[2:] == [
        "That roll meets nobody, so fox hides from nobody new.",
        "fox is in plain view of rat and toad, and cannot hide there.",
    ]
    assert game.seen_by("fox").log == ["fox tries to hide."]


@pytest.mark.parametrize(
    ("rules", "step", "told"),
    [
        (kuk, {"do": "sneak", "to": "B3"}, "fox was observed by rat from the start"),
        (pf2e, {"do": "sneak", "to": "B3"}, "That roll meets nobody"),
        (kuk, {"do": "look_around"}, "nothing is hiding from fox there"),
        (pf2e, {"do": "seek"}, "nothing is hiding from fox there"),
        (pf2e, {"do": "search", "target": "rat"}, "rat has nothing concealed."),
    ],
)
def test_only_the_gm_is_told_that_a_secret_roll_was_of_no_use(rules, step, told):
    game = rules(fox="B2", rat="A1")
    game.do(who="fox", decline=["rat"], **step)
    assert told in " ".join(game.log)
    assert told not in " ".join(game.seen_by("fox").log)


def test_a_roll_that_is_compared_is_not_said_to_meet_nobody():
    game = pf2e(HEDGE, fox="B2", rat="H2")
    game.fox.hide(dice=[2])
    assert "nobody" not in " ".join(game.log)


def test_the_gm_is_told_once_of_each_observer_that_a_concealed_object_gets_past():
    game = pf2e(fox=at("A2", objects=RING), rat="K2")
    game.fox.conceal(object="ring", dice=[12])
    assert "meets nobody yet" in game.log[-1]
    game.fox.move(to="F2")
    assert game.log[0] == "fox has concealed “ring”. For rat: 19 against 15, success."
    assert game.seen_by("fox").log == ["fox moves to F2."]
    game.fox.move(to="H2")
    assert game.log == ["fox moves to H2."]
    game.skip_to("fox")
    game.fox.conceal(object="ring", dice=[13])
    assert game.log[-1] == "fox has concealed “ring”. For rat: 20 against 15, success."


def test_the_gm_is_told_the_dc_of_a_stash_and_how_a_seek_fares_against_it():
    game = pf2e(fox=at("B2", objects=RING), rat="C4")
    game.fox.conceal(object="ring", square="B3")
    assert game.log[-1] == "To find “ring” there, a search must reach 17."
    assert "17" not in " ".join(game.seen_by("fox").log)
    game.skip_to("rat")
    game.rat.seek(dice=[10])
    assert game.log[-1] == "For the stash of “ring”: 15 against 17, failure."
    assert game.seen_by("fox").log == ["rat peers about."]


@pytest.mark.parametrize(
    ("face", "bonus", "result"),
    [
        (1, 15, "1 + 15 = 16 against 15: failure (natural 1)."),
        (20, 0, "20 + 0 = 20 against 15: critical success (natural 20)."),
        (20, 6, "20 + 6 = 26 against 15: critical success."),
    ],
)
def test_a_natural_1_or_20_is_named_if_it_moved_the_degree(face, bonus, result):
    game = pf2e(fox=at("B2", weapons={"pin": {"bonus": bonus, "damage": "1d4"}}), rat="C2")
    game.fox.attack(target="rat", weapon="pin", dice=[face])
    assert game.log[1] == f"fox, Attack: {result}"


def test_a_natural_1_is_named_for_each_observer_for_whom_it_mattered():
    game = pf2e(HEDGE, fox=at("B2", stealth=13), rat="H2")
    game.fox.hide(dice=[1])
    assert game.log[-1] == "For rat: 14 + 2 (cover) against 15, failure (natural 1)."


@pytest.mark.parametrize("damage", [0, 3])
def test_damage_that_was_typed_in_as_such_is_not_told_as_successes(damage):
    game = kuk(fox="B2", rat="C2")
    game.fox.attack(target="rat", dice=[1, {"extras": damage}])
    assert game.log[2] == f"fox, Damage roll: {damage} damage with 7 dice, armour 2."


def test_a_comparison_says_whose_it_is_when_several_avoid_notice():
    game = pf2e(HEDGE, fox="B2", owl="A2", rat="H2", begin="explore")
    game.do(do="start_fight", avoid_notice=["fox", "owl"], dice=[12, 3])
    assert [line.partition(":")[0] for line in game.log if "(cover)" in line] == ["fox, for rat", "owl, for rat"]


def test_a_skill_action_and_a_save_are_called_by_what_is_rolled():
    spark = {"target": "enemy", "save": {"skill": "reflex", "difficulty": 15}, "failure": {"damage": "1d4"}}
    game = pf2e(fox=at("B2", abilities={"spark": spark}), rat="C2")
    game.fox.use(ability="spark", target="rat", dice=[18])
    assert "rat, Reflex: 18 + 0 = 18 against 15: success." in game.log
    game.fox.use(ability="grapple", target="rat", dice=[12])
    assert game.log[1:] == ["fox, Athletics: 12 + 0 = 12 against 10: success.", "rat gains “Grabbed” for 1 round."]


def test_a_value_that_drops_is_not_said_to_be_gained():
    game = pf2e(fox=at("B2", conditions={"frightened": 2}), rat="H2")
    game.fox.end_turn()
    assert game.log[0] == "fox: “Frightened” drops to 1."


def test_one_who_is_healed_on_the_ground_is_not_said_to_stand():
    game = pf2e(fox="B2", owl="B3", rat="H2", house_rules={"dying": True})
    game.do(do="damage", target="owl", amount=20)
    game.do(do="heal", target="owl", amount=5)
    assert "owl can act again." in game.log


def test_the_end_of_a_fight_says_nothing_of_a_beaten_foes_conditions():
    game = pf2e(fox="B2", rat=at("H2", conditions={"dazzled": {"rounds": "fight"}}))
    game.gm.damage(target="rat", amount=30)
    game.gm.end_fight()
    assert (game.log, game.rat.conditions) == (["The fight is over."], {})
