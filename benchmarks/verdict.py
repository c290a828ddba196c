"""How soon `krallen verdict` answers, and how soon the editor's live verdict follows an edit.

    python benchmarks/verdict.py [--against OTHER_CHECKOUT] [--sample N] [--live] [EXAMPLE ...]

Each command runs once with one job in a process of its own. Its time is that process's CPU time, start included. The
other checkout, which needs the same dependencies, runs `simulate` with 2,000 fights on its own copy of the example,
and `verdict` then gets that same file. With `--sample N` it plays N and 3 N fights, and the rest is extrapolated.

With `--live`, the last creature of each example gains 1 HP while the workers are warm. Those times are wall
time, until the first impression and until the settled verdict.
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

from msgspec import structs

from krallen.files.examples import open_example
from krallen.lab.live import LiveVerdict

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


def follow_an_edit(live: LiveVerdict, example: str) -> None:
    scene = open_example(example, "en")
    id, last = list(scene.creatures.items())[-1]
    edited = structs.replace(
        scene, creatures=scene.creatures | {id: structs.replace(last, hp=last.hp + 1, max_hp=None)}
    )
    began, moments = time.monotonic(), []
    live.judge(edited, lambda _: moments.append(time.monotonic()))
    moments.append(time.monotonic())
    print(f"{example}: first after {moments[0] - began:.1f} s, settled after {moments[-1] - began:.1f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("examples", nargs="*", default=EXAMPLES)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--sample", type=int)
    parser.add_argument("--live", action="store_true")
    arguments = parser.parse_args()
    if arguments.live:
        live = LiveVerdict()
        live.judge(open_example(EXAMPLES[0], "en"))
        for name in arguments.examples:
            follow_an_edit(live, name)
        live.close()
    else:
        for name in arguments.examples:
            compare(name, arguments.against, arguments.sample)
