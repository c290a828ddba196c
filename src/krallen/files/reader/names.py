"""Names put right: `Blutet` is the condition `bleeding`, and `target: RAT` is the creature `rat`.

An id that the file gives something always keeps its spelling, and comes before any word of the rules. A name that
means nothing stays as it is, for the checks or the engine to object to.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct, structs, to_builtins

from krallen.board import DoorSpec
from krallen.engine.command import Command
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import NEUTRAL, Scene
from krallen.engine.sheet import KeyPath, Sheet, Weapon
from krallen.engine.spelling import fold
from krallen.files.reader.typed import Written, twice
from krallen.files.reader.vocabulary import (
    MANOEUVRE_WORDS,
    SKILL_WORDS,
    STATUS_WORDS,
    UNARMED_WORDS,
    Words,
    condition_words,
)
from krallen.files.shapes import EDITS
from krallen.games.kuk.armoury import look_up
from krallen.rules.actions.doors import SetDoor, UseDoor
from krallen.rules.rulings.editing import Add, EditScene, Set

S = TypeVar("S", bound=Struct)

_KEYS = {
    "creature": "who target second_target source companion_of by ids decline go_down opportunity detection",
    "condition": "condition conditions gives cures",
    "condition or status": "names",
    "side": "side",
    "side or creature": "initiative",
    "skills": "skill skills",
    "skill_groups": "group",
    "weapons": "weapon weapons wielding",
    "table weapon": "like",
    "manoeuvres": "manoeuvres",
    "potions": "potion",
    "spells": "spell",
    "objects": "object",
    "tasks": "task",
}
_ROLES = {key: role for role, keys in _KEYS.items() for key in keys.split()}
"""What the words under a key name, be they its value, its list or the keys of its mapping."""
_EXCEPTIONS: dict[tuple[type, str], str | None] = {
    (Scene, "conditions"): None,
    (Scene, "karma"): "side",
    (Sheet, "manoeuvres"): None,
    (Sheet, "weapons"): None,
    (UseDoor, "id"): "doors",
    (SetDoor, "id"): "doors",
    (DoorSpec, "square"): "square",
}
_OWNED = ("skills", "skill_groups", "weapons", "manoeuvres", "potions", "spells", "objects")


class _Ids:
    """Ids that can be found however they are typed, unless two of them are then alike."""

    def __init__(self, ids: Iterable[str] = ()) -> None:
        self.exact: set[str] = set()
        self.folded: dict[str, str | None] = {}
        self.add(ids)

    def add(self, ids: Iterable[str]) -> None:
        for id in ids:
            if id not in self.exact:
                self.exact.add(id)
                self.folded[fold(id)] = None if fold(id) in self.folded else id

    def find(self, word: str) -> str | None:
        return word if word in self.exact else self.folded.get(fold(word))


Belongings = dict[str, _Ids]


class Names:
    """What one encounter calls things. It learns the ids as it goes, so a script may name what it has added."""

    def __init__(self, written: Written, rules: Ruleset, scene: Scene | None = None) -> None:
        self._written = written
        self._game = rules.id
        self._sides = {NEUTRAL: NEUTRAL}
        self._shared = {role: _Ids() for role in ("creatures", "conditions", "tasks", "doors", "objects", "skills")}
        self._shared["creatures"].add(["all"])
        self._belongings: dict[str, Belongings] = {}
        self._unlearnt: dict[str, Sheet] = {}
        if scene is not None:
            self._learn(structs.asdict(scene))

    def put_right(self, entry: S, path: KeyPath = (), owner: Belongings | None = None) -> S:
        kind: type = next((base for base in (Scene, Sheet) if isinstance(entry, base)), type(entry))
        if isinstance(entry, Sheet):
            entry = structs.replace(entry, weapons=self._table_ids(entry.weapons, path))
            owner = _belongings_of(structs.asdict(entry))
        elif isinstance(entry, Command):
            owner = self._belongings_of(entry.who)
            if isinstance(entry, Add):
                self._learn({"creatures": {entry.id: entry.creature, **entry.others}})
        values = structs.asdict(entry)
        if isinstance(entry, Set | EditScene):
            values["changes"] = self._changes(entry, path)
        return type(entry)(**self._fields(kind, values, path, owner or {}))

    def _learn(self, scene: Mapping[str, Any]) -> None:
        for role in ("creatures", "conditions", "tasks", "doors"):
            self._shared[role].add(scene.get(role, ()))
        for id, sheet in scene.get("creatures", {}).items():
            self._belongings.pop(id, None)
            self._unlearnt[id] = sheet
            self._sides.setdefault(fold(sheet.side), sheet.side)
            self._shared["objects"].add(sheet.objects)
            self._shared["skills"].add(getattr(sheet, "skills", ()))

    def _belongings_of(self, word: str | None) -> Belongings:
        id = self._shared["creatures"].find(word or "") or ""
        if sheet := self._unlearnt.pop(id, None):
            weapons = [_table_id(name, weapon) for name, weapon in sheet.weapons.items()]
            self._belongings[id] = _belongings_of(structs.asdict(sheet) | {"weapons": weapons})
        return self._belongings.get(id, {})

    def _changes(self, command: Set | EditScene, path: KeyPath) -> Any:
        changes, owner = dict(command.changes), {}
        if isinstance(command, EditScene):
            self._learn(changes)
            path = (*path, "changes")
        else:
            if "weapons" in changes:
                changes["weapons"] = self._table_ids(changes["weapons"], path)
            owner = self._belongings_of(command.target)
            owner.update({key: _Ids(changes[key]) for key in _OWNED if key in changes})
        return to_builtins(self._fields(EDITS[type(command)], changes, path, owner))

    def _table_ids(self, weapons: dict[str, Weapon], path: KeyPath) -> dict[str, Weapon]:
        return self._rekeyed(weapons, [_table_id(*item) for item in weapons.items()], (*path, "weapons"))

    def _rekeyed(self, entries: dict[str, Any], keys: list[str], path: KeyPath) -> dict[str, Any]:
        rekeyed = {}
        for key, (old, value) in zip(keys, entries.items(), strict=True):
            if key != old:
                self._written[*path, key] = self._written.get((*path, old), old)
            if key in rekeyed:
                raise twice(key, path)
            rekeyed[key] = value
        return rekeyed

    def _fields(self, kind: type, values: dict[str, Any], path: KeyPath, owner: Belongings) -> dict[str, Any]:
        for key, value in values.items():
            if value and isinstance(value, str | tuple | dict | Struct) and key not in ("changes", "value"):
                role = _EXCEPTIONS.get((kind, key), _ROLES.get(key))
                values[key] = self._value(value, role, (*path, key), owner)
        return values

    def _value(self, value: Any, role: str | None, path: KeyPath, owner: Belongings) -> Any:
        if isinstance(value, str):
            return (self._meant(value, role, owner) or value) if role else value
        if isinstance(value, tuple):
            return tuple([self._value(item, role, (*path, place), owner) for place, item in enumerate(value)])
        if isinstance(value, dict):
            entries = self._rekeyed(value, [self._value(key, role, path, owner) for key in value], path)
            # The weapon of an opportunity attack is that of whoever makes it.
            reacting = path[-1] == "opportunity"
            return {
                key: self._value(item, None, (*path, key), self._belongings_of(key) if reacting else owner)
                for key, item in entries.items()
            }
        return self.put_right(value, path, owner) if isinstance(value, Struct) else value

    def _meant(self, word: str, role: str, owner: Belongings) -> str | None:
        own = owner[role].find(word) if role in owner else None
        match role:
            case "creature":
                return self._shared["creatures"].find(word)
            case "side":
                return self._sides.get(fold(word))
            case "side or creature":
                creatures = self._shared["creatures"]
                return word if word in creatures.exact else self._sides.get(fold(word)) or creatures.find(word)
            case "condition":
                return self._shared["conditions"].find(word) or _known(word, condition_words(self._game))
            case "condition or status":
                return self._meant(word, "condition", owner) or _known(word, STATUS_WORDS)
            case "skills":
                return _known(word, SKILL_WORDS) or own or self._shared["skills"].find(word)
            case "manoeuvres":
                return own or _known(word, MANOEUVRE_WORDS)
            case "weapons":
                return own or _known(word, UNARMED_WORDS) or _own_table_weapon(word, owner.get(role))
            case "table weapon":
                return row.id if (row := look_up(word)) else None
            case "square":
                return word.strip().upper()
        return own or (self._shared[role].find(word) if role in self._shared else None)


def _known(word: str, words: Words) -> str | None:
    return words.get(word) or words.get(fold(word))


def _belongings_of(sheet: Mapping[str, Any]) -> Belongings:
    return {key: _Ids(sheet.get(key, ())) for key in _OWNED}


def _table_id(id: str, weapon: Weapon) -> str:
    """A weapon that is chosen from the table by name goes by the table's id."""
    if weapon.damage is None and getattr(weapon, "like", None) is None and (row := look_up(id)):
        return row.id
    return _known(id, UNARMED_WORDS) or id


def _own_table_weapon(word: str, weapons: _Ids | None) -> str | None:
    """The creature's weapon that has this name in the other language."""
    row = look_up(word)
    if row is None or weapons is None:
        return None
    return next(filter(None, map(weapons.find, (row.id, *row.name))), None)
