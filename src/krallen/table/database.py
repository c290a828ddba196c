"""The SQLite file of one game, and what its failures mean in plain words."""

import errno
import math
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

import msgspec

from krallen.engine.spelling import printable
from krallen.table.errors import Damaged, StorageError
from krallen.table.records import FORMAT
from krallen.words import Text

_APPLICATION = int.from_bytes(b"KrAl")
_PAGE = 4096
_SCHEMA = f"""
PRAGMA page_size = {_PAGE};
BEGIN;
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE head (format INTEGER NOT NULL, stamp BLOB NOT NULL, data BLOB NOT NULL);
CREATE TABLE steps (
    number INTEGER PRIMARY KEY, format INTEGER NOT NULL,
    audience BLOB NOT NULL, report BLOB NOT NULL, state BLOB NOT NULL
);
CREATE TABLE parts (digest BLOB PRIMARY KEY, format INTEGER NOT NULL, data BLOB NOT NULL);
CREATE TABLE pictures (hash TEXT PRIMARY KEY, format INTEGER NOT NULL, data BLOB NOT NULL);
INSERT INTO head VALUES ({FORMAT}, x'', x'');
COMMIT;
"""
DURABLE = "PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA; PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON"
"""A commit survives a power cut, and leaves the whole game in its one file, with nothing of what it replaced."""
_LARGEST_RECORD = 64_000_000

MISSING = Text("There is no such game: {file}", "Dieses Spiel gibt es nicht: {file}")
NO_GAME = Text("{file} is not a saved game.", "{file} ist kein gespeichertes Spiel.")
DAMAGED = Text(
    "The game in {file} is damaged. Recover it on the Start screen, or with `krallen recover`.",
    "Das Spiel in {file} ist beschädigt. Rette es auf der Startseite oder mit `krallen recover`.",
)
NEWER = Text(
    "{file} was saved by a newer version of Krallen. Update Krallen to open it.",
    "{file} wurde mit einer neueren Version von Krallen gespeichert. Aktualisiere Krallen, um es zu öffnen.",
)
IN_USE = Text(
    "Another program is using {file}, so nothing was saved. Close it, and open the game again.",
    "Ein anderes Programm benutzt {file}, deshalb wurde nichts gespeichert. Schließe es und öffne das Spiel neu.",
)
REPLACED = Text(
    "{file} has been replaced by another file, so this was not saved. Open the game again on the Start screen.",
    "{file} wurde durch eine andere Datei ersetzt, deshalb wurde das nicht gespeichert. "
    "Öffne das Spiel auf der Startseite neu.",
)
_FULL = Text(
    "The disk is full, so this was not saved in {file}. Free some space and try again; nothing earlier is lost.",
    "Der Speicher ist voll, deshalb wurde das nicht in {file} gesichert. "
    "Schaffe Platz und versuche es noch einmal; alles Frühere ist noch da.",
)
_UNUSABLE = Text(
    "{file} cannot be read or written ({cause}). Is the disk full, or the folder missing or protected?",
    "{file} lässt sich nicht lesen oder schreiben ({cause}). "
    "Ist der Speicher voll, fehlt der Ordner oder ist er geschützt?",
)
_BY_CODE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_BUSY: IN_USE,
    sqlite3.SQLITE_LOCKED: IN_USE,
    sqlite3.SQLITE_NOTADB: NO_GAME,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_ERROR: DAMAGED,
    sqlite3.SQLITE_TOOBIG: DAMAGED,
}


def storage_error(phrase: Text, path: Path | None, cause: object = "") -> StorageError:
    kind = Damaged if phrase is DAMAGED else StorageError
    return kind(phrase.fill(file=printable(str(path or "")), cause=cause))


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turns whatever the disk, SQLite or a damaged record raises into a `StorageError`."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise storage_error(_BY_CODE.get(code, _UNUSABLE), path, error) from error
    except OSError as error:
        raise storage_error(_FULL if error.errno == errno.ENOSPC else _UNUSABLE, path, error.strerror) from error
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise storage_error(DAMAGED, path) from error


