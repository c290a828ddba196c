"""A game on disk: one row for each step, the parts that steps share, and the head that says where the game stands."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct, msgpack, structs

from krallen.board import Chart
from krallen.engine import saving
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.fight import Fight
from krallen.engine.scene import Scene
from krallen.engine.spelling import printable
from krallen.engine.steps import Report
from krallen.rules import ruleset
from krallen.rules.registry import ruleset_ids
from krallen.table import database, sqlite_logs
from krallen.table.atomic_files import atomic_write
from krallen.table.database import DAMAGED, IN_USE, NO_GAME, REPLACED, explained, squeeze, storage_error, unsqueeze
from krallen.table.errors import Damaged, StorageError
from krallen.table.private_records import MARK, PrivateRecord, decoded
from krallen.table.records import FORMAT, Audience, Campaign, Digest, Head, State
from krallen.table.stored_reports import StoredReport, report_from
from krallen.words import Text

T = TypeVar("T")

_BULKY = ("map", "walls", "doors", "lights")
"""The keys of a scene that are parts of their own, so that editing a creature does not store the map again."""
_REMEMBERED_CHARTS = 1000
_MOST_STEPS_LOST = 20_000
"""A file may claim any number of steps. This bounds the search for those that it does not hold."""
_LOST = b""
"""Stands in a copy for a record that was damaged in the original."""
_KEEP_PART = "INSERT INTO parts VALUES (?, ?, ?) ON CONFLICT (digest) DO UPDATE SET data = excluded.data"
_UNFIT = Text("That cannot be saved: {why}", "Das lässt sich nicht speichern: {why}")


class _NamesGame(Struct):
    rules: str


class Journal:
    """Raises `StorageError` for whatever fails, and is then as it was."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.path = path
        self._database = connection
        self._stamp = b""
        self._file: os.stat_result | None = None
        self._scene: tuple[Digest, CompiledScene] | None = None
        self._campaign: tuple[Digest | None, Campaign] = None, Campaign()
        self._charts: dict[Chart, Digest] = {}
        self._unwritten: dict[Digest, bytes] = {}

    @classmethod
    def create(cls, path: Path | None = None) -> "Journal":
        """Returns an empty journal in a new file or, without a path, in memory."""
        return cls(database.create(path), path)

    @classmethod
    def open(cls, path: Path) -> "Journal":
        """Opens a game for writing. Each write survives a power cut, and leaves the whole game in the one file."""
        sqlite_logs.settle(path)
        journal = cls(database.connect(path, writing=True), path)
        try:
            journal.check()
            journal._make_durable(path)
        except BaseException:
            journal.close()
            raise
        return journal

    @classmethod
    def peek(cls, path: Path) -> "Journal":
        """Opens a game to read a few records. Close it at once: until then, whoever plays the game has to wait."""
        content = sqlite_logs.settled_content(path)
        connection = database.connect(path, writing=False) if content is None else database.load(content, path)
        connection.execute("BEGIN")
        return cls(connection, path)

    @classmethod
    def snapshot(cls, path: Path) -> "Journal":
        """Returns a copy in memory of a game as it is now, even if it is being played. Nothing on disk is changed."""
        with explained(path), closing(cls.peek(path)) as source:
            source._database.execute("PRAGMA user_version")  # Waits for a writer, and then keeps writers out.  # noqa: SLF001
            return cls(database.load(source._database.serialize(), path), path)  # noqa: SLF001

    def check(self) -> None:
        """Raises `Damaged` if the file's structure is. Records are checked as they are read."""
        database.check(self._database, self.path)

    def check_records(self) -> None:
        """Raises `Damaged` if any step or part is, except for records that an earlier copy has given up."""
        steps = 0
        with explained(self.path):
            for number, *records in self._rows("SELECT number, audience, report, state FROM steps"):
                steps += number == steps
                for record in records:
                    if record != _LOST:
                        unsqueeze(record)
        digests = {digest for (digest,) in self._rows("SELECT digest FROM parts")}
        if steps <= self.head().last_step or digests != self.parts().keys():
            raise storage_error(DAMAGED, self.path)

    def fingerprint(self, head: Head) -> str:
        """Returns a hash of this game's steps under that head, which is the same for any copy of them."""
        digest = blake2b(msgpack.encode(head, order="deterministic"), digest_size=8)
        for number in range(head.last_step + 1):
            digest.update(msgpack.encode([self._if_whole(number, column) for column in ("report", "state")]))
        return digest.hexdigest()

    @property
    def outdated(self) -> bool:
        """Whether the file has been replaced, damaged or written by someone else since it was opened."""
        try:
            with explained(self.path):
                self._database.execute("PRAGMA shrink_memory")
                self.check()
                return not self._is_at_its_path() or self._row("SELECT format, stamp FROM head") != (self._stamp,)
        except StorageError:
            return True

    def close(self) -> None:
        self._database.close()

    def head(self) -> Head:
        self._stamp, data = self._row("SELECT format, stamp, data FROM head")
        head = self._decode(data, Head)
        if not 0 <= head.step <= head.last_step:
            raise storage_error(DAMAGED, self.path)
        if head.last_step > _MOST_STEPS_LOST and head.last_step > self.last_stored_step() + _MOST_STEPS_LOST:
            raise storage_error(DAMAGED, self.path)
        return head

    def state(self, number: int) -> State:
        return self._decode(self._step(number, "state"), State)

    def report_and_audience(self, number: int, *, strict: bool = False) -> tuple[Report | None, Audience | None]:
        """Returns what happened in a step, and who knows of it. None stands for a record that is lost.

        If `strict`, that is only one that was given up in a recovery or a copy, and other damage raises.
        """
        audience = self._record(number, "audience", lambda data: self._decode(data, Audience), strict)
        return self._record(
            number, "report", lambda data: self.report(self._decode(data, StoredReport)), strict
        ), audience

    def report(self, stored: StoredReport) -> Report:
        """Returns a stored report with its events, or raises `Damaged`."""
        with explained(self.path):
            return report_from(stored)

    def last_stored_step(self) -> int:
        """Returns the highest number that a step has been given, as far as the steps can be read in order."""
        numbers = [0]
        with suppress(Damaged):
            numbers.extend(number for (number,) in self._rows("SELECT number FROM steps"))
        return max(number for number in numbers if number < len(numbers) + _MOST_STEPS_LOST)

    def parts(self) -> dict[Digest, bytes]:
        """Returns the parts that are whole. Nothing but its digest vouches for a private record."""
        found = {}
        with suppress(Damaged):
            for digest, data in self._rows("SELECT digest, data FROM parts"):
                if isinstance(data, bytes) and (not data.startswith(MARK) or digest == digest_of(data)):
                    found[digest_of(data)] = data
        return found

    def private_record(self, digest: Digest) -> PrivateRecord:
        if (record := decoded(self._whole_part(digest))) is None:
            raise storage_error(DAMAGED, self.path)
        return record

    def private_digests(self, hero: str) -> set[Digest]:
        """Returns the parts that hold a record of this hero's, whether or not the head names them."""
        rows = self._rows("SELECT digest, data FROM parts WHERE substr(data, 1, ?) = ?", len(MARK), MARK)
        found = {digest for digest, data in rows if (record := decoded(data)) and record.hero == hero}
        return found | {digest for id, digest in self.head().private.items() if id == hero}

    def compact(self) -> None:
        """Writes every page anew, so that the file keeps no trace of what was deleted."""
        with explained(self.path):
            self._database.execute("VACUUM")

    def write(
        self,
        head: Head,
        audience: Audience | None = None,
        step: tuple[State, Report] | None = None,
        parts: Mapping[Digest, bytes | None] | None = None,
    ) -> None:
        """Saves in one transaction. A `step` becomes the head's step and the last; an `audience` alone amends it.

        It also stores these `parts`, and deletes those that are None.
        """
        stamp = os.urandom(8)
        check_readable(head, Head)
        if step is not None:
            check_readable(step[1], StoredReport, report_from)
        if head.pending is not None:
            check_readable(head.pending.so_far.report, StoredReport, report_from)
        self._return_to_its_path()
        with self._transaction() as execute:
            update = "UPDATE head SET format = ?, stamp = ?, data = ? WHERE stamp = ?"
            if not execute(update, (FORMAT, stamp, squeeze(head), self._stamp)).rowcount:
                raise storage_error(IN_USE, self.path)
            for digest, data in {**self._unwritten, **(parts or {})}.items():
                if data is None:
                    execute("DELETE FROM parts WHERE digest = ?", (digest,))
                else:
                    execute(_KEEP_PART, (digest, FORMAT, data))
            if step is not None:
                execute("DELETE FROM steps WHERE number >= ?", (head.step,))
                row = (head.step, FORMAT, squeeze(audience), squeeze(step[1]), squeeze(step[0]))
                execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", row)
            elif audience is not None:
                execute("UPDATE steps SET audience = ? WHERE number = ?", (squeeze(audience), head.step))
        self._stamp = stamp
        self._return_to_its_path()
        self._unwritten.clear()

    def pack(self, fight: Fight, campaign: Campaign, played: float) -> State:
        """Returns a fight as a record. The parts that it needs go to disk with the next `write`."""
        if self._campaign[1] is not campaign:
            self._campaign = self._keep(campaign), campaign
        if self._scene is None or self._scene[1] is not fight.compiled:
            scene = fight.compiled.scene
            check_readable(scene, fight.rules.own_type(Scene))
            bulky = {key: self._keep(getattr(scene, key)) for key in _BULKY}
            rest = structs.replace(scene, map=None, walls="", doors={}, lights={})
            self._scene = self._keep((bulky, rest)), fight.compiled
        if len(self._charts) > _REMEMBERED_CHARTS:
            self._charts.clear()
        for chart in (fight.charts or {}).values():
            if chart not in self._charts:
                self._charts[chart] = self._keep(chart)
        charts = None if fight.charts is None else {id: self._charts[chart] for id, chart in fight.charts.items()}
        return State(self._scene[0], charts, saving.dump(replace(fight, charts=None)), self._campaign[0], played)

    def campaign(self, state: State) -> Campaign:
        if self._campaign[0] != state.campaign:
            self._campaign = state.campaign, self._part(state.campaign, Campaign) if state.campaign else Campaign()
        return self._campaign[1]

    def unpack(self, state: State) -> Fight:
        if self._scene is None or self._scene[0] != state.scene:
            scene = self.scene(state.scene)
            self._scene = state.scene, CompiledScene(scene, ruleset(scene.rules))
        try:
            fight = saving.load(state.fight, self._scene[1])
        except (ValueError, LookupError) as error:
            raise storage_error(DAMAGED, self.path) from error
        if state.charts is not None:
            fight.charts = {id: self._part(digest, Chart) for id, digest in state.charts.items()}
        return fight

    def scene(self, digest: Digest, *, with_map: bool = True) -> Scene:
        _, game = self._part(digest, tuple[Any, _NamesGame])
        if game.rules not in ruleset_ids():
            raise storage_error(DAMAGED, self.path)
        kind: Any = tuple[dict[str, Digest], ruleset(game.rules).own_type(Scene)]  # type: ignore[misc]
        found: tuple[dict[str, Digest], Scene] = self._part(digest, kind)
        bulky, rest = found
        if not with_map:
            return rest
        if bulky.keys() != set(_BULKY):
            raise storage_error(DAMAGED, self.path)
        kinds = {field.name: field.type for field in structs.fields(Scene)}
        return structs.replace(rest, **{key: self._part(bulky[key], kinds[key]) for key in _BULKY})

    def copy_to(self, path: Path, head: Head, pictures: Iterable[tuple[str, bytes]] = ()) -> list[int]:
        """Writes this game's steps to a new file under another head. No trace of the present head goes along.

        Returns the numbers of the steps that are damaged, of which it copies what is whole.
        """
        named = head.private.values()
        parts = {digest: data for digest, data in self.parts().items() if digest in named or not data.startswith(MARK)}
        head = structs.replace(head, private={id: digest for id, digest in head.private.items() if digest in parts})
        with closing(Journal.create(path)) as copy:
            damaged = copy.fill_from(self, head.last_step, parts, pictures)
            copy.write(head)
        return damaged

    def fill_from(
        self, source: "Journal", last_step: int, parts: dict[Digest, bytes], pictures: Iterable[tuple[str, bytes]]
    ) -> list[int]:
        """Gives an empty journal the whole records of another's steps. Returns the numbers of steps that lack any."""
        damaged = []
        with self._transaction() as execute:
            for number in range(last_step + 1):
                records = [source._if_whole(number, column) for column in ("audience", "report", "state")]  # noqa: SLF001
                execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", (number, FORMAT, *records))
                if _LOST in records:
                    damaged.append(number)
            for digest, data in parts.items():
                execute(_KEEP_PART, (digest, FORMAT, data))
            for name, data in pictures:
                execute("INSERT INTO pictures VALUES (?, ?, ?)", (name, FORMAT, data))
        return damaged

    def pictures(self) -> Iterator[bytes]:
        """Yields the pictures that came along in an exported game."""
        return (data for (data,) in self._rows("SELECT CAST(data AS BLOB) FROM pictures"))

    def save_as(self, path: Path) -> None:
        """Writes the game to a file, whole or not at all. Only a saved game or an empty file is ever replaced."""
        check_replaceable(path)
        self.replace_file(path)

    def replace_file(self, path: Path) -> None:
        """As `save_as`, whatever the file holds."""
        with atomic_write(path.resolve()) as draft:
            draft.write_bytes(self._database.serialize())

    def _make_durable(self, path: Path) -> None:
        with explained(path):
            self._database.executescript(database.DURABLE)
            self._file = path.stat()

    def _is_at_its_path(self) -> bool:
        return self.path is None or self._file is None or os.path.samestat(self.path.stat(), self._file)

    def _return_to_its_path(self) -> None:
        """Writes the game anew if its file has been deleted or moved, and raises if another has taken its place."""
        if (path := self.path) is None or self._file is None:
            return
        with explained(path):
            if not path.exists():
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.save_as(path)
                connection = database.connect(path, writing=True)
                self.close()
                self._database = connection
                self._make_durable(path)
            elif not self._is_at_its_path():
                raise storage_error(REPLACED, path)

    @contextmanager
    def _transaction(self) -> Iterator[Any]:
        with explained(self.path), self._database:
            # A file that was copied over this one can have the same count of changes, by which SQLite trusts its cache.
            self._database.execute("PRAGMA shrink_memory")
            self._database.execute("BEGIN IMMEDIATE")
            yield self._database.execute

    def _keep(self, part: object) -> Digest:
        data = squeeze(part)
        self._unwritten[digest := digest_of(data)] = data
        return digest

    def _part(self, digest: Digest, kind: type[T]) -> T:
        return self._decode(self._whole_part(digest), kind)

    def _whole_part(self, digest: Digest) -> bytes:
        (data,) = self._row("SELECT format, data FROM parts WHERE digest = ?", digest)
        if not isinstance(data, bytes) or digest_of(data) != digest:
            raise storage_error(DAMAGED, self.path)
        return data

    def _step(self, number: int, column: str) -> object:
        """Returns one record of a step. No checksum covers a step's number, so a neighbour has to bear it out."""
        query = f"SELECT number, format, {column} FROM steps WHERE number >= ? ORDER BY number LIMIT ?"
        for start, numbers in (number - 1, [number - 1, number] if number else [0]), (number, [number, number + 1]):
            with suppress(Damaged):
                rows = list(self._rows(query, start, len(numbers)))
                if [row[0] for row in rows] == numbers:
                    return self._without_format(rows[numbers.index(number)][1:])[0]
        raise storage_error(DAMAGED, self.path)

    def _record(self, number: int, column: str, read: Callable[[object], T], strict: bool) -> T | None:
        try:
            data = self._step(number, column)
            return None if data == _LOST else read(data)
        except StorageError:
            if strict:
                raise
            return None

    def _if_whole(self, number: int, column: str) -> object:
        with suppress(Damaged), explained(self.path):
            unsqueeze(data := self._step(number, column))
            return data
        return _LOST

    def _decode(self, data: object, kind: type[T]) -> T:
        with explained(self.path):
            return msgpack.decode(unsqueeze(data), type=kind)

    def _rows(self, query: str, *keys: object) -> Iterator[tuple[Any, ...]]:
        with explained(self.path):
            yield from self._database.execute(query, keys)

    def _row(self, query: str, *keys: object) -> tuple[Any, ...]:
        """Returns the one row that a query must find, without its first column, the format."""
        rows = list(self._rows(query, *keys))
        if len(rows) != 1:
            raise storage_error(DAMAGED, self.path)
        return self._without_format(rows[0])

    def _without_format(self, row: tuple[Any, ...]) -> tuple[Any, ...]:
        """Returns a row without its format.

        A newer format in the file's header has been refused on opening, so here it is damage.
        """
        if row[0] != FORMAT:
            raise storage_error(DAMAGED, self.path)
        return row[1:]


def digest_of(data: bytes) -> Digest:
    return blake2b(data, digest_size=12).digest()


def check_readable(record: object, kind: Any, read: Callable[[Any], object] = lambda _: None) -> None:
    """Raises an error unless a record can be read back.

    A record that breaks its own limits would be written without complaint, and lock the game's owner out later.
    """
    try:
        read(msgpack.decode(msgpack.encode(record), type=kind))
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise StorageError(_UNFIT.fill(why=printable(str(error)))) from error


def check_replaceable(path: Path) -> None:
    """Raises unless a game may be saved under this name."""
    with explained(path):
        os.scandir(path.parent).close()
        if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or database.is_game(path))):
            raise storage_error(NO_GAME, path)
