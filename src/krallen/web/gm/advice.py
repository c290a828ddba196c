"""A bot at the GM's side: it suggests the next deed, or plays the whole turn."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.bots import BOTS, suggest
from krallen.engine import commands
from krallen.engine.commands import Command
from krallen.engine.scene import NEUTRAL
from krallen.table import TableFault
from krallen.views import GM
from krallen.web.gm.desk import Desk
from krallen.web.play.control import Control, Intent
from krallen.web.play.sending import send
from krallen.web.widgets import choice, dialog, icon_button
from krallen.words import Text

WHICH_BOT = Text("How the bot plays", "Wie der Bot spielt")

_USUAL_BOT = "careful"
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
            if command is None or not send(desk.page, desk.visit, command) or isinstance(command, commands.EndTurn):
                self._playing = None

    def _next_deed(self) -> Command | None:
        table, turn = self._desk.table, self._desk.fight.turn
        if turn is None or table.question(GM) is not None:
            return None
        known = table.known(GM, turn)
        return suggest(known, _bot_of(self._desk, known.me.side))


def choose_bots(desk: Desk) -> None:
    page = desk.page

    def prefer(side: str, bot: str) -> None:
        try:
            desk.table.prefer(GM, bots=desk.table.preferences.bots | {side: bot})
        except TableFault as fault:
            ui.notify(page.say(fault.reason))

    creatures = desk.fight.creatures.values()
    with dialog(page, WHICH_BOT):
        for side in dict.fromkeys(one.side for one in creatures if one.side != NEUTRAL):
            names = list(dict.fromkeys(one.sheet.name or one.id for one in creatures if one.side == side))
            label = ", ".join(names[:4]) + " …" * bool(names[4:])
            bots = {id: bot.name for id, bot in BOTS.items()}
            choice(page, label, bots, _bot_of(desk, side), on_change=partial(prefer, side))
        for bot in BOTS.values():
            ui.label(f"{page.say(bot.name)}: {page.say(bot.explains)}").classes("kr-muted")


def _bot_of(desk: Desk, side: str) -> str:
    bot = desk.table.preferences.bots.get(side, _USUAL_BOT)
    return bot if bot in BOTS else _USUAL_BOT
