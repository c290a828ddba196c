"""How bright each square is (B3)."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property, lru_cache

from krallen.board.barriers import Barriers, all_shut
from krallen.board.geometry import HALF, UNIT, centre
from krallen.board.layout import Door, Lamp
from krallen.board.memo import Memo
from krallen.board.site import Site
from krallen.board.squares import STRAIGHT, STRIDE, Square
from krallen.board.terrain import DARK, DIM, FLOOR, GROUND, OBSTACLES, PIT, WATER


class Light(IntEnum):
    BRIGHT = 0
    DIM = 1
    DARK = 2


_PAINTED = {DIM: Light.DIM, DARK: Light.DARK}
FURTHEST_OUTSIDE = 50
"""A lamp shines in from at most so many squares off the map. Further out, squares' numbers would repeat."""


class Lighting:
    """The map's own light, and what its lamps add. A lamp's range is counted like any distance (K17, P2)."""

    def __init__(self, site: Site, barriers: Barriers, open_doors: frozenset[str]) -> None:
        self._site = site
        self._barriers = barriers
        # A door changes only the lamps near it, so the others keep what they have worked out.
        self._glows = {
            lamp: site.glows[lamp, frozenset(name for name in open_doors if _is_near(site.doors[name], lamp))]
            for lamp in site.lamps
            if site.beyond_edge(lamp.at) <= FURTHEST_OUTSIDE * UNIT
        }
        self.levels = Memo(self._level)

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """The whole map, as `.` for bright, `:` for dim and `*` for dark."""
        site = self._site
        marks = [character if character in _PAINTED else FLOOR for character in _ambient(site)]
        for lamp in self._glows:
            for square in self._box_around(lamp):
                if marks[square] != FLOOR and self._shines_on(lamp, square):
                    marks[square] = FLOOR
        return tuple("".join(marks[start : start + site.width]) for start in range(0, len(marks), STRIDE))

    def _level(self, square: Square) -> Light:
        painted = _PAINTED.get(_ambient(self._site)[square]) if self._site.contains(square) else None
        if painted is None:
            return Light.BRIGHT
        x, y = centre(square)
        near = (lamp for lamp in self._glows if max(abs(x - lamp.at[0]), abs(y - lamp.at[1])) <= lamp.range)
        return Light.BRIGHT if any(self._shines_on(lamp, square) for lamp in near) else painted

    def _box_around(self, lamp: Lamp) -> Iterator[Square]:
        columns, rows = (
            range(max(-((lamp.range + HALF - at) // UNIT), 0), min((at + lamp.range - HALF) // UNIT + 1, edge))
            for at, edge in zip(lamp.at, (self._site.width, self._site.height), strict=True)
        )
        return (down * STRIDE + across for down in rows for across in columns)

    def _shines_on(self, lamp: Lamp, square: Square) -> bool:
        glow = self._glows[lamp]
        if square not in glow:
            glow[square] = self._in_range(lamp, square) and self._barriers.shows(lamp.at, square)
        return glow[square]

    def _in_range(self, lamp: Lamp, square: Square) -> bool:
        short, long = sorted(abs(to - at) for to, at in zip(centre(square), lamp.at, strict=True))
        second_diagonals = short // (2 * UNIT) if self._site.in_feet else 0
        return long + second_diagonals * UNIT <= lamp.range


@lru_cache(maxsize=16)
def _ambient(site: Site) -> str:
    """The terrain, with each obstacle, pool, pit and door replaced by the ground whose light it has.

    A square has one character, so these cannot be painted dark. Doors come last, so that no light passes them.
    """
    if DIM not in site.terrain and DARK not in site.terrain:
        return site.terrain
    marks = list(site.terrain)
    spread_ground(site, marks, site.squares_of(OBSTACLES + WATER + PIT))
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
            ground = [marks[other] for other in beside if marks[other] in GROUND and not shut.bars(square, other)]
            if ground:
                settled[square] = min(ground, key=GROUND.index)
        for square, mark in settled.items():
            marks[square] = mark
        unsettled -= settled.keys()
        edge = {square + step for square in settled for step in STRAIGHT} & unsettled


def _is_near(door: Door, lamp: Lamp) -> bool:
    """Whether a door may stand between a lamp and a square in its range."""
    x, y, reach = lamp.at[0] / UNIT, lamp.at[1] / UNIT, lamp.range / UNIT + 2
    if door.square is not None:
        return max(abs((door.square & 255) - x), abs((door.square >> 8) - y)) <= reach
    assert door.line
    x0, y0, x1, y1 = door.line
    return min(x0, x1) - reach <= x <= max(x0, x1) + reach and min(y0, y1) - reach <= y <= max(y0, y1) + reach
