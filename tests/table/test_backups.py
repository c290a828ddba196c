"""The automatic backups."""

import shutil
import threading
from contextlib import closing

import pytest

from krallen.table import StorageFault, backups
from krallen.table.backup_timer import BackupTimer
from krallen.table.backups import back_up, backups_of
from krallen.table.table import Table
from krallen.views import GM, TABLE
from tests.table.games import do, shelve
from tests.table.test_shelf import played, tamper

HOUR, DAY = 3600, 24 * 3600
NOON = 1_800_014_400
SPEAK = {"who": "mira", "do": "face", "direction": "east"}


def titles(shelf, path):
    found = []
    for backup in backups_of(shelf.folder, path):
        with closing(Table.open(backup.path, playing=False)) as table:
            found.append(table.title)
    return found


def back_up_as(shelf, path, title, now=None):
    shelf.rename(path.stem, title)
    back_up(shelf.folder, path, now)


def test_a_backup_is_the_game_as_it_stands_while_it_is_played(shelf):
    with closing(shelf.open(shelve(shelf))) as table:
        view = do(table, **SPEAK)
        back_up(shelf.folder, table.path)
        do(table, who="mira", do="end_turn")
        (backup,) = backups_of(shelf.folder, table.path)
    with closing(Table.open(backup.path, playing=False)) as copy:
        assert copy.json(GM) == view
    assert list(backup.path.parent.iterdir()) == [backup.path]


def test_a_game_that_was_only_opened_is_copied_again_only_if_its_backup_has_rotted(shelf):
    id, path = played(shelf)
    back_up(shelf.folder, path)
    shelf.open(id).close()
    back_up(shelf.folder, path)
    (backup,) = backups_of(shelf.folder, path)
    tamper(backup.path, "UPDATE steps SET state = x'00' WHERE number = 0")
    back_up(shelf.folder, path)
    assert len(backups_of(shelf.folder, path)) == 2


def test_the_latest_six_stay_and_the_last_of_six_earlier_days(shelf):
    _, path = played(shelf)
    for day in range(8):
        for minute in range(2):
            back_up_as(shelf, path, f"{day}.{minute}", NOON + day * DAY + minute * 60)
    for minute in range(7):
        back_up_as(shelf, path, f"8.{minute}", NOON + 8 * DAY + minute * 60)
    assert titles(shelf, path) == [f"8.{n}" for n in range(6, 0, -1)] + [f"{n}.1" for n in range(7, 1, -1)]


def test_above_the_size_limit_the_oldest_go_but_every_game_keeps_its_newest(shelf, monkeypatch):
    (_, old), (_, new) = played(shelf), played(shelf)
    monkeypatch.setattr(backups, "MAX_BYTES", old.stat().st_size * 3)
    for hour, path in enumerate((old, old, new, new, new)):
        back_up_as(shelf, path, str(hour), NOON + hour * HOUR)
    assert (titles(shelf, old), titles(shelf, new)) == (["1"], ["4", "3"])


def test_a_clock_that_was_set_back_does_not_hide_the_newest(shelf):
    _, path = played(shelf)
    back_up_as(shelf, path, "first", NOON)
    back_up_as(shelf, path, "second", NOON - DAY)
    assert titles(shelf, path) == ["second", "first"]


@pytest.mark.parametrize(
    "damage", ["UPDATE steps SET report = x'00' WHERE number = 0", "DELETE FROM steps WHERE number = 0"]
)
def test_a_damaged_game_pushes_out_no_whole_backup(shelf, damage):
    _, path = played(shelf)
    back_up(shelf.folder, path, NOON)
    tamper(path, damage)
    for day in range(1, 15):
        back_up(shelf.folder, path, NOON + day * DAY)
    found = [(backup.made, backup.fingerprint is None) for backup in backups_of(shelf.folder, path)]
    assert found == [(NOON + 14 * DAY, True), (NOON, False)]


def test_a_game_is_backed_up_before_its_file_is_migrated(shelf):
    id, path = played(shelf)
    tamper(path, "PRAGMA journal_mode = WAL")
    shelf.open(id).close()
    assert titles(shelf, path) == ["Duel"]


def test_deleting_keeps_the_backups_and_erasing_leaves_nothing(shelf):
    id, path = played(shelf)
    back_up(shelf.folder, path)
    shelf.delete(id)
    assert ([game.id for game in shelf.deleted()], titles(shelf, path)) == ([id], ["Duel"])
    shelf.erase(id)
    assert [file for file in shelf.folder.rglob("*") if file.is_file()] == []


def test_a_vanished_game_comes_back_from_its_newest_backup_that_opens_with_new_links(shelf):
    id, path = played(shelf)
    with closing(shelf.open(id)) as table:
        token = table.seats.token(TABLE)
    for title in ("first", "second", "third"):
        back_up_as(shelf, path, title)
    backups_of(shelf.folder, path)[0].path.write_bytes(b"rot")
    shutil.rmtree(path.parent)
    assert [(game.id, game.title) for game in shelf.deleted()] == [(id, "second")]
    shelf.restore(id)
    with closing(shelf.open(id)) as table:
        assert (table.title, table.seats.viewer_for(token), shelf.deleted()) == ("second", None, [])


def test_a_vanished_game_can_be_erased_and_no_other_folder(shelf):
    id, path = played(shelf)
    back_up(shelf.folder, path)
    path.unlink()
    with pytest.raises(StorageFault):
        shelf.erase("..")
    shelf.erase(id)
    assert list((shelf.folder / "backups").iterdir()) == []


def test_the_timer_backs_up_on_opening_and_on_leaving(shelf, monkeypatch):
    done = threading.Event()
    monkeypatch.setattr("krallen.table.backup_timer.back_up", lambda *paths: (back_up(*paths), done.set()))
    id, path = played(shelf)
    timer = BackupTimer(shelf.folder, lambda: None)
    timer.follow(path)
    assert done.wait(30)
    shelf.rename(id, "Later")
    timer.follow(None)
    timer.wait()
    assert titles(shelf, path) == ["Later", "Duel"]


def test_a_failure_is_told_and_the_timer_goes_on_until_it_succeeds(shelf):
    _, path = played(shelf)
    (shelf.folder / "backups").write_text("in the way")
    news = threading.Semaphore(0)
    timer = BackupTimer(shelf.folder, news.release, seconds=0.01)
    timer.follow(path)
    assert news.acquire(timeout=30)
    assert timer.failure.en.startswith("The automatic backup failed.")
    (shelf.folder / "backups").unlink()
    while timer.failure is not None:
        assert news.acquire(timeout=30)
    assert titles(shelf, path) == ["Duel"]
    timer.follow(None)
    timer.wait()
