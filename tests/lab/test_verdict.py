from collections import Counter

import pytest

from krallen.files.examples import open_example
from krallen.lab.caveats import caveats
from krallen.lab.levels import level_of
from krallen.lab.simulation import simulation_of
from krallen.lab.tally import Ending, Tally
from krallen.lab.verdict import judge
from krallen.lab.workers import Workers
from tests.bots.scenes import FIGHTER, MAGE, RAT, cast, scene_of


def not_judged(scene, **bots):
    simulation = simulation_of(scene, bots)
    return " ".join(caveat.en for caveat in caveats(simulation, Workers().run([simulation], 3)[0]))


@pytest.mark.parametrize(
    ("risks", "level"),
    [
        ({"wound": 9, "down": 1}, "harmless"),
        ({"wound": 10}, "easy"),
        ({"down": 24, "dying": 4, "defeat": 2}, "easy"),
        ({"down": 25}, "demanding"),
        ({"dying": 5}, "demanding"),
        ({"defeat": 3}, "demanding"),
        ({"dying": 25}, "dangerous"),
        ({"defeat": 15}, "dangerous"),
        ({"defeat": 50}, "overwhelming"),
    ],
)
def test_the_level_follows_from_the_risks(risks, level):
    assert level_of(Tally(100, risks=Counter(risks))) == level


def test_a_fight_that_mostly_draws_is_not_called_harmless():
    assert level_of(Tally(100, endings=Counter({Ending(None, 0, 100): 50}))) == "undecided"


def test_the_ford_is_safe_for_beginners():
    _, verdict = judge(Workers(), simulation_of(open_example("ford", "en"), {"foes": "tactician"}), 50)
    assert level_of(verdict.beginners) in ("harmless", "easy")


def test_the_verdict_ranges_from_beginners_to_skilled_players():
    simulation = simulation_of(scene_of(cast(FIGHTER | {"player": True, "hp": 6}, RAT, RAT, RAT)), {"party": "careful"})
    own, verdict = judge(Workers(), simulation, 100)
    assert [own, *verdict] == Workers().run(
        [simulation.played_by(bot) for bot in ("careful", "reckless", "tactician")], 100
    )
    beginners, skilled = map(level_of, verdict)
    assert verdict.headline.en == f"This fight is {beginners} for beginners and {skilled} for skilled players."


def test_spells_are_named_if_their_bot_leaves_them_unused():
    scene = scene_of(cast(FIGHTER, MAGE | {"name": "Toad {hexer}"}))
    assert "stronger than they seem here: Toad {hexer}." in not_judged(scene)
    assert "Toad" not in not_judged(scene, foes="tactician")


def test_what_a_heist_is_about_is_named_as_not_judged():
    words = not_judged(open_example("key", "en"))
    assert all(part in words for part in ("Sneaking past", "Objects", "Bystanders", "Locked"))


def test_an_open_task_is_named_as_not_judged():
    assert "Nobody works on a task: Untie Mrs Prickle." in not_judged(open_example("bridge", "en"))


def test_draws_come_first_among_the_caveats():
    scene = scene_of(cast(FIGHTER | {"at": "A1"}, RAT | {"at": "C1"}), [".#."])
    assert not_judged(scene).startswith("100% of the fights had no winner after 100 rounds.")
