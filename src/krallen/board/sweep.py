"""B1's four lines to every square at once.

The ends of all those lines are sorted by their bearing from the eye, so that each wall covers one run of them. Walls
are taken nearest first, and what they hide is dropped before the next are tried. Where a line just brushes a wall it
counts as stopped, so fog may hide a sliver that the rules would show, but never the reverse.
"""

from itertools import chain

import numpy as np
from numpy.typing import NDArray

from krallen.board.board import Board
from krallen.board.geometry import UNIT, Point, corners
from krallen.board.light import CarriedLight
from krallen.board.memo import Memo
from krallen.board.squares import DIAGONAL, STRAIGHT, STRIDE, Square, footprint
from krallen.board.squareset import Squares
from krallen.board.terrain import DARK

Mask = NDArray[np.bool_]
"""One flag for each square, at the square's own number."""
Floats = NDArray[np.float64]

_FIRST_BATCH = 24
_PAIRS_AT_ONCE = 400_000


class Sweep:
    """One board's walls as arrays, and the views worked out from them."""

    def __init__(self, board: Board) -> None:
        self._fixed_map, self._barriers, self._lit = board.fixed_map, board.sight_barriers, board.with_lights
        self._on_map = np.tile(np.arange(STRIDE) < board.width, board.height)
        self._solid = np.zeros_like(self._on_map)
        self._solid[list(self._barriers.solid)] = True
        self._segments = np.array([*board.fixed_map.walls, *self._barriers.closed_doors], np.float64).reshape(-1, 4)
        self._ends = self._line_ends()
        self._dark = Memo(self._dark_with, 8)
        self.views = Memo(self._view, 512)

    def _line_ends(self) -> NDArray[np.int32]:
        """The x and the y of the four ends of each square: its corners, but for those that a segment cuts off."""
        squares = np.arange(self._on_map.size, dtype=np.int32)
        top_left = np.stack([squares & 255, squares >> 8]) * UNIT
        ends: NDArray[np.int32] = top_left[:, :, None] + np.array(corners(0), np.int32).T[:, None, :]
        if touched := list(self._barriers.segments):
            points = chain.from_iterable(map(self._barriers.line_ends.__getitem__, touched))
            ends[:, touched] = np.fromiter(chain.from_iterable(points), np.int32).reshape(-1, 4, 2).transpose(2, 0, 1)
        return ends

    def _dark_with(self, lights: tuple[CarriedLight, ...]) -> Mask:
        marks = "".join(line.ljust(STRIDE) for line in self._lit(lights).lighting.rows)
        return np.asarray(np.frombuffer(marks.encode(), np.uint8) == ord(DARK))

    def _view(self, viewer: tuple[Square, int, tuple[CarriedLight, ...] | None]) -> Squares:
        """Takes a square, a size, and the carried lights, or None for one who needs no light."""
        at, size, lights = viewer
        eyes = [square for square in footprint(at, size) if self._fixed_map.contains(square)]
        seen = np.zeros_like(self._on_map)
        seen[eyes] = True
        solid = self._solid & ~seen
        free = self._on_map & ~solid
        wanted = free if lights is None else free & (~self._dark[lights] | _around(seen))
        exposed = np.flatnonzero(self._solid & _around(free))
        for eye in eyes:
            walls = np.concatenate([self._segments, _crosses(exposed[exposed != eye])])
            squares = np.flatnonzero(wanted & ~seen)
            seen[_visible(self._fixed_map.standpoints[eye], squares, self._ends.take(squares, axis=1), walls)] = True
            self._look_along_diagonals(eye, wanted, seen)
        seen[self._bordering(seen, solid)] = True
        return Squares.from_bytes(np.packbits(seen, bitorder="little").tobytes())

    def _look_along_diagonals(self, eye: Square, wanted: Mask, seen: Mask) -> None:
        """Corrects sight along the diagonals.

        Only the diagonals brush grid corners, and they often do. There the exact rule is asked.
        """
        for step in DIAGONAL:
            square = eye
            while self._fixed_map.contains(square := square + step):
                if wanted[square] and not seen[square]:
                    if not self._barriers.shows(self._fixed_map.standpoints[eye], square):
                        break
                    seen[square] = True

    def _bordering(self, seen: Mask, solid: Mask) -> list[Square]:
        """Returns the wall squares next to one that is seen, unless a segment hides them from it."""
        walls: list[Square] = np.flatnonzero(solid & _around(seen)).tolist()
        if not self._barriers.segments:
            return walls
        contains, bars = self._fixed_map.contains, self._barriers.bars
        return [
            wall
            for wall in walls
            if any(contains(by := wall + step) and seen[by] and not bars(by, wall) for step in STRAIGHT + DIAGONAL)
        ]


