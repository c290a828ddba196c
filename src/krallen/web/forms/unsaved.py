"""Typed input that has not been saved: it outlasts Escape, a stray click and a reload."""

import json
from collections.abc import Callable
from typing import Any

from nicegui import app, ui

from krallen.web.shell import Page
from krallen.words import Text

_RESTORED = Text("What you had typed here is back.", "Was du hier eingetragen hattest, ist wieder da.")
_NOT_SAVED = Text(
    "What you typed is not saved yet. To discard it, close the window with ✕.",
    "Deine Eingaben sind noch nicht gespeichert. Zum Verwerfen schließ das Fenster mit ✕.",
)


def guard_input(page: Page, box: ui.dialog, unsaved: Callable[[], object]) -> None:
    """While something is `unsaved`, Escape and a click outside leave the dialog open, and say why."""

    def dismiss() -> None:
        if unsaved():
            ui.notify(page.say(_NOT_SAVED), position="top")
        else:
            box.close()

    # Quasar reports a dismissal that it refuses as a shake. The server decides, since it has heard every key by then.
    box.props("no-esc-dismiss no-backdrop-dismiss").classes("kr-guarded").on("shake", dismiss, args=[])


class UnsavedInput:
    """A form's input, kept for this browser tab. A screen keeps one for each `form`; `about` says what it edits."""

    def __init__(self, form: str, about: str = "") -> None:
        self._client = ui.context.client
        self._key, self._about = f"{self._client.request.url.path} {form}", about

    def load(self) -> Any:
        """Returns what was stored about the same thing, or None."""
        stored = app.storage.tab.get(self._key)
        return json.loads(stored["input"]) if stored and stored["about"] == self._about else None

    def restore(self, page: Page, box: ui.dialog) -> Any:
        """Returns what `load` does, and tells the GM if there was anything. Closing the dialog discards it."""
        self.discard_on_close(box)
        if (stored := self.load()) is not None:
            ui.notify(page.say(_RESTORED), position="top")
        return stored

    def store(self, data: object) -> None:
        # The control that made the change may be gone, such as the button that removes its own line.
        with self._client:
            app.storage.tab[self._key] = {"about": self._about, "page": self._client.id, "input": json.dumps(data)}

    def discard(self) -> None:
        app.storage.tab.pop(self._key, None)

    def discard_on_close(self, box: ui.dialog) -> None:
        box.on_value_change(lambda event: None if event.value else self.discard())

    def reopen_with(self, open_form: Callable[[str], object]) -> None:
        """If an earlier page of this tab has left input behind, calls `open_form` with what that is about."""

        def check() -> None:
            stored = app.storage.tab.get(self._key)
            if stored and stored["page"] != self._client.id:
                open_form(stored["about"])

        # A timer waits for the connection, without which the tab is unknown.
        with self._client.layout:
            ui.timer(0, check, once=True)
