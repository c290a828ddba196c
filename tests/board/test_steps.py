import pytest

from krallen.board import DoorSpec, Gait
from tests.board.maps import at, board, every_square, floor, names


def exits(scene, start, size=1, diagonal=True):
    return names(scene.exits(size, Gait.WALK, diagonal)[at(start)])


def test_exits_come_in_the_order_of_the_compass_and_stay_on_the_map():
    scene = board(floor(3, 3))
    assert exits(scene, "B2") == "B1 C2 B3 A2 C1 C3 A3 A1"
    assert exits(scene, "B2", diagonal=False) == "B1 C2 B3 A2"
    assert (exits(scene, "A1"), exits(scene, "C3"), exits(scene, "A1", size=2)) == ("B1 A2 B2", "C2 B3 B2", "B1 A2 B2")


@pytest.mark.parametrize(
    ("gait", "passable"),
    [("WALK", ".~/"), ("SWIM", ".~/"), ("FLY", ".~/2^"), ("CLIMB", ".~/2^"), ("SHOVED", ".~/^"), ("BURROW", "./2")],
)
def test_each_gait_passes_its_own_terrain(gait, passable):
    scene = board(".~/2^#+")
    assert "".join(scene.terrain(square) for square in range(8) if scene.fits(square, 1, Gait[gait])) == passable


@pytest.mark.parametrize(
    ("rows", "walls", "free"),
    [
        (".# ..", "", True),
        (".2 ^.", "", True),
        (".# +.", "", False),
        (".. ..", "1,0 1,1", True),
        (".. #.", "1,0 1,1", False),
        (".. ..", "1,0 1,1 0,1", False),
        (".. ..", "0.8,1.2 1.2,0.8", False),
    ],
)
def test_a_diagonal_needs_one_free_way_round(rows, walls, free):
    scene = board(rows, walls)
    assert ("B2" in exits(scene, "A1")) is scene.touches(0, 1, at("B2"), 1) is scene.touches(at("B2"), 1, 0, 1) is free


@pytest.mark.parametrize("walls", ["2,0 2,3", "1.5,0 1.5,3", "1.5,0 1.5,1.5 1.5,3", "2,0 2.2,1.5 2,3", "0,0 3,3"])
def test_no_step_crosses_a_wall_wherever_it_lies(walls):
    scene, reached = board(floor(3, 3), walls), {at("A3")}
    for _ in range(9):
        reached |= {there for here in reached for there in scene.exits(1, Gait.WALK, True)[here]}
    assert at("C1") not in reached


def test_a_large_creature_neither_squeezes_through_a_door_nor_straddles_a_wall():
    assert exits(board("..#. ../."), "A1", size=2) == ""
    assert exits(board(floor(4, 2), "2,1 4,1"), "A1", size=2) == ""


def test_a_creature_placed_in_a_wall_can_step_out():
    assert exits(board("##."), "B1") == "C1"
    assert exits(board("##. ##."), "A1", size=2) == "B1"


def test_creatures_touch_where_any_of_their_squares_do():
    scene = board(floor(4, 3), "2,0 2,1.9")
    assert [scene.touches(0, 2, at(name), 1) for name in ("B2", "C1", "C2", "C3", "D3")] == [
        True,
        False,
        False,
        True,
        False,
    ]


def test_a_door_is_worked_from_next_to_it():
    def handles(scene):
        (door,) = scene.doors.values()
        return names(square for square in every_square(scene) if scene.works_door(door, square, 1))

    assert handles(board("..+..")) == "B1 D1"
    assert handles(board(floor(4, 3), "2,0 2,1\n2,2 2,3", gate=DoorSpec("2,1 2,2"))) == "B2 C2"
    assert handles(board(floor(4, 3), hatch=DoorSpec("1.1,1.2 1.1,1.3"))) == "B2"


def test_cover_to_get_behind_is_a_wall_a_closed_door_or_an_obstacle():
    assert [board(f"... ..{mark}").beside_cover(at("B1"), 1) for mark in "#+1/^."] == [True] * 3 + [False] * 3
    scene = board(floor(4, 1), "2,0 2,1")
    assert [scene.beside_cover(square, 1) for square in range(4)] == [False, True, True, False]


def test_a_creature_is_at_the_edge_if_any_of_its_squares_is():
    scene = board(floor(4, 4))
    assert [scene.at_edge(at("B2"), size) for size in (1, 2, 3)] == [False, False, True]


def test_nobody_works_a_door_through_a_wall_off_the_grid():
    scene = board(floor(3, 3), "0.8,0 0.8,3", gate=DoorSpec("0.8,1 2,1"))
    assert names(one for one in every_square(scene) if scene.works_door(scene.doors["gate"], one, 1)) == "B1 B2"
