"""The automatic backups."""

import shutil
import threading
from contextlib import closing

import pytest

from krallen.table import StorageError, backups
from krallen.table.backup_timer import BackupTimer
from krallen.table.backups import back_up, backups_of
from krallen.table.table import Table
from krallen.views import GM, TABLE
from tests.table.games import add_game, do
from tests.table.test_game_store import played, tamper

HOUR, DAY = 3600, 24 * 3600
NOON = 1_800_014_400
SPEAK = {"who": "mira", "do": "face", "direction": "east"}


def titles(store, path):
    found = []
    for backup in backups_of(store.folder, path):
        with closing(Table.open(backup.path, playing=False)) as table:
            found.append(table.title)
    return found


def back_up_as(store, path, title, now=None):
    store.rename(path.stem, title)
    back_up(store.folder, path, now)


def test_a_backup_is_the_game_as_it_stands_while_it_is_played(store):
    with closing(store.open(add_game(store))) as table:
        view = do(table, **SPEAK)
        back_up(store.folder, table.path)
        do(table, who="mira", do="end_turn")
        (backup,) = backups_of(store.folder, table.path)
    with closing(Table.open(backup.path, playing=False)) as copy:
        assert copy.json(GM) == view
    assert list(backup.path.parent.iterdir()) == [backup.path]


def test_a_game_that_was_only_opened_is_copied_again_only_if_its_backup_has_rotted(store):
    id, path = played(store)
    back_up(store.folder, path)
    store.open(id).close()
    back_up(store.folder, path)
    (backup,) = backups_of(store.folder, path)
    tamper(backup.path, "UPDATE steps SET state = x'00' WHERE number = 0")
    back_up(store.folder, path)
    assert len(backups_of(store.folder, path)) == 2


def test_the_latest_six_stay_and_the_last_of_six_earlier_days(store):
    _, path = played(store)
    for day in range(8):
        for minute in range(2):
            back_up_as(store, path, f"{day}.{minute}", NOON + day * DAY + minute * 60)
    for minute in range(7):
        back_up_as(store, path, f"8.{minute}", NOON + 8 * DAY + minute * 60)
    assert titles(store, path) == [f"8.{n}" for n in range(6, 0, -1)] + [f"{n}.1" for n in range(7, 1, -1)]


def test_above_the_size_limit_the_oldest_go_but_every_game_keeps_its_newest(store, monkeypatch):
    (_, old), (_, new) = played(store), played(store)
    monkeypatch.setattr(backups, "MAX_BYTES", old.stat().st_size * 3)
    for hour, path in enumerate((old, old, new, new, new)):
        back_up_as(store, path, str(hour), NOON + hour * HOUR)
    assert (titles(store, old), titles(store, new)) == (["1"], ["4", "3"])


def test_a_clock_that_was_set_back_does_not_hide_the_newest(store):
    _, path = played(store)
    back_up_as(store, path, "first", NOON)
    back_up_as(store, path, "second", NOON - DAY)
    assert titles(store, path) == ["second", "first"]


@pytest.mark.parametrize(
    "damage", ["UPDATE steps SET report = x'00' WHERE number = 0", "DELETE FROM steps WHERE number = 0"]
)
def test_a_damaged_game_pushes_out_no_whole_backup(store, damage):
    _, path = played(store)
    back_up(store.folder, path, NOON)
    tamper(path, damage)
    for day in range(1, 15):
        back_up(store.folder, path, NOON + day * DAY)
    found = [(backup.made, backup.fingerprint is None) for backup in backups_of(store.folder, path)]
    assert found == [(NOON + 14 * DAY, True), (NOON, False)]


def test_a_game_is_backed_up_before_its_file_is_migrated(store):
    id, path = played(store)
    tamper(path, "PRAGMA journal_mode = WAL")
    store.open(id).close()
    assert titles(store, path) == ["Duel"]


def test_deleting_keeps_the_backups_and_erasing_leaves_nothing(store):
    id, path = played(store)
    back_up(store.folder, path)
    store.delete(id)
    assert ([game.id for game in store.deleted()], titles(store, path)) == ([id], ["Duel"])
    store.erase(id)
    assert [file for file in store.folder.rglob("*") if file.is_file()] == []


def test_a_vanished_game_comes_back_from_its_newest_backup_that_opens_with_new_links(store):
    id, path = played(store)
    with closing(store.open(id)) as table:
        token = table.seats.token(TABLE)
    for title in ("first", "second", "third"):
        back_up_as(store, path, title)
    backups_of(store.folder, path)[0].path.write_bytes(b"rot")
    shutil.rmtree(path.parent)
    assert [(game.id, game.title) for game in store.deleted()] == [(id, "second")]
    store.restore(id)
    with closing(store.open(id)) as table:
        assert (table.title, table.seats.viewer_for(token), store.deleted()) == ("second", None, [])


def test_a_vanished_game_can_be_erased_and_no_other_folder(store):
    id, path = played(store)
    back_up(store.folder, path)
    path.unlink()
    with pytest.raises(StorageError):
        store.erase("..")
    store.erase(id)
    assert list((store.folder / "backups").iterdir()) == []


def test_the_timer_backs_up_on_opening_and_on_leaving(store, monkeypatch):
    done = threading.Event()
    monkeypatch.setattr("krallen.table.backup_timer.back_up", lambda *paths: (back_up(*paths), done.set()))
    id, path = played(store)
    timer = BackupTimer(store.folder, lambda: None)
    timer.follow(path)
    assert done.wait(30)
    store.rename(id, "Later")
    timer.follow(None)
    timer.wait()
    assert titles(store, path) == ["Later", "Duel"]


def test_a_failure_is_told_and_the_timer_goes_on_until_it_succeeds(store):
    _, path = played(store)
    (store.folder / "backups").write_text("in the way")
    news = threading.Semaphore(0)
    timer = BackupTimer(store.folder, news.release, seconds=0.01)
    timer.follow(path)
    assert news.acquire(timeout=30)
    assert timer.failure.en.startswith("The automatic backup failed.")
    (store.folder / "backups").unlink()
    while timer.failure is not None:
        assert news.acquire(timeout=30)
    assert titles(store, path) == ["Duel"]
    timer.follow(None)
    timer.wait()
