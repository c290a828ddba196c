"""A player's notes and messages: whom they reach, what they outlast, and erasing them."""

from contextlib import closing
from zipfile import ZipFile

import pytest

from krallen.engine.refusal import Refusal
from krallen.table import Damaged, Forbidden, GameStore, Table, ViewerSession
from krallen.table.archive.backing_up import back_up_everything
from krallen.table.archive.restoring import restore_everything
from krallen.table.backups import back_up, backups_of
from krallen.table.erasing import erase_private
from krallen.table.recovery import recover
from krallen.views import GM, TABLE, seat
from tests.table.games import BO, MIRA, add_game, all_of, begin, do


def write(table, text, by=MIRA):
    table.private.write_notes(by, text, table.private.notes(by).version, "")


def texts(table, by=GM, hero="mira"):
    return [one.text for one in table.private.messages(by, hero)]


def files_with(folder, word):
    return [path for path in folder.rglob("*") if path.is_file() and word.encode() in path.read_bytes()]


@pytest.fixture
def game(tmp_path):
    store = GameStore(tmp_path / "data")
    id = add_game(store)
    with closing(store.open(id)) as table:
        yield store, id, table


def test_they_reach_nobody_else_and_make_no_command_stale():
    table, heard = begin(), []
    table.seats.share(GM, "mira", "bo")
    stand_in = seat("bo", "mira")
    before = [all_of(table, one) for one in (GM, TABLE, MIRA, stand_in)]
    table.listen(heard.append)
    write(table, "I like Bo")
    table.private.send(MIRA, "mira", "Too loud")
    table.private.send(GM, "mira", "Thank you")
    assert heard == [{MIRA}, {GM, MIRA}, {GM, MIRA}]
    assert [all_of(table, one) for one in (GM, TABLE, MIRA, stand_in)] == before
    assert "Too loud" not in table.markdown(GM, "en")
    other = ViewerSession(table, stand_in, "en").player
    assert (other.notes().text, other.messages()) == ("", ())
    for viewer in (stand_in, TABLE):
        with pytest.raises(Forbidden):
            table.private.messages(viewer, "mira")
        with pytest.raises(Forbidden):
            table.private.send(viewer, "mira", "Forged")
    for viewer in (GM, TABLE):
        with pytest.raises(Forbidden):
            table.private.notes(viewer)


def test_a_message_is_unread_until_its_reader_has_seen_it():
    table = begin()
    table.private.send(GM, "mira", " Psst ")
    table.private.mark_read(GM, "mira")
    assert (table.private.unread(MIRA, "mira"), table.private.unread(GM, "mira"), texts(table)) == (1, 0, ["Psst"])
    table.private.mark_read(MIRA, "mira")
    assert table.private.unread(MIRA, "mira") == 0
    for bad in (" ", "x" * 2001):
        with pytest.raises(Refusal):
            table.private.send(MIRA, "mira", bad)


def test_typing_goes_on_without_an_answer_and_two_devices_lose_nothing():
    table = begin()
    table.private.write_notes(MIRA, "Inn", 0, "phone")
    table.private.write_notes(MIRA, "Inn\nKey", 0, "phone")
    assert table.private.notes(MIRA).text == "Inn\nKey"
    for _ in range(2):
        table.private.write_notes(MIRA, "Inn\nWell", 1, "tablet")
    assert table.private.notes(MIRA).text == "Inn\nKey\nWell"
    with pytest.raises(Refusal):
        write(table, "x" * 20_001)


def test_they_outlast_undo_reopening_and_an_archive_but_stay_out_of_an_export(game, tmp_path):
    store, id, table = game
    do(table, MIRA, who="mira", do="end_turn")
    write(table, "Blackberry")
    table.private.send(MIRA, "mira", "Elderflower")
    do(table, do="undo")
    assert table.can_redo
    store.export(id, tmp_path / "export.krallen")
    assert b"Blackberry" not in (tmp_path / "export.krallen").read_bytes()
    assert b"Elderflower" not in (tmp_path / "export.krallen").read_bytes()
    back_up_everything(store.folder, tmp_path / "all.zip")
    restore_everything(tmp_path / "all.zip", tmp_path / "other", "en")
    for kept in (store, GameStore(tmp_path / "other")):
        with closing(kept.open(id, playing=False)) as again:
            assert (again.private.notes(MIRA).text, texts(again)) == ("Blackberry", ["Elderflower"])


def test_damaged_notes_stop_no_game_and_come_back_from_a_backup(game):
    store, id, table = game
    write(table, "Older")
    back_up(store.folder, table.path)
    write(table, "Newest")
    write(table, "Of Bo", BO)
    table.close()
    table.path.write_bytes(table.path.read_bytes().replace(b"Newest", b"Nowest"))
    with closing(store.open(id)) as hurt:
        do(hurt, MIRA, who="mira", do="end_turn")
        assert ViewerSession(hurt, MIRA, "en").player.is_damaged()
        with pytest.raises(Damaged):
            write(hurt, "Over it")
    recovery = recover(table.path, store.folder)
    assert "latest notes" in recovery.account[-1].en
    store.replace_damaged(id, recovery.journal)
    recovery.journal.close()
    with closing(store.open(id)) as mended:
        assert [mended.private.notes(one).text for one in (MIRA, BO)] == ["Older", "Of Bo"]
        erase_private(store, mended, GM, "mira")
    assert not files_with(store.folder, "Older") + files_with(store.folder, "Nowest")


def test_erasing_leaves_no_byte_in_the_data_folder_and_everything_else_whole(game, tmp_path):
    store, id, table = game
    token = table.seats.token(MIRA)
    write(table, "Gooseberry", BO)
    for number in range(5):
        write(table, "Blackberry " * (1500 - 370 * number))
        table.private.send(GM if number % 2 else MIRA, "mira", "Elderflower " * 50)
        do(table, who="mira", do="speak", note=f"Step {number}")
        back_up(store.folder, table.path, now=1e9 + number)
    copy, binned = store.copy(id, "A copy"), store.copy(id, "Deleted")
    back_up(store.folder, store.file_of(copy))
    store.delete(binned)
    broken = backups_of(store.folder, table.path)[-1].path
    broken.write_bytes(broken.read_bytes()[:-3000])
    do(table, do="remove", target="mira")
    assert len(files_with(store.folder, "Blackberry")) == 9 and table.private.names(GM).keys() == {"bo", "mira"}
    with pytest.raises(Forbidden):
        erase_private(store, table, BO, "mira")

    erase_private(store, table, GM, "mira")

    assert not files_with(store.folder, "Blackberry") + files_with(store.folder, "Elderflower")
    do(table, do="undo")
    assert (table.private.notes(MIRA).text, texts(table), table.seats.viewer_for(token)) == ("", [], None)
    backups = backups_of(store.folder, table.path)
    assert [one.made for one in backups] == [1e9 + number for number in (4, 3, 2, 1)]
    for path in (table.path, store.file_of(copy), *(one.path for one in backups)):
        with closing(Table.open(path, playing=False)) as whole:
            assert whole.private.notes(BO).text == "Gooseberry" and "Step 1" in whole.markdown(GM, "en")
    recovery = recover(table.path, store.folder)
    recovery.journal.close()
    assert [line.en for line in recovery.account[1:]] == ["Nothing is lost."]
    back_up_everything(store.folder, tmp_path / "all.zip")
    with ZipFile(tmp_path / "all.zip") as archive:
        assert not any(b"Blackberry" in archive.read(name) for name in archive.namelist())
