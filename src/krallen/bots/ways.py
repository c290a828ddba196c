"""Finding the way to someone. Bots know the map, as a GM's creatures do, and open the doors that are not locked."""

from collections.abc import Callable, Mapping

from krallen.board import (
    Board,
    Square,
    Walker,
    distance,
    footprint,
    path_cost,
    reachable,
    shortest_path,
    square_name,
    steps_to,
)
from krallen.board.memo import Memo
from krallen.board.squares import STRIDE
from krallen.bots.moves import Planned, attempt, gap_to
from krallen.bots.traits import Traits
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.rules.actions.doors import UseDoor
from krallen.rules.actions.moving import Move, Step
from krallen.rules.paths import destinations, has_footing

Path = tuple[Square, ...]
Place = tuple[Square, int]
"""Where a creature is, and its size."""

NO_WAY = 1_000_000
_NEAR = 8
"""From this many steps, a bot heads for a free square beside its foe rather than for the foe itself."""
_LOOK_AHEAD = 40
_MOST_WEIGHED = 4
_BUDGETS = (16, 40, 100)
_REMEMBERED = 50_000


class Ways:
    """The ways of one kind of walker across one board, creatures aside. They are worked out once."""

    def __init__(self, board: Board, walker: Walker) -> None:
        self.board, self.walker = board, walker
        self.toward: Memo[tuple[Square, Square, int], tuple[int, Path]] = Memo(self._toward, _REMEMBERED)
        """From a square to a place: the steps that it takes, and the first of them."""
        self.berths: Memo[tuple[Square, Square, int], list[tuple[int, Square]]] = Memo(self._berths, _REMEMBERED)
        """From a square, the squares that touch a place nearby, with their cost, nearest first."""
        self.between: Memo[tuple[Square, Square], Path] = Memo(self._between, _REMEMBERED)
        self.closest: Memo[tuple[Square, Square, int], Square] = Memo(self._closest, _REMEMBERED)
        """From a square, the one within a short walk that is closest to a place as the crow flies."""
        self._regions: list[frozenset[Square]] = []
        self._around: Memo[Square, dict[Square, int]] = Memo(lambda at: reachable(board, walker, at, 2 * _NEAR), 1000)

    def field(self, here: Square, at: Square, size: int) -> Mapping[Square, int]:
        """The steps to a place. On a large map, only as far out from it as it takes to get `here`."""
        for budget in _BUDGETS:
            if distance(here, self.walker.size, at, size) <= budget:
                costs = steps_to(self.board, self.walker, at, size, budget)
                if here in costs:
                    return costs
        return steps_to(self.board, self.walker, at, size)

    def region(self, at: Square) -> frozenset[Square]:
        """All squares that it can get to from this one."""
        region = next((one for one in self._regions if at in one), None)
        if region is None:
            region = frozenset(reachable(self.board, self.walker, at, NO_WAY))
            if self.board.fits(at, self.walker.size, self.walker.gait):
                self._regions.append(region)
        return region

    def _toward(self, key: tuple[Square, Square, int]) -> tuple[int, Path]:
        here, at, size = key
        walker, costs = self.walker, self.field(here, at, size)
        exits, path = self.board.exits(walker.size, walker.gait, walker.diagonal), list[Square]()
        while costs.get(here) and len(path) < _LOOK_AHEAD:
            here = min(exits[here], key=lambda there: (costs.get(there, NO_WAY), distance(there, 1, at, size)))
            path.append(here)
        return costs.get(key[0], NO_WAY), tuple(path)

    def _berths(self, key: tuple[Square, Square, int]) -> list[tuple[int, Square]]:
        start, at, size = key
        board, walker, around = self.board, self.walker, self._around[start]
        return sorted(
            (around[square], square)
            for square in footprint(at - walker.size * (STRIDE + 1), walker.size + size + 1)
            if square in around
            and distance(square, walker.size, at, size) == 1
            and board.touches(square, walker.size, at, size)
            and has_footing(board, walker, square)
        )

    def _closest(self, key: tuple[Square, Square, int]) -> Square:
        start, at, size = key
        footholds = (square for square in self._around[start] if has_footing(self.board, self.walker, square))
        return min(footholds, key=lambda square: distance(square, self.walker.size, at, size), default=start)

    def _between(self, key: tuple[Square, Square]) -> Path:
        return shortest_path(self.board, self.walker, *key) or ()


_WAYS: Memo[tuple[Board, Walker], Ways] = Memo(lambda key: Ways(*key), 16)


def ways_for(known: Known, board: Board, walker: Walker) -> Ways:
    """The ways with every door open that it could open. A hero with a map of its own knows of no locks."""
    if board.doors:
        locked = known.locked_doors
        usable = (id for id, door in board.doors.items() if not door.secret and id not in locked)
        board = board.with_doors(board.open_doors.union(usable))
    return _WAYS[board, walker]


def steps_from(known: Known, traits: Traits, other: Creature) -> int:
    """How far it has to walk to touch that creature, or `NO_WAY`."""
    if known.board is None:
        return 0
    return ways_for(known, known.board, traits.walker).toward[known.me.at, other.at, other.size][0]


