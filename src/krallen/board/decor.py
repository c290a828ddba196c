"""What a map looks like. No rule reads any of this."""

from functools import lru_cache

from msgspec import structs

from krallen.board.drawing import UNKNOWN, Drawing, Look
from krallen.board.terrain import PIT, WALL, WATER

PLAIN = "."
PLANKS, PATH, FLAGSTONES, GRASS, CARPET = "=", ",", "o", "v", "x"
DECOR_CHARACTERS = PLAIN + PLANKS + PATH + FLAGSTONES + GRASS + CARPET

_WITHOUT_A_FLOOR = UNKNOWN + WALL + WATER + PIT


def decor_rows(decor: str, width: int, height: int) -> list[str]:
    """Returns the rows of a written decor, cut or filled up with plain floor to this size."""
    rows = decor.split()[:height]
    return [line[:width].ljust(width, PLAIN) for line in rows + [""] * (height - len(rows))]


@lru_cache(maxsize=16)
def decorated(drawing: Drawing, look: Look, decor: str) -> Drawing:
    """Returns the drawing with its look, and with the decor of those squares on which it shows a floor.

    So the decor tells nothing of unexplored squares, nor of a secret door that passes for a wall.
    """
    if not decor.strip():
        return drawing if look == drawing.look else structs.replace(drawing, look=look)
    shown = (
        "".join(PLAIN if terrain in _WITHOUT_A_FLOOR else floor for terrain, floor in zip(*lines, strict=True))
        for lines in zip(drawing.rows, decor_rows(decor, drawing.width, drawing.height), strict=True)
    )
    return structs.replace(drawing, look=look, decor=tuple(shown))
