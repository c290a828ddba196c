"""Characters from Pathbuilder 2e's "Export JSON"."""

import re

from krallen.files.errors import FileError
from krallen.files.importers.loose import LooseJson, slug
from krallen.games.pf2e.importers.abilities import Abilities
from krallen.games.pf2e.importers.creature import (
    ATTRIBUTES,
    REACTIONS,
    SAVES,
    SKILLS,
    SQUARES,
    Armour,
    Pf2eImport,
    Shield,
    StatBlock,
    finish,
    lore_name,
    modifier,
    proficiency,
    sneak_dice,
)
from krallen.games.pf2e.importers.defences import Defences
from krallen.games.pf2e.importers.equipment import armour_named, resilience, shield_named
from krallen.games.pf2e.importers.notes import Counts, CreatureNotes
from krallen.games.pf2e.importers.pathbuilder.spells import add_spells
from krallen.games.pf2e.importers.pathbuilder.strikes import strikes_of, training_in
from krallen.games.pf2e.importers.senses import read_sense
from krallen.games.pf2e.importers.weapons import MAX_WEAPONS
from krallen.words import Text

_MAX_LORES = 20
_FEATURES: dict[Counts, str] = {
    "attack": "arcane-cascade devise-a-stratagem exploit-vulnerability flurry hunt-prey hunters-edge overdrive panache "
    "precise-strike precision rage ruffian-racket spellstrike strategic-strike surprise-attack",
    "defence": "armor-specialization deny-advantage diehard nimble-dodge raging-resistance reactive-shield",
    "saves": "bravery evasion evasive-reflexes juggernaut resolute-faith resolve",
}
"""The common ones that change a fight's numbers in some situations. The file has no more than their names."""
_FEAT_KINDS = ("Class Feat", "Archetype Feat", "Ancestry Feat", "Mythic Feat", "Heritage")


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
    notes = CreatureNotes()
    attributes = {name: modifier(build["abilities"][name].whole) for name in ATTRIBUTES}
    values = build["attributes"]
    per_level = values["classhp"].whole + values["bonushpPerLevel"].whole + attributes["con"]
    speed = values["speed"].number
    weapons = list(build["weapons"])[: MAX_WEAPONS + 1]
    senses = [read_sense(special) for special in build["specials"].texts]
    statistics, features = _statistics(build, attributes, notes), _features(build, notes)
    abilities = Abilities(notes)
    abilities.add_hero_points(1)
    add_spells(build, attributes, abilities, notes)
    block = StatBlock(
        name=build["name"].text or title,
        player=True,
        level=level,
        size=dict(enumerate(SQUARES)).get(build["size"].whole) if build["size"] else None,
        hp=values["ancestryhp"].whole + values["bonushp"].whole + level * per_level if values["classhp"] else None,
        ac=build["acTotal.acTotal"].number,
        speed=None if speed is None else speed + values["speedBonus"].whole,
        perception=statistics.pop("perception"),
        statistics=statistics,
        senses=[sense for sense in senses if sense.is_known or (sense.acuity and sense.feet)],
        strikes=[strike for weapon in weapons for strike in strikes_of(weapon, build, attributes, notes)],
        shield=_shield(build, notes),
        reactions=[id for name, id in REACTIONS.items() if name in features],
    )
    if features & {"sneak-attack", "sneak-attacker"}:
        block.sneak_attack = sneak_dice(level, by_archetype="sneak-attacker" in features)
    if build["pets"] or build["familiars"]:
        notes.add("Companions and familiars were left out.", "Gefährten und Vertraute wurden weggelassen.")
    return finish(block, _resistances(build, notes), abilities, notes)


def _without_spaces_in_keys(raw: object, depth: int) -> object:
    """Exports that were copied from a screen have spaces where its lines broke."""
    if depth and isinstance(raw, dict):
        return {"".join(key.split()): _without_spaces_in_keys(value, depth - 1) for key, value in raw.items()}
    if depth and isinstance(raw, list):
        return [_without_spaces_in_keys(value, depth - 1) for value in raw]
    return raw


def _statistics(build: LooseJson, attributes: dict[str, int], notes: CreatureNotes) -> dict[str, int]:
    """Returns Perception, saves, skills and lores."""
    worn = next((one for one in build["armor"] if one["worn"].raw is True and one["prof"].text != "shield"), None)
    armour, found = _armour(worn, notes), {}
    armour.mark_the_rest(attributes, notes)
    for name, attribute in ({"perception": "wis"} | SAVES | SKILLS).items():
        bonuses = {slug(kind): bonus.whole for kind, bonus in build["mods"][name.capitalize()].pairs()}
        if name in SAVES and worn is not None:  # Only newer files list the rune among the bonuses.
            bonuses["item-bonus"] = max(bonuses.get("item-bonus", 0), resilience(worn["res"].text))
        found[name] = attributes[attribute] + training_in(build, name) + sum(bonuses.values())
        found[name] += armour.on_skill(name, attributes["str"])
    for lore in list(build["lores"])[:_MAX_LORES]:
        topic, rank, *_ = *lore, LooseJson(), LooseJson()
        if topic.text:
            found[lore_name(topic.text)] = attributes["int"] + proficiency(rank.whole // 2, build["level"].whole)
    return found


def _armour(worn: LooseJson | None, notes: CreatureNotes) -> Armour:
    if worn is None:
        return Armour()
    name = worn["name"].text
    if (armour := armour_named(name)) is not None:
        return armour
    notes.add(
        "The armour “{name}” is not known here, so skills lack any check penalty that it has.",
        "Die Rüstung „{name}“ ist hier unbekannt; ein Rüstungsmalus fehlt deshalb bei den Fertigkeiten.",
        name=name,
    )
    notes.unapplied("other", name)
    return Armour()


def _shield(build: LooseJson, notes: CreatureNotes) -> Shield | None:
    shields = [one for one in build["armor"] if one["prof"].text == "shield"]
    if not shields:
        return None
    name = max(shields, key=lambda one: one["worn"].raw is True)["name"].text
    shield = shield_named(name)
    if shield is None:
        notes.lacks(name, "Hardness", "defence")
        shield = Shield(2, 0, 0)
    return shield._replace(bonus=build["acTotal.shieldBonus"].whole or shield.bonus)


def _features(build: LooseJson, notes: CreatureNotes) -> set[str]:
    """Returns the slugs of its feats and class features, and marks those that may change a number."""
    feats = [[one.text for one in feat] for feat in build["feats"]]
    names = {slug(name): name for name in (*(feat[0] for feat in feats if feat), *build["specials"].texts)}
    chosen = {slug(feat[0]) for feat in feats if any(word in _FEAT_KINDS for word in feat[1:3])}
    for key, name in names.items():
        counts = next((counts for counts, keys in _FEATURES.items() if key in keys.split()), None)
        if counts or (key in chosen and key not in (*REACTIONS, "sneak-attacker")):
            notes.unapplied(counts or "other", name)
    return set(names)


def _resistances(build: LooseJson, notes: CreatureNotes) -> Defences:
    found = Defences(notes)
    for words in build["resistances"].texts:
        if match := re.fullmatch(r"(\D+) ([0-9]{1,3})", words):
            found.add("resistance", match[1], int(match[2]))
        else:
            notes.unapplied("defence", f"resistance {words}")
    return found
