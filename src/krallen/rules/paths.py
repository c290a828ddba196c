"""Planning a way across the board from what the mover knows (K12, K13, P2, S9)."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from krallen.board import (
    FEET_A_SQUARE,
    Board,
    Gait,
    Square,
    Walker,
    distance,
    footprint,
    is_diagonal,
    path_cost,
    reachable,
    shortest_path,
    square_name,
)
from krallen.engine.action import Plan
from krallen.engine.command import Command
from krallen.engine.known import Crowd, Known
from krallen.engine.refusal import Refusal, forbid, impossible
from krallen.engine.sheet import Pace, SquareName
from krallen.words import Text

_NO_WAY = Text("No known way leads to {square}.", "Kein bekannter Weg führt nach {square}.")
_NOT_NEXT = Text("{square} is more than one step away.", "{square} ist mehr als einen Schritt entfernt.")
_DIAGONAL = Text("Only a Step may go diagonally.", "Diagonal geht es nur mit Manövrieren.")
_BLOCKED = Text("The way to {square} is blocked.", "Der Weg nach {square} ist versperrt.")
_NO_ROOM = Text("There is no room to stay on {square}.", "Auf {square} ist kein Platz zum Stehenbleiben.")
_INTO_HAZARD = Text("This way runs into: {name}.", "Dieser Weg führt hinein: {name}.")
_TOO_FAR = Text(
    "Too far: the way costs {cost}, and this move allows {rate}.",
    "Zu weit: Der Weg kostet {cost}, diese Bewegung reicht für {rate}.",
)
_TOO_MANY_FEET = Text(
    "Too far: the way takes {cost} feet, and this move allows {rate}.",
    "Zu weit: Der Weg kostet {cost} Fuß, diese Bewegung reicht für {rate}.",
)


class Walk(Command, frozen=True, kw_only=True):
    """The fields of a Move or a Sneak. While exploring, `route` lets it go any distance."""

    path: Annotated[tuple[SquareName, ...], Meta(max_length=2000)] | None = None
    to: SquareName | None = None
    by: Pace | None = None
    route: bool = False


def has_footing(board: Board, walker: Walker, at: Square) -> bool:
    """Returns whether a move may end on this terrain. A flier may stay over a pit, and a climber on an obstacle too."""
    gait = {Gait.FLY: Gait.SHOVED, Gait.BURROW: Gait.WALK}.get(walker.gait, walker.gait) if walker.gait else Gait.WALK
    return board.fits(at, walker.size, gait)


def may_stay(board: Board, walker: Walker, crowd: Crowd, at: Square) -> bool:
    return crowd.taken.isdisjoint(footprint(at, walker.size)) and has_footing(board, walker, at)


def may_enter(board: Board, walker: Walker, crowd: Crowd, here: Square, there: Square) -> bool:
    exits = board.exits(walker.size, walker.gait, walker.diagonal)
    return there in exits[here] and crowd.barred.isdisjoint(footprint(there, walker.size))


def plan_walk(known: Known, plan: Plan[Walk], sneaking: bool) -> Walker:
    """Fills in the path of a Move or a Sneak, and returns how it is walked. Without a map it has no path (K45)."""
    command = plan.command
    me, board, rules = known.me, known.board, known.rules
    walker = rules.walker(me, command.by)
    if command.by and command.by not in me.sheet.paces:
        forbid(
            command, "not_possible", Text("{who} has no such speed.", "{who} kann sich so nicht bewegen."), who=me.name
        )
    if board is None:
        return walker
    diagonals = known.diagonals
    if command.path is not None and (command.path or sneaking):
        plan.path = tuple([known.square(name) for name in command.path])
        check_path(known, command, walker, plan.path)
    else:
        plan.path = _way_to(known, board, command, walker, known.square(command.to), diagonals)
        if dangers := known_dangers(known, walker):
            limit = None if command.route else rules.rate(me, command.by, plan.repeats, sneaking)
            plan.path = _way_round(known, board, walker, plan.path[-1], dangers, limit) or plan.path
    if command.route:
        if known.round:
            forbid(
                command, "in_fight", Text("A whole route is for exploring.", "Ganze Routen gibt es nur beim Erkunden.")
            )
        return walker
    cost = path_cost(board, walker, me.at, plan.path, diagonals)[0] if walker.in_feet else len(plan.path)
    rate = rules.rate(me, command.by, plan.repeats, sneaking)
    if cost > rate:
        reason, unit = (_TOO_MANY_FEET, FEET_A_SQUARE) if walker.in_feet else (_TOO_FAR, 1)
        forbid(command, "too_far", reason, cost=cost * unit, rate=rate * unit)
    return walker


def check_path(known: Known, command: Command, walker: Walker, path: tuple[Square, ...]) -> None:
    board, here, crowd = known.board, known.me.at, known.crowd(path)
    if board is None or not path:
        return
    exits = board.exits(walker.size, walker.gait, walker.diagonal)
    for there in path:
        if there not in exits[here] or (crowd.barred and not may_enter(board, walker, crowd, here, there)):
            if distance(here, 1, there, 1) != 1:
                forbid(command, "too_far", _NOT_NEXT, square=square_name(there))
            if is_diagonal(here, there) and not walker.diagonal:
                forbid(command, "diagonal", _DIAGONAL)
            forbid(command, "blocked", _BLOCKED, square=square_name(there))
            _keep_on_map(board, walker, there)
        here = there
    if not may_stay(board, walker, crowd, here):
        forbid(command, "blocked", _NO_ROOM, square=square_name(here))


def _way_to(
    known: Known, board: Board, command: Command, walker: Walker, goal: Square, diagonals: int
) -> tuple[Square, ...]:
    if goal == known.me.at:
        raise impossible("{who} is there already.", "{who} steht schon dort.", who=known.me.name)
    crowd = known.crowd()
    if not may_stay(board, walker, crowd, goal):
        forbid(command, "blocked", _NO_ROOM, square=square_name(goal))
        _keep_on_map(board, walker, goal)
    path = shortest_path(board, walker, known.me.at, goal, crowd.barred, known.explored, diagonals)
    if path is None:
        forbid(command, "blocked", _NO_WAY, square=square_name(goal))
    return path or (goal,)


def known_dangers(known: Known, walker: Walker) -> dict[Square, str]:
    """Returns the squares on which a known hazard would end this walk, each with that hazard's id."""
    return known.dangers(walker.gait is Gait.FLY and "prone" not in known.me.in_effect)


