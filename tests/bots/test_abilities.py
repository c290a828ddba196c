"""Bots and abilities, traps, windows and lights, each in the smallest scene that shows it."""

import pytest

from krallen.board import square_name
from krallen.bots import BOTS
from krallen.lab.caveats import caveats
from krallen.lab.simulation import simulation_of
from krallen.lab.workers import Workers
from tests.bots.scenes import ARCHER, FIELD, FIGHTER, RAT, SOLDIER, TRICKS, actions, cast, first_turn, played, scene_of
from tests.bots.test_behaviour import FRIEND, TOUGH, at, end_of

EVERY_BOT = pytest.mark.parametrize("bot", BOTS)
STILL = RAT | {"conditions": {"paralysed": None}}
PIT = {"name": "Pit", "effect": {"harm": 2}}
GUARD = SOLDIER | {"hp": 99}
COMRADE = SOLDIER | {"id": "friend", "side": "party"}
PATIENT = COMRADE | {"player": True, "hp": 0, "max_hp": 30}
PF2E = {"rules": "pf2e", "house_rules": {"dying": True}}


def gifted(square, *ids, rules="kuk", fire=2, **changes):
    tricks = {"abilities": {id: TRICKS[rules][id] for id in ids}, "resources": {"fire": {"max": 2, "left": fire}}}
    return at(square, FIGHTER if rules == "kuk" else SOLDIER, **tricks, **changes)


def used(commands):
    return [command.ability for command in commands if command.do == "use"]


def test_a_cone_goes_where_it_catches_most_foes_and_no_friend():
    foes = at("C4", TOUGH), at("G4", TOUGH), at("H5", TOUGH)
    assert first_turn("tactician", cast(gifted("E4", "breath"), *foes))[0].direction == "east"
    friends = at("F4", FRIEND), at("G5", FRIEND, id="other")
    assert first_turn("tactician", cast(gifted("E4", "breath"), *foes, *friends))[0].direction == "west"


def test_only_the_tactician_uses_abilities_and_only_those_it_can_pay_for():
    assert used(first_turn("careful", cast(gifted("E4", "breath"), at("G4", TOUGH)))) == []
    assert used(first_turn("tactician", cast(gifted("E4", "breath", fire=0), at("G4", TOUGH)))) == []


def test_a_resource_is_regained_only_when_it_is_lacking():
    def turn(fire):
        return used(first_turn("tactician", cast(gifted("E4", "breath", "inhale", fire=fire), at("H4", TOUGH))))

    assert turn(0) == ["inhale", "breath"]
    assert turn(2) == ["breath"]


def test_a_free_stance_comes_first_and_an_endless_ability_never():
    turn = first_turn("tactician", cast(gifted("E4", "rage", "glare", "song"), at("F4", TOUGH)))
    assert used(turn) == used(turn[:1]) == ["rage"]


def test_range_is_bought_only_if_it_is_needed():
    near, far = (first_turn("tactician", cast(gifted("A4", "bolt"), at(to, TOUGH)))[0] for to in ("D4", "G4"))
    assert (near.boost, far.boost) == ({}, {"far": 1})


def test_an_ability_is_declared_for_as_long_as_it_can_be_paid_for():
    turn = first_turn("tactician", cast(gifted("E4", "smite", fire=1, defence=1), at("F4", TOUGH)))
    assert ["smite" in one.manoeuvres for one in turn] == [True, False, False]


def test_extras_buy_what_is_worth_more_than_a_die():
    first = first_turn("tactician", cast(gifted("E4", "rend"), at("F4", TOUGH)))[0]
    assert "rend" in first.manoeuvres and first.spend == {"daze": 2}


def test_a_condition_of_the_gms_is_judged_by_its_modifiers():
    def turn(by):
        chant = {"target": "self", "cooldown": 3, "effect": {"gives": {"inspired": 3}}}
        me, inspired = at("E4", FIGHTER, abilities={"chant": chant}), {"modifiers": [{"to": "attack", "by": by}]}
        return used(first_turn("tactician", cast(me, at("F4", TOUGH)), conditions={"inspired": inspired}))

    assert (turn(4), turn(-4)) == (["chant"], [])


def test_what_bots_cannot_judge_is_named():
    wolf = gifted("F4", "song", "glare", "thorns", "breath", name="Wolf")
    own = {"cursed": {"notes": "Ask me."}, "sore": {"harm": 1}}
    simulation = simulation_of(scene_of(cast(at("E4", FIGHTER), wolf), FIELD, conditions=own))
    said = " ".join(one.en for one in caveats(simulation, Workers().run([simulation], 2)[0]))
    assert "without end: Wolf (song, glare)." in said and "nothing here: cursed." in said
    assert simulation.with_fitting_bots().bots["foes"] == "tactician"


@EVERY_BOT
def test_a_known_trap_is_gone_round_unless_there_is_no_other_way(bot):
    def hp_left(squares, **trap):
        replay = played(
            bot, cast(at("A1", FIGHTER), at("G1", STILL)), ["." * 7] * 3, hazards={"pit": PIT | {"at": squares} | trap}
        )
        assert replay.winner == "party"
        return end_of(replay).creatures["me"].hp

    assert hp_left(["D1", "D2"]) == 10
    assert hp_left(["D1", "D2"], notice=9) == hp_left(["D1", "D2", "D3"]) == 8


