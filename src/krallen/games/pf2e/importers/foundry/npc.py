"""A Foundry NPC: its stored totals, plus what its lasting rules and an elite or weak adjustment add."""

import re
from bisect import bisect_left
from dataclasses import replace

from krallen.files.importers.loose import note_assumed, slug
from krallen.games.pf2e.damage import DAMAGE_TYPES
from krallen.games.pf2e.importers.creature import ATTRIBUTES, StatBlock
from krallen.games.pf2e.importers.defences import our_word
from krallen.games.pf2e.importers.equipment import is_light, is_made
from krallen.games.pf2e.importers.foundry.actor import Actor
from krallen.games.pf2e.importers.foundry.inventory import weapon_from_rule
from krallen.games.pf2e.importers.foundry.items import Item, feet_in_traits
from krallen.games.pf2e.importers.foundry.modifiers import AC, PERCEPTION, PRECISION, Modifier, damage_bonuses, total
from krallen.games.pf2e.importers.foundry.statistics import of_npc
from krallen.games.pf2e.importers.foundry.strikes import attack_selectors, damage_selectors, extra_dice
from krallen.games.pf2e.importers.foundry.weapon import Weapon, altered_uses
from krallen.games.pf2e.importers.notes import CreatureNotes
from krallen.games.pf2e.importers.weapons import MAX_WEAPONS, Damage, Strike

_USUAL_RANGE = 30
_REACH_OF_LARGE = {"large": 10, "huge": 15, "gargantuan": 20}
_DICE_THEN_WORDS = re.compile(r"(.*?[0-9])\s+([^\W\d].*)")
_NOT_AT_ONCE = re.compile(r"persistent|splash|bleed", re.IGNORECASE)


def read_npc(actor: Actor) -> StatBlock:
    system, rules = actor.system, actor.rules
    rules.base_values |= {f"abilities.{name}.mod": system["abilities"][name]["mod"].whole for name in ATTRIBUTES}
    block = actor.stored_totals(of_npc(actor))

    def modified(value: int | None, *selectors: str) -> int | None:
        return None if value is None else total(rules, selectors, Modifier("base", value))

    block.hp = modified(block.hp, "hp")
    if block.hp is not None:
        block.hp += actor.level * total(rules, ["hp-per-level"])
    block.ac = modified(block.ac, *AC)
    block.perception = modified(block.perception, *PERCEPTION)
    block.speeds = actor.speeds(block.speeds | ({} if block.speed is None else {"land": block.speed}))
    block.speed = block.speeds.pop("land", None)
    block.strikes = _strikes(actor, block.size)
    return _adjusted(block, actor.adjustment, actor.notes)


def _strikes(actor: Actor, size: str | None) -> list[Strike]:
    rules, notes = actor.rules, actor.notes
    items = [item for item in actor.items if item.type == "melee"][: MAX_WEAPONS + 1]
    ranged = {item.name for item in items if item.system["weaponType"].text == "ranged"}
    light = {key for one in actor.items if one.type == "weapon" and one.is_light for key in (one.slug, one.id)}
    carried = {key for one in actor.items if one.type == "weapon" for key in (one.slug, one.id) if key}
    names = {one.slug: one.name for one in actor.items if one.type == "action"}
    attacks = []
    for item in items:
        weapon, damage = _weapon(item, notes), _damage(item, notes)
        weapon.damage_type = damage[0].type if damage else ""
        weapon.is_light = item.slug in light or item.flags["linkedWeapon"].text in light or is_light(item.name)
        is_carried = item.slug in carried or item.flags["linkedWeapon"].text in carried or is_made(item.name)
        weapon.is_item = is_carried and weapon.category != "unarmed"
        with notes.about(item.name):
            if damage and not weapon.damage_type:
                notes.unapplied("attack", "damage type")
            notes.unapplied("attack", *(names.get(slug(one), one) for one in item.system["attackEffects"].texts))
        # In old files a melee attack may list its trait `thrown`, with or without a ranged attack beside it.
        uses = altered_uses(weapon, rules)[: 1 if item.name in ranged else 2]
        attacks += [(use, item.system["bonus"].whole, damage) for use in uses]
    for rule in rules.of("Strike")[: MAX_WEAPONS + 1]:
        if rules.applies(rule):
            with rules.reading(rule):
                weapon = weapon_from_rule(rule, rules)
                damage = [Damage(f"{weapon.dice}d{weapon.faces}{weapon.damage_bonus:+}")]
                bonus = rules.number(rule, "attackModifier")
                attacks += [(use, bonus, damage) for use in altered_uses(replace(weapon, faces=0), rules)]
    for rule in (*rules.of("Striking"), *rules.of("WeaponPotency")):
        if rules.applies(rule):
            rules.note_not_understood(rule)
    strikes = []
    for weapon, bonus, damage in attacks:
        with notes.about(weapon.name):
            strikes.append(_strike(weapon, bonus, damage, size, actor))
    return strikes


