"""The things that a creature or a container holds, and which of them can change hands (E1 to E3)."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import structs

from krallen.engine.ability import MAX_RESOURCES, Resource
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.furnishings import Container
from krallen.engine.sheet import Carried, Potion, Weapon
from krallen.words import Text, verbatim

Kind = Literal["object", "potion", "weapon", "resource"]
KINDS: tuple[Kind, ...] = ("object", "potion", "weapon", "resource")
Holder = Creature | str
"""A creature, or the id of a container."""

_MOST = 100_000


class Thing(NamedTuple):
    kind: Kind
    id: str
    name: Text
    amount: int = 1

    @property
    def label(self) -> Text:
        return self.name if self.amount == 1 else verbatim("{n} × {name}").fill(n=self.amount, name=self.name)


class Inventory(NamedTuple):
    """A holder's things as they are now, with each potion's `count` and each resource's `left`. It is a copy."""

    objects: dict[str, Carried]
    potions: dict[str, Potion]
    weapons: dict[str, Weapon]
    resources: dict[str, Resource]


def objects_of(fight: Fight, creature: Creature) -> dict[str, Carried]:
    """Returns the objects on a creature's person, concealed or not."""
    return {
        id: Carried(name=None if item.name == id else item.name, small=item.small)
        for id, item in fight.objects.items()
        if item.keeper == creature.id and item.square is None and not item.weapon
    }


def contents_of(container: Container) -> Inventory:
    resources = {id: structs.replace(it, left=it.at_first, reset="never") for id, it in container.resources.items()}
    return Inventory(dict(container.objects), dict(container.potions), dict(container.weapons), resources)


def inventory_of(fight: Fight, holder: Holder) -> Inventory:
    if isinstance(holder, str):
        return contents_of(fight.scene.containers[holder])
    sheet = holder.sheet
    resources = {id: structs.replace(it, left=holder.resources[id]) for id, it in sheet.resources.items()}
    return Inventory(objects_of(fight, holder), holder.current_potions(), dict(sheet.weapons), resources)


def movable_things(fight: Fight, holder: Holder, taker: Creature | None = None) -> Iterator[Thing]:
    """Yields all of a holder's things that can be moved. A concealed one counts only if the `taker` has found it."""
    held, rules = inventory_of(fight, holder), fight.rules

    def at_hand(id: str) -> bool:
        item = None if isinstance(holder, str) else fight.objects.get(id)
        if item is None:
            return True
        return item.square is None and (item.roll is None or (taker is not None and taker.id in item.found_by))

    for id, carried in held.objects.items():
        if at_hand(id):
            yield Thing("object", id, verbatim(carried.name or id))
    for id, potion in held.potions.items():
        if potion.count:
            yield Thing("potion", id, verbatim(potion.name or id), potion.count)
    for id, weapon in held.weapons.items():
        natural = id == "unarmed" or rules.is_natural(id, weapon)
        if not natural and (isinstance(holder, str) or at_hand(f"{holder.id}/{id}")):
            yield Thing("weapon", id, rules.weapon_name(id, weapon))
    for id, resource in held.resources.items():
        if resource.reset == "never" and resource.left:
            yield Thing("resource", id, verbatim(resource.name or id), resource.left)


def within_room(fight: Fight, things: list[Thing], taker: Holder) -> list[Thing]:
    """Returns as much of these things as a taker has room for."""
    held, fitting = inventory_of(fight, taker), []
    free_places = MAX_RESOURCES - len(held.resources)
    for thing in things:
        room = thing.amount
        if thing.kind == "potion" and thing.id in held.potions:
            room = _MOST - held.potions[thing.id].count
        elif thing.kind == "resource" and (own := held.resources.get(thing.id)):
            room = own.bounded(_MOST) - own.at_first
        elif thing.kind == "resource":
            room, free_places = room if free_places > 0 else 0, free_places - 1
        if room > 0:
            fitting.append(thing._replace(amount=min(room, thing.amount)))
    return fitting
