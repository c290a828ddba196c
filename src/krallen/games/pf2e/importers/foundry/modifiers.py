"""Bonuses and penalties: which of them a number gets, and how they add up."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from krallen.files.importers.loose import slug
from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood
from krallen.games.pf2e.importers.foundry.predicates import Facts
from krallen.games.pf2e.importers.foundry.rule import Rule
from krallen.games.pf2e.importers.foundry.rules import Rules

AC = ("ac", "dex-based", "all")
PERCEPTION = ("perception", "perception-check", "wis-based", "check", "all")
STEALTH = ("stealth", "stealth-check", "skill-check", "dex-skill-check", "dex-based", "check", "all")


class Modifier(NamedTuple):
    """`slug` is the name by which other rules adjust it."""

    slug: str
    value: int
    type: str = "untyped"


def total(rules: Rules, selectors: Iterable[str], *given: Modifier, weapon: Facts | None = None) -> int:
    """Returns the sum of the given modifiers and of those that rules put on any of the selectors, after adjustments."""
    selectors, weapon = tuple(selectors), weapon or Facts()
    # A rune or penalty of 0 is not there for a rule to adjust, unlike an attribute or a stored total of 0.
    modifiers = [one for one in given if one.value or one.type in ("ability", "proficiency") or one.slug == "base"]
    modifiers += _from_rules(rules, selectors, weapon)
    for rule in rules.of("AdjustModifier", *selectors):
        with rules.reading(rule):
            modifiers = _adjusted(modifiers, rule, rules, weapon)
    return _stacked(modifiers)


def is_plain_damage(rule: Rule, rules: Rules) -> bool:
    """Returns whether damage is dealt at once and on every hit. Any other is noted."""
    category = (rule.fields["damageCategory"] or rule.fields["category"]).text
    special = category in ("persistent", "splash") or rule.fields["damageType"].text == "bleed"
    if special or rule.fields["critical"].raw is True:
        rules.note_situational(rule)
        return False
    return True


def _from_rules(rules: Rules, selectors: tuple[str, ...], weapon: Facts) -> list[Modifier]:
    """Of several modifiers with one slug, only the largest counts."""
    found: dict[object, Modifier] = {}
    for rule in rules.of("FlatModifier", *selectors):
        if rules.applies(rule, weapon) and is_plain_damage(rule, rules):
            with rules.reading(rule):
                modifier, key = _read(rule, rules, weapon), rule.fields["slug"].text or rule
                found[key] = max(found.get(key, modifier), modifier, key=lambda one: abs(one.value))
    return list(found.values())


def _read(rule: Rule, rules: Rules, weapon: Facts) -> Modifier:
    fields = rule.fields
    if fields["ability"] and not fields["value"]:
        attribute = rules.text(rule, "ability")
        if (path := f"abilities.{attribute}.mod") not in rules.base_values:
            raise NotUnderstood
        return Modifier(attribute, rules.value_at(path), "ability")
    value = rules.number(rule, weapon=weapon)
    if fields["min"]:
        value = max(value, rules.number(rule, "min"))
    if fields["max"]:
        value = min(value, rules.number(rule, "max"))
    return Modifier(fields["slug"].text or rule.item.slug, value, slug(rules.text(rule, "type")) or "untyped")


def _adjusted(modifiers: list[Modifier], rule: Rule, rules: Rules, weapon: Facts) -> list[Modifier]:
    wanted, left = rules.text(rule, "slug"), rule.fields["maxApplications"].number or len(modifiers)
    result = []
    for modifier in modifiers:
        if not (left and wanted in ("", modifier.slug) and rules.applies(rule, weapon, _facts_of(modifier))):
            result.append(modifier)
        elif rule.fields["suppress"].raw is not True:
            left -= 1
            value = rules.changed(modifier.value, rule, weapon) if rule.fields["value"] else modifier.value
            result.append(modifier._replace(value=value))
    return result


def _facts_of(modifier: Modifier) -> Facts:
    kinds = ("modifier", "penalty" if modifier.value < 0 else "bonus")
    return Facts(
        {f"{kind}:{fact}": True for kind in kinds for fact in (f"slug:{modifier.slug}", f"type:{modifier.type}")},
        {f"{kind}:value": modifier.value * (kind in kinds) for kind in ("modifier", "penalty", "bonus")},
        ("modifier:", "penalty:", "bonus:"),
    )


def _stacked(modifiers: list[Modifier]) -> int:
    """Of each type only the best bonus and the worst penalty count, and of the attributes only the best."""
    by_type: dict[str, list[int]] = defaultdict(list)
    for modifier in modifiers:
        by_type[modifier.type].append(modifier.value)
    result = sum(by_type.pop("untyped", [])) + max(by_type.pop("ability", [0]))
    return result + sum(max(0, *values) + min(0, *values) for values in by_type.values())
