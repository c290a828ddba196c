"""Creatures joining and leaving an encounter that is being prepared. Each function returns a new scene."""

import re
from collections.abc import Collection, Container, Iterable, Mapping
from itertools import count as count_from
from secrets import token_hex
from typing import Any, TypeVar

from msgspec import structs

from krallen.engine.ability import OwnCondition
from krallen.engine.scene import Scene
from krallen.engine.scene_errors import RESERVED_IDS
from krallen.engine.sheet import Clock, KeyPath, Sheet
from krallen.engine.spelling import fold
from krallen.files.editing.placing import placed
from krallen.files.editing.renaming import with_conditions_renamed, with_objects_renamed

S = TypeVar("S", bound=Scene)

HEROES, FOES = "party", "foes"
"""The sides that the stock and the forms use."""


def free_id(name: str, taken: Container[str]) -> str:
    """Returns an id that reads like a name and is not taken."""
    stem = re.sub(r"\W+", "", fold(name))[:40] or "x"
    candidates = (stem if number == 1 else f"{stem}_{number}" for number in count_from(1))
    return next(id for id in candidates if id not in taken and id not in RESERVED_IDS)


def copies(sheet: Sheet, count: int, taken_ids: Container[str], numbered: bool = True) -> dict[str, Sheet]:
    """Returns so many of one creature, not yet placed.

    Players learn the id of whatever they notice, so the ids are random: they tell neither what it is nor how many.
    """
    made: dict[str, Sheet] = {}
    while len(made) < count:
        if (id := _random_id()) not in taken_ids:
            objects = {_random_id(): structs.replace(it, name=it.name or key) for key, it in sheet.objects.items()}
            made[id] = structs.replace(sheet, at=None, numbered=numbered, objects=objects)
    return made


def _random_id() -> str:
    return f"x{token_hex(5)}"


def new_creatures(scene: Scene, sheet: Sheet, count: int = 1) -> dict[str, Sheet]:
    """Returns copies of a creature that can join. A hero's id follows from its name, so its seat outlasts a game."""
    sheet = without_references(sheet, scene.creatures)
    several = count > 1 or any(other.name == sheet.name for other in scene.creatures.values())
    made = copies(sheet, count, scene.creatures, numbered=several)
    if sheet.player and not several:
        return {free_id(sheet.name or "hero", scene.creatures): one for one in made.values()}
    return made


def without_references(sheet: Sheet, present: Container[str] = ()) -> Sheet:
    """Returns the sheet without any mention of creatures that are not `present`."""
    if sheet.owner is not None and sheet.owner not in present:
        sheet = sheet.without_owner()
    for path, _, clock in list(sheet.conditions_named()):
        if isinstance(clock, Clock) and clock.source is not None and clock.source not in present:
            sheet = _replaced(sheet, (*path, "source"), None)
    return structs.replace(
        sheet, detection={by: it for by, it in sheet.detection.items() if by == "all" or by in present}
    )


def _replaced(whole: Any, path: KeyPath, value: object) -> Any:
    """Returns a copy of nested entries, mappings and lists in which one place holds another value."""
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        return (*whole[:key], _replaced(whole[key], rest, value), *whole[key + 1 :])
    if isinstance(whole, Mapping):
        return {**whole, key: _replaced(whole[key], rest, value)}
    return structs.replace(whole, **{key: _replaced(getattr(whole, key), rest, value)})


def for_library(sheet: Sheet, id: str, with_it: Container[str] = ()) -> Sheet:
    """Returns the sheet with a name, and without ties to a map, a fight or anyone but those saved `with_it`."""
    loose = structs.replace(sheet, at=None, patrol=(), facing="north", initiative=None, detection={}, numbered=False)
    return without_references(structs.replace(loose, name=sheet.name or id), with_it)


def one_of_each_kind(sheets: Mapping[str, Sheet]) -> dict[str, Sheet]:
    """Returns one of each kind that is no hero, by its name: unhurt, and without the objects that it carries."""
    kinds: dict[str, Sheet] = {}
    for id, sheet in sheets.items():
        if not sheet.player:
            unhurt = {it.name: it.default for it in structs.fields(sheet) if it.name in sheet.health_keys}
            fresh = structs.replace(sheet, **unhurt | {"hp": sheet.full_hp}, max_hp=None, conditions={}, objects={})
            unspent = {key: structs.replace(resource, left=None) for key, resource in sheet.resources.items()}
            kinds.setdefault(sheet.name or id, for_library(structs.replace(fresh, resources=unspent), id))
    return kinds


def party_of(scene: Scene) -> dict[str, Sheet]:
    """Returns the heroes and their companions, as the library keeps them."""
    heroes = {id for id, sheet in scene.creatures.items() if sheet.player}
    party = {id: sheet for id, sheet in scene.creatures.items() if id in heroes or sheet.owner in heroes}
    return {id: scene.for_travel(for_library(sheet, id, party)) for id, sheet in party.items()}


def as_template(party: Mapping[str, Sheet], of_the_rules: Container[str]) -> dict[str, Sheet]:
    """Returns a party for another encounter: present, and without conditions whose meaning was not saved."""
    return {
        id: structs.replace(
            sheet,
            away=False,
            conditions={
                key: it for key, it in sheet.conditions.items() if key in of_the_rules or key in sheet.own_conditions
            },
        )
        for id, sheet in party.items()
    }


