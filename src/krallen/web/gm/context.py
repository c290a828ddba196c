"""What every panel and dialog of the GM's screen is given."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from krallen.engine.command import Command
from krallen.engine.fight import Fight
from krallen.table import Table
from krallen.views import GM
from krallen.web.access import GmSession
from krallen.web.host import Host
from krallen.web.play.controller import Controller
from krallen.web.play.game_screens import PlayScreens
from krallen.web.shell import Page


class ScreenCalls(Protocol):
    """What a panel or a menu can ask of the GM's screen."""

    @property
    def shown(self) -> str | None:
        """The selected creature, or else the one that acts."""

    def look_through(self, id: str | None) -> None: ...
    def act_out_of_turn(self, id: str, kind: type[Command] | None = None) -> None: ...


class GmContext(NamedTuple):
    page: Page
    session: GmSession
    controller: Controller
    """Plays the creature that the action bar belongs to."""
    screen: ScreenCalls
    send: Callable[[Command], bool]
    """Gives a command and returns whether it was taken. A refusal is shown, with “do it anyway” where that helps."""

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
    def screens(self) -> PlayScreens:
        return self.controller.screens