def approach(known: Known, traits: Traits, foes: list[Creature]) -> Planned:
    """A move toward whichever of these, given nearest first, is the fewest steps away and has room beside it."""
    me, board = known.me, known.board
    if board is None:
        return None
    ways, start = ways_for(known, board, traits.walker), me.at
    steps, path, nearest = NO_WAY, Path(), None
    for rank, foe in enumerate(foes):
        if nearest and (rank >= _MOST_WEIGHED or gap_to(me, foe) > steps):
            break
        cost, way = ways.toward[start, foe.at, foe.size]
        if cost < steps:
            steps, path, nearest = cost, way, foe
    if nearest is None:
        return _edge_nearer(known, traits, ways, foes[0])
    crowd = known.crowd()
    if steps <= _NEAR and (berth := _free_berth(ways, me, foes, crowd.taken)) is not None:
        path = ways.between[start, berth]
        if not crowd.barred.isdisjoint(path):
            path = shortest_path(ways.board, ways.walker, start, berth, crowd.barred) or path
    if not path:
        return _open_a_door(known, board)
    return follow(known, traits, path, crowd.taken) or descend(
        known, traits, ways.field(start, nearest.at, nearest.size)
    )


def _edge_nearer(known: Known, traits: Traits, ways: Ways, foe: Creature) -> Planned:
    """No way leads to the foe, but a shot or a spell may reach it from closer by."""
    me = known.me
    path = ways.between[me.at, ways.closest[me.at, foe.at, foe.size]]
    return follow(known, traits, path, known.crowd().taken) if path else None


def head_for(known: Known, traits: Traits, at: Square, size: int = 1) -> Planned:
    """A move toward a place, or None if it is there or no way leads there."""
    if known.board is None:
        return None
    ways = ways_for(known, known.board, traits.walker)
    path = ways.toward[known.me.at, at, size][1]
    if not path:
        return None
    return follow(known, traits, path, known.crowd().taken) or descend(known, traits, ways.field(known.me.at, at, size))


def _free_berth(ways: Ways, me: Creature, foes: list[Creature], taken: set[Square]) -> Square | None:
    least, best, size = NO_WAY, None, me.size
    for foe in foes:
        if gap_to(me, foe) > min(least, 2 * _NEAR):
            break
        if ways.toward[me.at, foe.at, foe.size][0] < min(least, 2 * _NEAR):
            for cost, square in ways.berths[me.at, foe.at, foe.size]:
                if square not in taken if size == 1 else taken.isdisjoint(footprint(square, size)):
                    if cost < least:
                        least, best = cost, square
                    break
    return best


def rate_of(known: Known, traits: Traits, sneaking: bool = False) -> int:
    me = known.me
    return known.rules.rate(me, traits.pace, me.done.get("move", 0), sneaking)


def follow(known: Known, traits: Traits, path: Path, taken: set[Square]) -> Planned:
    """As much of a path as one Move allows, or the opening of a door that is in the way."""
    me, board, walker = known.me, known.board, traits.walker
    assert board is not None
    rate = rate_of(known, traits)
    path = path[: rate or 1]
    if board.doors:
        exits = board.exits(walker.size, walker.gait, walker.diagonal)
        shut = next((n for n, there in enumerate(path) if there not in exits[path[n - 1] if n else me.at]), None)
        if shut is not None:
            path = path[:shut]
            if all(square in taken for square in path):
                return _open_a_door(known, board)
    while path and (
        not taken.isdisjoint(footprint(path[-1], me.size))
        or (walker.in_feet and path_cost(board, walker, me.at, path, me.diagonals)[0] > rate)
    ):
        path = path[:-1]
    return walk(known, traits, path) if path and rate else None


def walk(known: Known, traits: Traits, path: Path) -> Planned:
    return attempt(known, Move(who=known.me.id, path=tuple(map(square_name, path)), by=traits.pace))


def _open_a_door(known: Known, board: Board) -> Planned:
    me = known.me
    locked = known.locked_doors
    for id, door in board.doors.items():
        if (
            id not in board.open_doors
            and id not in locked
            and not door.secret
            and board.works_door(door, me.at, me.size)
        ):
            return attempt(known, UseDoor(who=me.id, id=id))
    return None


def descend(known: Known, traits: Traits, field: Mapping[Square, int]) -> Planned:
    return improve(known, traits, lambda square: field.get(square, NO_WAY))


def improve(known: Known, traits: Traits, badness: Callable[[Square], float], stepping: bool = False) -> Planned:
    """The Move or Step that the rules allow to the best square, if that is better than where it stands."""
    me, walker = known.me, traits.walker
    now = badness(me.at)
    steps = destinations(known, walker._replace(diagonal=True, in_feet=False), 1)
    moves = [] if stepping else destinations(known, walker, rate_of(known, traits))
    options = [(badness(square), walks, square) for walks, squares in enumerate((steps, moves)) for square in squares]
    for bad, walks, square in sorted(options):
        if bad >= now:
            break
        to = square_name(square)
        if planned := attempt(known, Move(who=me.id, to=to, by=traits.pace) if walks else Step(who=me.id, to=to)):
            return planned
    return None
