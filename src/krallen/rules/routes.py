"""Choosing the path of a Move or a Sneak for a screen: through waypoints, and around opportunity attacks.

A command's `to` always takes the shortest path. This gives it another as its `path`, from what the mover knows alone.
"""

from functools import cached_property
from heapq import heappop, heappush
from typing import TypeVar

from msgspec import structs

from krallen.board import Board, Square, footprint, parse_square, path_cost, shortest_path, square_name
from krallen.board.memo import Memo
from krallen.engine.action import Plan
from krallen.engine.known import Known
from krallen.rules.actions.hiding import Sneak
from krallen.rules.offers import refusal_of
from krallen.rules.paths import Walk, known_dangers, may_enter

Path = tuple[Square, ...]
W = TypeVar("W", bound=Walk)


class Routes:
    """The paths that a walk like `command` can take through `waypoints`, in their order. It keeps what it finds."""

    def __init__(self, known: Known, board: Board, command: Walk, waypoints: Path = ()) -> None:
        me, rules = known.me, known.rules
        self._known, self._board, self._command, self._waypoints = known, board, command, waypoints
        self._walker, self._crowd = rules.walker(me, command.by), known.crowd()
        self._diagonals, moves = (me.diagonals, me.done.get("move", 0)) if known.my_turn else (0, 0)
        self._rate = rules.rate(me, command.by, moves, isinstance(command, Sneak))
        self._attackers_on: Memo[Square, frozenset[str]] = Memo(lambda at: self._attackers((at, at)))

    def routed(self, command: W) -> W:
        """Returns the command with the best path to its `to`.

        It is unchanged if that is the shortest, or if there is none.
        """
        goal = parse_square(command.to or "")
        if goal is None or (path := self.shortest(goal)) is None:
            return command
        attackers = self._attackers(path)
        if attackers and self.leads_to(goal) and len(self._safest[goal][0]) < len(attackers):
            safest, dangers = self._safest[goal][1], known_dangers(self._known, self._walker)
            if not any(at in dangers for step in safest[:-1] for at in footprint(step, self._walker.size)):
                return _along(command, safest)
        return _along(command, path) if self._waypoints and path else command

    def leads_to(self, goal: Square, *, safely: bool = False) -> bool:
        """Returns whether the rules allow a path to it within one move; `safely`, one without an opportunity attack."""
        attackers, path = self._safest.get(goal, (frozenset(), ()))
        if not path or (safely and attackers):
            return False
        return refusal_of(self._known, _along(self._command, path)) is None

    def _attackers(self, path: Path) -> frozenset[str]:
        known, rules = self._known, self._known.rules
        action = rules.actions[type(self._command)]
        plan: Plan = Plan(action, self._command, known.me, 1, action.provokes, 0, self._walker)
        plan.path = path
        return frozenset(enemy.id for enemy, _ in rules.provoked(known, plan))

    def shortest(self, goal: Square) -> Path | None:
        """Returns the shortest path through the waypoints, however long it is."""
        board, walker, start, path = self._board, self._walker, self._known.me.at, Path()
        for stop in (*self._waypoints, goal):
            here, diagonals = (start, *path)[-1], path_cost(board, walker, start, path, self._diagonals)[1]
            if not board.contains(stop):
                return None
            leg = shortest_path(board, walker, here, stop, self._crowd.barred, self._known.explored, diagonals)
            if leg is None:
                return None
            path += leg
        return path

    @cached_property
    def _safest(self) -> dict[Square, tuple[frozenset[str], Path]]:
        """For each square within the move's rate, the path with the fewest attackers, and of those the cheapest.

        This is Dijkstra's search, in which a square is taken up again by a dearer path that has fewer attackers.
        """
        board, walker, start, waypoints = self._board, self._walker, self._known.me.at, self._waypoints
        exits = board.exits(walker.size, walker.gait, walker.diagonal)
        best: dict[Square, tuple[frozenset[str], Path]] = {}
        fewest: dict[tuple[Square, int, int], int] = {}
        frontier = [(0, 0, Path(), 0, self._diagonals, frozenset[str]())]
        while frontier:
            spent, count, path, passed, diagonals, attackers = heappop(frontier)
            here = path[-1] if path else start
            passed += waypoints[passed : passed + 1] == (here,)
            state = here, passed, diagonals & 1
            if state in fewest and fewest[state] <= count:
                continue
            fewest[state] = count
            if passed == len(waypoints) and (here not in best or count < len(best[here][0])):
                best[here] = attackers, path
            for there in exits[here]:
                cost, after = path_cost(board, walker, here, (there,), diagonals)
                if spent + cost <= self._rate and self._may_enter(here, there):
                    met = attackers | self._attackers_on[here]
                    heappush(frontier, (spent + cost, len(met), (*path, there), passed, after, met))
        return best

    def _may_enter(self, here: Square, there: Square) -> bool:
        explored = self._known.explored
        return may_enter(self._board, self._walker, self._crowd, here, there) and (
            explored is None or all(at in explored for at in footprint(there, self._walker.size))
        )


def _along(command: W, path: Path) -> W:
    return structs.replace(command, path=tuple(map(square_name, path)))
