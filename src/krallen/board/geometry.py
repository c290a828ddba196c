"""Points and segments in whole millionths of a square, so that every answer is exact."""

from collections.abc import Iterator

from krallen.board.squares import STRIDE, Square

UNIT = 1_000_000
HALF = UNIT // 2

Point = tuple[int, int]
Segment = tuple[int, int, int, int]
Line = tuple[float, float, float, float]
"""A segment measured in squares, as people and screens give it."""


def fixed(squares: float) -> int:
    """Returns a length in millionths. It is rounded to a coarser step, so that no wall lies "just inside" a corner."""
    return round(squares * 10_000) * (UNIT // 10_000)


def as_line(segment: Segment) -> Line:
    x0, y0, x1, y1 = segment
    return x0 / UNIT, y0 / UNIT, x1 / UNIT, y1 / UNIT


def as_segment(line: Line) -> Segment:
    x0, y0, x1, y1 = line
    return fixed(x0), fixed(y0), fixed(x1), fixed(y1)


def centre(square: Square) -> Point:
    return (square & 255) * UNIT + HALF, (square >> 8) * UNIT + HALF


def nudged(point: Point) -> Point:
    """Returns a hair east of a point, and less than that south: off any wall that runs through it."""
    return point[0] + 89, point[1] + 13


def corners(square: Square) -> tuple[Point, ...]:
    """Returns the points just inside a square's four corners (B1)."""
    left, top = (square & 255) * UNIT + 1, (square >> 8) * UNIT + 1
    right, bottom = left + UNIT - 2, top + UNIT - 2
    return (left, top), (right, top), (right, bottom), (left, bottom)


def side(segment: Segment, point: Point) -> int:
    """Returns positive for a point to the right of a segment, negative to its left, and 0 in line with it."""
    x0, y0, x1, y1 = segment
    return (x1 - x0) * (point[1] - y0) - (y1 - y0) * (point[0] - x0)


def lies_on(segment: Segment, point: Point) -> bool:
    x0, y0, x1, y1 = segment
    x, y = point
    return side(segment, point) == 0 and (x - x0) * (x - x1) <= 0 and (y - y0) * (y - y1) <= 0


def squares_touched(segment: Segment, width: int, height: int) -> Iterator[Square]:
    """Yields every square of a map that a segment meets, if only at an edge or a corner."""
    x0, y0, x1, y1 = segment
    if x0 > x1:
        x0, y0, x1, y1 = x1, y1, x0, y0
    run, rise = x1 - x0, y1 - y0
    for across in range(max((x0 - 1) // UNIT, 0), min(x1 // UNIT + 1, width)):
        # Where it enters and leaves this column, times `scale` to stay whole.
        top, bottom, scale = y0, y1, UNIT
        if run and rise:
            top = y0 * run + (max(x0, across * UNIT) - x0) * rise
            bottom = y0 * run + (min(x1, across * UNIT + UNIT) - x0) * rise
            scale *= run
        if top > bottom:
            top, bottom = bottom, top
        first, end = max((top - 1) // scale, 0), min(bottom // scale + 1, height)
        yield from range(first * STRIDE + across, end * STRIDE + across, STRIDE)
