"""The formulas in rule elements, such as `ternary(gte(@actor.level, 5), 2, 1)`. They are parsed, never run as code."""

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import Any

MAX_LENGTH = 1000
_MAX_DEPTH = 40
_MAX_RESULT = 10_000

_REFERENCE = re.compile(r"@([A-Za-z]+(?:\.[A-Za-z_][\w]*(?:-[a-z]\w*)*)+)")
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: math.fmod,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "ternary": lambda condition, then, otherwise: then if condition else otherwise,
    "when": lambda condition, then: then if condition else None,
    "match": lambda *cases: next((case for case in cases if case is not None), 0),
    "btwn": lambda value, low, high: low <= value <= high,
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "clamp": lambda value, low, high: min(max(value, low), high),
    "clamped": lambda value, low, high: min(max(value, low), high),
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
    "round": lambda value: math.floor(value + 0.5),
}


class NotUnderstood(Exception):
    """A rule element is malformed, or uses something that the importer does not know."""


def calculate(formula: str, look_up: Callable[[str], float]) -> float:
    """Returns a formula's value, or raises `NotUnderstood`. `look_up` gives that of a path such as `actor.level`."""
    if len(formula) > MAX_LENGTH:
        raise NotUnderstood
    arithmetic = _REFERENCE.sub(lambda match: f"({look_up(match[1])})", " ".join(formula.split())).replace("Math.", "")
    if not re.fullmatch(r"[a-z0-9 .,()+*/%-]+", arithmetic) or re.search(r"[0-9.][a-z]", arithmetic):
        raise NotUnderstood
    try:
        result = float(_value(ast.parse(arithmetic, mode="eval").body, _MAX_DEPTH))
    except (SyntaxError, ValueError, TypeError, ArithmeticError, RecursionError, MemoryError):
        raise NotUnderstood from None
    if not abs(result) <= _MAX_RESULT:
        raise NotUnderstood
    return result


def _value(node: ast.expr, depth: int) -> Any:
    if not depth:
        raise NotUnderstood
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _OPERATORS:
            function, arguments = _OPERATORS[type(sign)], [operand]
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            function, arguments = _OPERATORS[type(sign)], [left, right]
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if name in _FUNCTIONS:
            function = _FUNCTIONS[name]
        case _:
            raise NotUnderstood
    return function(*(_value(argument, depth - 1) for argument in arguments))
