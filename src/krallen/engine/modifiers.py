"""The one way to change a number: a roll or a value asks for its modifiers, and each brings its reason.

A number goes by one or more names, such as `(CHECKS, "attack", "melee")` or `("ac",)`. A modifier counts if it is `to`
one of them. The engine uses the names below; each game adds its own.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from krallen.dice import Edge
from krallen.words import Text

CHECKS = "checks"
"""Every check. A roll also goes by its purpose and by its skill."""
ACTIONS = "actions"
"""Actions a turn."""
ALERTNESS = "alertness"
"""How hard it is to get past a creature unseen, in steps of cover."""
FUMBLES = "fumbles"
"""1 if a creature's rolls can be fumbles."""


class Modifier(NamedTuple):
    """A change to every number that goes by one of the names in `to`."""

    to: tuple[str, ...]
    by: int = 0
    """Dice for a pool, and points elsewhere."""
    edge: Edge | None = None
    type: str | None = None
    """Of one type, only the best bonus and the worst penalty count. Those without a type add up."""
    needs: tuple[str, ...] = ()
    """Traits that the roll must all have, such as "ranged"."""
    at_most: int | None = None
    """A limit on a value, after all that is added to it."""
    reason: Text = Text("", "")
    """What it is called among a roll's reasons. One of a condition gets the condition's name."""
    weapons: tuple[str, ...] = ()
    """If there are any, its bearer must hold one, and use it for an attack or a damage roll."""
    has: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    """Conditions that its bearer must have, and must not."""


def weapon_trait(id: str) -> str:
    """Returns the trait of a roll that is made with this weapon."""
    return f"weapon {id}"


def target_trait(condition: str) -> str:
    """Returns the trait of a roll against a creature with this condition."""
    return f"target has {condition}"


def applicable(modifiers: Iterable[Modifier], names: Collection[str], traits: Collection[str] = ()) -> list[Modifier]:
    """Returns those that count for a number with these names and traits, in their order."""
    asked = set(names)
    fitting = [
        one
        for one in modifiers
        if not asked.isdisjoint(one.to)
        and (not one.needs or all(need in traits for need in one.needs))
        and (not one.weapons or _suits_weapon(one, names, traits))
    ]
    if len(fitting) < 2:
        return fitting
    strongest: dict[object, Modifier] = {}
    for place, one in enumerate(fitting):
        kind = (one.type, one.by > 0) if one.type and one.by else place
        if kind not in strongest or abs(one.by) > abs(strongest[kind].by):
            strongest[kind] = one
    return list(strongest.values())


def _suits_weapon(modifier: Modifier, names: Collection[str], traits: Collection[str]) -> bool:
    needs_use = "attack" in names or "damage" in names
    return not needs_use or any(weapon_trait(id) in traits for id in modifier.weapons)


def reasons_for(
    modifiers: Collection[Modifier], names: Collection[str], traits: Collection[str] = ()
) -> list[tuple[Text, int]]:
    """Returns what is added to a number, each part with its reason."""
    return [(one.reason, one.by) for one in applicable(modifiers, names, traits) if one.by] if modifiers else []


def modified(modifiers: Collection[Modifier], name: str, value: int, traits: Collection[str] = ()) -> int:
    """Returns a value with its modifiers."""
    if not modifiers:
        return value
    counting = applicable(modifiers, (name,), traits)
    return min([value + sum(one.by for one in counting), *(one.at_most for one in counting if one.at_most is not None)])
