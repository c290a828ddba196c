"""Two workers against one, on the fights of fights.py. It needs two idle cores.

    python benchmarks/workers.py

Times are wall time, the best of several runs, with the processes started and warm. The yardstick is what the machine
itself gains from a second process, on a loop that shares nothing. Exits with status 1 below the goal.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from krallen.files.reader import read_encounter
from krallen.lab.simulation import simulation_of
from krallen.lab.workers import Workers, processes

GOAL = 1.8
FIGHTS = 1500
RUNS = 3
ENCOUNTER = Path(__file__).with_name("four_against_four.yaml")


def count_up(limit: int) -> int:
    return sum(number % 7 for number in range(limit))


def bare_loops(workers: Workers) -> None:
    assert workers.executor is not None
    list(workers.executor.map(count_up, [10_000_000] * 2))


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def main() -> int:
    simulations = [simulation_of(read_encounter(ENCOUNTER))]
    with processes(1) as one, processes(2) as two:
        assert one.run(simulations, FIGHTS) == two.run(simulations, FIGHTS)
        works = [partial(workers.run, simulations, FIGHTS) for workers in (one, two)]
        works += [partial(bare_loops, workers) for workers in (one, two)]
        runs = [[seconds(work) for work in works] for _ in range(RUNS)]
    alone, together, bare_alone, bare_together = map(min, zip(*runs, strict=True))
    print(f"one worker: {FIGHTS / alone:,.0f} fights a second; two: {FIGHTS / together:,.0f}")
    print(f"{alone / together:.2f} x (goal {GOAL} x; a bare loop gains {bare_alone / bare_together:.2f} x)")
    return 0 if alone / together >= GOAL else 1


if __name__ == "__main__":
    sys.exit(main())
