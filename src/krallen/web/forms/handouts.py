"""The inputs for a handout and for a backdrop, in Prepare and at the table."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from nicegui import run, ui

from krallen.engine.handouts import BACKDROPS, Handout
from krallen.web.errors import showing_errors
from krallen.web.forms.file_chooser import PICTURES, FileChooser
from krallen.web.host import Host
from krallen.web.illustrations import illustration
from krallen.web.shell import Page
from krallen.web.widgets import icon_button
from krallen.words import Text

BACKDROP = Text("Backdrop", "Kulisse")
BACKDROP_HINT = Text("Everyone sees it in place of a map.", "Alle sehen sie anstelle einer Karte.")

_BACKDROP_NAMES = {
    "countryside": Text("Countryside", "Landschaft"),
    "tavern": Text("Tavern", "Gasthaus"),
    "cave": Text("Cave", "Höhle"),
}
_A_PICTURE = Text("A picture…", "Ein Bild …")
_OWN = Text("Your picture", "Dein Bild")
_LONGEST_NAME, _LONGEST_TEXT = 200, 10_000


def _picture_chooser(page: Page, host: Host, on_picture: Callable[[str], object]) -> FileChooser:
    async def store(_: str, data: bytes) -> None:
        with showing_errors(page):
            if picture := await run.io_bound(host.pictures.store_illustration, data):
                on_picture(picture)

    return FileChooser(page, store, accept=PICTURES)


class HandoutForm(ui.element):
    """A title, a text and a picture. `on_change` gets the handout after each input."""

    def __init__(
        self, page: Page, host: Host, handout: Handout, on_change: Callable[[Handout], object] = lambda _: None
    ) -> None:
        super().__init__()
        self.handout = handout
        self._page, self._host, self._on_change = page, host, on_change
        with self.classes("kr-handout-form"):
            name = ui.input(page.say(Text("Title", "Titel")), value=handout.name).props(f"maxlength={_LONGEST_NAME}")
            name.on_value_change(lambda: self._change(name=(name.value or "").strip()[:_LONGEST_NAME]))
            text = ui.textarea(page.say(Text("Text", "Text")), value=handout.text)
            text.props(f"autogrow maxlength={_LONGEST_TEXT}")
            text.on_value_change(lambda: self._change(text=(text.value or "").strip()[:_LONGEST_TEXT]))
            self._picture = ui.element().classes("kr-handout-picture")
            self.chooser = _picture_chooser(page, host, self._set_picture)
        self._draw_picture()

    def _change(self, **changes: str | None) -> None:
        self.handout = structs.replace(self.handout, **changes)
        self._on_change(self.handout)

    def _set_picture(self, picture: str | None) -> None:
        self._change(picture=picture)
        self._draw_picture()

    def _draw_picture(self) -> None:
        say = self._page.say
        with self._picture.clear():
            if self.handout.picture is None:
                self.chooser.opens_on(ui.button(say(_A_PICTURE), icon="image").props("outline"))
            else:
                illustration(self.handout.picture, self._host.gm_token, say(_OWN))
                remove = say(Text("Remove the picture", "Das Bild entfernen"))
                icon_button("close", remove, partial(self._set_picture, None))


class BackdropChooser(ui.element):
    """The shipped backdrops and one's own picture, side by side. `show` marks the present one."""

    def __init__(self, page: Page, host: Host, on_choose: Callable[[str], object]) -> None:
        super().__init__()
        self._page, self._host, self._on_choose = page, host, on_choose
        self._shown: str | None = None
        with self:
            self._chooser = _picture_chooser(page, host, on_choose)
            self._choices = ui.element().classes("kr-backdrops").props("role=group")
        self._choices.props["aria-label"] = page.say(BACKDROP)

    def show(self, backdrop: str | None) -> None:
        if (present := backdrop or BACKDROPS[0]) == self._shown:
            return
        self._shown, say = present, self._page.say
        with self._choices.clear():
            for one in dict.fromkeys((*BACKDROPS, present)):
                with ui.element("button").props(f"type=button aria-pressed={str(one == present).lower()}") as button:
                    illustration(one, self._host.gm_token)
                    ui.label(say(_BACKDROP_NAMES.get(one, _OWN)))
                button.on("click", partial(self._on_choose, one), args=[])
            with ui.element("button").props("type=button") as button:
                ui.icon("add_photo_alternate")
                ui.label(say(_A_PICTURE))
            self._chooser.opens_on(button)
