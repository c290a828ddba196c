"""Pathfinder's senses: read from a stat block's wording, and turned into those that the stealth rules know."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from krallen.board.squares import MAX_EDGE
from krallen.files.importers.loose import note_assumed, slug
from krallen.games.pf2e.importers.notes import CreatureNotes

BLIND = "no-vision"
LOW_LIGHT = "low-light-vision"

_USUAL_FEET = 30
_SIGHT = {LOW_LIGHT: "low_light", "darkvision": "darkvision", "greater-darkvision": "darkvision"}
_SEE_INVISIBLE = ("see-invisibility", "see-the-unseen")
_SIGHT_WITHOUT_A_RULE = {"truesight", "true-seeing", "infrared-vision", "all-around-vision"}
_PRECISE = {"echolocation", "lifesense", "motion-sense"}
_IMPRECISE = {"scent", "tremorsense", "wavesense"}
"""These two give a sense's acuity where the file does not."""
_OTHERS = {*_PRECISE, *_IMPRECISE, "thoughtsense", "magicsense", "bloodsense", "spiritsense"}
_SPELLINGS = {"low-light": LOW_LIGHT, "lowlight-vision": LOW_LIGHT, "dark-vision": "darkvision", "blind": BLIND}
_SPELLINGS |= {"motionsense": "motion-sense", "life-sense": "lifesense", "tremor-sense": "tremorsense"}

_ENTRY = re.compile(r"(?:\([^()]*\)|[0-9],[0-9]{3}|[^,;])+")
_ACUITY = re.compile(r"\b(?:imprecise|precise|vague)\b", re.IGNORECASE)
_DISTANCE = re.compile(r"([0-9][0-9,]{0,6})(?:[ -]?(feet|foot|ft|miles?)\b|\s*$)", re.IGNORECASE)


class Sense(NamedTuple):
    """A sense, with only the parts that the file gives."""

    kind: str
    acuity: str = ""
    feet: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part)

    @property
    def is_known(self) -> bool:
        return self.kind in {BLIND, *_SIGHT, *_SEE_INVISIBLE, *_SIGHT_WITHOUT_A_RULE, *_OTHERS}


def sense(name: str, acuity: str = "", feet: int = 0) -> Sense:
    """Returns a sense under its usual name. Kinds of sight have neither acuity nor range."""
    kind = _SPELLINGS.get(slug(name), slug(name))
    return Sense(kind) if kind in _SIGHT else Sense(kind, acuity.lower(), max(0, feet))


def read_sense(words: str) -> Sense:
    """Reads `Scent (imprecise) 30 feet`, with its parts in any order."""
    acuity, distance = _ACUITY.search(words), _DISTANCE.search(words)
    feet = 0
    if distance:
        feet = int(distance[1].replace(",", "")) * (5280 if (distance[2] or "").lower().startswith("mile") else 1)
    name = re.sub(r"\([^()]*\)", "", _ACUITY.sub("", _DISTANCE.sub("", words)))
    return sense(name, acuity[0] if acuity else "", feet)


def read_senses(words: str, notes: CreatureNotes) -> list[Sense]:
    """Reads a stat block's line of senses. Whatever else stands in it, such as a bonus against traps, is noted."""
    senses = []
    for entry in filter(None, map(str.strip, _ENTRY.findall(words))):
        found = read_sense(entry)
        if found.kind and (found.is_known or found.acuity or found.feet) and "+" not in entry:
            senses.append(found)
            remarks = " ".join(re.findall(r"\(([^()]*)\)", entry))
            if re.search(r"[^\W\d]", _ACUITY.sub("", _DISTANCE.sub("", remarks))):
                note_unapplied(entry, notes)
        else:
            note_unapplied(entry, notes)
    return senses


def distinct(senses: Iterable[Sense]) -> list[Sense]:
    """Returns each sense once, with its longest range, in alphabetical order."""
    return sorted({(one.kind, one.acuity): one for one in sorted(senses) if one.kind}.values())


def for_sheet(senses: list[Sense], notes: CreatureNotes) -> list[object]:
    """Returns the entries of a sheet's `senses`."""
    entries: list[object] = [*dict.fromkeys(_SIGHT[one.kind] for one in senses if one.kind in _SIGHT)]
    if any(one.kind in _SEE_INVISIBLE for one in senses):
        entries.append("see_invisible")
    for one in senses:
        if one.kind in (*_SIGHT, *_SEE_INVISIBLE, BLIND):
            continue
        if one.kind in _SIGHT_WITHOUT_A_RULE or one.acuity == "vague" or not (one.feet or one.is_known):
            note_unapplied(one.kind, notes)
            continue
        if not one.feet:
            note_assumed(one.kind, _USUAL_FEET, notes)
        if not (one.acuity or one.kind in _PRECISE or one.kind in _IMPRECISE):
            notes.add(
                "The file does not say whether “{name}” is precise; it is taken to be imprecise.",
                "Die Datei sagt nicht, ob „{name}“ ein genauer Sinn ist; er gilt als ungenau.",
                name=one.kind,
            )
        precise = one.acuity == "precise" or (one.kind in _PRECISE and not one.acuity)
        squares = min((one.feet or _USUAL_FEET) // 5, 2 * MAX_EDGE)
        entries.append({"name": one.kind[:200], "range": squares, "precise": precise})
    return entries


def note_unapplied(words: str, notes: CreatureNotes) -> None:
    notes.add(
        "Senses: there is no rule here for “{words}”, so it is the GM's to apply.",
        "Sinne: Für „{words}“ gibt es hier keine Regel; das wendet die Spielleitung selbst an.",
        words=words,
    )
    notes.unapplied("defence" if "all-around" in words.lower() else "other", words)
