"""Exact odds of K&K's checks and attacks. Everything is counted in whole numbers and divided once, at the end."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from krallen.dice.pool import DEFAULT_RULES, MAX_POOL, Edge, PoolRules, die_weights, keeps_one_of_two, success_weights


class AttackOdds(NamedTuple):
    """The chance to hit, and the chance of each amount of damage. A miss counts as damage 0."""

    success: Fraction
    damage: dict[int, Fraction]

    @property
    def mean(self) -> Fraction:
        """The average damage of one attack."""
        return sum((amount * chance for amount, chance in self.damage.items()), Fraction(0))


def pass_chance(dice: int, difficulty: int, edge: Edge | None = None, rules: PoolRules = DEFAULT_RULES) -> Fraction:
    """Returns the chance that a pool has at least `difficulty` successes (K1)."""
    weights = success_weights(dice, edge, rules)
    return Fraction(sum(weights[max(0, difficulty) :]), sum(weights))


def attack_odds(
    dice: int,
    difficulty: int,
    damage: int,
    armour: int,
    edge: Edge | None = None,
    damage_edge: Edge | None = None,
    rules: PoolRules = DEFAULT_RULES,
) -> AttackOdds:
    """The odds of an attack: its extras join the weapon's `damage` dice, whose extras over `armour` are the damage."""
    attack = success_weights(dice, edge, rules)
    hits = attack[max(0, difficulty) :]
    if not hits:
        return AttackOdds(Fraction(0), {0: Fraction(1)})
    hitting, attempts = sum(hits), sum(attack)
    successes = _mixed_pools(damage, hits, damage_edge, rules)
    total = sum(successes) // hitting * attempts
    harmful = successes[max(0, armour) + 1 :]
    weights = [total - sum(harmful), *harmful]
    return AttackOdds(
        Fraction(hitting, attempts), {amount: Fraction(weight, total) for amount, weight in enumerate(weights)}
    )


@lru_cache(maxsize=16384)
def expected_damage(
    dice: int,
    difficulty: int,
    damage: int,
    armour: int,
    edge: Edge | None = None,
    damage_edge: Edge | None = None,
    rules: PoolRules = DEFAULT_RULES,
) -> float:
    """Returns the average damage of an attack, remembered, since bots weigh the same few attacks again and again."""
    return float(attack_odds(dice, difficulty, damage, armour, edge, damage_edge, rules).mean)


def _mixed_pools(smallest: int, shares: list[int], edge: Edge | None, rules: PoolRules) -> list[int]:
    """The weights of each number of successes, where `shares` weigh pools of `smallest`, `smallest` + 1 ... dice."""
    largest = smallest + len(shares) - 1
    if smallest >= 0 and largest <= MAX_POOL and not keeps_one_of_two(edge, rules):
        return _mixed_independent_dice(smallest, shares, *die_weights(edge, rules))
    pools = [success_weights(min(max(0, dice), MAX_POOL), edge, rules) for dice in range(smallest, largest + 1)]
    scale = sum(pools[-1])
    weights = [0] * len(pools[-1])
    for share, pool in zip(shares, pools, strict=True):
        share *= scale // sum(pool)
        for successes, weight in enumerate(pool):
            weights[successes] += share * weight
    return weights


def _mixed_independent_dice(smallest: int, shares: list[int], failure: int, success: int) -> list[int]:
    """Returns the same in linear time, for dice that fall independently.

    A pool of n dice is the polynomial (failure + success·x)ⁿ, so the mixture is a sum that Horner's rule evaluates.
    With x a power of two larger than any weight, the result is one integer whose digits in base x are the weights.
    """
    largest = smallest + len(shares) - 1
    sides = failure + success
    bits = (sum(shares) * sides**largest).bit_length()
    die = failure + (success << bits)
    packed, scale = 0, 1
    for share in reversed(shares):
        packed = packed * die + share * scale
        scale *= sides
    packed *= die**smallest
    digit = (1 << bits) - 1
    return [packed >> shift & digit for shift in range(0, bits * (largest + 1), bits)]
