"""How a long campaign opens, and whether a command costs more on its last evening than on its first.

    python -m benchmarks.campaign [--evenings 40] [--places 30] [--commands 300]

Each evening, five heroes go to a new place of 30 x 30 squares and fight five foes there. Once all places are known,
they return to the first ones. The first and the last evening are both played at the first place.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import msgspec

from benchmarks.table import encounter, next_command, timed
from krallen.engine.initiative import StartFight
from krallen.rules.rulings.fights import EndFight
from krallen.table import GameStore, Preferences
from krallen.views import GM


def place(number):
    """The same fighters each time, on a map of its own."""
    scene = encounter(5, 5, 30)
    border = "".join(".#"[number >> bit & 1] for bit in range(30))
    return msgspec.structs.replace(
        scene, title=f"Place {number}", begin="explore", map=f"{scene.map.rstrip()}\n{border}"
    )


def fight(table, commands):
    """Returns the median CPU time of a command, in ms."""
    chance, times = random.Random(2), []
    table.do(GM, StartFight())
    for _ in range(commands):
        command, start = next_command(table, chance), time.process_time()
        table.do(GM, command)
        msgspec.json.encode(table.json(GM))
        times.append(1000 * (time.process_time() - start))
    table.do(GM, EndFight())
    return median(times)


def measure(store, evenings, places, commands):
    standing = {id: {"opportunity": "always"} for id in place(0).creatures}
    id = store.create(place(0), Preferences(standing=standing))
    with closing(store.open(id)) as table:
        costs, journeys = [fight(table, commands)], []
        for evening in range(1, evenings):
            table.begin_evening(GM)
            to = place(evening) if evening < places else evenings - 1 - evening
            journeys.append(timed(lambda to=to: table.travel(GM, to)))
            costs.append(fight(table, commands))
        print(f"{len(table.evenings)} evenings, {len(table.places)} places, {table.evenings[-1].steps.stop:,} steps")
    print(f"  a command, CPU time: {costs[0]:.1f} ms on the first evening, {costs[-1]:.1f} ms on the last")
    print(f"  a change of place: median {median(journeys):.0f} ms")
    print(f"  file: {table.path.stat().st_size / 1e6:.1f} MB")
    print(f"  listed: {timed(store.games):.0f} ms")
    start = time.perf_counter()
    with closing(store.open(id)) as table:
        table.json(GM), table.story(GM, "en")
        print(f"  opened, with the GM's view and story: {1000 * (time.perf_counter() - start):.0f} ms")
        print(
            f"  the previous evening: {timed(lambda: table.story_of_evening(GM, 'en', table.previous_evening)):.0f} ms"
        )
    show = [Path(sys.executable).with_name("krallen"), "show", table.path, "--json"]
    seconds = min(timed(lambda: subprocess.run(show, check=True, capture_output=True)) for _ in range(3)) / 1000
    print(f"  opened and shown by a new process: {seconds:.2f} s", end="")
    print(f" (CPU {(os.times().children_user + os.times().children_system) / 3:.2f} s)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--evenings", type=int, default=40)
    parser.add_argument("--places", type=int, default=30)
    parser.add_argument("--commands", type=int, default=300)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        measure(GameStore(Path(folder)), options.evenings, options.places, options.commands)
