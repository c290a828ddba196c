"""Ways across a board, and what they cost."""

from collections.abc import Collection, Container, Iterable, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from krallen.board.board import Board, Exits
from krallen.board.memo import Memo
from krallen.board.squares import DIAGONAL, STRAIGHT, STRIDE, Square, footprint, is_diagonal
from krallen.board.terrain import Gait

_SQUARES_IN_ROUTES = 500_000
_RANKS = tuple(bytes([rank]) for rank in range(8))


class Walker(NamedTuple):
    """How a creature moves. A step costs 1; `in_feet` adds 1 for every second diagonal and 1 for water (P2)."""

    size: int
    gait: Gait
    diagonal: bool
    in_feet: bool


def path_cost(
    board: Board, walker: Walker, start: Square, path: Iterable[Square], diagonals_before: int = 0
) -> tuple[int, int]:
    """Returns what a path costs, and how many diagonals have been taken after it."""
    cost, diagonals = 0, diagonals_before
    for square in path:
        cost += _step_in_feet(board, walker, start, square, diagonals & 1)[0] if walker.in_feet else 1
        diagonals += is_diagonal(start, square)
        start = square
    return cost, diagonals


def shortest_path(
    board: Board,
    walker: Walker,
    start: Square,
    goal: Square,
    barred: Collection[Square] = (),
    within: Container[Square] | None = None,
    diagonals_before: int = 0,
) -> tuple[Square, ...] | None:
    """Returns the squares entered on the cheapest way, or None.

    Of equal ways, the one that first takes the earlier exit.

    No part of the walker enters a `barred` square, or one that is not `within`.
    """
    if start == goal:
        return ()
    size, gait, diagonal, in_feet = walker
    closed = _closed(start, size, barred, within)
    if goal in closed or not board.fits(goal, size, gait):
        return None
    exits, goal_across, goal_down = board.exits(size, gait, diagonal), goal & 255, goal >> 8
    # A*, ordered by the estimate and then by the exits taken. That settles ties, and heads straight for the goal.
    # A state is a square and, in its lowest bit, whether the next diagonal costs double.
    came_from: dict[int, int] = {}
    frontier = [(0, b"", 0, start << 1 | (in_feet and diagonals_before & 1), -1)]
    while frontier:
        _, taken, spent, state, before = heappop(frontier)
        if state in came_from:
            continue
        came_from[state] = before
        here = state >> 1
        if here == goal:
            return _trace(came_from, state)
        for rank, there in zip(_RANKS, exits[here], strict=False):
            cost, odd = _step_in_feet(board, walker, here, there, state & 1) if in_feet else (1, 0)
            if there << 1 | odd in came_from or there in closed:
                continue
            across, down = abs((there & 255) - goal_across), abs((there >> 8) - goal_down)
            if not diagonal:
                left = across + down
            elif in_feet:
                left = max(across, down) + (min(across, down) + odd) // 2
            else:
                left = max(across, down)
            heappush(frontier, (spent + cost + left, taken + rank, spent + cost, there << 1 | odd, state))
    return None


def _trace(came_from: dict[int, int], state: int) -> tuple[Square, ...]:
    path = []
    while came_from[state] >= 0:
        path.append(state >> 1)
        state = came_from[state]
    return tuple(reversed(path))


def reachable(
    board: Board,
    walker: Walker,
    start: Square,
    budget: int,
    barred: Collection[Square] = (),
    within: Container[Square] | None = None,
    diagonals_before: int = 0,
) -> dict[Square, int]:
    """Returns what it costs to get to each square that the budget allows, cheapest first; `start` is there with 0."""
    closed = _closed(start, walker.size, barred, within)
    return _spread(board, walker, [start], diagonals_before & 1, budget, closed, backwards=False)


def steps_to(
    board: Board,
    walker: Walker,
    goal_at: Square,
    goal_size: int,
    budget: int | None = None,
    barred: frozenset[Square] = frozenset(),
) -> Mapping[Square, int]:
    """Returns what it costs from each square to come to touch a goal, past no `barred` square.

    Squares with no way, or none within the `budget`, are left out.
    """
    key = (walker, goal_at, goal_size, budget, barred)
    costs = board.routes.get(key)
    if costs is None:
        size, squares = walker.size, board.width * board.height
        closed = {square - offset for square in barred for offset in footprint(0, size)}
        beside = [
            at
            for at in footprint(goal_at - size * (STRIDE + 1), size + goal_size + 1)
            if at not in closed and board.fits(at, size, walker.gait) and board.touches(at, size, goal_at, goal_size)
        ]
        most = 3 * squares if budget is None else budget
        costs = _remember(board, key, _spread(board, walker, beside, 0, most, closed, backwards=True))
    return costs


