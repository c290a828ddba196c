"""The map as one viewer knows it."""

from functools import lru_cache

from msgspec import structs

from krallen.board import Board, Chart, Drawing, Squares, column, draw, draw_known, row
from krallen.board.decor import decorated
from krallen.engine.fight import Fight
from krallen.engine.witnesses import sight_of
from krallen.views.viewer import Viewer


def map_of(fight: Fight, viewer: Viewer) -> Drawing | None:
    """Returns the whole map for the GM; for others what they have explored, as they last saw it."""
    if fight.board is None:
        return None
    if viewer.kind == "gm":
        drawing = _with_locks(fight.board, fight.locked_doors)
    else:
        drawing = draw_known(fight.board, charts_of(fight, viewer))
        if fight.board.carried and (sight := sight_for(fight, viewer)) is not None:
            drawing = _with_carried_light(drawing, fight.board, sight)
    return decorated(drawing, fight.scene.look, fight.scene.decor)


@lru_cache(maxsize=16)
def _with_carried_light(known: Drawing, board: Board, sight: Squares) -> Drawing:
    """Adds carried light to a map.

    Carried light shows only while it is seen, and not on a closed door, where it may come from the far side.
    """
    rows, now = [list(line) for line in known.light], board.lighting.rows
    for square in sight:
        across, down = column(square), row(square)
        if known.rows[down][across] not in " #+":
            rows[down][across] = now[down][across]
    return structs.replace(known, light=tuple(map("".join, rows)))


def charts_of(fight: Fight, viewer: Viewer) -> list[Chart]:
    """Returns the charts of a viewer's creatures.

    One who keeps no chart, such as a foe through whose eyes the GM looks, knows what it sees now.
    """
    charts, board = fight.charts or {}, fight.board
    if board is None:
        return []
    return [charts.get(eye.id) or Chart().seeing(board, sight_of(fight, eye)) for eye in viewer.eyes(fight)]


def sight_for(fight: Fight, viewer: Viewer) -> Squares | None:
    """Returns the squares that the viewer sees at this moment, or None if that is all of them."""
    if fight.board is None or viewer.kind == "gm":
        return None
    squares = Squares()
    for eye in viewer.eyes(fight):
        squares |= sight_of(fight, eye)
    return squares


@lru_cache(maxsize=4)
def _with_locks(board: Board, locked: frozenset[str]) -> Drawing:
    drawing = draw(board)
    doors = tuple(structs.replace(door, locked=door.id in locked) for door in drawing.doors)
    return structs.replace(drawing, doors=doors)
