"""Squares as small integers, their names, and the distances between creatures on them."""

import re
from functools import lru_cache
from math import pi, tan

Square = int
"""`row << 8 | column`, both counted from 0, so that a step is an addition."""

STRIDE = 256
MAX_EDGE = 200
FEET_A_SQUARE = 5

DIRECTIONS: dict[str, int] = {"north": -STRIDE, "east": 1, "south": STRIDE, "west": -1}
STRAIGHT = tuple(DIRECTIONS.values())
DIAGONAL = (1 - STRIDE, 1 + STRIDE, STRIDE - 1, -STRIDE - 1)

_NAME = re.compile(r"([A-Za-z]{1,2})([1-9][0-9]{0,2})")
_NEAR = {down * STRIDE + across: max(abs(across), abs(down)) for across in range(-24, 25) for down in range(-24, 25)}
"""The distance between two squares by their difference, which is unambiguous this near."""
_HALF_WAY_TO_DIAGONAL = tan(pi / 8)


def square_at(column: int, row: int) -> Square:
    return row << 8 | column


def column(square: Square) -> int:
    return square & 255


def row(square: Square) -> int:
    return square >> 8


@lru_cache(maxsize=8192)
def square_name(square: Square) -> str:
    """Returns the name that a spreadsheet would give it: A1 is top left, and AA follows Z."""
    return f"{column_name(column(square))}{row(square) + 1}"


def column_name(number: int) -> str:
    first, last = divmod(number, 26)
    return f"{chr(64 + first) if first else ''}{chr(65 + last)}"


@lru_cache(maxsize=8192)
def parse_square(name: str) -> Square | None:
    """Returns the square of that name, or None if no map can have one."""
    match = _NAME.fullmatch(name.strip())
    if not match:
        return None
    across, down = 0, int(match[2])
    for letter in match[1].upper():
        across = across * 26 + ord(letter) - 64
    return square_at(across - 1, down - 1) if across <= MAX_EDGE and down <= MAX_EDGE else None


@lru_cache(maxsize=8192)
def footprint(at: Square, size: int) -> tuple[Square, ...]:
    """Returns the squares under a creature whose top left square is `at`, in reading order."""
    return tuple(at + down * STRIDE + across for down in range(size) for across in range(size))


def distance(a: Square, a_size: int, b: Square, b_size: int) -> int:
    """Squares between the nearest squares of two creatures: 1 for neighbours, 0 if they overlap (K17)."""
    # A table, and else `_gap` unrolled, since a simulated fight asks for nothing more often.
    if a_size == b_size == 1 and (near := _NEAR.get(b - a)):
        return near
    across = (b & 255) - (a & 255)
    across = across - a_size if across > 0 else -across - b_size
    down = (b >> 8) - (a >> 8)
    down = down - a_size if down > 0 else -down - b_size
    if down > across:
        across = down
    return across + 1 if across >= 0 else 0


def feet(a: Square, a_size: int, b: Square, b_size: int) -> int:
    """Pathfinder's distance: 5 feet a square, and 10 for every second diagonal (P2)."""
    short, long = sorted(map(abs, _gap(a, a_size, b, b_size)))
    return FEET_A_SQUARE * (long + short // 2)


def is_diagonal(a: Square, b: Square) -> bool:
    """Returns whether two squares share neither a row nor a column."""
    return a & 255 != b & 255 and a >> 8 != b >> 8


def away(a: Square, a_size: int, b: Square, b_size: int) -> int:
    """Returns the step that takes `b` directly away from `a`: the nearest of the eight, or 0 if they overlap (K24)."""
    across, down = _gap(a, a_size, b, b_size)
    step = 0
    if abs(across) > abs(down) * _HALF_WAY_TO_DIAGONAL:
        step += 1 if across > 0 else -1
    if abs(down) > abs(across) * _HALF_WAY_TO_DIAGONAL:
        step += STRIDE if down > 0 else -STRIDE
    return step


def _gap(a: Square, a_size: int, b: Square, b_size: int) -> tuple[int, int]:
    """Columns to the east and rows to the south, from the nearest square of `a` to the nearest of `b`."""
    across, down = column(b) - column(a), row(b) - row(a)
    return (
        max(across - a_size + 1, 0) + min(across + b_size - 1, 0),
        max(down - a_size + 1, 0) + min(down + b_size - 1, 0),
    )
