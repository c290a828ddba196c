"""The routes across a board, cached. Bots know the map, as a GM's creatures do, and open doors that are not locked."""

from collections.abc import Mapping, Sequence

from krallen.board import Board, Gait, Square, Walker, distance, footprint, reachable, shortest_path, steps_to
from krallen.board.memo import Memo
from krallen.board.squares import STRIDE
from krallen.engine.known import Known, Seen
from krallen.rules.paths import has_footing, known_dangers

Path = tuple[Square, ...]
Destination = tuple[bool, Square]
"""Whether it takes a Move rather than a Step, and where that ends."""

NO_WAY = 1_000_000
NEAR = 8
"""From this many steps, a bot heads for a free square beside its foe rather than for the foe itself."""
_NOTHING: frozenset[Square] = frozenset()
_LOOK_AHEAD = 40
_BUDGETS = (16, 40, 100)
_REMEMBERED = 50_000


class Routes:
    """The routes of one kind of walker across one board, round the `barred` squares. A place is a square and a size."""

    def __init__(self, board: Board, walker: Walker, barred: frozenset[Square]) -> None:
        self.board, self.walker, self.barred = board, walker, barred
        self.toward: Memo[tuple[Square, Square, int], tuple[int, Path]] = Memo(self._toward, _REMEMBERED)
        """From a square to a place: the steps that it takes, and the first of them."""
        self.beside: Memo[tuple[Square, Square, int], list[tuple[int, Square]]] = Memo(self._beside, _REMEMBERED)
        """From a square, the squares that touch a place nearby, with their cost, nearest first."""
        self.between: Memo[tuple[Square, Square], Path] = Memo(self._between, _REMEMBERED)
        self.closest: Memo[tuple[Square, Square, int], Square] = Memo(self._closest, _REMEMBERED)
        """From a square, the one within a short walk that is closest to a place as the crow flies."""
        self.destinations: Memo[tuple[Square, int], list[Destination]] = Memo(self._destinations, _REMEMBERED // 10)
        """From a square and with a rate of movement: first all Steps, then all Moves, each in reading order."""
        self._bottlenecks: Memo[Square, bool] = Memo(self._parts_its_neighbours)
        self._regions: list[frozenset[Square]] = []
        self._around: Memo[Square, dict[Square, int]] = Memo(
            lambda at: reachable(board, walker, at, 2 * NEAR, barred), 1000
        )

    def steps(self, here: Square, at: Square, size: int) -> Mapping[Square, int]:
        """Returns the steps to a place. On a large map, only as far out from it as it takes to get `here`."""
        for budget in _BUDGETS:
            if distance(here, self.walker.size, at, size) <= budget:
                costs = steps_to(self.board, self.walker, at, size, budget, self.barred)
                if here in costs:
                    return costs
        return steps_to(self.board, self.walker, at, size, None, self.barred)

    def region(self, at: Square) -> frozenset[Square]:
        """Returns all squares that it can get to from this one."""
        region = next((one for one in self._regions if at in one), None)
        if region is None:
            region = frozenset(reachable(self.board, self.walker, at, NO_WAY))
            if self.board.fits(at, self.walker.size, self.walker.gait):
                self._regions.append(region)
        return region

    def is_bottleneck(self, at: Square) -> bool:
        """Returns whether one who stands here parts squares beside it that have no short way round."""
        return self._bottlenecks[at]

    def _parts_its_neighbours(self, at: Square) -> bool:
        board, size, barred = self.board, self.walker.size, self.barred.union(footprint(at, self.walker.size))
        on_foot = Walker(1, Gait.WALK, self.walker.diagonal, False)
        exits = board.exits(1, on_foot.gait, on_foot.diagonal)
        beside = sorted({there for here in footprint(at, size) for there in exits[here]} - barred)
        return bool(beside) and not reachable(board, on_foot, beside[0], NEAR + 2 * size, barred).keys() >= set(beside)

    def _toward(self, key: tuple[Square, Square, int]) -> tuple[int, Path]:
        here, at, size = key
        walker, costs = self.walker, self.steps(here, at, size)
        exits, path = self.board.exits(walker.size, walker.gait, walker.diagonal), list[Square]()
        while costs.get(here) and len(path) < _LOOK_AHEAD:
            here = min(exits[here], key=lambda there: (costs.get(there, NO_WAY), distance(there, 1, at, size)))
            path.append(here)
        return costs.get(key[0], NO_WAY), tuple(path)

    def _beside(self, key: tuple[Square, Square, int]) -> list[tuple[int, Square]]:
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

    def _destinations(self, key: tuple[Square, int]) -> list[Destination]:
        start, rate = key
        board, walker = self.board, self.walker
        steps = reachable(board, walker._replace(diagonal=True, in_feet=False), start, 1)
        found = [(False, at) for at in steps] + [(True, at) for at in reachable(board, walker, start, rate)]
        return sorted((walks, at) for walks, at in found if at != start and has_footing(board, walker, at))

    def _between(self, key: tuple[Square, Square]) -> Path:
        return shortest_path(self.board, self.walker, *key, self.barred) or ()


_ROUTES: Memo[tuple[Board, Walker, frozenset[Square]], Routes] = Memo(lambda key: Routes(*key), 32)


def routes_for(
    known: Known, board: Board, walker: Walker, round_bystanders: bool = True, goals: Sequence[Seen] = ()
) -> Routes:
    """Returns the routes with every door open that the creature could open.

    Of the other creatures they avoid only bystanders, who stay where they are while the others come and go. They
    also go round known traps, unless that leaves no way to any of the `goals`.
    """
    board = board.unlit
    if board.doors:
        locked = known.locked_doors
        usable = (id for id, door in board.doors.items() if not door.secret and id not in locked)
        board = board.with_doors(board.open_doors.union(usable))
    standing = known.bystanders() if round_bystanders else ()
    barred = frozenset(square for one in standing for square in footprint(one.at, one.size)) if standing else _NOTHING
    if round_bystanders and (traps := known_dangers(known, walker)):
        me = known.me
        safe = _ROUTES[board, walker, barred.union(traps).difference(footprint(me.at, me.size))]
        if not goals or any(safe.toward[me.at, one.at, one.size][0] < NO_WAY for one in goals):
            return safe
    return _ROUTES[board, walker, barred]
