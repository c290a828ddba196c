"""Pushing a creature directly away, into a pit or a trap as well (K24, A10)."""

from krallen.board import Board, Gait, Square, away, footprint
from krallen.engine import hazards
from krallen.engine.answers import BadNews
from krallen.engine.condition_changes import end_holds, set_status
from krallen.engine.creature import Creature
from krallen.engine.events import Moved
from krallen.engine.fight import Fight
from krallen.rules.walking import occupants, put
from krallen.words import Text

FALL_NEWS = BadNews(
    "fallen",
    Text("{who} would fall into the pit.", "{who} würde in die Tiefe stürzen."),
    "spare",
    Text("Stop at the edge", "An der Kante aufhalten"),
)


def push_path(fight: Fight, pusher: Creature, target: Creature, squares: int) -> tuple[Square, ...]:
    """Returns as much of the way as is free. Edges, walls, obstacles and creatures stop it; pits and hazards end it."""
    board = fight.board
    if board is None:
        return ()
    step = away(pusher.at, pusher.size, target.at, target.size)
    exits, crowd = board.exits(target.size, Gait.SHOVED, True), occupants(fight, target)
    path: list[Square] = []
    here = target.at
    while len(path) < squares and here + step in exits[here] and not _falls(board, target, here):
        here += step
        if any(square in crowd for square in footprint(here, target.size)):
            break
        path.append(here)
        if fight.hazards and hazards.entered(fight, target, here - step, here):
            break
    return tuple(path)


def push(fight: Fight, target: Creature, path: tuple[Square, ...]) -> None:
    falls = bool(path) and fight.board is not None and _falls(fight.board, target, path[-1])
    if falls and target.hero and not fight.answers.confirm(fight, target, FALL_NEWS, 1):
        path, falls = path[:-1], False
    before = target.at
    for square in path:
        before = target.at
        put(fight, target, square)
    if path or fight.board is None:
        fight.tell(Moved(target.id, path, "shoved"))
        end_holds(fight, target, pushed=True)
    if falls:
        set_status(fight, target, "fallen")
    elif fight.hazards:
        hazards.spring_all(fight, target, hazards.entered(fight, target, before, target.at))


def _falls(board: Board, target: Creature, at: Square) -> bool:
    """Returns whether a pushed creature falls into a pit.

    A large creature falls only when no ground is left under it.
    """
    return Gait.FLY not in target.sheet.gaits and board.pits.issuperset(footprint(at, target.size))
