"""Editing a running game like a file: the game as a scene, and an edit of that scene as the GM's commands."""

from typing import Any

from msgspec import structs, to_builtins

from krallen.board import square_name
from krallen.engine.commands import Add, Command, EditScene, Place, Remove, Set
from krallen.engine.fight import Fight
from krallen.engine.scene import Scene
from krallen.engine.sheet import Entry, Sheet


def sheet_now(fight: Fight, id: str) -> Sheet:
    """A creature's sheet with its square, health and gear as they are by now."""
    creature = fight.creatures[id]
    sheet = structs.replace(
        creature.sheet,
        at=None if fight.board is None else square_name(creature.at),
        facing=creature.facing,
        hp=creature.hp,
        max_hp=creature.sheet.full_hp,
        initiative=creature.initiative,
        conditions={},
        detection={},
    )
    if fight.scene.rules != "kuk":
        return sheet
    potions = {
        key: structs.replace(it, count=it.count - creature.drunk.get(key, 0)) for key, it in sheet.potions.items()
    }
    scars = tuple(creature.scars)
    return structs.replace(sheet, wounds=creature.wounds, scars=scars, wielding=creature.wielding, potions=potions)


def scene_now(fight: Fight) -> Scene:
    sides = {creature.side for creature in fight.creatures.values()}
    karma = {side: pools.karma for side, pools in fight.pools.items() if pools.karma and side in sides}
    return structs.replace(fight.scene, karma=karma, creatures={id: sheet_now(fight, id) for id in fight.creatures})


def commands_for(before: Scene, after: Scene) -> list[Command]:
    """What turns one into the other. Only what differs is sent, so whatever else has happened meanwhile stays."""
    commands: list[Command] = [Remove(target=id) for id in before.creatures if id not in after.creatures]
    changes = {key: value for key, value in _differences(before, after).items() if key != "creatures"}
    if "karma" in changes:
        changes["karma"] = dict.fromkeys(before.karma, 0) | after.karma
    if changes:
        commands.append(EditScene(changes=changes))
    if newcomers := {id: sheet for id, sheet in after.creatures.items() if id not in before.creatures}:
        first = next(iter(newcomers))
        commands.append(Add(id=first, creature=newcomers.pop(first), others=newcomers))
    for id, sheet in after.creatures.items():
        if id in before.creatures and (edit := command_for(id, before.creatures[id], sheet)):
            commands.append(edit)
    return commands


def command_for(id: str, before: Sheet, after: Sheet) -> Command | None:
    changes = _differences(before, after)
    if changes.keys() == {"at"}:
        return None if after.at is None else Place(target=id, to=after.at)
    if "weapons" in changes and after.wielding is not None:
        changes["wielding"] = list(after.wielding)
    return Set(target=id, changes=changes) if changes else None


def _differences(before: Entry, after: Entry) -> dict[str, Any]:
    return {key: to_builtins(value) for key, value in structs.asdict(after).items() if value != getattr(before, key)}
