"""What a player can do with the sheet itself: read all of it, pick a portrait, and propose changes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.engine.refusal import Refusal
from krallen.engine.sheet import Sheet
from krallen.table.errors import TableError
from krallen.web.errors import reason_to_show, showing_errors
from krallen.web.forms.file_chooser import PICTURES, FileChooser
from krallen.web.forms.portrait import A_PICTURE, CHOOSE_PORTRAIT, FACES
from krallen.web.forms.sheet import edit_sheet
from krallen.web.forms.unsaved import UnsavedInput
from krallen.web.play.parts import Redrawn, attempt, box, drawer
from krallen.web.play.whole_sheet import draw_differences, draw_sections
from krallen.web.players.extensions import PhoneCard, PhoneContext
from krallen.words import Text

_BACK = Text("Back", "Zurück")
_WAITING = Text("The GM has your changes.", "Die Spielleitung hat deine Änderungen.")
_SENT_BACK = Text(
    "The GM has sent these back. You can go on changing them.",
    "Die Spielleitung hat das zurückgegeben. Du kannst es weiter ändern.",
)


class _Proposed(NamedTuple):
    who: str
    declined: bool
    differences: list[str]


class OwnSheetCard:
    def __init__(self, phone: PhoneContext) -> None:
        self._page, self._session, self._controller = phone.page, phone.session, phone.controller
        self._page.use_stylesheet("own_sheet.css")
        with box("kr-own-sheet-tools"):
            self._button("description", Text("Whole sheet", "Ganzer Bogen"), self._read)
            self._button("face", Text("Portrait", "Porträt"), self._pick_portrait)
            self._button("edit", Text("Propose changes", "Änderung vorschlagen"), self._edit)
        self._proposed = Redrawn(self._draw_proposed).classes("kr-stack")
        _unsaved(self._session.viewer.creatures[0]).reopen_with(
            lambda who: attempt(self._page, lambda: self._edit(who))
        )

    def refresh(self) -> None:
        player, who = self._session.game.player, self._controller.planner.me.id
        proposal = player.proposal(who)
        self._proposed.show(_Proposed(who, proposal.declined, player.differences(proposal)) if proposal else None)

    def _button(self, icon: str, label: Text, call: Callable[[str], object]) -> None:
        def press() -> None:
            attempt(self._page, lambda: call(self._controller.planner.me.id))

        ui.button(self._page.say(label), icon=icon, on_click=press).props("outline stack")

    def _draw_proposed(self, proposed: _Proposed | None) -> None:
        if proposed is not None:
            with box("kr-proposed"):
                ui.label(self._page.say(_SENT_BACK if proposed.declined else _WAITING)).classes("font-bold")
                draw_differences(proposed.differences)
                withdraw = partial(attempt, self._page, lambda: self._session.game.player.withdraw(proposed.who))
                ui.button(self._page.say(Text("Withdraw", "Zurückziehen")), on_click=lambda: withdraw()).props("flat")

    def _read(self, who: str) -> None:
        player = self._session.game.player
        with drawer(self._page, player.sheet(who).name or who, _BACK):
            draw_sections(self._page, player.whole_sheet(who))

    def _pick_portrait(self, who: str) -> None:
        page = self._page

        def choose(portrait: str | None) -> None:
            if opened.value and attempt(page, lambda: self._session.game.player.set_portrait(who, portrait)):
                opened.close()

        async def store(_: str, data: bytes) -> None:
            with showing_errors(page):
                choose(await self._session.store_portrait(data))

        with drawer(page, CHOOSE_PORTRAIT, _BACK) as opened, box("kr-faces kr-own-faces"):
            for emoji in FACES:
                ui.button(emoji, on_click=partial(choose, emoji)).props("flat")
            picture = ui.button(page.say(A_PICTURE), icon="image").props("outline")
            ui.button(page.say(Text("None", "Keines")), on_click=partial(choose, None)).props("outline")
            FileChooser(page, store, accept=PICTURES).opens_on(picture)

    def _edit(self, who: str) -> None:
        """Opens the form with what has been proposed so far."""
        session = self._session
        if who not in session.game.perspective.own:
            return
        player = session.game.player
        before, proposal = player.sheet(who), player.proposal(who)

        def propose(after: Sheet) -> Text | None:
            try:
                session.game.player.propose(who, before, after)
            except (Refusal, TableError) as error:
                return reason_to_show(error)
            return None

        edit_sheet(
            self._page,
            None,
            player.bare_scene(who),
            player.proposed_sheet(proposal) if proposal else before,
            propose,
            id=who,
            running=True,
            save=Text("Send to the GM", "An die Spielleitung"),
            unsaved=_unsaved(session.viewer.creatures[0], who),
        )


def _unsaved(seat: str, who: str = "") -> UnsavedInput:
    return UnsavedInput(f"proposal from {seat}", who)


CARD = PhoneCard(OwnSheetCard, rank=90)
