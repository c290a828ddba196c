"""Editing a running game like a file: the game as a scene, and an edit of that scene as one command of the GM."""

from typing import Any

from msgspec import structs, to_builtins

from krallen.board import square_name
from krallen.engine.command import Command
from krallen.engine.fight import Fight
from krallen.engine.scene import Scene
from krallen.engine.sheet import Entry, Sheet
from krallen.rules.rulings.creatures import Place
from krallen.rules.rulings.editing import Add, EditScene, Remove, Set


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


def amendment(before: Scene, after: Scene, *, new_map: bool = False) -> Command | None:
    """The command that turns one into the other. Only what differs is sent, so whatever else has happened stays.

    With `new_map`, the map is another one, of which the players know nothing yet.
    """
    changes = {key: value for key, value in _differences(before, after).items() if key != "creatures"}
    if "karma" in changes:
        changes["karma"] = dict.fromkeys(before.karma, 0) | after.karma
    joining = {id: sheet for id, sheet in after.creatures.items() if id not in before.creatures}
    leaving = tuple(id for id in before.creatures if id not in after.creatures)
    staying = [id for id in after.creatures if id in before.creatures]
    edits = {id: edit for id in staying if (edit := command_for(id, before.creatures[id], after.creatures[id]))}
    singles: list[Command] = [*edits.values(), *(Remove(target=id) for id in leaving)]
    if joining:
        (first, sheet), *others = joining.items()
        singles.append(Add(id=first, creature=sheet, others=dict(others)))
    if not (changes or new_map) and len(singles) <= 1:
        return next(iter(singles), None)
    return EditScene(
        changes=changes,
        places={id: edit.to for id, edit in edits.items() if isinstance(edit, Place)},
        joining=joining,
        edits={id: edit.changes for id, edit in edits.items() if isinstance(edit, Set)},
        leaving=leaving,
        new_map=new_map,
    )


def command_for(id: str, before: Sheet, after: Sheet) -> Command | None:
    changes = _differences(before, after)
    if changes.keys() == {"at"}:
        return None if after.at is None else Place(target=id, to=after.at)
    if "weapons" in changes and after.wielding is not None:
        changes["wielding"] = list(after.wielding)
    return Set(target=id, changes=changes) if changes else None


def _differences(before: Entry, after: Entry) -> dict[str, Any]:
    return {key: to_builtins(value) for key, value in structs.asdict(after).items() if value != getattr(before, key)}
