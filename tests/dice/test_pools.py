from collections import Counter
from itertools import product

import msgspec
import pytest

from krallen.dice import (
    MAX_POOL,
    BadDice,
    Given,
    Marked,
    PoolRules,
    draw,
    faces_of,
    net_edge,
    read_die,
    read_pool,
    roll_pool,
    stream_key,
)
from tests.dice.oracle import ADVANTAGE_RULES, ALL_RULES, D6, EDGES, final_faces, judge, results, surprise

RULES = PoolRules()
KEY = stream_key(3, "mira")


def test_advantage_and_disadvantage_cancel():
    assert [net_edge(*pair) for pair in product([False, True], repeat=2)] == [None, "disadvantage", "advantage", None]


@pytest.mark.parametrize(("edge", "rules"), list(product(EDGES, ALL_RULES)))
def test_each_result_gets_exactly_its_share_of_chances(edge, rules):
    for dice in range(5):
        start = 0
        worst_first = sorted(results(dice, edge, rules).items(), key=lambda item: (item[0][0], not item[0][1]))
        for result, share in worst_first:
            assert roll_pool(start + 1e-12, dice, edge, rules) == result
            start += share
            assert roll_pool(start - 1e-12, dice, edge, rules) == result


@pytest.mark.parametrize(("edge", "rules"), list(product(EDGES, ALL_RULES)))
def test_faces_agree_with_the_result(edge, rules):
    for dice, chance in product([0, 1, 2, 5, 8, MAX_POOL], [0.0, 1 - 2**-53, *(draw(KEY, n) for n in range(20))]):
        result = roll_pool(chance, dice, edge, rules)
        faces = faces_of(chance, dice, edge, rules, *result)
        assert judge(faces, edge, rules) == result == read_pool(faces, dice, 1, edge, rules)
        assert faces == faces_of(chance, dice, edge, rules, *result)


@pytest.mark.parametrize(("edge", "rules"), list(product(EDGES, ADVANTAGE_RULES)))
def test_faces_fall_as_real_dice_do(edge, rules):
    chances = (draw(KEY, count) for count in range(5000))
    rolls = [faces_of(chance, 3, edge, rules, *roll_pool(chance, 3, edge, rules)) for chance in chances]
    assert surprise(Counter(tuple(sorted(faces)) for faces in rolls), final_faces(3, edge, rules)) < 4
    assert abs(sum(faces[0] - faces[-1] for faces in rolls)) < 600


def test_a_declared_fumble_shows_as_many_ones_as_it_can():
    assert faces_of(0.5, 4, None, RULES, 3, True).count(1) == 1


@pytest.mark.parametrize("dice", [-1, MAX_POOL + 1])
def test_a_pool_out_of_range_is_an_error(dice):
    with pytest.raises(ValueError, match="0 to 100 dice"):
        roll_pool(0.5, dice, None, RULES)


@pytest.mark.parametrize(("edge", "rules"), list(product(EDGES, ALL_RULES)))
def test_typed_faces_are_judged_by_the_house_rules(edge, rules):
    for faces in product(D6, repeat=4):
        assert read_pool(faces, 4, 1, edge, rules) == judge(faces, edge, rules)


@pytest.mark.parametrize(
    ("typed", "difficulty", "result"),
    [
        ("3", 2, (3, False)),
        ('{"successes": 1, "fumble": true}', 2, (1, True)),
        ("[1, 1, 1, 6]", 2, (1, True)),
        ('{"extras": 2}', 2, (4, False)),
        ('{"extras": 0}', 2, (2, False)),
        ('{"extras": 0}', 9, (4, False)),
    ],
)
def test_a_pool_can_be_typed_in_several_ways(typed, difficulty, result):
    assert read_pool(msgspec.json.decode(typed, type=Given), 4, difficulty, None, RULES) == result


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (-1, "0 to 4 successes, not -1"),
        (5, "0 to 4 successes, not 5"),
        (Marked(successes=5), "0 to 4 successes, not 5"),
        (Marked(extras=3), "0 to 2 extras, not 3"),
        (Marked(extras=-1), "0 to 2 extras, not -1"),
        (Marked(fumble=True), "either"),
        (Marked(successes=2, extras=1), "either"),
        ((1, 2, 3), "4, not 3"),
        ((1, 2, 3, 7), "cannot show 7"),
        ((0, 2, 3, 4), "cannot show 0"),
    ],
)
def test_an_impossible_pool_is_refused_with_its_cause(given, cause):
    with pytest.raises(BadDice, match=cause) as refused:
        read_pool(given, 4, 2, None, RULES)
    assert refused.value.reason.de != refused.value.reason.en


def test_one_die_is_a_number_or_a_list_of_one():
    assert read_die(20, 20) == read_die((20,), 20) == 20


@pytest.mark.parametrize("given", [0, 21, (), (3, 4), Marked(successes=3)])
def test_an_impossible_die_is_refused(given):
    with pytest.raises(BadDice):
        read_die(given, 20)
