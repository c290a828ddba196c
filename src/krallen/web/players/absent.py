"""The phone of a player whose heroes are all away today."""

from nicegui import ui

from krallen.web import leaving
from krallen.web.players.tabs.notes import NotesTab
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_AWAY = Text("{who} is away today", "{who} ist heute nicht da")
_KEPT = Text(
    "Your sheet and your seat are kept. This page goes on by itself when your GM brings you back.",
    "Dein Bogen und dein Platz bleiben dir. Diese Seite geht von selbst weiter, wenn die Spielleitung dich zurückholt.",
)


def is_absent(session: PageSession) -> bool:
    return not session.game.perspective.own


def show_absence(page: Page, session: PageSession) -> None:
    """Builds the page, which loads again when one of the seat's heroes is back."""
    with ui.element().classes("kr-panel flex flex-col gap-3 m-4"):
        heading(page.say(_AWAY, who=session.game.seat_of(session.viewer.creatures[0]).name), 1)
        ui.label(page.say(_KEPT))
    with ui.element().classes("mx-4"):
        notes = NotesTab(page, session)
    notes.refresh()
    session.follow(lambda: notes.refresh() if is_absent(session) else leaving.reload())
