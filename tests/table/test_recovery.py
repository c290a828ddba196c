import shutil
import sqlite3
import zlib
from contextlib import closing

import pytest

from krallen.table import Damaged, GameStore, StorageError
from krallen.table.database import squeeze, unsqueeze
from krallen.table.recovery import recover
from krallen.views import GM, TABLE
from tests.table.damage import FORMAT_1, flip, sweep, wounded
from tests.table.games import MIRA, creature, do


def spoil(path, query):
    """Flips a bit in the record that a query finds."""
    with closing(sqlite3.connect(path)) as database:
        (record,) = database.execute(query).fetchone()
    content = path.read_bytes()
    path.write_bytes(flip(content, 8 * (content.index(record) + len(record) // 2)))


def spoil_step(path, number, column="state"):
    spoil(path, f"SELECT {column} FROM steps WHERE number = {number}")


def back_up(store, path):
    folder = store.folder / "backups" / path.stem
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.copy(path, folder / f"20300101T120000Z-{'0' * 16}.krallen")


def recovered(store, path, *, backups=False):
    """The table after a recovery, and what the GM is told."""
    recovery = recover(path, store.folder if backups else store.folder / "elsewhere")
    store.replace_damaged(path.stem, recovery.journal)
    return store.open(path.stem), " ".join(sentence.en for sentence in recovery.account)


def play_on(store, path):
    with closing(store.open(path.stem)) as table:
        do(table, do="damage", target="rat", amount=1)
        return table.seats.token(MIRA)


@pytest.mark.parametrize("samples", [9, pytest.param(600, marks=pytest.mark.slow)])
def test_no_damage_makes_a_wrong_state_pass_for_right(store, tmp_path, samples):
    for content in wounded(store).read_bytes(), FORMAT_1:
        outcomes = sweep(tmp_path, content, samples)
        assert outcomes["opens"] and outcomes.total() > max(samples, outcomes["opens"])


def test_every_flipped_bit_of_a_record_is_noticed_and_earlier_versions_can_read_it():
    data = squeeze({"hp": 8, "wounds": [0] * 20})
    assert zlib.decompressobj().decompress(data) == unsqueeze(data) == unsqueeze(data[:-4])
    for bit in range(8 * len(data)):
        with pytest.raises(zlib.error):
            unsqueeze(flip(data, bit))


def test_a_damaged_last_state_costs_one_step_and_keeps_the_links_and_the_damaged_file(store):
    path = wounded(store)
    token = play_on(store, path)
    spoil_step(path, 7)
    content = path.read_bytes()
    with pytest.raises(Damaged):
        store.open(path.stem)
    table, account = recovered(store, path)
    assert account == "The newest whole state is step 6, from the game's own file. The last step is lost."
    assert (creature(table, "rat")["hp"], table.revision(GM), table.seats.viewer_for(token)) == (494, 6, MIRA)
    assert [file.read_bytes() for file in (store.folder / "deleted").iterdir()] == [content]
    assert do(table, do="undo")["creatures"]["rat"]["hp"] == 495


def test_a_damaged_last_report_costs_no_state(store):
    spoil_step(path := wounded(store), 6, "report")
    table, account = recovered(store, path)
    assert creature(table, "rat")["hp"] == 494 and account.endswith("which undo skips: 6.")


def test_a_damaged_header_costs_nothing(store):
    path = wounded(store)
    path.write_bytes(bytes(4096) + path.read_bytes()[4096:])
    table, account = recovered(store, path)
    assert creature(table, "rat")["hp"] == 494 and account.endswith("Nothing is lost.")


@pytest.mark.parametrize("backups", [False, True])
def test_without_its_head_a_game_goes_on_from_its_last_step(store, backups):
    back_up(store, path := wounded(store))
    token = play_on(store, path)
    spoil(path, "SELECT data FROM head")
    table, account = recovered(store, path, backups=backups)
    assert creature(table, "rat")["hp"] == 493 and "no longer says where the game stood" in account
    assert (table.seats.token(MIRA) == token, "new links" in account) == (backups, not backups)


def test_a_damaged_scene_comes_from_a_backup_and_the_steps_from_the_file(store):
    path = wounded(store)
    play_on(store, path)
    back_up(store, path)
    play_on(store, path)
    spoil(path, "SELECT data FROM parts ORDER BY rowid LIMIT 1")
    with pytest.raises(StorageError, match="Neither"):
        recover(path, store.folder / "elsewhere")
    table, account = recovered(store, path, backups=True)
    assert creature(table, "rat")["hp"] == 492 and account.endswith("Nothing is lost.")


def test_an_emptied_file_is_recovered_from_its_backup(store):
    back_up(store, path := wounded(store))
    path.write_bytes(b"")
    table, account = recovered(store, path, backups=True)
    assert creature(table, "rat")["hp"] == 494
    assert "step 6, from the backup of 2030-01-0" in account and account.endswith("after it is lost.")


def test_a_game_of_a_newer_version_is_not_taken_for_damaged(store):
    back_up(store, path := wounded(store))
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA user_version = 2; UPDATE head SET format = 2")
    with pytest.raises(StorageError, match="newer version"):
        recover(path, store.folder)


@pytest.mark.parametrize("column", ["report", "audience"])
def test_the_story_goes_on_past_a_damaged_step_and_says_so(store, column):
    spoil_step(path := wounded(store), 4, column)
    table = store.open(path.stem)
    passages = table.story(GM, "en")
    assert [one.revision for one in passages] == list(range(7))
    assert ["Something is missing" in one.lines[0].text for one in passages] == [number == 4 for number in range(7)]
    assert "steps may be missing" in table.markdown(TABLE, "en")


def test_undo_redo_and_export_skip_a_damaged_state(store, tmp_path):
    spoil_step(path := wounded(store), 5)
    assert store.export(path.stem, tmp_path / "out.krallen").en.endswith("which undo skips: 5.")
    other = GameStore(tmp_path / "other")
    for table in store.open(path.stem), other.open(other.bring_in(tmp_path / "out.krallen")):
        view = do(table, do="undo")
        assert view["creatures"]["rat"]["hp"] == 496 and "nearest step that is whole" in view["message"]
        assert do(table, do="redo")["creatures"]["rat"]["hp"] == 494
