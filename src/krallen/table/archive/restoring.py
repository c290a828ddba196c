"""Adding what an archive holds to a data folder. Nothing there is changed or removed."""

import shutil
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from msgspec import structs

from krallen.engine.spelling import printable
from krallen.files import library
from krallen.files.errors import FileError
from krallen.files.library import Library, LibraryItem
from krallen.files.pictures import Pictures
from krallen.rules.data import Data
from krallen.table.archive.format import in_words, portable_id, sections_of
from krallen.table.archive.unpacking import unpack
from krallen.table.atomic_files import atomic_write
from krallen.table.database import explained
from krallen.table.errors import StorageError
from krallen.table.game_store import GameStore
from krallen.table.group_settings import GROUP_SETTINGS_FILE, GroupSettings
from krallen.table.journal import Journal
from krallen.table.records import Seating
from krallen.words import Language, Text

_MARKED = Text("{name} (from the backup)", "{name} (aus der Sicherung)")
_BESIDE = Text(
    "Differs from yours, so both are kept: “{name}”.", "Weicht von deinem Stand ab, deshalb bleibt beides: „{name}“."
)
_RULES_TAKEN = Text("The house rules are restored.", "Die Hausregeln sind wiederhergestellt.")
_RULES_SAME = Text("The house rules are the same as yours.", "Die Hausregeln sind dieselben wie deine.")
_RULES_KEPT = Text(
    "The backup has other house rules. Yours stay as they are.",
    "Die Sicherung hat andere Hausregeln. Deine bleiben, wie sie sind.",
)


@dataclass
class Restored:
    added: Counter[str] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)
    side_by_side: list[str] = field(default_factory=list)
    """The names of what was added beside another version of itself."""
    about_house_rules: Text | None = None
    unused_house_rules: Data | None = None
    """The archive's, if the data folder has others."""

    @property
    def lines(self) -> list[Text]:
        lines = []
        if self.added:
            lines.append(Text("Restored: {what}.", "Wiederhergestellt: {what}.").fill(what=in_words(self.added)))
        if self.skipped:
            lines.append(Text("Already here: {what}.", "Schon vorhanden: {what}.").fill(what=in_words(self.skipped)))
        lines += (_BESIDE.fill(name=printable(name)) for name in self.side_by_side)
        if self.about_house_rules is not None:
            lines.append(self.about_house_rules)
        return lines or [Text("The backup is empty.", "Die Sicherung ist leer.")]


def restore_everything(file: Path, data: Path, language: Language, into: Library | None = None) -> Restored:
    """Raises `FileError` for a bad archive, before anything is written.

    If the disk fails midway, each thing is there whole or not at all, and a second try adds the rest.
    `into` is the folder's library, where one is open already and has listeners.
    """
    result = Restored()
    with explained(data), TemporaryDirectory() as scratch:
        unpacked = Path(scratch)
        names = unpack(file, unpacked, Pictures(data / "pictures"))
        store = GameStore(data)
        theirs, ours = sections_of(Library(unpacked / "library")), sections_of(into or Library(data / "library"))
        # Pictures come first, so that no game or map is ever there without its own.
        for name in sorted(names, key=lambda name: not name.startswith("pictures/")):
            kind, path = name.partition("/")[0], unpacked / name
            if kind == GROUP_SETTINGS_FILE:
                _restore_settings(path, data / GROUP_SETTINGS_FILE, result)
                continue
            if kind == "pictures":
                added = _restore_picture(unpacked / "tiled" / path.name, store)
            elif kind == "games":
                added = _restore_game(path, store, language, result)
            else:
                item = theirs[path.parent.name].get(path.stem, language)
                added = _restore_item(item, ours[path.parent.name], language, result)
            (result.added if added else result.skipped)[kind] += 1
    return result


def _restore_picture(tiled: Path, store: GameStore) -> bool:
    if tiled.name in store.pictures:
        return False
    folder = store.folder / "pictures"
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".unfinished-") as scratch:
        shutil.copytree(tiled, Path(scratch, tiled.name))
        Path(scratch, tiled.name).rename(folder / tiled.name)
    return True


def _restore_game(path: Path, store: GameStore, language: Language, result: Restored) -> bool:
    """Adds the game unless it is in the store already, and says whether it did."""
    id, (title, content) = path.stem, _title_and_content(path)
    versions = [one for one in store.ids() if portable_id(one) == id or one.startswith(f"{id}-restored-")]
    for version in versions:
        with suppress(StorageError):
            if _title_and_content(store.file_of(version))[1] == content:
                return False
    taken = {one.lower() for one in store.ids() | {game.id for game in store.deleted()}}
    free = next(one for one in _game_ids(id) if one not in taken)
    if any(portable_id(one) == id for one in versions):
        title = _MARKED.say(language, name=title[:170]).strip()
        result.side_by_side.append(title)
    store.add(path, free, title)
    return True


def _game_ids(id: str) -> Iterator[str]:
    yield id
    yield from (f"{id}-restored-{number}" for number in count(1))


def _title_and_content(game: Path) -> tuple[str, str]:
    """Returns a game's title, and what to compare it by.

    The content leaves out what changes without playing: the title, the links and when it was opened.

    Raises `StorageError` for a damaged game, which is thus never taken for the archive's.
    """
    with closing(Journal.snapshot(game)) as journal:
        journal.check()
        journal.check_records()
        head = journal.head()
        bare = structs.replace(head, title="", played=0.0, seating=Seating(), revisions={})
        return head.title, journal.fingerprint(bare)


def _restore_item(
    item: LibraryItem[Any], section: library.LibrarySection[Any], language: Language, result: Restored
) -> bool:
    """Adds a library's item unless it is there already, and says whether it did."""
    id, name = item.id, item.name
    while True:
        try:
            present = section.get(id, language)
        except KeyError:
            break
        except FileError:
            present = None
        if present is not None and (present.rules, present.content) == (item.rules, item.content):
            return False
        # The next id follows from this one, so that restoring again finds the copy.
        id, name = sha256(id.encode()).hexdigest()[:16], _MARKED.say(language, name=item.name[:170])
    section.save(name, item.content, item.rules, id)
    if id != item.id:
        result.side_by_side.append(name)
    return True


def _restore_settings(path: Path, target: Path, result: Restored) -> None:
    theirs, ours = msgspec.json.decode(path.read_bytes(), type=GroupSettings), None
    with suppress(FileNotFoundError, ValueError):
        ours = msgspec.json.decode(target.read_bytes().removeprefix(BOM_UTF8), type=GroupSettings)
    if ours is None or (ours.house_rules is None and theirs.house_rules is not None):
        with atomic_write(target) as draft:
            settings = structs.replace(ours or theirs, house_rules=theirs.house_rules)
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
        result.about_house_rules = _RULES_TAKEN
    elif ours.house_rules == theirs.house_rules:
        result.about_house_rules = _RULES_SAME
    elif theirs.house_rules is not None:
        result.about_house_rules, result.unused_house_rules = _RULES_KEPT, theirs.house_rules
