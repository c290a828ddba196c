"""Creatures joining and leaving an encounter that is being prepared. Each function gives a new scene."""

import re
from collections.abc import Container, Iterator, Mapping
from itertools import count as count_from
from secrets import token_hex
from typing import TypeVar

from msgspec import structs

from krallen.board import (
    BadLayout,
    Board,
    Gait,
    Square,
    board_of,
    column,
    footprint,
    parse_square,
    row,
    square_at,
    square_name,
)
from krallen.engine.faults import RESERVED_IDS
from krallen.engine.scene import Scene
from krallen.engine.sheet import Clock, Gives, Sheet
from krallen.engine.spelling import fold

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


def placed(scene: S, near: str | None = None) -> S:
    """Everyone who is not on the map gets a square, as far as there is room. Without a map, nobody has one."""
    if scene.layout is None:
        return structs.replace(
            scene, creatures={id: structs.replace(it, at=None) for id, it in scene.creatures.items()}
        )
    try:
        board = board_of(scene.layout)
    except BadLayout:
        return scene
    creatures = dict(scene.creatures)
    standing = {id: at for id, sheet in creatures.items() if (at := _square_on(board, sheet)) is not None}
    taken = {square for id, at in standing.items() for square in footprint(at, creatures[id].size)}
    too_large = board.width + 1
    for id, sheet in scene.creatures.items():
        if id not in standing:
            allies = (at for other, at in standing.items() if creatures[other].side == sheet.side)
            wish = parse_square(sheet.at or near or "")
            free = _free_squares(board, sheet, next(allies, None) if wish is None else wish, taken)
            at = next(free, None) if sheet.size < too_large else None
            creatures[id] = structs.replace(sheet, at=None if at is None else square_name(at))
            if at is None:
                too_large = min(too_large, sheet.size)
            else:
                standing[id] = at
                taken.update(footprint(at, sheet.size))
    return structs.replace(scene, creatures=creatures)


def _square_on(board: Board, sheet: Sheet) -> Square | None:
    at = parse_square(sheet.at or "")
    return at if at is not None and all(map(board.contains, footprint(at, sheet.size))) else None


def _free_squares(board: Board, sheet: Sheet, near: Square | None, taken: set[Square]) -> Iterator[Square]:
    """The nearest first. With nothing to be near, heroes gather in the west and everyone else in the east."""
    home = square_at(board.width * (1 if sheet.player else 4) // 5, board.height // 2) if near is None else near
    for at in _rings(board, min(column(home), board.width - 1), min(row(home), board.height - 1)):
        if at not in taken and board.fits(at, sheet.size, Gait.WALK) and taken.isdisjoint(footprint(at, sheet.size)):
            yield at


def _rings(board: Board, x: int, y: int) -> Iterator[Square]:
    """The map's squares in rings around one; within a ring, those of its own column first."""
    for radius in range(max(board.width, board.height)):
        for dx in sorted(range(-radius, radius + 1), key=abs):
            for dy in sorted(range(-radius, radius + 1), key=abs) if abs(dx) == radius else (-radius, radius):
                if 0 <= x + dx < board.width and 0 <= y + dy < board.height:
                    yield square_at(x + dx, y + dy)
