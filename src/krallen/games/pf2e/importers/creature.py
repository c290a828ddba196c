"""What the creature importers have in common: Pathfinder's arithmetic, and the way from its numbers to a sheet."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

import msgspec

from krallen.engine.sheet import Pace
from krallen.files.errors import FileError
from krallen.files.importers.creatures import ImportedCreature
from krallen.games.pf2e.checks import SAVE_NAMES
from krallen.games.pf2e.importers.abilities import Abilities
from krallen.games.pf2e.importers.defences import Defences
from krallen.games.pf2e.importers.notes import Counts, CreatureNotes
from krallen.games.pf2e.importers.senses import BLIND, Sense, distinct, for_sheet
from krallen.games.pf2e.importers.weapons import Strike, weapons_for_sheet
from krallen.games.pf2e.sheet import Pf2eSheet
from krallen.words import Text

ATTRIBUTES = ("str", "dex", "con", "int", "wis", "cha")
SQUARES = {"tiny": 1, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}
RANKS = ("untrained", "trained", "expert", "master", "legendary")
SAVES = {"fortitude": "con", "reflex": "dex", "will": "wis"}
SKILLS = {
    "athletics": "str",
    **dict.fromkeys(("acrobatics", "stealth", "thievery"), "dex"),
    **dict.fromkeys(("arcana", "crafting", "occultism", "society"), "int"),
    **dict.fromkeys(("medicine", "nature", "religion", "survival"), "wis"),
    **dict.fromkeys(("deception", "diplomacy", "intimidation", "performance"), "cha"),
}
"""Each save and skill, with its attribute."""
REACTIONS = {
    "reactive-strike": "reactive_strike",
    "attack-of-opportunity": "reactive_strike",
    "shield-block": "shield_block",
}


class Pf2eImport(ImportedCreature, frozen=True, kw_only=True):
    """A Pathfinder creature. `size` and `senses` are the file's own, which say more than the sheet can."""

    rules: str = "pf2e"
    sheet: Pf2eSheet
    size: str
    senses: tuple[str, ...]

    def facts(self) -> dict[str, object]:
        sheet = self.sheet
        return {
            "level": sheet.level,
            "size": self.size,
            "speed": sheet.speed,
            "perception": sheet.perception,
            "stealth": sheet.stealth,
            "senses": self.senses,
            "hp": sheet.hp,
            "ac": sheet.ac,
        }

    def summary(self) -> Text:
        return Text(
            "Level {level}, {hp} HP, AC {ac}, Speed {speed} feet, Perception {perception:+}, Stealth {stealth:+}.",
            "Stufe {level}, {hp} TP, RK {ac}, Bewegung {speed} Fuß, Wahrnehmung {perception:+}, "
            "Heimlichkeit {stealth:+}.",
        ).fill(**self.facts())


class Shield(NamedTuple):
    """With `hp` 0 it never breaks."""

    bonus: int
    hardness: int
    hp: int


class Armour(NamedTuple):
    """What armour costs its wearer. `strength` is the modifier that makes it bearable."""

    check_penalty: int = 0
    strength: int = 0
    noisy: bool = False
    speed_penalty: int = 0
    flexible: bool = False
    bulwark: bool = False

    def on_skill(self, skill: str, strength: int) -> int:
        if SKILLS.get(skill) not in ("str", "dex") or (self.flexible and skill in ("acrobatics", "athletics")):
            return 0
        return self.check_penalty if strength < self.strength or (self.noisy and skill == "stealth") else 0

    def mark_the_rest(self, attributes: dict[str, int], notes: CreatureNotes) -> None:
        """Marks what it does to some uses of a save or skill and not to others."""
        if self.bulwark and attributes["dex"] < 3:
            notes.unapplied("saves", "bulwark")
        if self.on_skill("athletics", attributes["str"]):
            notes.unapplied("other", "no check penalty to Trip, Grapple and Shove")

    def on_speed(self, strength: int) -> int:
        return self.speed_penalty if strength < self.strength else min(0, self.speed_penalty + 5)


@dataclass(kw_only=True)
class StatBlock:
    """A creature's numbers. None stands for one that the file lacks."""

    name: str
    player: bool
    level: int
    size: str | None
    hp: int | None
    ac: int | None
    speed: int | None
    perception: int | None
    statistics: dict[str, int]
    """Saves, skills and lores."""
    senses: list[Sense]
    strikes: list[Strike]
    speeds: dict[str, int] = field(default_factory=dict)
    conditions: list[str] = field(default_factory=list)
    shield: Shield | None = None
    sneak_attack: str | None = None
    reactions: list[str] = field(default_factory=list)


