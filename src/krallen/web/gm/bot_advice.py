"""A bot at the GM's side: it suggests the next action, or plays the whole turn."""

from collections.abc import Callable

from nicegui import ui

from krallen.bots import suggest
from krallen.engine.command import Command
from krallen.rules.actions.basic import EndTurn
from krallen.views import GM
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs.bots import bot_of
from krallen.web.play.controller import Controller, Intent
from krallen.web.play.parts import flag
from krallen.web.play.sending import send
from krallen.web.widgets import icon_button
from krallen.words import Text

_SECONDS_AN_ACTION = 0.6
"""So that the table can follow."""


class BotAdvice(ui.element):
    """A turn that it plays waits at each question, and is given up as soon as the GM does anything else."""

    def __init__(self, gm: GmContext, controller: Controller, on_change: Callable[[], object]) -> None:
        super().__init__()
        self.suggestion: Intent | None = None
        self._gm, self._controller, self._on_change = gm, controller, on_change
        self._playing: tuple[int, str | None] | None = None
        say = gm.page.say
        with self.classes("kr-bar-tools"):
            self._take = ui.button(say(Text("Do that", "So machen")), on_click=self.suggest).props("outline")
            icon_button("lightbulb", say(Text("Suggest an action", "Eine Aktion vorschlagen")), self.suggest)
            icon_button("smart_toy", say(Text("Play this turn for me", "Diesen Zug für mich spielen")), self.play_turn)
        with self.client.content:
            self._pace = ui.timer(_SECONDS_AN_ACTION, self._play_on, active=False, immediate=False)

    def refresh(self) -> None:
        self.visible = self._controller.who is not None and self._controller.planner.my_turn
        self._take.visible = self.suggestion is not None
        self._show_busy()

    def stop(self) -> None:
        self.suggestion = self._playing = None

    def suggest(self) -> None:
        """Shows the suggestion, or carries out the one that is shown."""
        if self.suggestion is not None:
            self._controller.perform(self.suggestion)
        elif (command := self._next_command()) is not None:
            self.suggestion = self._controller.intent_for(command)
            self._on_change()

    def play_turn(self) -> None:
        self._playing = self._gm.fight.round, self._gm.fight.turn
        self._pace.activate()
        self._play_on()

    def _play_on(self) -> None:
        gm = self._gm
        if not gm.session.valid or self._playing != (gm.fight.round, gm.fight.turn):
            self._playing = None
            self._pace.deactivate()
        elif not self._waits():
            command = self._next_command()
            if command is None or not send(gm.page, gm.session, command) or isinstance(command, EndTurn):
                self._playing = None
        self._show_busy()

    def _show_busy(self) -> None:
        flag(self, "aria-busy", self._playing is not None and self._gm.session.valid and not self._waits())

    def _waits(self) -> bool:
        return self._gm.table.question(GM) is not None or bool(self._gm.table.paused)

    def _next_command(self) -> Command | None:
        table, turn = self._gm.table, self._gm.fight.turn
        if turn is None or table.question(GM) is not None:
            return None
        known = table.known(GM, turn)
        return suggest(known, bot_of(self._gm, known.me.side))
