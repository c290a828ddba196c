from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

from krallen.dice import MAX_POOL, attack_odds, expected_damage, pass_chance
from tests.dice.oracle import ADVANTAGE_RULES, EDGES, results

every_result = cache(results)


@cache
def icepool_successes(dice, edge, rule):
    if edge and rule == "best_of_two":
        once = icepool_successes(dice, None, rule)
        return (icepool.highest if edge == "advantage" else icepool.lowest)(once, once)
    die, lowest = icepool.d6, 4
    if edge and rule == "reroll":
        die = die.reroll([1, 2, 3] if edge == "advantage" else [4, 5, 6], depth=1)
    elif edge:
        lowest = 3 if edge == "advantage" else 5
    return dice @ die.map(lambda face: int(face >= lowest))


def test_eight_dice_against_two():
    assert pass_chance(8, 2) == attack_odds(8, 2, 6, 2).success == Fraction(247, 256)


def test_the_certain_and_the_impossible():
    assert pass_chance(0, 0) == pass_chance(3, -2) == 1
    assert pass_chance(3, 4) == 0
    assert attack_odds(3, 4, 6, 0) == (0, {0: 1})
    assert attack_odds(3, 0, 6, 99) == (1, {0: 1})


@pytest.mark.parametrize(("edge", "damage_edge", "rules"), list(product(EDGES, EDGES, ADVANTAGE_RULES)))
def test_attacks_agree_with_trying_every_roll(edge, damage_edge, rules):
    for dice, difficulty, damage, armour in product([0, 3], [0, 2], [-1, 0, 1], [0, 1]):
        hit, dealt = 0, Counter()
        for (successes, _), chance in every_result(dice, edge, rules).items():
            if successes < difficulty:
                dealt[0] += chance
                continue
            hit += chance
            pool = max(0, damage + successes - difficulty)
            for (rolled, _), then in every_result(pool, damage_edge, rules).items():
                dealt[max(0, rolled - armour)] += chance * then
        assert attack_odds(dice, difficulty, damage, armour, edge, damage_edge, rules) == (hit, dealt)
        assert pass_chance(dice, difficulty, edge, rules) == hit


@pytest.mark.parametrize(("edge", "damage_edge", "rules"), list(product(EDGES, EDGES, ADVANTAGE_RULES)))
@pytest.mark.parametrize(("dice", "difficulty", "damage", "armour"), [(8, 2, 6, 2), (21, 5, 9, 4), (6, 1, 97, 40)])
def test_attacks_agree_with_icepool(dice, difficulty, damage, armour, edge, damage_edge, rules):
    def after(successes):
        if successes < difficulty:
            return 0
        pool = min(MAX_POOL, damage + successes - difficulty)
        return icepool_successes(pool, damage_edge, rules.advantage).map(lambda rolled: max(0, rolled - armour))

    attack = icepool_successes(dice, edge, rules.advantage)
    dealt = attack.map(after)
    arguments = (dice, difficulty, damage, armour, edge, damage_edge, rules)
    odds = attack_odds(*arguments)
    assert odds.success == attack.probability(">=", difficulty)
    assert odds.damage == {amount: dealt.probability(amount) for amount in dealt}
    assert odds.mean == dealt.mean()
    assert expected_damage(*arguments) == float(dealt.mean())
