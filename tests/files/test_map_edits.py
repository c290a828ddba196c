"""What the map editor's tools do to a scene."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from krallen.board import DoorSpec, Layout, LightSpec, board_of, draw, square_at, square_name
from krallen.board.terrain import CHARACTERS
from krallen.files.editing import map_edits as edits
from krallen.files.reader import parse_encounter
from krallen.files.writer import write_encounter
from krallen.games.kuk.scene import KukScene
from krallen.games.kuk.sheet import KukSheet

EMPTY = KukScene(format=1, rules="kuk", map=edits.blank_map(6, 4))


def walled(walls, **more):
    return structs.replace(EMPTY, walls=walls, **more)


def doors_of(scene):
    return draw(board_of(scene.layout)).doors


def test_painting_changes_those_squares_and_ignores_any_off_the_map():
    assert edits.painted(EMPTY, ["A1", "F4", "G1", "A5"], "~").map == "~.....\n......\n......\n.....~\n"


def test_the_outline_of_a_rectangle_is_a_room():
    box = [f"{column}{row}" for column in "BCDE" for row in (1, 2, 3)]
    assert edits.painted(EMPTY, edits.rim_of(box), "#").map == ".####.\n.#..#.\n.####.\n......\n"


def test_a_locked_door_goes_by_its_square_and_is_forgotten_when_painted_over():
    scene = edits.painted(EMPTY, ["B2"], "+", DoorSpec(locked=True))
    assert [(door.id, door.locked) for door in doors_of(scene)] == [("B2", True)]
    assert edits.painted(scene, ["B2"], ".") == EMPTY


def test_a_named_door_keeps_its_name_when_it_is_opened():
    scene = structs.replace(EMPTY, map=".+.\n", doors={"gate": DoorSpec(square="B1", locked=True)})
    opened = edits.with_door_as(scene, structs.replace(doors_of(scene)[0], open=True, locked=False))
    assert [(door.id, door.open, door.locked) for door in doors_of(opened)] == [("gate", True, False)]


@pytest.mark.parametrize(
    ("wall", "door", "left"),
    [
        ("3,0 3,4", ((3, 1), (3, 2)), "3,0 3,1\n3,2 3,4\n"),
        ("3,0 3,4", ((3, 2), (3, 1)), "3,0 3,1\n3,2 3,4\n"),
        ("0,0 4,4 6,4", ((1, 1), (2, 2)), "0,0 1,1\n2,2 4,4 6,4\n"),
        ("3,0 3,1.5 3,4", ((3, 1), (3, 2)), "3,0 3,1\n3,2 3,4\n"),
        ("3,1 3,2", ((3, 1), (3, 2)), ""),
        ("3,0 3,4", ((3.1, 1), (3.1, 2)), "3,0 3.1,1\n3.1,2 3,4\n"),
        ("3,0 3,1", ((3, 1), (3, 2)), "3,0 3,1"),
        ("3,0 3,4", ((2, 1), (3, 1)), "3,0 3,4"),
    ],
)
def test_a_door_along_a_wall_makes_its_own_opening(wall, door, left):
    scene = edits.with_door(walled(wall), *door)
    assert (scene.walls, len(scene.doors)) == (left, 1)


def test_the_eraser_takes_only_the_nearest_piece_and_leaves_other_lines_as_written():
    scene = walled("0,1 2,1 4,1 6,1\n0.50, 3  5,3\n", lights={"lamp": LightSpec("3,1.3", 2)})
    assert edits.erased_at(scene, (3, 0.9)).walls == "0,1 2,1\n4,1 6,1\n0.50, 3  5,3\n"
    assert edits.erased_at(scene, (3, 1.25)) == structs.replace(scene, lights={})
    assert edits.erased_at(scene, (3, 2.2)) == scene


def test_erasing_an_area_takes_what_lies_in_it_or_on_its_edge():
    scene = walled("1,0 1,1\n2,0 2,1\n3,0 3,1\n", doors={"door": DoorSpec("1,1 2,1")})
    erased = edits.erased_in(scene, ["B1"])
    assert (erased.walls, erased.doors) == ("3,0 3,1\n", {})


def test_a_smaller_map_moves_its_creatures_in_and_drops_the_doors_that_fall_off():
    scene = edits.painted(EMPTY, ["F1"], "+", DoorSpec(secret=True))
    scene = structs.replace(scene, creatures={"rat": KukSheet(side="foes", hp=1, at="F4")})
    smaller = edits.resized(scene, 3, 5)
    assert (edits.size_of(smaller), smaller.doors, smaller.creatures["rat"].at) == ((3, 5), {}, "C4")


def test_another_map_or_none_places_everyone_anew():
    scene = walled("1,0 1,1", creatures={"rat": KukSheet(side="foes", hp=1, at="A1")})
    assert edits.with_map(scene, Layout("##.")).creatures["rat"].at == "C1"
    mapless = edits.with_map(scene, None)
    assert (mapless.map, mapless.walls, mapless.creatures["rat"].at) == (None, "", None)


def test_darkness_everywhere_spares_whatever_is_not_open_ground():
    assert edits.with_light_all_over(structs.replace(EMPTY, map=".:~#2\n"), "*").map == "**~#2\n"


@pytest.mark.parametrize(
    ("before", "squares", "after"),
    [
        ("..#*#*", "E1", "..#***"),
        ("...#:~~2", "H1 G1", "...#:~::"),
        ("*###*", "C1", "*#*#*"),
        ("*+^*", "B1 C1", "****"),
        ("**#*", "B1 C1", "*..*"),
    ],
)
def test_floor_in_place_of_anything_but_ground_takes_the_light_around_it(before, squares, after):
    assert edits.painted(structs.replace(EMPTY, map=before), squares.split(), ".").map == f"{after}\n"


def test_new_floor_takes_no_light_through_a_thin_wall():
    assert edits.painted(walled("2,0 2,1", map="*#.."), ["B1"], ".").map == "**..\n"


def test_a_removed_door_and_the_new_squares_of_a_larger_map_take_the_light_around_them():
    scene = structs.replace(EMPTY, map="*+*:\n")
    assert edits.resized(edits.without_door(scene, doors_of(scene)[0]), 5, 2).map == "***::\n***::\n"


def test_a_light_put_in_the_place_of_another_replaces_it():
    assert list(edits.with_light(edits.with_light(EMPTY, (1, 1), 2), (1, 1), 3).lights.values()) == [
        LightSpec("1,1", 3)
    ]


_SQUARES = st.lists(st.builds(square_at, st.integers(0, 7), st.integers(0, 5)).map(square_name), min_size=1, max_size=4)
_POINT = st.tuples(*[st.integers(0, 12).map(lambda halves: halves / 2)] * 2)
_DOOR = st.builds(DoorSpec, open=st.booleans(), locked=st.booleans(), secret=st.booleans())
_EDIT = st.one_of(
    st.tuples(st.just(edits.painted), _SQUARES, st.sampled_from(CHARACTERS), _DOOR),
    st.tuples(st.just(edits.with_wall), st.lists(_POINT, min_size=2, max_size=4)),
    st.tuples(st.just(edits.with_door), _POINT, _POINT, _DOOR),
    st.tuples(st.just(edits.with_light), _POINT, st.integers(1, 5)),
    st.tuples(st.just(edits.erased_at), _POINT),
    st.tuples(st.just(edits.erased_in), _SQUARES),
    st.tuples(st.just(edits.resized), st.integers(1, 8), st.integers(1, 6)),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=80)
@given(st.lists(_EDIT, max_size=12))
def test_whatever_is_drawn_is_a_file_that_reads_back_the_same(steps):
    scene = EMPTY
    for edit, *arguments in steps:
        scene = edit(scene, *arguments)
    assert parse_encounter(write_encounter(scene), "drawn.yaml") == scene
