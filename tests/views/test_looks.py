"""A map's look and its decorative floors: in files, in the editor, and in what each viewer is sent."""

import pytest
from msgspec import convert, structs, to_builtins

from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.steps import open_fight
from krallen.files.editing import map_edits
from krallen.files.editing.decorating import with_decor
from krallen.files.errors import FileError
from krallen.files.examples import open_example
from krallen.files.library import SavedMap
from krallen.files.reader import encounter_of, parse_encounter
from krallen.files.writer import as_written, write_encounter
from krallen.rules import ruleset
from krallen.views.maps import map_of
from krallen.views.viewer import GM, TABLE, seat

CELLAR = {
    "format": 1,
    "rules": "kuk",
    "begin": "explore",
    "map": "..#..\n~.+..\n..#..\n",
    "doors": {"hatch": {"square": "C2", "secret": True}},
    "creatures": {"fox": {"side": "party", "player": True, "hp": 5, "at": "A1"}},
}


def cellar(**keys):
    return encounter_of(CELLAR | keys)


def opened(scene):
    return open_fight(CompiledScene(scene, ruleset(scene.rules)), 0)


def test_a_file_without_a_look_is_outdoors_and_is_written_as_it_was():
    drawing = map_of(opened(cellar()), GM)
    assert (drawing.look, drawing.decor) == ("outdoors", ())
    assert not {"look", "decor"} & as_written(cellar()).keys()


def test_look_and_decor_are_read_back_and_change_nothing_else_of_the_map():
    scene = cellar(look="cave", decor="=,\nov\nx\n")
    assert parse_encounter(write_encounter(scene), "cellar.yaml") == scene
    drawing = map_of(opened(scene), GM)
    assert (drawing.look, drawing.decor) == ("cave", ("=,...", ".v...", "x...."))
    assert structs.replace(drawing, look="outdoors", decor=()) == map_of(opened(cellar()), GM)


@pytest.mark.parametrize("viewer", [TABLE, seat("fox")])
def test_players_get_no_decor_of_unexplored_squares_or_secret_doors(viewer):
    fight = opened(cellar(look="house", decor="xxxxx\n" * 3))
    assert map_of(fight, GM).decor == ("xx.xx", ".xxxx", "xx.xx")
    assert (map_of(fight, viewer).look, map_of(fight, viewer).decor) == ("house", ("xx...", ".x...", "xx..."))


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"look": "castle"}, "dungeon"),
        ({"decor": "=#\n"}, "is no decor"),
        ({"decor": "======\n"}, "larger than the map"),
        ({"decor": "=\n" * 4}, "larger than the map"),
        ({"decor": "=\n", "map": None, "doors": {}, "creatures": {}}, "map"),
    ],
)
def test_a_wrong_look_or_decor_is_refused_with_its_reason(keys, reason):
    with pytest.raises(FileError) as refusal:
        cellar(**keys)
    assert refusal.value.path[0] in keys and reason in refusal.value.reason.say("en")


def test_decor_is_painted_stays_in_place_on_resizing_and_goes_with_its_map():
    scene = with_decor(cellar(look="cave"), ["B1", "E3", "Z9"], "=")
    assert scene.decor == ".=...\n.....\n....=\n"
    assert map_edits.resized(scene, 6, 4).decor == ".=....\n......\n....=.\n......\n"
    assert map_edits.resized(scene, 3, 2).decor == ".=.\n...\n"
    assert with_decor(scene, ["B1", "E3"], ".").decor == ""
    other = map_edits.with_map(scene, open_example("ford", "en").layout)
    assert (other.look, other.decor) == ("cave", "")


def test_a_map_in_the_library_keeps_look_and_decor():
    scene = open_example("key", "en")
    saved = convert(to_builtins(SavedMap.of(scene)), SavedMap)
    assert (saved.look, saved.decor) == ("dungeon", scene.decor)
