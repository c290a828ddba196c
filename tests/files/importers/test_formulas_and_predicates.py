import pytest

from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood, calculate
from krallen.games.pf2e.importers.foundry.predicates import holds


def at_level_seven(formula):
    return calculate(formula, {"actor.level": 7, "actor.loss": -2}.__getitem__)


def decided(predicate):
    return holds(predicate, {"yes": True, "no": False}.get, {"level": 7}.get)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("2 + min(3, floor(@actor.level / 6))", 3),
        ("@actor.level-1", 6),
        ("1-@actor.loss", 3),
        ("match(when(btwn(@actor.level, 7, 7), 0), when(gte(@actor.level, 1), 5))", 0),
        ("match(when(lt(@actor.level, 7), 5))", 0),
        ("clamp(@actor.level, 1, 4) * -1", -4),
        ("round(2.5) + Math.ceil(0.1)", 4),
    ],
)
def test_a_formula_is_calculated(formula, value):
    assert at_level_seven(formula) == value


@pytest.mark.parametrize(
    "formula",
    ["", "1d6", "1/0", "9**9**9", "1e999", "print(1)", "(1).real", "when(0, 1)", "'a' * 3", "-" * 50 + "1", "1+" * 600],
    ids=lambda formula: formula[:12],
)
def test_anything_but_modest_arithmetic_is_not_understood(formula):
    with pytest.raises(NotUnderstood):
        at_level_seven(formula)


@pytest.mark.parametrize(
    ("predicate", "truth"),
    [
        (None, True),
        (["yes", "maybe"], None),
        (["no", "maybe"], False),
        ([{"not": "maybe"}], None),
        ([{"or": ["yes", "maybe"]}], True),
        ([{"or": ["no", "maybe"]}], None),
        ([{"nor": ["no", {"and": ["maybe", "no"]}]}], True),
        ([{"nand": ["yes", "yes"]}], False),
        ([{"xor": ["yes", "no"]}], True),
        ([{"xor": ["yes", "maybe"]}], None),
        ([{"xor": ["yes", "yes", "maybe"]}], False),
        ([{"iff": ["no", "no"]}], True),
        ([{"if": "no", "then": "maybe"}], True),
        ([{"gte": ["level", 7]}, {"lt": ["level", 8]}], True),
        ([{"lte": ["distance", 30]}], None),
        ({"all": ["yes"], "any": [], "not": ["no"]}, True),
        ({"any": ["no"]}, False),
    ],
)
def test_a_predicate_holds_fails_or_cannot_be_decided(predicate, truth):
    assert decided(predicate) is truth


def test_a_malformed_or_very_deep_predicate_is_not_understood():
    deep = "yes"
    for _ in range(50):
        deep = {"not": deep}
    for predicate in ([deep], [{"mostly": ["yes"]}], [7], "yes", [{"or": "yes"}]):
        with pytest.raises(NotUnderstood):
            decided(predicate)
