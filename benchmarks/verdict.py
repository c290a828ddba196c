"""How soon `krallen verdict` answers, and how soon the editor's live verdict follows an edit.

    python benchmarks/verdict.py [--against OTHER_CHECKOUT] [--sample N] [--live] [EXAMPLE ...]

Each command runs once with one job in a process of its own. Its time is that process's CPU time, start included. The
other checkout, which needs the same dependencies, runs `simulate` with 2,000 fights on its own copy of the example,
and `verdict` then gets that same file. With `--sample N` it plays N and 3 N fights, and the rest is extrapolated.

With `--live`, each example is judged as the editor would, but in this process. The times are CPU time until the first
impression and until the settled verdict. The editor shares that work out among up to four processes.
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

from krallen.files.examples import open_example
from krallen.lab.simulation import simulation_of
from krallen.lab.verdict import judge_gradually
from krallen.lab.workers import Workers

EXAMPLES = ("ford", "bridge", "night", "dragon")
FIGHTS = 2000
HERE = Path(__file__).parents[1]


def cpu_seconds(checkout: Path, command: str, file: Path, *options: str) -> float:
    program = [sys.executable, "-c", "from krallen.cli import main; main()", command, str(file), "--jobs=1", *options]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(program, env=os.environ | {"PYTHONPATH": str(checkout / "src")}, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def simulating(checkout: Path, file: Path, sample: int | None) -> float:
    if sample is None:
        return cpu_seconds(checkout, "simulate", file, f"--fights={FIGHTS}")
    few, more = (cpu_seconds(checkout, "simulate", file, f"--fights={count}") for count in (sample, 3 * sample))
    return few + (more - few) * (FIGHTS - sample) / (2 * sample)


def compare(example: str, other: Path | None, sample: int | None) -> None:
    file = next(((other or HERE) / "src").rglob(f"examples/{example}.yaml"))
    own, theirs = cpu_seconds(HERE, "verdict", file), other and simulating(other, file, sample)
    print(
        f"{example}: {own:.1f} s", f"against {theirs:.1f} s, {theirs / own:.1f} x sooner" if theirs else "", flush=True
    )


def judge_live(example: str) -> None:
    began, moments = time.process_time(), []
    simulation = simulation_of(open_example(example, "en")).with_fitting_bots()
    judge_gradually(Workers(), simulation, lambda _: moments.append(time.process_time()))
    moments.append(time.process_time())
    print(f"{example}: first after {moments[0] - began:.1f} s, settled after {moments[-1] - began:.1f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("examples", nargs="*", default=EXAMPLES)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--sample", type=int)
    parser.add_argument("--live", action="store_true")
    arguments = parser.parse_args()
    for name in arguments.examples:
        if arguments.live:
            judge_live(name)
        else:
            compare(name, arguments.against, arguments.sample)
