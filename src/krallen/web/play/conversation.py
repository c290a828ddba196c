"""The private messages between one player and the GM, as either of them sees them."""

from collections.abc import Callable

from nicegui import ui

from krallen.table.private_records import LONGEST_MESSAGE, Message
from krallen.web.play.parts import Redrawn, attempt, box
from krallen.web.shell import Page
from krallen.web.widgets import icon_button
from krallen.words import Text

MESSAGES = Text("Private messages", "Private Nachrichten")

_VERDICTS = {
    "accepted": Text("The changes to the sheet were accepted.", "Die Änderungen am Bogen wurden übernommen."),
    "declined": Text("The changes to the sheet were sent back.", "Die Änderungen am Bogen wurden zurückgegeben."),
}
_UNLESS_ON_A_PHONE = """(event) => {
    if (event.isComposing || matchMedia("(pointer: coarse)").matches) return;
    event.preventDefault();
    emit();
}"""
"""Enter sends, and Shift + Enter begins a line. A phone's keyboard has no such pair."""


class Conversation(ui.element):
    """What is typed stays in the field unless `send` has worked."""

    def __init__(self, page: Page, label: Text, send: Callable[[str], object], *, for_gm: bool) -> None:
        super().__init__()
        self._page, self._send, self._for_gm = page, send, for_gm
        page.use_stylesheet("own_sheet.css")
        with self.classes("kr-conversation"):
            self._list = Redrawn(self._draw).classes("kr-messages").props("role=log tabindex=0")
            self._list.props["aria-label"] = page.say(MESSAGES)
            with box("kr-message-field"):
                self._field = ui.textarea(page.say(label)).props(f"autogrow maxlength={LONGEST_MESSAGE}")
                self._field.on("keydown.enter.exact", self._submit, js_handler=_UNLESS_ON_A_PHONE)
                icon_button("send", page.say(Text("Send", "Senden")), self._submit)

    def show(self, messages: tuple[Message, ...]) -> None:
        self._list.show([(one.from_gm == self._for_gm, one.text, one.verdict) for one in messages])

    def _draw(self, messages: list[tuple[bool, str, str | None]]) -> None:
        with box():
            for mine, text, verdict in messages:
                if verdict:
                    ui.label(self._page.say(_VERDICTS[verdict])).classes("kr-muted kr-verdict")
                else:
                    ui.label(text).classes("kr-message" + " kr-mine" * mine)

    def _submit(self) -> None:
        if (text := self._field.value or "").strip() and attempt(self._page, lambda: self._send(text)):
            self._field.value = ""
