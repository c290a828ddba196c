"""The numbers of an armour or a shield."""

from krallen.files.importers.loose import LooseJson, first_number
from krallen.games.pf2e.importers.creature import modifier
from krallen.games.pf2e.importers.equipment import resilience
from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood
from krallen.games.pf2e.importers.foundry.items import Item
from krallen.games.pf2e.importers.foundry.predicates import Facts
from krallen.games.pf2e.importers.foundry.relevance import could_matter
from krallen.games.pf2e.importers.foundry.rules import Rules

NO_ARMOUR = Item("armor", "", LooseJson({"category": "unarmored"}))
_NO_CAP = 99


def numbers_of(item: Item, rules: Rules) -> dict[str, int]:
    """Returns the numbers of an armour or a shield, under the names by which rules alter them, and so altered."""
    values = item.system
    strength, cap = values["strength"].whole, first_number(values["dexCap"], values["dex"])
    numbers = {
        "ac-bonus": (values["acBonus"] or values["armor"]).whole,
        "potency": (values["runes.potency"] or values["potencyRune"]).whole,
        "resilient": values["runes.resilient"].whole or resilience(values["resiliencyRune"].text),
        "hardness": values["hardness"].whole,
        "hp-max": first_number(values["hp.max"], values["maxHp"], values["hp"]) or 0,
        "dex-cap": _NO_CAP if cap is None else cap,
        "strength": modifier(strength) if strength >= 8 else strength,  # Older files give a score.
        "check-penalty": -abs((values["checkPenalty"] or values["check"]).whole),
        "speed-penalty": -abs((values["speedPenalty"] or values["speed"]).whole),
    }
    for rule in rules.of("ItemAlteration"):
        name = rule.fields["property"].text.removeprefix("runes-")
        if item is NO_ARMOUR or not could_matter(rule.key, rule.fields, []):
            continue
        with rules.reading(rule):
            is_meant = rule.fields["itemType"].text == item.type or rules.text(rule, "itemId") == item.id
            if is_meant and rules.applies(rule, facts_of(item)):
                if name not in numbers:
                    raise NotUnderstood
                numbers[name] = rules.changed(numbers[name], rule)
    return numbers | {name: min(0, numbers[name]) for name in ("check-penalty", "speed-penalty")}


def facts_of(armour: Item) -> Facts:
    kinds = {
        "type": [armour.type],
        "id": [armour.id],
        "slug": [armour.slug],
        "category": [armour.category],
        "group": armour.system["group"].texts,
        "base": armour.system["baseItem"].texts,
        "trait": armour.traits,
        "tag": armour.system["traits.otherTags"].texts,
    }
    true = ["item:equipped", *(f"item:{kind}:{value}" for kind, values in kinds.items() for value in values)]
    return Facts(dict.fromkeys(true, True), complete=tuple(f"item:{kind}:" for kind in kinds))
