"""What the characters of a map mean."""

from enum import IntEnum

FLOOR, WALL, WATER, PIT = ".", "#", "~", "^"
DIM, DARK = ":", "*"
GROUND = FLOOR + DIM + DARK
"""Open ground, brightest first."""
MAGICAL_DARK, MIST = "%", "&"
CLOSED_DOOR, OPEN_DOOR = "+", "/"
OBSTACLES = "1234"
CHARACTERS = FLOOR + WALL + OBSTACLES + WATER + DIM + DARK + CLOSED_DOOR + OPEN_DOOR + PIT + MAGICAL_DARK + MIST


class Gait(IntEnum):
    """A way of getting from one square to the next."""

    WALK = 0
    FLY = 1
    SHOVED = 2
    CLIMB = 3
    BURROW = 4
    SWIM = 5


_DRY_GROUND = GROUND + OPEN_DOOR + MAGICAL_DARK + MIST
PASSABLE = {
    Gait.WALK: _DRY_GROUND + WATER,
    Gait.FLY: _DRY_GROUND + WATER + OBSTACLES + PIT,
    Gait.SHOVED: _DRY_GROUND + WATER + PIT,
    Gait.CLIMB: _DRY_GROUND + WATER + OBSTACLES + PIT,
    Gait.BURROW: _DRY_GROUND + OBSTACLES,
    Gait.SWIM: _DRY_GROUND + WATER,
}
