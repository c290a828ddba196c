"""The GM's header: the game's title and round, undo and redo, the invitation and the game's menu."""

from nicegui import ui

from krallen.engine.command import Redo, Undo
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs.places import PLACES, choose_place
from krallen.web.gm.game_menu import fill_game_menu
from krallen.web.gm.invite import invite_button
from krallen.web.gm.keys import HELP, show_help
from krallen.web.gm.lazy_menu import LazyMenu
from krallen.web.play.parts import attempt
from krallen.web.widgets import heading, icon_button
from krallen.words import Text

_UNDO, _REDO = Text("Undo", "Rückgängig"), Text("Redo", "Wiederherstellen")
_PAUSE = Text("Pause the game", "Das Spiel pausieren")
_NO_UNDO = Text("There is nothing to undo.", "Es gibt nichts zurückzunehmen.")
_NO_REDO = Text("There is nothing to redo.", "Es gibt nichts wiederherzustellen.")


class Header:
    def __init__(self, gm: GmContext) -> None:
        self._gm = gm
        page, say = gm.page, gm.page.say
        self._title = heading("", 1).classes("kr-game-title")
        self._round = ui.label().classes("kr-tag kr-good kr-round-tag")
        ui.space()
        self._places = icon_button("signpost", say(PLACES), lambda: choose_place(gm)).classes("kr-desktop-only")
        self._undo = icon_button("undo", say(_UNDO), self.undo).props("data-do=undo data-repeats")
        self._redo = icon_button("redo", say(_REDO), self.redo).props("data-repeats")
        icon_button("spa", say(_PAUSE), lambda: attempt(page, lambda: gm.table.pause()))
        invite_button(page, gm.session)
        icon_button("keyboard", say(HELP), lambda: show_help(page)).classes("kr-desktop-only")
        with icon_button("menu", say(Text("The game's menu", "Spielmenü")), lambda: None):
            self.menu = LazyMenu(lambda: fill_game_menu(gm))

    def refresh(self) -> None:
        table, say = self._gm.table, self._gm.page.say
        here, *left = table.places
        titles = dict.fromkeys(filter(None, (table.title, here.title if left else "")))
        self._title.text = " · ".join(titles) or say(Text("The table", "Der Spieltisch"))
        self._places.visible = not self._gm.fight.round
        self._round.text = say(self._phase())
        self._undo.grey(None if table.can_undo or table.can_undo_answer else say(_NO_UNDO))
        self._redo.grey(None if table.can_redo else say(_NO_REDO))

    def _phase(self) -> Text:
        if round := self._gm.fight.round:
            return Text("Round {n}", "Runde {n}").fill(n=round)
        opening = self._gm.table.rolling_initiative
        return Text("Initiative", "Initiative") if opening else Text("Exploring", "Erkunden")

    def undo(self) -> None:
        """Undoes the last step, or only the last answer while dice are asked for."""
        self._gm.send(Undo(answer=self._gm.table.can_undo_answer))

    def redo(self) -> None:
        self._gm.send(Redo())
