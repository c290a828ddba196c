"""A bot at the GM's side: it suggests the next deed, or plays the whole turn."""

from collections.abc import Callable

from nicegui import ui

from krallen.bots import suggest
from krallen.engine.command import Command
from krallen.rules.actions.basic import EndTurn
from krallen.views import GM
from krallen.web.gm.desk import Desk
from krallen.web.gm.dialogs.bots import bot_of
from krallen.web.play.control import Control, Intent
from krallen.web.play.sending import send
from krallen.web.widgets import icon_button
from krallen.words import Text

_SECONDS_A_DEED = 0.6
"""So that the table can follow."""


class Advice(ui.element):
    """A turn that it plays waits at each question, and is given up as soon as the GM does anything else."""

    def __init__(self, desk: Desk, control: Control, on_change: Callable[[], object]) -> None:
        super().__init__()
        self.suggestion: Intent | None = None
        self._desk, self._control, self._on_change = desk, control, on_change
        self._playing: tuple[int, str | None] | None = None
        say = desk.page.say
        with self.classes("kr-bar-tools"):
            self._take = ui.button(say(Text("Do that", "So machen")), on_click=self.suggest).props("outline")
            icon_button("lightbulb", say(Text("Suggest a deed", "Eine Aktion vorschlagen")), self.suggest)
            icon_button("smart_toy", say(Text("Play this turn for me", "Diesen Zug für mich spielen")), self.play_turn)
        with self.client.content:
            self._pace = ui.timer(_SECONDS_A_DEED, self._play_on, active=False, immediate=False)

    def refresh(self) -> None:
        self.visible = self._control.who is not None and self._control.known.my_turn
        self._take.visible = self.suggestion is not None

    def stop(self) -> None:
        self.suggestion = self._playing = None

    def suggest(self) -> None:
        """Shows the suggestion, or carries out the one that is shown."""
        if self.suggestion is not None:
            self._control.perform(self.suggestion)
        elif (command := self._next_deed()) is not None:
            self.suggestion = self._control.intent_for(command)
            self._on_change()

    def play_turn(self) -> None:
        self._playing = self._desk.fight.round, self._desk.fight.turn
        self._pace.activate()
        self._play_on()

    def _play_on(self) -> None:
        desk = self._desk
        if not desk.visit.valid or self._playing != (desk.fight.round, desk.fight.turn):
            self._playing = None
            self._pace.deactivate()
        elif desk.table.question(GM) is None and not desk.table.paused:
            command = self._next_deed()
            if command is None or not send(desk.page, desk.visit, command) or isinstance(command, EndTurn):
                self._playing = None

    def _next_deed(self) -> Command | None:
        table, turn = self._desk.table, self._desk.fight.turn
        if turn is None or table.question(GM) is not None:
            return None
        known = table.known(GM, turn)
        return suggest(known, bot_of(self._desk, known.me.side))
