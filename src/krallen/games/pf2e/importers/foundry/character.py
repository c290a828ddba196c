"""A Foundry player character's numbers, rebuilt from its items, since current files store no totals."""

from dataclasses import replace

from krallen.files.errors import FileError
from krallen.files.importers.loose import LooseJson, first_number
from krallen.games.pf2e.importers.creature import Armour, StatBlock, modifier, proficiency
from krallen.games.pf2e.importers.equipment import stealth_of_runes
from krallen.games.pf2e.importers.foundry.actor import Actor
from krallen.games.pf2e.importers.foundry.attributes import attributes_of
from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood
from krallen.games.pf2e.importers.foundry.items import Item, first_of, worn_armour
from krallen.games.pf2e.importers.foundry.modifiers import AC, PERCEPTION, STEALTH, Modifier, total
from krallen.games.pf2e.importers.foundry.predicates import Facts
from krallen.games.pf2e.importers.foundry.ranks import armour_rank, base_ranks
from krallen.games.pf2e.importers.foundry.relevance import could_matter
from krallen.games.pf2e.importers.foundry.rules import Rules
from krallen.games.pf2e.importers.foundry.strikes import character_strikes
from krallen.words import Text

_NO_ARMOUR = Item("armor", "", LooseJson({"category": "unarmored"}))
_NO_CAP = 99


def read_character(actor: Actor) -> StatBlock:
    system, items, rules = actor.system, actor.items, actor.rules
    attributes = attributes_of(actor.level, system, items)
    rules.base_values |= base_ranks(system, items) | {f"abilities.{name}.mod": attributes[name] for name in attributes}
    if system["attributes.hp.max"].whole and system["attributes.perception"].number is not None:
        block = _stored(actor)
    else:
        block = _worked_out(actor)
    return replace(block, player=True, strikes=character_strikes(items, rules, actor.notes))


def _stored(actor: Actor) -> StatBlock:
    """Returns the totals of an old file. They include what rules add, except perhaps to the Speeds."""
    rules = actor.rules
    rules.skip("ActiveEffectLike", "attributes.perception.rank", "skills.ste.rank", "attributes.ancestryhp")
    rules.skip("DexterityModifierCap")
    for rule in (*rules.of("FlatModifier", "land-speed", "speed", "all-speeds"), *rules.of("BaseSpeed")):
        if rules.applies(rule):
            actor.notes.add(
                "The Speeds are as stored, and may lack what “{name}” gives.",
                "Die Bewegungsraten sind wie gespeichert; was „{name}“ bewirkt, fehlt vielleicht.",
                name=rule.item.name,
            )
    return actor.stored_totals(first_number(actor.system["skills.ste"], actor.system["skills.stealth"]))


def _worked_out(actor: Actor) -> StatBlock:
    rules, ancestry = actor.rules, first_of(actor.items, "ancestry")
    if not (ancestry and first_of(actor.items, "class")):
        raise FileError(
            Text(
                "This character has no ancestry or no class yet, so its numbers cannot be worked out.",
                "Diesem Charakter fehlt noch die Abstammung oder die Klasse; so lassen sich keine Werte berechnen.",
            )
        )
    actor.notes.add(
        "Foundry stores no totals for a character, so they were worked out. Compare them with the sheet there.",
        "Foundry speichert für Charaktere keine Summen; sie wurden berechnet. Vergleiche sie mit dem Bogen dort.",
    )
    worn = worn_armour(actor.items) or _NO_ARMOUR
    numbers, strength = _numbers_of(worn, rules), rules.value_at("abilities.str.mod")
    armour = Armour(numbers["check-penalty"], numbers["strength"], "noisy" in worn.traits, numbers["speed-penalty"])
    shields = (_numbers_of(item, rules) for item in actor.items if item.is_shield and item.is_equipped)
    on_speed = {
        "armor-speed-penalty": armour.on_speed(strength),
        "shield-speed-penalty": min((shield["speed-penalty"] for shield in shields), default=0),
        "hindering": -5 * ("hindering" in worn.traits),
    }
    speeds = actor.speeds(
        {"land": ancestry["speed"].whole} if ancestry["speed"] else {},
        *(Modifier(name, feet) for name, feet in on_speed.items() if feet),
    )
    on_stealth = (
        Modifier("armor-check-penalty", armour.on_stealth(strength)),
        Modifier(
            "shadow", stealth_of_runes(worn.name, worn.property_runes, actor.notes) if worn.is_in_use else 0, "item"
        ),
    )
    perception_rank = rules.value_at("attributes.perception.rank", rules.value_at("perception.rank"))
    stealth_rank = rules.value_at("skills.ste.rank", rules.value_at("skills.stealth.rank"))
    return StatBlock(
        name=actor.name,
        player=True,
        level=actor.level,
        size=actor.size(ancestry["size"].text),
        hp=_hp(actor),
        ac=_ac(actor, worn, numbers),
        speed=speeds.pop("land", None),
        speeds=speeds,
        perception=total(rules, PERCEPTION, _attribute("wis", rules), _training(perception_rank, actor)),
        stealth=total(rules, STEALTH, _attribute("dex", rules), _training(stealth_rank, actor), *on_stealth),
        senses=actor.senses(),
        strikes=[],
    )


