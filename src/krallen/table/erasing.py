"""Erasing a player's notes, messages and proposed changes from every file of the data folder."""

from contextlib import closing
from pathlib import Path

from msgspec import structs

from krallen.table.atomic_files import with_logs
from krallen.table.authority import require_gm
from krallen.table.backups import Backup, backed_up_games, backups_of, replace_backup
from krallen.table.database import explained
from krallen.table.errors import Damaged
from krallen.table.game_store import SUFFIX, GameStore
from krallen.table.journal import Journal
from krallen.table.table import Table
from krallen.views import Viewer, seat


def erase_private(store: GameStore, table: Table, by: Viewer, hero: str) -> None:
    """Erases them from the game, its backups and copies, and revokes the seat's link. Hold the backups meanwhile.

    A damaged backup is deleted, and so is the damaged file that a recovery put aside. The game itself comes last, so
    that after a `StorageError` the GM can try again.
    """
    require_gm(by)
    if table.path is not None:
        key = table.private.record(hero).key.encode()
        with explained(store.folder):
            _erase_in_copies(store, table.path, hero, key)
    if table.seats.has_link(seat(hero)):
        table.seats.revoke(by, seat(hero))
    table.private.erase(hero)


def _erase_in_copies(store: GameStore, game: Path, hero: str, key: bytes) -> None:
    def holds_it(path: Path) -> bool:
        return bool(key) and key in path.read_bytes()

    for id in backed_up_games(store.folder):
        for backup in backups_of(store.folder, store.file_of(id)):
            if id == game.stem or holds_it(backup.path):
                _erase_in_backup(backup, hero)
    for draft in (store.folder / "backups" / game.stem).glob(".*.draft"):
        draft.unlink()
    for path in store.folder.glob(f"deleted/*-damaged-*{SUFFIX}"):
        if path.name.startswith(f"{game.stem}-damaged-") or holds_it(path):
            for file in with_logs(path):
                file.unlink()
    for path in (*store.folder.glob(f"games/*{SUFFIX}"), *store.folder.glob(f"deleted/*{SUFFIX}")):
        if path != game and holds_it(path):
            with closing(Journal.snapshot(path)) as copy:
                _erase_in(copy, hero)
                copy.replace_file(path)


def _erase_in_backup(backup: Backup, hero: str) -> None:
    if backup.fingerprint is None:
        backup.path.unlink()
        return
    try:
        with closing(Journal.snapshot(backup.path)) as copy:
            copy.check_records()
            if _erase_in(copy, hero):
                replace_backup(backup, copy)
    except Damaged:
        backup.path.unlink()


def _erase_in(copy: Journal, hero: str) -> bool:
    """Returns whether there was anything to erase."""
    copy.check()
    head = copy.head()
    if digests := copy.private_digests(hero):
        others = {id: digest for id, digest in head.private.items() if id != hero}
        copy.write(structs.replace(head, private=others), parts=dict.fromkeys(digests))
        copy.compact()
    return bool(digests)
