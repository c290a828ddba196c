"""What each bot promises, in the smallest scene that shows it."""

import pytest

from krallen.board import square_name
from krallen.bots import BOTS, suggest
from krallen.engine.initiative import StartFight
from krallen.engine.referee import carry_out
from krallen.lab.simulation import simulation_of
from tests.bots.scenes import (
    ARCHER,
    CROSSBOW,
    FIELD,
    FIGHTER,
    HERO,
    MAGE,
    OGRE,
    RAT,
    actions,
    cast,
    first_turn,
    played,
    scene_of,
)

EVERY_BOT = pytest.mark.parametrize("bot", BOTS)
TOUGH = FIGHTER | {"hp": 99}
FRIEND = FIGHTER | {"id": "friend", "side": "party"}


def at(square, sheet, **changes):
    return sheet | {"at": square} | changes


def end_of(replay):
    return replay[len(replay) - 1].fight


def test_reckless_goes_for_the_nearest_foe_and_attacks():
    turn = first_turn("reckless", cast(at("E4", FIGHTER), at("N4", TOUGH), at("B4", TOUGH)))
    assert actions(turn) == ["move", "attack", "attack"]
    assert {(one.target, one.manoeuvres) for one in turn[1:]} == {("foe2", ())}


def test_reckless_neither_defends_nor_drinks():
    me = at("B4", FIGHTER | HERO, hp=2, max_hp=10)
    assert actions(first_turn("reckless", cast(me, at("C4", TOUGH)))) == ["attack"] * 3


@EVERY_BOT
def test_a_bot_opens_the_door_between_it_and_its_foe(bot):
    replay = played(bot, cast(at("A1", FIGHTER), at("G1", RAT, conditions={"paralysed": None})), ["...+...", "...#..."])
    assert "door" in actions(replay.commands)
    assert replay.winner == "party"


@EVERY_BOT
def test_a_bot_reloads(bot):
    replay = played(bot, cast(at("A1", CROSSBOW), at("F1", RAT, hp=30)), ["..^^.."])
    assert "reload" in actions(replay.commands)
    assert replay.winner == "party"


@EVERY_BOT
def test_a_bot_turns_its_jaws_to_the_foe(bot):
    me = at("E4", OGRE, wielding=["jaws"], facing="west")
    turn = first_turn(bot, cast(me, at("G4", TOUGH)))
    assert (turn[0].do, turn[0].direction, turn[1].do) == ("face", "east", "attack")


@EVERY_BOT
def test_a_bot_that_cannot_get_to_its_foe_comes_close_enough_to_shoot(bot):
    replay = played(bot, cast(at("A1", ARCHER), at("Z1", RAT)), ["." * 23 + "^^."], house_rules={"range_is": "maximum"})
    assert replay.winner == "party"


def test_a_caster_too_large_for_the_gap_comes_close_enough_to_cast():
    me = at("M1", OGRE, skills={"magic": 9}, spells={"breath": {"actions": 3, "range": 4, "damage": 8}})
    replay = played("tactician", cast(me, at("A1", RAT, conditions={"paralysed": None})), ["." * 14, "..^" + "." * 11])
    assert replay.winner == "party"


@EVERY_BOT
def test_a_bot_leaves_bystanders_alone(bot):
    replay = played(bot, cast(at("B4", FIGHTER), at("H4", RAT), at("C4", RAT, side="neutral")))
    assert {one.target for one in replay.commands if one.do == "attack"} <= {"me", "foe"}
    assert set(actions(one for one in replay.commands if one.who == "foe2")) == {"end_turn"}


@EVERY_BOT
def test_a_bot_takes_the_long_way_round_a_bystander_who_cannot_move(bot):
    rows = ["......."] + ["...#..."] * 7 + ["......."]
    stuck = {"conditions": {"paralysed": None}}
    replay = played(bot, cast(at("A1", FIGHTER), at("G1", RAT | stuck), at("D1", RAT | stuck, side="neutral")), rows)
    assert replay.winner == "party"


@EVERY_BOT
@pytest.mark.parametrize(
    ("rows", "squares"),
    [
        (["....#....", ".........", "....#...."], ["E2"]),
        (["....#....", ".........", ".........", "....#...."], ["E2", "E3"]),
        (["...###...", ".........", "...###..."], ["D2", "F2"]),
    ],
)
def test_bystanders_make_way_where_nobody_could_pass_them(bot, rows, squares):
    bystanders = (at(square, RAT, side="neutral") for square in squares)
    assert played(bot, cast(at("A1", FIGHTER), at("I1", RAT), *bystanders), rows).winner == "party"


def test_careful_does_not_defend_against_shots():
    replay = played("careful", cast(at("A1", ARCHER, hp=50, initiative=0), at("D1", ARCHER, hp=50)), [".^^."])
    assert "defend" not in actions(replay.commands)


