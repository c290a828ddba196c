"""Private messages with each player, and erasing what a player leaves behind."""

from functools import partial

from nicegui import ui

from krallen.table.erasing import erase_private
from krallen.views import GM
from krallen.web.errors import showing_errors
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.play.conversation import MESSAGES, Conversation
from krallen.web.play.parts import attempt
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

_ERASE = Text("Erase notes and messages", "Notizen und Nachrichten löschen")
_ERASING = Text(
    "For when the player of {who} leaves the group. The player's notes, messages and proposed changes go from this "
    "game, its automatic backups and its copies, and the seat's link stops working. The hero stays. "
    "This cannot be undone.",
    "Für den Fall, dass die Person hinter {who} die Gruppe verlässt. Ihre Notizen, Nachrichten und Vorschläge "
    "verschwinden aus diesem Spiel, seinen automatischen Sicherungen und Kopien, und der Link des Platzes gilt nicht "
    "mehr. Die Figur bleibt. Das lässt sich nicht zurücknehmen.",
)
_OUT_OF_REACH = Text(
    "Files from “Back up everything” and copies outside Krallen's folder still hold them: delete those yourself.",
    "Dateien aus „Alles sichern“ und Kopien außerhalb von Krallens Ordner enthalten sie weiter: Lösche diese selbst.",
)
_DAMAGED = Text(
    "This player's notes and messages are damaged. `krallen recover` looks for them in the backups.",
    "Diese Notizen und Nachrichten sind beschädigt. `krallen recover` sucht sie in den Sicherungen.",
)


def open_messages(gm: GmContext, hero: str | None = None) -> None:
    """Opens the messages. Without a hero, it shows no messages until one is chosen."""
    page = gm.page

    def show(hero: str) -> None:
        with body.clear():
            _conversation(gm, box, hero)

    names = gm.table.private.names(GM)
    with dialog(page, MESSAGES) as box:
        chosen = parts.select(page, Text("With", "Mit"), names, None).on_value_change(lambda event: show(event.value))
        body = ui.element().classes("kr-stack")
    chosen.value = hero if hero in names else next(iter(names)) if len(names) == 1 else None


def _conversation(gm: GmContext, box: ui.dialog, hero: str) -> None:
    page, name = gm.page, gm.table.private.names(GM).get(hero, hero)

    def refresh() -> None:
        if box.value and hero in gm.table.private.names(GM):
            conversation.show(gm.table.private.messages(GM, hero))
            attempt(page, lambda: gm.table.private.mark_read(GM, hero))

    if gm.table.private.record(hero).damaged:
        ui.label(page.say(_DAMAGED)).classes("kr-note kr-bad")
    label = Text("Write to {who}", "An {who} schreiben").fill(who=name)
    conversation = Conversation(page, label, lambda text: gm.table.private.send(GM, hero, text), for_gm=True)
    erase = ui.button(page.say(_ERASE), icon="delete_outline", on_click=partial(_confirm_erasing, gm, box, hero, name))
    erase.props("flat").classes("self-start")
    parts.on_news(gm, conversation, refresh)
    refresh()


def _confirm_erasing(gm: GmContext, messages: ui.dialog, hero: str, name: str) -> None:
    page = gm.page

    def erase() -> None:
        if asking.value:
            with showing_errors(page), gm.host.backups.held():
                erase_private(gm.host.store, gm.table, GM, hero)
                ui.notify(page.say(Text("They are erased.", "Sie sind gelöscht.")))
                asking.close()
                messages.close()

    with dialog(page, _ERASE) as asking:
        ui.label(page.say(_ERASING, who=name))
        parts.hint(page, _OUT_OF_REACH)
        with dialog_actions():
            ui.button(page.say(Text("Erase for good", "Endgültig löschen")), color="negative", on_click=erase)


MESSAGES_ITEM = GameMenuItem("mail_outline", MESSAGES, open_messages, 6, lambda gm: gm.table.private.names(GM))