def _around(mask: Mask) -> Mask:
    """Returns those squares and all their neighbours."""
    for step in (1, STRIDE):
        wider = mask.copy()
        wider[step:] |= mask[:-step]
        wider[:-step] |= mask[step:]
        mask = wider
    return mask


def _crosses(squares: NDArray[np.intp]) -> Floats:
    """Returns both diagonals of each square, which stop the same lines as the whole square."""
    left, top = (squares & 255) * float(UNIT), (squares >> 8) * float(UNIT)
    right, bottom = left + UNIT, top + UNIT
    return np.concatenate([np.column_stack([left, top, right, bottom]), np.column_stack([right, top, left, bottom])])


def _bearing(x: Floats, y: Floats) -> Floats:
    """Returns a number from -2 to 2 that grows with the angle, and is exactly the same for points in one direction."""
    slope = y / (np.abs(x) + np.abs(y))
    return np.asarray(np.where(x >= 0, slope, np.copysign(2, y) - slope))


def _shadows(eye: Point, walls: Floats) -> Floats:
    """Returns six rows with a column for each wall, nearest first.

    They hold its first and last bearing; `a`, `b` and `c`, such that a·x + b·y > c behind it; and its distance squared.
    """
    x0, y0, x1, y1 = (walls - np.array(eye * 2)).T
    turn = x0 * y1 - y0 * x1
    x0, y0, x1, y1, turn = (values[turn != 0] for values in (x0, y0, x1, y1, turn))
    run, rise, sign = x1 - x0, y1 - y0, np.sign(turn)
    start, end = _bearing(x0, y0), _bearing(x1, y1)
    foot = np.clip(-(x0 * run + y0 * rise) / (run * run + rise * rise), 0, 1)
    nearness = (x0 + foot * run) ** 2 + (y0 + foot * rise) ** 2
    first, last = np.where(turn > 0, start, end), np.where(turn > 0, end, start)
    shadows = np.stack([first, last, rise * sign, -run * sign, turn * sign, nearness])
    # A wall due west spans the seam between 2 and -2, so it becomes two.
    on_seam = first > last
    rest = shadows[:, on_seam]
    rest[0], shadows[1, on_seam] = -2, 2
    shadows = np.concatenate([shadows, rest], axis=1)
    return shadows[:, np.argsort(shadows[5])]


def _visible(eye: Point, squares: NDArray[np.intp], ends: NDArray[np.int32], walls: Floats) -> NDArray[np.intp]:
    """Returns those of the squares that have one of their four `ends` in view, some of them more than once."""
    x, y = ends[0].ravel() - float(eye[0]), ends[1].ravel() - float(eye[1])
    bearings = _bearing(x, y)
    order = np.argsort(bearings)
    x, y, bearings, squares = x[order], y[order], bearings[order], squares[order >> 2]
    shadows, batch, found = _shadows(eye, walls), _FIRST_BATCH, []
    while shadows.size and squares.size:
        starts = np.searchsorted(bearings, shadows[0, :batch], "left")
        counts = np.searchsorted(bearings, shadows[1, :batch], "right") - starts
        ends = np.cumsum(counts)
        taken = max(int(np.searchsorted(ends, _PAIRS_AT_ONCE)), 1)
        starts, counts, ends = starts[:taken], counts[:taken], ends[:taken]
        corner = np.arange(ends[-1]) + np.repeat(starts + counts - ends, counts)
        a, b, c = np.repeat(shadows[2:5, :taken], counts, axis=1)
        undecided = np.ones(squares.size, np.bool_)
        undecided[corner[a * x[corner] + b * y[corner] > c]] = False
        shadows, batch = shadows[:, taken:], taken * 3
        if shadows.size:
            before_all_others = undecided & (x * x + y * y < shadows[5, 0])
            found.append(squares[before_all_others])
            undecided ^= before_all_others
        x, y, bearings, squares = x[undecided], y[undecided], bearings[undecided], squares[undecided]
    return np.concatenate([*found, squares])
