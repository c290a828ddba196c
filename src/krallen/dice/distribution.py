"""Exact distributions of whole numbers, such as a formula's total. Each outcome has a whole number as its weight."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from krallen.dice.formula import Formula


class Distribution(NamedTuple):
    weights: Mapping[int, int]

    @classmethod
    def always(cls, number: int) -> "Distribution":
        return cls({number: 1})

    @property
    def total(self) -> int:
        return sum(self.weights.values())

    @property
    def chances(self) -> dict[int, Fraction]:
        """From the lowest outcome up."""
        total = self.total
        return {number: Fraction(weight, total) for number, weight in sorted(self.weights.items())}

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(number * weight for number, weight in self.weights.items()), self.total)

    def changed(self, change: Callable[[int], int]) -> "Distribution":
        """Returns the distribution of what a function makes of each outcome."""
        weights: dict[int, int] = defaultdict(int)
        for number, weight in self.weights.items():
            weights[change(number)] += weight
        return Distribution(weights)


NOTHING = Distribution.always(0)


def sum_of(parts: Iterable[Distribution]) -> Distribution:
    """Returns the distribution of the sum of independent numbers."""
    total = NOTHING.weights
    for part in parts:
        weights: dict[int, int] = defaultdict(int)
        for before, one in total.items():
            for number, other in part.weights.items():
                weights[before + number] += one * other
        total = weights
    return Distribution(total)


def mixture_of(ways: Iterable[tuple[Fraction, Distribution]]) -> Distribution:
    """Returns the distribution of a number that comes about in one of several ways, each with its chance."""
    shares = [(chance / way.total, way) for chance, way in ways if chance]
    scale = lcm(*(share.denominator for share, _ in shares))
    weights: dict[int, int] = defaultdict(int)
    for share, way in shares:
        factor = int(share * scale)
        for number, weight in way.weights.items():
            weights[number] += factor * weight
    return Distribution(weights)


@lru_cache(maxsize=256)
def distribution_of(formula: Formula) -> Distribution:
    """Returns that of a formula's total."""
    weights = [1]
    for sides in map(abs, formula.dice):
        running = list(accumulate([*[0] * sides, *weights, *[0] * (sides - 1)]))
        weights = [later - earlier for earlier, later in zip(running, running[sides:], strict=False)]
    return Distribution(dict(enumerate(weights, formula.lowest)))
