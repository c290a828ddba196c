"""The phone's tab for what only this player reads: own notes, and the messages to and from the GM."""

from hashlib import sha256

from nicegui import ui

from krallen.table.private_records import LONGEST_NOTES
from krallen.web.components.notes_pad import NotesPad
from krallen.web.play.conversation import Conversation
from krallen.web.play.parts import attempt, box
from krallen.web.players.extensions import PhoneTab
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_DAMAGED = Text(
    "Your notes and messages cannot be read just now. Please ask your GM to recover the game.",
    "Deine Notizen und Nachrichten lassen sich gerade nicht lesen. Bitte die Spielleitung, das Spiel zu retten.",
)
_WRITE = Text("Write to the GM", "An die Spielleitung schreiben")


class NotesTab:
    def __init__(self, page: Page, session: PageSession) -> None:
        self._page, self._session, say = page, session, page.say
        with box("kr-notes-tab"):
            self._damaged = ui.label(say(_DAMAGED)).classes("kr-note kr-bad")
            with box("kr-panel"):
                heading(say(Text("You and the GM", "Du und die Spielleitung")))
                ui.label(say(Text("Nobody else reads this.", "Niemand sonst liest mit."))).classes("kr-muted")
                self._messages = Conversation(page, _WRITE, self._send, for_gm=False)
            with box("kr-panel"):
                heading(say(Text("My notes", "Meine Notizen")))
                ui.label(say(Text("They are shown only to you.", "Sie werden nur dir gezeigt."))).classes("kr-muted")
                self._pad = NotesPad(page, sha256(session.token.encode()).hexdigest()[:16], LONGEST_NOTES, self._save)
        self._show_notes()

    def refresh(self) -> None:
        player = self._session.game.player
        self._show_notes()
        self._messages.show(player.messages())
        attempt(self._page, player.mark_read)

    def _show_notes(self) -> None:
        player = self._session.game.player
        self._damaged.visible = player.is_damaged()
        self._pad.show(player.notes().text, player.notes().version)

    def _send(self, text: str) -> None:
        self._session.game.player.send_message(text)

    def _save(self, text: str, version: int, draft: str) -> bool:
        if saved := attempt(self._page, lambda: self._session.game.player.write_notes(text, version, draft)):
            self._show_notes()
        return saved


TAB = PhoneTab(
    "notes",
    "edit_note",
    Text("Notes", "Notizen"),
    lambda phone: NotesTab(phone.page, phone.session),
    rank=85,
    has_news=lambda session: session.game.player.unread() > 0,
)
