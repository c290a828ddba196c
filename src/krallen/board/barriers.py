"""Walls and closed doors, whether they fill squares or are free segments, and the lines that they stop."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from krallen.board.fixed_map import FixedMap
from krallen.board.geometry import UNIT, Point, Segment, corners, side
from krallen.board.memo import Memo
from krallen.board.squares import STRIDE, Square, is_diagonal

Graze = tuple[int, int, bool]
"""A point where a line brushes a barrier, and whether that barrier lies to its right."""


class Barriers:
    """What stops sight and steps on a fixed_map while certain doors are open."""

    def __init__(self, fixed_map: FixedMap, open_doors: frozenset[str]) -> None:
        self._fixed_map, self._standpoints = fixed_map, fixed_map.standpoints
        self.solid = fixed_map.wall_squares | {
            at for at, door in fixed_map.square_doors.items() if door.id not in open_doors
        }
        self.closed_doors = [segment for name, segment in fixed_map.door_segments.items() if name not in open_doors]
        walls = fixed_map.wall_index
        self._by_doors = {at: doors + walls.get(at, []) for at, doors in fixed_map.index(self.closed_doors).items()}
        self.segments = walls | self._by_doors
        self.line_ends = Memo(self._line_ends)
        """For each square, where the four lines of sight to it end (B1)."""

    def bars(self, a: Square, b: Square) -> bool:
        """Returns whether a segment crosses the line between two neighbouring squares' centres (B4)."""
        segments = self.segments
        if a not in segments and b not in segments:
            return False
        nearby = (*segments.get(a, ()), *segments.get(b, ()))
        return crosses(nearby, self._standpoints[a], self._standpoints[b], set())

    def links(self, a: Square, b: Square) -> bool:
        """Whether a step or an attack gets to a neighbouring square; a diagonal needs one free way round (K13)."""
        if self.bars(a, b):
            return False
        if not is_diagonal(a, b):
            return True
        ways_round = (a & ~255 | b & 255, b & ~255 | a & 255)
        return any(by not in self.solid and not self.bars(a, by) and not self.bars(by, b) for by in ways_round)

    def _line_ends(self, square: Square) -> tuple[Point, ...]:
        if square not in self.segments:
            return corners(square)
        # Away from closed doors the answer holds for every board of the fixed_map.
        known = {} if square in self._by_doors else self._fixed_map.line_ends
        if square not in known:
            start, segments = self._standpoints[square], self.segments[square]
            known[square] = tuple([_towards(corner, start, segments) for corner in corners(square)])
        return known[square]

    def blocked_lines(self, eye: Point, target: Square) -> int:
        """Returns how many of the four lines to a square are stopped (B1)."""
        return sum([self.stops(eye, end) for end in self.line_ends[target]])

    def shows(self, eye: Point, target: Square) -> bool:
        """Returns whether there is a line of sight to a square (B1). The eye may be a lamp off the map."""
        outside = self._off_the_map if self._fixed_map.beyond_edge(eye) > 0 else ()
        return not all(self.stops(eye, end) or crosses(outside, eye, end, set()) for end in self.line_ends[target])

    @cached_property
    def _off_the_map(self) -> list[Segment]:
        """The segments that leave the map, where no square lists them."""
        beyond = self._fixed_map.beyond_edge
        return [
            one for one in (*self._fixed_map.walls, *self.closed_doors) if max(beyond(one[:2]), beyond(one[2:])) > 0
        ]

    def stops(self, start: Point, end: Point) -> bool:
        """Returns whether a line is stopped. The squares that it starts and ends inside never stop it."""
        solid, segments = self.solid, self.segments
        own = (_square_around(start), _square_around(end))
        grazes: set[Graze] = set()
        last = None
        for square, by_corner in squares_along(start, end):
            if square in solid and square not in own:
                return True
            if by_corner and last is not None and self._pinched(last, square, grazes):
                return True
            if square in segments and crosses(segments[square], start, end, grazes):
                return True
            last = square
        return False

    def _pinched(self, a: Square, b: Square, grazes: set[Graze]) -> bool:
        """Returns whether the grid corner between two diagonal neighbours is closed from both sides (B1)."""
        x, y = max(a & 255, b & 255) * UNIT, max(a >> 8, b >> 8) * UNIT
        falling = abs(b - a) == STRIDE + 1
        for beside, on_right in ((b & ~255 | a & 255, falling), (a & ~255 | b & 255, not falling)):
            if beside in self.solid and _graze(grazes, x, y, on_right):
                return True
        return False


