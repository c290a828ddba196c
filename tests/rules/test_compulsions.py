"""Confusion and panic (K10, K37, K38)."""

import pytest

from tests.rules.scenes import Refused, at, kuk, made, refused

FUMBLE = {"successes": 2, "fumble": True}


def fox_begins(dice, conditions, owl="B4", house=None, **sheet):
    """The rat is the fox's nearest enemy, three squares east; the toad is further off."""
    fox = at("B2", initiative=1, conditions=conditions, wielding=["blade", "sling"], **sheet)
    game = kuk(fox=fox, rat="E2", toad="H6", house_rules=house or {}, **({"owl": owl} if owl else {}))
    game.skip_to("fox", dice=dice)
    return game


def is_compelled(game, **step):
    """Tries a step of the fox's, and takes it back."""
    try:
        game.do(who="fox", **step)
    except Refused as refusal:
        assert refusal.code == "compelled"
        return True
    game.gm.undo()
    return False


@pytest.mark.parametrize(
    ("successes", "more", "actions"),
    [(0, {}, 0), (2, {}, 2), (5, {}, 3), (5, {"hasted": 2}, 4), (0, {"hasted": 2}, 1), (5, {"dazed": 2}, 2)],
)
def test_the_confused_roll_for_their_actions_before_other_conditions_count(successes, more, actions):
    game = fox_begins([successes], {"confused": 2} | more)
    (roll,) = game.rolls
    assert (roll.purpose, roll.dice, roll.difficulty, game.fox.actions) == ("confusion", 6, 0, actions)
    assert "incapacitated" not in game.fox.conditions


def test_a_poor_roll_and_a_daze_incapacitate_until_the_next_turn():
    game = fox_begins([1], {"confused": 3, "dazed": 3})
    game.fox.end_turn()
    assert "incapacitated" in game.fox.conditions
    assert made(game.skip_to("fox", dice=[3])) == ["fox confusion"]
    assert game.fox.actions == 2


def test_the_first_turn_of_a_fight_begins_with_its_rolls_too():
    assert made(kuk(fox=at("B2", conditions={"confused": 1})).rolls) == ["fox confusion"]


@pytest.mark.parametrize(
    ("step", "compelled"),
    [
        ({"do": "attack", "target": "owl", "weapon": "sling"}, False),
        ({"do": "move", "to": "B3"}, False),
        ({"do": "step", "to": "C3"}, False),
        ({"do": "sneak", "to": "B3"}, False),
        ({"do": "speak"}, False),
        ({"do": "end_turn"}, False),
        ({"do": "attack", "target": "rat", "weapon": "sling"}, True),
        ({"do": "move", "to": "C2"}, True),
        ({"do": "defend"}, True),
    ],
)
def test_a_fumbled_confusion_leaves_only_going_for_a_friend(step, compelled):
    assert is_compelled(fox_begins([FUMBLE], {"confused": 2}), **step) == compelled


def test_a_fumble_compels_neither_the_friendless_nor_the_blessed_nor_beyond_its_turn():
    assert not is_compelled(fox_begins([FUMBLE], {"confused": 2}, owl=None), do="defend")
    assert not is_compelled(fox_begins([FUMBLE], {"confused": 2, "blessed": 2}), do="defend")
    game = fox_begins([FUMBLE], {"confused": 2})
    game.skip_to("fox", dice=[2])
    assert not is_compelled(game, do="defend")


@pytest.mark.parametrize(
    ("step", "allowed_on"),
    [
        ({"do": "attack", "target": "rat", "weapon": "sling"}, {5, 6}),
        ({"do": "attack", "target": "toad", "weapon": "sling"}, set()),
        ({"do": "move", "to": "C2"}, {5, 6}),
        ({"do": "step", "to": "A1"}, {3, 4}),
        ({"do": "sprint", "direction": "west"}, {3, 4}),
        ({"do": "move", "to": "B1"}, set()),
        ({"do": "hide"}, set()),
        ({"do": "end_turn"}, {3, 4, 5, 6}),
    ],
)
def test_panic_attacks_the_nearest_enemy_on_five_or_six_and_runs_on_three_or_four(step, allowed_on):
    assert {face for face in (3, 4, 5, 6) if not is_compelled(fox_begins([face], {"panic": 2}), **step)} == allowed_on


def test_only_one_who_runs_in_panic_may_flee_and_anyone_may_stand_up():
    for face, may_flee in ((3, True), (6, False)):
        game = fox_begins([face], {"panic": 2, "prone": None})
        game.fox.stand()
        game.gm.place(target="fox", to="A2")
        assert is_compelled(game, do="flee") != may_flee


def test_panic_goes_by_the_enemies_that_its_victim_knows_of():
    game = fox_begins([6], {"panic": 2})
    game.gm.set_detection(target="rat", state="undetected", pinned=True)
    assert not is_compelled(game, do="attack", target="toad", weapon="sling")


@pytest.mark.parametrize("face", [1, 2])
def test_cowering_turns_panic_into_incapacity_whose_clock_runs_this_turn(face):
    game = fox_begins([face], {"panic": 3, "confused": 3})
    assert [(roll.purpose, roll.face) for roll in game.rolls] == [("panic", face)]
    assert (game.fox.actions, game.fox.conditions) == (0, {"incapacitated": 3, "confused": 3})
    game.fox.end_turn()
    assert game.fox.conditions.incapacitated == 2


def test_panic_is_rolled_before_confusion_and_overrides_its_fumble():
    game = fox_begins([5, FUMBLE], {"confused": 2, "panic": 2})
    assert (made(game.rolls), game.fox.actions) == (["fox panic", "fox confusion"], 2)
    assert not is_compelled(game, do="attack", target="rat", weapon="sling")
    assert is_compelled(game, do="attack", target="owl", weapon="sling")


@pytest.mark.parametrize("held", ["frozen", "bound", "paralysed"])
def test_the_incapacitated_roll_neither(held):
    assert fox_begins([], {"confused": 2, "panic": 2, held: 2}).rolls == []


def test_a_die_has_six_faces():
    with refused("bad_dice"):
        fox_begins([7], {"panic": 2})


def test_a_group_may_leave_a_heros_actions_to_its_player_but_not_a_foes():
    game = fox_begins([3], {"panic": 2}, house={"compel_heroes": False})
    assert not is_compelled(game, do="defend")
    game.gm.give(target="rat", condition="panic")
    game.skip_to("rat", dice=[3])
    with refused("compelled"):
        game.rat.defend()