def with_creatures(scene: S, sheets: Mapping[str, Sheet], near: str | None = None) -> S:
    """Adds or replaces these. Whoever has no square gets a free one: `near` that one, or else among its own side."""
    return placed(structs.replace(scene, creatures={**scene.creatures, **sheets}), near)


def with_party(scene: S, party: Mapping[str, Sheet]) -> S:
    """Returns the scene with the party in place of its heroes: on their side and squares, with what they carried."""
    heroes = party_of(scene)
    sides = {sheet.side for sheet in heroes.values()}
    replaced = [id for id, sheet in scene.creatures.items() if id in heroes or (id in party and sheet.side in sides)]
    brought = {thing for sheet in party.values() for thing in sheet.objects}
    for id in replaced:
        scene = edited(
            scene, id, objects={key: it for key, it in scene.creatures[id].objects.items() if key not in brought}
        )
    scene = with_objects_renamed(scene, other_object_ids(scene, brought))
    earlier = {id: scene.creatures[id] for id in replaced}
    spare = [sheet for id, sheet in earlier.items() if id not in party]
    others = {id: sheet for id, sheet in scene.creatures.items() if id not in earlier}
    for id in party.keys() & others.keys():
        namesake = others.pop(id)
        others[free_id(id, {*others, *party})] = structs.replace(namesake, name=namesake.name or id)
    left = {thing: it for sheet in earlier.values() for thing, it in sheet.objects.items()}
    arrivals = {}
    for id, sheet in party.items():
        before = earlier.get(id) or (spare.pop(0) if spare else structs.replace(sheet, at=None))
        arrivals[id] = structs.replace(
            _with_conditions_for(scene, sheet),
            side=next((one.side for one in earlier.values()), sheet.side),
            at=before.at if before.size >= sheet.size else None,
            facing=before.facing,
            detection=before.detection,
            objects=sheet.objects | {thing: left.pop(thing) for thing in before.objects if thing in left},
        )
    scene = structs.replace(scene, creatures=arrivals | others)
    for id in list(arrivals)[:1]:
        scene = edited(scene, id, objects=arrivals[id].objects | left)
    return placed(without_stale_references(scene.with_conditions_taken_in()))


def newcomers(scene: Scene, party: Mapping[str, Sheet]) -> dict[str, Sheet]:
    """Returns those of a party whom the scene's heroes and companions do not include, by id or by name."""
    here = party_of(scene)
    names = {sheet.name for sheet in here.values()}
    return {id: sheet for id, sheet in party.items() if id not in here and (sheet.name or id) not in names}


def joined_by(scene: S, party: Mapping[str, Sheet]) -> S:
    """Returns the scene with the party's `newcomers` beside its heroes, who stay as they are."""
    new = newcomers(scene, party)
    brought = {thing for sheet in new.values() for thing in sheet.objects}
    scene = with_objects_renamed(scene, other_object_ids(scene, brought))
    here = {id: scene.creatures[id] for id in party_of(scene)}
    return with_creatures(with_party(scene, here | new), here)


def other_object_ids(scene: Scene, taken: Collection[str], also: Collection[str] = ()) -> dict[str, str]:
    """Returns a free id for each object that has a `taken` one, among those of a scene and `also` these."""
    held = [one.objects for one in scene.creatures.values()] + [one.objects for one in scene.containers.values()]
    own = set(also).union(*held)
    ids: dict[str, str] = {}
    for id in sorted(own.intersection(taken)):
        ids[id] = free_id(id, {*own, *taken, *ids.values()})
    return ids


def condition_ids_in(scene: Scene, brought: Mapping[str, OwnCondition], reserved: Iterable[str] = ()) -> dict[str, str]:
    """Returns the id in this scene for each of some own conditions: that of its namesake there, or else a free one."""
    ids: dict[str, str] = {}
    taken = {*scene.conditions, *reserved}
    for id, own in brought.items():
        namesakes = (key for key, it in scene.conditions.items() if (it.name or key) == (own.name or id))
        same = next((key for key in namesakes if key not in ids.values()), None)
        ids[id] = same or (free_id(id, {*taken, *brought}) if id in taken else id)
        taken.add(ids[id])
    return ids


def _with_conditions_for(scene: Scene, sheet: Sheet) -> Sheet:
    """Returns a sheet whose own conditions are not mistaken for others of the scene that have their ids."""
    ids = condition_ids_in(scene, sheet.own_conditions)
    own = {ids[id]: with_conditions_renamed(it, ids) for id, it in sheet.own_conditions.items()}
    return structs.replace(with_conditions_renamed(sheet, ids), own_conditions=own)


def edited(scene: S, id: str, **changes: object) -> S:
    """Returns the scene with some keys of one creature changed, if it is still there."""
    if id not in scene.creatures:
        return scene
    return structs.replace(scene, creatures={**scene.creatures, id: structs.replace(scene.creatures[id], **changes)})


def without(scene: S, id: str) -> S:
    """Returns the scene without one creature, and without any mention of it."""
    creatures = {other: sheet for other, sheet in scene.creatures.items() if other != id}
    return without_stale_references(structs.replace(scene, creatures=creatures))


def without_stale_references(scene: S) -> S:
    """Drops whatever mentions a creature or a side that is gone."""
    sides = {sheet.side for sheet in scene.creatures.values()}
    return structs.replace(
        scene.with_sides_only(sides),
        creatures={id: without_references(sheet, scene.creatures) for id, sheet in scene.creatures.items()},
        initiative={key: it for key, it in scene.initiative.items() if key in sides or key in scene.creatures},
    )
