"""A board as a screen shows it."""

from typing import Literal

from msgspec import Struct

from krallen.board.board import Board
from krallen.board.geometry import UNIT, Line, as_line
from krallen.board.squares import column, row, square_name

UNKNOWN = " "
Look = Literal["outdoors", "cave", "dungeon", "house"]


class DrawnDoor(Struct, frozen=True):
    id: str
    square: str | None
    line: Line | None
    open: bool
    locked: bool
    secret: bool
    window: bool = False


class DrawnLight(Struct, frozen=True):
    id: str
    x: float
    y: float
    range: float
    dim: float = 0


class Drawing(Struct, frozen=True):
    """`rows` hold the map's characters and `light` one of `.:*` for each square; both have a space where unknown."""

    width: int
    height: int
    rows: tuple[str, ...]
    light: tuple[str, ...]
    walls: tuple[Line, ...] = ()
    doors: tuple[DrawnDoor, ...] = ()
    lights: tuple[DrawnLight, ...] = ()
    look: Look = "outdoors"
    decor: tuple[str, ...] = ()
    """Rows of decorative floors, if the map has any."""


def draw(board: Board) -> Drawing:
    """Returns everything, as the GM sees it."""
    fixed_map = board.fixed_map
    rows = [list(line) for line in fixed_map.rows]
    for square in fixed_map.square_doors:
        rows[row(square)][column(square)] = board.terrain(square)
    doors = tuple(
        DrawnDoor(
            door.id,
            None if door.square is None else square_name(door.square),
            door.line,
            door.id in board.open_doors,
            door.locked,
            door.secret,
            door.window,
        )
        for door in board.doors.values()
    )
    return Drawing(
        board.width,
        board.height,
        tuple(map("".join, rows)),
        board.lighting.rows,
        tuple(map(as_line, fixed_map.walls)),
        doors,
        tuple(
            DrawnLight(lamp.id, lamp.at[0] / UNIT, lamp.at[1] / UNIT, lamp.range / UNIT, lamp.dim / UNIT)
            for lamp in fixed_map.lamps
        ),
    )
