"""How fast fights are simulated: 4 against 4 on 20 x 20 squares with walls and bows, one bot on both sides.

    python benchmarks/fights.py [--against OTHER_CHECKOUT] [--profile BOT]

Times are CPU time, the best of several runs after a first one that fills the caches. With `--against`, runs alternate
with those of another checkout, which needs the same dependencies.
"""

import argparse
import cProfile
import os
import pstats
import subprocess
import sys
from pathlib import Path

from krallen import api

FIGHTS = 100
RUNS = 5
BOTS = ("reckless", "tactician")
ENCOUNTER = Path(__file__).with_name("four_against_four.yaml")

TIMER = f"""
import sys, time
from krallen import api
encounter = api.load({str(ENCOUNTER)!r})
for bot in sys.stdin:
    began = time.process_time()
    attacks = api.simulate(encounter, {FIGHTS}, bots=bot.strip())["attacks"]
    print(time.process_time() - began, attacks, flush=True)
"""


class Checkout:
    """A process that times the simulator of one checkout, through the public API alone."""

    def __init__(self, folder: Path) -> None:
        environment = os.environ | {"PYTHONPATH": str(folder / "src")}
        self.process = subprocess.Popen(
            [sys.executable, "-c", TIMER], env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def run(self, bot: str) -> tuple[float, int]:
        """Returns the seconds that the fights took, and their attacks."""
        assert self.process.stdin and self.process.stdout
        print(bot, file=self.process.stdin, flush=True)
        seconds, attacks = self.process.stdout.readline().split()
        return float(seconds), int(attacks)


def profile(bot: str) -> None:
    encounter = api.load(ENCOUNTER)
    api.simulate(encounter, FIGHTS, bots=bot)
    with cProfile.Profile() as profiler:
        api.simulate(encounter, FIGHTS, bots=bot)
    pstats.Stats(profiler).strip_dirs().sort_stats("cumulative").print_stats(100)


def compare(folders: list[Path]) -> None:
    checkouts = [Checkout(folder) for folder in folders]
    for bot in BOTS:
        runs = [[checkout.run(bot) for checkout in checkouts] for _ in range(RUNS + 1)][1:]
        (seconds, attacks), *others = map(min, zip(*runs, strict=True))
        ratios = [f", {their / theirs * attacks / seconds:.2f} x as fast as the other" for their, theirs in others]
        print(
            f"{bot}: {FIGHTS / seconds:,.0f} fights a second, {seconds / attacks * 1e6:.0f} µs an attack",
            *ratios,
            sep="",
        )
    for checkout in checkouts:
        checkout.process.communicate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--against", type=Path)
    parser.add_argument("--profile", choices=BOTS)
    arguments = parser.parse_args()
    if arguments.profile:
        profile(arguments.profile)
    else:
        compare([Path(__file__).parents[1], *filter(None, [arguments.against])])
