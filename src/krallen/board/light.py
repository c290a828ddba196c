"""How bright each square is (B3, B6, B7)."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from krallen.board.barriers import Barriers, all_shut
from krallen.board.geometry import HALF, UNIT, centre
from krallen.board.layout import Door, Lamp
from krallen.board.memo import Memo
from krallen.board.site import Site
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


def is_all_bright(site: Site) -> bool:
    return not any(mark in site.terrain for mark in _PAINTED)


class Lighting:
    """The map's own light, and what its lamps add. A lamp's range is counted like any distance (K17, P2)."""

    def __init__(self, site: Site, barriers: Barriers, open_doors: frozenset[str]) -> None:
        self._site = site
        self._barriers = barriers
        # A door changes only the lamps near it, so the others keep what they have worked out.
        self._glows = {
            lamp: site.glows[lamp, frozenset(name for name in open_doors if _is_near(site.doors[name], lamp))]
            for lamp in site.lamps
            if site.beyond_edge(lamp.at) <= FURTHEST_OUTSIDE * UNIT and not self._is_swallowed(lamp)
        }
        self.levels = Memo(self._level)

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """The whole map, as `.` for bright, `:` for dim and `*` for dark."""
        site, ambient = self._site, _ambient(self._site)
        levels = [_PAINTED.get(character, Light.BRIGHT) for character in ambient]
        for lamp in self._glows:
            for square in self._box_around(lamp):
                if levels[square] and ambient[square] != MAGICAL_DARK:
                    levels[square] = min(levels[square], self._from_lamp(lamp, square))
        marks = [GROUND[level] for level in levels]
        return tuple("".join(marks[start : start + site.width]) for start in range(0, len(marks), STRIDE))

    def can_brighten(self, square: Square) -> bool:
        return self._site.contains(square) and _ambient(self._site)[square] in (DIM, DARK)

    def from_carried(self, light: CarriedLight, square: Square) -> Light:
        """Returns what a creature's light gives a square, whatever light that has already."""
        site, (at, size, bright, dim) = self._site, light
        gap = feet(at, size, square, 1) // FEET_A_SQUARE if site.in_feet else distance(at, size, square, 1)
        sources = (one for one in footprint(at, size) if site.contains(one) and site.terrain[one] != MAGICAL_DARK)
        if gap > bright + dim or not any(self._barriers.shows(site.standpoints[one], square) for one in sources):
            return Light.DARK
        return Light.BRIGHT if gap <= bright else Light.DIM

    def _level(self, square: Square) -> Light:
        painted = _PAINTED.get(_ambient(self._site)[square]) if self._site.contains(square) else None
        if painted is None:
            return Light.BRIGHT
        lamps = self._glows if self.can_brighten(square) else ()
        return min([painted, *(self._from_lamp(lamp, square) for lamp in lamps)])

    def _is_swallowed(self, lamp: Lamp) -> bool:
        x, y = lamp.at[0] // UNIT, lamp.at[1] // UNIT
        return 0 <= x < self._site.width and 0 <= y < self._site.height and self._site.rows[y][x] == MAGICAL_DARK

    def _box_around(self, lamp: Lamp) -> Iterator[Square]:
        reach = lamp.range + lamp.dim
        columns, rows = (
            range(max(-((reach + HALF - at) // UNIT), 0), min((at + reach - HALF) // UNIT + 1, edge))
            for at, edge in zip(lamp.at, (self._site.width, self._site.height), strict=True)
        )
        return (down * STRIDE + across for down in rows for across in columns)

    def _from_lamp(self, lamp: Lamp, square: Square) -> Light:
        short, long = sorted(abs(to - at) for to, at in zip(centre(square), lamp.at, strict=True))
        gap = long + (short // (2 * UNIT) * UNIT if self._site.in_feet else 0)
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
def _ambient(site: Site) -> str:
    """The terrain, with each obstacle, pool, pit, mist and door replaced by the ground whose light it has.

    A square has one character, so these cannot be painted dark. Doors come last, so that no light passes them.
    """
    if is_all_bright(site):
        return site.terrain
    marks = list(site.terrain)
    spread_ground(site, marks, site.squares_of(OBSTACLES + WATER + PIT + MIST))
    spread_ground(site, marks, site.square_doors)
    return "".join(marks)


def spread_ground(site: Site, marks: list[str], squares: Iterable[Square]) -> None:
    """Sets the marks of these squares to the brightest of the ground that is nearest to each.

    Ground spreads only across these squares, and not through a free wall or door. What it cannot reach keeps its mark.
    """
    shut, unsettled = all_shut(site), set(squares)
    edge = set(unsettled)
    while edge:
        settled = {}
        for square in edge:
            beside = (square + step for step in STRAIGHT if site.contains(square + step))
            ground = [marks[other] for other in beside if marks[other] in _UNDERFOOT and not shut.bars(square, other)]
            if ground:
                settled[square] = min(ground, key=_UNDERFOOT.index)
        for square, mark in settled.items():
            marks[square] = mark
        unsettled -= settled.keys()
        edge = {square + step for square in settled for step in STRAIGHT} & unsettled


def _is_near(door: Door, lamp: Lamp) -> bool:
    """Whether a door may stand between a lamp and a square in its range."""
    x, y, reach = lamp.at[0] / UNIT, lamp.at[1] / UNIT, (lamp.range + lamp.dim) / UNIT + 2
    if door.square is not None:
        return max(abs((door.square & 255) - x), abs((door.square >> 8) - y)) <= reach
    assert door.line
    x0, y0, x1, y1 = door.line
    return min(x0, x1) - reach <= x <= max(x0, x1) + reach and min(y0, y1) - reach <= y <= max(y0, y1) + reach
