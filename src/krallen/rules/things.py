"""Moving things from one holder to another. Their definitions move too, so this makes a new version of the scene."""

from collections.abc import Iterable, Mapping
from itertools import count

from msgspec import structs

from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.containers import before_handling
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight, Item
from krallen.engine.inventory import Holder, Inventory, Thing, inventory_of
from krallen.engine.saving import attach_scene
from krallen.engine.scene import Scene
from krallen.words import Text

RECEIVES = Text("{who} receives: {what}.", "{who} erhält: {what}.")

_LONGEST_STEM = 190


def move_things(fight: Fight, handler: Creature, giver: Holder, taker: Holder, things: Iterable[Thing]) -> None:
    """Moves things that the giver has and the taker has room for (E1). The `handler` is whichever of them acts."""
    for container in (giver, taker):
        if isinstance(container, str):
            before_handling(fight, container, handler)
    source, goal = inventory_of(fight, giver), inventory_of(fight, taker)
    weapons: dict[str, str] = {}
    for kind, id, _, amount in things:
        if kind == "object":
            goal.objects[id] = source.objects.pop(id)
            _move_item(fight, id, goal, taker)
        elif kind == "potion":
            potion, own = source.potions[id], goal.potions.get(id)
            source.potions[id] = structs.replace(potion, count=potion.count - amount)
            goal.potions[id] = structs.replace(own or potion, count=amount + (own.count if own else 0))
        elif kind == "weapon":
            weapons[id] = _free_id(id, goal.weapons)
            weapon = source.weapons.pop(id)
            goal.weapons[weapons[id]] = weapon if weapons[id] == id else weapon.under_another_id(id)
        else:
            resource = source.resources[id]
            held = goal.resources.get(id) or structs.replace(resource, start=amount, left=0)
            source.resources[id] = structs.replace(resource, left=resource.at_first - amount)
            goal.resources[id] = structs.replace(held, left=held.at_first + amount)
    for old, new in weapons.items():
        if not isinstance(taker, str):
            taker.gain_weapon(new, None if isinstance(giver, str) else giver, old)
        if not isinstance(giver, str):
            giver.lose_weapon(old)
            fight.objects.pop(f"{giver.id}/{old}", None)
    scene = _holding(fight, _holding(fight, fight.scene, giver, source), taker, goal)
    attach_scene(fight, CompiledScene(scene, fight.rules))


def note_new_keeper(fight: Fight, id: str) -> None:
    """Writes an object into the sheet of the creature that has picked it up."""
    keeper = fight.creatures[fight.objects[id].keeper]
    if id not in keeper.sheet.objects:
        scene = _holding(fight, fight.scene, keeper, inventory_of(fight, keeper))
        attach_scene(fight, CompiledScene(scene, fight.rules))


def in_words(things: Iterable[Thing]) -> Text:
    labels = [thing.label for thing in things]
    return Text(", ".join(label.en for label in labels), ", ".join(label.de for label in labels))


def beyond(things: Iterable[Thing], others: Iterable[Thing]) -> list[Thing]:
    """Returns what is left of these things without the others."""
    amounts = {(one.kind, one.id): one.amount for one in others}
    rest = (one._replace(amount=one.amount - amounts.get((one.kind, one.id), 0)) for one in things)
    return [one for one in rest if one.amount > 0]


def _move_item(fight: Fight, id: str, goal: Inventory, taker: Holder) -> None:
    was, carried = fight.objects.pop(id, None), goal.objects[id]
    if not isinstance(taker, str):
        found_by = was.found_by if was and was.side == taker.side else []
        fight.objects[id] = Item(carried.name or id, carried.small, taker.id, taker.side, found_by=found_by)


def _free_id(id: str, taken: Mapping[str, object]) -> str:
    numbered = (f"{id[:_LONGEST_STEM]}_{number}" for number in count(2))
    return id if id not in taken else next(one for one in numbered if one not in taken)


def _holding(fight: Fight, scene: Scene, holder: Holder, held: Inventory) -> Scene:
    """Returns the scene in which a holder has these things, and no other sheet its objects. It sets the counts."""
    sheets = {
        id: structs.replace(sheet, objects={key: it for key, it in sheet.objects.items() if key not in held.objects})
        for id, sheet in scene.creatures.items()
    }
    if isinstance(holder, str):
        container = structs.replace(scene.containers[holder], **held._asdict())
        return structs.replace(scene, creatures=sheets, containers={**scene.containers, holder: container})
    sheet = sheets[holder.id]
    stashed = {
        id: it for id, it in sheet.objects.items() if id in fight.objects and fight.objects[id].square is not None
    }
    holder.drunk, holder.resources = {}, {id: it.at_first for id, it in held.resources.items()}
    resources = {id: structs.replace(it, left=None) for id, it in held.resources.items()}
    sheets[holder.id] = structs.replace(
        sheet.with_weapons(held.weapons), objects=held.objects | stashed, potions=held.potions, resources=resources
    )
    return structs.replace(scene, creatures=sheets)