@lru_cache(maxsize=16)
def all_shut(fixed_map: FixedMap) -> Barriers:
    """Returns the barriers of a fixed_map while all its doors are closed."""
    return Barriers(fixed_map, frozenset())


def _towards(corner: Point, start: Point, segments: list[Segment]) -> Point:
    """Returns the last point on the diagonal from a square's standpoint to its corner that no segment cuts off (B1)."""
    x, y = start
    run, rise = corner[0] - x, corner[1] - y
    east, south, most = 1 if run > 0 else -1, 1 if rise > 0 else -1, min(abs(run), abs(rise))
    meetings = []
    for segment in segments:
        x0, y0, x1, y1 = segment
        side0, side1 = east * (y0 - y) - south * (x0 - x), east * (y1 - y) - south * (x1 - x)
        if side0 == side1 == 0:
            meetings.append(min(east * (x0 - x), east * (x1 - x)))
        elif side0 * side1 <= 0:
            meetings.append(-(side(segment, start) // (side0 - side1)))
    # The diagonal slips past a loose end, as any line does, so not every meeting stops it.
    for steps in sorted(meetings):
        if 0 < steps <= most and crosses(segments, start, (x + east * (steps + 1), y + south * (steps + 1)), set()):
            most = steps - 1
            break
    return x + east * most, y + south * most


def crosses(segments: Iterable[Segment], start: Point, end: Point, grazes: set[Graze]) -> bool:
    """Returns whether segments stop a line.

    It slips past a free end, but not through a joint with walls on both sides.
    """
    x, y = start
    run, rise = end[0] - x, end[1] - y
    for x0, y0, x1, y1 in segments:
        side0, side1 = run * (y0 - y) - rise * (x0 - x), run * (y1 - y) - rise * (x1 - x)
        if (side0 > 0 and side1 > 0) or (side0 < 0 and side1 < 0):
            continue
        if side0 == side1:  # The line runs along the segment.
            along0, along1 = run * (x0 - x) + rise * (y0 - y), run * (x1 - x) + rise * (y1 - y)
            if max(along0, along1) > 0 and min(along0, along1) < run * run + rise * rise:
                return True
            continue
        start_side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
        if start_side * (start_side + side0 - side1) >= 0:  # Both ends of the line lie on one side of the segment.
            continue
        if side0 and side1:
            return True
        if _graze(grazes, x1, y1, side0 > 0) if side0 else _graze(grazes, x0, y0, side1 > 0):
            return True
    return False


def _graze(grazes: set[Graze], x: int, y: int, on_right: bool) -> bool:
    """Note that the line brushes a barrier here, and tell whether it also does so on its other side."""
    grazes.add((x, y, on_right))
    return (x, y, not on_right) in grazes


def _square_around(point: Point) -> Square | None:
    x, y = point
    return y // UNIT * STRIDE + x // UNIT if x % UNIT and y % UNIT else None


def squares_along(start: Point, end: Point) -> Iterator[tuple[Square, bool]]:
    """Yields the squares that a line passes through, each with whether it came in exactly by a corner."""
    (x, y), (end_x, end_y) = start, end
    run, rise = abs(end_x - x), abs(end_y - y)
    east, across, to_side = (1, x // UNIT, UNIT - x % UNIT) if end_x >= x else (-1, (x - 1) // UNIT, (x - 1) % UNIT + 1)
    south, down, to_top = (1, y // UNIT, UNIT - y % UNIT) if end_y >= y else (-1, (y - 1) // UNIT, (y - 1) % UNIT + 1)
    south *= STRIDE
    square, last = down * STRIDE + across, end_y // UNIT * STRIDE + end_x // UNIT
    lead = to_side * rise - to_top * run  # Below 0, the line meets the next column before the next row.
    run, rise = run * UNIT, rise * UNIT
    yield square, False
    while square != last:
        if lead < 0:
            square, lead = square + east, lead + rise
            yield square, False
        elif lead > 0:
            square, lead = square + south, lead - run
            yield square, False
        else:
            square, lead = square + east + south, rise - run
            yield square, True
