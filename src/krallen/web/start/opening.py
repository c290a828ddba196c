"""Opening a file from the Start screen: an encounter begins, and an exported game goes onto the shelf."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from nicegui import events, run, ui

from krallen.engine.encounter import Encounter
from krallen.engine.spelling import printable
from krallen.files.errors import FileFault
from krallen.files.reader import parse_encounter
from krallen.files.reader.document import MAX_BYTES
from krallen.table import StorageFault
from krallen.table.database import is_game
from krallen.table.shelf import SUFFIX
from krallen.web.host import Host
from krallen.web.launching.launch import launch
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

_FOR_PREPARE = Text(
    "Nothing was changed. A map or a character from another program is imported under Prepare.",
    "Es wurde nichts verändert. Karten und Figuren aus anderen Programmen importierst du unter Vorbereiten.",
)


class Opener(ui.upload):
    """An unseen file field. `on_shelved` is called when a game has been added to the shelf."""

    def __init__(self, page: Page, host: Host, on_shelved: Callable[[], object]) -> None:
        super().__init__(auto_upload=True, on_upload=self._open)
        self._page, self._host, self._on_shelved = page, host, on_shelved
        self.style("display: none")

    def opened_by(self, button: ui.element) -> None:
        """A browser shows its file chooser only straight from a click, so the server is left out."""
        button.on("click", js_handler=f"() => getHtmlElement({self.id}).querySelector('input[type=file]').click()")

    async def _open(self, event: events.UploadEventArguments) -> None:
        self.reset()
        name, page = event.file.name, self._page
        with TemporaryDirectory() as folder:
            path = Path(folder, "upload")
            await event.file.save(path)
            try:
                if is_game(path) or name.lower().endswith(SUFFIX):
                    await run.io_bound(self._host.shelf.bring_in, path)
                    ui.notify(page.say(Text("The game is on your shelf.", "Das Spiel steht in deinem Regal.")))
                    self._on_shelved()
                elif encounter := await run.io_bound(_read, path, name):
                    launch(page, self._host, encounter)
            except FileFault as fault:
                self._refuse(fault.say(page.language))
            except StorageFault as fault:
                self._refuse(page.say(fault.reason).replace(printable(str(path)), printable(name)))

    def _refuse(self, reason: str) -> None:
        page = self._page
        with dialog(page, Text("This file cannot be opened", "Diese Datei lässt sich nicht öffnen")) as box:
            ui.label(reason).classes("kr-note kr-bad wrap-anywhere").props("role=alert")
            ui.label(page.say(_FOR_PREPARE)).classes("kr-muted")
            with dialog_actions():
                ui.button("OK", on_click=box.close).props("data-autofocus")


def _read(path: Path, name: str) -> Encounter:
    with path.open("rb") as file:
        return parse_encounter(file.read(MAX_BYTES + 1), name)
