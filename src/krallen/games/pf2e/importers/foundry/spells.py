"""An actor's spells as abilities, at each rank that it can cast, with slots and focus points as resources."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from krallen.files.importers.loose import LooseJson
from krallen.games.pf2e.checks import SAVE_NAMES
from krallen.games.pf2e.importers.abilities import Abilities, AbilityDraft, Keys
from krallen.games.pf2e.importers.creature import ATTRIBUTES
from krallen.games.pf2e.importers.defences import our_word
from krallen.games.pf2e.importers.foundry.actions import MAX_READ, REACTION
from krallen.games.pf2e.importers.foundry.actor import Actor
from krallen.games.pf2e.importers.foundry.attributes import key_attribute
from krallen.games.pf2e.importers.foundry.description import Description
from krallen.games.pf2e.importers.foundry.effects import (
    ANY_DISTANCE,
    add_area,
    add_attack,
    add_save,
    squares_in,
    with_bonus,
)
from krallen.games.pf2e.importers.foundry.items import Item, first_of
from krallen.games.pf2e.importers.foundry.modifiers import Modifier, total
from krallen.games.pf2e.importers.foundry.statistics import attribute, training
from krallen.games.pf2e.importers.notes import some
from krallen.games.pf2e.importers.weapons import Damage

_RANKS = range(1, 11)
_MAX_ENTRIES = 20
_MAX_VARIANTS = 6
_MAX_PARTS = 6


class _Caster(NamedTuple):
    """The numbers of one spellcasting entry."""

    attack: int
    dc: int
    attribute: int


def add_spells(actor: Actor, abilities: Abilities) -> None:
    spells = [item for item in actor.items if item.type == "spell"]
    entries = [item for item in actor.items if item.type == "spellcastingEntry"][:_MAX_ENTRIES]
    taken = set()
    for entry in entries:
        own = [spell for spell in spells[:MAX_READ] if spell.system["location"].text == entry.id]
        caster = _caster(actor, entry)
        for spell, rank, cost in _castings(actor, entry, own, abilities):
            taken.add(spell.id)
            if not abilities.has_room_for(spell.name):
                continue
            for name, system in _variants(spell, rank):
                abilities.add(_draft(actor, spell._replace(name=name, system=system), rank, cost, caster))
    if names := some(spell.name for spell in spells if spell.id not in taken):
        actor.notes.add(
            "Spells that are not prepared, rituals and spells of items were left out: {names}.",
            "Nicht vorbereitete Zauber, Rituale und Zauber aus Gegenständen wurden weggelassen: {names}.",
            names=names,
        )


def _caster(actor: Actor, entry: Item) -> _Caster:
    rules, values = actor.rules, entry.system
    # An entry that is tied to a class has that class's key attribute.
    of_class = key_attribute(actor.system, actor.items) if values["proficiency.slug"] else []
    name = next((one for one in (*of_class, values["ability"].text) if one in ATTRIBUTES), "cha")
    key = attribute(name, rules)
    if actor.is_npc or values["spelldc.dc"].whole > 0:
        dc = values["spelldc.dc"].whole + actor.adjustment
        attack = values["spelldc"].whole + actor.adjustment if values["spelldc"].whole else dc - 8
        to_hit, to_dc = [Modifier("base", attack)], [Modifier("base", dc)]
    else:
        granted = (item.system["subfeatures.proficiencies.spellcasting.rank"].whole for item in actor.items)
        rank = max(1, values["proficiency"].whole, first_of(actor.items, "class")["spellcasting"].whole, *granted)
        to_hit = [key, training(rules.value_at("proficiencies.spellcasting.rank", rank), actor)]
        to_dc = [Modifier("base", 10), *to_hit]
    general = ("all", f"{name}-based")
    return _Caster(
        total(rules, ("spell-attack", "spell-attack-roll", "attack", "attack-roll", "check", *general), *to_hit),
        total(rules, ("spell-dc", *general), *to_dc),
        key.value,
    )


def _castings(actor: Actor, entry: Item, spells: list[Item], abilities: Abilities) -> Iterator[tuple[Item, int, Keys]]:
    """Yields each spell with a rank and its cost. Of a prepared list only what is prepared, unless nothing is."""
    kind, slots = entry.system["prepared"].text, entry.system["slots"]
    highest = entry.system["autoHeightenLevel"].whole or (actor.level + 1) // 2
    prepared = {rank: {one["id"].text for one in slots[f"slot{rank}.prepared"]} - {""} for rank in (0, *_RANKS)}
    is_prepared = kind == "prepared" and entry.system["prepared.flexible"].raw is not True and any(prepared.values())
    for spell in spells:
        place, base = spell.system["location"], _base_rank(spell)
        rank = min(max(place["heightenedLevel"].whole, base), 10)
        automatic = min(max(place["autoHeightenLevel"].whole or highest, base), 10)
        if _is_cantrip(spell):
            if not is_prepared or spell.id in prepared[0]:
                yield spell, automatic, {}
        elif kind == "focus":
            yield spell, automatic, abilities.cost("Focus Points", _focus_points(actor))
        elif kind == "innate":
            at_will = re.search(r"at[ -]will|constant", spell.name, re.IGNORECASE)
            yield spell, rank, {} if at_will else abilities.cost(spell.name, place["uses.max"].whole or 1)
        elif kind in ("prepared", "spontaneous"):
            ranks = [one for one in _RANKS if spell.id in prepared[one]] if is_prepared else [rank]
            if place["signature"].raw is True and not is_prepared:
                ranks = [one for one in _RANKS if one >= base and slots[f"slot{one}.max"].whole] or ranks
            for one in ranks:
                most = slots[f"slot{one}.max"].whole or len(list(slots[f"slot{one}.prepared"]))
                yield spell, one, abilities.cost(f"{entry.name[:150]} {one}", most)


def _base_rank(spell: Item) -> int:
    return min(max(spell.system["level"].whole, 1), 10)


def _is_cantrip(spell: Item) -> bool:
    return "cantrip" in spell.traits or spell.system["level"].number == 0


def _focus_points(actor: Actor) -> int:
    """Returns the most focus points.

    Current characters store no maximum: they have a point for each focus spell, up to three.
    """
    pool = actor.system["resources.focus"]
    spells = sum(item.type == "spell" and "focus" in item.traits and not _is_cantrip(item) for item in actor.items)
    return pool["max"].whole or min(max(spells, pool.whole, 1), 3)


def _variants(spell: Item, rank: int) -> Iterator[tuple[str, LooseJson]]:
    """Yields the name and data of each way to cast it, with what a fixed heightening replaces."""
    is_higher = rank > _base_rank(spell) and not (_is_cantrip(spell) or "focus" in spell.traits)
    overlays = sorted(spell.system["overlays"], key=lambda overlay: overlay["sort"].whole)[:_MAX_VARIANTS]
    for overlay in overlays or [LooseJson()]:
        system = LooseJson(_merged(spell.system.raw, overlay["system"].raw or {}))
        for reached in _RANKS[:rank]:
            layer = system[f"heightening.levels.{reached}"].raw
            if isinstance(system.raw, dict) and isinstance(layer, dict):
                system = LooseJson(system.raw | layer)
        time = overlay["system.time"].text
        name = overlay["name"].text or spell.name + (f" {'◆' * int(time)}" if time in ("1", "2", "3") else "")
        yield name[:180] + f" ({rank})" * is_higher, system


def _merged(base: object, over: object, depth: int = 5) -> object:
    if depth and isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _merged(base.get(key), value, depth - 1) for key, value in over.items()}
    return over


def _draft(actor: Actor, spell: Item, rank: int, cost: Keys, caster: _Caster) -> AbilityDraft:
    values, description = spell.system, actor.description(spell, rank)
    time, reach = values["time"].text, values["range"].text
    is_reaction, count = time.lower() == "reaction", re.match(r"([123])($| to | or )", time)
    facts = " · ".join(filter(None, ("" if time.isdigit() else time, reach, values["target"].text)))
    draft = AbilityDraft(spell.name + REACTION * is_reaction, "\n".join(filter(None, (facts, description.text))))
    draft.use = {
        "actions": int(count[1]) if count else 0 if is_reaction or time.lower() == "free" else 3,
        "provokes": "manipulate" in spell.traits or values["components.somatic"].raw is True,
        "counts_as": "spell",
        "range": squares_in(reach) or (1 if reach.lower() in ("", "touch") else ANY_DISTANCE),
        **cost,
    }
    if count:
        _add_effects(draft, spell, rank, caster, description, actor.adjustment * (2 if cost else 1))
        lasts, several = values["duration"].text, not re.match(r"$|1 (?!or\b)", values["target"].text)
        draft.in_part |= bool(count[2] or values["rules"] or (lasts and "failure" not in draft.effects))
        draft.in_part |= several or (
            rank > _base_rank(spell) and not values["heightening"] and "Heightened" in draft.text
        )
    return draft


def _add_effects(
    draft: AbilityDraft, spell: Item, rank: int, caster: _Caster, description: Description, more: int
) -> None:
    values = spell.system
    save = values["defense.save"] or values["save"]
    statistic, basic = (save["statistic"] or save).text, save["basic"].raw in (True, "basic")
    healing, damage = _rolls(spell, rank, caster, description)
    if healing:
        draft.effects = {"effect": {"heal": description.formula("+".join(part.formula for part in healing))}}
        draft.in_part = bool(damage)
    elif "attack" in spell.traits or values["spellType"].text == "attack":
        if values["defense.passive.statistic"].text in ("", "ac"):
            add_attack(draft, caster.attack, with_bonus(damage, more), description)
            draft.in_part |= statistic in SAVE_NAMES
    elif statistic in SAVE_NAMES and caster.dc > 2:
        keys: Keys = {"skill": statistic, "difficulty": caster.dc, "basic": basic}
        add_save(draft, keys, with_bonus(damage, more), description)
    if draft.effects:
        draft.in_part |= any(tag.is_damage for tag in description.tags)
        draft.missing += ["incapacitation"] * ("incapacitation" in spell.traits)
        if feet := values["area"].whole:
            feet += _steps(spell, rank) * values["heightening.area"].whole
            add_area(draft, (values["area.type"] or values["area.areaType"]).text, feet)


def _steps(spell: Item, rank: int) -> int:
    """Returns how often a spell that grows at intervals has grown at a rank."""
    interval = spell.system["heightening.interval"].whole
    return max(0, rank - _base_rank(spell)) // interval if interval > 0 else 0


def _rolls(spell: Item, rank: int, caster: _Caster, description: Description) -> tuple[list[Damage], list[Damage]]:
    """Returns its healing and its damage at a rank. What can be either is in both."""
    values, healing, damage = spell.system, [], []
    for key, part in (values["damage.value"].pairs() or values["damage"].pairs())[:_MAX_PARTS]:
        if not (written := (part["formula"] or part).text):
            continue
        growth = dict(values["heightening.damage"].pairs()).get(key, LooseJson()).text
        terms = [written, *[growth] * (_steps(spell, rank) if growth else 0)]
        terms += [str(caster.attribute)] * (part["applyMod"].raw is True)
        category = (part["category"] or part["type.subtype"]).text
        found = Damage(description.formula("+".join(terms)), f"{category} {our_word(part['type'].text)}".strip())
        kinds = part["kinds"].texts or ["healing" if values["spellType"].text == "heal" else "damage"]
        # What heals the undead and harms the living is taken to harm.
        healing += [found] * ("healing" in kinds and (found.type != "void" or "damage" not in kinds))
        damage += [found] * ("damage" in kinds)
    return healing, damage
