"""A game with no code for bots or the lab is simulated, judged and tuned all the same."""

import pytest

from krallen.bots import BOTS
from krallen.lab.knobs import knob_of, tunable_in
from krallen.lab.replay import Replay
from krallen.lab.report import report, story
from krallen.lab.simulation import simulation_of
from krallen.lab.tuning import sweep
from krallen.lab.verdict import judge
from krallen.lab.workers import Workers, processes
from krallen.rules import registry
from tests.bots.scenes import RUINS, actions, cast, scene_of


@pytest.fixture
def owls(monkeypatch):
    monkeypatch.setitem(registry._packages, "owls", "tests.third_game")
    return scene_of(cast({"hp": 8, "wits": 5, "at": "A1"}, {"hp": 4, "at": "K7"}), RUINS, "owls")


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_goes_to_its_foe_and_uses_the_games_own_attack(owls, bot):
    replay = Replay(simulation_of(owls, default=bot), 1)
    assert {"move", "peck"} <= set(actions(replay.commands))
    assert list(story(replay, "en"))[-1] == "Winner: Heroes"


def test_it_is_judged_in_other_processes_too(owls):
    simulation = simulation_of(owls)
    with processes(1) as workers:
        tally, verdict = judge(workers, simulation, 10)
    assert (tally, verdict) == judge(Workers(), simulation, 10)
    assert next(report(simulation, tally, verdict, "en")).startswith("This fight is ")


def test_the_number_and_the_hp_of_its_foes_are_tuned(owls):
    assert list(tunable_in(owls)) == ["count", "hp"]
    for value, most in (("count", 6), ("hp", 60)):
        mild, harsh = sweep(Workers(), simulation_of(owls), knob_of(owls, "party", value), [1, most], 10)
        assert mild.tally.risk("defeat").chance < 0.5 < harsh.tally.risk("defeat").chance
