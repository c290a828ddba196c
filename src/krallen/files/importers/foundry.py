"""Actors from Foundry VTT's Pathfinder 2e system. Old and new layouts mix, so each value is sought in every place."""

import re
from bisect import bisect_left
from dataclasses import replace

from krallen.files.errors import FileFault
from krallen.files.importers.creature import ImportedCreature, StatBlock, Strike, finish
from krallen.files.importers.foundry_character import Character
from krallen.files.importers.foundry_items import Item, feet_in_traits, items_of, size_named
from krallen.files.importers.loose import Loose, Notes, first_number, slug
from krallen.files.importers.senses import BLIND, Sense, note_unapplied, read_sense, read_senses, sense
from krallen.words import Text

_NAMED_SPEED = re.compile(r"\b(fly|climb|swim|burrow)\D{0,8}([0-9]{1,4})")


def read_actor(actor: Loose, title: str) -> ImportedCreature:
    system = actor["system"] or actor["data"]
    level = _level(actor, system)
    name, items, notes = actor["name"].text or title, items_of(actor), Notes()
    if actor["type"].text.lower() == "npc":
        block = _stored(name, level, system, _npc_stealth(system, items), notes)
        block.strikes = [_npc_strike(item, notes) for item in items if item.type == "melee"]
        return finish(_adjusted(block, system["attributes.adjustment"].text, notes), notes)
    character = Character(level, system, items, notes)
    if system["attributes.hp.max"].whole and system["attributes.perception"].number is not None:
        block = _stored(name, level, system, first_number(system["skills.ste"], system["skills.stealth"]), notes)
        return finish(replace(block, player=True, strikes=character.strikes()), notes)
    return finish(character.stat_block(name, _senses(system, notes)), notes)


def _level(actor: Loose, system: Loose) -> int:
    """The level of an actor that can be imported."""
    kind = actor["type"].text.lower()
    if kind not in ("npc", "character"):
        reason = Text(
            "Only an NPC or a character can be imported from Foundry; this is of the type “{kind}”.",
            "Aus Foundry lassen sich nur NSC und Charaktere importieren; das hier ist vom Typ „{kind}“.",
        )
        raise FileFault(reason.fill(kind=kind))
    game = (actor["_stats.systemId"] or actor["flags.exportSource.system"]).text
    level = system["details.level"].number
    if level is None or game not in ("", "pf2e", "sf2e"):
        raise FileFault(
            Text(
                "This Foundry actor is not from Pathfinder 2e, or lacks its level.",
                "Dieser Foundry-Akteur stammt nicht aus Pathfinder 2e, oder ihm fehlt die Stufe.",
            )
        )
    return level


def _stored(name: str, level: int, system: Loose, stealth: int | None, notes: Notes) -> StatBlock:
    """The totals that NPCs and old characters store."""
    values = system["attributes"]
    speed = values["speed"]
    speeds = {pace: int(feet) for pace, feet in _NAMED_SPEED.findall(speed.text.lower())}
    speeds |= {slug(other["type"].text): other.whole for other in speed["otherSpeeds"]}
    return StatBlock(
        name=name,
        player=False,
        level=level,
        size=size_named(system["traits.size"].text),
        hp=first_number(values["hp.max"], values["hp"]),
        ac=values["ac"].number,
        speed=speed.whole if speed else None,
        speeds=speeds,
        perception=first_number(system["perception.mod"], values["perception"]),
        stealth=stealth,
        senses=_senses(system, notes),
        strikes=[],
    )


def _npc_stealth(system: Loose, items: list[Item]) -> int | None:
    lores = [
        item for item in items if item.type == "lore" and item.name.lower().startswith(("stealth", "heimlichkeit"))
    ]
    plainest_first = (item.system["mod"] for item in sorted(lores, key=lambda item: len(item.name)))
    return first_number(system["skills.stealth.base"], *plainest_first, system["abilities.dex.mod"])


def _senses(system: Loose, notes: Notes) -> list[Sense]:
    senses = []
    for listed in (system["perception.senses"], system["traits.senses"]):
        for entry in listed if isinstance(listed.raw, list) else [listed]:
            if entry["type"].text:
                found = read_sense(entry["type"].text)
                feet = entry["range"].whole or entry.whole or found.feet
                senses.append(sense(found.kind, entry["acuity"].text or found.acuity, feet))
            else:
                for words in entry.texts or entry["label"].texts:
                    senses += read_senses(words, notes)
    if system["perception.vision"].raw is False:
        senses.append(Sense(BLIND))
    if details := system["perception.details"].text:
        note_unapplied(details, notes)
    return senses


def _npc_strike(item: Item, notes: Notes) -> Strike:
    parts = []
    for roll in item.system["damageRolls"]:
        formula, category = roll["damage"].text or str(roll["damage"].whole), roll["category"].text
        if category in ("persistent", "splash") or "persistent" in roll["damageType"].text:
            words = f"{formula} {category} {roll['damageType'].text}"
            notes.add("“{name}” lacks its “{words}”.", "Bei „{name}“ fehlt „{words}“.", name=item.name, words=words)
        else:
            parts.append(formula)
    feet = (
        item.system["range.increment"].whole
        or item.system["range.max"].whole
        or feet_in_traits(item, "range-increment", "range", "thrown")
    )
    if not feet and item.system["weaponType"].text == "ranged":
        feet = 30
        notes.add(
            "The file gives no range for “{name}”; {feet} feet is assumed.",
            "Für „{name}“ nennt die Datei keine Reichweite; angenommen sind {feet} Fuß.",
            name=item.name,
            feet=feet,
        )
    damage = "+".join(parts) or item.system["damage.die"].text
    return Strike(item.name, item.system["bonus"].whole, damage, feet, feet_in_traits(item, "reach") or 5)


def _adjusted(block: StatBlock, adjustment: str, notes: Notes) -> StatBlock:
    """An elite or weak creature, whose stored numbers are those of the ordinary one."""
    if adjustment == "elite":
        change, hp = 2, (10, 15, 20, 30)[bisect_left((1, 4, 19), block.level)]
        level = block.level + (2 if block.level < 1 else 1)
        notes.add("The elite adjustment is included.", "Die Elite-Anpassung ist eingerechnet.")
    elif adjustment == "weak":
        change, hp = -2, -(10, 15, 20, 30)[bisect_left((2, 5, 20), block.level)]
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
        stealth=changed(block.stealth),
        strikes=[
            strike._replace(bonus=strike.bonus + change, damage=strike.damage and f"{strike.damage}{change:+}")
            for strike in block.strikes
        ],
    )
