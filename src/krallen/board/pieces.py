"""Walls cut at the grid's lines, so that a creature can know one square's worth of a wall and no more."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from krallen.board.geometry import UNIT, Point, Segment
from krallen.board.squares import MAX_EDGE, Square, square_at

_EDGE = MAX_EDGE * UNIT


class Piece(NamedTuple):
    """The part of a wall within one square, or between `square` and `other`.

    `course` is the same for all pieces on one straight line, so that sorting puts them end to end.
    """

    course: tuple[int, int, int]
    start: Point
    end: Point
    square: Square
    other: Square
    secret_door: str = ""
    """The place of the closed secret door that this only seems to be a wall of."""


def cut(segment: Segment, secret_door: str = "") -> Iterator[Piece]:
    """A segment's pieces. Each depends on nothing about the segment that lies outside its square."""
    start, end = sorted((segment[:2], segment[2:]))
    (x0, y0), (x1, y1) = start, end
    common = gcd(x1 - x0, y1 - y0)
    run, rise = (x1 - x0) // common, (y1 - y0) // common
    offset = run * y0 - rise * x0
    cuts = {start, end}
    cuts.update((x, (offset + rise * x) // run) for x in _grid_lines(x0, x1))
    cuts.update(((run * y - offset) // rise, y) for y in _grid_lines(min(y0, y1), max(y0, y1)))
    course, downwards = (run, rise, offset), -1 if rise < 0 else 1
    for a, b in pairwise(sorted(cuts, key=lambda point: (point[0], point[1] * downwards))):
        x, y = a[0] + b[0], a[1] + b[1]  # twice the middle
        if 0 <= x <= 2 * _EDGE and 0 <= y <= 2 * _EDGE:
            square = square_at(x // (2 * UNIT), y // (2 * UNIT))
            other = square_at(max(x - 1, 0) // (2 * UNIT), max(y - 1, 0) // (2 * UNIT))
            yield Piece(course, a, b, square, other, secret_door)


def _grid_lines(low: int, high: int) -> range:
    return range(max(low // UNIT + 1, 0) * UNIT, min(high, _EDGE + 1), UNIT)


def join(pieces: Iterable[Piece]) -> tuple[Segment, ...]:
    """The longest segments that the pieces make, in an order that tells nothing of how the walls were written."""
    runs: list[list[Point]] = []
    last_course = None
    for course, start, end, _, _, _ in sorted(pieces):
        if course == last_course and start <= runs[-1][1]:
            runs[-1][1] = max(runs[-1][1], end)
        else:
            runs.append([start, end])
        last_course = course
    return tuple((*start, *end) for start, end in runs)
