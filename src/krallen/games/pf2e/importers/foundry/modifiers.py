"""Bonuses and penalties: which of them a number gets, and how they add up."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from krallen.files.importers.loose import slug
from krallen.games.pf2e.importers.defences import our_word
from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood
from krallen.games.pf2e.importers.foundry.predicates import Facts
from krallen.games.pf2e.importers.foundry.rule import Rule
from krallen.games.pf2e.importers.foundry.rules import Rules
from krallen.games.pf2e.importers.weapons import Damage

AC = ("ac", "dex-based", "all")
PERCEPTION = ("perception", "perception-check", "wis-based", "check", "all")
PRECISION = "immunity to its precision damage"
"""Precision damage that every hit deals is part of the weapon's own."""


class Modifier(NamedTuple):
    """`slug` is the name by which other rules adjust it."""

    slug: str
    value: int
    type: str = "untyped"
    damage_type: str = ""


def total(rules: Rules, selectors: Iterable[str], *given: Modifier, weapon: Facts | None = None) -> int:
    """Returns the sum of the given modifiers and of those that rules put on any of the selectors, after adjustments."""
    return _stacked(_gathered(rules, tuple(selectors), given, weapon or Facts()))


def damage_bonuses(rules: Rules, selectors: list[str], own_type: str, *given: Modifier, weapon: Facts) -> list[Damage]:
    """Returns the same sum for damage, as one for each type. The weapon's own type is left unnamed."""
    by_type: dict[str, list[Modifier]] = defaultdict(list)
    for one in _gathered(rules, tuple(selectors), given, weapon):
        by_type["" if one.damage_type == own_type else one.damage_type].append(one)
    return [Damage(str(points), type) for type, found in by_type.items() if (points := _stacked(found))]


def _gathered(rules: Rules, selectors: tuple[str, ...], given: Iterable[Modifier], weapon: Facts) -> list[Modifier]:
    # A rune or penalty of 0 is not there for a rule to adjust, unlike an attribute or a stored total of 0.
    modifiers = [one for one in given if one.value or one.type in ("ability", "proficiency") or one.slug == "base"]
    modifiers += _from_rules(rules, selectors, weapon)
    for rule in rules.of("AdjustModifier", *selectors):
        with rules.reading(rule):
            modifiers = _adjusted(modifiers, rule, rules, weapon)
    return modifiers


def is_plain_damage(rule: Rule, rules: Rules) -> bool:
    """Returns whether damage is dealt at once and on every hit. Any other is noted."""
    category = (rule.fields["damageCategory"] or rule.fields["category"]).text
    special = category in ("persistent", "splash") or rule.fields["damageType"].text == "bleed"
    if special or rule.fields["critical"].raw is True:
        rules.note_situational(rule)
        return False
    if category == "precision" or rule.fields["damageType"].text == "precision":
        rules.notes.unapplied("attack", PRECISION)
    return True


def damage_type_in(rule: Rule, rules: Rules) -> str:
    """Returns the type of the damage that a rule adds, or nothing for the weapon's. Raises `NotUnderstood`."""
    return our_word(rules.text(rule, "damageType")).removesuffix("precision")


def _from_rules(rules: Rules, selectors: tuple[str, ...], weapon: Facts) -> list[Modifier]:
    """Returns the modifiers that rules give. Of several modifiers with one slug, only the largest counts."""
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
    type = slug(rules.text(rule, "type")) or "untyped"
    return Modifier(fields["slug"].text or rule.item.slug, value, type, damage_type_in(rule, rules))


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
    """Returns their sum.

    Of each type only the best bonus and the worst penalty count, and of the attributes only the best.
    """
    by_type: dict[str, list[int]] = defaultdict(list)
    for modifier in modifiers:
        by_type[modifier.type].append(modifier.value)
    result = sum(by_type.pop("untyped", [])) + max(by_type.pop("ability", [0]))
    return result + sum(max(0, *values) + min(0, *values) for values in by_type.values())
