"""What a bot does when it knows of no enemy: it joins a friend who is fighting, or walks a round of the map.

Bots have no memory, so the round is a timetable: the number of the fight's round says which lookout is next.
"""

from bisect import bisect_right
from functools import lru_cache

from krallen.board import Board, Square, Walker, column, distance, parse_square, reachable, row, square_name
from krallen.bots.moves import Planned, attempt, gap_to
from krallen.bots.traits import Traits
from krallen.bots.ways import NO_WAY, head_for, ways_for
from krallen.engine.commands import LookAround, Seek
from krallen.engine.known import Known

_SPACING = 6
"""Squares between two lookouts in open country."""
_MOST_LOOKOUTS = 60
_FIGHTING_DEEDS = ("attack", "cast")


def search(known: Known, traits: Traits) -> Planned:
    me, board = known.me, known.board
    if board is None:
        return _look(known, traits, None)
    for friend in sorted(known.others(), key=lambda other: gap_to(me, other)):
        busy = friend.side == me.side and any(deed in friend.done for deed in _FIGHTING_DEEDS)
        if busy and (planned := head_for(known, traits, friend.at, friend.size)):
            return planned
    home = parse_square(me.sheet.at or "")
    pace = max(1, sum(known.fight.rules.rate(me, traits.pace, moves, False) for moves in range(2)))
    lookouts, times = _timetable(ways_for(known, board, traits.walker).board, traits.walker, home or 0, pace)
    lookout = lookouts[bisect_right(times, (known.fight.round - 1) % times[-1])]
    if me.actions == 1 and me.spent and known.fight.house.stealth:
        return _look(known, traits, lookout)
    return head_for(known, traits, lookout) or _look(known, traits, lookout)


def _look(known: Known, traits: Traits, lookout: Square | None) -> Planned:
    me = known.me
    if traits.kuk:
        return attempt(known, LookAround(who=me.id))
    there = None if lookout is None else attempt(known, Seek(who=me.id, square=square_name(lookout)))
    return there or attempt(known, Seek(who=me.id))


@lru_cache(maxsize=256)
def _timetable(board: Board, walker: Walker, home: Square, pace: int) -> tuple[list[Square], list[int]]:
    """Lookouts all over the map, and the round by which each is reached. The first lies across the map's middle."""
    costs = reachable(board, walker, home, NO_WAY)
    spacing = max(_SPACING, int((len(costs) / _MOST_LOOKOUTS) ** 0.5))
    waiting = _lookouts(board, list(costs), spacing)
    across = (board.width - 1 - column(home), board.height - 1 - row(home))
    at = min(waiting, key=lambda square: abs(column(square) - across[0]) + abs(row(square) - across[1]))
    lookouts, times = [], [0]
    while True:
        waiting.remove(at)
        lookouts.append(at)
        times.append(times[-1] + 1 + costs.get(at, 0) // pace)
        if not waiting:
            return lookouts, times[1:]
        costs = reachable(board, walker, at, 4 * spacing)
        if costs.keys().isdisjoint(waiting):
            costs = reachable(board, walker, at, NO_WAY)
        at = min(waiting, key=lambda square: costs.get(square, NO_WAY))


def _lookouts(board: Board, squares: list[Square], spacing: int) -> list[Square]:
    """Squares from which all of these can be seen from nearby, chosen from the farthest on."""
    chosen: list[Square] = []
    stride = max(1, spacing // 3)
    for square in reversed(squares):
        if len(chosen) < 4 * _MOST_LOOKOUTS and (stride < 3 or not (column(square) % stride or row(square) % stride)):
            near = (one for one in reversed(chosen) if distance(one, 1, square, 1) <= spacing)
            if all(board.sight(one, 1, square, 1) > 1 for one in near):
                chosen.append(square)
    return chosen or squares[:1]
