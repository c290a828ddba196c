"""Showing a picture, a text or the story of last time to the TV and to phones, and choosing a backdrop."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.engine.handouts import Handout
from krallen.rules.rulings.editing import EditScene
from krallen.table.showing import REMEMBERED
from krallen.views import GM, TABLE, Viewer, seat
from krallen.web.forms.handouts import BACKDROP, BACKDROP_HINT, BackdropChooser, HandoutForm
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.illustrations import illustration
from krallen.web.play.handouts import title_of
from krallen.web.play.parts import Redrawn, attempt, box, flag, pressable
from krallen.web.widgets import dialog, dialog_actions, icon_button
from krallen.words import Text

SHOW = Text("Show something", "Etwas zeigen")
TAKE_DOWN = Text("Take down", "Ausblenden")

_HINT = Text(
    "Choose who sees it, and again to take it down. The list keeps the latest {n}; those from Prepare stay.",
    "Wähle, wer es sieht; noch einmal blendet es aus. Die Liste behält die letzten {n}, Vorbereitetes bleibt.",
)
_NEW = Text("A new picture or text", "Ein neues Bild oder ein Text")
_TV, _ALL_PHONES = Text("TV", "Fernseher"), Text("All phones", "Alle Handys")
_KEEP = Text("Keep for later", "Für später behalten")
_FOR_GOOD = Text("“{title}” cannot be brought back.", "„{title}“ lässt sich nicht zurückholen.")
_FORGET = Text("Remove from this list", "Aus dieser Liste entfernen")


class _AudienceButtons(ui.element):
    """A button for the TV, for all phones and for each one. `write` gets the audience that a click would make."""

    def __init__(self, gm: GmContext, read: Callable[[], set[Viewer]], write: Callable[[set[Viewer]], object]) -> None:
        super().__init__()
        self._read, self._write = read, write
        self._buttons: list[tuple[ui.element, set[Viewer]]] = []
        phones = [(one.name, {seat(one.id)}) for one in gm.table.seats.all()]
        everyone = [(gm.page.say(_ALL_PHONES), {one for _, viewers in phones for one in viewers})] if phones[1:] else []
        with self.classes("kr-audience"):
            for label, viewers in ((gm.page.say(_TV), {TABLE}), *everyone, *phones):
                with pressable("", partial(self._toggle, viewers)) as button:
                    ui.label(label)
                self._buttons.append((button, viewers))
        self._mark()
        parts.on_news(gm, self, self._mark)

    def _toggle(self, viewers: set[Viewer]) -> None:
        now = self._read()
        self._write(now - viewers if viewers <= now else now | viewers)
        self._mark()

    def _mark(self) -> None:
        now = self._read()
        for button, viewers in self._buttons:
            flag(button, "aria-pressed", viewers <= now)


def show_something(gm: GmContext) -> None:
    page, order = gm.page, _at_hand(gm)

    def refresh() -> None:
        """A row keeps its place while the dialog is open, and a new one comes first."""
        now = _at_hand(gm)
        order[:] = [*(one for one in now if one not in order), *(one for one in order if one in now)]
        rows.show(list(order))

    if not order:
        _new_handout(gm)
        return
    with dialog(page, SHOW, wide=True) as opened:
        parts.hint(page, _HINT, n=REMEMBERED)
        rows: Redrawn[list[Handout | None]] = Redrawn(lambda handouts: [_draw_row(gm, one) for one in handouts])
        rows.classes("kr-handout-rows").show(list(order))
        parts.on_news(gm, rows, refresh)
        with dialog_actions():
            ui.button(page.say(_NEW), icon="add", on_click=partial(_new_handout, gm)).props("outline")
            ui.button(page.say(Text("Done", "Fertig")), on_click=opened.close)


def _at_hand(gm: GmContext) -> list[Handout | None]:
    """Returns what was shown lately, what this place has ready, and the story of last time."""
    prepared = (one for one in gm.fight.scene.handouts.values() if one != Handout())
    last_time = () if gm.table.previous_evening is None else (None,)
    return list(dict.fromkeys((*gm.table.showing.lately(GM), *prepared, *last_time)))


def _draw_row(gm: GmContext, handout: Handout | None) -> ui.element:
    page = gm.page
    with box("kr-handout-row").props("role=group") as row:
        row.props["aria-label"] = title = page.say(title_of(handout))
        if handout is not None and handout.picture:
            illustration(handout.picture, gm.session.token)
        else:
            ui.icon("history" if handout is None else "article")
        with box():
            ui.label(title).classes("font-bold")
            if handout is not None and handout.text and handout.text != title:
                ui.label(handout.text).classes("kr-muted kr-handout-excerpt")
            _AudienceButtons(gm, lambda: gm.table.showing.audience(GM, handout), partial(_show, gm, handout))
        if handout is not None and handout not in gm.fight.scene.handouts.values():
            icon_button("delete_outline", page.say(_FORGET), partial(_forget, gm, handout))
    return row


def _show(gm: GmContext, handout: Handout | None, to: set[Viewer]) -> bool:
    return attempt(gm.page, lambda: gm.table.showing.show(GM, handout, to))


def _forget(gm: GmContext, handout: Handout) -> None:
    def forget() -> None:
        if attempt(gm.page, lambda: gm.table.showing.forget(GM, handout)):
            opened.close()

    with dialog(gm.page, _FORGET) as opened:
        ui.label(gm.page.say(_FOR_GOOD, title=title_of(handout)))
        with dialog_actions():
            ui.button(gm.page.say(Text("Remove", "Entfernen")), on_click=forget)


def _new_handout(gm: GmContext) -> None:
    page, audience = gm.page, set[Viewer]()

    def choose(viewers: set[Viewer]) -> None:
        nonlocal audience
        audience = viewers
        finish.text = page.say(Text("Show", "Zeigen") if audience else _KEEP)

    def show() -> None:
        if opened.value and _show(gm, form.handout, audience):
            opened.close()

    with dialog(page, _NEW) as opened:
        opened.props("no-backdrop-dismiss")
        form = HandoutForm(page, gm.host, Handout())
        form.chooser.takes_drops_on(opened)
        ui.label(page.say(Text("Who sees it", "Wer es sieht"))).classes("kr-eyebrow")
        _AudienceButtons(gm, lambda: audience, choose)
        with dialog_actions():
            finish = ui.button(page.say(_KEEP), on_click=show)


def choose_backdrop(gm: GmContext) -> None:
    def choose(backdrop: str) -> None:
        parts.conclude(gm, opened, EditScene(changes={"backdrop": backdrop}))

    with dialog(gm.page, BACKDROP) as opened:
        parts.hint(gm.page, BACKDROP_HINT)
        BackdropChooser(gm.page, gm.host, choose).show(gm.fight.scene.backdrop)


SHOW_ITEM = GameMenuItem("image", SHOW, show_something, 20)
BACKDROP_ITEM = GameMenuItem("landscape", BACKDROP, choose_backdrop, 21, lambda gm: gm.fight.board is None)
