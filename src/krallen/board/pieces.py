"""Walls cut at the grid's lines, so that a creature can know one square's worth of a wall and no more."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from krallen.board.barriers import Barriers
from krallen.board.fixed_map import FixedMap
from krallen.board.geometry import HALF, UNIT, Point, Segment, side
from krallen.board.squares import MAX_EDGE, STRIDE, Square, square_at

_EDGE = MAX_EDGE * UNIT


class Piece(NamedTuple):
    """The part of a wall within one square, or between two. It is known to whoever has seen `square` or `other`.

    `line_key` is the same for all pieces on one straight line, so that sorting puts them end to end.
    """

    line_key: tuple[int, int, int]
    start: Point
    end: Point
    square: Square
    other: Square
    secret_door: str = ""
    """The place of the closed secret door that this only seems to be a wall of."""


def cut(segment: Segment, secret_door: str = "") -> Iterator[Piece]:
    """Yields a segment's pieces. Each depends on nothing about the segment that lies outside its square."""
    start, end = sorted((segment[:2], segment[2:]))
    (x0, y0), (x1, y1) = start, end
    common = gcd(x1 - x0, y1 - y0)
    run, rise = (x1 - x0) // common, (y1 - y0) // common
    offset = run * y0 - rise * x0
    cuts = {start, end}
    cuts.update((x, (offset + rise * x) // run) for x in _grid_lines(x0, x1))
    cuts.update(((run * y - offset) // rise, y) for y in _grid_lines(min(y0, y1), max(y0, y1)))
    line_key, downwards = (run, rise, offset), -1 if rise < 0 else 1
    for a, b in pairwise(sorted(cuts, key=lambda point: (point[0], point[1] * downwards))):
        x, y = a[0] + b[0], a[1] + b[1]  # twice the middle
        if 0 <= x <= 2 * _EDGE and 0 <= y <= 2 * _EDGE:
            square = square_at(x // (2 * UNIT), y // (2 * UNIT))
            other = square_at(max(x - 1, 0) // (2 * UNIT), max(y - 1, 0) // (2 * UNIT))
            yield Piece(line_key, a, b, square, other, secret_door)


def with_viewpoints(piece: Piece, fixed_map: FixedMap, shut: Barriers) -> Piece:
    """A piece off the grid lines, with the nearest square on either side from which it shows while doors are `shut`.

    Its own square lies on one side only, and may have another wall in between.
    """
    line_key, (x0, y0), (x1, y1), own, other, secret_door = piece
    segment = x0, y0, x1, y1
    if own != other or not (own_side := side(segment, fixed_map.standpoints[own])):
        return piece
    x, y = (x0 + x1) // 2, (y0 + y1) // 2
    across, down = x % UNIT - HALF, y % UNIT - HALF
    sideways, upright = 1 if across >= 0 else -1, STRIDE if down >= 0 else -STRIDE
    steps = (sideways, upright) if abs(across) >= abs(down) else (upright, sideways)
    found: dict[bool, Square] = {}
    for square in (own, own + steps[0], own + steps[1], own + sideways + upright):
        if square == own or (fixed_map.contains(square) and square not in shut.solid):
            eye = fixed_map.standpoints[square]
            beyond = side(segment, eye) * own_side < 0
            if beyond not in found and _shows(segment, eye, shut):
                found[beyond] = square
                if len(found) == 2:
                    break
    squares = list(found.values()) or [own]
    return Piece(line_key, piece.start, piece.end, squares[0], squares[-1], secret_door)


def _shows(segment: Segment, eye: Point, shut: Barriers) -> bool:
    """Whether a free line leads from the eye to just before the middle of a segment, or a spot near either end."""
    x0, y0, x1, y1 = segment
    for eighths in (4, 1, 7):
        x, y = x0 + (x1 - x0) * eighths // 8, y0 + (y1 - y0) * eighths // 8
        if not shut.stops(eye, (x + (eye[0] - x) // 1000, y + (eye[1] - y) // 1000)):
            return True
    return False


def _grid_lines(low: int, high: int) -> range:
    return range(max(low // UNIT + 1, 0) * UNIT, min(high, _EDGE + 1), UNIT)


def join(pieces: Iterable[Piece]) -> tuple[Segment, ...]:
    """The longest segments that the pieces make, in an order that tells nothing of how the walls were written."""
    runs: list[list[Point]] = []
    last_key = None
    for line_key, start, end, _, _, _ in sorted(pieces):
        if line_key == last_key and start <= runs[-1][1]:
            runs[-1][1] = max(runs[-1][1], end)
        else:
            runs.append([start, end])
        last_key = line_key
    return tuple((*start, *end) for start, end in runs)
