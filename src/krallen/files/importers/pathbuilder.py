"""Characters from Pathbuilder 2e's "Export JSON"."""

import re

from krallen.files.errors import FileFault
from krallen.files.importers.creature import (
    ATTRIBUTES,
    SQUARES,
    ImportedCreature,
    StatBlock,
    Strike,
    finish,
    modifier,
    proficiency,
)
from krallen.files.importers.equipment import armour_named, is_thrown, range_of
from krallen.files.importers.loose import Loose, Notes
from krallen.files.importers.senses import read_sense
from krallen.words import Text

_RANKS = ("trained", "expert", "master", "legendary")


def read_build(untidy: Loose, title: str) -> ImportedCreature:
    build = Loose(_without_spaces_in_keys(untidy.raw, depth=3))
    level = build["level"].number
    if level is None or any(build["abilities"][name].number is None for name in ("str", "dex", "con", "wis")):
        raise FileFault(
            Text(
                "This Pathbuilder character lacks its level or its abilities. Export it again.",
                "Diesem Pathbuilder-Charakter fehlen die Stufe oder die Attribute. Exportiere ihn noch einmal.",
            )
        )
    notes = Notes()
    attributes = {name: modifier(build["abilities"][name].whole) for name in ATTRIBUTES}
    values = build["attributes"]
    per_level = values["classhp"].whole + values["bonushpPerLevel"].whole + attributes["con"]
    speed = values["speed"].number
    senses = [read_sense(special) for special in build["specials"].texts]

    def skill(name: str, attribute: str) -> int:
        bonuses = sum(bonus.whole for bonus in build["mods"][name.capitalize()])
        return attributes[attribute] + _proficiency(build, name) + bonuses

    block = StatBlock(
        name=build["name"].text or title,
        player=True,
        level=level,
        size=dict(enumerate(SQUARES)).get(build["size"].whole) if build["size"] else None,
        hp=values["ancestryhp"].whole + values["bonushp"].whole + level * per_level if values["classhp"] else None,
        ac=build["acTotal.acTotal"].number,
        speed=None if speed is None else speed + values["speedBonus"].whole,
        perception=skill("perception", "wis"),
        stealth=skill("stealth", "dex") + _armour_penalty(build["armor"], attributes["str"], notes),
        senses=[sense for sense in senses if sense.is_known or (sense.acuity and sense.feet)],
        strikes=[_strike(weapon, build, attributes, notes) for weapon in build["weapons"]],
    )
    if block.strikes:
        notes.add(
            "Pathbuilder gives no weapon ranges. Common weapons got theirs by name; check the others on the sheet.",
            "Pathbuilder nennt keine Reichweiten. Gängige Waffen haben ihre bekommen; prüfe die übrigen im Bogen.",
        )
    if build["pets"] or build["familiars"]:
        notes.add("Companions and familiars were left out.", "Gefährten und Vertraute wurden weggelassen.")
    return finish(block, notes)


def _without_spaces_in_keys(raw: object, depth: int) -> object:
    """Exports that were copied from a screen have spaces where its lines broke."""
    if depth and isinstance(raw, dict):
        return {"".join(key.split()): _without_spaces_in_keys(value, depth - 1) for key, value in raw.items()}
    if depth and isinstance(raw, list):
        return [_without_spaces_in_keys(value, depth - 1) for value in raw]
    return raw


def _proficiency(build: Loose, name: str) -> int:
    """Pathbuilder stores twice the rank."""
    return proficiency(build["proficiencies"][name].whole // 2, build["level"].whole)


def _training(build: Loose, weapon: Loose) -> int:
    """With the weapon's category or with the weapon itself, as a wizard has with a staff."""
    listed = build["specificProficiencies"]
    ranks = (rank for rank, name in enumerate(_RANKS, 1) if weapon["name"].text in listed[name].texts)
    return max(_proficiency(build, weapon["prof"].text), proficiency(max(ranks, default=0), build["level"].whole))


def _armour_penalty(armours: Loose, strength: int, notes: Notes) -> int:
    worn = next((one for one in armours if one["worn"].raw is True and one["prof"].text != "shield"), None)
    if worn is None:
        return 0
    if (armour := armour_named(worn["name"].text)) is not None:
        return armour.on_stealth(strength)
    notes.add(
        "The armour “{name}” is not known here, so Stealth lacks any check penalty that it has.",
        "Die Rüstung „{name}“ ist hier unbekannt; ein Rüstungsmalus fehlt deshalb bei Heimlichkeit.",
        name=worn["name"].text,
    )
    return 0


def _strike(weapon: Loose, build: Loose, attributes: dict[str, int], notes: Notes) -> Strike:
    name = weapon["name"].text
    feet = range_of(name)
    bonus, extra = weapon["attack"].number, weapon["damageBonus"].number
    if bonus is None:
        bonus = attributes["dex" if feet else "str"] + _training(build, weapon) + weapon["pot"].whole
        notes.add(
            "The file has no totals for “{name}”, so they were worked out without feats or traits.",
            "Für „{name}“ nennt die Datei keine Summen; sie sind ohne Talente und Merkmale berechnet.",
            name=name,
        )
    if extra is None:
        extra = 0 if feet and not is_thrown(name) else attributes["str"]
    rune = weapon["str"].text.lower()
    dice = 4 if "major" in rune else 3 if "greater" in rune else 2 if "striking" in rune else 1
    damage = f"{dice}{weapon['die'].text}{extra:+}" if weapon["die"].text.startswith("d") else ""
    for words in weapon["extraDamage"].texts:
        if damage and (plain := re.fullmatch(r"\+?([0-9]+(?:d[0-9]+)?) (?!precision)\w+", words.lower())):
            damage += f"+{plain[1]}"
        else:
            notes.add("“{name}” lacks its “{words}”.", "Bei „{name}“ fehlt „{words}“.", name=name, words=words)
    return Strike(weapon["display"].text or name, bonus, damage, feet)
