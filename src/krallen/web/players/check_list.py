"""A creature's skills and the like, each a button that begins a check."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from nicegui import ui

from krallen.web.play.controller import Controller
from krallen.web.play.game_screens import CheckButton
from krallen.web.play.parts import Redrawn, pressable
from krallen.web.widgets import heading


class CheckList(Redrawn[list[CheckButton]]):
    def __init__(self, controller: Controller, on_pick: Callable[[CheckButton], object]) -> None:
        super().__init__(self._draw_all)
        self._controller, self._on_pick = controller, on_pick
        self.classes("kr-check-list")

    def refresh(self) -> None:
        self.show(self._controller.screens.check_buttons(self._controller.planner.me))

    def _draw_all(self, checks: list[CheckButton]) -> None:
        say = self._controller.page.say
        for title, members in groupby(checks, lambda check: check.heading):
            heading(say(title), 3)
            for check in members:
                with pressable("kr-check-button", partial(self._on_pick, check)):
                    ui.label(say(check.name))
                    ui.label(check.value).classes("font-bold")
