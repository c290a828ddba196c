from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from krallen.board import NO_SIGHT, Chart, DoorSpec, Gait, LightSpec, Squares, board_of, draw, draw_known, in_sight
from tests.board.maps import at, board, every_square, floor, random_layout


def look(scene, square, chart=None):
    return (chart or Chart()).seeing(scene, in_sight(scene, at(square), 1, False))


def opened(scene, *doors):
    return scene.with_doors(frozenset(doors))


def knowledge(scene, chart):
    """All that a chart lets anyone find out, after it has been saved and loaded."""
    chart = msgspec.json.decode(msgspec.json.encode(chart), type=Chart)
    return msgspec.json.encode([draw_known(scene, [chart]), draw(chart.believed(scene))])


def test_a_blank_chart_knows_only_the_size_of_the_map():
    scene = board("#+ ~*", "0,0 2,2")
    assert draw_known(scene, [Chart()]) == draw_known(board(floor(2, 2)), [])
    assert draw(Chart().believed(scene)) == draw(board(floor(2, 2)))


def test_seeing_nothing_new_gives_the_same_chart():
    scene = board("..#.")
    chart = look(scene, "A1")
    assert look(scene, "B1", chart) is chart
    assert chart.after(scene, board("..#~")) is chart


def test_walls_are_known_as_far_as_they_were_explored():
    scene = board(floor(4, 2), "0,1 4,1\n0,0 4,2")
    chart = Chart().seeing(scene, Squares([at("A1")]))
    assert set(draw_known(scene, [chart]).walls) == {(0, 1, 1, 1), (0, 0, 1, 0.5)}
    assert chart.believed(scene).exits(1, Gait.WALK, False)[at("D1")] == (at("D2"), at("C1"))
    assert draw(board_of(chart.believed(scene).layout)) == draw(chart.believed(scene))


def test_a_door_stays_as_last_seen_and_its_lock_is_not_told():
    shut = board("..+.", vault=DoorSpec(square="C1", locked=True))
    ajar = opened(shut, "vault")
    chart = look(shut, "A1").after(shut, ajar)
    assert knowledge(ajar, chart) == knowledge(shut, look(shut, "A1"))
    assert [(door.id, door.open, door.locked) for door in draw_known(ajar, [chart]).doors] == [("vault", False, False)]
    assert draw_known(ajar, [look(ajar, "A1", chart)]).rows == ("../.",)


@pytest.mark.parametrize(
    ("secret", "plain"),
    [
        (board(".#. .+. .#.", way=DoorSpec(square="B2", secret=True)), board(".#. .#. .#.")),
        (
            board(floor(3, 3), "1,0 1,1.2\n1,3 1,2", way=DoorSpec("1,1.2 1,2", secret=True)),
            board(floor(3, 3), "1,0 1,3"),
        ),
        (
            board(floor(3, 3), "1.1,0 1.1,1.2\n1.1,3 1.1,2", way=DoorSpec("1.1,1.2 1.1,2", secret=True)),
            board(floor(3, 3), "1.1,0 1.1,3"),
        ),
    ],
)
def test_a_secret_door_is_wall_until_it_is_seen_open(secret, plain):
    ajar, chart = opened(secret, "way"), look(secret, "A2")
    assert knowledge(secret, chart) == knowledge(ajar, chart.after(secret, ajar)) == knowledge(plain, look(plain, "A2"))
    finder = look(secret, "A2", look(ajar, "A2", chart.after(secret, ajar)).after(ajar, secret))
    assert [(door.id, door.open) for door in draw_known(secret, [chart, finder]).doors] == [("way", False)]
    assert opened(finder.believed(secret), "way").sight(at("A2"), 1, at("C2"), 1) != NO_SIGHT


def test_the_latest_to_look_is_believed_even_when_another_is_right_again():
    shut = board(".+.")
    ajar = opened(shut, "B1")
    charts = [look(shut, "A1").after(shut, ajar), look(ajar, "A1")]
    assert draw_known(ajar, charts).rows == ("./.",)
    assert draw_known(shut, [chart.after(ajar, shut) for chart in charts]) == draw_known(ajar, charts)


def test_a_door_just_behind_a_wall_off_the_grid_is_not_seen():
    scene = board(floor(4, 3), "1.4,0 1.4,3", inner=DoorSpec("1.4,1 2.4,1"))
    assert draw_known(scene, [look(scene, "A2")]).doors == ()


