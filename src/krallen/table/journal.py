"""A game on disk: one row for each step, the parts that steps share, and the head that says where the game stands."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar

from msgspec import msgpack, structs

from krallen.board import Chart
from krallen.engine import saving
from krallen.engine.fight import Fight
from krallen.engine.scene import Scene
from krallen.engine.setting import Setting
from krallen.engine.spelling import printable
from krallen.engine.steps import Report
from krallen.rules import ruleset
from krallen.table import database
from krallen.table.database import DAMAGED, IN_USE, NEWER, NO_GAME, explained, fault, squeeze, unsqueeze
from krallen.table.errors import StorageFault
from krallen.table.records import FORMAT, Audience, Digest, Head, State
from krallen.words import Text

T = TypeVar("T")

_BULKY = ("map", "walls", "doors", "lights")
"""The keys of a scene that are parts of their own, so that editing a creature does not store the map again."""
_REMEMBERED_CHARTS = 1000
_UNFIT = Text("That cannot be saved: {why}", "Das lässt sich nicht speichern: {why}")


class Journal:
    """Raises `StorageFault` for whatever fails, and is then as it was."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.path = path
        self._database = connection
        self._stamp = b""
        self._setting: tuple[Digest, Setting] | None = None
        self._charts: dict[Chart, Digest] = {}
        self._unwritten: dict[Digest, bytes] = {}

    @classmethod
    def create(cls, path: Path | None = None) -> "Journal":
        """An empty journal in a new file or, without a path, in memory."""
        return cls(database.create(path), path)

    @classmethod
    def open(cls, path: Path) -> "Journal":
        return cls(database.connect(path), path)

    @classmethod
    def snapshot(cls, path: Path) -> "Journal":
        """For reading a game as it is now, even if it is being played meanwhile."""
        connection = database.connect(path)
        connection.execute("BEGIN")
        return cls(connection, path)

    def make_durable(self) -> None:
        """From now on a write costs one flush, survives a power cut, and keeps no reader waiting."""
        with explained(self.path):
            self._database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")

    def close(self) -> None:
        self._database.close()

    def head(self) -> Head:
        self._stamp, data = self._row("SELECT format, stamp, data FROM head")
        return self._decode(data, Head)

    def state(self, number: int) -> State:
        return self._decode(self._row("SELECT format, state FROM steps WHERE number = ?", number)[0], State)

    def account(self, number: int) -> tuple[Report, Audience]:
        """What happened in a step, and who knows of it."""
        report, audience = self._row("SELECT format, report, audience FROM steps WHERE number = ?", number)
        return self._decode(report, Report), self._decode(audience, Audience)

    def write(self, head: Head, audience: Audience | None = None, step: tuple[State, Report] | None = None) -> None:
        """One transaction. A `step` becomes the head's step and the last; an `audience` alone amends that step."""
        stamp = os.urandom(8)
        check_readable(head, Head)
        check_readable(step and step[1], Report | None)
        with self._transaction() as execute:
            update = "UPDATE head SET format = ?, stamp = ?, data = ? WHERE stamp = ?"
            if not execute(update, (FORMAT, stamp, squeeze(head), self._stamp)).rowcount:
                raise fault(IN_USE, self.path)
            for digest, data in self._unwritten.items():
                execute("INSERT OR IGNORE INTO parts VALUES (?, ?, ?)", (digest, FORMAT, data))
            if step is not None:
                execute("DELETE FROM steps WHERE number >= ?", (head.step,))
                row = (head.step, FORMAT, squeeze(audience), squeeze(step[1]), squeeze(step[0]))
                execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", row)
            elif audience is not None:
                execute("UPDATE steps SET audience = ? WHERE number = ?", (squeeze(audience), head.step))
        self._stamp = stamp
        self._unwritten.clear()

    def pack(self, fight: Fight) -> State:
        """A fight as a record. The parts that it needs go to disk with the next `write`."""
        if self._setting is None or self._setting[1] is not fight.setting:
            scene = fight.setting.scene
            check_readable(scene, Scene)
            bulky = {key: self._keep(getattr(scene, key)) for key in _BULKY}
            rest = structs.replace(scene, map=None, walls="", doors={}, lights={})
            self._setting = self._keep((bulky, rest)), fight.setting
        if len(self._charts) > _REMEMBERED_CHARTS:
            self._charts.clear()
        for chart in (fight.charts or {}).values():
            if chart not in self._charts:
                self._charts[chart] = self._keep(chart)
        charts = None if fight.charts is None else {id: self._charts[chart] for id, chart in fight.charts.items()}
        return State(self._setting[0], charts, saving.dump(replace(fight, charts=None)))

    def unpack(self, state: State) -> Fight:
        if self._setting is None or self._setting[0] != state.scene:
            scene = self.scene(state.scene)
            self._setting = state.scene, Setting(scene, ruleset(scene.rules))
        try:
            fight = saving.load(state.fight, self._setting[1])
        except (ValueError, LookupError) as error:
            raise fault(DAMAGED, self.path) from error
        if state.charts is not None:
            fight.charts = {id: self._part(digest, Chart) for id, digest in state.charts.items()}
        return fight

    def scene(self, digest: Digest, *, with_map: bool = True) -> Scene:
        bulky, rest = self._part(digest, tuple[dict[str, Digest], Scene])
        if not with_map:
            return rest
        if bulky.keys() != set(_BULKY):
            raise fault(DAMAGED, self.path)
        kinds = {field.name: field.type for field in structs.fields(Scene)}
        return structs.replace(rest, **{key: self._part(bulky[key], kinds[key]) for key in _BULKY})

    def copy_to(self, path: Path, head: Head, pictures: Iterable[tuple[str, bytes]] = ()) -> None:
        """Writes this game's steps to a new file under another head. No trace of the present head goes along."""
        with closing(Journal.create(path)) as copy:
            with copy._transaction() as execute:
                for table, columns in (("steps", "?, ?, ?, ?, ?"), ("parts", "?, ?, ?")):
                    for row in self._rows(f"SELECT * FROM {table}"):
                        execute(f"INSERT INTO {table} VALUES ({columns})", row)
                for name, data in pictures:
                    execute("INSERT INTO pictures VALUES (?, ?, ?)", (name, FORMAT, data))
            copy.write(head)

    def pictures(self) -> Iterator[bytes]:
        """The pictures that came along in an exported game."""
        return (data for (data,) in self._rows("SELECT CAST(data AS BLOB) FROM pictures"))

    def save_as(self, path: Path) -> None:
        """Writes the game to a file in one transaction. Only a saved game or an empty file is ever replaced."""
        check_replaceable(path)
        with explained(path), closing(sqlite3.connect(path, timeout=1)) as target:

            def give_up_if_busy(status: int, _remaining: int, _total: int) -> None:
                if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                    raise fault(IN_USE, path)

            self._database.backup(target, progress=give_up_if_busy)

    @contextmanager
    def _transaction(self) -> Iterator[Any]:
        with explained(self.path), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield self._database.execute

    def _keep(self, part: object) -> Digest:
        data = squeeze(part)
        digest = blake2b(data, digest_size=12).digest()
        self._unwritten[digest] = data
        return digest

    def _part(self, digest: Digest, kind: type[T]) -> T:
        return self._decode(self._row("SELECT format, data FROM parts WHERE digest = ?", digest)[0], kind)

    def _decode(self, data: object, kind: type[T]) -> T:
        with explained(self.path):
            return msgpack.decode(unsqueeze(data), type=kind)

    def _rows(self, query: str) -> Iterator[tuple[Any, ...]]:
        with explained(self.path):
            yield from self._database.execute(query)

    def _row(self, query: str, *keys: object) -> tuple[Any, ...]:
        """The one row that a query must find, without its first column, the format."""
        with explained(self.path):
            rows = self._database.execute(query, keys).fetchall()
        if len(rows) != 1 or not isinstance(rows[0][0], int):
            raise fault(DAMAGED, self.path)
        if rows[0][0] > FORMAT:
            raise fault(NEWER, self.path)
        return tuple(rows[0][1:])


def check_readable(record: object, kind: Any) -> None:
    """A record that breaks its own limits would be written without complaint, and lock the game's owner out later."""
    try:
        msgpack.decode(msgpack.encode(record), type=kind)
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise StorageFault(_UNFIT.fill(why=printable(str(error)))) from error


def check_replaceable(path: Path) -> None:
    """Raises unless a game may be saved under this name."""
    with explained(path):
        os.scandir(path.parent).close()
        if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or database.is_game(path))):
            raise fault(NO_GAME, path)
