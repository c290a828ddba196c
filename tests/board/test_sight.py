from itertools import pairwise
from random import Random

import pytest

from krallen.board import (
    NO_SIGHT,
    DoorSpec,
    Gait,
    Layout,
    Light,
    LightSpec,
    Walker,
    board_of,
    draw,
    in_sight,
    reachable,
)
from krallen.board.geometry import UNIT, centre
from tests.board import oracle
from tests.board.maps import at, board, every_square, floor, random_layout


def sight(board, viewer, target, sizes=(1, 1)):
    return board.sight(at(viewer), sizes[0], at(target), sizes[1])


@pytest.mark.parametrize("seed", range(25))
def test_sight_agrees_with_the_slow_and_obvious_way(seed):
    rng = Random(seed)
    scene = board_of(random_layout(rng, "..............##+/1234", steps=rng.choice([(1,), (1, 2, 10)]), fittings=True))
    walls = oracle.segments_of(scene)
    for _ in range(25):
        viewer, target = rng.sample(every_square(scene), 2)
        centres = map(oracle.centre, (viewer, target))
        if not any(centre in wall or oracle.between(*wall, centre) for centre in centres for wall in walls):
            assert scene.sight(viewer, 1, target, 1) == oracle.sight(scene, viewer, target)


DIVIDES = [
    *(f"{along},0 {along},6" for along in (3.0001, 3.01, 2.99, 3.4, 2.6, 2.5)),
    *(f"0,{along} 6,{along}" for along in (3.01, 2.99, 3.5)),
    *("0,0 6,6", "0,6 6,0", "0,0.3 5.7,6", "1.3,0 4.1,6", "0,2.2 6,3.9", "3.2,0 3.2,3.2 0,3.2"),
]


@pytest.mark.parametrize("line", DIVIDES)
@pytest.mark.parametrize("as_doors", [False, True])
def test_no_sight_light_or_fog_passes_a_wall_off_the_grid(line, as_doors):
    doors = {f"door{n}": DoorSpec(" ".join(ends)) for n, ends in enumerate(pairwise(line.split()))} if as_doors else {}
    walls = "" if as_doors else line
    scene = board(floor(6, 6), walls, **doors)
    for viewer in map(at, ("A2", "F5", "C3", "D4")):
        room = set(reachable(scene, Walker(1, Gait.WALK, False, False), viewer, 36))
        lamp = {"lamp": LightSpec("{},{}".format(*(along / UNIT for along in scene.fixed_map.standpoints[viewer])), 9)}
        assert {square for square in every_square(scene) if scene.sight(viewer, 1, square, 1) != NO_SIGHT} == room
        assert set(in_sight(scene, viewer, 1, False)) == room
        if scene.fixed_map.standpoints[viewer] == centre(viewer):
            cave = board(floor(6, 6).replace(".", "*"), walls, lamp, **doors)
            assert {square for square in every_square(cave) if cave.light(square, 1) is Light.BRIGHT} == room


def test_a_wall_that_clips_a_large_creature_hides_it_from_the_far_side_and_gives_no_cover_on_the_near_one():
    scene = board(floor(8, 3), "3.2,0 3.2,3")
    assert (sight(scene, "A1", "D1", (2, 2)), sight(scene, "D1", "A1", (2, 2))) == (NO_SIGHT, NO_SIGHT)
    assert (sight(scene, "G1", "D1", (2, 2)), sight(scene, "G2", "D2"), sight(scene, "D1", "D3")) == (0, 0, 0)


def test_a_door_off_the_grid_cuts_corners_off_only_while_it_is_closed():
    shut = board(floor(5, 2), "3.3,1 3.3,2\n3.6,0.1 3.6,0.2", hatch=DoorSpec("3.3,0 3.3,1"))
    assert [sight(one, "A1", "D1") for one in (shut, shut.with_doors(frozenset({"hatch"})))] == [NO_SIGHT, 0]


def test_each_blocked_line_is_a_grade_of_cover():
    scene = board(floor(8, 5), "3,0 3,2\n3,3 3,5")
    assert [sight(scene, "B3", target) for target in ("D1", "D2", "E2", "F2", "G2")] == [NO_SIGHT, 3, 2, 1, 0]


def test_a_grid_corner_stops_a_line_only_if_it_is_closed_from_both_sides():
    assert sight(board(".# .."), "A1", "B2") == 1
    assert sight(board(".# #."), "A1", "B2") == NO_SIGHT
    assert sight(board(".# ..", "0,1 1,1"), "A1", "B2") == NO_SIGHT


