"""A character's six attributes."""

from math import floor

from krallen.files.importers.loose import LooseJson
from krallen.games.pf2e.importers.creature import ATTRIBUTES, modifier
from krallen.games.pf2e.importers.foundry.items import Item, first_of


def attributes_of(level: int, system: LooseJson, items: list[Item]) -> dict[str, int]:
    """Returns the attribute modifiers, as stored or else from the boosts up to the level."""
    build = system["build.attributes"] or system["build.abilities"]
    stored = system["abilities"]
    if stored and (build["manual"].raw is True or not any(build["boosts"])):
        return {name: _stored_modifier(stored[name]) for name in ATTRIBUTES}
    ancestry, background = first_of(items, "ancestry"), first_of(items, "background")
    boosts, flaws = ancestry["alternateAncestryBoosts"].texts, []
    if not boosts:
        boosts, flaws = _chosen(*ancestry["boosts"]), _chosen(*ancestry["flaws"])
    boosts += ancestry["voluntary.boost"].texts + _chosen(*background["boosts"])
    boosts += key_attribute(system, items)
    for gained_at, chosen in build["boosts"].pairs():
        if LooseJson(gained_at).whole <= level:
            boosts += chosen.texts
    flaws += ancestry["voluntary.flaws"].texts
    steps = {name: boosts.count(name) - flaws.count(name) for name in ATTRIBUTES}
    # From +4 on, a boost gives only a half.
    attributes = {name: min(count, floor(2 + count / 2)) for name, count in steps.items()}
    for item in items:
        apex = item.system["apex.attribute"].text
        if apex in attributes and item.system["apex.selected"].raw is True and item.is_in_use:
            attributes[apex] = max(4, attributes[apex] + 1)
    return attributes


def key_attribute(system: LooseJson, items: list[Item]) -> list[str]:
    """Returns that of the class, or nothing if none is chosen."""
    return _chosen(first_of(items, "class")["keyAbility"]) or system["details.keyability"].texts


def _chosen(*slots: LooseJson) -> list[str]:
    """Returns the attribute of each slot: the one selected, or else the only one on offer."""
    options = (slot["selected"].texts or slot.texts for slot in slots)
    return [names[0] for names in options if len(names) == 1]


def _stored_modifier(attribute: LooseJson) -> int:
    score = attribute.number
    return attribute["mod"].whole if score is None else modifier(score)
