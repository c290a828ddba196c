"""From names as they are typed to ids: `Blutet` is the condition `bleeding`, and `target: RAT` the creature `rat`.

A field says what it names by its `IdOf`, so a new key needs no change here. An id that the file gives something keeps
its spelling, and comes before any word of the rules. A name that means nothing stays, for the checks to report.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar, get_args

from msgspec import Struct, structs, to_builtins

from krallen.board import DoorSpec, Lock
from krallen.engine.command import Command
from krallen.engine.furnishings import Container
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import NEUTRAL, Scene
from krallen.engine.sheet import IdOf, KeyPath, Sheet, Weapon
from krallen.engine.spelling import fold
from krallen.files.reader.typed import Spellings, twice
from krallen.files.reader.vocabulary import vocabulary_of
from krallen.rules.actions.handing import Take
from krallen.rules.rulings.editing import Add, EditScene, Set

S = TypeVar("S", bound=Struct)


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


_OwnIds = dict[str, _Ids]
"""The ids in one sheet, by the key under which they stand."""
_NO_IDS = _Ids()


class NameResolver:
    """Resolves the names of one encounter. It learns ids as it goes, so a script may name what it has added."""

    def __init__(self, spellings: Spellings, rules: Ruleset, scene: Scene | None = None) -> None:
        self._spellings = spellings
        self._scene_type, self._sheet_type = rules.own_type(Scene), rules.own_type(Sheet)
        self._vocabulary = vocabulary_of(rules)
        self._sides = {NEUTRAL: NEUTRAL}
        self._in_scene: defaultdict[str, _Ids] = defaultdict(_Ids, creatures=_Ids(["all"]))
        self._sheets: dict[str, Sheet] = {}
        self._containers: dict[str, Container] = {}
        self._in_sheet: dict[str, _OwnIds] = {}
        self._in_any_sheet: dict[str, _Ids] = {}
        if scene is not None:
            self._learn(structs.asdict(scene))

    def resolved(self, entry: S, path: KeyPath = (), own: _OwnIds | None = None) -> S:
        """Returns the entry with ids in place of names. `own` are those of the creature that it belongs to."""
        values = structs.asdict(entry)
        if isinstance(entry, Sheet | Container):
            values["weapons"] = self._weapons(entry.weapons, path)
            own = _ids_in(values)
        elif isinstance(entry, Command):
            own = self._ids_of(entry.who)
        if isinstance(entry, Take):
            own = self._ids_in_container(entry.container) if entry.container else self._ids_of(entry.target)
        if isinstance(entry, Add):
            self._learn({"creatures": {entry.id: entry.creature, **entry.others}})
        elif isinstance(entry, Set | EditScene):
            values["changes"] = self._changes(entry, path)
        elif isinstance(entry, DoorSpec):
            values["square"] = entry.square and entry.square.strip().upper()
            values["key"] = entry.key and self._id(entry.key, IdOf("objects"), {})
        elif isinstance(entry, Lock):
            values["skill"] = self._id(entry.skill, IdOf("skills"), {})
        return type(entry)(**self._fields(type(entry), values, path, own or {}))

    def _learn(self, scene: Mapping[str, Any]) -> None:
        for key, value in scene.items():
            if isinstance(value, dict) and key not in _references(self._scene_type):
                self._in_scene[key].add(value)
        if containers := scene.get("containers"):
            self._containers |= containers
            self._in_any_sheet.clear()
        for id, sheet in scene.get("creatures", {}).items():
            self._sheets[id] = sheet
            self._sides.setdefault(fold(sheet.side), sheet.side)
            self._in_sheet.pop(id, None)
            self._in_any_sheet.clear()

    def _ids_of(self, creature: str | None) -> _OwnIds:
        id = self._in_scene["creatures"].find(creature or "") or ""
        if id not in self._in_sheet and (sheet := self._sheets.get(id)):
            self._in_sheet[id] = self._ids_held_by(sheet)
        return self._in_sheet.get(id, {})

    def _ids_in_container(self, word: str) -> _OwnIds:
        container = self._containers.get(self._in_scene["containers"].find(word) or "")
        return {} if container is None else self._ids_held_by(container)

    def _ids_held_by(self, holder: Sheet | Container) -> _OwnIds:
        weapons = dict.fromkeys(self._vocabulary.weapon_id(*item) for item in holder.weapons.items())
        return _ids_in(structs.asdict(holder) | {"weapons": weapons})

    def _ids_of_anyone(self, key: str) -> _Ids:
        if key not in self._in_any_sheet:
            values = (getattr(sheet, key, None) for sheet in (*self._sheets.values(), *self._containers.values()))
            self._in_any_sheet[key] = _Ids(id for value in values if isinstance(value, dict) for id in value)
        return self._in_any_sheet[key]

    def _changes(self, command: Set | EditScene, path: KeyPath) -> Any:
        changes = dict(command.changes)
        if isinstance(command, EditScene):
            self._learn(changes)
            return to_builtins(self._fields(self._scene_type, changes, (*path, "changes"), {}))
        if "weapons" in changes:
            changes["weapons"] = self._weapons(changes["weapons"], path)
        own = self._ids_of(command.target)
        own.update(_ids_in(changes))
        return to_builtins(self._fields(self._sheet_type, changes, path, own))

    def _weapons(self, weapons: Mapping[str, Weapon], path: KeyPath) -> dict[str, Weapon]:
        ids = [self._vocabulary.weapon_id(*item) for item in weapons.items()]
        return self._with_keys(weapons, ids, (*path, "weapons"))

    def _with_keys(self, entries: Mapping[str, Any], keys: list[str], path: KeyPath) -> dict[str, Any]:
        result = {}
        for key, (old, value) in zip(keys, entries.items(), strict=True):
            if key != old:
                self._spellings[*path, key] = self._spellings.get((*path, old), old)
            if key in result:
                raise twice(key, path)
            result[key] = value
        return result

    def _fields(self, kind: type[Struct], values: dict[str, Any], path: KeyPath, own: _OwnIds) -> dict[str, Any]:
        references = _references(kind)
        for key, value in values.items():
            if value and isinstance(value, str | tuple | dict | Struct):
                # A command's options are written beside its own fields.
                values[key] = self._value(value, references.get(key), path if key == "options" else (*path, key), own)
        return values

    def _value(self, value: Any, reference: IdOf | None, path: KeyPath, own: _OwnIds) -> Any:
        if isinstance(value, str):
            return self._id(value, reference, own) if reference else value
        if isinstance(value, tuple):
            return tuple([self._value(item, reference, (*path, place), own) for place, item in enumerate(value)])
        if isinstance(value, dict):
            entries = self._with_keys(value, [self._value(key, reference, path, own) for key in value], path)
            # What stands under a creature's id is that creature's, such as the weapon of an opportunity attack.
            by_creature = reference is not None and reference.key == "creatures"
            return {
                key: self._value(item, None, (*path, key), self._ids_of(key) if by_creature else own)
                for key, item in entries.items()
            }
        return self.resolved(value, path, own) if isinstance(value, Struct) else value

    def _id(self, word: str, reference: IdOf, own: _OwnIds) -> str:
        if (other := reference.or_else) is None:
            return self._find(word, reference.key, own) or word
        if word in self._in_scene[other].exact:
            return word
        return self._find(word, reference.key, own) or self._find(word, other, own) or word

    def _find(self, word: str, key: str, own: _OwnIds) -> str | None:
        """Returns the id, looking in the creature's sheet, the scene, the rules, and last in all other sheets."""
        if key == "sides":
            return self._sides.get(fold(word))
        ids = own.get(key, _NO_IDS)
        # A sheet's `conditions` and `skills` define nothing that the scene or the rules know: they name it.
        defined = _NO_IDS if key in _references(self._sheet_type) else ids
        return (
            defined.find(word)
            or self._in_scene[key].find(word)
            or self._vocabulary.id_of(key, word)
            or next(filter(None, map(ids.find, (word, *self._vocabulary.synonyms(key, word)))), None)
            or self._ids_of_anyone(key).find(word)
        )


def _ids_in(sheet: Mapping[str, Any]) -> _OwnIds:
    return {key: _Ids(value) for key, value in sheet.items() if isinstance(value, dict)}


@cache
def _references(kind: type[Struct]) -> dict[str, IdOf]:
    """Returns the fields that name something, with what they name."""
    return {field.name: found for field in structs.fields(kind) if (found := _reference_in(field.type))}


def _reference_in(annotation: object) -> IdOf | None:
    if isinstance(annotation, IdOf):
        return annotation
    return next(filter(None, map(_reference_in, get_args(annotation))), None)
