"""The Start screen's section for backing everything up and restoring it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from nicegui import events, run, ui
from nicegui.elements.upload_files import FileUpload

from krallen.files.errors import FileError
from krallen.rules.data import Data
from krallen.table import StorageError
from krallen.table.archive import BackedUp, Restored, back_up_everything, restore_everything
from krallen.table.database import explained, is_game
from krallen.web.downloads import download
from krallen.web.errors import showing_errors
from krallen.web.following import follow_host
from krallen.web.forms.file_chooser import HiddenUpload
from krallen.web.host import Host
from krallen.web.launching.usual_rules import remember
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions, heading
from krallen.words import Text

_WHY = Text(
    "One file with your games, library, pictures and house rules. Keep it away from this computer, and somewhere "
    "safe: it is not encrypted. Restoring only adds, and replaces nothing.",
    "Eine Datei mit deinen Spielen, der Bibliothek, den Bildern und Hausregeln. Bewahre sie außerhalb dieses Rechners "
    "und sicher auf: Sie ist nicht verschlüsselt. Wiederherstellen fügt nur hinzu und ersetzt nichts.",
)
_VANISHED = Text(
    "The file of “{title}” has vanished, but it has an automatic backup. Bring it back under Deleted games.",
    "Die Datei von „{title}“ ist verschwunden, aber es gibt eine automatische Sicherung. "
    "Hole das Spiel unter „Gelöschte Spiele“ zurück.",
)
_ONE_GAME = Text(
    "This is a single game. Choose it with “Open a file” at the top of this page.",
    "Das ist ein einzelnes Spiel. Wähle es oben auf dieser Seite mit „Datei öffnen“.",
)
_IN_DOWNLOADS = Text("You will find the file among your downloads.", "Du findest die Datei bei deinen Downloads.")


class Backups(ui.element):
    def __init__(self, page: Page, host: Host) -> None:
        super().__init__("section")
        self._page, self._host = page, host
        self._shown: list[Text] = []
        with self.classes("kr-section"):
            heading(page.say(Text("Backups", "Sicherungen")))
            self._warnings = ui.element().classes("kr-section").props("role=status")
            ui.label(page.say(_WHY)).classes("kr-muted")
            self._upload = HiddenUpload(page, on_upload=self._restore)
            with ui.element().classes("flex gap-2"):
                self._back_up_button = ui.button(page.say(Text("Back up everything", "Alles sichern")), icon="archive")
                self._restore_button = ui.button(page.say(Text("Restore", "Wiederherstellen")), icon="unarchive")
        self._back_up_button.props("outline").on_click(self._back_up)
        self._upload.opens_on(self._restore_button.props("outline"))
        self._show_warnings()
        follow_host(host, self._show_warnings)

    def _show_warnings(self) -> None:
        warnings = [_VANISHED.fill(title=game.title) for game in self._host.store.vanished()]
        warnings += filter(None, [self._host.backups.failure])
        self._warnings.visible = bool(warnings)
        if warnings != self._shown:
            self._shown = warnings
            with self._warnings.clear():
                self._draw_notes(warnings, "kr-warn")

    async def _back_up(self) -> None:
        written: list[BackedUp] = []

        def write(path: Path) -> None:
            written.append(back_up_everything(self._host.store.folder, path))

        if not self._back_up_button.enabled:
            return
        name = self._page.say(Text("Krallen backup {day}.zip", "Krallen-Sicherung {day}.zip"), day=date.today())
        with self._busy(self._back_up_button):
            await download(self._page, self._host, name, write)
        for result in written:
            self._tell(
                Text("The backup is made", "Die Sicherung ist fertig"), [*result.lines, _IN_DOWNLOADS], result.warnings
            )

    async def _restore(self, event: events.UploadEventArguments) -> None:
        try:
            with self._busy(self._restore_button):
                result = await self._restore_from(event.file)
        except (FileError, StorageError) as error:
            self._tell(
                Text("This file cannot be restored", "Diese Datei lässt sich nicht wiederherstellen"),
                [],
                [error.reason],
            )
            return
        finally:
            self._host.tell_gm()
        if result is not None:
            title = Text("The backup is restored", "Die Sicherung ist wiederhergestellt")
            self._tell(title, result.lines, other_rules=result.unused_house_rules)

    async def _restore_from(self, file: FileUpload) -> Restored | None:
        host = self._host
        with explained(Path(file.name)), TemporaryDirectory() as folder:
            await file.save(path := Path(folder, "upload"))
            if is_game(path):
                raise FileError(_ONE_GAME)
            return await run.io_bound(restore_everything, path, host.store.folder, self._page.language, host.library)

    @contextmanager
    def _busy(self, working: ui.button) -> Iterator[None]:
        buttons = (self._back_up_button, self._restore_button)
        working.props("loading")
        for button in buttons:
            button.disable()
        try:
            yield
        finally:
            working.props(remove="loading")
            for button in buttons:
                button.enable()

    def _tell(
        self, title: Text, lines: Sequence[Text], errors: Sequence[Text] = (), other_rules: Data | None = None
    ) -> None:
        page = self._page

        def use_other_rules() -> None:
            box.close()
            with showing_errors(page):
                remember(self._host, house_rules=other_rules)
                ui.notify(page.say(Text("The backup's house rules apply.", "Es gelten die Hausregeln der Sicherung.")))

        if self.is_deleted:
            return
        with dialog(page, title) as box:
            self._draw_notes(errors, "kr-bad")
            for line in lines:
                ui.label(page.say(line)).classes("wrap-anywhere")
            with dialog_actions():
                if other_rules is not None:
                    label = Text("Use the backup's house rules", "Hausregeln der Sicherung nehmen")
                    ui.button(page.say(label), on_click=use_other_rules).props("flat")
                ui.button("OK", on_click=box.close).props("data-autofocus")

    def _draw_notes(self, notes: Sequence[Text], tone: str) -> None:
        for note in notes:
            ui.label(self._page.say(note)).classes(f"kr-note {tone} wrap-anywhere")
