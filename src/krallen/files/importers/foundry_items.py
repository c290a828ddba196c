"""A Foundry actor's items, and the "rule elements" by which they change its numbers."""

import ast
import math
import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from krallen.files.importers.creature import SQUARES
from krallen.files.importers.loose import Loose, Notes, slug

_SIZES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}
_CHOICE = re.compile(r"\{item\|flags\.\w+\.rulesSelections\.(\w+)\}")
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "ternary": lambda condition, then, otherwise: then if condition else otherwise,
    "eq": operator.eq,
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
    "min": min,
    "max": max,
    "floor": math.floor,
    "ceil": math.ceil,
}


class Item(NamedTuple):
    """An ancestry, a feat, a weapon ... It is known by its type, since its name may be translated."""

    type: str
    name: str
    system: Loose

    @property
    def slug(self) -> str:
        return self.system["slug"].text or slug(self.name)

    @property
    def traits(self) -> list[str]:
        return self.system["traits"].texts

    @property
    def is_worn(self) -> bool:
        equipped = self.system["equipped"]
        return equipped["value"].raw is True or (
            equipped["carryType"].text == "worn" and equipped["inSlot"].raw is True
        )

    @property
    def is_in_use(self) -> bool:
        """Whether its rules count: a feat's always, an object's only while it is worn or held as it has to be."""
        equipped, usage = self.system["equipped"], self.system["usage"].text
        if not equipped:
            return True
        if equipped["invested"].raw is False:
            return False
        if self.type == "armor" or (usage.startswith("worn") and usage != "worn"):
            return self.is_worn
        return self.is_worn or equipped["carryType"].text == ("held" if usage.startswith("held") else "worn")


class Rule(NamedTuple):
    """One rule element, with the name of the item that carries it."""

    source: str
    fields: Loose


def items_of(actor: Loose) -> list[Item]:
    return [Item(item["type"].text, item["name"].text, item["system"] or item["data"]) for item in actor["items"]]


def size_named(name: str) -> str | None:
    size = _SIZES.get(name.lower(), name.lower())
    return size if size in SQUARES else None


def feet_in_traits(item: Item, *kinds: str) -> int:
    """The distance in a trait such as `reach-10` or `thrown-20`, else 0."""
    pattern = re.compile(rf"(?:{'|'.join(kinds)})-([0-9]{{1,4}})(?:-feet)?")
    return next((int(match[1]) for trait in item.traits if (match := pattern.fullmatch(slug(trait)))), 0)


class Rules:
    """A character's lasting rule elements. One counts only if all that it depends on is among `facts`."""

    def __init__(self, items: list[Item], level: int, facts: set[str], notes: Notes) -> None:
        self._level, self._facts, self._notes = level, facts, notes
        self._rules: dict[tuple[str, str], list[Rule]] = defaultdict(list)
        self._raised: dict[str, int] = {}
        for item in items:
            if item.type in ("effect", "condition"):
                notes.add(
                    "The passing effect “{name}” was left out.",
                    "Der vorübergehende Effekt „{name}“ wurde weggelassen.",
                    name=item.name,
                )
            elif item.is_in_use:
                self._gather(item)

    def of(self, key: str, target: str = "", also_true: tuple[str, ...] = ()) -> Iterator[Rule]:
        """The rules of one kind that apply, on one selector or path, or on any."""
        for rule in self._rules[key, target]:
            needs = [need.raw for need in rule.fields["predicate"]]
            if all(isinstance(need, str) and (need in self._facts or need in also_true) for need in needs):
                yield rule

    def bonus(self, *selectors: str, item_bonus: int = 0) -> int:
        """The sum of the flat modifiers. Of each type only the best bonus and the worst penalty count."""
        by_type: dict[str, list[int]] = defaultdict(list, item=[item_bonus])
        for rule in dict.fromkeys(rule for selector in selectors for rule in self.of("FlatModifier", selector)):
            if rule.fields["type"].text != "ability":
                by_type[rule.fields["type"].text or "untyped"].append(self.value(rule))
        untyped = sum(by_type.pop("untyped", []))
        return untyped + sum(max(0, *values) + min(0, *values) for values in by_type.values())

    def raised(self, path: str) -> int:
        """The highest rank to which a rule raises the one under `path`."""
        if path not in self._raised:
            rules = self.of("ActiveEffectLike", path)
            ranks = (self.value(rule) for rule in rules if rule.fields["mode"].text in ("upgrade", "override"))
            self._raised[path] = max(ranks, default=0)
        return self._raised[path]

    def value(self, rule: Rule, key: str = "value") -> int:
        """A rule's number, which may be a formula in the character's level."""
        written = rule.fields[key]
        if isinstance(written.raw, int | float) or not written:
            return written.whole
        try:
            formula = re.sub(r"@actor\.(level|(system\.)?details\.level\.value)\b", str(self._level), written.text)
            return int(_calculated(ast.parse(formula, mode="eval").body))
        except (SyntaxError, ValueError, TypeError, ArithmeticError):
            self._notes.add(
                "A rule of “{name}” was not understood and was left out.",
                "Eine Regel von „{name}“ war nicht zu verstehen und wurde weggelassen.",
                name=rule.source,
            )
            return 0

    def _gather(self, item: Item) -> None:
        choices = {
            fields["flag"].text: fields["selection"].text
            for fields in item.system["rules"]
            if fields["key"].text == "ChoiceSet"
        }
        for fields in item.system["rules"]:
            if fields["ignored"].raw is True:
                continue
            rule = Rule(item.name, fields)
            for target in {"", *fields["selector"].texts, *fields["path"].texts}:
                chosen = _CHOICE.sub(lambda match: choices.get(match[1], "?"), target)
                self._rules[fields["key"].text.removeprefix("PF2E.RuleElement."), chosen].append(rule)


def _calculated(node: ast.expr) -> Any:
    """Plain arithmetic and Foundry's few functions. The formula is only parsed, never run."""
    match node:
        case ast.Constant(value=int() | float() as number):
            return number
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_calculated(operand)
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return _calculated(operand)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_calculated(left), _calculated(right))
        case ast.Call(func=ast.Name(id=name), args=arguments) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*map(_calculated, arguments))
    raise ValueError("not arithmetic")
