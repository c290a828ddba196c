"""Which squares an area covers, and whom it reaches there (A4)."""

from math import hypot
from typing import Literal, NamedTuple

from krallen.board import NO_SIGHT, Board, Square, column, distance, footprint, row

Heading = Literal["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"]
COMPASS: dict[str, tuple[int, int]] = {
    "north": (0, -1),
    "northeast": (1, -1),
    "east": (1, 0),
    "southeast": (1, 1),
    "south": (0, 1),
    "southwest": (-1, 1),
    "west": (-1, 0),
    "northwest": (-1, -1),
}
"""One step in each direction, in columns and rows."""
AT_A_SQUARE = ("square", "burst")
IN_A_DIRECTION = ("cone", "line")


def heading_towards(at: Square, size: int, goal: Square) -> str | None:
    """Returns the direction that points best from a creature's middle to a square, or None for one of its own."""
    if goal in footprint(at, size):
        return None
    across, down = column(goal) - column(at) - (size - 1) / 2, row(goal) - row(at) - (size - 1) / 2
    return max(COMPASS, key=lambda way: (across * COMPASS[way][0] + down * COMPASS[way][1]) / hypot(*COMPASS[way]))


class PlacedArea(NamedTuple):
    """A shape on the map. It begins at a named square, or at its user."""

    shape: str
    extent: int
    at: Square
    size: int = 1
    direction: str = "north"

    @property
    def starts_at_user(self) -> bool:
        return self.shape not in AT_A_SQUARE

    def reaches(self, board: Board, at: Square, size: int) -> bool:
        """Returns whether a creature has a square in it, and a line of sight from where it begins."""
        inside = any(self._covers(board, square) for square in footprint(at, size))
        return inside and board.sight(self.at, self.size, at, size) != NO_SIGHT

    def squares(self, board: Board) -> list[Square]:
        """Returns the squares on which it would reach a creature, in reading order and without its user's."""
        own = footprint(self.at, self.size) if self.starts_at_user else ()
        near = board.around(self.at, self.extent + self.size)
        return [at for at in near if at not in own and self.reaches(board, at, 1)]

    def _covers(self, board: Board, square: Square) -> bool:
        across, down = column(square) - column(self.at), row(square) - row(self.at)
        if self.shape == "square":
            return distance(self.at, 1, square, 1) <= self.extent // 2
        if self.shape == "burst":
            short, long = sorted(-steps if steps < 0 else steps + 1 for steps in (across, down))
            return long + short // 2 <= self.extent
        gap = board.range_between(self.at, self.size, square, 1)
        if gap > self.extent:
            return False
        if self.shape == "line":
            return gap > 0 and self._on_line(board, across, down)
        return self.shape == "around" or self._in_cone(self._beyond(across), self._beyond(down))

    def _beyond(self, steps: int) -> int:
        """Turns columns or rows from the user's top left square into those from its nearest one."""
        return steps if steps < 0 else max(0, steps - self.size + 1)

    def _in_cone(self, across: int, down: int) -> bool:
        east, south = COMPASS[self.direction]
        if east and south:
            return across * east > 0 and down * south > 0
        return across * east + down * south > abs(down if east else across)

    def _on_line(self, board: Board, across: int, down: int) -> bool:
        east, south = COMPASS[self.direction]
        dearer = bool(east and south) and board.fixed_map.in_feet
        return any(
            0 <= across - steps * east < self.size and 0 <= down - steps * south < self.size
            for steps in range(1, self.extent + 1)
            if steps + dearer * (steps // 2) <= self.extent
        )
