"""A single rule element as a file stores it, and where in an actor such rules are found."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from krallen.files.importers.loose import LooseJson, slug
from krallen.games.pf2e.importers.foundry.items import Item

MODES: dict[str, tuple[int, Callable[[float, float], float]]] = {
    "multiply": (10, lambda old, value: old * value),
    "add": (20, lambda old, value: old + value),
    "subtract": (20, lambda old, value: old - value),
    "remove": (20, lambda old, value: old - value),
    "downgrade": (30, min),
    "upgrade": (40, max),
    "override": (50, lambda old, value: value),
}
"""How a rule changes a value, and when its turn comes unless it has a `priority`."""


@dataclass(eq=False)
class Rule:
    """One rule element, with the item that carries it."""

    item: Item
    fields: LooseJson
    was_met: bool = False

    @property
    def key(self) -> str:
        return self.fields["key"].text.removeprefix("PF2E.RuleElement.")

    @property
    def mode(self) -> str:
        return self.fields["mode"].text

    @property
    def priority(self) -> int:
        given = self.fields["priority"].number
        return given if given is not None else MODES[self.mode][0] if self.mode in MODES else 100


def rules_of(system: LooseJson, items: list[Item]) -> Iterator[Rule]:
    """Yields every rule of the items, and as further ones the modifiers that were typed into Foundry's sheet."""
    for item in items:
        yield from (Rule(item, fields) for fields in item.system["rules"] if fields["ignored"].raw is not True)
    for selector, modifiers in system["customModifiers"].pairs():
        for one in modifiers:
            if isinstance(one.raw, dict) and one["ignored"].raw is not True:
                fields = one.raw | {"key": "FlatModifier", "selector": selector, "value": one["modifier"].raw}
                yield Rule(Item("modifier", (one["label"] or one["name"]).text or "?", LooseJson()), LooseJson(fields))


def choices_of(rules: list[Rule]) -> dict[str, dict[str, object]]:
    """Returns what was chosen for each item, by the name under which its rules refer to it."""
    choices: dict[str, dict[str, object]] = defaultdict(dict)
    for rule in rules:
        if rule.key in ("ChoiceSet", "RollOption") and rule.fields["selection"]:
            first, *others = slug(rule.fields["option"].text or rule.fields["slug"].text or rule.item.slug).split("-")
            flag = rule.fields["flag"].text or first + "".join(map(str.capitalize, others))
            choices[rule.item.id][flag] = rule.fields["selection"].raw
    return choices


def is_active(rule: Rule) -> bool:
    """Returns whether its item is in use.

    Every weapon is in hand here, for the rules that concern the weapon itself.
    """
    item, fields = rule.item, rule.fields
    if item.lacks_investment and fields["requiresInvestment"].raw is not False:
        return False
    targets = (*fields["selector"].texts, *fields["selectors"].texts, fields["itemId"].text)
    concerns_itself = item.type == "weapon" and any(one.startswith(("{item|", item.id)) for one in targets)
    return item.is_equipped or concerns_itself or fields["requiresEquipped"].raw is False
