"""The conditions under which a rule element counts. One holds (True), fails (False) or cannot be decided (None)."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood

Truth = bool | None

_MAX_DEPTH = 16
_MAX_ENTRIES = 200
_COMPARISONS = {"eq": operator.eq, "gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}
_OLD_KEYS = {"all": "and", "any": "or", "not": "nor"}


@dataclass
class Facts:
    """What is known of Foundry's "roll options", the statements that predicates are made of."""

    options: dict[str, bool] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    complete: tuple[str, ...] = ()
    """Beginnings such as `class:` for which every true option is listed, so that any other is false."""


def holds(predicate: object, truth: Callable[[str], Truth], number: Callable[[str], float | None]) -> Truth:
    """Decides a predicate from the truth of its options and the numbers it compares, or raises `NotUnderstood`."""

    def each(statements: object, depth: int) -> list[Truth]:
        if not isinstance(statements, list) or len(statements) > _MAX_ENTRIES:
            raise NotUnderstood
        return [decide(statement, depth + 1) for statement in statements]

    def decide(statement: object, depth: int) -> Truth:
        if isinstance(statement, str):
            return truth(statement)
        if depth > _MAX_DEPTH or not isinstance(statement, dict):
            raise NotUnderstood
        if statement.keys() == {"if", "then"}:
            condition, consequence = each([statement["if"], statement["then"]], depth)
            return _any([_not(condition), consequence])
        match list(statement.items()):
            case [("not", inner)]:
                return _not(decide(inner, depth + 1))
            case [(name, inner)] if name in _JUNCTIONS:
                return _JUNCTIONS[name](each(inner, depth))
            case [("eq", [str(left), str(right)])]:
                return left == right
            case [(name, [str(left), int() | float() | str() as right])] if name in _COMPARISONS:
                first, second = number(left), number(right) if isinstance(right, str) else right
                return None if first is None or second is None else bool(_COMPARISONS[name](first, second))
        raise NotUnderstood

    if isinstance(predicate, dict) and predicate.keys() <= {*_OLD_KEYS, "label"}:
        predicate = [{new: predicate[old]} for old, new in _OLD_KEYS.items() if predicate.get(old)]
    return _all(each(predicate or [], 0))


def _not(truth: Truth) -> Truth:
    return None if truth is None else not truth


def _any(truths: Iterable[Truth]) -> Truth:
    found = set(truths)
    return True if True in found else None if None in found else False


def _all(truths: Iterable[Truth]) -> Truth:
    return _not(_any(map(_not, truths)))


_JUNCTIONS: dict[str, Callable[[list[Truth]], Truth]] = {
    "and": _all,
    "or": _any,
    "nand": lambda truths: _not(_all(truths)),
    "nor": lambda truths: _not(_any(truths)),
    "xor": lambda truths: None if None in truths and truths.count(True) < 2 else truths.count(True) == 1,
    "iff": lambda truths: _any([_all(truths), _not(_any(truths))]),
}
