"""How bright each square is (B3)."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property, lru_cache

from krallen.board.barriers import Barriers
from krallen.board.geometry import HALF, UNIT, centre
from krallen.board.layout import Door, Lamp
from krallen.board.memo import Memo
from krallen.board.site import Site
from krallen.board.squares import STRAIGHT, STRIDE, Square
from krallen.board.terrain import DARK, DIM, FLOOR, OBSTACLES, PIT, WATER


class Light(IntEnum):
    BRIGHT = 0
    DIM = 1
    DARK = 2


_PAINTED = {DIM: Light.DIM, DARK: Light.DARK}
_GROUND = FLOOR + DIM + DARK
"""Brightest first."""


class Lighting:
    """The map's own light, and what its lamps add. A lamp's range is counted like any distance (K17)."""

    def __init__(self, site: Site, barriers: Barriers, open_doors: frozenset[str]) -> None:
        self._site = site
        self._barriers = barriers
        # A door changes only the lamps near it, so the others keep what they have worked out.
        self._glows = {
            lamp: site.glows[lamp, frozenset(name for name in open_doors if _is_near(site.doors[name], lamp))]
            for lamp in site.lamps
            if 0 <= lamp.at[0] <= site.width * UNIT and 0 <= lamp.at[1] <= site.height * UNIT
        }
        self.levels = Memo(self._level)

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """The whole map, as `.` for bright, `:` for dim and `*` for dark."""
        site = self._site
        marks = [character if character in _PAINTED else FLOOR for character in _ambient(site)]
        for lamp in self._glows:
            for square in self._in_range(lamp):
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

    def _in_range(self, lamp: Lamp) -> Iterator[Square]:
        columns, rows = (
            range(max(-((lamp.range + HALF - at) // UNIT), 0), min((at + lamp.range - HALF) // UNIT + 1, edge))
            for at, edge in zip(lamp.at, (self._site.width, self._site.height), strict=True)
        )
        return (down * STRIDE + across for down in rows for across in columns)

    def _shines_on(self, lamp: Lamp, square: Square) -> bool:
        glow = self._glows[lamp]
        if square not in glow:
            glow[square] = self._barriers.shows(lamp.at, square)
        return glow[square]


@lru_cache(maxsize=16)
def _ambient(site: Site) -> str:
    """The terrain, with each obstacle, pool and pit replaced by the brightest of the ground that is nearest to it.

    A square has one character, so these cannot be painted dark. Nothing is taken from beyond a wall or a door.
    """
    if DIM not in site.terrain and DARK not in site.terrain:
        return site.terrain
    marks, unsettled = list(site.terrain), set(site.squares_of(OBSTACLES + WATER + PIT))
    shut, edge = Barriers(site, frozenset()), set(unsettled)
    while edge:
        settled = {}
        for square in edge:
            beside = (square + step for step in STRAIGHT if site.contains(square + step))
            ground = [marks[other] for other in beside if marks[other] in _GROUND and not shut.bars(square, other)]
            if ground:
                settled[square] = min(ground, key=_GROUND.index)
        for square, mark in settled.items():
            marks[square] = mark
        unsettled -= settled.keys()
        edge = {square + step for square in settled for step in STRAIGHT} & unsettled
    return "".join(marks)


def _is_near(door: Door, lamp: Lamp) -> bool:
    """Whether a door may stand between a lamp and a square in its range."""
    x, y, reach = lamp.at[0] / UNIT, lamp.at[1] / UNIT, lamp.range / UNIT + 2
    if door.square is not None:
        return max(abs((door.square & 255) - x), abs((door.square >> 8) - y)) <= reach
    assert door.line
    x0, y0, x1, y1 = door.line
    return min(x0, x1) - reach <= x <= max(x0, x1) + reach and min(y0, y1) - reach <= y <= max(y0, y1) + reach
