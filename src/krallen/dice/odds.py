"""Exact odds of K&K's checks and attacks. Everything is counted in whole numbers and divided once, at the end."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from krallen.dice.pool import DEFAULT_RULES, MAX_POOL, Edge, PoolRules, success_weights


class AttackOdds(NamedTuple):
    """The chance to hit, and the chance of each amount of damage. A miss counts as damage 0."""

    success: Fraction
    damage: dict[int, Fraction]

    @property
    def mean(self) -> Fraction:
        """The average damage of one attack."""
        return sum((amount * chance for amount, chance in self.damage.items()), Fraction(0))


def pass_chance(dice: int, difficulty: int, edge: Edge | None = None, rules: PoolRules = DEFAULT_RULES) -> Fraction:
    """The chance that a pool has at least `difficulty` successes (K1)."""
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
    pools = [success_weights(min(max(0, damage + extras), MAX_POOL), damage_edge, rules) for extras in range(len(hits))]
    scale = sum(pools[-1]) if pools else 1
    successes = [0] * (len(pools[-1]) if pools else 1)
    for hit, pool in zip(hits, pools, strict=True):
        hit *= scale // sum(pool)
        for count, weight in enumerate(pool):
            successes[count] += hit * weight
    total = sum(attack) * scale
    harmful = successes[max(0, armour) + 1 :]
    weights = [total - sum(harmful), *harmful]
    return AttackOdds(
        Fraction(sum(hits), sum(attack)), {amount: Fraction(weight, total) for amount, weight in enumerate(weights)}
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
    """The average damage of an attack, remembered, since bots weigh the same few attacks again and again."""
    return float(attack_odds(dice, difficulty, damage, armour, edge, damage_edge, rules).mean)
