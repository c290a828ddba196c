"""Pathfinder in the lab: dying and death, what imports leave out, and the calculator."""

from icepool import d

from krallen.games.pf2e.lab import LAB
from krallen.games.pf2e.sheet import Pf2eHouseRules
from krallen.lab.caveats import caveats
from krallen.lab.simulation import simulation_of
from krallen.lab.tally import risks_in
from krallen.lab.workers import Workers
from tests.bots.scenes import SOLDIER, TRICKS, cast, scene_of
from tests.views.test_pathfinder_odds import degree

HERO = SOLDIER | {"player": True, "hp": 1}
CERTAIN_HIT = {"ac": 1, "hp": 999, "weapons": {}, "abilities": {"zap": {"effect": {"harm": 1}}}, "initiative": 20}


def outcome(creatures, fights, dying=True, **bots):
    simulation = simulation_of(scene_of(creatures, rules="pf2e", house_rules={"dying": dying}), bots)
    return simulation, Workers().run([simulation], fights)[0]


def test_one_who_is_left_dying_alone_dies_as_often_as_recovery_checks_say():
    def recover(value):
        return value if value in (0, 4) else (value + degree(0, 10 + value).map({0: 2, 1: 1, 2: -1, 3: -2})).clip(0, 4)

    simulation, tally = outcome(cast(HERO, CERTAIN_HIT), 400, foes="tactician")
    low, high = tally.risk("death").interval
    assert low < d(1).map(recover, repeat=40).probability(4) < high
    assert tally.risk("dying").chance == 1 and tally.mean_rounds <= 2
    assert risks_in(simulation) == ["defeat", "down", "dying", "death"]
    assert risks_in(outcome(cast(HERO, SOLDIER), 1, dying=False)[0]) == ["defeat", "down"]


def test_one_who_was_healed_went_down_but_is_not_left_dying():
    healer = SOLDIER | {"id": "sage", "side": "party", "hp": 999, "resources": {"fire": {"max": 9}}}
    healer |= {"abilities": {"heal": TRICKS["pf2e"]["heal"]}}
    foe = CERTAIN_HIT | {"hp": 5, "resources": {"fire": {"max": 1}}}
    foe["abilities"] = {"zap": {"actions": 3, "cost": {"fire": 1}, "effect": {"harm": 20}}}
    _, tally = outcome(cast(HERO | {"max_hp": 30}, foe, healer), 10, party="careful", foes="tactician")
    assert (tally.fate("me", "down").times, tally.fate("me", "dying").times) == (10, 0)


def test_after_the_fight_even_a_beginner_gives_first_aid():
    medic = SOLDIER | {"id": "sage", "side": "party", "hp": 999, "skills": {"medicine": 30}, "initiative": 15}
    foe = CERTAIN_HIT | {"hp": 1, "abilities": {"zap": {"actions": 3, "cooldown": 9, "effect": {"harm": 20}}}}
    _, tally = outcome(cast(HERO, foe, medic), 30, foes="tactician")
    assert (tally.risk("dying").times > 25, tally.risk("death").times) == (True, 0)


def test_what_an_import_leaves_out_is_named():
    troll = SOLDIER | {"name": "Troll", "unapplied": {"defence": ["Regeneration"], "weapons": {"sword": ["Grab"]}}}
    assert any("Troll (Grab, Regeneration)" in one.en for one in caveats(*outcome(cast(HERO, troll), 1)))


def test_the_calculator_knows_the_weapon_traits():
    form = {"bonus": 12, "agile": 1, "deadly": 4, "fatal": 5, "sneak_attack": 1, "weakness": 3, "resistance": 1}
    ways = LAB.calculator.variants(LAB.calculator.defaults | form, Pf2eHouseRules())
    hit, critical = d(8) + 3 + d(6) + 2, (d(12) + 3 + d(6)) * 2 + d(10) + d(12) + 2
    expected = degree(12 - 4, 14).map({0: 0, 1: 0, 2: hit, 3: critical})
    assert ways[4].name.en == "2nd Strike, target off-guard"
    assert ways[4].odds.damage == {amount: expected.probability(amount) for amount in expected.outcomes()}


def test_the_ends_of_the_form_have_odds():
    fields = [one for row in (*LAB.calculator.attack_fields, *LAB.calculator.target_fields) for one in row]
    for values in (
        {one.key: one.lowest for one in fields},
        {one.key: len(one.options or [0]) - 1 or one.highest for one in fields},
    ):
        assert all(sum(way.odds.damage.values()) == 1 for way in LAB.calculator.variants(values, Pf2eHouseRules()))
