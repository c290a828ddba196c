"""A Foundry player character's numbers, rebuilt from its items, since current files store no totals."""

from dataclasses import replace

from krallen.files.errors import FileError
from krallen.games.pf2e.importers.creature import SAVES, SKILLS, Armour, StatBlock
from krallen.games.pf2e.importers.equipment import stealth_of_runes
from krallen.games.pf2e.importers.foundry.actor import Actor
from krallen.games.pf2e.importers.foundry.armour import NO_ARMOUR, facts_of, numbers_of
from krallen.games.pf2e.importers.foundry.attributes import attributes_of
from krallen.games.pf2e.importers.foundry.items import Item, first_of, worn_armour
from krallen.games.pf2e.importers.foundry.modifiers import AC, PERCEPTION, Modifier, total
from krallen.games.pf2e.importers.foundry.ranks import armour_rank, base_ranks
from krallen.games.pf2e.importers.foundry.statistics import (
    attribute,
    of_character,
    of_old_character,
    selectors_of,
    training,
)
from krallen.games.pf2e.importers.foundry.strikes import character_strikes
from krallen.words import Text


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
    for rule in rules.of(
        "FlatModifier", *AC, *PERCEPTION, *(one for name in SAVES | SKILLS for one in selectors_of(name))
    ):
        rules.applies(rule)  # This notes those that depend on the situation.
    for rule in (*rules.of("FlatModifier", "land-speed", "speed", "all-speeds"), *rules.of("BaseSpeed")):
        if rules.applies(rule):
            actor.notes.add(
                "The Speeds are as stored, and may lack what “{name}” gives.",
                "Die Bewegungsraten sind wie gespeichert; was „{name}“ bewirkt, fehlt vielleicht.",
                name=rule.item.name,
            )
    return actor.stored_totals(of_old_character(actor))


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
    worn = worn_armour(actor.items) or NO_ARMOUR
    numbers, strength = numbers_of(worn, rules), rules.value_at("abilities.str.mod")
    noisy, flexible, bulwark = (trait in worn.traits for trait in ("noisy", "flexible", "bulwark"))
    armour = Armour(numbers["check-penalty"], numbers["strength"], noisy, numbers["speed-penalty"], flexible, bulwark)
    shields = (numbers_of(item, rules) for item in actor.items if item.is_shield and item.is_equipped)
    on_speed = {
        "armor-speed-penalty": armour.on_speed(strength),
        "shield-speed-penalty": min((shield["speed-penalty"] for shield in shields), default=0),
        "hindering": -5 * ("hindering" in worn.traits),
    }
    speeds = actor.speeds(
        {"land": ancestry["speed"].whole} if ancestry["speed"] else {},
        *(Modifier(name, feet) for name, feet in on_speed.items() if feet),
    )
    shadow = stealth_of_runes(worn.name, worn.property_runes, actor.notes) if worn.is_in_use else 0
    armour.mark_the_rest({name: attribute(name, rules).value for name in ("str", "dex")}, actor.notes)
    perception_rank = rules.value_at("attributes.perception.rank", rules.value_at("perception.rank"))
    return StatBlock(
        name=actor.name,
        player=True,
        level=actor.level,
        size=actor.size(ancestry["size"].text),
        hp=_hp(actor),
        ac=_ac(actor, worn, numbers),
        speed=speeds.pop("land", None),
        speeds=speeds,
        perception=total(rules, PERCEPTION, attribute("wis", rules), training(perception_rank, actor)),
        statistics=of_character(actor, armour, numbers["resilient"] * worn.is_in_use, shadow),
        senses=actor.senses(),
        strikes=[],
    )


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
    trained = training(armour_rank(worn.category or "unarmored", facts_of(worn), rules), actor)
    from_armour = Modifier(worn.system["baseItem"].text or worn.slug, numbers["ac-bonus"] + numbers["potency"], "item")
    return 10 + total(rules, AC, dexterity, trained, from_armour)