def proficiency(rank: int, level: int) -> int:
    return level + 2 * rank if rank > 0 else 0


def modifier(score: int) -> int:
    return (score - 10) // 2


def lore_name(name: str) -> str:
    return name if re.search(r"\blore\b", name, re.IGNORECASE) else f"{name[:190]} Lore".strip()


def sneak_dice(level: int, by_archetype: bool) -> str:
    if by_archetype:
        return "1d6" if level >= 6 else "1d4"
    return f"{1 + (level >= 5) + (level >= 11) + (level >= 17)}d6"


def finish(block: StatBlock, defences: Defences, abilities: Abilities, notes: CreatureNotes) -> Pf2eImport:
    """Makes the sheet, checked as one from an encounter file is."""

    def given(value: int | None, default: int, what: Text, counts: Counts = "other") -> int:
        if value is None:
            _note_missing(what, default, notes)
            notes.unapplied(counts, f"{what.en} not in the file")
        return default if value is None else value

    if block.size is None:
        _note_missing(Text("Size", "Größe"), Text("medium", "mittelgroß"), notes)
    size = block.size or "medium"
    senses = distinct(block.senses)
    weapons, skills = weapons_for_sheet(block.strikes, notes), dict(block.statistics)
    stealth, saves = skills.pop("stealth", None), {save: skills.pop(save, None) for save in SAVES}
    fields = {
        "name": block.name,
        "side": "party" if block.player else "foes",
        "player": block.player,
        "level": block.level,
        "size": SQUARES[size],
        "hp": given(block.hp, 1, Text("Hit Points", "Trefferpunkte")),
        "ac": given(block.ac, 10, Text("Armour Class", "Rüstungsklasse"), "defence"),
        "speed": given(block.speed, 25, Text("Speed", "Bewegungsrate")),
        "speeds": _speeds(block.speeds, notes),
        "perception": given(block.perception, 0, Text("Perception", "Wahrnehmung")),
        "stealth": given(stealth, 0, Text("Stealth", "Heimlichkeit")),
        "senses": for_sheet(senses, notes),
        "conditions": dict.fromkeys(block.conditions + ["blinded" for one in senses if one.kind == BLIND]),
        "weapons": {id: entry for id, (_, entry) in weapons.items()},
        "saves": {save: given(value, 0, SAVE_NAMES[save], "saves") for save, value in saves.items()},
        "skills": {skill: value for skill, value in sorted(skills.items()) if value},
        **defences.for_sheet(),
        "shield": block.shield and block.shield._asdict() | {"hp": block.shield.hp or None},
        "sneak_attack": block.sneak_attack,
        "reactions": [*dict.fromkeys(block.reactions)],
        "abilities": abilities.abilities,
        "resources": abilities.resources,
    }
    abilities.note_the_rest()
    names = {id: strike.name for id, (strike, _) in weapons.items()}
    fields["unapplied"] = notes.for_sheet(names) | {"abilities": abilities.in_part}
    try:
        sheet = msgspec.convert(fields, Pf2eSheet)
    except msgspec.ValidationError as error:
        reason = Text(
            "The creature has an impossible value: {error}", "Die Kreatur hat einen unmöglichen Wert: {error}"
        )
        raise FileError(reason.fill(error=str(error).replace("$.", ""))) from None
    return Pf2eImport(name=block.name, sheet=sheet, size=size, senses=tuple(map(str, senses)), notes=notes.all())


def _note_missing(what: Text, default: object, notes: CreatureNotes) -> None:
    notes.add(
        "{what}: not found in the file, and set to {default}.",
        "{what}: in der Datei nicht gefunden und auf {default} gesetzt.",
        what=what,
        default=default,
    )


def _speeds(speeds: dict[str, int], notes: CreatureNotes) -> dict[str, int]:
    for pace in speeds:
        if pace not in get_args(Pace):
            notes.add("The Speed “{pace}” was left out.", "Die Bewegungsart „{pace}“ wurde weggelassen.", pace=pace)
            notes.unapplied("other", f"{pace} Speed")
    return {pace: feet for pace, feet in speeds.items() if pace in get_args(Pace) and feet > 0}
