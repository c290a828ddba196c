import os

import pytest
from msgspec import structs

from krallen.board import Layout
from krallen.engine.sheet import Carried
from krallen.files.editing.creatures import copies
from krallen.files.errors import FileError
from krallen.files.examples import examples
from krallen.files.library import Library, SavedMap
from krallen.files.reader import check_scene
from krallen.games.kuk.scene import KukScene
from krallen.games.kuk.sheet import KukSheet
from tests.files.encounters import read

NEWT = KukSheet(name="Grüner Molch", side="foes", hp=3, notes="Lives in the well")


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


def own(store):
    return [item.name for item in store.search("en") if not item.stock]


def test_what_is_saved_is_there_next_week(library, tmp_path):
    things = {
        "creatures": NEWT,
        "parties": {"newt": NEWT},
        "maps": SavedMap(Layout("..\n", "0,0 1,1")),
        "encounters": read(),
    }
    ids = {store: getattr(library, store).save("Mine", thing) for store, thing in things.items()}
    later = Library(tmp_path / "library")
    assert {store: getattr(later, store).get(id, "en").content for store, id in ids.items()} == things


def test_the_stock_has_foes_heroes_and_companions_of_both_games(library):
    sheets = [item.content for item in library.creatures.search("en", rules="kuk")]
    assert sum(sheet.side == "foes" for sheet in sheets) == 12
    assert sum(sheet.player and len(sheet.attributes) == 12 for sheet in sheets) == 5
    assert [sheet.hp for sheet in sheets if sheet.wound_track] == [8, 6]
    assert {item.rules for item in library.creatures.search("en", rules="pf2e")} == {"pf2e"}
    assert len(library.parties.get("heroes", "de").content) == 5
    assert len(library.maps.search("de")) == len(examples("de"))


def test_search_finds_names_notes_and_weapons_however_they_are_typed(library):
    library.creatures.save(NEWT.name, NEWT, "kuk")
    assert [item.name for item in library.creatures.search("de", "WELL gruener")] == ["Grüner Molch"]
    assert library.creatures.search("de", "molch", rules="pf2e") == []
    archers = [item.name for item in library.creatures.search("de", "kurzbogen")]
    assert archers == ["Fenna", "Waschbärschütze", "Wachtmeisterin Gans"]


def test_saving_under_an_id_replaces_it_but_never_the_stock(library):
    id = library.creatures.save("Newt", NEWT)
    assert library.creatures.save("Big newt", NEWT, id=id) == id
    assert library.creatures.save("My rat", NEWT, id="rat") != "rat"
    assert own(library.creatures) == ["Big newt", "My rat"]
    assert library.creatures.get("rat", "de").name == "Flussratte"


def test_deleting_can_be_undone(library):
    id = library.creatures.save("Newt", NEWT)
    library.creatures.delete(id)
    assert (own(library.creatures), [item.id for item in library.creatures.deleted()]) == ([], [id])
    library.creatures.restore(id)
    assert (own(library.creatures), library.creatures.deleted()) == (["Newt"], [])


def test_restoring_does_not_overwrite_a_later_save(library):
    id = library.creatures.save("Old", NEWT)
    library.creatures.delete(id)
    library.creatures.save("New", NEWT, id=id)
    library.creatures.restore(id)
    assert own(library.creatures) == ["New", "Old"]


def test_names_and_ids_never_become_paths(library, tmp_path):
    id = library.creatures.save("../../outside", NEWT, id="../../outside")
    assert [file.relative_to(tmp_path).parts for file in tmp_path.rglob("*.*")] == [
        ("library", "creatures", f"{id}.json")
    ]
    for act in (library.creatures.delete, library.creatures.restore, lambda id: library.maps.get(id, "en")):
        with pytest.raises(KeyError):
            act(f"../creatures/{id}")


@pytest.mark.parametrize(
    ("data", "words"), [(b'{"format": 1, "na', "damaged"), (b"\xff", "damaged"), (b'{"format": 2}', "newer")]
)
def test_a_damaged_file_is_reported_and_harms_nothing_else(library, tmp_path, data, words):
    library.creatures.save("Newt", NEWT)
    file = tmp_path / "library" / "creatures" / f"{library.creatures.save('Toad', NEWT)}.json"
    file.write_bytes(data)
    assert own(library.creatures) == ["Newt"]
    assert [words in str(error) for error in library.creatures.damaged()] == [True]
    assert file.read_bytes() == data


def test_a_failed_save_leaves_the_earlier_version(library, tmp_path, monkeypatch):
    id = library.creatures.save("Newt", NEWT)
    with pytest.raises(FileError, match="hp"):
        library.creatures.save("Newt", structs.replace(NEWT, hp=-1), id=id)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="No space"):
        library.creatures.save("Other", NEWT, id=id)
    assert (own(library.creatures), len(list(tmp_path.rglob("*.*")))) == (["Newt"], 1)


def test_copies_are_numbered_unplaced_and_have_ids_that_say_nothing():
    thief = structs.replace(NEWT, at="A1", objects={"key": Carried()})
    five, more = copies(thief, 5, ()), copies(thief, 5, ())
    assert len(five | more) == 10
    assert {(sheet.numbered, sheet.at, *(it.name for it in sheet.objects.values())) for sheet in five.values()} == {
        (True, None, "key")
    }
    check_scene(KukScene(format=1, rules="kuk", creatures=five | more))


def test_keeping_something_under_its_old_name_moves_the_old_one_to_the_deleted(tmp_path):
    store = Library(tmp_path).creatures
    for hp in (3, 3, 4):
        store.save_by_name("Newt", KukSheet(side="foes", hp=hp), "kuk")
    assert [[item.content.hp for item in items] for items in (store.search("en", "newt"), store.deleted())] == [
        [4],
        [3],
    ]


def test_a_file_that_an_editor_gave_a_byte_order_mark_is_read(library, tmp_path):
    id = library.creatures.save("Newt", NEWT, "kuk")
    file = tmp_path / "library" / "creatures" / f"{id}.json"
    file.write_text(file.read_text("utf-8"), "utf-8-sig")
    assert (library.creatures.get(id, "en").content, library.creatures.damaged()) == (NEWT, [])
