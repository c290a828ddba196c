from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from krallen.dice import (
    BadDice,
    Degree,
    Marked,
    d20_chance,
    d20_degree,
    draw,
    parse_formula,
    read_formula,
    roll_formula,
    stream_key,
)
from tests.dice.oracle import surprise


@pytest.mark.parametrize(
    ("face", "total", "degree"),
    [
        (10, 10, Degree.CRITICAL_FAILURE),
        (10, 11, Degree.FAILURE),
        (10, 19, Degree.FAILURE),
        (10, 20, Degree.SUCCESS),
        (10, 29, Degree.SUCCESS),
        (10, 30, Degree.CRITICAL_SUCCESS),
        (20, 10, Degree.FAILURE),
        (20, 19, Degree.SUCCESS),
        (20, 30, Degree.CRITICAL_SUCCESS),
        (1, 30, Degree.SUCCESS),
        (1, 20, Degree.FAILURE),
        (1, 1, Degree.CRITICAL_FAILURE),
    ],
)
def test_degrees_against_dc_20(face, total, degree):
    assert d20_degree(face, total, 20) is degree


@pytest.mark.parametrize(("dc", "faces"), [(-9, 20), (-8, 19), (11, 10), (20, 1), (29, 1), (30, 0)])
def test_natural_ones_and_twenties_bend_the_chance(dc, faces):
    assert d20_chance(5, dc + 5) == Fraction(faces, 20)


@pytest.mark.parametrize(
    ("written", "clean", "lowest", "highest", "mean"),
    [
        ("1d6+2", "1d6+2", 3, 8, 5.5),
        (" 1W6 + 2\n", "1d6+2", 3, 8, 5.5),
        ("2d6", "2d6", 2, 12, 7),
        ("d8", "1d8", 1, 8, 4.5),
        ("1d6+1d4-1", "1d6+1d4-1", 1, 9, 5),
        ("1d8 – 1d4", "1d8-1d4", -3, 7, 2),
        ("5", "5", 5, 5, 5),
        ("0", "0", 0, 0, 0),
    ],
)
def test_formulas_are_read_as_people_write_them(written, clean, lowest, highest, mean):
    formula = parse_formula(written)
    assert (str(formula), formula.lowest, formula.highest, formula.mean) == (clean, lowest, highest, mean)


@pytest.mark.parametrize(
    "written",
    [
        "",
        "d",
        "1d",
        "1d6+",
        "1d6 2",
        "1d6++2",
        "1d6*2",
        "1d0",
        "0d6",
        "101d6",
        "60d6+60d4",
        "1d101",
        "1001",
        "9" * 5000,
    ],
    ids=lambda written: written[:12],
)
def test_what_is_no_formula_is_refused(written):
    with pytest.raises(BadDice, match=r"not a dice formula|out of range"):
        parse_formula(written)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text("0123456dDW+- ²", max_size=9) | st.text(), st.floats(0, 1, exclude_max=True))
def test_any_text_is_refused_or_rolls_within_its_range(written, chance):
    try:
        formula = parse_formula(written)
    except BadDice:
        return
    assert parse_formula(str(formula)) == formula
    assert formula.lowest <= roll_formula(chance, formula) <= formula.highest


@pytest.mark.parametrize(
    ("written", "die"), [("1d8+1", icepool.d8 + 1), ("2d6-1d4+3", 2 @ icepool.d6 - icepool.d4 + 3)], ids=["one", "sum"]
)
def test_formulas_roll_as_real_dice_do(written, die):
    key = stream_key(1, written)
    totals = Counter(roll_formula(draw(key, count), parse_formula(written)) for count in range(10_000))
    assert surprise(totals, {total: die.probability(total) for total in die}) < 4


def test_typed_damage_is_the_total_or_the_faces():
    formula = parse_formula("1d6-1d4+2")
    assert read_formula(7, formula) == read_formula((6, 1), formula) == 7


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(3, "4 to 12, not 3"), (13, "4 to 12"), ((3,), "2, not 1"), ((3, 5), "d4 cannot show 5"), (Marked(4), "total")],
)
def test_impossible_damage_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadDice, match=cause):
        read_formula(typed, parse_formula("1d6+1d4+2"))
