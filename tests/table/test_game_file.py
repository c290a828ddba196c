"""What people do with a game's file: copy it, put a copy back, delete it, keep it where nothing can be written."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from krallen.table import StorageError, Table
from krallen.table.database import uri
from krallen.table.journal import Journal
from krallen.views import GM, TABLE
from tests.table.damage import FORMAT_1, wounded
from tests.table.games import MIRA, add_game, creature, do

HURT = {"do": "damage", "target": "rat", "amount": 1}


def rat_in(path, *, playing=False):
    with closing(Table.open(path, playing=playing)) as table:
        return creature(table, "rat")["hp"]


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def played_with_a_wal(path, steps):
    """Plays on as an earlier version did. Gives the file and its log, as a kill would have left them."""
    with closing(Table.open(path)) as table:
        table._game.journal._database.executescript("PRAGMA journal_mode = WAL")
        for _ in range(steps):
            do(table, **HURT)
        return path.read_bytes(), path.with_name(f"{path.name}-wal").read_bytes()


def killed_while_writing(path):
    """The file and its journal in the middle of a commit."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE steps SET state = zeroblob(9000)")
        return path.read_bytes(), path.with_name(f"{path.name}-journal").read_bytes()


def leave(path, content, ending, log):
    path.write_bytes(content)
    path.with_name(path.name + ending).write_bytes(log)


def assert_opens_with(path, hp):
    """Reading changes no file, and playing leaves only the one."""
    before = files_in(path.parent)
    assert rat_in(path) == hp and files_in(path.parent) == before
    assert rat_in(path, playing=True) == hp
    assert list(files_in(path.parent)) == [path.name]


def test_between_two_commands_the_one_file_holds_all(store, tmp_path):
    table = store.open(add_game(store))
    for hp in (19, 18, 17):
        do(table, **HURT)
        assert list(table.path.parent.iterdir()) == [table.path]
        assert rat_in(shutil.copy(table.path, tmp_path / "copy.krallen")) == hp
    database = table._game.journal._database
    assert [database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("fullfsync", "synchronous")] == [1, 3]


def test_a_long_read_keeps_no_command_waiting(store):
    table = store.open(id := add_game(store))
    with closing(store.open(id, playing=False)) as reader:
        do(table, **HURT)
        assert (creature(reader, "rat")["hp"], creature(table, "rat")["hp"]) == (20, 19)


def test_a_game_that_was_left_with_a_wal_opens_whole(store):
    content, wal = played_with_a_wal(path := wounded(store), 10)
    leave(path, content, "-wal", wal)
    assert store.latest().steps == 16
    assert_opens_with(path, 484)


@pytest.mark.parametrize("copied", ["before", "long before", "after"])
def test_a_stale_wal_does_not_touch_a_copy_that_was_put_back(store, copied):
    path = wounded(store)
    copies = {"long before": (path.read_bytes(), 494)}
    played_with_a_wal(path, 1)
    copies["before"] = path.read_bytes(), 493
    played_with_a_wal(path, 20)
    _, wal = played_with_a_wal(path, 3)
    played_with_a_wal(path, 1)
    copies["after"] = path.read_bytes(), 469
    content, hp = copies[copied]
    leave(path, content, "-wal", wal)
    assert_opens_with(path, hp)


def test_a_command_that_was_half_written_is_taken_back(store):
    path = wounded(store)
    sound, (content, journal) = path.read_bytes(), killed_while_writing(path)
    assert content != sound
    leave(path, content, "-journal", journal)
    assert_opens_with(path, 494)


@pytest.mark.parametrize("steps", [1, 30])
def test_a_stale_journal_does_not_touch_a_copy_that_was_put_back(store, steps):
    copy = (path := wounded(store)).read_bytes()
    with closing(store.open(path.stem)) as table:
        for _ in range(steps):
            do(table, **HURT)
    leave(path, copy, "-journal", killed_while_writing(path)[1])
    assert_opens_with(path, 494)


def test_the_journal_of_a_running_writer_is_left_alone(store):
    path = wounded(store)
    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.executescript("BEGIN; UPDATE head SET stamp = x'00'")
        assert rat_in(path) == 494
        Journal.open(path).close()
        assert path.with_name(f"{path.name}-journal").exists()


def test_reading_a_game_of_an_earlier_version_writes_nothing_beside_it(store, tmp_path):
    (folder := tmp_path / "a stick?#%").mkdir()
    (folder / "old.krallen").write_bytes(FORMAT_1)
    with closing(Journal.peek(folder / "old.krallen")) as journal:
        assert journal.head().title == "Duel" and files_in(folder) == {"old.krallen": FORMAT_1}
    assert store.open(store.bring_in(folder / "old.krallen")).title == "Duel"


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\nas\share\a b.krallen"), "file:////nas/share/a%20b.krallen?mode=ro"),
        (PureWindowsPath(r"C:\games\a.krallen"), "file:///C:/games/a.krallen?mode=ro"),
        (PurePosixPath("/games/a?.krallen"), "file:///games/a%3F.krallen?mode=ro"),
    ],
)
def test_an_address_names_no_host(path, address):
    assert uri(path, "mode=ro") == address


def test_a_game_whose_folder_is_deleted_is_written_again(store):
    table = store.open((path := wounded(store)).stem)
    for hp in (493, 492):
        shutil.rmtree(path.parent)
        do(table, **HURT)
        assert rat_in(path) == hp
    assert not table.outdated


@pytest.mark.parametrize("put_back", [shutil.copyfile, shutil.move])
def test_a_file_that_was_replaced_takes_no_command(store, tmp_path, put_back):
    path = wounded(store)
    rat_in(shutil.copy(path, copy := tmp_path / "copy.krallen"), playing=True)
    table, content = store.open(path.stem), copy.read_bytes()
    put_back(copy, path)
    with pytest.raises(StorageError, match=r"pen the game again") as error:
        do(table, **HURT)
    assert table.outdated and path.read_bytes() == content
    assert path.name in error.value.reason.en and path.name not in error.value.reason_for_players.en


def test_a_pause_works_while_nothing_can_be_saved_and_is_saved_later(store):
    table, heard = store.open(add_game(store)), []
    table.listen(heard.extend)
    table._game.journal._database.execute("PRAGMA query_only = ON")
    table.pause()
    assert table.json(TABLE)["paused"] and {GM, TABLE, MIRA} <= set(heard)
    table.go_on(GM)
    assert not table.paused
    table.pause()
    table._game.journal._database.execute("PRAGMA query_only = OFF")
    do(table, **HURT)
    assert store.open(table.path.stem, playing=False).paused
