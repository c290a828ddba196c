"""What an encounter file puts on the map besides creatures: containers and the GM's markers (E3, E8)."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from krallen.board import Lock
from krallen.engine.ability import MAX_RESOURCES, Resource
from krallen.engine.sheet import Carried, Entry, Name, ObjectId, Potion, Prose, SquareName, Weapon

MAX_FURNISHINGS = 500


class Container(Entry, frozen=True, kw_only=True):
    """A chest, a shelf or a heap. Its things are written as a creature's, and its resources never reset."""

    name: Name | None = None
    text: Prose = ""
    at: SquareName | None = None
    objects: dict[Name, Carried] = {}
    potions: Mapping[Name, Potion] = {}
    weapons: Mapping[Name, Weapon] = {}
    resources: Annotated[dict[Name, Resource], Meta(max_length=MAX_RESOURCES)] = {}
    locked: bool = False
    key: ObjectId | None = None
    lock: Lock | None = None


class Marker(Entry, frozen=True, kw_only=True):
    """A note of the GM's on the map. Players get it only if it is `shown`, once they have seen its square."""

    at: SquareName
    name: Name | None = None
    text: Prose = ""
    shown: bool = False
