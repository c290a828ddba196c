"""The lines of the GM's bar for a player's unread messages and proposed changes to a sheet."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.table.own_sheets import SheetProposal
from krallen.views import GM
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs.messages import open_messages
from krallen.web.play.parts import Redrawn, attempt, box
from krallen.web.play.whole_sheet import draw_differences
from krallen.words import Text

_WRITTEN = Text("{who} has written to you.", "{who} hat dir geschrieben.")
_PROPOSES = Text("Changes to the sheet of {who}: {n}", "Änderungen am Bogen von {who}: {n}")


class _Waiting(NamedTuple):
    unread: list[tuple[str, str]]
    proposals: list[tuple[SheetProposal, str, list[str]]]


class PrivateRequests(Redrawn[_Waiting]):
    """It follows the table by itself. A message is shown only on request, since others may see this screen."""

    def __init__(self, gm: GmContext) -> None:
        super().__init__(self._draw_rows)
        self._gm = gm
        self.classes("kr-requests").props("role=status")
        gm.page.use_stylesheet("own_sheet.css")
        self.refresh()
        gm.session.follow(self.refresh)

    def refresh(self) -> None:
        gm, table = self._gm, self._gm.table
        unread = [(hero, name) for hero, name in table.private.names(GM).items() if table.private.unread(GM, hero)]
        proposals = [
            (one, gm.fight.everyone[one.who].name, table.sheets.differences(GM, one, gm.page.language))
            for one in table.sheets.proposals(GM)
        ]
        self.show(_Waiting(unread, proposals))

    def _draw_rows(self, waiting: _Waiting) -> None:
        gm, say = self._gm, self._gm.page.say
        for hero, name in waiting.unread:
            with self._row("message", "mail_outline", say(_WRITTEN, who=name), []):
                self._reply(Text("Read", "Lesen"), partial(open_messages, gm, hero)).props("flat")
        for proposal, name, differences in waiting.proposals:
            with self._row("sheet", "edit", say(_PROPOSES, who=name, n=len(differences)), differences):
                self._reply(Text("Accept", "Übernehmen"), partial(self._answer, proposal, True))
                self._reply(Text("Send back", "Zurückgeben"), partial(self._answer, proposal, False)).props("flat")

    def _row(self, kind: str, icon: str, words: str, details: list[str]) -> ui.element:
        """Returns the place for its replies."""
        with box("kr-request").props(f"data-request={kind}"):
            ui.icon(icon)
            with box("kr-request-words"):
                ui.label(words)
                if details:
                    draw_differences(details)
            return box("kr-request-replies")

    def _reply(self, label: Text, call: Callable[[], object]) -> ui.button:
        return ui.button(self._gm.page.say(label), on_click=lambda: attempt(self._gm.page, call))

    def _answer(self, proposal: SheetProposal, accepted: bool) -> None:
        sheets = self._gm.table.sheets
        (sheets.accept if accepted else sheets.decline)(GM, proposal)
