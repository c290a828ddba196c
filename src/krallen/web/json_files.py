"""Small JSON files that the screens keep in the data folder."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from krallen.table.database import explained

R = TypeVar("R", bound=Struct)


def load_json(path: Path, kind: type[R]) -> R:
    """Returns the file's record, or the defaults if it is missing or damaged."""
    with suppress(OSError, ValueError):
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=kind)
    return kind()


def save_json(path: Path, record: Struct) -> None:
    """Replaces the file in one step. Raises `StorageError`."""
    with explained(path):
        draft = path.with_suffix(".draft")
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(record)))
        draft.replace(path)
