"""Exact odds of an attack against icepool, both uncached and timed in the same run.

    python benchmarks/odds.py

Exits with status 1 if any attack is worked out less than 20 times as fast.
"""

import sys
import time
from collections.abc import Callable
from fractions import Fraction

import icepool

from krallen.dice import attack_odds

GOAL = 20
ATTACKS = [(4, 1, 4, 0), (8, 2, 6, 2), (12, 3, 8, 3), (20, 4, 10, 4), (50, 5, 20, 5)]


def with_icepool(dice: int, difficulty: int, damage: int, armour: int) -> tuple[Fraction, dict[int, Fraction]]:
    """The same answer as icepool's user would get it. The die is new each time, since it remembers its sums."""
    die = icepool.Die({0: 1, 1: 1})
    successes = dice @ die

    def dealt(rolled: int) -> "icepool.Die[int] | int":
        if rolled < difficulty:
            return 0
        return ((damage + rolled - difficulty) @ die).map(lambda hits: max(0, hits - armour))

    result = successes.map(dealt)
    total = result.denominator()
    return successes.probability(">=", difficulty), {amount: Fraction(n, total) for amount, n in result.items()}


def seconds_per_call(work: Callable[..., object], attack: tuple[int, ...]) -> float:
    """CPU time, the best of seven runs of at least 30 ms."""
    best = float("inf")
    for _ in range(7):
        calls, start = 0, time.process_time()
        while (spent := time.process_time() - start) < 0.03:
            for _ in range(10):
                work(*attack)
            calls += 10
        best = min(best, spent / calls)
    return best


def main() -> int:
    print("dice  difficulty  damage  armour  krallen µs  icepool µs  ratio")
    ratios = []
    for attack in ATTACKS:
        assert attack_odds(*attack) == with_icepool(*attack)
        ours, theirs = seconds_per_call(attack_odds, attack), seconds_per_call(with_icepool, attack)
        ratios.append(theirs / ours)
        print("{:4}{:12}{:8}{:8}{:12.1f}{:12.0f}{:7.0f}".format(*attack, ours * 1e6, theirs * 1e6, ratios[-1]))
    return 0 if min(ratios) >= GOAL else 1


if __name__ == "__main__":
    sys.exit(main())
