"""The action bar's buttons that put coordination and Karma dice into the next roll."""

from functools import partial

from nicegui import ui

from krallen.games.kuk.screens.play.options import POOLS, lendable
from krallen.web.gm.context import GmContext
from krallen.web.gm.extensions import BarTool
from krallen.words import Text

_LEND = Text("One more die for the next roll", "Ein Würfel mehr für den nächsten Wurf")


class LendButton(ui.button):
    """Counts the dice of one pool. One click too many begins again at none."""

    def __init__(self, pool: str, gm: GmContext) -> None:
        super().__init__(on_click=self._one_more, icon="add_circle_outline")
        self._controller, self._pool, self._most = gm.controller, pool, 0
        self.props("flat data-repeats").classes("kr-lender")
        self.tooltip(gm.page.say(_LEND))

    def refresh(self) -> None:
        controller, pool = self._controller, self._pool
        self._most = lendable(controller.planner)[pool] if controller.who else 0
        self.visible = self._most > 0
        self.text = f"{controller.page.say(POOLS[pool].name)} {getattr(controller.options, pool)}/{self._most}"

    def _one_more(self) -> None:
        options = self._controller.options
        setattr(options, self._pool, (getattr(options, self._pool) + 1) % (self._most + 1))
        options.version += 1
        self._controller.on_change()


COORDINATION, KARMA = (BarTool(partial(LendButton, pool)) for pool in POOLS)
