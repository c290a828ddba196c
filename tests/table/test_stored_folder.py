"""What a GM stored with a release, besides running games, must open in every later one.

`python -m tests.table.test_stored_folder` writes the present format's fixture. Once that is released, never again.
"""

import io
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from msgspec import structs
from PIL import Image

from krallen.files.editing.draft import Draft
from krallen.files.examples import open_example
from krallen.files.library import Library, SavedMap
from krallen.files.pictures import Pictures
from krallen.files.reader import read_encounter
from krallen.files.writer import write_encounter
from krallen.table import GameStore
from krallen.table.group_settings import GroupSettings
from krallen.table.records import FORMAT
from krallen.views import GM
from krallen.web.json_files import load_json, save_json
from tests.table.games import creature, do

FIXTURES = Path(__file__).parent / "saved"
GREEN = (40, 120, 40)


def write_fixture(folder):
    store, library, png = GameStore(folder), Library(folder / "library"), io.BytesIO()
    Image.new("RGB", (44, 30), GREEN).save(png, "PNG")
    cave = open_example("dragon", "de")
    dragon = structs.replace(cave.creatures["cinderwing"], portrait=store.pictures.store_portrait(png.getvalue()))
    picture = store.pictures.store(png.getvalue(), 22, 15)
    cave = structs.replace(cave, picture=picture, creatures=cave.creatures | {"cinderwing": dragon})
    library.creatures.save(dragon.name, dragon, "kuk")
    library.parties.save("Wir", {id: sheet for id, sheet in cave.creatures.items() if sheet.player}, "kuk")
    library.maps.save("Höhle", SavedMap(cave.layout, picture))
    library.encounters.save(cave.title, cave, "kuk")
    Draft(folder).change(open_example("key", "en"))
    save_json(folder / "habits.json", GroupSettings({"stealth": False}, heroes_real_dice=True))
    (folder / "cave.yaml").write_text(write_encounter(cave), encoding="utf-8")
    with closing(store.open(id := store.create(cave))) as table:
        do(table, do="set", target="cinderwing", hp=9)
    store.export(id, folder / "exported.krallen")
    shutil.rmtree(folder / "games")
    shutil.make_archive(FIXTURES / f"folder-{FORMAT}", "zip", folder)


@pytest.fixture
def stored(tmp_path):
    shutil.unpack_archive(FIXTURES / "folder-1.zip", tmp_path / "stored")
    return tmp_path / "stored"


def only(store):
    (item,) = (item for item in store.search("en") if not item.stock)
    return item.content


def is_green(jpeg):
    return Image.open(io.BytesIO(jpeg)).getpixel((5, 5)) == pytest.approx(GREEN, abs=8)


def test_a_library_and_an_encounter_file_of_format_1_open_whole(stored):
    library, cave = Library(stored / "library"), read_encounter(stored / "cave.yaml")
    dragon = only(library.creatures)
    assert (dragon.name, dragon.armour, dragon.spells["fire"].gives) == ("Glutschwinge", 4, {"burning": 2})
    assert (cave.creatures["cinderwing"], cave.karma, list(cave.tasks)) == (dragon, {"party": 5}, ["bell"])
    assert only(library.encounters) == cave
    assert only(library.parties) == {id: sheet for id, sheet in cave.creatures.items() if sheet.player}
    assert only(library.maps) == SavedMap(cave.layout, cave.picture)


def test_pictures_of_format_1_are_still_served(stored):
    pictures, cave = Pictures(stored / "pictures"), read_encounter(stored / "cave.yaml")
    assert (pictures.info(cave.picture).columns, pictures.info(cave.picture).rows) == (22, 15)
    assert is_green(pictures.tile(cave.picture, 0, 0))
    assert is_green(pictures.portrait(cave.creatures["cinderwing"].portrait))


def test_a_draft_and_group_settings_of_format_1_are_remembered(stored):
    draft = Draft(stored)
    assert (draft.scene.rules, draft.scene.doors["pantry"].locked, draft.unsaved) == ("pf2e", True, True)
    assert load_json(stored / "habits.json", GroupSettings) == GroupSettings({"stealth": False}, heroes_real_dice=True)


def test_an_exported_game_of_format_1_comes_in_with_its_pictures(stored, store):
    with closing(store.open(store.bring_in(stored / "exported.krallen"))) as table:
        assert creature(table, "cinderwing")["hp"] == 9
        assert "Glutschwinge" in table.markdown(GM, "de")
    assert is_green(store.pictures.tile(read_encounter(stored / "cave.yaml").picture, 0, 0))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        write_fixture(Path(folder))
