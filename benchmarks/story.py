"""How the time for a story's export grows with the game, and whether the table answers meanwhile.

    python benchmarks/story.py

The game has no turns, so that its story is one long list. Export is timed in CPU time, the best of three. Then commands
are given, one every 20 ms, while a thread exports the story as the server does; that is wall time.
"""

import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from timeit import repeat

from krallen.files.reader import encounter_of, read_command
from krallen.rules import ruleset
from krallen.table import GameStore
from krallen.views import GM

HERO = {"side": "party", "player": True, "hp": 100_000, "name": "Mira from the old mill"}
DAMAGE = read_command({"do": "damage", "target": "mira", "amount": 1}, ruleset("kuk"))


def export(store, id):
    with closing(store.open(id, playing=False)) as table:
        return table.markdown(GM, "en")


def main():
    with TemporaryDirectory() as folder:
        store = GameStore(Path(folder))
        id = store.create(encounter_of({"format": 1, "rules": "kuk", "creatures": {"mira": HERO}}))
        with closing(store.open(id)) as table:
            for commands in range(1, 10_001):
                table.do(GM, DAMAGE)
                if commands in (1000, 10_000):
                    seconds = min(repeat(partial(export, store, id), timer=time.process_time, number=1, repeat=3))
                    print(f"{commands:,} commands: {seconds:.2f} s")
            exporting, waits = Thread(target=export, args=(store, id)), []
            exporting.start()
            while exporting.is_alive():
                due = time.perf_counter() + 0.02
                time.sleep(0.02)
                table.do(GM, DAMAGE)
                waits.append(1000 * (time.perf_counter() - due))
            print(f"a command during the export: median {median(waits):.0f} ms, longest {max(waits):.0f} ms")


if __name__ == "__main__":
    main()
