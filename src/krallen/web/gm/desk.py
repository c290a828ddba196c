"""What the parts of the GM's screen have in common."""

from collections.abc import Callable
from typing import NamedTuple

from krallen.engine.commands import Command
from krallen.engine.fight import Fight
from krallen.table import Table
from krallen.views import GM
from krallen.web.access import Visit
from krallen.web.host import Host
from krallen.web.shell import Page


class Desk(NamedTuple):
    page: Page
    visit: Visit
    send: Callable[[Command], bool]
    """Gives a command and says whether it was taken. A refusal is shown, with “do it anyway” where that helps."""

    @property
    def host(self) -> Host:
        return self.visit.host

    @property
    def table(self) -> Table:
        return self.visit.table

    @property
    def fight(self) -> Fight:
        return self.table.fight(GM)
