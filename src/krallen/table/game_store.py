"""The games in a data folder."""

import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from krallen.engine.scene import Scene
from krallen.files.pictures import Pictures
from krallen.table.atomic_files import atomic_write, with_logs
from krallen.table.backups import back_up, backed_up_games, backups_of, erase_backups
from krallen.table.database import MISSING, explained, storage_error, uses_wal
from krallen.table.errors import Damaged, StorageError
from krallen.table.game_state import GameState
from krallen.table.journal import Journal, check_replaceable
from krallen.table.places import places_of
from krallen.table.preferences import Preferences
from krallen.table.records import Head, Seating
from krallen.table.recovery import gaps_in_words
from krallen.table.table import Table
from krallen.table.viewers import new_token, with_tokens
from krallen.words import Text

SUFFIX = ".krallen"

_TAKEN = Text(
    "Krallen is already running with the data in {file}. Use that one, or close it first.",
    "Krallen läuft schon mit den Daten in {file}. Benutze dieses, oder beende es zuerst.",
)
_SERVED = Text(
    "{file} is a game of a Krallen that is running, so it was not replaced. Quit that first, or choose another name.",
    "{file} ist ein Spiel eines laufenden Krallen und wurde deshalb nicht ersetzt. "
    "Beende es zuerst, oder wähle einen anderen Namen.",
)


class SavedGame(NamedTuple):
    """A game as a list shows it. One that cannot be opened has a `error`."""

    id: str
    title: str
    played: float
    rules: str = ""
    heroes: tuple[str, ...] = ()
    steps: int = 0
    error: Text | None = None
    damaged: bool = False
    places: tuple[str, ...] = ()
    """Their titles, the present one first."""
    evenings: int = 1


