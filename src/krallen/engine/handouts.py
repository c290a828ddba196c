"""What an encounter has to look at besides its map: handouts, and the backdrop of a scene without a map."""

from typing import Annotated

from msgspec import Meta

from krallen.engine.entries import Entry, Name, Prose

MAX_HANDOUTS = 100

BACKDROPS = ("countryside", "tavern", "cave")
"""The backdrops that ship with Krallen. The first is the default."""


class Handout(Entry, frozen=True, kw_only=True):
    """A picture, a text or both. No player is sent any of it until the GM shows it."""

    name: Annotated[str, Meta(max_length=200)] = ""
    text: Prose = ""
    picture: Name | None = None
