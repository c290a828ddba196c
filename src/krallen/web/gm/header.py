"""The GM's header: the game's title and round, undo and redo, the invitation and the game's menu."""

from nicegui import ui

from krallen.engine.command import Redo, Undo
from krallen.web.gm.desk import Desk
from krallen.web.gm.game_menu import fill_game_menu
from krallen.web.gm.keys import HELP, show_help
from krallen.web.gm.lazy_menu import LazyMenu
from krallen.web.players.calm import pause_button
from krallen.web.players.invite import invite_button
from krallen.web.widgets import heading, icon_button
from krallen.words import Text

_UNDO, _REDO = Text("Undo", "Rückgängig"), Text("Redo", "Wiederherstellen")
_NO_UNDO = Text("There is nothing to undo.", "Es gibt nichts zurückzunehmen.")
_NO_REDO = Text("There is nothing to redo.", "Es gibt nichts wiederherzustellen.")


class Header:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        page, say = desk.page, desk.page.say
        self._title = heading("", 1).classes("kr-game-title")
        self._round = ui.label().classes("kr-tag kr-good kr-round-tag")
        ui.space()
        self._undo = icon_button("undo", say(_UNDO), self.undo).props("data-do=undo data-repeats")
        self._redo = icon_button("redo", say(_REDO), self.redo).props("data-repeats")
        pause_button(page, desk.visit)
        invite_button(page, desk.visit)
        icon_button("keyboard", say(HELP), lambda: show_help(page)).classes("kr-desktop-only")
        with icon_button("menu", say(Text("The game's menu", "Spielmenü")), lambda: None):
            self.menu = LazyMenu(lambda: fill_game_menu(desk))

    def refresh(self) -> None:
        table, say = self._desk.table, self._desk.page.say
        self._title.text = table.title or say(Text("The table", "Der Spieltisch"))
        self._round.text = say(self._phase())
        self._undo.grey(None if table.can_undo or table.can_undo_answer else say(_NO_UNDO))
        self._redo.grey(None if table.can_redo else say(_NO_REDO))

    def _phase(self) -> Text:
        if round := self._desk.fight.round:
            return Text("Round {n}", "Runde {n}").fill(n=round)
        opening = self._desk.table.rolling_initiative
        return Text("Initiative", "Initiative") if opening else Text("Exploring", "Erkunden")

    def undo(self) -> None:
        """While dice are asked for, a mistyped result is taken back alone."""
        self._desk.send(Undo(answer=self._desk.table.can_undo_answer))

    def redo(self) -> None:
        self._desk.send(Redo())
