import io
import random
import sqlite3
from contextlib import closing, suppress

import pytest
from msgspec import structs
from PIL import Image

from krallen.files.errors import FileError
from krallen.games.kuk.scene import KukScene
from krallen.games.kuk.sheet import KukSheet
from krallen.table import GameStore, StorageError
from krallen.table.journal import Journal
from krallen.table.records import Seating
from krallen.views import GM, TABLE
from tests.table.games import BO, MIRA, add_game, all_of, creature, do, duel

ATTACK = {"who": "mira", "do": "attack", "target": "rat"}


def everything(table):
    return [all_of(table, one) for one in (GM, TABLE, MIRA, BO)], table.preferences, table.fight(GM).seed


def played(store, **preferences):
    id = add_game(store, **preferences)
    with closing(store.open(id)) as table:
        do(table, **ATTACK)
        return id, table.path


def tamper(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


def test_a_game_resumes_as_it_was_after_every_kind_of_step(store):
    id = add_game(store, players_see_odds=False)
    undo, redo = {"do": "undo"}, {"do": "redo"}
    edits = {"do": "set", "target": "rat", "name": "Ratte"}, {"do": "edit_scene", "changes": {"map": "...~....\n" * 3}}
    for command in ATTACK, *edits, undo, undo, redo, undo, undo, redo, ATTACK:
        with closing(store.open(id)) as table:
            do(table, **command)
            with closing(store.open(id, playing=False)) as again:
                assert everything(again) == everything(table)


def test_editing_a_creature_does_not_store_the_map_again(store):
    chance = random.Random(1)
    rows = ["." * 200] * 3 + ["".join(chance.choices(".#~12", k=200)) for _ in range(97)]
    with closing(store.open(add_game(store, duel(map="\n".join(rows))))) as table:
        for armour in range(1, 6):
            do(table, do="set", target="rat", armour=armour)
    with closing(sqlite3.connect(table.path)) as database:
        assert database.execute("SELECT count(*) FROM parts WHERE length(data) > 4000").fetchone() == (1,)


def test_games_are_listed_with_the_latest_first_and_can_be_renamed(store):
    first, second = add_game(store), add_game(store)
    assert store.latest().id == second
    store.open(first).close()
    store.rename(second, "'; DROP TABLE steps; --")
    assert [(one.id, one.title, one.heroes) for one in store.games()] == [
        (first, "Duel", ("mira", "bo")),
        (second, "'; DROP TABLE steps; --", ("mira", "bo")),
    ]


def test_a_copy_goes_its_own_way_with_its_own_links(store):
    id, _ = played(store)
    original, copy = store.open(id), store.open(store.copy(id, "Again"))
    assert everything(copy) == everything(original)
    assert copy.title == "Again" and copy.seats.token(MIRA) != original.seats.token(MIRA)
    do(copy, do="undo")
    assert creature(store.open(id), "mira")["actions"] == 2


def test_deleting_can_be_undone_until_the_game_is_erased(store):
    id, _ = played(store)
    store.delete(id)
    assert (store.games(), [one.id for one in store.deleted()]) == ([], [id])
    store.restore(id)
    with closing(store.open(id)) as table:
        assert creature(table, "mira")["actions"] == 2
    store.delete(id)
    store.erase(id)
    assert store.games() == store.deleted() == []


def test_an_export_takes_its_pictures_along_and_no_token(store, tmp_path):
    png = io.BytesIO()
    Image.new("RGB", (80, 30), "green").save(png, "png")
    picture, portrait = store.pictures.store(png.getvalue(), 8, 3), store.pictures.store_portrait(png.getvalue())
    id = add_game(store, duel(picture=picture, creatures={"mira": {"portrait": portrait}}))
    table = store.open(id)
    table.seats.invite(GM)
    do(table, **ATTACK)
    store.export(id, tmp_path / "duel.krallen")

    other = GameStore(tmp_path / "other laptop")
    there = other.open(other.bring_in(tmp_path / "duel.krallen"))
    assert everything(there) == everything(table)
    assert picture in other.pictures and portrait in other.pictures
    assert Journal.open(tmp_path / "duel.krallen").head().seating == Seating()
    assert there.seats.viewer_for(there.seats.token(MIRA)) == MIRA


def test_an_export_replaces_no_other_file(store, tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    with pytest.raises(StorageError):
        store.export(add_game(store), tmp_path / "thesis.txt")
    assert (tmp_path / "thesis.txt").read_text() == "years of work"


def test_an_id_is_never_a_path(store):
    id = add_game(store)
    with pytest.raises(StorageError, match="no such game"):
        store.open(f"../games/{id}")


def test_a_full_disk_refuses_the_command_and_loses_nothing(store):
    id = add_game(store)
    table, heard = store.open(id), []
    table.listen(heard.append)
    database = table._game.journal._database
    database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk is full") as error:
        for armour in range(1, 1000):
            before, count = everything(table), len(heard)
            do(table, do="set", target="rat", armour=armour)
    assert "Speicher ist voll" in error.value.reason.de
    assert everything(table) == before == everything(store.open(id, playing=False)) and len(heard) == count
    database.execute("PRAGMA max_page_count = 100000")
    do(table, do="set", target="rat", armour=armour)
    assert everything(store.open(id)) == everything(table)


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("UPDATE steps SET state = substr(state, 1, 40)", "damaged"),
        ("UPDATE head SET data = 'text'", "damaged"),
        ("DELETE FROM parts", "damaged"),
        ("DROP TABLE steps", "damaged"),
        ("PRAGMA application_id = 7", "not a saved game"),
        ("PRAGMA user_version = 2", "newer version"),
        ("UPDATE steps SET format = 2", "damaged"),
    ],
)
def test_a_game_that_cannot_be_read_says_why_and_harms_nothing(store, statement, words):
    (sound, _), (id, path) = played(store), played(store)
    tamper(path, statement)
    content = path.read_bytes()
    with pytest.raises(StorageError, match=words):
        store.open(id)
    assert path.read_bytes() == content
    assert {one.id: one.error is None for one in store.games()} == {sound: True, id: False}


