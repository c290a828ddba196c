"""Immunities, weaknesses and resistances: from a file's words to those of a sheet."""

from collections.abc import Sequence
from typing import Literal

from krallen.files.importers.loose import slug
from krallen.games.pf2e.damage import DAMAGE_TYPES, PHYSICAL
from krallen.games.pf2e.importers.notes import CreatureNotes
from krallen.games.pf2e.ruleset import RULES

Defence = Literal["immunity", "weakness", "resistance"]

_MAX_ENTRIES = 60
_SPELLINGS = {
    "b": "bludgeoning",
    "p": "piercing",
    "s": "slashing",
    "positive": "vitality",
    "negative": "void",
    "untyped": "",
    "all": "all_damage",
    "precision_damage": "precision",
    "paralyzed": "paralysed",
    "immobilized": "immobilised",
    "flat_footed": "off_guard",
    "sleep": "asleep",
}
_GROUPS = {
    "all_damage": [type for type in DAMAGE_TYPES if type not in PHYSICAL[1:]],
    "energy": ["acid", "cold", "electricity", "fire", "force", "sonic", "vitality", "void"],
}
_ALSO_EFFECTS = ("mental", "poison")
"""Immunity to one of these is also against effects that deal no damage."""


def our_word(word: str) -> str:
    """Returns the id of a damage type or condition: `void` for `Negative`, `off_guard` for `flat-footed`."""
    id = slug(word).replace("-", "_")[:60]
    return _SPELLINGS.get(id, id)


class Defences:
    """Collects them. One that no blow or condition can meet is kept too, and marked as not applied."""

    def __init__(self, notes: CreatureNotes) -> None:
        self._notes = notes
        self._found: dict[Defence, dict[str, int]] = {"immunity": {}, "weakness": {}, "resistance": {}}

    def add(
        self, kind: Defence, word: str, points: int = 1, exceptions: Sequence[str] = (), doubled: Sequence[str] = ()
    ) -> None:
        """Adds one, of which the highest counts. An exception works if it is a type of damage."""
        id, found = our_word(word), self._found[kind]
        if not id or points <= 0:
            return
        excepted = [our_word(one) for one in exceptions]
        types = list(_GROUPS.get(id, [id]))
        if "physical" in types and any(one in PHYSICAL[1:] for one in excepted):
            types = [one for one in (*types, *PHYSICAL) if one != "physical"]
        fits = len(found) < _MAX_ENTRIES
        for type in types if fits else ():
            if type not in excepted:
                found[type] = max(found.get(type, 0), points)
        label = f"{kind} {word}" + f" {points}" * (kind != "immunity")
        others = [one for one in exceptions if our_word(one) not in DAMAGE_TYPES]
        remarks = [f"{how} {', '.join(what)}" for how, what in (("except", others), ("double vs.", doubled)) if what]
        if remarks:
            self._notes.unapplied("defence", f"{label} ({'; '.join(remarks)})")
        elif not (fits and _is_applied(kind, id)):
            self._notes.unapplied("saves" if kind == "immunity" else "defence", label)
        elif kind == "immunity" and id in _ALSO_EFFECTS:
            self._notes.unapplied("saves", f"{label} effects")

    def for_sheet(self) -> dict[str, object]:
        found = self._found
        return {"immunities": [*found["immunity"]], "weaknesses": found["weakness"], "resistances": found["resistance"]}


def _is_applied(kind: Defence, id: str) -> bool:
    as_immunity = id in ("precision", "critical_hits") or id in RULES.conditions
    return id in DAMAGE_TYPES or id in _GROUPS or (kind == "immunity" and as_immunity)
