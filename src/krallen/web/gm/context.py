"""What the parts of the GM's screen have in common."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from krallen.engine.command import Command
from krallen.engine.fight import Fight
from krallen.table import Table
from krallen.views import GM
from krallen.web.access import GmSession
from krallen.web.host import Host
from krallen.web.shell import Page


class GmContext(NamedTuple):
    page: Page
    session: GmSession
    send: Callable[[Command], bool]
    """Gives a command and says whether it was taken. A refusal is shown, with “do it anyway” where that helps."""

    @property
    def host(self) -> Host:
        return self.session.host

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def fight(self) -> Fight:
        return self.table.fight(GM)

    @property
    def is_kuk(self) -> bool:
        return self.fight.scene.rules == "kuk"


class Hands(Protocol):
    """What a creature's card and its menu ask of the screen."""

    def look_through(self, id: str | None) -> None: ...
    def act_out_of_turn(self, id: str, kind: type[Command] | None = None) -> None: ...
