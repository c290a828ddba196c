"""Giving a command from a page, and saying what stood in its way."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.engine.command import Command
from krallen.engine.refusal import Refusal
from krallen.table.errors import Stale
from krallen.views import GM
from krallen.web.errors import reason_to_show
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.web.widgets import icon_button
from krallen.words import Text

_ANYWAY = Text("Do it anyway", "Trotzdem tun")


class DrawnRevision(ui.element, component="drawn.js"):
    """The revision that the browser has confirmed, for which its next tap is therefore meant."""

    def __init__(self, revision: int) -> None:
        super().__init__()
        self.revision = self.props["revision"] = revision
        self.on("drawn", lambda event: setattr(self, "revision", event.args))

    def show(self, revision: int) -> None:
        if self.props["revision"] != revision:
            self.props["revision"] = revision


class RefusalNotice(ui.element):
    """A refusal that the GM may overrule. It is no dialog, so that a stray click costs nothing."""

    def __init__(self, page: Page, refusal: Refusal, insist: Callable[[], object]) -> None:
        super().__init__()
        self._insist = insist
        with self.classes("kr-notice").props("role=alert"):
            ui.label(page.say(refusal.reason))
            ui.button(page.say(_ANYWAY), on_click=self.overrule).props("outline aria-keyshortcuts=!")
            icon_button("close", page.say(Text("Close", "Schließen")), withdraw_refusal)

    def overrule(self) -> None:
        with self.client.layout:
            self._insist()


def open_refusal() -> RefusalNotice | None:
    notice: RefusalNotice | None = ui.context.client.storage.get("notice")
    return notice


def withdraw_refusal() -> None:
    if (notice := ui.context.client.storage.pop("notice", None)) is not None:
        notice.delete()


def send(
    page: Page,
    session: PageSession,
    command: Command,
    revision: int | None = None,
    then: Callable[[], object] | None = None,
) -> bool:
    """Returns whether the command was taken. One that was meant for an earlier revision is dropped without a word.

    `then` is called once it is taken, be that now or after the GM has overruled its refusal.
    """
    client = ui.context.client
    with client.layout:
        withdraw_refusal()
        error = session.do(command, revision)
        if isinstance(error, Refusal) and error.forceable and session.viewer == GM:
            forced, now = structs.replace(command, force=True), session.game.revision
            client.storage["notice"] = RefusalNotice(page, error, partial(send, page, session, forced, now, then))
        elif error is None and then is not None:
            then()
        elif error is not None and not isinstance(error, Stale):
            ui.notify(page.say(reason_to_show(error)), position="top")
    return error is None
