"""Where a creature would be seen, and by whom, as far as a `Known` can tell."""

from typing import NamedTuple

from krallen.board import Square, column, row, square_at, square_name
from krallen.engine.known import Known
from krallen.views.observers import possible_observers

RADIUS = 20
"""So many squares round the creature are looked at, which keeps a large map quick."""


class Watchers(NamedTuple):
    """The names of those who would see a creature on one square."""

    plainly: tuple[str, ...]
    """It cannot hide from these there."""
    unless_hidden: tuple[str, ...]
    """Cover or concealment would let it hide from these."""


def watched_squares(known: Known) -> dict[str, Watchers]:
    """Returns each square on which anyone would see it. A player is told of those whom the creature can place."""
    squares = _standing_room(known)
    found: dict[Square, tuple[list[str], list[str]]] = {}
    for other in possible_observers(known) if known.stealth and squares else ():
        for at, perceived in zip(squares, known.as_seen_by(other, squares, moving=True), strict=True):
            if perceived.seen:
                found.setdefault(at, ([], []))[perceived.screened].append(other.name)
    return {square_name(at): Watchers(tuple(plain), tuple(rest)) for at, (plain, rest) in sorted(found.items())}


def _standing_room(known: Known) -> list[Square]:
    board, me = known.board, known.me
    if board is None:
        return []
    columns = range(max(0, column(me.at) - RADIUS), min(board.width, column(me.at) + RADIUS + 1))
    rows = range(max(0, row(me.at) - RADIUS), min(board.height, row(me.at) + RADIUS + 1))
    gait = known.rules.walker(me).gait
    near = (square_at(across, down) for down in rows for across in columns)
    return [at for at in near if (known.explored is None or at in known.explored) and board.fits(at, me.size, gait)]
