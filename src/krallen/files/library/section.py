"""One kind of item in the library: a folder with a JSON file for each, so that a damaged one harms no other."""

import os
import re
from abc import ABC, abstractmethod
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex
from typing import Any, Generic, TypeVar

import msgspec

from krallen.engine.sheet import Name
from krallen.engine.spelling import fold, printable
from krallen.files.errors import FileError
from krallen.rules.registry import ruleset_ids
from krallen.words import Language, Text

T = TypeVar("T")

FORMAT = 1

_ID = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True)
class LibraryItem(Generic[T]):
    """Something saved. Without `rules` it suits every game; `stock` came with the package and cannot change."""

    id: str
    name: str
    rules: str | None
    content: T
    stock: bool = False


class Content(ABC, Generic[T]):
    """What one section holds: how it is stored and searched, and which items come with the package."""

    @abstractmethod
    def from_data(self, data: Any, rules: str | None) -> T:
        """Returns the content of a stored item of that game. Raises `ValueError`."""

    def to_data(self, content: T) -> object:
        """Returns what is stored as JSON."""
        return content

    def stock(self, language: Language) -> Iterable[LibraryItem[T]]:
        """Returns the items that come with the package."""
        return ()

    def words(self, item: LibraryItem[T]) -> Iterable[str]:
        """Returns what a search looks at, besides the item's name."""
        return ()


class _Version(msgspec.Struct):
    format: int


class _Stored(_Version):
    name: Name
    rules: str | None
    content: Any


class LibrarySection(Generic[T]):
    """Files are named by generated ids, so no name that a user types ever becomes a path."""

    def __init__(
        self,
        folder: Path,
        content: Content[T],
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self._folder = folder
        self._deleted = folder / "deleted"
        self._content = content
        self._on_change = on_change

    def search(self, language: Language, words: str = "", rules: str | None = None) -> list[LibraryItem[T]]:
        """Returns what has all those words and suits that game: the GM's own items by name, then the stock."""
        wanted = [fold(word) for word in words.split()]
        return [
            item
            for item in (*self._items_in(self._folder), *self._content.stock(language))
            if (rules is None or item.rules in (None, rules)) and self._has(item, wanted)
        ]

    def get(self, id: str, language: Language) -> LibraryItem[T]:
        """Raises `KeyError` if there is no such item, and `FileError` if its file is damaged."""
        if _ID.fullmatch(id):
            return self._read(self._existing(self._folder, id))
        return {item.id: item for item in self._content.stock(language)}[id]

    def save(self, name: str, content: T, rules: str | None = None, id: str | None = None) -> str:
        """Stores it whole or not at all, and returns its id. It replaces the item `id`, unless that is stock."""
        if id is None or not _ID.fullmatch(id):
            id = token_hex(8)
        try:
            data = msgspec.json.encode(_Stored(FORMAT, name.strip(), rules, self._content.to_data(content)))
            self._decode(id, data)
        except ValueError as error:
            reason = Text("This cannot be saved: {cause}.", "Das lässt sich nicht speichern: {cause}.")
            raise FileError(reason.fill(cause=printable(str(error)))) from None
        with _on_disk(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
            _replace(self._folder / f"{id}.json", msgspec.json.format(data))
        self._on_change()
        return id

    def save_once(self, name: str, content: T, rules: str | None = None) -> str:
        """Like `save`, unless the very same item is here already."""
        for item in self._items_in(self._folder):
            if (item.name, item.rules, item.content) == (name.strip(), rules, content):
                return item.id
        return self.save(name, content, rules)

    def save_by_name(self, name: str, content: T, rules: str | None = None) -> str:
        """Like `save_once`, and an earlier item of that name and game goes to the deleted ones."""
        id = self.save_once(name, content, rules)
        namesakes = [it for it in self._items_in(self._folder) if (it.name, it.rules) == (name.strip(), rules)]
        for item in [it for it in namesakes if it.id != id][:1]:
            self.delete(item.id)
        return id

    def delete(self, id: str) -> None:
        """Moves it aside, from where `restore` brings it back. Raises `KeyError` for stock and unknown ids."""
        self._move(id, self._folder, self._deleted)

    def restore(self, id: str) -> None:
        self._move(id, self._deleted, self._folder)

    def deleted(self) -> list[LibraryItem[T]]:
        return self._items_in(self._deleted)

    def damaged(self) -> list[FileError]:
        """Returns why some files are missing from `search`. They are left as they are."""
        return [found for found in self._scan(self._folder) if isinstance(found, FileError)]

    def _has(self, item: LibraryItem[T], wanted: list[str]) -> bool:
        text = fold(" ".join((item.name, *self._content.words(item)))) if wanted else ""
        return all(word in text for word in wanted)

    def _items_in(self, folder: Path) -> list[LibraryItem[T]]:
        items = (found for found in self._scan(folder) if isinstance(found, LibraryItem))
        return sorted(items, key=lambda item: (fold(item.name), item.id))

    def _scan(self, folder: Path) -> Iterator[LibraryItem[T] | FileError]:
        for file in folder.glob("*.json"):
            if _ID.fullmatch(file.stem):
                try:
                    yield self._read(file)
                except FileError as error:
                    yield error

    def _read(self, file: Path) -> LibraryItem[T]:
        with _on_disk(file):
            data = file.read_bytes().removeprefix(BOM_UTF8)
        try:
            if msgspec.json.decode(data, type=_Version).format <= FORMAT:
                return self._decode(file.stem, data)
            reason = Text(
                "A newer version of krallen saved this.", "Das hat eine neuere Version von krallen gespeichert."
            )
        except (ValueError, RecursionError) as error:
            reason = Text("The file is damaged ({cause}).", "Die Datei ist beschädigt ({cause}).")
            reason = reason.fill(cause=printable(str(error)[:200]))
        raise FileError(reason, str(file))

    def _decode(self, id: str, data: bytes) -> LibraryItem[T]:
        stored = msgspec.json.decode(data, type=_Stored)
        if stored.rules not in (None, *ruleset_ids()):
            raise ValueError(f"There is no game {stored.rules!r}")
        return LibraryItem(id, stored.name, stored.rules, self._content.from_data(stored.content, stored.rules))

    def _existing(self, folder: Path, id: str) -> Path:
        if not _ID.fullmatch(id) or not (file := folder / f"{id}.json").exists():
            raise KeyError(id)
        return file

    def _move(self, id: str, source: Path, target: Path) -> None:
        file = self._existing(source, id)
        with _on_disk(file):
            target.mkdir(exist_ok=True)
            # An open form may have saved under this id again since; neither version may be lost.
            if (target / file.name).exists():
                (target / file.name).rename(target / f"{token_hex(8)}.json")
            file.rename(target / file.name)
        self._on_change()


@contextmanager
def _on_disk(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = Text("The disk refused: {cause}.", "Der Datenträger meldet: {cause}.")
        raise FileError(reason.fill(cause=error.strerror), str(path)) from error


def _replace(file: Path, data: bytes) -> None:
    draft = file.with_suffix(f".{token_hex(4)}.tmp")
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