def create(path: Path | None) -> sqlite3.Connection:
    """Returns an empty game in a new file or, without a path, in memory."""
    with explained(path):
        database = _connect(path or ":memory:")
        database.executescript(_SCHEMA)
    return database


def connect(path: Path, *, writing: bool) -> sqlite3.Connection:
    """Opens a game's file without changing it. Only `writing` needs a folder that can be written to."""
    with explained(path):
        if not path.is_file():
            raise storage_error(NO_GAME if path.exists() else MISSING, path)
        # SQLite would make a log beside a file that is marked for one, even to read it.
        options = "mode=rw" if writing else "immutable=1" if uses_wal(path) else "mode=ro"
        return _checked(_connect(uri(path.resolve(), options), is_uri=True), path)


def load(content: bytes, path: Path) -> sqlite3.Connection:
    """Returns the content of a game's file as a database in memory."""
    with explained(path):
        database = _connect(":memory:")
        database.deserialize(content[:18] + b"\1\1" + content[20:])  # Memory has no write-ahead log.
        return _checked(database, path)


def with_sound_header(content: bytes) -> bytes:
    """Returns a file's content in whole pages, with a new first one. All games have the same, but for their length."""
    with closing(create(None)) as empty:
        smallest = empty.serialize()
    first, pages = bytearray(smallest[:_PAGE]), math.ceil(max(len(smallest), len(content)) / _PAGE)
    first[28:32] = pages.to_bytes(4)
    return (bytes(first) + content[_PAGE:]).ljust(pages * _PAGE, b"\0")


def check(database: sqlite3.Connection, path: Path | None) -> None:
    """Raises unless every page and row is in its place. Writing to a file in which they are not would ruin more."""
    with explained(path):
        if database.execute("PRAGMA integrity_check(1)").fetchall() != [(b"ok",)]:
            raise storage_error(DAMAGED, path)


def uri(path: PurePath, options: str) -> str:
    """SQLite's address of an absolute path. It takes a network drive's server as part of the path, not as a host."""
    address = path.as_uri().removeprefix("file://")
    return f"file://{'' if address.startswith('/') else '//'}{address}?{options}"


def header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def uses_wal(path: Path) -> bool:
    return header(path)[18:20] == b"\2\2"


def is_game(path: Path) -> bool:
    """Returns whether a file begins as a saved game does, whatever state it is in."""
    try:
        start = header(path)
    except OSError:
        return False
    return start.startswith(b"SQLite format 3\0") and start[68:72] == _APPLICATION.to_bytes(4)


def is_newer(path: Path) -> bool:
    return is_game(path) and int.from_bytes(header(path)[60:64]) > FORMAT


def squeeze(record: object) -> bytes:
    """Returns a record as compressed bytes, followed by their CRC. zlib's own checksum can miss a flipped bit."""
    data = zlib.compress(msgspec.msgpack.encode(record))
    return data + zlib.crc32(data).to_bytes(4)


def unsqueeze(data: object) -> bytes:
    """Raises `zlib.error` for a damaged record. The CRC is optional."""
    if not isinstance(data, bytes):
        raise zlib.error("no record")
    inflater = zlib.decompressobj()
    record = inflater.decompress(data, _LARGEST_RECORD)
    if not inflater.eof or (inflater.unused_data and inflater.unused_data != zlib.crc32(data[:-4]).to_bytes(4)):
        raise zlib.error("damaged record")
    return record


def _connect(name: Path | str, *, is_uri: bool = False) -> sqlite3.Connection:
    database = sqlite3.connect(name, uri=is_uri, isolation_level=None, timeout=1, check_same_thread=False)
    database.text_factory = bytes  # Damage can turn any value into text that is no UTF-8.
    return database


def _checked(database: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    try:
        if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise storage_error(NO_GAME, path)
        if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
            raise storage_error(NEWER, path)
        if database.execute("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')").fetchone():
            raise storage_error(DAMAGED, path)
    except BaseException:
        database.close()
        raise
    return database
