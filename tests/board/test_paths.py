from random import Random

import pytest

from krallen.board import Gait, Squares, Walker, board_of, path_cost, reachable, shortest_path, steps_to
from tests.board.maps import at, board, every_square, floor, names, random_layout

ON_PAWS = Walker(1, Gait.WALK, diagonal=False, in_feet=False)
STRIDING = Walker(1, Gait.WALK, diagonal=True, in_feet=True)


def test_ties_go_north_east_south_west():
    scene = board(floor(3, 3))
    assert names(shortest_path(scene, ON_PAWS, at("A3"), at("C1"))) == "A2 A1 B1 C1"
    assert names(shortest_path(scene, ON_PAWS, at("C1"), at("A3"))) == "C2 C3 B3 A3"
    assert shortest_path(scene, ON_PAWS, 0, 0) == ()


def test_a_path_keeps_off_barred_squares_and_within_the_allowed_ones():
    scene = board(floor(5, 4))
    assert names(shortest_path(scene, ON_PAWS, 0, at("C1"), barred={at("B1")})) == "A2 B2 C2 C1"
    assert shortest_path(scene, ON_PAWS, 0, at("C1"), within=Squares([at("C1")])) is None
    large = ON_PAWS._replace(size=2)
    assert names(shortest_path(scene, large, 0, at("D1"), barred={at("C2")})) == "A2 A3 B3 C3 D3 D2 D1"


def test_every_second_diagonal_and_water_cost_more_in_feet():
    scene, path = board("... .~. ..."), [at("B2"), at("C3")]
    assert path_cost(scene, STRIDING, 0, path) == (4, 2)
    assert path_cost(scene, STRIDING, 0, path[:1], diagonals_before=1) == (3, 2)
    assert path_cost(scene, STRIDING._replace(gait=Gait.SWIM), 0, path) == (3, 2)
    assert path_cost(scene, STRIDING._replace(in_feet=False), 0, path) == (2, 2)


def every_path(scene, walker, start, before, budget, path=()):
    """All paths within a budget, in the order of their exits."""
    cost, _ = path_cost(scene, walker, start, path, before)
    if cost <= budget:
        yield cost, path
        for there in scene.exits(*walker[:3])[(start, *path)[-1]]:
            if there not in (start, *path):
                yield from every_path(scene, walker, start, before, budget, (*path, there))


@pytest.mark.parametrize("seed", range(40))
def test_the_searches_agree_with_trying_every_path(seed):
    rng = Random(seed)
    scene = board_of(random_layout(rng, "..........~~~#", walls=1))
    walker = Walker(rng.choice([1, 1, 2]), Gait.WALK, rng.random() < 0.7, rng.random() < 0.6)
    start = rng.choice([square for square in every_square(scene) if scene.fits(square, walker.size, walker.gait)])
    before, best = rng.randrange(3), {}
    for cost, path in sorted(every_path(scene, walker, start, before, 4), key=lambda found: found[0]):
        best.setdefault((start, *path)[-1], (cost, path))
    assert reachable(scene, walker, start, 4, diagonals_before=before) == {end: cost for end, (cost, _) in best.items()}
    for end, (_, path) in best.items():
        assert shortest_path(scene, walker, start, end, diagonals_before=before) == path
    costs = reachable(scene, walker, start, 999)
    for goal in rng.sample(every_square(scene), 5):
        touching = [cost for end, cost in costs.items() if scene.touches(end, walker.size, goal, 2)]
        assert steps_to(scene, walker, goal, 2).get(start) == min(touching, default=None)
        near = {square: cost for square, cost in steps_to(scene, walker, goal, 2).items() if cost <= 3}
        assert steps_to(scene, walker, goal, 2, budget=3) == near
