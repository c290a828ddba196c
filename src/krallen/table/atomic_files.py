"""Writing a file so that it appears whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from krallen.table.database import explained


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yields a file to write, which takes the place of `path` only once it is whole."""
    draft = path.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        with explained(path):
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            for log in with_logs(path):
                if log != path:
                    log.unlink()
            draft.replace(path)
    finally:
        for leftover in with_logs(draft):
            leftover.unlink()


def with_logs(path: Path) -> list[Path]:
    """Returns a game's file, and those in which SQLite may hold its latest steps after a crash."""
    names = (path.with_name(path.name + ending) for ending in ("-wal", "-shm", "-journal", ""))
    return [name for name in names if name.exists()]