class GameStore:
    """Raises `StorageError` for whatever fails. A game is added whole or not at all."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pictures = Pictures(folder / "pictures")
        self._games = folder / "games"
        self._deleted = folder / "deleted"
        self._lock: sqlite3.Connection | None = None
        with explained(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._games.mkdir(mode=0o700, exist_ok=True)

    def claim(self) -> None:
        """Keeps other servers off this folder, until `release` or the end of the process, however it ends."""
        with explained(self.folder):
            lock = sqlite3.connect(self.folder / "lock", timeout=0.5, isolation_level=None)
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                lock.close()
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise storage_error(_TAKEN, self.folder) from None
                raise
        self._lock = lock

    def release(self) -> None:
        if self._lock is not None:
            self._lock.close()

    def gm_token(self) -> str:
        """Returns the GM's key to every game in this folder."""
        path = self.folder / "gm-token"
        with explained(path):
            token = path.read_text("ascii", "ignore").strip() if path.exists() else ""
            if len(token) < len(fresh := new_token()):
                with atomic_write(path) as draft:
                    draft.touch(0o600)
                    draft.write_text(token := fresh, "ascii")
        return token

    def games(self) -> list[SavedGame]:
        """Returns all of them, the latest first."""
        return sorted(_games_in(self._games), key=lambda game: game.played, reverse=True)

    def deleted(self) -> list[SavedGame]:
        """Returns those that were put aside, and those that have `vanished`, the latest first."""
        games = (*_games_in(self._deleted), *self.vanished())
        return sorted(games, key=lambda game: game.played, reverse=True)

    def vanished(self) -> list[SavedGame]:
        """Returns the games of which only backups are left, each as its newest backup that opens shows it."""
        return [self._best_backup(id)[1]._replace(id=id) for id in self._vanished_ids()]

    def ids(self) -> set[str]:
        return {path.stem for path in self._games.glob(f"*{SUFFIX}")}

    def file_of(self, id: str) -> Path:
        """Returns where the game of this id is kept while it is in the store."""
        return self._games / f"{id}{SUFFIX}"

    def latest(self) -> SavedGame | None:
        return next(iter(self.games()), None)

    def create(self, scene: Scene, preferences: Preferences | None = None, *, after: Table | None = None) -> str:
        """Begins a game from a scene or an encounter, and returns its id. For `after`, see `Table.begin`."""
        path = self._new_path()
        with closing(Journal.create()) as journal:
            Table.begin(scene, preferences, journal=journal, after=after)
            journal.save_as(path)
        return path.stem

    def open(self, id: str, *, playing: bool = True) -> Table:
        """Opens a game, which the caller must close. Of two tables that play one game, only the later can save."""
        return Table.open(self._path_for_writing(id) if playing else self._path(id), playing=playing)

    def rename(self, id: str, title: str) -> None:
        """Renames a game that is not being played; that one has `Table.rename`."""
        with closing(Journal.open(self._path_for_writing(id))) as journal:
            journal.write(structs.replace(journal.head(), title=title[:200]))

    def copy(self, id: str, title: str) -> str:
        """Makes a second game that goes on from the same point, with links of its own."""
        with closing(Journal.snapshot(self._path(id))) as journal:
            return self._save_copy(journal, title[:200])

    def export(self, id: str, path: Path) -> Text | None:
        """Writes a game and its pictures to one file, without this table's links and the players' private records.

        Damaged steps are left out. Returns a sentence that names them, if there are any.
        """
        check_replaceable(path)
        with closing(Journal.snapshot(self._path(id))) as journal, atomic_write(path) as draft:
            head = GameState.resume(journal).head
            names = [name for name in _pictures_in(journal, head) if name in self.pictures]
            pictures = ((name, self.pictures.pack(name)) for name in names)
            gaps = journal.copy_to(draft, structs.replace(head, seating=Seating(), private={}), pictures)
        return gaps_in_words(gaps) if gaps else None

    def bring_in(self, path: Path) -> str:
        """Imports an exported or saved game, and returns its id. A damaged picture in it raises `FileError`."""
        with closing(Journal.snapshot(path)) as journal:
            journal.check()
            return self.bring_in_journal(journal)

    def bring_in_journal(self, journal: Journal) -> str:
        """As `bring_in`, for a game that has been read or recovered."""
        for packed in journal.pictures():
            self.pictures.unpack(packed)
        return self._save_copy(journal, None)

    def replace_damaged(self, id: str, recovered: Journal) -> None:
        """Puts a recovered game in the place of one that is not being played, which joins the `deleted` games."""
        path = self._path(id)
        with explained(path):
            self._deleted.mkdir(mode=0o700, exist_ok=True)
            aside = f"{id}-damaged-{secrets.token_hex(2)}{SUFFIX}"
            for file in with_logs(path):
                shutil.copyfile(file, self._deleted / file.name.replace(path.name, aside))
        recovered.replace_file(path)

    def delete(self, id: str) -> None:
        """Puts a game that is not being played aside, from where `restore` brings it back."""
        _move(self._path(id), self._deleted)

    def restore(self, id: str) -> None:
        """Brings back one of the `deleted` games. One that comes from a backup gets new links."""
        if id in self._vanished_ids():
            self.add(self._best_backup(id)[0], id)
        else:
            _move(self._path(id, self._deleted), self._games)

    def add(self, path: Path, id: str, title: str | None = None) -> None:
        """Copies a saved game into the store, with new links. The id must be unused, and fit for a file's name."""
        with explained(self._games):
            self._games.mkdir(mode=0o700, exist_ok=True)
        with closing(Journal.snapshot(path)) as journal:
            self._save_copy(journal, title, self.file_of(id))

    def erase(self, id: str) -> None:
        """Removes one of the `deleted` games for good, with its backups."""
        files = [] if id in self._vanished_ids() else with_logs(self._path(id, self._deleted))
        erase_backups(self.folder, self.file_of(id))
        with explained(self._deleted):
            for path in files:
                path.unlink()

    def _vanished_ids(self) -> set[str]:
        return backed_up_games(self.folder) - self.ids() - {path.stem for path in self._deleted.glob(f"*{SUFFIX}")}

    def _best_backup(self, id: str) -> tuple[Path, SavedGame]:
        """Returns the newest backup that opens or, if none does, the oldest with its error."""
        for backup in backups_of(self.folder, self.file_of(id)):
            if (game := _describe(backup.path)).error is None:
                break
        return backup.path, game

    def _save_copy(self, journal: Journal, title: str | None, path: Path | None = None) -> str:
        game, path = GameState.resume(journal), path or self._new_path()
        seating = with_tokens(Seating(), list(game.viewers.values()))
        with atomic_write(path) as draft:
            journal.copy_to(draft, structs.replace(game.head, title=title or game.head.title, seating=seating))
        return path.stem

    def _new_path(self) -> Path:
        with explained(self._games):
            self._games.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self._games / f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(4)}{SUFFIX}"

    def _path_for_writing(self, id: str) -> Path:
        """Returns a game's file.

        A file with a write-ahead log is migrated when it is opened for writing, so it is backed up first.
        """
        path = self._path(id)
        with suppress(StorageError, OSError):
            if uses_wal(path):
                back_up(self.folder, path)
        return path

    def _path(self, id: str, folder: Path | None = None) -> Path:
        """Returns a game's file. An id is looked up among the files, and never becomes a path itself."""
        for path in (folder or self._games).glob(f"*{SUFFIX}"):
            if path.stem == id:
                return path
        raise storage_error(MISSING, Path(id))


