"""The GM's header: the game's title and round, undo and redo, the invitation and the game's menu."""

from nicegui import ui

from krallen.engine import commands
from krallen.views import GM
from krallen.web.gm import dialogs
from krallen.web.gm.advice import WHICH_BOT, choose_bots
from krallen.web.gm.desk import Desk
from krallen.web.gm.keys import HELP, show_help
from krallen.web.gm.menus import LazyMenu
from krallen.web.players.calm import pause_button
from krallen.web.players.invite import invite_button
from krallen.web.widgets import heading, icon_button
from krallen.words import Text

_UNDO, _REDO = Text("Undo", "Rückgängig"), Text("Redo", "Wiederholen")
_NO_UNDO = Text("There is nothing to undo.", "Es gibt nichts zurückzunehmen.")
_NO_REDO = Text("There is nothing to redo.", "Es gibt nichts zu wiederholen.")


class Header:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        page, say = desk.page, desk.page.say
        self._title = heading("", 1).classes("kr-game-title")
        self._round = ui.label().classes("kr-tag kr-good kr-round-tag")
        ui.space()
        self._undo = icon_button("undo", say(_UNDO), self.undo).props("data-do=undo")
        self._redo = icon_button("redo", say(_REDO), self.redo)
        pause_button(page, desk.visit)
        invite_button(page, desk.visit)
        icon_button("keyboard", say(HELP), lambda: show_help(page)).classes("kr-desktop-only")
        with icon_button("menu", say(Text("The game's menu", "Spielmenü")), lambda: None):
            self.menu = LazyMenu(self._fill_menu)

    def refresh(self) -> None:
        table, say = self._desk.table, self._desk.page.say
        round = table.view(GM).round
        self._title.text = table.title or say(Text("The table", "Der Spieltisch"))
        self._round.text = say(Text("Round {n}", "Runde {n}") if round else Text("Exploring", "Erkunden"), n=round)
        self._undo.grey(None if table.can_undo else say(_NO_UNDO))
        self._redo.grey(None if table.can_redo else say(_NO_REDO))

    def undo(self) -> None:
        self._desk.send(commands.Undo())

    def redo(self) -> None:
        self._desk.send(commands.Redo())

    def _fill_menu(self) -> None:
        desk = self._desk
        dialogs.fill_game_menu(desk)
        ui.separator()
        dialogs.item(desk, "map", Text("Edit the map", "Karte bearbeiten"), lambda: ui.navigate.to("/prepare?live=1"))
        danger = Text("How dangerous is it?", "Wie gefährlich ist es?")
        dialogs.item(desk, "science", danger, lambda: ui.navigate.to("/lab?game=1"))
        dialogs.item(desk, "smart_toy", WHICH_BOT, lambda: choose_bots(desk))
        dialogs.item(desk, "keyboard", HELP, lambda: show_help(desk.page))
