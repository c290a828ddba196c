"""How fast fights are simulated: 4 against 4 on 20 x 20 squares with walls and bows, `reckless` on both sides.

The yardstick is a bare `random.randint` loop that rolls as many dice as the fights did, timed in the same run.
Times are CPU time, and the best of several runs. `--profile` shows where they go.
"""

import cProfile
import pstats
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path

from krallen.engine.command import Command
from krallen.engine.events import Event, Rolled
from krallen.engine.initiative import StartFight
from krallen.engine.referee import carry_out, resolve
from krallen.files.reader import read_encounter
from krallen.lab.simulation import simulation_of
from krallen.lab.simulator import Simulator
from krallen.lab.tally import Tally

FIGHTS = 300
RUNS = 7
ENCOUNTER = Path(__file__).with_name("skirmish.yaml")


def record(simulator: Simulator, numbers: range) -> tuple[dict[int, list[Command]], list[Rolled]]:
    """The commands of each fight, and all rolls."""
    scripts: dict[int, list[Command]] = {}
    events: list[Event] = []
    for number in numbers:
        fight, scripts[number] = simulator.fresh(number), [StartFight()]
        fight.tell = events.append
        carry_out(fight, StartFight())
        for planned in simulator.plans(fight):
            scripts[number].append(planned.command)
            resolve(fight, planned)
    return scripts, [event for event in events if isinstance(event, Rolled)]


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def main() -> None:
    simulator = Simulator(simulation_of(read_encounter(ENCOUNTER)))
    record(simulator, range(-FIGHTS, 0))
    scripts, rolls = record(simulator, range(FIGHTS))
    commands = sum(map(len, scripts.values()))
    attacks = sum(roll.check.purpose == "attack" for roll in rolls)
    dice = sum(roll.check.dice if roll.check.kind == "pool" else 1 for roll in rolls)

    def simulate() -> None:
        tally = Tally()
        for number in scripts:
            tally.count(simulator, number, *simulator.play(number))

    def replay() -> None:
        for number, script in scripts.items():
            fight = simulator.fresh(number)
            for command in script:
                carry_out(fight, command, True)

    def roll_dice() -> None:
        for _ in range(dice):
            random.randint(1, 6)

    if "--profile" in sys.argv:
        with cProfile.Profile() as profile:
            simulate()
        pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(60)
    runs = [[seconds(work) for work in (simulate, replay, roll_dice)] for _ in range(RUNS)]
    whole, engine, bare = map(min, zip(*runs, strict=True))
    print(f"a fight: {commands / FIGHTS:.0f} commands, {attacks / FIGHTS:.0f} attacks, {dice / FIGHTS:.0f} dice")
    print(f"{FIGHTS / whole:,.0f} fights and {attacks / whole:,.0f} attacks per CPU-second")
    print(f"{whole / commands * 1e6:.1f} µs a command, {engine / commands * 1e6:.1f} of them in the engine alone")
    print(f"{whole / bare:.1f} x a bare randint loop (engine alone {engine / bare:.1f} x; goal 5 x, better 2 x)")


if __name__ == "__main__":
    main()