@pytest.mark.parametrize("x", [1.6, 1.99, 2.01, 2.4])
@pytest.mark.parametrize("square", ["A2", "D2"])
def test_a_wall_and_its_door_off_the_grid_are_known_from_either_side(x, square):
    scene = board(floor(4, 3), f"{x},0 {x},1.01\n{x},2.01 {x},3", gate=DoorSpec(f"{x},1.01 {x},2.01"))
    known = draw_known(scene, [look(scene, square)])
    assert (known.walls, known.doors) == (draw(scene).walls, draw(scene).doors)
    assert set(known.rows) == {"..  " if square == "A2" else "  .."}


def test_a_room_off_the_grid_is_known_into_its_corners():
    scene = board(floor(4, 4), "0.7,0.7 3.3,0.7 3.3,3.3 0.7,3.3 0.7,0.7")
    walls = {(0.7, 0.7, 3.3, 0.7), (3.3, 0.7, 3.3, 3.3), (0.7, 3.3, 3.3, 3.3), (0.7, 0.7, 0.7, 3.3)}
    assert set(draw_known(scene, [look(scene, "B2")]).walls) == walls


@pytest.mark.parametrize("x", [1.6, 2, 2.1])
def test_what_stands_close_behind_a_wall_is_not_known(x):
    wall, behind = f"{x},0 {x},3", x + 0.2
    rich = board(floor(4, 3), f"{wall}\n{behind},0 {behind},3\n{x},1.2 4,1.2", {"lamp": LightSpec(f"{behind},0.5", 1)})
    bare = board(floor(4, 3), wall)
    assert knowledge(rich, look(rich, "A2")) == knowledge(bare, look(bare, "A2"))


@pytest.mark.parametrize("beyond", ["*", "."])
def test_a_closed_door_is_remembered_in_the_light_of_its_near_side(beyond):
    scene = board(f"*+{beyond}")
    assert draw_known(scene, [look(scene, "A1")]).light == ("** ",)


def test_nothing_of_an_unexplored_room_shows():
    bare = board("..#... ..+... ..#...")
    rich = board("..#~*# ..+2+^ ..#:./", "3,1 5,2.5", {"torch": LightSpec("4.5,0.5", 9)}, gate=DoorSpec("4,0 4,1"))
    assert knowledge(bare, look(bare, "A2")) == knowledge(rich, look(rich, "A2"))


def test_resizing_keeps_what_is_still_on_the_map():
    old, small, large = board("~2. ..."), board(".."), board(floor(4, 3))
    assert draw_known(small, [look(old, "A1").after(old, small)]).rows == ("~2",)
    assert draw_known(large, [look(old, "A1").after(old, large)]).rows == ("~2. ", "... ", "    ")


@pytest.mark.parametrize("seed", range(40))
def test_no_change_shows_until_it_is_seen(seed):
    rng, characters = Random(seed), ".......*:~2##+/"
    scene, charts = board_of(random_layout(rng, characters, fittings=True)), [Chart(), Chart()]
    for _ in range(8):
        who = rng.randrange(2)
        charts[who] = charts[who].seeing(scene, in_sight(scene, rng.choice(every_square(scene)), 1, False))
        before = draw_known(scene, charts), knowledge(scene, charts[0])
        new = board_of(random_layout(rng, characters, fittings=True)) if rng.random() < 0.3 else scene
        new = opened(new, *(name for name in new.doors if rng.random() < 0.5))
        scene, charts = new, [chart.after(scene, new) for chart in charts]
        assert (draw_known(scene, charts), knowledge(scene, charts[0])) == before
    everything = Squares(every_square(scene))
    assert not charts[0].seeing(scene, everything).unseen_changes


@pytest.mark.parametrize("seed", range(20))
def test_one_who_has_seen_everything_believes_the_truth(seed):
    rng = Random(seed)
    scene = board_of(replace(random_layout(rng, ".......*:~2##+/"), lights={"lamp": LightSpec("3.5,3.5", 2)}))
    squares = every_square(scene)
    believed = Chart().seeing(scene, Squares(squares)).believed(scene)
    for square in squares:
        other = rng.choice(squares)
        assert believed.exits(1, Gait.WALK, True)[square] == scene.exits(1, Gait.WALK, True)[square]
        assert believed.sight(square, 1, other, 1) == scene.sight(square, 1, other, 1)
        assert believed.light(square, 1) == scene.light(square, 1)


def test_a_chart_of_the_largest_map_is_small_even_after_a_repaint():
    old, new = board(floor(200, 200)), board(floor(200, 200).replace(".", "~"))
    assert len(msgspec.msgpack.encode(look(old, "A1"))) < 100
    assert len(msgspec.msgpack.encode(look(old, "A1").after(old, new))) < 1000