def test_careful_defends_with_its_last_action():
    assert actions(first_turn("careful", cast(at("B4", FIGHTER), at("C4", TOUGH)))) == ["attack", "attack", "defend"]


def test_careful_does_not_defend_behind_a_friend_who_holds_the_front():
    turn = first_turn("careful", cast(at("A4", ARCHER), at("E4", TOUGH), at("D5", FRIEND)))
    assert actions(turn) == ["attack"] * 3


@pytest.mark.parametrize(("bot", "first"), [("reckless", "wield"), ("careful", "step"), ("tactician", "step")])
def test_only_reckless_changes_weapons_under_an_enemys_nose(bot, first):
    assert first_turn(bot, cast(at("C4", ARCHER), at("D4", TOUGH)))[0].do == first


@pytest.mark.parametrize("bot", ["careful", "tactician"])
def test_the_hurt_step_clear_and_drink(bot):
    me = at("C4", FIGHTER | HERO, hp=2, max_hp=10)
    assert actions(first_turn(bot, cast(me, at("D4", TOUGH))))[:2] == ["step", "drink"]
    assert "drink" not in actions(first_turn(bot, cast(me | {"hp": 10}, at("D4", TOUGH))))


@pytest.mark.parametrize(("bot", "status"), [("reckless", "dying"), ("careful", "down"), ("tactician", "down")])
def test_only_reckless_fights_on_until_it_is_dying(bot, status):
    creatures = cast(at("B4", RAT, wound_track=True, wounds=1), at("C4", TOUGH))
    assert {end_of(played(bot, creatures, number=n)).creatures["me"].status for n in range(1, 6)} == {status}


def test_the_tactician_uses_manoeuvres():
    assert "heavy" in first_turn("tactician", cast(at("B4", FIGHTER), at("C4", TOUGH)))[0].manoeuvres


def test_the_tactician_shoves_a_foe_into_a_pit():
    foe = at("C1", TOUGH, conditions={"off_balance": None})
    assert "shove" in first_turn("tactician", cast(at("B1", FIGHTER), foe), ["...^"])[0].manoeuvres


def test_the_tactician_attacks_the_foe_that_its_friend_is_fighting():
    creatures = cast(at("C4", FIGHTER), at("B4", TOUGH), at("D4", TOUGH), at("E4", FRIEND))
    assert first_turn("reckless", creatures)[0].target == "foe"
    assert first_turn("tactician", creatures)[0].target == "foe2"


def test_the_tactician_casts_at_foes_and_heals_friends():
    spark = first_turn("tactician", cast(at("B4", MAGE), at("H4", TOUGH)))[0]
    assert (spark.do, spark.spell, spark.target) == ("cast", "spark", "foe")
    mend = first_turn("tactician", cast(at("B4", MAGE), at("N4", TOUGH), at("B5", FRIEND, hp=2, max_hp=10)))[0]
    assert (mend.do, mend.spell, mend.target) == ("cast", "mend", "friend")


def test_the_tactician_spares_its_friends_a_blast():
    me = at("A4", MAGE, spells={"blast": {"range": 10, "area": 3, "damage": 6}})
    assert "cast" in actions(first_turn("tactician", cast(me, at("H4", TOUGH))))
    beside = first_turn("tactician", cast(me, at("H4", TOUGH), at("G4", FRIEND)))[0]
    assert (beside.do, beside.square[0]) == ("cast", "I")
    hemmed_in = [at(square, FRIEND, id=square.lower()) for square in ("G4", "I4")]
    assert "cast" not in actions(first_turn("tactician", cast(me, at("H4", TOUGH), *hemmed_in)))


def test_the_tactician_shoots_from_cover_and_hides():
    rows = ["............", "..2.........", "............"]
    replay = played("tactician", cast(at("A3", ARCHER), at("J2", TOUGH)), rows)
    assert actions(replay.commands[1:4]) in (["move", "attack", "hide"], ["step", "attack", "hide"])
    fight = replay[2].fight
    me, foe = fight.creatures.values()
    assert fight.board.sight(foe.at, 1, me.at, 1) == 2, square_name(me.at)


def test_a_suggestion_is_the_bots_next_action_and_changes_nothing():
    creatures = cast(at("B4", FIGHTER), at("C4", TOUGH))
    fight = simulation_of(scene_of(creatures, FIELD)).start()
    assert suggest(fight.known_to(fight.creatures["me"]), "tactician") is None
    carry_out(fight, StartFight())
    me, foe = (fight.known_to(one) for one in fight.creatures.values())
    assert suggest(me, "tactician") == suggest(me, "tactician") == first_turn("tactician", creatures)[0]
    assert suggest(foe, "tactician") is None
