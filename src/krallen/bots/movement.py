"""The moves that bots make: toward someone, along a path, or to the best square nearby."""

from collections.abc import Callable, Iterable, Mapping

from krallen.board import Board, Square, distance, footprint, path_cost, reachable, shortest_path, square_name
from krallen.bots.planning import attempt, gap
from krallen.bots.routes import NEAR, NO_WAY, Destination, Path, Routes, routes_for
from krallen.bots.tactics import Tactics
from krallen.engine.action import Plan
from krallen.engine.creature import Creature
from krallen.engine.known import Known, Seen
from krallen.rules.actions.doors import UseDoor
from krallen.rules.actions.moving import Move, Step
from krallen.rules.paths import may_stay, traps_entered

_MOST_WEIGHED = 4


def steps_from(known: Known, tactics: Tactics, other: Seen) -> int:
    """Returns how far it has to walk to touch that creature, or `NO_WAY`."""
    if known.board is None:
        return 0
    return routes_for(known, known.board, tactics.walker).toward[known.me.at, other.at, other.size][0]


def approach(known: Known, tactics: Tactics, foes: list[Seen]) -> Plan | None:
    """Returns a move toward whichever of these, nearest first, is the fewest steps away and has room beside it."""
    me, board = known.me, known.board
    if board is None:
        return None
    routes, start = routes_for(known, board, tactics.walker, goals=foes), me.at
    steps, path, nearest = NO_WAY, Path(), None
    for rank, foe in enumerate(foes):
        if nearest and (rank >= _MOST_WEIGHED or gap(me, foe) > steps):
            break
        cost, way = routes.toward[start, foe.at, foe.size]
        if cost < steps:
            steps, path, nearest = cost, way, foe
    if nearest is None:
        return _as_near_as_possible(known, tactics, routes, foes[0])
    crowd = known.crowd()
    if steps <= NEAR and (goal := _free_square_beside(routes, me, foes, crowd.taken)) is not None:
        path = routes.between[start, goal]
        if not crowd.barred.isdisjoint(path):
            path = shortest_path(routes.board, routes.walker, start, goal, crowd.barred | routes.barred) or path
    if not path:
        return _open_a_door(known, board)
    return follow(known, tactics, path, crowd.taken) or _move_closer(
        known, tactics, routes.steps(start, nearest.at, nearest.size)
    )


def _as_near_as_possible(known: Known, tactics: Tactics, routes: Routes, foe: Seen) -> Plan | None:
    """Returns a move that comes closer.

    No way leads to the foe, but a shot or a spell may reach it from closer by. It hems no bystander in.
    """
    me = known.me
    path = routes.between[me.at, routes.closest[me.at, foe.at, foe.size]]
    if routes.barred and known.board is not None:
        plain = routes_for(known, known.board, tactics.walker, round_bystanders=False)
        if plain.toward[me.at, foe.at, foe.size][0] < NO_WAY:
            while path and plain.is_bottleneck(path[-1]):
                path = path[:-1]
            if not path:
                return make_way(known, tactics)
    return follow(known, tactics, path, known.crowd().taken) if path else None


def make_way(known: Known, tactics: Tactics) -> Plan | None:
    """Returns a move toward the nearest square where others can pass it, if they cannot where it stands."""
    me, board, walker = known.me, known.board, tactics.walker
    if board is None:
        return None
    with_and_without_bystanders = [routes_for(known, board, walker, avoid) for avoid in (True, False)]

    def in_the_way(at: Square) -> bool:
        return any(routes.is_bottleneck(at) for routes in with_and_without_bystanders)

    if not in_the_way(me.at):
        return None
    crowd = known.crowd()
    for at in reachable(board, walker, me.at, 2 * NEAR, crowd.barred):
        if may_stay(board, walker, crowd, at) and not in_the_way(at):
            return follow(known, tactics, shortest_path(board, walker, me.at, at, crowd.barred) or (), crowd.taken)
    return None


