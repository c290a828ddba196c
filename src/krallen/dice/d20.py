"""Pathfinder's check: a d20 and a modifier against a DC, with four degrees of success (P1)."""

from enum import IntEnum
from fractions import Fraction
from functools import lru_cache


class Degree(IntEnum):
    """How well a check went, worst first."""

    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3


_DEGREES = tuple(Degree)


def d20_degree(face: int, total: int, dc: int) -> Degree:
    """Ten over or under the DC is critical, and a natural 20 or 1 moves the result one degree."""
    degree = (total > dc - 10) + (total >= dc) + (total >= dc + 10) + (face == 20) - (face == 1)
    return _DEGREES[min(3, max(0, degree))]


def natural_that_moved(total: int, dc: int, degree: Degree) -> int | None:
    """Returns the natural 1 or 20 that gave a check this degree, if its total alone would have given another."""
    by_total = d20_degree(10, total, dc)
    return None if degree is by_total else 1 if degree < by_total else 20


@lru_cache(maxsize=4096)
def d20_degree_chances(modifier: int, dc: int) -> tuple[Fraction, ...]:
    """Returns the chance of each degree, worst first."""
    degrees = [d20_degree(face, face + modifier, dc) for face in range(1, 21)]
    return tuple(Fraction(degrees.count(degree), 20) for degree in Degree)


def d20_chance(modifier: int, dc: int) -> Fraction:
    """Returns the chance of a success or better."""
    chances = d20_degree_chances(modifier, dc)
    return chances[Degree.SUCCESS] + chances[Degree.CRITICAL_SUCCESS]