def _attribute(name: str, rules: Rules) -> Modifier:
    return Modifier(name, rules.value_at(f"abilities.{name}.mod"), "ability")


def _training(rank: int, actor: Actor) -> Modifier:
    return Modifier("proficiency", proficiency(rank, actor.level), "proficiency")


def _hp(actor: Actor) -> int:
    """Returns the maximum. The file has only the current HP, which are a floor for it."""
    rules = actor.rules
    once = rules.value_at("attributes.ancestryhp", first_of(actor.items, "ancestry")["hp"].whole) + total(rules, ["hp"])
    per_level = rules.value_at("attributes.classhp", first_of(actor.items, "class")["hp"].whole)
    per_level += rules.value_at("abilities.con.mod") + total(rules, ["hp-per-level"])
    return max(once + actor.level * per_level, actor.system["attributes.hp"].whole)


def _ac(actor: Actor, worn: Item, numbers: dict[str, int]) -> int:
    rules, cap = actor.rules, numbers["dex-cap"]
    for rule in rules.of("DexterityModifierCap"):
        if rules.applies(rule):
            with rules.reading(rule):
                cap = min(cap, rules.number(rule))
    dexterity = Modifier("dex", min(rules.value_at("abilities.dex.mod"), cap), "ability")
    training = _training(armour_rank(worn.category or "unarmored", _facts_of(worn), rules), actor)
    from_armour = Modifier(worn.system["baseItem"].text or worn.slug, numbers["ac-bonus"] + numbers["potency"], "item")
    return 10 + total(rules, AC, dexterity, training, from_armour)


def _numbers_of(item: Item, rules: Rules) -> dict[str, int]:
    """Returns the numbers of an armour or a shield, under the names by which rules alter them, and so altered."""
    values = item.system
    strength, cap = values["strength"].whole, first_number(values["dexCap"], values["dex"])
    numbers = {
        "ac-bonus": (values["acBonus"] or values["armor"]).whole,
        "potency": (values["runes.potency"] or values["potencyRune"]).whole,
        "dex-cap": _NO_CAP if cap is None else cap,
        "strength": modifier(strength) if strength >= 8 else strength,  # Older files give a score.
        "check-penalty": -abs((values["checkPenalty"] or values["check"]).whole),
        "speed-penalty": -abs((values["speedPenalty"] or values["speed"]).whole),
    }
    for rule in rules.of("ItemAlteration"):
        name = rule.fields["property"].text.removeprefix("runes-")
        if item is _NO_ARMOUR or not could_matter(rule.key, rule.fields, []):
            continue
        with rules.reading(rule):
            is_meant = rule.fields["itemType"].text == item.type or rules.text(rule, "itemId") == item.id
            if is_meant and rules.applies(rule, _facts_of(item)):
                if name not in numbers:
                    raise NotUnderstood
                numbers[name] = rules.changed(numbers[name], rule)
    return numbers | {name: min(0, numbers[name]) for name in ("check-penalty", "speed-penalty")}


def _facts_of(armour: Item) -> Facts:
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