def head_for(known: Known, tactics: Tactics, at: Square, size: int = 1) -> Plan | None:
    """Returns a move toward a place, or None if it is there or no way leads there."""
    if known.board is None:
        return None
    routes = routes_for(known, known.board, tactics.walker, goals=[known.stand_in(at, size)])
    path = routes.toward[known.me.at, at, size][1]
    if not path:
        return None
    return follow(known, tactics, path, known.crowd().taken) or _move_closer(
        known, tactics, routes.steps(known.me.at, at, size)
    )


def _free_square_beside(routes: Routes, me: Creature, foes: list[Seen], taken: set[Square]) -> Square | None:
    least, best, size = NO_WAY, None, me.size
    for foe in foes:
        if gap(me, foe) > min(least, 2 * NEAR):
            break
        if routes.toward[me.at, foe.at, foe.size][0] < min(least, 2 * NEAR):
            for cost, square in routes.beside[me.at, foe.at, foe.size]:
                if square not in taken if size == 1 else taken.isdisjoint(footprint(square, size)):
                    if cost < least:
                        least, best = cost, square
                    break
    return best


def _rate(known: Known, tactics: Tactics) -> int:
    me = known.me
    return known.rules.rate(me, tactics.pace, me.done.get("move", 0), False)


def follow(known: Known, tactics: Tactics, path: Path, taken: set[Square]) -> Plan | None:
    """Returns as much of a path as one Move allows, or the opening of a door that is in the way."""
    me, board, walker = known.me, known.board, tactics.walker
    assert board is not None
    rate = _rate(known, tactics)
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
    return walk(known, tactics, path) if path and rate else None


def walk(known: Known, tactics: Tactics, path: Path) -> Plan | None:
    return attempt(known, Move(who=known.me.id, path=tuple(map(square_name, path)), by=tactics.pace))


def _open_a_door(known: Known, board: Board) -> Plan | None:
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


def _move_closer(known: Known, tactics: Tactics, steps: Mapping[Square, int]) -> Plan | None:
    return move_to_best(known, tactics, lambda square: steps.get(square, NO_WAY))


def move_to_best(
    known: Known, tactics: Tactics, cost_of: Callable[[Square], float], stepping: bool = False
) -> Plan | None:
    """Returns a Move or Step to the square of the lowest cost, if that is lower than where it stands."""
    now = cost_of(known.me.at)
    options = sorted([(cost_of(at), walks, at) for walks, at in _in_range(known, tactics, stepping)])
    return _first_allowed(known, tactics, [(walks, at) for cost, walks, at in options if cost < now])


def move_to_any(known: Known, tactics: Tactics, fits: Callable[[Square], bool], stepping: bool = False) -> Plan | None:
    """Returns a Step, or else a Move, to the first square that fits."""
    return _first_allowed(known, tactics, (one for one in _in_range(known, tactics, stepping) if fits(one[1])))


def _in_range(known: Known, tactics: Tactics, stepping: bool) -> list[Destination]:
    if known.board is None:
        return []
    rate = 0 if stepping else _rate(known, tactics)
    return routes_for(known, known.board, tactics.walker).destinations[known.me.at, rate]


def _first_allowed(known: Known, tactics: Tactics, destinations: Iterable[Destination]) -> Plan | None:
    me, taken = known.me, None
    for walks, at in destinations:
        taken = known.crowd().taken if taken is None else taken
        if at not in taken:
            to = square_name(at)
            planned = attempt(known, Move(who=me.id, to=to, by=tactics.pace) if walks else Step(who=me.id, to=to))
            if planned and not traps_entered(known, tactics.walker, planned.path):
                return planned
    return None


def step_clear(known: Known, tactics: Tactics) -> Plan | None:
    """Returns a Step to a square with no enemy next to it."""
    size, near = known.me.size, [foe for foe in known.enemies() if gap(known.me, foe) <= 2]

    def is_clear(at: Square) -> bool:
        return all(distance(at, size, foe.at, foe.size) > 1 for foe in near)

    return None if is_clear(known.me.at) else move_to_any(known, tactics, is_clear, stepping=True)
