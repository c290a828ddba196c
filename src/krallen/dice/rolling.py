"""Rolling a pool. One chance settles successes and fumble; the faces are worked out only for someone who looks."""

from bisect import bisect_right
from functools import cache
from itertools import accumulate
from math import comb

from krallen.dice.chance import roll_die, spread
from krallen.dice.pool import Edge, PoolRules, ones_to_fumble, success_from, success_weights


def roll_pool(chance: float, dice: int, edge: Edge | None, rules: PoolRules) -> tuple[int, bool]:
    """Returns the successes of a pool, and whether it fumbled. A higher chance never gives fewer successes."""
    bounds, outcomes = _table(dice, edge, rules)
    return outcomes[bisect_right(bounds, chance)]


def faces_of(
    chance: float, dice: int, edge: Edge | None, rules: PoolRules, successes: int, fumbled: bool
) -> tuple[int, ...]:
    """Returns the final faces of a roll with this result, distributed as real dice with that result would be.

    A fumble that was declared although too few dice failed shows a one on every failed die.
    """
    chances = spread(chance)
    lowest = success_from(edge, rules)
    failed = dice - successes
    weights = _ones_weights(failed, lowest)
    needed = ones_to_fumble(dice, successes, rules)
    if fumbled:
        fewest = min(needed, failed)
        ones = fewest + bisect_right(_bounds(weights[fewest:]), next(chances))
    else:
        ones = bisect_right(_bounds(weights[:needed]), next(chances))
    faces = [1] * ones
    faces += [1 + roll_die(next(chances), lowest - 2) for _ in range(failed - ones)]
    faces += [lowest - 1 + roll_die(next(chances), 7 - lowest) for _ in range(successes)]
    return tuple(sorted(faces, key=lambda _: next(chances)))


@cache
def _table(dice: int, edge: Edge | None, rules: PoolRules) -> tuple[list[float], list[tuple[int, bool]]]:
    """Returns each possible result of a pool, worst first, with the chance at which the next one begins."""
    lowest = success_from(edge, rules)
    weights: dict[tuple[int, bool], int] = {}
    for successes, weight in enumerate(success_weights(dice, edge, rules)):
        ones = _ones_weights(dice - successes, lowest)
        needed = ones_to_fumble(dice, successes, rules)
        # The ways for the failed dice to fall add up to (lowest - 1) ** failed; this brings all rows to one scale.
        weight *= (lowest - 1) ** successes
        for fumbled, ways in ((True, sum(ones[needed:])), (False, sum(ones[:needed]))):
            if ways:
                weights[successes, fumbled] = weight * ways
    return _bounds(list(weights.values())), list(weights)


@cache
def _ones_weights(failed: int, lowest_success: int) -> list[int]:
    """In how many ways the failed dice show 0, 1, 2 ... ones. Under every rule, failing faces are equally likely."""
    others = lowest_success - 2
    return [comb(failed, ones) * others ** (failed - ones) for ones in range(failed + 1)]


def _bounds(weights: list[int]) -> list[float]:
    """Cuts [0, 1) into one stretch per weight, and gives the end of each."""
    total = sum(weights)
    return [so_far / total for so_far in accumulate(weights)]
