"""Characters from Pathbuilder 2e's "Export JSON"."""

import re

from krallen.files.errors import FileError
from krallen.files.importers.loose import LooseJson, Notes
from krallen.games.pf2e.importers.creature import (
    ATTRIBUTES,
    MAX_WEAPONS,
    RANKS,
    SQUARES,
    Pf2eImport,
    StatBlock,
    Strike,
    finish,
    modifier,
    note_lacking,
    proficiency,
)
from krallen.games.pf2e.importers.equipment import CommonWeapon, armour_named, rune_damage, striking_dice, weapon_named
from krallen.games.pf2e.importers.senses import read_sense
from krallen.words import Text

_PLAIN_DAMAGE = re.compile(r"\+?([0-9]+(?:d[0-9]+)?) (?!precision|persistent|bleed|splash)\w+")


def read_build(untidy: LooseJson, title: str) -> Pf2eImport:
    build = LooseJson(_without_spaces_in_keys(untidy.raw, depth=3))
    level = build["level"].number
    if level is None or any(build["abilities"][name].number is None for name in ("str", "dex", "con", "wis")):
        raise FileError(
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
    weapons = list(build["weapons"])[: MAX_WEAPONS + 1]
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
        strikes=[strike for weapon in weapons for strike in _strikes(weapon, build, attributes, notes)],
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


def _proficiency(build: LooseJson, name: str) -> int:
    """Pathbuilder stores twice the rank."""
    return proficiency(build["proficiencies"][name].whole // 2, build["level"].whole)


def _training(build: LooseJson, weapon: LooseJson) -> int:
    """With the weapon's category or with the weapon itself, as a wizard has with a staff."""
    listed = build["specificProficiencies"]
    ranks = (rank for rank, name in enumerate(RANKS) if weapon["name"].text in listed[name].texts)
    return max(_proficiency(build, weapon["prof"].text), proficiency(max(ranks, default=0), build["level"].whole))


def _armour_penalty(armours: LooseJson, strength: int, notes: Notes) -> int:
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


def _strikes(weapon: LooseJson, build: LooseJson, attributes: dict[str, int], notes: Notes) -> list[Strike]:
    """Returns the weapon, and once more as a ranged one if it is a melee weapon that can be thrown."""
    name = weapon["name"].text
    common = weapon_named(name)
    if common is None:
        common = CommonWeapon()
        notes.add(
            "The weapon “{name}” is not known here. If it has a range or reach, enter it on the sheet.",
            "Die Waffe „{name}“ ist hier unbekannt. Falls sie weiter als 5 Fuß reicht, trage das im Bogen ein.",
            name=name,
        )
    strength, dexterity = attributes["str"], attributes["dex"]
    aim = dexterity if common.range else max(strength, dexterity) if common.finesse else strength
    bonus, extra = weapon["attack"].number, weapon["damageBonus"].number
    if bonus is None:
        bonus = aim + _training(build, weapon) + weapon["pot"].whole
        notes.add(
            "The file has no totals for “{name}”, so they were worked out without feats.",
            "Für „{name}“ nennt die Datei keine Summen; sie sind ohne Talente berechnet.",
            name=name,
        )
    # A thief's stored damage has Dexterity in place of Strength, which holds only in melee.
    is_thief = any(special.startswith("Thief") for special in build["specials"].texts)
    only_in_melee = aim - strength if is_thief and extra is not None else 0
    if extra is None:
        at_range = min(strength, strength // 2) if common.propulsive else 0
        extra = at_range if common.range and not common.thrown else strength
    dice, shown = _dice(weapon, notes), weapon["display"].text or name
    strikes = [Strike(shown, bonus, dice and f"{dice}{extra:+}", common.range, common.reach)]
    if common.thrown and not common.range:
        damage = dice and f"{dice}{extra - only_in_melee:+}"
        strikes.append(Strike(shown, bonus - aim + dexterity, damage, common.thrown))
    return strikes


def _dice(weapon: LooseJson, notes: Notes) -> str:
    """Returns the weapon's own dice, and the extra damage that it deals on every hit."""
    name, rune = weapon["name"].text, weapon["str"].text
    if not weapon["die"].text.startswith("d"):
        return ""
    count = striking_dice(rune)
    if count is None:
        note_lacking(name, rune, notes)
    if weapon["increasedDice"].raw is True:
        notes.add(
            "“{name}” is marked as having a larger damage die. Check its damage on the sheet.",
            "Für „{name}“ ist ein größerer Schadenswürfel vermerkt. Prüfe den Schaden im Bogen.",
            name=name,
        )
    parts = [f"{count or 1}{weapon['die'].text}"]
    for words in weapon["extraDamage"].texts:
        if plain := _PLAIN_DAMAGE.fullmatch(words.lower()):
            parts.append(plain[1])
        else:
            note_lacking(name, words, notes)
    from_runes = rune_damage(name, weapon["runes"].texts, notes)
    return "+".join(parts if weapon["extraDamage"] else parts + from_runes)
