"""What a bot does when it knows of no enemy: it joins a friend who is fighting, or patrols the map.

Bots have no memory, so the patrol has a timetable: the number of the round says which lookout is next.
"""

from bisect import bisect_right
from functools import lru_cache

from krallen.board import Board, Square, column, distance, parse_square, row, square_at, square_name
from krallen.bots.movement import head_for
from krallen.bots.planning import gap
from krallen.bots.routes import Routes, routes_for
from krallen.bots.tactics import Tactics
from krallen.engine.action import Plan
from krallen.engine.known import Known

_SPACING = 6
"""Squares between two lookouts in open country."""
_MOST_LOOKOUTS = 60
_NEAREST_TRIED = 3
_FIGHTING_ACTIONS = ("attack", "cast")


def search(known: Known, tactics: Tactics) -> Plan | None:
    """Returns the next step of the search."""
    me, board = known.me, known.board
    if board is None:
        return tactics.look_for_enemies(known, None)
    for friend in sorted(known.others(), key=lambda other: gap(me, other)):
        busy = friend.side == me.side and any(action in friend.done for action in _FIGHTING_ACTIONS)
        if busy and (planned := head_for(known, tactics, friend.at, friend.size)):
            return planned
    home = parse_square(me.sheet.at or "")
    pace = max(1, sum(known.rules.rate(me, tactics.pace, moves, False) for moves in range(2)))
    lookouts, times = _timetable(routes_for(known, board, tactics.walker, round_bystanders=False), home or 0, pace)
    lookout = lookouts[bisect_right(times, (known.round - 1) % times[-1])]
    if me.actions == 1 and me.spent and known.stealth:
        return tactics.look_for_enemies(known, square_name(lookout))
    return head_for(known, tactics, lookout) or tactics.look_for_enemies(known, square_name(lookout))


@lru_cache(maxsize=256)
def _timetable(routes: Routes, home: Square, pace: int) -> tuple[list[Square], list[int]]:
    """Returns lookouts all over the map, and the round by which each is reached. The first lies across the middle."""
    board, waiting = routes.board, list(_lookouts(routes.board, routes.region(home)))
    across = square_at(board.width - 1 - column(home), board.height - 1 - row(home))
    at, lookouts, times = home, list[Square](), [0]
    while waiting:
        near = _nearest(waiting, at)[:_NEAREST_TRIED] if lookouts else _nearest(waiting, across)[:1]
        steps, at = min((len(routes.between[at, lookout]), lookout) for lookout in near)
        waiting.remove(at)
        lookouts.append(at)
        times.append(times[-1] + 1 + steps // pace)
    return lookouts, times[1:]


def _nearest(squares: list[Square], to: Square) -> list[Square]:
    return sorted(squares, key=lambda square: abs(column(square) - column(to)) + abs(row(square) - row(to)))


@lru_cache(maxsize=32)
def _lookouts(board: Board, region: frozenset[Square]) -> tuple[Square, ...]:
    """Returns squares from which all of the region can be seen from nearby."""
    chosen: list[Square] = []
    spacing = max(_SPACING, int((len(region) / _MOST_LOOKOUTS) ** 0.5))
    stride = max(1, spacing // 3)
    for square in sorted(region):
        if len(chosen) < 4 * _MOST_LOOKOUTS and (stride < 3 or not (column(square) % stride or row(square) % stride)):
            near = (one for one in reversed(chosen) if distance(one, 1, square, 1) <= spacing)
            if all(board.sight(one, 1, square, 1) > 1 for one in near):
                chosen.append(square)
    return tuple(chosen) or (min(region),)
