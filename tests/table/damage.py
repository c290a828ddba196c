"""Damaging a game's file in many ways, and checking that no wrong state ever passes for right.

    python -m tests.table.damage [--samples 3000]

prints what became of a game written now and of the saved game of format 1. `--samples 0` flips every bit of every byte
that is not zero.
"""

import argparse
import gzip
import random
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from krallen.engine import saving
from krallen.table import GameStore, StorageError, Table
from krallen.table.game_state import GameState, LostStepLog
from krallen.table.journal import Journal
from krallen.table.recovery import recover
from krallen.views import GM, TABLE
from tests.table.games import add_game, do, with_lurker

FORMAT_1 = gzip.decompress((Path(__file__).parent / "saved" / "format-1.krallen.gz").read_bytes())


def wounded(store, steps=6):
    """A closed game in which step N leaves the rat with 500 - N HP."""
    with closing(store.open(add_game(store, with_lurker()))) as table:
        do(table, do="set", target="rat", hp=499, max_hp=500)
        for _ in range(steps - 1):
            do(table, do="damage", target="rat", amount=1)
    return table.path


def flip(content, bit):
    changed = bytearray(content)
    changed[bit // 8] ^= 1 << bit % 8
    return bytes(changed)


def damaged_versions(content, samples):
    """Flipped bits, a third of them where pages say what is in them, and one cut end for every 20."""
    chance = random.Random(1)
    bits = [8 * place + bit for place, byte in enumerate(content) if byte for bit in range(8)]
    if samples:
        structure = [bit for bit in range(8 * len(content)) if bit // 8 % 4096 < 40]
        bits = chance.sample(bits, samples - samples // 3) + chance.sample(structure, samples // 3)
    yield from (flip(content, bit) for bit in bits)
    yield content[:-1]
    yield from (content[: chance.randrange(len(content))] for _ in range(min(200, len(bits) // 20)))


def fight_at(journal, step):
    fight = journal.unpack(journal.state(step))
    return fight.scene, saving.dump(fight)


def sweep(folder, content, samples):
    """Counts the outcomes. Fails if a state or a report is ever read that was not written."""
    path, outcomes = folder / "swept.krallen", Counter()
    path.write_bytes(content)
    with closing(Journal.snapshot(path)) as sound:
        head = sound.head()
        fights = [fight_at(sound, step) for step in range(head.last_step + 1)]
        reports = [sound.report_and_audience(step)[0] for step in range(head.last_step + 1)]

    def check(game):
        assert fight_at(game.journal, game.head.step) == fights[game.head.step]
        for step in range(game.head.step + 1):
            log = game.log(step, GM)
            assert isinstance(log, LostStepLog) or log.report == reports[step]
            try:
                assert fight_at(game.journal, step) == fights[step]
            except StorageError:
                continue

    for version in damaged_versions(content, samples):
        path.write_bytes(version)
        try:
            table = Table.open(path, playing=False)
        except StorageError:
            outcomes[_recovered(path, head, check)] += 1
        else:
            with closing(table):
                assert table._game.head == head
                check(table._game)
                assert table.markdown(GM, "en") and table.markdown(TABLE, "en")
            outcomes["opens"] += 1
        assert path.read_bytes() == version
    return outcomes


def _recovered(path, head, check):
    try:
        recovery = recover(path, path.parent)
    except StorageError:
        return "needs a backup"
    with closing(recovery.journal):
        recovery.journal.check()
        check(game := GameState.resume(recovery.journal))
    assert game.head == head or recovery.account[-1].en != "Nothing is lost."
    return "recovered at the last step" if game.head.step == head.step else "recovered at another step"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--samples", type=int, default=3000)
    samples = parser.parse_args().samples
    with TemporaryDirectory() as name:
        for title, content in ("new", wounded(GameStore(Path(name)), 20).read_bytes()), ("format 1", FORMAT_1):
            print(title, dict(sweep(Path(name), content, samples)), flush=True)
