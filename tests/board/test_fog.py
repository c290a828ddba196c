from random import Random

from krallen.board import NO_SIGHT, LightSpec, board_of, in_sight
from tests.board.maps import at, board, every_square, floor, names, random_layout


def test_fog_never_shows_what_the_rules_hide_and_hardly_ever_hides_what_they_show():
    shown = hidden = 0
    for seed in range(150):
        rng = Random(seed)
        scene = board_of(random_layout(rng, "..........#+", fittings=True, width=10, height=8))
        squares = [square for square in every_square(scene) if scene.terrain(square) == "."]
        viewer = rng.choice(squares)
        size = 2 if seed % 5 == 0 and not scene.at_edge(viewer, 1) else 1
        by_fog = set(in_sight(scene, viewer, size, False)).intersection(squares)
        by_rule = {square for square in squares if scene.sight(viewer, size, square, 1) != NO_SIGHT}
        assert by_fog <= by_rule, seed
        shown, hidden = shown + len(by_fog), hidden + len(by_rule - by_fog)
    assert hidden < shown / 1000


def test_a_room_is_seen_with_all_its_walls_and_nothing_beyond():
    assert names(in_sight(board("###. #.+. ###."), at("B2"), 1, False)) == "A1 B1 C1 A2 B2 C2 A3 B3 C3"
    assert names(in_sight(board("..#", "2,0 2,1"), 0, 1, False)) == "A1 B1"


def test_an_open_field_is_seen_whole():
    assert names(in_sight(board(floor(2, 2)), 0, 1, False)) == "A1 B1 A2 B2"


def test_darkness_shows_only_next_to_the_viewer_under_a_light_or_to_darkvision():
    cave = board("****:**#", lights={"glow": LightSpec("3.5,0.5", 0)})
    assert names(in_sight(cave, 0, 1, False)) == "A1 B1 D1 E1"
    assert len(in_sight(cave, 0, 1, True)) == 8
