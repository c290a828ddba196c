"""The pause, as every screen pictures it and as the GM is told of it."""

from importlib.resources import files

from nicegui import ui

from krallen.views import GM
from krallen.web.errors import showing_errors
from krallen.web.following import follow_host
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

A_PAUSE = Text("A little pause", "Eine kleine Pause")
_PAUSED = Text("Paused", "Pausiert")
_NOBODY_NAMED = Text(
    "Someone would like a pause. Who it was is not recorded.",
    "Jemand wünscht sich eine Pause. Wer, wird nirgends festgehalten.",
)
_MEANWHILE = Text(
    "The players see this picture. You can close it and still change things.",
    "Die Runde sieht dieses Bild. Du kannst es schließen und weiter Dinge ändern.",
)


def pause_picture(page: Page) -> ui.html:
    """Builds the picture, by day or by night as the theme is. It covers its box."""
    drawing = (files("krallen.web") / "static" / "pause.svg").read_text(encoding="utf-8")
    picture = ui.html(drawing, sanitize=False).classes("kr-pause-screen-picture").props("role=img")
    picture.props["aria-label"] = page.say(Text("A fox asleep by a pond", "Ein Fuchs schläft an einem Teich"))
    return picture


class PauseNotice(ui.button):
    """For the GM's header, while the game is paused. It opens the dialog that ends the pause, as a new pause does."""

    def __init__(self, page: Page, host: Host) -> None:
        super().__init__(page.say(_PAUSED), icon="spa", color=None, on_click=self._open_dialog)
        self._page, self._host = page, host
        self._dialog: ui.dialog | None = None
        page.use_stylesheet("pause.css")
        self.classes("kr-paused").props("no-wrap").props["aria-label"] = self.text
        self.visible = self._paused
        follow_host(host, self._refresh)

    @property
    def _paused(self) -> bool:
        return self._host.table is not None and self._host.table.paused

    def _refresh(self) -> None:
        if self._paused and not self.visible:
            self._open_dialog()
        elif not self._paused and self._dialog is not None and not self._dialog.is_deleted:
            self._dialog.close()
        self.visible = self._paused

    def _open_dialog(self) -> None:
        page = self._page
        with dialog(page, A_PAUSE) as self._dialog:
            pause_picture(page)
            ui.label(page.say(_NOBODY_NAMED))
            ui.label(page.say(_MEANWHILE)).classes("kr-muted")
            with dialog_actions():
                ui.button(page.say(Text("Go on playing", "Weiterspielen")), on_click=self._go_on)

    def _go_on(self) -> None:
        with showing_errors(self._page):
            if self._host.table is not None:
                self._host.table.go_on(GM)
