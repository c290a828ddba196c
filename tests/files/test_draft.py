"""The draft: undo, the disk, and the library."""

import pytest
from msgspec import structs

from krallen.files.editing.draft import Draft, blank_encounter
from krallen.files.errors import FileError
from krallen.files.examples import open_example
from krallen.files.library import Library
from krallen.games.kuk.actions.tactics import Defend


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path)


@pytest.fixture
def store(tmp_path):
    return Library(tmp_path / "library").encounters


def retitle(draft, title):
    draft.change(structs.replace(draft.scene, title=title))


def test_changes_are_undone_and_redone_until_something_new_is_done(draft):
    for title in ("one", "two", "two"):
        retitle(draft, title)
    draft.undo()
    assert draft.scene.title == "one"
    draft.redo()
    assert draft.scene.title == "two"
    draft.undo()
    retitle(draft, "three")
    assert not draft.can_redo


def test_the_draft_is_there_after_a_restart_with_its_script_and_seed(draft, store, tmp_path):
    draft.open(structs.replace(open_example("bridge", "de"), seed=7, script=(Defend(who="pip"),)), store)
    retitle(draft, "Brücke")
    assert (Draft(tmp_path).scene, Draft(tmp_path).unsaved) == (draft.scene, True)


def test_saving_again_replaces_the_item_even_after_an_undo_and_a_copy_does_not(draft, store):
    retitle(draft, "one")
    retitle(draft, "two")
    draft.save(store)
    assert not draft.unsaved
    draft.undo()
    assert draft.unsaved
    draft.save(store)
    retitle(draft, "three")
    draft.save(store, as_copy=True)
    assert [item.name for item in store.search("en")] == ["one", "three"]


def test_unsaved_work_outlives_the_opening_of_another_encounter(draft, store):
    retitle(draft, "mine")
    draft.open(blank_encounter("pf2e"), store)
    retitle(draft, "other")
    draft.save(store)
    assert [item.name for item in store.deleted()] == ["mine"]
    draft.undo()
    draft.undo()
    assert (draft.scene.title, draft.origin) == ("mine", None)


def test_what_cannot_be_stored_changes_nothing(draft):
    with pytest.raises(FileError):
        retitle(draft, "x" * 201)
    assert (draft.scene.title, draft.can_undo) == ("", False)


def test_a_damaged_draft_is_reported_and_set_aside(draft, tmp_path):
    retitle(draft, "mine")
    [file] = (tmp_path / "draft").glob("*.json")
    file.write_text("{ half")
    again = Draft(tmp_path)
    assert "damaged" in again.damage.reason.en
    retitle(again, "new")
    assert [path.read_text() for path in (tmp_path / "draft/deleted").iterdir()] == ["{ half"]


def test_a_rename_in_the_library_is_kept_by_save_and_by_undo(draft, store):
    retitle(draft, "old")
    draft.save(store)
    draft.change(structs.replace(draft.scene, notes="more"))
    draft.renamed(draft.origin, "new")
    draft.renamed("f" * 16, "another one's")
    draft.save(store)
    assert [(item.name, item.content.notes) for item in store.search("en")] == [("new", "more")]
    draft.undo()
    assert (draft.scene.title, draft.scene.notes) == ("new", "")


def test_it_counts_as_saved_only_while_the_library_holds_it(draft, store, tmp_path):
    retitle(draft, "mine")
    assert not draft.is_saved_in(store)
    draft.save(store)
    assert draft.is_saved_in(store)
    store.delete(draft.origin)
    assert not Draft(tmp_path).is_saved_in(store)
    store.restore(draft.origin)
    assert draft.is_saved_in(store)


def test_one_gesture_is_one_step_and_opening_what_is_open_is_none(draft, store):
    retitle(draft, "before")
    with draft.one_step():
        draft.open(blank_encounter("pf2e"), store)
        retitle(draft, "after")
    draft.save(store)
    draft.open(draft.scene, store, draft.origin)
    draft.undo()
    assert (draft.scene.title, draft.scene.rules) == ("before", "kuk")


def test_the_library_tells_of_each_change_until_one_stops_listening(tmp_path):
    library, heard = Library(tmp_path), []
    stop = library.listen(lambda: heard.append(len(library.encounters.search("en"))))
    id = library.encounters.save_once("one", blank_encounter("kuk"))
    library.encounters.save_once("one", blank_encounter("kuk"))
    library.encounters.delete(id)
    stop()
    library.encounters.restore(id)
    assert heard == [1, 0]
