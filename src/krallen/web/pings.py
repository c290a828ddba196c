"""Pointing at a square for all to see. A ping is never stored, and says nothing of what is on its square."""

from collections.abc import Callable
from typing import NamedTuple

from krallen.board import column, parse_square, row
from krallen.table.session import ViewerSession


class Ping(NamedTuple):
    square: str
    hero: str | None
    """The name of the character from whose seat it comes. None for the GM."""


def ping_by(game: ViewerSession, square: str) -> Ping | None:
    """Returns a viewer's ping, or None off the map, from the TV, and from a phone during a pause."""
    drawing, at = game.map, parse_square(square)
    if drawing is None or at is None or column(at) >= drawing.width or row(at) >= drawing.height:
        return None
    if game.is_gm:
        return Ping(square, None)
    if game.paused or game.viewer.kind != "seat":
        return None
    return Ping(square, game.seat_of(game.viewer.creatures[0]).name)


class Pings:
    """Passes each ping on to the open pages."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[Ping], object]] = []

    def listen(self, listener: Callable[[Ping], object]) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def send(self, ping: Ping) -> None:
        for listener in list(self._listeners):
            listener(ping)
