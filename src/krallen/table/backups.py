"""The automatic backups of games: `backups/GAME/` in the data folder holds plain copies of that game's file."""

import re
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from krallen.table.database import explained

LATEST_KEPT = 6
EARLIER_DAYS_KEPT = 6
MAX_BYTES = 500_000_000

_NAME = re.compile(r"(?P<made>\d{8}T\d{6}Z)-(?P<fingerprint>[0-9a-f]{16}|damaged)\.krallen")


class Backup(NamedTuple):
    made: float
    path: Path
    fingerprint: str | None
    """None if the game was already damaged when it was copied."""


def backups_of(data: Path, game: Path) -> list[Backup]:
    """The backups of a game's file, which need not exist any more, the newest first."""
    backups = []
    for path in (data / "backups" / game.stem).glob("*"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                made = datetime.fromisoformat(name["made"]).timestamp()
                backups.append(Backup(made, path, None if name["fingerprint"] == "damaged" else name["fingerprint"]))
    return sorted(backups, key=lambda backup: (backup.made, backup.path), reverse=True)


def backed_up_games(data: Path) -> set[str]:
    """The ids of the games that have backups."""
    return {folder.name for folder in (data / "backups").glob("*") if backups_of(data, Path(f"{folder.name}.krallen"))}


def erase_backups(data: Path, game: Path) -> None:
    folder = data / "backups" / game.stem
    with explained(folder), suppress(FileNotFoundError):
        shutil.rmtree(folder)
