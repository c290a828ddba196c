"""The SQLite file of one game, and what its failures mean in plain words."""

import errno
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from krallen.engine.spelling import printable
from krallen.table.errors import StorageFault
from krallen.table.records import FORMAT
from krallen.words import Text

_APPLICATION = int.from_bytes(b"KrAl")
_SCHEMA = f"""
PRAGMA page_size = 4096;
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
_LARGEST_RECORD = 64_000_000

MISSING = Text("There is no such game: {file}", "Dieses Spiel gibt es nicht: {file}")
NO_GAME = Text("{file} is not a saved game.", "{file} ist kein gespeichertes Spiel.")
DAMAGED = Text(
    "The game in {file} is damaged and cannot be read. Your other games are not affected.",
    "Das Spiel in {file} ist beschädigt und lässt sich nicht lesen. Deine anderen Spiele sind nicht betroffen.",
)
NEWER = Text(
    "{file} was saved by a newer version of Krallen. Update Krallen to open it.",
    "{file} wurde mit einer neueren Version von Krallen gespeichert. Aktualisiere Krallen, um es zu öffnen.",
)
IN_USE = Text(
    "Another program is using {file}, so nothing was saved. Close it, and open the game again.",
    "Ein anderes Programm benutzt {file}, deshalb wurde nichts gespeichert. Schließe es und öffne das Spiel neu.",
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
}


def fault(phrase: Text, path: Path | None, cause: object = "") -> StorageFault:
    return StorageFault(phrase.fill(file=printable(str(path or "")), cause=cause))


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turns whatever the disk, SQLite or a damaged record raises into a `StorageFault`."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise fault(_BY_CODE.get(code, _UNUSABLE), path, error) from error
    except OSError as error:
        raise fault(_FULL if error.errno == errno.ENOSPC else _UNUSABLE, path, error.strerror) from error
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise fault(DAMAGED, path) from error


def create(path: Path | None) -> sqlite3.Connection:
    """An empty game in a new file or, without a path, in memory."""
    with explained(path):
        database = sqlite3.connect(path or ":memory:", isolation_level=None)
        database.executescript(_SCHEMA)
    return database


def connect(path: Path) -> sqlite3.Connection:
    """Opens a game's file without changing it."""
    with explained(path):
        if not path.is_file():
            raise fault(NO_GAME if path.exists() else MISSING, path)
        database = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None, timeout=1)
        try:
            if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
                raise fault(NO_GAME, path)
            if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise fault(NEWER, path)
            if database.execute("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')").fetchone():
                raise fault(DAMAGED, path)
        except BaseException:
            database.close()
            raise
    return database


def is_game(path: Path) -> bool:
    """Whether a file begins as a saved game does, whatever state it is in."""
    try:
        with path.open("rb") as file:
            header = file.read(72)
    except OSError:
        return False
    return header.startswith(b"SQLite format 3\0") and header[68:] == _APPLICATION.to_bytes(4)


def squeeze(record: object) -> bytes:
    """A record as compressed bytes, whose checksum gives damage away."""
    return zlib.compress(msgspec.msgpack.encode(record))


def unsqueeze(data: object) -> bytes:
    inflater = zlib.decompressobj()
    record = inflater.decompress(data, _LARGEST_RECORD) if isinstance(data, bytes) else b""
    if not inflater.eof:
        raise zlib.error("incomplete record")
    return record