def default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("krallen", appauthor=False)


def data_folder_of(game: Path) -> Path | None:
    """Returns the data folder in whose store this file lies, if it does."""
    games = game.resolve().parent
    return games.parent if games.name == "games" else None


def check_not_served(game: Path) -> None:
    """Raises if this file is in the store of a running server."""
    if game.exists() and (folder := data_folder_of(game)) is not None and (folder / "lock").exists():
        store = GameStore(folder)
        try:
            store.claim()
        except StorageError:
            raise storage_error(_SERVED, game) from None
        store.release()


def _move(path: Path, folder: Path) -> None:
    with explained(path):
        folder.mkdir(mode=0o700, exist_ok=True)
        for file in with_logs(path):
            file.rename(folder / file.name)


def _games_in(folder: Path) -> Iterable[SavedGame]:
    """Leaves out a file that is removed while the folder is being read."""
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(FileNotFoundError):
            yield _describe(path)


def _describe(path: Path) -> SavedGame:
    head = None
    try:
        with closing(Journal.peek(path)) as journal:
            head = journal.head()
            state = journal.state(head.step)
            scene, campaign = journal.scene(state.scene, with_map=False), journal.campaign(state)
    except StorageError as error:
        title, played = (head.title, head.played) if head else (path.stem, path.lstat().st_mtime)
        return SavedGame(path.stem, title, played, error=error.reason, damaged=isinstance(error, Damaged))
    heroes = tuple(sheet.name or id for id, sheet in scene.creatures.items() if sheet.player)
    places = tuple(place.title for place in places_of(campaign, scene.title))
    game = SavedGame(path.stem, head.title, head.played, scene.rules, heroes, head.step)
    return game._replace(places=places, evenings=len(campaign.evenings))


def _pictures_in(journal: Journal, head: Head) -> Iterable[str]:
    """Those that were shown lately, and those of every version of the scene, since undo may bring any back."""
    scenes: dict[bytes, Scene] = {}
    for number in range(head.last_step + 1):
        with suppress(Damaged):
            if (version := journal.state(number).scene) not in scenes:
                scenes[version] = journal.scene(version, with_map=False)
    sheets = (sheet for scene in scenes.values() for sheet in scene.creatures.values())
    names = [sheet.portrait for sheet in sheets] + [one.handout.picture for one in head.shown if one.handout]
    names += [name for scene in scenes.values() for name in scene.pictures]
    return sorted({name for name in names if name})
