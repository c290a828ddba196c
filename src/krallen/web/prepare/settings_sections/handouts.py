"""The backdrop of a scene without a map, and the handouts that the GM has ready."""

from collections.abc import Callable
from functools import partial
from itertools import count

from msgspec import convert
from nicegui import ui

from krallen.engine.handouts import MAX_HANDOUTS, Handout
from krallen.files.writer import as_written
from krallen.web.forms.fields import ChangingFields, remove_button, titled
from krallen.web.forms.handouts import BACKDROP, BACKDROP_HINT, BackdropChooser, HandoutForm
from krallen.web.forms.sections import Tab, section
from krallen.web.play.handouts import title_of
from krallen.web.prepare.settings import SettingsEditor
from krallen.words import Text

_TO_SHOW = Tab(20, Text("To show", "Zum Zeigen"))
_HINT = Text(
    "Letters, portraits, riddles. Nobody sees one until you show it at the table.",
    "Briefe, Porträts, Rätsel. Niemand sieht etwas davon, bis du es am Spieltisch zeigst.",
)


@section(_TO_SHOW, 10)
def backdrop(settings: SettingsEditor) -> None:
    def choose(picture: str) -> None:
        settings["backdrop"] = picture
        chooser.show(picture)

    if settings.scene.map is None:
        with titled(settings.page, BACKDROP, BACKDROP_HINT):
            chooser = BackdropChooser(settings.page, settings.editor.host, choose)
        chooser.show(settings["backdrop"])


@section(_TO_SHOW, 20)
def handouts(settings: SettingsEditor) -> None:
    page = settings.page

    def written() -> dict[str, object]:
        return dict(settings.data.get("handouts", {}))

    def keep(id: str, handout: Handout) -> None:
        settings["handouts"] = written() | {id: as_written(handout)}

    def draw(redraw: Callable[[], None]) -> None:
        def add() -> None:
            keep(next(id for n in count(1) if (id := f"handout_{n}") not in written()), Handout())
            redraw()

        def remove(id: str) -> None:
            settings["handouts"] = {other: one for other, one in written().items() if other != id}
            redraw()

        for id, handout in convert(written(), dict[str, Handout]).items():
            with ui.element().classes("kr-prepared-handout"):
                HandoutForm(page, settings.editor.host, handout, partial(keep, id))
                remove_button(page, page.say(title_of(handout)), partial(remove, id))
        if len(written()) < MAX_HANDOUTS:
            ui.button(page.say(Text("Handout", "Handout")), icon="add", on_click=add).props("outline")

    with titled(page, Text("Handouts", "Handouts"), _HINT):
        ChangingFields(settings.form, draw)
