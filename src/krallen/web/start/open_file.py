"""Opening a file from the Start screen: an encounter begins, and an exported game joins the saved ones."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from nicegui import events, run, ui

from krallen.engine.scene import Scene
from krallen.engine.spelling import printable
from krallen.files.errors import FileError
from krallen.files.importers.dropped import looks_like_encounter
from krallen.files.reader import parse_encounter
from krallen.files.reader.document import MAX_BYTES
from krallen.table import Damaged, StorageError
from krallen.table.database import explained, is_game
from krallen.table.game_store import SUFFIX
from krallen.table.journal import Journal
from krallen.web.forms.file_chooser import HiddenUpload
from krallen.web.host import Host
from krallen.web.launching.launch import launch
from krallen.web.shell import Page
from krallen.web.start.recovering import find_recovery, offer_recovery
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

_NOT_RECEIVED = Text(
    "The file did not reach Krallen. Is the disk full, or is the file no longer there?",
    "Die Datei kam nicht bei Krallen an. Ist der Speicher voll, oder ist die Datei nicht mehr da?",
)
_NEITHER = Text(
    "This is neither an encounter nor an exported game.", "Das ist weder eine Begegnung noch ein exportiertes Spiel."
)
_ELSEWHERE = Text(
    "Nothing was changed. A picture, a map or a character is imported under “Prepare”. For a backup, use “Restore” "
    "further down this page.",
    "Es wurde nichts verändert. Bilder, Karten und Figuren importierst du unter „Vorbereiten“. Für eine Sicherung "
    "nimm „Wiederherstellen“ weiter unten auf dieser Seite.",
)
_UNCHANGED = Text("Your file stays as it is.", "Deine Datei bleibt, wie sie ist.")


class FileOpener(HiddenUpload):
    """An unseen file field. `on_added` is called when a game has been added to the saved ones."""

    def __init__(self, page: Page, host: Host, on_added: Callable[[], object]) -> None:
        super().__init__(page, on_upload=self._open)
        self._host, self._on_added = host, on_added

    async def _open(self, event: events.UploadEventArguments) -> None:
        name, page, path = event.file.name, self._page, Path(event.file.name)
        try:
            with explained(path), TemporaryDirectory() as folder:
                await event.file.save(path := Path(folder, "upload"))
                if is_game(path) or name.lower().endswith(SUFFIX):
                    await self._bring_in(path)
                elif encounter := await run.io_bound(_read, path, name):
                    launch(page, self._host, encounter)
        except FileError as error:
            self._refuse(error.say(page.language))
        except StorageError as error:
            self._refuse(page.say(error.reason).replace(printable(str(path)), printable(name)))

    async def _bring_in(self, path: Path) -> None:
        try:
            await run.io_bound(self._host.store.bring_in, path)
        except Damaged:
            if recovery := await find_recovery(self._host, path):
                offer_recovery(self._page, recovery, _UNCHANGED, self._bring_in_recovered)
        else:
            self._announce()

    def _bring_in_recovered(self, journal: Journal) -> None:
        self._host.store.bring_in_journal(journal)
        self._announce()

    def _announce(self) -> None:
        ui.notify(
            self._page.say(Text("The game is now among your games.", "Das Spiel steht jetzt bei deinen Spielen."))
        )
        self._on_added()

    def _report_failure(self) -> None:
        self._refuse(self._page.say(_NOT_RECEIVED))

    def _refuse(self, reason: str) -> None:
        page = self._page
        with dialog(page, Text("This file cannot be opened", "Diese Datei lässt sich nicht öffnen")) as box:
            ui.label(reason).classes("kr-note kr-bad wrap-anywhere").props("role=alert")
            ui.label(page.say(_ELSEWHERE)).classes("kr-muted")
            with dialog_actions():
                ui.button("OK", on_click=box.close).props("data-autofocus")


def _read(path: Path, name: str) -> Scene:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if not looks_like_encounter(data, name):
        raise FileError(_NEITHER, name)
    return parse_encounter(data, name)
