"""How bright each square is (B3, B6, B7)."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from krallen.board.barriers import Barriers, all_shut
from krallen.board.fixed_map import FixedMap
from krallen.board.geometry import HALF, UNIT, centre
from krallen.board.layout import Door, LightSource
from krallen.board.memo import Memo
from krallen.board.squares import (
    FEET_A_SQUARE,
    STRAIGHT,
    STRIDE,
    Square,
    column,
    distance,
    feet,
    footprint,
    row,
    square_at,
)
from krallen.board.terrain import DARK, DIM, GROUND, MAGICAL_DARK, MIST, OBSTACLES, PIT, WATER


class Light(IntEnum):
    BRIGHT = 0
    DIM = 1
    DARK = 2


class CarriedLight(NamedTuple):
    """The light of a creature that stands `at` a square. `range` and `dim` are in squares."""

    at: Square
    size: int
    range: int
    dim: int


_PAINTED = {DIM: Light.DIM, DARK: Light.DARK, MAGICAL_DARK: Light.DARK}
_UNDERFOOT = GROUND + MAGICAL_DARK
FURTHEST_OUTSIDE = 50
"""A lamp shines in from at most so many squares off the map. Further out, squares' numbers would repeat."""


def is_all_bright(fixed_map: FixedMap) -> bool:
    return not any(mark in fixed_map.terrain for mark in _PAINTED)