def test_any_damage_gives_a_game_or_a_clear_error(store):
    id, path = played(store)
    sound, chance = path.read_bytes(), random.Random(1)
    filled = [place for place, byte in enumerate(sound) if byte]
    for attempt in range(150):
        broken = bytearray(sound[: chance.randrange(len(sound))] if attempt % 10 == 0 else sound)
        for place in chance.sample(filled, 3):
            broken[place : place + 1] = chance.randbytes(1)
        path.write_bytes(broken)
        assert len(store.games()) == 1
        with suppress(StorageError), closing(store.open(id)) as table:
            everything(table)
            do(table, do="undo")


def test_a_game_that_claims_endless_steps_is_refused(store):
    _, path = played(store)
    with closing(Journal.open(path)) as journal:
        journal.write(structs.replace(journal.head(), last_step=10**12))
    with pytest.raises(StorageError, match="damaged"):
        store.bring_in(path)


def test_of_two_writers_the_earlier_is_stopped_and_told(store):
    id = add_game(store)
    earlier, later = store.open(id), store.open(id)
    do(later, **ATTACK)
    with pytest.raises(StorageError, match="Another program"):
        do(earlier, who="mira", do="defend")
    assert everything(store.open(id)) == everything(later)


def test_one_server_claims_a_folder_and_the_gms_token_stays(store):
    second = GameStore(store.folder)
    store.claim()
    with pytest.raises(StorageError, match="already running"):
        second.claim()
    store.release()
    second.claim()
    assert (token := store.gm_token()) == second.gm_token()
    (store.folder / "gm-token").unlink()
    assert second.gm_token() != token


@pytest.mark.parametrize("sheet", [KukSheet(side="foes", hp=-1), KukSheet(side="foes", hp=1, at="Z99")])
def test_a_scene_that_makes_no_game_leaves_nothing_in_the_store(store, sheet):
    with pytest.raises((StorageError, FileError)):
        store.create(KukScene(format=1, rules="kuk", map="..", creatures={"rat": sheet}))
    assert list((store.folder / "games").iterdir()) == []


@pytest.mark.parametrize("begin", ["fight", "explore"])
def test_a_game_can_begin_with_nobody_in_it(store, begin):
    table = store.open(store.create(KukScene(format=1, rules="kuk", begin=begin)))
    assert list(do(table, do="add", id="rat", creature={"side": "foes", "hp": 1})["creatures"]) == ["rat"]


def test_a_file_that_is_removed_while_the_games_are_listed_is_left_out(store, monkeypatch):
    kept, removed, peek = add_game(store), add_game(store), Journal.peek

    def peek_too_late(path):
        if path.stem == removed:
            path.unlink()
        return peek(path)

    monkeypatch.setattr(Journal, "peek", peek_too_late)
    assert [game.id for game in store.games()] == [kept]
