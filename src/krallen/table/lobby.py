"""What a guest with an invitation can see and do. It is all that the join page is given."""

from typing import NamedTuple

from krallen.table.table import Table
from krallen.views import GM, TABLE


class OfferedHero(NamedTuple):
    id: str
    name: str
    portrait: str | None
    taken: bool
    """A player has it, or another guest has asked for it."""


class Lobby:
    """Raises `Forbidden` unless the code is the table's invitation. Make a new one for each use."""

    def __init__(self, table: Table, code: str) -> None:
        table.seats.on_offer(code)
        self._table, self._code = table, code

    def heroes(self) -> list[OfferedHero]:
        seats, creatures = self._table.seats, self._table.fight(TABLE).scene.creatures
        wanted = {id for guest in seats.waiting(GM) for id in (guest.hero, *guest.also)}
        return [
            OfferedHero(one.id, one.name, creatures[one.id].portrait or None, one.taken or one.id in wanted)
            for one in seats.on_offer(self._code)
        ]

    def ask_for(self, hero: str, name: str = "", also: tuple[str, ...] = ()) -> str:
        """Asks the GM for one character or several, and returns the guest's ticket."""
        return self._table.seats.ask_for(self._code, hero, name, also)

    def withdraw(self, ticket: str) -> None:
        self._table.seats.withdraw(ticket)

    def token_for(self, ticket: str) -> str | None:
        """Returns the seat's token once the GM has agreed, and None until then. Raises `Forbidden` after a no."""
        return self._table.seats.token_for(ticket)