def has_way(board: Board, a: Square, a_size: int, b: Square, b_size: int, length: int) -> bool:
    """Returns whether a way of at most this length leads from `a` to `b`. Only walls and closed doors bar it (S11)."""
    key = (a, a_size, length)
    costs = board.routes.get(key)
    if costs is None:
        air = Walker(1, Gait.FLY, diagonal=True, in_feet=board.fixed_map.in_feet)
        costs = _remember(board, key, _spread(board, air, list(footprint(a, a_size)), 0, length, (), backwards=False))
    return any(square in costs for square in footprint(b, b_size))


def _remember(board: Board, key: object, costs: Mapping[Square, int]) -> Mapping[Square, int]:
    if sum(map(len, board.routes.values())) > _SQUARES_IN_ROUTES:
        board.routes.clear()
    board.routes[key] = costs
    return costs


def _spread(
    board: Board,
    walker: Walker,
    starts: list[Square],
    odd: int,
    budget: int,
    closed: Container[Square],
    backwards: bool,
) -> dict[Square, int]:
    """Dijkstra's search with one list of states for each cost. Going `backwards`, the ways lead to the starts."""
    exits, in_feet = board.exits(walker.size, walker.gait, walker.diagonal), walker.in_feet
    if backwards and walker.size > 1:
        exits = _entrances(board, walker)
    costs: dict[Square, int] = {}
    done: set[int] = set()
    waiting = {0: [start << 1 | (in_feet and odd) for start in starts]}
    while waiting and (spent := min(waiting)) <= max(budget, 0):
        one_more = waiting.setdefault(spent + 1, [])
        for state in waiting.pop(spent):
            here = state >> 1
            if state in done or (spent and here in closed):
                continue
            done.add(state)
            costs.setdefault(here, spent)
            if not in_feet:
                one_more += [there << 1 for there in exits[here] if there not in costs]
                continue
            for there in exits[here]:
                step = (there, here) if backwards else (here, there)
                cost, odd = _step_in_feet(board, walker, *step, state & 1)
                if there << 1 | odd not in done:
                    waiting.setdefault(spent + cost, []).append(there << 1 | odd)
        if not one_more:
            del waiting[spent + 1]
    return costs


def _entrances(board: Board, walker: Walker) -> Exits:
    """Returns where one step can come from. A large creature can step off a wall that it straddles, but not back on."""
    size, gait, diagonal, _ = walker
    exits, steps = board.exits(size, gait, diagonal), STRAIGHT + DIAGONAL if diagonal else STRAIGHT
    return Memo(lambda at: tuple(by for step in steps if board.fits(by := at + step, size, gait) and at in exits[by]))


def _step_in_feet(board: Board, walker: Walker, here: Square, there: Square, odd: int) -> tuple[int, int]:
    """P2's cost of one step, after an `odd` or even number of diagonals, and whether that number is odd afterwards."""
    cost = 1
    if is_diagonal(here, there):
        cost, odd = 1 + odd, 1 - odd
    if board.water and walker.gait not in (Gait.FLY, Gait.SWIM):
        cost += not board.water.isdisjoint(footprint(there, walker.size))
    return cost, odd


class _Closed:
    """The places where part of a walker would be on a forbidden square that it does not stand on already."""

    def __init__(self, start: Square, size: int, barred: Collection[Square], within: Container[Square] | None) -> None:
        self._own = footprint(start, size)
        self._offsets = footprint(0, size)
        self._barred = frozenset(barred)
        self._within = within

    def __contains__(self, at: object) -> bool:
        assert isinstance(at, int)
        for offset in self._offsets:
            square = at + offset
            forbidden = square in self._barred or (self._within is not None and square not in self._within)
            if forbidden and square not in self._own:
                return True
        return False


def _closed(
    start: Square, size: int, barred: Collection[Square], within: Container[Square] | None
) -> Container[Square]:
    return barred if size == 1 and within is None else _Closed(start, size, barred, within)