@EVERY_BOT
@pytest.mark.parametrize("locked", [False, True])
def test_a_window_is_opened_or_shot_through(bot, locked):
    me = at("A1", ARCHER, wielding=["knife"]) if locked else at("A1", FIGHTER)
    doors = {"grate": {"square": "B1", "window": True, "locked": locked}}
    assert played(bot, cast(me, at("C1", STILL)), [".+."], doors=doors).winner == "party"


def test_an_archer_shoots_from_mist():
    turn = first_turn("tactician", cast(at("A2", ARCHER), at("H2", TOUGH)), ["........", ".&......", "........"])
    assert (turn[0].to, turn[1].do) == ("B2", "attack")


@pytest.mark.parametrize(
    ("ground", "senses", "kindles"), [("*", [], True), (".", [], False), ("*", ["darkvision"], False)]
)
def test_a_careful_bot_kindles_its_light_if_the_dark_hampers_it(ground, senses, kindles):
    me = at("A1", FIGHTER, light={"range": 3, "lit": False}, senses=senses)
    assert ("light" in actions(first_turn("careful", cast(me, at("B1", TOUGH)), [ground * 4]))) == kindles


def test_the_tactician_flanks():
    replay = played("tactician", cast(at("D3", SOLDIER), at("E4", GUARD), at("F4", COMRADE)), **PF2E)
    assert square_name(replay[2].fight.creatures["me"].at) == "D4"
    assert actions(replay.commands[1:4]) == ["step", "attack", "attack"]


@pytest.mark.parametrize(
    ("bot", "last"), [("reckless", "attack"), ("careful", "raise_shield"), ("tactician", "raise_shield")]
)
def test_a_shield_is_better_than_a_third_strike(bot, last):
    turn = first_turn(bot, cast(at("D4", SOLDIER, shield={"bonus": 2}), at("E4", GUARD)), **PF2E)
    assert actions(turn) == ["attack", "attack", last]


def test_later_strikes_are_made_with_the_agile_weapon():
    weapons = {"axe": {"bonus": 8, "damage": "1d8+8"}, "knife": {"bonus": 8, "damage": "1d6+8", "agile": True}}
    turn = first_turn("tactician", cast(at("D4", SOLDIER, weapons=weapons), at("E4", GUARD)), **PF2E)
    assert [one.weapon for one in turn] == ["axe", "knife", "knife"]


@EVERY_BOT
def test_a_bot_stands_up_and_escapes(bot):
    def first(**conditions):
        return first_turn(bot, cast(at("D4", SOLDIER, conditions=conditions), at("E4", GUARD)), **PF2E)[0]

    assert first(prone=None).do == "stand"
    assert first(restrained={"source": "foe"}).ability == "escape"
    assert first(grabbed={"source": "foe"}).do == "attack"


@EVERY_BOT
def test_a_bot_reacts(bot):
    foe = at("E4", GUARD, conditions={"prone": None}, initiative=20)
    replay = played(bot, cast(at("D4", SOLDIER, reactions=["reactive_strike"]), foe), **PF2E)
    assert replay.commands[1].do == "stand" and replay[2].fight.creatures["me"].reacted


def test_a_fireball_is_placed_beside_the_friend_and_a_smite_is_declared():
    creatures = cast(gifted("A4", "fireball", rules="pf2e"), at("H4", GUARD), at("H5", GUARD), at("G4", COMRADE))
    replay = played("tactician", creatures, **PF2E)
    hp = {id: one.hp for id, one in replay[2].fight.creatures.items()}
    assert replay.commands[1].ability == "fireball" and hp["friend"] == 30 and hp["foe"] + hp["foe2"] < 198
    assert first_turn("tactician", cast(gifted("G4", "smite", rules="pf2e"), at("H4", GUARD)), **PF2E)[0].manoeuvres


def test_the_trained_demoralise():
    me = at("D4", SOLDIER, skills={"intimidation": 12})
    assert "demoralise" in used(first_turn("tactician", cast(me, at("E4", GUARD)), **PF2E))


@pytest.mark.parametrize("bot", ["careful", "tactician"])
def test_a_healer_walks_over_to_the_dying(bot):
    turn = first_turn(bot, cast(gifted("D4", "heal", rules="pf2e"), at("E4", GUARD), at("A4", PATIENT)), **PF2E)
    assert (turn[0].do, turn[1].ability, turn[1].target) == ("move", "heal", "friend")


def test_the_dying_get_a_potion_but_no_first_aid_while_they_can_wait():
    def first(**me):
        return first_turn("careful", cast(at("B4", SOLDIER, **me), at("N4", GUARD), at("A4", PATIENT)), **PF2E)[0]

    potion = first(potions={"tea": {"heal": 8}})
    assert (potion.do, potion.target) == ("drink", "friend")
    assert first(skills={"medicine": 9}).do == "move", "at dying 1 the fight comes first"
