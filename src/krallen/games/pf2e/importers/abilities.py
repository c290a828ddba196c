"""The abilities and resources of an imported creature, kept within a sheet's limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec

from krallen.engine.ability import MAX_ABILITIES, MAX_RESOURCES, Ability
from krallen.files.importers.loose import printable, slug
from krallen.games.pf2e.basic_abilities import BASIC_ABILITIES
from krallen.games.pf2e.hero_points import HERO_POINTS
from krallen.games.pf2e.importers.notes import CreatureNotes, some
from krallen.games.pf2e.ruleset import RULES
from krallen.rules.abilities.errors import errors_of_ability

Keys = dict[str, object]
"""Keys of an ability, as an encounter file has them."""

_MAX_HERO_POINTS = 3


@dataclass
class AbilityDraft:
    """An ability while it is being read."""

    name: str
    text: str = ""
    use: Keys = field(default_factory=dict)
    """How it is used and paid for."""
    effects: Keys = field(default_factory=dict)
    """Its aim, its roll and what comes of it. Without any, it is told and the GM rules on it."""
    missing: list[str] = field(default_factory=list)
    """What its text has and its effects lack."""
    in_part: bool = False
    """Something is missing that has no short name."""


class Abilities:
    """Collects a creature's abilities and resources."""

    def __init__(self, notes: CreatureNotes) -> None:
        self.abilities: dict[str, Ability] = {}
        self.resources: dict[str, Keys] = {}
        self.in_part: dict[str, list[str]] = {}
        self._notes = notes
        self._too_many: list[str] = []
        self._ids: dict[str, str] = {}

    def add(self, draft: AbilityDraft) -> None:
        """Adds an ability, with its name and text alone if the rest is impossible."""
        name = printable(draft.name) or "?"
        if not self.has_room_for(name):
            return
        told: Keys = {"name": name, "text": draft.text}
        whole = _checked(told | draft.use | draft.effects)
        ability = whole or _checked(told | draft.use) or Ability(name=name, text=draft.text)
        if ability not in self.abilities.values():
            id = _free_id(name, {**BASIC_ABILITIES.by_id, **self.abilities})
            self.abilities[id] = ability
            if whole is None or (draft.effects and (draft.in_part or draft.missing)):
                self.in_part[id] = [*dict.fromkeys(filter(None, map(printable, draft.missing)))][:10]

    def has_room_for(self, name: str) -> bool:
        """Returns whether one more ability fits. If there is none, the name is kept for a note."""
        is_full = len(self.abilities) == MAX_ABILITIES
        self._too_many += [name] * is_full
        return not is_full

    def cost(self, name: str, most: int, reset: str = "rest", left: int | None = None) -> Keys:
        """Returns the key by which an ability costs one of a resource, which is added if it is new."""
        name = printable(name) or "?"
        if name not in self._ids:
            if len(self.resources) == MAX_RESOURCES or most <= 0:
                self._too_many += [name] * (most > 0)
                return {}
            self._ids[name] = _free_id(name, {HERO_POINTS: None, **self.resources})
            most = min(most, 1000)
            spent = {} if left is None or left >= most else {"left": max(0, left)}
            self.resources[self._ids[name]] = {"name": name, "max": most, "reset": reset, **spent}
        return {"cost": {self._ids[name]: 1}}

    def add_hero_points(self, points: int) -> None:
        start = min(max(points, 0), _MAX_HERO_POINTS)
        self.resources[HERO_POINTS] = {"name": "Hero Points", "max": _MAX_HERO_POINTS, "start": start, "reset": "never"}

    def note_the_rest(self) -> None:
        """Names what is only told, what works in part, and what did not fit."""
        notes, abilities = self._notes, self.abilities
        idle = (one for one in abilities.values() if one.when == "use" and not (one.check or one.save or one.effect))
        if names := some(one.name or "" for one in idle):
            notes.add(
                "These are paid for and told, and the GM plays what they do: {names}.",
                "Folgendes wird bezahlt und angesagt; die Wirkung spielt die Spielleitung aus: {names}.",
                names=names,
            )
        if names := some(abilities[id].name or id for id in self.in_part):
            notes.add(
                "These work only in part, so read their text: {names}.",
                "Folgendes wirkt nur zum Teil; lies den Text: {names}.",
                names=names,
            )
        if self._too_many:
            notes.add(
                "A sheet holds {abilities} abilities and {resources} resources. Left out: {names}.",
                "Ein Bogen fasst {abilities} Fähigkeiten und {resources} Vorräte. Weggelassen: {names}.",
                abilities=MAX_ABILITIES,
                resources=MAX_RESOURCES,
                names=some(self._too_many),
            )
            notes.unapplied("other", *self._too_many)


def _checked(keys: Keys) -> Ability | None:
    try:
        ability = msgspec.convert(keys, Ability)
    except msgspec.ValidationError:
        return None
    return None if any(errors_of_ability(ability, RULES)) else ability


def _free_id(name: str, taken: Mapping[str, object]) -> str:
    stem = slug(name).replace("-", "_")[:60] or "ability"
    ids = (f"{stem}_{number}" if number > 1 else stem for number in range(1, len(taken) + 2))
    return next(id for id in ids if id not in taken)
