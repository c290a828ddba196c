"""The logs that a killed program leaves beside a game's file.

A `-journal` takes back a command that was being written. A `-wal`, from an earlier version, holds the latest steps.
SQLite applies either to whatever file has that name, which ruins a copy that was put back in the meantime. So a log is
first tried on a copy of the game.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec import msgpack

from krallen.table import database
from krallen.table.database import explained, unsqueeze
from krallen.table.errors import StorageError
from krallen.table.records import Head, State


class _Summary(NamedTuple):
    played: float
    parts: frozenset[bytes]
    commits: int


def settle(path: Path) -> None:
    """Makes the file hold the whole game: applies the logs that belong to it, and removes those that do not."""
    with explained(path):
        if logs := _abandoned_logs(path):
            if _content_with_logs(path, logs) is None:
                for log in logs:
                    log.unlink()
                path.with_name(f"{path.name}-shm").unlink(missing_ok=True)
            _apply_logs(path)


def settled_content(path: Path) -> bytes | None:
    """Returns what the file would hold after `settle`, or None if it holds that already. Changes nothing."""
    with explained(path):
        return (_content_with_logs(path, logs) or path.read_bytes()) if (logs := _abandoned_logs(path)) else None


def _abandoned_logs(path: Path) -> list[Path]:
    wal, journal = (path.with_name(path.name + ending) for ending in ("-wal", "-journal"))
    if wal.exists():
        return [wal]
    return [journal] if journal.exists() and _needs_rollback(path) else []


def _needs_rollback(path: Path) -> bool:
    """Returns whether a crash has left a write half done. It is false while the journal's writer is alive."""
    with closing(sqlite3.connect(database.uri(path.resolve(), "mode=ro"), uri=True, timeout=1)) as reader:
        try:
            reader.execute("PRAGMA user_version")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK
    return False


def _content_with_logs(path: Path, logs: list[Path]) -> bytes | None:
    """Returns the file's content with its logs applied, or None if they were written for another version of it."""
    is_wal = logs[0].name.endswith("-wal")
    if is_wal and not database.uses_wal(path):
        return None
    with TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(path, Path(folder, path.name)))
        before = _summary(copy)
        for log in logs:
            shutil.copyfile(log, copy.with_name(log.name))
        try:
            _apply_logs(copy)
        except sqlite3.DatabaseError:
            if before is None:
                raise
            return None
        after = _summary(copy)
        if before is None:
            belongs = True
        elif after is None:
            belongs = False
        elif is_wal:
            belongs = after.played >= before.played and after.parts >= before.parts
        else:
            belongs = before.commits - after.commits in (0, 1)
        return copy.read_bytes() if belongs else None


def _apply_logs(path: Path) -> None:
    with closing(sqlite3.connect(path, timeout=1)) as connection:
        connection.executescript(database.DURABLE)


def _summary(path: Path) -> _Summary | None:
    """Returns a summary, or None unless the file alone is a game whose structure is sound, with all of its steps."""
    try:
        with explained(path), closing(database.connect(path, writing=False)) as reader:
            database.check(reader, path)
            (data,) = reader.execute("SELECT data FROM head").fetchone()
            head = msgpack.decode(unsqueeze(data), type=Head)
            (steps,) = reader.execute("SELECT count(*) FROM steps WHERE number <= ?", (head.last_step,)).fetchone()
            (state,) = reader.execute("SELECT max(state) FROM steps WHERE number = ?", (head.step,)).fetchone()
            parts = frozenset(digest for (digest,) in reader.execute("SELECT digest FROM parts"))
            scene = msgpack.decode(unsqueeze(state), type=State).scene
    except StorageError:
        return None
    whole = steps == head.last_step + 1 and scene in parts
    return _Summary(head.played, parts, int.from_bytes(database.header(path)[24:28])) if whole else None
