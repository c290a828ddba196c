"""The board that the rules ask: where one can stand and step, and who sees whom."""

from collections.abc import Mapping
from functools import cached_property, lru_cache, partial
from itertools import product

from krallen.board.barriers import Barriers, crosses, squares_along
from krallen.board.fixed_map import FixedMap
from krallen.board.geometry import centre, side, squares_touched
from krallen.board.layout import Door, DoorSpec, Layout, LightSpec
from krallen.board.light import CarriedLight, Light, Lighting, LightingWithCarried, is_all_bright
from krallen.board.memo import Memo
from krallen.board.squares import (
    DIAGONAL,
    FEET_A_SQUARE,
    STRAIGHT,
    Square,
    column,
    distance,
    feet,
    footprint,
    parse_square,
    row,
    square_at,
)
from krallen.board.terrain import CLOSED_DOOR, MIST, OBSTACLES, OPEN_DOOR, PASSABLE, PIT, WALL, WATER, Gait

NO_SIGHT = 5
"""What `Board.sight` gives in place of a cover grade when there is no line of sight."""

Pair = tuple[Square, int, Square, int]
Exits = Mapping[Square, tuple[Square, ...]]


class Board:
    """One layout with one set of open doors. It never changes, so each answer is worked out once, when asked for."""

    def __init__(
        self, fixed_map: FixedMap, open_doors: frozenset[str], kin: "Memo[frozenset[str], Board] | None" = None
    ) -> None:
        self.fixed_map = fixed_map
        self.width = fixed_map.width
        self.height = fixed_map.height
        self.doors = fixed_map.doors
        self.open_doors = open_doors
        self.all_bright = is_all_bright(fixed_map)
        self.unlit = self
        """The same board without the lights that creatures carry."""
        self.carried: tuple[CarriedLight, ...] = ()
        self._lit = Memo(self._lit_by, 64)
        self.routes: dict[object, Mapping[Square, int]] = {}
        """What `steps_to` and `has_way` have found on this board."""
        self._kin: Memo[frozenset[str], Board] = Memo(self._sibling, 8) if kin is None else kin
        self._exits: Memo[tuple[int, Gait, bool], Exits] = Memo(lambda way: Memo(partial(self._find_exits, *way)), 16)
        self.named: Memo[str, Square | None] = Memo(self._find_named)
        """The square of a name, or None if there is none on this map."""
        self._touches = Memo(self._find_touch)
        self._sights = Memo(self._find_sight, 100_000)

    @classmethod
    def at_start(cls, fixed_map: FixedMap) -> "Board":
        return cls(fixed_map, frozenset(door.id for door in fixed_map.doors.values() if door.open))

    @property
    def layout(self) -> Layout:
        return self.fixed_map.layout

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, (self.layout, self.open_doors)

    # Terrain

    def around(self, centre: Square, reach: int) -> list[Square]:
        """Returns the squares of the map that are at most so far from one, in reading order."""
        columns = range(max(0, column(centre) - reach), min(self.width, column(centre) + reach + 1))
        rows = range(max(0, row(centre) - reach), min(self.height, row(centre) + reach + 1))
        return [square_at(across, down) for down in rows for across in columns]

    def range_between(self, a: Square, a_size: int, b: Square, b_size: int) -> int:
        """Returns the squares between two creatures, as this board's game counts a range (K17, P2)."""
        return feet(a, a_size, b, b_size) // FEET_A_SQUARE if self.fixed_map.in_feet else distance(a, a_size, b, b_size)

    def contains(self, square: Square) -> bool:
        return square & 255 < self.width and 0 <= square >> 8 < self.height

    def _find_named(self, name: str) -> Square | None:
        square = parse_square(name)
        return square if square is not None and self.contains(square) else None

    def terrain(self, square: Square) -> str:
        """Returns the map's character, with doors as they stand now. Beyond the map all is wall."""
        if door := self.fixed_map.square_doors.get(square):
            return OPEN_DOOR if door.id in self.open_doors else CLOSED_DOOR
        terrain = self.fixed_map.terrain
        return terrain[square] if 0 <= square < len(terrain) else WALL

    @cached_property
    def water(self) -> frozenset[Square]:
        return self.fixed_map.squares_of(WATER)

    @cached_property
    def pits(self) -> frozenset[Square]:
        return self.fixed_map.squares_of(PIT)

    @cached_property
    def barriers(self) -> Barriers:
        return Barriers(self.fixed_map, self.open_doors)

    @cached_property
    def sight_barriers(self) -> Barriers:
        """What stops sight, light and shots: all barriers but windows (B5)."""
        return (
            Barriers(self.fixed_map, self.open_doors | self.fixed_map.windows)
            if self._closed_windows
            else self.barriers
        )

    @cached_property
    def _closed_windows(self) -> frozenset[str]:
        return self.fixed_map.windows - self.open_doors

    @cached_property
    def mist(self) -> frozenset[Square]:
        return self.fixed_map.squares_of(MIST)

    @cached_property
    def _obstacles(self) -> dict[Square, int]:
        return {square: int(self.terrain(square)) for square in self.fixed_map.squares_of(OBSTACLES)}

    def at_edge(self, at: Square, size: int) -> bool:
        across, down = at & 255, at >> 8
        return across == 0 or down == 0 or across + size >= self.width or down + size >= self.height

    def beside_cover(self, at: Square, size: int) -> bool:
        """Returns whether a wall, a closed door or an obstacle is next to a creature (P1)."""
        own, barriers = footprint(at, size), self.sight_barriers
        return any(square in barriers.segments for square in own) or any(
            near in barriers.solid or near in self._obstacles or barriers.bars(square, near)
            for square in own
            for step in STRAIGHT + DIAGONAL
            if (near := square + step) not in own and self.contains(near)
        )

    # Doors

    def door_at(self, square: Square) -> Door | None:
        return self.fixed_map.square_doors.get(square)

    def with_doors(self, open_ids: frozenset[str]) -> "Board":
        """Returns the same layout with just these doors open.

        Unknown ids are left out, and so may carried lights be.
        """
        return self if open_ids == self.open_doors else self._kin[open_ids]

    def _sibling(self, open_ids: frozenset[str]) -> "Board":
        known = open_ids.intersection(self.doors)
        return self if known == self.open_doors else Board(self.fixed_map, known, self._kin)

    def works_door(self, door: Door, at: Square, size: int) -> bool:
        """Whether a creature can open or close a door: from next to its square, or from a step that it bars (B4)."""
        if door.square is not None:
            return distance(at, size, door.square, 1) == 1 and self.touches(at, size, door.square, 1)
        segment = self.fixed_map.door_segments[door.id]
        touched = set(squares_touched(segment, self.width, self.height))
        handles = set()
        for square, step in product(touched, STRAIGHT + DIAGONAL):
            if self.contains(square + step):
                start, end = self.fixed_map.standpoints[square], self.fixed_map.standpoints[square + step]
                straddle = side((*start, *end), segment[:2]) * side((*start, *end), segment[2:])
                # A diagonal that only brushes the door post is barred by the wall, not by the door.
                if side(segment, start) * side(segment, end) < 0 and straddle < (step in STRAIGHT):
                    walls = (wall for one in (square, square + step) for wall in self.fixed_map.wall_index.get(one, ()))
                    # Nor does anyone reach for a door diagonally through a wall.
                    if step in STRAIGHT or not crosses(walls, start, end, set()):
                        handles |= {square, square + step}
        # A door too small to bar any step must still open.
        return not (handles or touched).isdisjoint(footprint(at, size))

    # Standing and stepping

    def fits(self, at: Square, size: int, gait: Gait) -> bool:
        """Returns whether all of a creature is on the map, on terrain that its gait can pass."""
        if at < 0 or (at & 255) + size > self.width or (at >> 8) + size > self.height:
            return False
        passable = PASSABLE[gait]
        if size == 1:
            return self.terrain(at) in passable
        return all(self.terrain(square) in passable for square in footprint(at, size))

    def is_divided(self, at: Square, size: int) -> bool:
        """Returns whether a free wall or closed door runs between the squares that a creature would cover."""
        squares, bars = set(footprint(at, size)), self.barriers.bars
        return any(one + step in squares and bars(one, one + step) for one in squares for step in STRAIGHT)

    def exits(self, size: int, gait: Gait, diagonal: bool) -> Exits:
        """Returns where one step leads from any square: north, east, south, west, then clockwise from north-east.

        Ask it with `exits[square]`, since it fills as it is asked.
        """
        return self._exits[size, gait, diagonal]

    def _find_exits(self, size: int, gait: Gait, diagonal: bool, at: Square) -> tuple[Square, ...]:
        steps = STRAIGHT + DIAGONAL if diagonal else STRAIGHT
        passable, links = PASSABLE[gait], self.barriers.links
        if size == 1:
            return tuple([at + step for step in steps if self.terrain(at + step) in passable and links(at, at + step)])
        return tuple(at + step for step in steps if self._lets_through(at, size, step, passable))

    def _lets_through(self, at: Square, size: int, step: int, passable: str) -> bool:
        """Returns whether a creature fits through a step.

        Only the squares newly entered count, so that a large creature can work its way out of a wall.
        """
        after, barriers = set(footprint(at + step, size)), self.barriers
        return all(
            self.terrain(square) in passable
            and barriers.links(square - step, square)
            and not any(square + beside in after and barriers.bars(square, square + beside) for beside in STRAIGHT)
            for square in after.difference(footprint(at, size))
        )

    def touches(self, a: Square, a_size: int, b: Square, b_size: int) -> bool:
        """Whether two creatures overlap, or are neighbours with no wall or closed door between them (K13, B4)."""
        return self._touches[a, a_size, b, b_size]

    def _find_touch(self, pair: Pair) -> bool:
        gap = distance(*pair)
        if gap != 1:
            return gap == 0
        a, a_size, b, b_size = pair
        theirs, links = set(footprint(b, b_size)), self.barriers.links
        return any(
            square + step in theirs and links(square, square + step)
            for square in footprint(a, a_size)
            for step in STRAIGHT + DIAGONAL
        )

    def window_bars(self, a: Square, a_size: int, b: Square, b_size: int) -> bool:
        """Returns whether it is a closed window that keeps an attack from getting from one creature to another (B5)."""
        if not self._closed_windows:
            return False
        pair = a, a_size, b, b_size
        if distance(*pair) <= 1:
            return not self.touches(*pair) and self.with_doors(self.open_doors | self._closed_windows).touches(*pair)
        lines = product(footprint(a, a_size), footprint(b, b_size))
        free = any(self.barriers.shows(self.fixed_map.standpoints[eye], target) for eye, target in lines)
        return not free and self.sight(*pair) != NO_SIGHT

    # Sight and light

    def sight(self, viewer_at: Square, viewer_size: int, target_at: Square, target_size: int) -> int:
        """Returns the target's cover grade from 0 to 4, or `NO_SIGHT` (B1, B2)."""
        return self._sights[viewer_at, viewer_size, target_at, target_size]

    def _find_sight(self, pair: Pair) -> int:
        viewer_at, viewer_size, target_at, target_size = pair
        barriers, best = self.sight_barriers, NO_SIGHT
        walled = barriers.solid or barriers.segments
        for eye, target in product(footprint(viewer_at, viewer_size), footprint(target_at, target_size)):
            if eye == target:
                return 0
            blocked = barriers.blocked_lines(self.fixed_map.standpoints[eye], target) if walled else 0
            if blocked < min(best, 4):
                best = min(best, max(blocked, self._obstacle_between(eye, target, pair)))
                if best == 0:
                    break
        return best

    def _obstacle_between(self, eye: Square, target: Square, pair: Pair) -> int:
        """The highest grade on the line, but for obstacles under either creature or next to the viewer alone (B2)."""
        obstacles, grade = self._obstacles, 0
        if obstacles:
            for square, _ in squares_along(centre(eye), centre(target)):
                if obstacles.get(square, 0) > grade:
                    to_viewer, to_target = distance(square, 1, *pair[:2]), distance(square, 1, *pair[2:])
                    if to_viewer and to_target and (to_viewer > 1 or to_target == 1):
                        grade = obstacles[square]
        return grade

    @cached_property
    def _fixed_lighting(self) -> Lighting:
        return Lighting(self.fixed_map, self.sight_barriers, self.open_doors)

    @cached_property
    def lighting(self) -> Lighting | LightingWithCarried:
        return self._fixed_lighting

    def with_lights(self, lights: tuple[CarriedLight, ...]) -> "Board":
        """Returns the same board with just these carried lights on it (B6).

        All else that it has worked out is shared.
        """
        return self._lit[lights] if lights and not self.all_bright else self.unlit

    def _lit_by(self, lights: tuple[CarriedLight, ...]) -> "Board":
        lit = object.__new__(Board)
        vars(lit).update(vars(self), barriers=self.barriers, sight_barriers=self.sight_barriers, carried=lights)
        lit.lighting = LightingWithCarried(self._fixed_lighting, lights)
        return lit

    def light(self, at: Square, size: int) -> Light:
        """Returns the light on a creature's brightest square (B3)."""
        if self.all_bright:
            return Light.BRIGHT
        levels = self.lighting.levels
        return levels[at] if size == 1 else min(levels[square] for square in footprint(at, size))


def board_of(layout: Layout) -> Board:
    """Returns the board with its doors as they stand at the start; equal layouts share one. Raises `BadLayout`."""
    doors, lights = tuple(layout.doors.items()), tuple(layout.lights.items())
    return _shared_board(layout.map, layout.walls, doors, lights, layout.in_feet)


@lru_cache(maxsize=8)
def _shared_board(
    rows: str,
    walls: str,
    doors: tuple[tuple[str, DoorSpec], ...],
    lights: tuple[tuple[str, LightSpec], ...],
    in_feet: bool,
) -> Board:
    return Board.at_start(FixedMap.read(Layout(rows, walls, dict(doors), dict(lights), in_feet)))


def _restore(layout: Layout, open_doors: frozenset[str]) -> Board:
    return board_of(layout).with_doors(open_doors)