def traps_entered(known: Known, walker: Walker, path: Iterable[Square]) -> list[str]:
    """Returns the ids of the known hazards on a path, in its order."""
    dangers = known_dangers(known, walker)
    return [dangers[at] for step in path for at in footprint(step, walker.size) if at in dangers] if dangers else []


def hazard_warnings(known: Known, plan: Plan[Command, Walker]) -> list[Text]:
    """Returns a warning if the path enters a known hazard."""
    ids = traps_entered(known, plan.detail, plan.path)
    return [_INTO_HAZARD.fill(name=known.armed_hazards()[id].name or id) for id in ids[:1]]


def squares_to_avoid(dangers: Iterable[Square], walker: Walker, start: Square, goal: Square) -> set[Square]:
    """Returns the dangerous squares but for those on which a way must begin or end."""
    return set(dangers).difference(footprint(start, walker.size), footprint(goal, walker.size))


def _way_round(
    known: Known, board: Board, walker: Walker, goal: Square, dangers: Iterable[Square], limit: int | None
) -> tuple[Square, ...] | None:
    """Returns the shortest way that enters no known hazard before its goal, if its cost is within the limit (A10)."""
    me, diagonals = known.me, known.diagonals
    avoided = squares_to_avoid(dangers, walker, me.at, goal)
    path = shortest_path(board, walker, me.at, goal, known.crowd().barred | avoided, known.explored, diagonals)
    fits = path is not None and (limit is None or path_cost(board, walker, me.at, path, diagonals)[0] <= limit)
    return path if fits else None


def _keep_on_map(board: Board, walker: Walker, at: Square) -> None:
    """Refuses a path on which a large creature would hang over the edge. Not even the GM can force it."""
    if not all(map(board.contains, footprint(at, walker.size))):
        raise Refusal("blocked", _NO_ROOM, square=square_name(at))


def destinations(known: Known, walker: Walker, rate: int) -> list[Square]:
    """Returns where a move of this rate may end, nearest first."""
    me, board, crowd = known.me, known.board, known.crowd()
    if board is None:
        return []
    costs = reachable(board, walker, me.at, rate, crowd.barred, known.explored, known.diagonals)
    return [at for at in costs if at != me.at and may_stay(board, walker, crowd, at)]
