"""A text that saves itself. What the server has not confirmed yet stays in the browser, and is sent again."""

from collections.abc import Callable

from krallen.web.components.component import Component
from krallen.web.shell import Page
from krallen.words import Text

_WORDS = {
    "label": Text("My notes", "Meine Notizen"),
    "saved": Text("Saved", "Gespeichert"),
    "waiting": Text("Kept on this phone until the table has it", "Bleibt auf dem Handy, bis es am Tisch ankommt"),
}


class NotesPad(Component, component="js/notes_pad.js"):
    """`on_save` gets the text, the version that it was edited from and the draft's id, and says whether it is saved.

    `key` names the draft in the browser's storage.
    """

    def __init__(self, page: Page, key: str, longest: int, on_save: Callable[[str, int, str], bool]) -> None:
        super().__init__(page, _WORDS)
        self.props.update(storage=f"krallen-notes-{key}", longest=longest)
        self._on_save = on_save
        self._listen("save", tuple[str, int, str, int], self._save)

    def show(self, text: str, version: int) -> None:
        self._send("notes", {"text": text, "version": version})

    def _save(self, text: str, version: int, draft: str, edits: int) -> None:
        if self._on_save(text, version, draft):
            self._send("confirmed", {"id": draft, "edits": edits})