def _weapon(item: Item, notes: CreatureNotes) -> Weapon:
    """Returns an attack without its dice, which an NPC stores as whole formulas."""
    values, traits = item.system, item.traits
    feet = values["range.increment"].whole or feet_in_traits(traits, "range-increment")
    max_range = values["range.max"].whole or feet_in_traits(traits, "range")
    if not (feet or max_range or values["weaponType"].text == "melee"):
        feet = feet_in_traits(traits, "thrown")
        if not feet and values["weaponType"].text == "ranged":
            feet = _USUAL_RANGE
            note_assumed(item.name, feet, notes)
    category = "unarmed" if "unarmed" in traits else ""
    return Weapon(
        name=item.name,
        ids=[item.id],
        slugs=[item.slug],
        category=category,
        traits=traits,
        faces=0,
        range=feet,
        max_range=max_range,
    )


def _damage(item: Item, notes: CreatureNotes) -> list[Damage]:
    """Returns the damage that a hit deals at once."""
    parts = []
    for roll in item.system["damageRolls"]:
        written = roll["damage"].text or str(roll["damage"].whole)
        words = " ".join(filter(None, (written, roll["category"].text, roll["damageType"].text)))
        formula, rest = match.groups() if (match := _DICE_THEN_WORDS.fullmatch(written)) else (written, "")
        kind, *further = re.split(r"\s*\b(?:plus|and)\b\s*|,\s*", rest, maxsplit=1)
        if _NOT_AT_ONCE.search(f"{kind} {roll['category'].text} {roll['damageType'].text}"):
            notes.lacks(item.name, words)
            continue
        named = our_word(kind.removesuffix(" damage"))
        type = our_word(roll["damageType"].text) or (named if named in DAMAGE_TYPES else "")
        if "precision" in (type, named, roll["category"].text):
            with notes.about(item.name):
                notes.unapplied("attack", PRECISION)
        parts.append(Damage(formula, type.removesuffix("precision")))
        if further or re.search(r"[0-9]", kind):
            notes.lacks(item.name, rest)
    return parts or [Damage(die) for die in item.system["damage.die"].texts]


def _strike(weapon: Weapon, bonus: int, damage: list[Damage], size: str | None, actor: Actor) -> Strike:
    rules = actor.rules
    facts = weapon.facts(rank=1)
    attribute = "dex" if weapon.is_ranged or "finesse" in weapon.traits else "str"
    bonus = total(rules, attack_selectors(weapon, 1, attribute), Modifier("base", bonus), weapon=facts)
    selectors = damage_selectors(weapon, 1, "" if weapon.is_ranged and not weapon.is_thrown else "str")
    if damage:
        dice, type = extra_dice(weapon, selectors, facts, rules), our_word(weapon.damage_type)
        bonuses = damage_bonuses(rules, selectors, type, weapon=facts)
        damage = [damage[0]._replace(type=type), *damage[1:], *dice, *bonuses]
    reach = feet_in_traits(weapon.traits, "reach") or 5
    if "reach" in weapon.traits and reach == 5 and size != "tiny":
        reach = _REACH_OF_LARGE.get(size or "", 10)
        if size in _REACH_OF_LARGE:
            note_assumed(weapon.name, reach, actor.notes)
    distances = weapon.range, reach, weapon.max_range
    return Strike(
        weapon.name,
        bonus,
        tuple(damage),
        *distances,
        tuple(weapon.traits),
        small=weapon.is_light,
        natural=not weapon.is_item,
    )


def _adjusted(block: StatBlock, change: int, notes: CreatureNotes) -> StatBlock:
    """Returns an elite or weak creature, whose stored numbers are those of the ordinary one."""
    if change > 0:
        hp = (10, 15, 20, 30)[bisect_left((1, 4, 19), block.level)]
        level = block.level + (2 if block.level < 1 else 1)
        notes.add("The elite adjustment is included.", "Die Elite-Anpassung ist eingerechnet.")
    elif change < 0:
        hp = -(10, 15, 20, 30)[bisect_left((2, 5, 20), block.level)]
        level = block.level - (2 if block.level == 1 else 1)
        notes.add("The weak adjustment is included.", "Die Anpassung „schwach“ ist eingerechnet.")
    else:
        return block

    def changed(value: int | None) -> int | None:
        return None if value is None else value + change

    return replace(
        block,
        level=level,
        hp=None if block.hp is None else max(1, block.hp + hp),
        ac=changed(block.ac),
        perception=changed(block.perception),
        statistics={name: value + change for name, value in block.statistics.items()},
        strikes=[strike._replace(bonus=strike.bonus + change).plus(change) for strike in block.strikes],
    )
