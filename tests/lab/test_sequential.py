"""The verdict that stops as soon as its levels are settled."""

import random
import threading
from collections import Counter

import pytest

from krallen.lab.levels import ERROR_RATE, THRESHOLDS, level_of, margin
from krallen.lab.live import LiveVerdict
from krallen.lab.simulation import LabError, simulation_of
from krallen.lab.tally import Ending, Tally
from krallen.lab.verdict import MOST_FIGHTS, judge
from krallen.lab.workers import Workers, processes
from tests.bots.scenes import FIGHTER, RAT, cast, scene_of

RATS = scene_of(cast(FIGHTER | {"player": True, "hp": 6}, RAT, RAT))
HOPELESS = scene_of(cast(RAT, FIGHTER))


class Coins:
    """Workers for whom each risk is a coin with a known chance."""

    def __init__(self, chances):
        self.chances, self.luck = chances, random.Random(1)

    def run(self, simulations, fights, after):
        tosses = self.chances.items()
        return [
            tally_with(fights, {risk: sum(self.luck.random() < p for _ in range(fights)) for risk, p in tosses})
            for _ in simulations
        ]


def tally_with(fights, counts):
    return Tally(fights, risks=Counter(counts), endings=Counter({Ending(None, 0, 100): counts.get("draw", 0)}))


def hardest_cases():
    """Each threshold alone at both ends of its margin, and then all thresholds of a level just missed at once."""
    for _, measure, threshold in THRESHOLDS:
        yield from ({measure: chance} for chance in margin(threshold))
    for level in dict.fromkeys(level for level, _, _ in THRESHOLDS):
        yield {measure: margin(threshold)[0] for of, measure, threshold in THRESHOLDS if of == level}


def test_the_error_rate_holds_at_the_edge_of_every_margin():
    simulation, runs = simulation_of(RATS), 60
    rates = []
    for chances in hardest_cases():
        truth, coins = level_of(tally_with(1, chances)), Coins(chances)
        levels = [level_of(end) for _ in range(runs) for end in judge(coins, simulation)[1]]
        rates.append(1 - levels.count(truth) / len(levels))
    assert 0 < sum(rates) / len(rates) < ERROR_RATE
    assert max(rates) <= ERROR_RATE + 2 * (ERROR_RATE / (2 * runs)) ** 0.5, "beyond the luck of this test"


def test_a_clear_case_takes_few_fights_and_a_close_one_ends():
    assert judge(Coins({"defeat": 0.9}), simulation_of(RATS))[0].fights <= 48
    assert judge(Coins({}), simulation_of(RATS))[0].fights <= 130
    close = Coins({"defeat": 0.5})
    assert max(judge(close, simulation_of(RATS))[0].fights for _ in range(40)) == MOST_FIGHTS


@pytest.mark.parametrize("rats", [1, 3])
def test_it_agrees_with_a_long_run(rats):
    scene = scene_of(cast(FIGHTER | {"player": True}, *[RAT] * rats))
    long_run = judge(Workers(), simulation_of(scene, seed=99), 400)[1]
    for seed in range(2):
        quick = judge(Workers(), simulation_of(scene, seed=seed))[1]
        assert quick.headline == long_run.headline


def test_it_plays_the_first_fights_of_a_long_run_with_any_number_of_workers():
    simulation = simulation_of(HOPELESS, {"party": "careful"}, seed=3)
    own, verdict = judge(Workers(), simulation)
    assert [own] == Workers().run([simulation], own.fights)
    with processes(2) as workers:
        assert judge(workers, simulation) == (own, verdict)


def test_a_live_verdict_gives_way_to_a_later_one():
    live, results = LiveVerdict(), []
    never_ending = scene_of(cast(*[FIGHTER | {"armour": 99}] * 4))
    earlier = threading.Thread(target=lambda: results.append(live.judge(never_ending)))
    try:
        with pytest.raises(LabError, match="two sides"):
            live.judge(scene_of(cast(FIGHTER)))
        assert level_of(live.judge(HOPELESS).skilled) == "overwhelming"
        earlier.start()
        while earlier.is_alive():
            latest = live.judge(HOPELESS)
        assert results == [None]
        assert (latest or live.judge(HOPELESS)) == judge(Workers(), simulation_of(HOPELESS))[1]
    finally:
        live.close()
