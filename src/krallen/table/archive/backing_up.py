"""Writing an archive. It only reads the data folder, so a server may be running on it."""

from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import file_digest, sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

import msgspec
from msgspec import structs

from krallen.engine.spelling import printable
from krallen.files.library import Library
from krallen.files.pictures import NoSuchPicture, is_hash
from krallen.table.archive.format import FORMAT, MANIFEST, Manifest, in_words, portable_id, sections_of
from krallen.table.atomic_files import atomic_write
from krallen.table.backups import backups_of
from krallen.table.database import explained, storage_error
from krallen.table.errors import StorageError
from krallen.table.game_state import GameState
from krallen.table.game_store import GameStore
from krallen.table.group_settings import GROUP_SETTINGS_FILE, GroupSettings
from krallen.table.journal import Journal
from krallen.table.records import Seating
from krallen.words import Text

_NO_DATA = Text("There is no data folder at {file}.", "Unter {file} gibt es keinen Datenordner.")
_IN_THE_WAY = Text(
    "{file} exists and is not a backup by Krallen. Choose another name.",
    "{file} gibt es schon, und es ist keine Sicherung von Krallen. Wähle einen anderen Namen.",
)
_LEFT_OUT = Text("Left out: {why}", "Ausgelassen: {why}")
_DAMAGED = Text("{file} is damaged.", "{file} ist beschädigt.")
_OLDER = Text(
    "“{title}” cannot be read, so its automatic backup of {time} was used.",
    "„{title}“ lässt sich nicht lesen, deshalb wurde seine automatische Sicherung vom {time} genommen.",
)


@dataclass
class BackedUp:
    counts: Counter[str] = field(default_factory=Counter)
    group_settings: bool = False
    warnings: list[Text] = field(default_factory=list)
    """What is missing from the archive, or older in it than in the data folder."""

    @property
    def lines(self) -> list[Text]:
        lines = [Text("Backed up: {what}.", "Gesichert: {what}.").fill(what=in_words(self.counts))] * bool(self.counts)
        if self.group_settings:
            lines.append(Text("Your house rules are backed up.", "Deine Hausregeln sind gesichert."))
        return lines or [Text("The backup is empty.", "Die Sicherung ist leer.")]


def back_up_everything(data: Path, target: Path) -> BackedUp:
    """Writes the archive whole, or raises `StorageError`. Only an earlier archive or an empty file is replaced."""
    with explained(target):
        if not data.is_dir():
            raise storage_error(_NO_DATA, data)
        if target.exists() and not _is_replaceable(target):
            raise storage_error(_IN_THE_WAY, target)
    store, result, digests = GameStore(data), BackedUp(), {}
    with atomic_write(target) as draft, TemporaryDirectory() as scratch:
        draft.touch(0o600)
        with ZipFile(draft, "w", strict_timestamps=False) as archive:
            for name, path in _games(store, Path(scratch), result.warnings):
                archive.write(path, name)
                with path.open("rb") as stream:
                    digests[name] = file_digest(stream, "sha256").hexdigest()
            for source in (_library, _pictures, _group_settings):
                for name, content in source(store, result.warnings):
                    archive.writestr(name, content)
                    digests[name] = sha256(content).hexdigest()
            archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(Manifest(FORMAT, digests))))
    result.group_settings = digests.pop(GROUP_SETTINGS_FILE, None) is not None
    result.counts.update(name.partition("/")[0] for name in digests)
    return result


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with suppress(BadZipFile, ValueError, NotImplementedError), ZipFile(path) as archive:
        return MANIFEST in archive.namelist()
    return path.stat().st_size == 0


def _games(store: GameStore, scratch: Path, warnings: list[Text]) -> Iterator[tuple[str, Path]]:
    """Yields each game as a file without links, which lasts until the next is asked for."""
    for id in sorted(store.ids()):
        game, copy = store.file_of(id), scratch / "game"
        try:
            _copy_without_links(game, copy)
        except StorageError as error:
            if (warning := _copy_newest_backup(store, game, copy)) is None:
                warnings.append(_LEFT_OUT.fill(why=error.reason))
                continue
            warnings.append(warning)
        yield f"games/{portable_id(id)}.krallen", copy


def _copy_newest_backup(store: GameStore, game: Path, target: Path) -> Text | None:
    """Says which backup was copied in the game's place, or gives None if none opens."""
    for backup in backups_of(store.folder, game):
        with suppress(StorageError):
            title = _copy_without_links(backup.path, target)
            return _OLDER.fill(title=printable(title), time=f"{datetime.fromtimestamp(backup.made):%Y-%m-%d %H:%M}")
    return None


def _copy_without_links(game: Path, target: Path) -> str:
    """Copies what is whole of a game that opens, and gives its title."""
    target.unlink(missing_ok=True)
    with closing(Journal.snapshot(game)) as journal:
        head = GameState.resume(journal).head
        journal.copy_to(target, structs.replace(head, seating=Seating()))
    return head.title


def _library(store: GameStore, warnings: list[Text]) -> Iterator[tuple[str, bytes]]:
    for kind, items in sections_of(Library(store.folder / "library")).items():
        warnings += (_LEFT_OUT.fill(why=Text(one.say("en"), one.say("de"))) for one in items.damaged())
        for item in items.search("en"):
            if not item.stock:
                name = f"library/{kind}/{item.id}.json"
                yield name, (store.folder / name).read_bytes()


def _pictures(store: GameStore, warnings: list[Text]) -> Iterator[tuple[str, bytes]]:
    for folder in sorted((store.folder / "pictures").glob("*")):
        if is_hash(folder.name):
            packed = b""
            with suppress(NoSuchPicture):
                packed = store.pictures.pack(folder.name)
            if sha256(packed).hexdigest() == folder.name:
                yield f"pictures/{folder.name}", packed
            else:
                warnings.append(_LEFT_OUT.fill(why=storage_error(_DAMAGED, folder).reason))


def _group_settings(store: GameStore, warnings: list[Text]) -> Iterator[tuple[str, bytes]]:
    path = store.folder / GROUP_SETTINGS_FILE
    if path.exists():
        content = path.read_bytes().removeprefix(BOM_UTF8)
        try:
            msgspec.json.decode(content, type=GroupSettings)
        except ValueError:
            warnings.append(_LEFT_OUT.fill(why=storage_error(_DAMAGED, path).reason))
        else:
            yield GROUP_SETTINGS_FILE, content
