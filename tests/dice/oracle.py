"""The slow, obvious way: roll every die in every way, as the rules describe it to a person."""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import get_args

from krallen.dice import AdvantageRule, FumbleRule, PoolRules

EDGES = [None, "advantage", "disadvantage"]
ALL_RULES = [PoolRules(*pair) for pair in product(get_args(AdvantageRule), get_args(FumbleRule))]
ADVANTAGE_RULES = [PoolRules(rule) for rule in get_args(AdvantageRule)]
D6 = range(1, 7)


def judge(faces, edge, rules):
    lowest = {"advantage": 3, "disadvantage": 5, None: 4}[edge if rules.advantage == "threshold" else None]
    successes, ones = sum(face >= lowest for face in faces), faces.count(1)
    fumbled = {
        "more_than_half": ones > len(faces) / 2,
        "half": ones >= len(faces) / 2 and ones > 0,
        "more_ones_than_successes": ones > successes,
    }
    return successes, fumbled[rules.fumble]


def final_faces(dice, edge, rules):
    """The chance of each set of final faces."""
    die = Counter(D6)
    if edge and rules.advantage == "reroll":
        again = [1, 2, 3] if edge == "advantage" else [4, 5, 6]
        die = Counter(second if first in again else first for first in D6 for second in D6)
    rolls = Counter({(): 1})
    for _ in range(dice):
        rolls, before = Counter(), rolls
        for faces, face in product(before, die):
            rolls[tuple(sorted((*faces, face)))] += before[faces] * die[face]
    if edge and rules.advantage == "best_of_two":
        keep = max if edge == "advantage" else min
        successes = {faces: judge(faces, edge, rules)[0] for faces in rolls}
        rolls, once = Counter(), rolls
        for first, second in product(once, once):
            rolls[keep(first, second, key=successes.get)] += once[first] * once[second]
    total = rolls.total()
    return {faces: Fraction(weight, total) for faces, weight in rolls.items()}


def results(dice, edge, rules):
    """The chance of each (successes, fumbled)."""
    chances = Counter()
    for faces, chance in final_faces(dice, edge, rules).items():
        chances[judge(faces, edge, rules)] += chance
    return chances


def surprise(counts, chances):
    """How many standard deviations a sample is from its expected spread, by the chi-squared test. Near 0 is honest."""
    assert set(counts) <= set(chances)
    size, freedom = counts.total(), len(chances) - 1
    chi = sum((counts[outcome] - size * chance) ** 2 / (size * chance) for outcome, chance in chances.items())
    return abs(chi - freedom) / (2 * freedom) ** 0.5
