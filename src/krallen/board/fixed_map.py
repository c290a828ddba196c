"""All that stays the same about a map, however its doors stand."""

from collections.abc import Iterable
from functools import cached_property

from krallen.board.geometry import UNIT, Point, Segment, as_segment, centre, lies_on, nudged, squares_touched
from krallen.board.layout import Door, Layout, LightSource, read_doors, read_lights, read_map, read_walls, write_layout
from krallen.board.memo import Memo
from krallen.board.squares import STRIDE, Square
from krallen.board.terrain import WALL

Index = dict[Square, list[Segment]]


class FixedMap:
    """A layout that has been read, with the indexes that all its boards share."""

    def __init__(
        self,
        rows: tuple[str, ...],
        walls: tuple[Segment, ...],
        doors: dict[str, Door],
        lamps: tuple[LightSource, ...],
        in_feet: bool,
    ) -> None:
        self.in_feet = in_feet
        self.rows = rows
        self.width, self.height = len(rows[0]), len(rows)
        self.walls = walls
        self.doors = doors
        self.lamps = lamps
        self.square_doors: dict[Square, Door] = {d.square: d for d in self.doors.values() if d.square is not None}
        self.door_segments = {door.id: as_segment(door.line) for door in self.doors.values() if door.line}
        self.windows = frozenset(door.id for door in doors.values() if door.window and not door.secret)
        """The ids of the doors through which one sees even while they are closed."""
        self.terrain = "".join(line.ljust(STRIDE, WALL) for line in self.rows)
        self.standpoints = Memo(self._standpoint)
        self.line_ends: dict[Square, tuple[Point, ...]] = {}
        """Where the lines of sight end in squares that walls touch, as far as anyone has asked."""
        self.glows: Memo[tuple[LightSource, frozenset[str]], dict[Square, bool]] = Memo(
            lambda _: {}, 4 * len(self.lamps)
        )
        """Which squares a lamp reaches while those doors near it are open, as far as anyone has asked."""

    @classmethod
    def read(cls, layout: Layout) -> "FixedMap":
        rows = read_map(layout.map)
        walls, doors = read_walls(layout.walls), read_doors(layout.doors, rows)
        fixed_map = cls(rows, walls, doors, read_lights(layout.lights), layout.in_feet)
        fixed_map.layout = layout
        return fixed_map

    @cached_property
    def layout(self) -> Layout:
        """The layout that was read. One put together from memory, which has no lamps, writes one when asked."""
        return write_layout(self.rows, self.walls, self.doors.values(), self.in_feet)

    def contains(self, square: Square) -> bool:
        return square & 255 < self.width and 0 <= square >> 8 < self.height

    def beyond_edge(self, point: Point) -> int:
        """Returns how far off the map a point lies; 0 or less if it is on it."""
        x, y = point
        return max(-x, -y, x - self.width * UNIT, y - self.height * UNIT)

    def squares_of(self, characters: str) -> frozenset[Square]:
        return frozenset(
            down * STRIDE + across
            for down, line in enumerate(self.rows)
            if any(character in line for character in characters)
            for across, character in enumerate(line)
            if character in characters
        )

    @cached_property
    def wall_squares(self) -> frozenset[Square]:
        return self.squares_of(WALL)

    @cached_property
    def wall_index(self) -> Index:
        return self.index(self.walls)

    @cached_property
    def _door_index(self) -> Index:
        return self.index(self.door_segments.values())

    def index(self, segments: Iterable[Segment]) -> Index:
        """For each square, the segments that touch it."""
        index: Index = {}
        for segment in segments:
            for square in squares_touched(segment, self.width, self.height):
                index.setdefault(square, []).append(segment)
        return index

    def _standpoint(self, square: Square) -> Point:
        """Returns where a creature stands: in the centre, or a hair to the east of a wall or door that runs through it.

        Standing on such a wall, it could see both sides and walk on to either.
        """
        middle = centre(square)
        nearby = (*self.wall_index.get(square, ()), *self._door_index.get(square, ()))
        return nudged(middle) if any(lies_on(segment, middle) for segment in nearby) else middle
