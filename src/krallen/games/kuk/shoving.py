"""Schubsen: pushing a target directly away, into a pit as well (K24)."""

from krallen.board import Board, Gait, Square, away, footprint
from krallen.engine.condition_changes import set_status
from krallen.engine.events import Moved
from krallen.games.kuk.decisions import FALL_NEWS
from krallen.games.kuk.state import KukCreature, KukFight
from krallen.rules.walking import occupants, put

EXTRAS_A_SQUARE = 2


def shove_path(fight: KukFight, attacker: KukCreature, target: KukCreature, squares: int) -> tuple[Square, ...]:
    """As much of the way as is free: the map's edge, walls, obstacles and creatures stop it, and a pit ends it."""
    board = fight.board
    if board is None:
        return ()
    step = away(attacker.at, attacker.size, target.at, target.size)
    exits, crowd = board.exits(target.size, Gait.SHOVED, True), occupants(fight, target)
    path: list[Square] = []
    here = target.at
    while len(path) < squares and here + step in exits[here] and not _falls(board, target, here):
        here += step
        if any(square in crowd for square in footprint(here, target.size)):
            break
        path.append(here)
    return tuple(path)


def shove(fight: KukFight, target: KukCreature, path: tuple[Square, ...]) -> None:
    falls = bool(path) and fight.board is not None and _falls(fight.board, target, path[-1])
    if falls and target.hero and not fight.answers.confirm(fight, target, FALL_NEWS, 1):
        path, falls = path[:-1], False
    for square in path:
        put(fight, target, square)
    if path or fight.board is None:
        fight.tell(Moved(target.id, path, "shoved"))
    if falls:
        set_status(fight, target, "fallen")


def _falls(board: Board, target: KukCreature, at: Square) -> bool:
    """A large creature falls only when no ground is left under it."""
    return not target.sheet.flying and board.pits.issuperset(footprint(at, target.size))
