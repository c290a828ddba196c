"""Giving conditions and objects other ids, where those of two scenes would meet."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import structs

from krallen.engine.ability import Ability, OwnCondition
from krallen.engine.scene import Scene
from krallen.engine.sheet import Carried, KeyPath, Sheet

S = TypeVar("S", bound=Scene)
E = TypeVar("E", Sheet, Ability, OwnCondition)


def with_conditions_renamed(entry: E, ids: Mapping[str, str]) -> E:
    """Returns the entry with the new id wherever it names one of these conditions."""
    renamed: E = _renamed(entry, [path for path, id, _ in entry.conditions_named() if id in ids], ids)
    return renamed


def _renamed(value: Any, paths: list[KeyPath], ids: Mapping[str, str]) -> Any:
    """Returns the data with an id replaced.

    Each path leads to a value that is an id or, in a mapping, to a key that is one.
    """
    if not paths:
        return value
    if () in paths:
        return ids[value]
    within: dict[Any, list[KeyPath]] = defaultdict(list)
    for path in paths:
        within[path[0]].append(path[1:])
    if isinstance(value, Mapping):
        return dict(
            (ids[key], it) if () in within[key] else (key, _renamed(it, within[key], ids)) for key, it in value.items()
        )
    if isinstance(value, tuple):
        return tuple(_renamed(it, within[number], ids) for number, it in enumerate(value))
    return structs.replace(value, **{key: _renamed(getattr(value, key), rest, ids) for key, rest in within.items()})


def with_objects_renamed(scene: S, ids: Mapping[str, str]) -> S:
    """Returns the scene with new ids for these objects. Each keeps its name, and opens the locks that it opened."""

    def objects(held: Mapping[str, Carried]) -> dict[str, Carried]:
        return dict(
            (ids[id], structs.replace(it, name=it.name or id)) if id in ids else (id, it) for id, it in held.items()
        )

    def key(id: str | None) -> str | None:
        return id and ids.get(id, id)

    return structs.replace(
        scene,
        creatures={id: structs.replace(it, objects=objects(it.objects)) for id, it in scene.creatures.items()},
        containers={
            id: structs.replace(it, objects=objects(it.objects), key=key(it.key)) for id, it in scene.containers.items()
        },
        doors={id: structs.replace(it, key=key(it.key)) for id, it in scene.doors.items()},
    )