class Lighting:
    """The map's own light, and what its lamps add. A lamp's range is counted like any distance (K17, P2)."""

    def __init__(self, fixed_map: FixedMap, barriers: Barriers, open_doors: frozenset[str]) -> None:
        self._fixed_map = fixed_map
        self._barriers = barriers
        # A door changes only the lamps near it, so the others keep what they have worked out.
        self._glows = {
            lamp: fixed_map.glows[lamp, frozenset(name for name in open_doors if _is_near(fixed_map.doors[name], lamp))]
            for lamp in fixed_map.lamps
            if fixed_map.beyond_edge(lamp.at) <= FURTHEST_OUTSIDE * UNIT and not self._is_swallowed(lamp)
        }
        self.levels = Memo(self._level)

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """The whole map, as `.` for bright, `:` for dim and `*` for dark."""
        fixed_map, ambient = self._fixed_map, _ambient(self._fixed_map)
        levels = [_PAINTED.get(character, Light.BRIGHT) for character in ambient]
        for lamp in self._glows:
            for square in self._box_around(lamp):
                if levels[square] and ambient[square] != MAGICAL_DARK:
                    levels[square] = min(levels[square], self._from_lamp(lamp, square))
        marks = [GROUND[level] for level in levels]
        return tuple("".join(marks[start : start + fixed_map.width]) for start in range(0, len(marks), STRIDE))

    def can_brighten(self, square: Square) -> bool:
        return self._fixed_map.contains(square) and _ambient(self._fixed_map)[square] in (DIM, DARK)

    def from_carried(self, light: CarriedLight, square: Square) -> Light:
        """Returns what a creature's light gives a square, whatever light that has already."""
        fixed_map, (at, size, bright, dim) = self._fixed_map, light
        gap = feet(at, size, square, 1) // FEET_A_SQUARE if fixed_map.in_feet else distance(at, size, square, 1)
        sources = (
            one for one in footprint(at, size) if fixed_map.contains(one) and fixed_map.terrain[one] != MAGICAL_DARK
        )
        if gap > bright + dim or not any(self._barriers.shows(fixed_map.standpoints[one], square) for one in sources):
            return Light.DARK
        return Light.BRIGHT if gap <= bright else Light.DIM

    def _level(self, square: Square) -> Light:
        painted = _PAINTED.get(_ambient(self._fixed_map)[square]) if self._fixed_map.contains(square) else None
        if painted is None:
            return Light.BRIGHT
        lamps = self._glows if self.can_brighten(square) else ()
        return min([painted, *(self._from_lamp(lamp, square) for lamp in lamps)])

    def _is_swallowed(self, lamp: LightSource) -> bool:
        x, y = lamp.at[0] // UNIT, lamp.at[1] // UNIT
        return (
            0 <= x < self._fixed_map.width
            and 0 <= y < self._fixed_map.height
            and self._fixed_map.rows[y][x] == MAGICAL_DARK
        )

    def _box_around(self, lamp: LightSource) -> Iterator[Square]:
        reach = lamp.range + lamp.dim
        columns, rows = (
            range(max(-((reach + HALF - at) // UNIT), 0), min((at + reach - HALF) // UNIT + 1, edge))
            for at, edge in zip(lamp.at, (self._fixed_map.width, self._fixed_map.height), strict=True)
        )
        return (down * STRIDE + across for down in rows for across in columns)

    def _from_lamp(self, lamp: LightSource, square: Square) -> Light:
        short, long = sorted(abs(to - at) for to, at in zip(centre(square), lamp.at, strict=True))
        gap = long + (short // (2 * UNIT) * UNIT if self._fixed_map.in_feet else 0)
        if gap > lamp.range + lamp.dim:
            return Light.DARK
        glow = self._glows[lamp]
        if square not in glow:
            glow[square] = self._barriers.shows(lamp.at, square)
        return Light.DARK if not glow[square] else Light.BRIGHT if gap <= lamp.range else Light.DIM


class LightingWithCarried:
    """A map's lighting, and the lights that creatures carry on it (B6)."""

    def __init__(self, fixed: Lighting, lights: tuple[CarriedLight, ...]) -> None:
        self._fixed, self._lights = fixed, lights
        self.levels = Memo(self._level)

    @cached_property
    def rows(self) -> tuple[str, ...]:
        rows = list(self._fixed.rows)
        for at, size, bright, dim in self._lights:
            reach = bright + dim
            left, right = max(0, column(at) - reach), min(len(rows[0]), column(at) + size + reach)
            for down in range(max(0, row(at) - reach), min(len(rows), row(at) + size + reach)):
                lit = "".join([GROUND[self.levels[square_at(across, down)]] for across in range(left, right)])
                rows[down] = rows[down][:left] + lit + rows[down][right:]
        return tuple(rows)

    def _level(self, square: Square) -> Light:
        fixed = self._fixed
        level = fixed.levels[square]
        lights = self._lights if level and fixed.can_brighten(square) else ()
        return min([level, *(fixed.from_carried(light, square) for light in lights)])


@lru_cache(maxsize=16)
def _ambient(fixed_map: FixedMap) -> str:
    """Returns the terrain, with each obstacle, pool, pit, mist and door replaced by the ground whose light it has.

    A square has one character, so these cannot be painted dark. Doors come last, so that no light passes them.
    """
    if is_all_bright(fixed_map):
        return fixed_map.terrain
    marks = list(fixed_map.terrain)
    spread_ground(fixed_map, marks, fixed_map.squares_of(OBSTACLES + WATER + PIT + MIST))
    spread_ground(fixed_map, marks, fixed_map.square_doors)
    return "".join(marks)


def spread_ground(fixed_map: FixedMap, marks: list[str], squares: Iterable[Square]) -> None:
    """Sets the marks of these squares to the brightest of the ground that is nearest to each.

    Ground spreads only across these squares, and not through a free wall or door. What it cannot reach keeps its mark.
    """
    shut, unsettled = all_shut(fixed_map), set(squares)
    edge = set(unsettled)
    while edge:
        settled = {}
        for square in edge:
            beside = (square + step for step in STRAIGHT if fixed_map.contains(square + step))
            ground = [marks[other] for other in beside if marks[other] in _UNDERFOOT and not shut.bars(square, other)]
            if ground:
                settled[square] = min(ground, key=_UNDERFOOT.index)
        for square, mark in settled.items():
            marks[square] = mark
        unsettled -= settled.keys()
        edge = {square + step for square in settled for step in STRAIGHT} & unsettled


def _is_near(door: Door, lamp: LightSource) -> bool:
    """Returns whether a door may stand between a lamp and a square in its range."""
    x, y, reach = lamp.at[0] / UNIT, lamp.at[1] / UNIT, (lamp.range + lamp.dim) / UNIT + 2
    if door.square is not None:
        return max(abs((door.square & 255) - x), abs((door.square >> 8) - y)) <= reach
    assert door.line
    x0, y0, x1, y1 = door.line
    return min(x0, x1) - reach <= x <= max(x0, x1) + reach and min(y0, y1) - reach <= y <= max(y0, y1) + reach