@pytest.mark.parametrize("walls", ["2,0 2,2 0,2", "2,0 2,2\n0,2 2,2", "4,0 2,2 0,4", "2,0 2,2 2.5,2.5 0,2.5"])
def test_sight_does_not_leak_through_a_joint(walls):
    scene = board(floor(4, 4), walls)
    assert sight(scene, "A1", "D4") == sight(scene, "D4", "A1") == NO_SIGHT


def test_a_creature_on_a_wall_through_its_centre_sees_one_side_only():
    scene = board(floor(5, 3), "2.5,0 2.5,3")
    assert (sight(scene, "C2", "A2"), sight(scene, "C2", "E2")) == (NO_SIGHT, 0)


def test_an_obstacle_covers_the_one_behind_it_and_neighbours_across_it():
    scene = board(".3...")
    assert [sight(scene, *pair.split()) for pair in ("E1 A1", "A1 E1", "A1 C1", "E1 B1")] == [3, 0, 3, 0]


def test_large_creatures_use_their_clearest_view():
    scene = board("..#... ......")
    assert (sight(scene, "B1", "E1"), sight(scene, "A1", "E1", (2, 2))) == (NO_SIGHT, 0)
    assert sight(board(".2.. .2.."), "A1", "C1", (1, 2)) == 2


def test_only_a_closed_door_stops_sight():
    for scene in (board(".+."), board("...", gate=DoorSpec("1,0 1,1"))):
        assert sight(scene, "A1", "C1") == NO_SIGHT
        assert sight(scene.with_doors(frozenset(scene.doors)), "A1", "C1") == 0


def test_a_light_brightens_what_is_in_its_range_and_line_of_sight():
    cellar = board(":****+**", lights={"torch": LightSpec("3.5,0.5", 2)})
    assert draw(cellar).light == (":.....**",)
    cellar = board(":****+**", lights={"torch": LightSpec("4.5,0.5", 2)})
    assert draw(cellar).light == (":*....**",)
    assert draw(cellar.with_doors(frozenset({"F1"}))).light == (":*.....*",)


def test_obstacles_water_and_pits_have_the_light_of_the_nearest_ground_on_their_side_of_a_wall():
    assert draw(board("*2*^:~~~~.3*")).light == ("***::::....*",)
    assert board("*~*").light(1, 1) is Light.DARK
    assert draw(board("*~.", walls="2,0 2,1")).light == ("**.",)
    assert draw(board("*#~#")).light == ("*...",)


def test_a_door_on_a_square_has_the_light_of_the_brightest_ground_beside_it_and_passes_none_on():
    assert draw(board("*/*+:/.")).light == ("***::..",)
    assert draw(board(".+~*")).light == ("..**",)
    assert board("*/*").light(1, 1) is Light.DARK


def test_in_feet_every_second_diagonal_of_a_lights_range_counts_double():
    cave = Layout("*****\n" * 5, lights={"torch": LightSpec("0.5,0.5", 4)}, in_feet=True)
    assert draw(board_of(cave)).light == (".....", ".....", "....*", "....*", "..***")


@pytest.mark.parametrize(("walls", "lit"), [("", "...*"), ("0,0 0,1", "****"), ("-0.2,-3 -0.2,3", "****")])
def test_a_light_off_the_map_shines_in_unless_a_wall_is_between(walls, lit):
    assert draw(board("****", walls, {"torch": LightSpec("-1.5,0.5", 4)})).light == (lit,)


def test_a_light_on_the_face_of_a_wall_does_not_shine_through_it():
    assert draw(board("**#**", lights={"torch": LightSpec("2,0.5", 9)})).light == ("...**",)
    assert draw(board("**#**", lights={"torch": LightSpec("3,0.5", 9)})).light == ("**...",)


def test_a_creature_is_as_bright_as_its_brightest_square():
    scene = board("*: **")
    assert (scene.light(0, 1), scene.light(0, 2), scene.all_bright) == (Light.DARK, Light.DIM, False)


@pytest.mark.parametrize("seed", range(10))
def test_the_drawing_shows_the_light_that_the_rules_use(seed):
    scene = board_of(random_layout(Random(seed), "****::#+", fittings=True))
    assert "".join(draw(scene).light) == "".join(".:*"[scene.light(square, 1)] for square in every_square(scene))
