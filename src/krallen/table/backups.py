"""The automatic backups of games: `backups/GAME/` in the data folder holds plain copies of that game's file."""

import re
import shutil
import time
from contextlib import closing, suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from krallen.table.database import explained
from krallen.table.errors import StorageError
from krallen.table.journal import Journal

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
    """Returns the backups of a game's file, which need not exist any more, the newest first."""
    backups = []
    for path in (data / "backups" / game.stem).glob("*"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                made = datetime.fromisoformat(name["made"]).timestamp()
                backups.append(Backup(made, path, None if name["fingerprint"] == "damaged" else name["fingerprint"]))
    return sorted(backups, key=lambda backup: (backup.made, backup.path), reverse=True)


def backed_up_games(data: Path) -> set[str]:
    """Returns the ids of the games that have backups."""
    return {folder.name for folder in (data / "backups").glob("*") if backups_of(data, Path(f"{folder.name}.krallen"))}


def back_up(data: Path, game: Path, now: float | None = None) -> None:
    """Copies a game, unless its newest backup holds the same, and thins out the old ones. Raises `StorageError`."""
    folder, earlier = data / "backups" / game.stem, backups_of(data, game)
    # A clock that was set back must not make the new backup look like an old one.
    made = max(time.time() if now is None else now, earlier[0].made + 1 if earlier else 0)
    with explained(folder), closing(Journal.snapshot(game)) as journal:
        content = _fingerprint_if_whole(journal)
        if content is not None and earlier and earlier[0].fingerprint == content and _is_intact(earlier[0]):
            return
        folder.parent.mkdir(mode=0o700, exist_ok=True)
        folder.mkdir(exist_ok=True)
        journal.save_as(folder / f"{datetime.fromtimestamp(made, UTC):%Y%m%dT%H%M%SZ}-{content or 'damaged'}.krallen")
    _thin_out(data)


def replace_backup(backup: Backup, journal: Journal) -> None:
    """Puts a changed copy in a backup's place. It keeps its time, and gets its own fingerprint."""
    journal.replace_file(backup.path)
    made = backup.path.name.partition("-")[0]
    with explained(backup.path):
        backup.path.replace(backup.path.with_name(f"{made}-{_fingerprint_if_whole(journal) or 'damaged'}.krallen"))


def erase_backups(data: Path, game: Path) -> None:
    folder = data / "backups" / game.stem
    with explained(folder), suppress(FileNotFoundError):
        shutil.rmtree(folder)


def _fingerprint_if_whole(journal: Journal) -> str | None:
    """Returns a hash of a game that is whole.

    Opening a game changes when it was last played, which alone is not worth a backup.
    """
    try:
        journal.check()
        journal.check_records()
        return journal.fingerprint(structs.replace(journal.head(), played=0.0))
    except StorageError:
        return None


def _is_intact(backup: Backup) -> bool:
    with suppress(StorageError), closing(Journal.snapshot(backup.path)) as journal:
        return _fingerprint_if_whole(journal) == backup.fingerprint
    return False


def _thin_out(data: Path) -> None:
    """Keeps each game's `_worth_keeping`. Above `MAX_BYTES` the oldest of those go too, but never a game's newest."""
    with explained(data / "backups"):
        size, spare = 0, []
        for id in backed_up_games(data):
            backups = backups_of(data, Path(f"{id}.krallen"))
            whole = _worth_keeping([backup for backup in backups if backup.fingerprint is not None])
            damaged = [backup for backup in backups if backup.fingerprint is None][:1]
            for backup in set(backups).difference(whole, damaged):
                backup.path.unlink()
            size += sum(backup.path.stat().st_size for backup in whole + damaged)
            spare += whole[1:]
        for backup in sorted(spare):
            if size > MAX_BYTES:
                size -= backup.path.stat().st_size
                backup.path.unlink()


def _worth_keeping(backups: list[Backup]) -> list[Backup]:
    """Returns the latest few, and the last of each of some earlier days. Both lists have the newest first."""
    days = {date.fromtimestamp(backup.made): backup for backup in reversed(backups)}
    latest = backups[:LATEST_KEPT]
    return latest + [backup for backup in reversed(days.values()) if backup not in latest][:EARLIER_DAYS_KEPT]
