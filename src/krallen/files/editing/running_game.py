"""Editing a running game like a file: the game as a scene, and an edit of that scene as one command of the GM."""

from msgspec import structs

from krallen.board import square_name
from krallen.engine.command import Command
from krallen.engine.fight import Fight
from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.rules.rulings.creatures import Place
from krallen.rules.rulings.editing import Add, EditScene, Remove, Set


def sheet_now(fight: Fight, id: str) -> Sheet:
    """Returns a creature's sheet with its square, health and gear as they are by now."""
    creature = fight.everyone[id]
    return structs.replace(
        creature.sheet,
        at=None if fight.board is None or id in fight.away else square_name(creature.at),
        facing=creature.facing,
        hp=creature.hp,
        max_hp=creature.sheet.full_hp,
        initiative=creature.initiative,
        potions=creature.current_potions(),
        conditions={},
        detection={},
        light=creature.sheet.light and structs.replace(creature.sheet.light, lit=creature.lit),
        avoiding_notice=creature.avoiding_notice,
        resources={id: structs.replace(it, left=creature.resources[id]) for id, it in creature.sheet.resources.items()},
        **creature.state_as_keys(),
    )


def scene_now(fight: Fight) -> Scene:
    """Returns the scene of a running game, with everything as it is by now."""
    creatures = {id: sheet_now(fight, id) for id in fight.everyone}
    return structs.replace(fight.scene, creatures=creatures, **fight.state_as_keys())


def edit_command(before: Scene, after: Scene, *, new_map: bool = False) -> Command | None:
    """Returns the command that makes this edit. It holds only what differs, so whatever else has happened stays.

    With `new_map`, the map is another one, of which the players know nothing yet.
    """
    changes = {key: value for key, value in before.changes_to(after).items() if key != "creatures"}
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
    """Returns the command that makes this edit of one creature, or None if nothing differs."""
    changes = before.changes_to(after)
    if changes.keys() == {"at"}:
        return None if after.at is None else Place(target=id, to=after.at)
    return Set(target=id, changes=changes) if changes else None
