"""A Pathbuilder character's weapons. The file has their totals; their traits are looked up by name."""

import re

from krallen.files.importers.loose import LooseJson
from krallen.games.pf2e.importers.creature import RANKS, proficiency
from krallen.games.pf2e.importers.defences import our_word
from krallen.games.pf2e.importers.equipment import (
    CommonWeapon,
    damage_type_of,
    is_body_part,
    is_light,
    rune_damage,
    striking_dice,
    traits_of,
    weapon_named,
)
from krallen.games.pf2e.importers.notes import CreatureNotes
from krallen.games.pf2e.importers.weapons import Damage, Strike

_PLAIN_DAMAGE = re.compile(r"\+?([0-9]+(?:d[0-9]+)?) (?!precision|persistent|bleed|splash)(\w+)")


def training_in(build: LooseJson, name: str) -> int:
    """Returns a proficiency bonus. Pathbuilder stores twice the rank."""
    return proficiency(build["proficiencies"][name].whole // 2, build["level"].whole)


def strikes_of(weapon: LooseJson, build: LooseJson, attributes: dict[str, int], notes: CreatureNotes) -> list[Strike]:
    """Returns the weapon, and once more as a ranged one if it is a melee weapon that can be thrown."""
    name = weapon["name"].text
    common, shown = weapon_named(name), weapon["display"].text or name
    if common is None:
        common = CommonWeapon()
        notes.add(
            "The weapon “{name}” is not known here. Enter its range, reach and traits on the sheet.",
            "Die Waffe „{name}“ ist hier unbekannt. Trage Reichweite und Merkmale im Bogen ein.",
            name=name,
        )
        with notes.about(shown):
            notes.unapplied("attack", "weapon traits")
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
    traits = [trait for trait in traits_of(name) if not (trait == "two-hand" and "2h" in shown)]
    strike = Strike(
        shown,
        bonus,
        _dice(weapon, shown, notes),
        common.range,
        common.reach,
        traits=(*traits, *["finesse"] * common.finesse),
        striking=(striking_dice(weapon["str"].text) or 1) - 1,
        small=is_light(name),
        natural=weapon["prof"].text == "unarmed" or is_body_part(name),
    ).plus(extra)
    if common.thrown and not common.range:
        return [strike, strike._replace(bonus=bonus - aim + dexterity, range=common.thrown).plus(-only_in_melee)]
    return [strike]


def _training(build: LooseJson, weapon: LooseJson) -> int:
    """Returns the training with the weapon's category or with the weapon itself, as a wizard has with a staff."""
    listed = build["specificProficiencies"]
    ranks = (rank for rank, name in enumerate(RANKS) if weapon["name"].text in listed[name].texts)
    return max(training_in(build, weapon["prof"].text), proficiency(max(ranks, default=0), build["level"].whole))


def _dice(weapon: LooseJson, name: str, notes: CreatureNotes) -> tuple[Damage, ...]:
    """Returns the weapon's own dice, and the extra damage that it deals on every hit."""
    rune = weapon["str"].text
    if not weapon["die"].text.startswith("d"):
        return ()
    count = striking_dice(rune)
    if count is None:
        notes.lacks(name, rune)
    if weapon["increasedDice"].raw is True:
        notes.add(
            "“{name}” is marked as having a larger damage die. Check its damage on the sheet.",
            "Für „{name}“ ist ein größerer Schadenswürfel vermerkt. Prüfe den Schaden im Bogen.",
            name=name,
        )
    type = our_word(weapon["damageType"].text) or damage_type_of(weapon["name"].text)
    parts = [Damage(f"{count or 1}{weapon['die'].text}", type)]
    for words in weapon["extraDamage"].texts:
        if plain := _PLAIN_DAMAGE.fullmatch(words.lower()):
            parts.append(Damage(plain[1], our_word(plain[2])))
        else:
            notes.lacks(name, words)
    from_runes = rune_damage(name, weapon["runes"].texts, notes)
    return tuple(parts if weapon["extraDamage"] else parts + from_runes)
