"""The features that a sheet has keys for: sneak attack, reactions, a shield, and what damage does to a creature."""

import re
from contextlib import suppress

from krallen.dice import BadDice
from krallen.files.importers.loose import LooseJson, first_number, slug
from krallen.games.pf2e.importers.creature import REACTIONS, Shield, sneak_dice
from krallen.games.pf2e.importers.defences import Defence, Defences
from krallen.games.pf2e.importers.foundry.actor import Actor
from krallen.games.pf2e.importers.foundry.armour import numbers_of
from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood
from krallen.games.pf2e.importers.foundry.items import Item
from krallen.games.pf2e.importers.senses import read_sense
from krallen.games.pf2e.importers.weapons import sum_of

_SNEAK_ATTACK = "sneak-attack"
_STORED: dict[Defence, tuple[str, str]] = {
    "immunity": ("attributes.immunities", "traits.di"),
    "weakness": ("attributes.weaknesses", "traits.dv"),
    "resistance": ("attributes.resistances", "traits.dr"),
}
_IMMUNE_BY_TRAIT = {
    "construct": "bleed death-effects disease doomed drained fatigued healing nonlethal-attacks paralyzed poison "
    "sickened spirit unconscious vitality void",
    "mindless": "mental",
    "swarm": "grabbed prone restrained",
}
"""Current files leave these out, as Foundry adds them."""
_VOID_HEALING = re.compile(r"(void|negative) healing", re.IGNORECASE)


def is_on_the_sheet(item: Item) -> bool:
    """Returns whether an action or feat says no more than a key of the sheet does."""
    is_plain_reaction = item.slug in REACTIONS and "(" not in item.name
    return is_plain_reaction or _is_sneak_attack(item) or (item.is_passive and read_sense(item.name).is_known)


def reactions(actor: Actor) -> list[str]:
    """Returns the reactions that a sheet can have.

    One whose name has a restriction, as in `Reactive Strike (Tail Only)`, is given and marked.
    """
    found = []
    for item in actor.items:
        id = REACTIONS.get(item.slug) or REACTIONS.get(slug(item.name.partition("(")[0]))
        if id and item.type in ("action", "feat"):
            found.append(id)
            if "(" in item.name:
                actor.notes.unapplied("attack" if id == "reactive_strike" else "defence", item.name)
    return found


def sneak_attack(actor: Actor) -> str | None:
    """Returns its dice, from its rule, or else an NPC's words or a character's level. Its rules are then done with."""
    rules = actor.rules
    item = next(filter(_is_sneak_attack, actor.items), None)
    if item is None:
        return None
    dice = None
    for rule in rules.of("DamageDice"):
        if rule.item is item and dice is None:
            with suppress(NotUnderstood, BadDice):
                dice = sum_of([f"{rules.number(rule, 'diceNumber')}{rules.text(rule, 'dieSize')}"])
    if dice is None and actor.is_npc:
        written = re.search(r"\b[1-9]d(4|6|8|10|12)\b", f"{item.name} {actor.description(item).text}")
        dice = written[0] if written else None
    elif dice is None:
        dice = sneak_dice(actor.level, by_archetype=any(one.slug == "sneak-attacker" for one in actor.items))
    if dice is None:
        actor.notes.unapplied("attack", item.name)
    rules.set_aside(item)
    return dice


def mark_other_sneak_attacks(actor: Actor) -> None:
    """Marks sneak attacks that are not applied.

    An NPC's sneak attack may go with weapons that are neither agile, finesse nor ranged, unlike a sheet's.
    """
    for item in filter(_is_sneak_attack, actor.items):
        if not re.search(r"agile|tag:sneak-attack", str(item.system["rules"].raw)):
            for strike in actor.strikes:
                if not (strike.feet or {"agile", "finesse"} & {*strike.traits}):
                    with actor.notes.about(strike.name):
                        actor.notes.unapplied("attack", item.name)


def _is_sneak_attack(item: Item) -> bool:
    return item.type in ("action", "feat") and bool(re.fullmatch(rf"{_SNEAK_ATTACK}(-[0-9]+d[0-9]+)?", item.slug))


def shield(actor: Actor) -> Shield | None:
    """Returns the shield that it holds, or else the first that it carries."""
    shields = sorted((item for item in actor.items if item.is_shield), key=lambda item: not item.is_equipped)
    if shields:
        item, numbers = shields[0], numbers_of(shields[0], actor.rules)
        if item.system["runes.reinforcing"].whole:
            actor.notes.lacks(item.name, "reinforcing rune", "defence")
        return Shield(numbers["ac-bonus"], numbers["hardness"], numbers["hp-max"])
    old = actor.system["attributes.shield"]
    hp = first_number(old["max"], old["hp.max"], old) or 0
    return Shield(old["ac"].whole, old["hardness"].whole, hp) if old["ac"].whole > 0 else None


def defences(actor: Actor) -> Defences:
    """Returns the immunities, weaknesses and resistances that are stored, come with traits, or are given by rules."""
    system, rules, found = actor.system, actor.rules, Defences(actor.notes)
    for kind, (current, old) in _STORED.items():
        words = [*system[old].texts, *system[old]["custom"].text.split(",")] if kind == "immunity" else []
        for word in words:
            found.add(kind, word.strip())
        for entry in (*system[current], *system[old]):
            points = 1 if kind == "immunity" else entry.whole
            found.add(kind, entry["type"].text, points, _words(entry["exceptions"]), _words(entry["doubleVs"]))
        for rule in rules.of(kind.capitalize()):
            if rules.applies(rule):
                with rules.reading(rule):
                    if rule.mode == "remove" or rule.fields["definition"]:
                        raise NotUnderstood
                    points = 1 if kind == "immunity" else rules.number(rule)
                    remarks = _words(rule.fields["exceptions"]), _words(rule.fields["doubleVs"])
                    for word in rules.texts(rule, "type"):
                        found.add(kind, word, points, *remarks)
    traits = (*system["traits"].texts, *system["traits.traits"].texts)
    for trait in traits if actor.is_npc else ():
        for word in _IMMUNE_BY_TRAIT.get(trait, "").split():
            found.add("immunity", word)
    hp = system["attributes.hp"]
    if "undead" in traits or hp["negativeHealing"].raw is True or _VOID_HEALING.search(hp["details"].text):
        found.add("immunity", "void")
        actor.notes.unapplied("saves", "void healing")
    _mark_remarks(actor)
    return found


def _words(listed: LooseJson) -> list[str]:
    """Returns exceptions, which are a list of words or of labelled entries, or in old files one text."""
    if isinstance(listed.raw, str):
        return [word for word in re.split(r"\s*(?:[,;]|\bor\b|\band\b|^except)\s*", listed.text) if word]
    return [word for entry in listed if (word := entry.text or entry["label"].text.rpartition(".")[2])][:20]


def _mark_remarks(actor: Actor) -> None:
    """Marks what a stat block says beside its HP, AC and saves."""
    values, notes = actor.system["attributes"], actor.notes
    notes.unapplied("defence", _VOID_HEALING.sub("", values["hp.details"].text).strip(" ,;"))
    if (remark := values["ac.details"].text) and "shield" not in remark.lower():
        notes.unapplied("defence", f"AC {remark}")
    if hardness := values["hardness"].whole:
        notes.unapplied("defence", f"Hardness {hardness}")
    notes.unapplied("saves", values["allSaves"].text)
    for name, save in actor.system["saves"].pairs():
        if remark := save["saveDetail"].text:
            notes.unapplied("saves", f"{name.capitalize()} {remark}")
