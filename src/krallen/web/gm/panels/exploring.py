"""On the action bar while exploring: a hero's switch for avoiding notice, and the button that moves all patrols."""

from nicegui import ui

from krallen.rules.rulings.patrols import Patrol
from krallen.web.gm.context import GmContext
from krallen.web.gm.extensions import BarTool
from krallen.web.play.avoiding_notice import AvoidingNotice
from krallen.words import Text

_PATROLS = Text("Patrols move on", "Wachen gehen weiter")


class PatrolButton:
    def __init__(self, gm: GmContext) -> None:
        self._gm = gm
        self._button = ui.button(gm.page.say(_PATROLS), icon="route", on_click=lambda: gm.send(Patrol()))
        self._button.props("outline data-do=patrol")

    def refresh(self) -> None:
        self._button.visible = bool(self._gm.session.game.perspective.patrols)


AVOIDING_NOTICE = BarTool(lambda gm: AvoidingNotice(gm.controller), rank=10)
PATROLS = BarTool(PatrolButton, rank=20)
