"""Things that the GM makes up: in a container, or as a gift during play."""

from secrets import token_hex

from msgspec import structs

from krallen.engine.ability import Resource
from krallen.engine.furnishings import Container
from krallen.engine.scene import Scene
from krallen.engine.sheet import Carried, Sheet
from krallen.engine.spelling import fold
from krallen.files.editing.creatures import free_id


def holders_in(scene: Scene) -> list[tuple[str, Sheet | Container]]:
    """Returns all creatures and containers, each with its name."""
    holders: list[tuple[str, Sheet | Container]] = [*scene.creatures.items(), *scene.containers.items()]
    return [(holder.name or id, holder) for id, holder in holders]


def valuable_id(scene: Scene, name: str) -> str:
    """Returns the id for coins or the like, under which all of that name add up (E1)."""
    held = [pair for _, holder in holders_in(scene) for pair in holder.resources.items()]
    resetting = {id for sheet in scene.creatures.values() for id, it in sheet.resources.items() if it.reset != "never"}
    namesakes = (id for id, it in held if id not in resetting and fold(it.name or id) == fold(name))
    return next(namesakes, None) or free_id(name, dict(held))


def with_gift(scene: Scene, id: str, name: str, amount: int) -> Sheet:
    """Returns a creature's sheet with more of a potion or valuable of that name, or with something new.

    A single new thing is an object, and several are counted like coins.
    """
    sheet, key = scene.creatures[id], valuable_id(scene, name)
    potions = [pair for _, holder in [("", sheet), *holders_in(scene)] for pair in holder.potions.items()]
    for potion_id, potion in potions:
        if fold(potion.name or potion_id) == fold(name):
            own = sheet.potions.get(potion_id)
            more = structs.replace(own or potion, count=amount + (own.count if own else 0))
            return structs.replace(sheet, potions={**sheet.potions, potion_id: more})
    if amount == 1 and not any(key in holder.resources for _, holder in holders_in(scene)):
        return structs.replace(sheet, objects=sheet.objects | {f"x{token_hex(5)}": Carried(name=name)})
    held = sheet.resources.get(key) or Resource(name=name, start=0, reset="never")
    richer = structs.replace(held, left=held.bounded(held.at_first + amount))
    return structs.replace(sheet, resources=sheet.resources | {key: richer})
