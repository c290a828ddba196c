"""Creatures joining and leaving an encounter that is being prepared. Each function gives a new scene."""

import re
from collections.abc import Container, Mapping
from itertools import count as count_from
from secrets import token_hex
from typing import TypeVar

from msgspec import structs

from krallen.engine.scene import Scene
from krallen.engine.scene_errors import RESERVED_IDS
from krallen.engine.sheet import Clock, Gives, Sheet
from krallen.engine.spelling import fold
from krallen.files.editing.placing import placed

S = TypeVar("S", bound=Scene)

HEROES, FOES = "party", "foes"
"""The sides that the stock and the forms use."""


def free_id(wish: str, taken: Container[str]) -> str:
    """An id that reads like a name and is not taken."""
    stem = re.sub(r"\W+", "", fold(wish))[:40] or "x"
    candidates = (stem if number == 1 else f"{stem}_{number}" for number in count_from(1))
    return next(id for id in candidates if id not in taken and id not in RESERVED_IDS)


def copies(sheet: Sheet, count: int, taken_ids: Container[str], numbered: bool = True) -> dict[str, Sheet]:
    """So many of one creature, not yet placed.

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


def recruits(scene: Scene, sheet: Sheet, count: int = 1) -> dict[str, Sheet]:
    """So many of a creature, ready to join. A hero's id follows from its name, so its seat lasts from game to game."""
    sheet = untied(sheet, scene.creatures)
    several = count > 1 or any(other.name == sheet.name for other in scene.creatures.values())
    made = copies(sheet, count, scene.creatures, numbered=several)
    if sheet.player and not several:
        return {free_id(sheet.name or "hero", scene.creatures): one for one in made.values()}
    return made


def untied(sheet: Sheet, present: Container[str] = ()) -> Sheet:
    """The sheet without any mention of creatures that are not `present`."""

    def unsourced(gives: Gives) -> Gives:
        return {
            id: structs.replace(it, source=None) if isinstance(it, Clock) and (it.source or "") not in present else it
            for id, it in gives.items()
        }

    givers = {
        key: {id: structs.replace(one, gives=unsourced(one.gives)) for id, one in getattr(sheet, key).items()}
        for key in ("weapons", "potions", "spells", "manoeuvres")
    }
    deserted = sheet.companion_of is not None and sheet.companion_of not in present
    return structs.replace(
        sheet,
        companion_of=None if deserted else sheet.companion_of,
        wound_track=True if deserted and sheet.wound_track is None else sheet.wound_track,
        detection={by: state for by, state in sheet.detection.items() if by == "all" or by in present},
        conditions=unsourced(sheet.conditions),
        **givers,
    )


def portable(sheet: Sheet, id: str, with_it: Container[str] = ()) -> Sheet:
    """The sheet as the library keeps it: named, and tied to no map, no fight and nobody but those who go `with_it`."""
    loose = structs.replace(sheet, at=None, facing="north", initiative=None, detection={}, numbered=False)
    return untied(structs.replace(loose, name=sheet.name or id), with_it)


def kinds_of(sheets: Mapping[str, Sheet]) -> dict[str, Sheet]:
    """One of each kind that is no hero, by its name: unhurt, and without the objects that it carries."""
    kinds: dict[str, Sheet] = {}
    for id, sheet in sheets.items():
        if not sheet.player:
            fresh = structs.replace(sheet, hp=sheet.full_hp, max_hp=None, wounds=0, conditions={}, objects={})
            kinds.setdefault(sheet.name or id, portable(fresh, id))
    return kinds


def party_of(scene: Scene) -> dict[str, Sheet]:
    """The heroes and their companions, as the library keeps them."""
    heroes = {id for id, sheet in scene.creatures.items() if sheet.player}
    party = {id: sheet for id, sheet in scene.creatures.items() if id in heroes or sheet.companion_of in heroes}
    return {id: portable(sheet, id, party) for id, sheet in party.items()}


def with_creatures(scene: S, sheets: Mapping[str, Sheet], near: str | None = None) -> S:
    """Adds or replaces these. Whoever has no square gets a free one: `near` that one, or else among its own side."""
    return placed(structs.replace(scene, creatures=scene.creatures | dict(sheets)), near)


def with_party(scene: S, party: Mapping[str, Sheet]) -> S:
    """The party takes the place of the heroes that were there: their side, their squares and what they carried."""
    earlier = {id: scene.creatures[id] for id in party_of(scene)}
    spare = [sheet for id, sheet in earlier.items() if id not in party]
    others = {id: sheet for id, sheet in scene.creatures.items() if id not in earlier}
    for id in party.keys() & others.keys():
        namesake = others.pop(id)
        others[free_id(id, {*others, *party})] = structs.replace(namesake, name=namesake.name or id)
    brought = {thing for sheet in party.values() for thing in sheet.objects}
    left = {thing: it for sheet in earlier.values() for thing, it in sheet.objects.items() if thing not in brought}
    arrivals = {}
    for id, sheet in party.items():
        before = earlier.get(id) or (spare.pop(0) if spare else structs.replace(sheet, at=None))
        arrivals[id] = structs.replace(
            sheet,
            side=next((one.side for one in earlier.values()), sheet.side),
            at=before.at if before.size >= sheet.size else None,
            facing=before.facing,
            detection=before.detection,
            objects=sheet.objects | {thing: left.pop(thing) for thing in before.objects if thing in left},
        )
    scene = structs.replace(scene, creatures=arrivals | others)
    for id in list(arrivals)[:1]:
        scene = edited(scene, id, objects=arrivals[id].objects | left)
    return placed(tidied(scene))


def edited(scene: S, id: str, **changes: object) -> S:
    """With some keys of one creature changed, if it is still there."""
    if id not in scene.creatures:
        return scene
    return structs.replace(scene, creatures=scene.creatures | {id: structs.replace(scene.creatures[id], **changes)})


def without(scene: S, id: str) -> S:
    creatures = {other: sheet for other, sheet in scene.creatures.items() if other != id}
    return tidied(structs.replace(scene, creatures=creatures))


def tidied(scene: S) -> S:
    """Drops whatever mentions a creature or a side that is gone."""
    sides = {sheet.side for sheet in scene.creatures.values()}
    return structs.replace(
        scene,
        creatures={id: untied(sheet, scene.creatures) for id, sheet in scene.creatures.items()},
        initiative={key: it for key, it in scene.initiative.items() if key in sides or key in scene.creatures},
        karma={side: dice for side, dice in scene.karma.items() if side in sides},
    )
