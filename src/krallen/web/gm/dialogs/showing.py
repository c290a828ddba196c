"""Showing a picture, a text or the story of last time to the TV and to phones, and choosing a backdrop."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.engine.handouts import Handout
from krallen.rules.rulings.editing import EditScene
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
    "Choose who sees it. Choose them again to take it down.",
    "Wähle, wer es sieht. Wähle noch einmal, um es auszublenden.",
)
_NEW = Text("A new picture or text", "Ein neues Bild oder ein Text")
_TV, _ALL_PHONES = Text("TV", "Fernseher"), Text("All phones", "Alle Handys")
_FORGET = Text("Remove from this list", "Aus dieser Liste entfernen")

Audiences = dict[Handout | None, set[Viewer]]


def show_something(gm: GmContext) -> None:
    page, order = gm.page, list[Handout | None]()

    def refresh() -> None:
        """A row keeps its place while the dialog is open, and a new one comes first."""
        now = _at_hand(gm)
        order[:] = [*(one for one in now if one not in order), *(one for one in order if one in now)]
        rows.show({one: gm.table.showing.audience(GM, one) for one in order})

    with dialog(page, SHOW, wide=True) as opened:
        ui.button(page.say(_NEW), icon="add", on_click=partial(_new_handout, gm)).props("outline")
        rows = Redrawn(partial(_draw_rows, gm)).classes("kr-handout-rows")
        refresh()
        parts.on_news(gm, rows, refresh)
        parts.done_button(page, opened)
    if not order:
        opened.close()
        _new_handout(gm)


def _at_hand(gm: GmContext) -> list[Handout | None]:
    """Returns what was shown lately, what this place has ready, and the story of last time."""
    prepared = (one for one in gm.fight.scene.handouts.values() if one != Handout())
    last_time = () if gm.table.previous_evening is None else (None,)
    return list(dict.fromkeys((*gm.table.showing.lately(GM), *prepared, *last_time)))


def _audiences(gm: GmContext) -> list[tuple[Text | str, set[Viewer]]]:
    phones: list[tuple[Text | str, set[Viewer]]] = [(one.name, {seat(one.id)}) for one in gm.table.seats.all()]
    everyone = {viewer for _, viewers in phones for viewer in viewers}
    return [(_TV, {TABLE}), *([(_ALL_PHONES, everyone)] if phones[1:] else []), *phones]


def _draw_rows(gm: GmContext, audiences: Audiences) -> None:
    page, prepared = gm.page, gm.fight.scene.handouts.values()
    parts.hint(page, _HINT)
    for handout, audience in audiences.items():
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
                with box("kr-audience"):
                    for label, viewers in _audiences(gm):
                        on = viewers <= audience
                        to = audience - viewers if on else audience | viewers
                        _chip(page.say(label), on, partial(_show, gm, handout, to))
            if handout is not None and handout not in prepared:
                forget = partial(lambda one: gm.table.showing.forget(GM, one), handout)
                icon_button("delete", page.say(_FORGET), partial(attempt, page, forget))


def _chip(label: str, pressed: bool, on_click: Callable[[], object]) -> ui.element:
    with pressable("", on_click) as chip:
        flag(chip, "aria-pressed", pressed)
        ui.label(label)
    return chip


def _show(gm: GmContext, handout: Handout | None, to: set[Viewer]) -> bool:
    return attempt(gm.page, lambda: gm.table.showing.show(GM, handout, to))


def _new_handout(gm: GmContext) -> None:
    page, audience = gm.page, set[Viewer]()

    def toggle(viewers: set[Viewer]) -> None:
        (audience.difference_update if viewers <= audience else audience.update)(viewers)
        mark()

    def mark() -> None:
        for chip, viewers in chips:
            flag(chip, "aria-pressed", viewers <= audience)
        finish.text = page.say(Text("Show", "Zeigen") if audience else Text("Keep for later", "Für später behalten"))

    def show() -> None:
        if opened.value and _show(gm, form.handout, audience):
            opened.close()

    with dialog(page, _NEW) as opened:
        opened.props("no-backdrop-dismiss")
        form = HandoutForm(page, gm.host, Handout())
        form.chooser.takes_drops_on(opened)
        ui.label(page.say(Text("Who sees it", "Wer es sieht"))).classes("kr-eyebrow")
        with box("kr-audience"):
            chips = [(_chip(page.say(label), False, partial(toggle, to)), to) for label, to in _audiences(gm)]
        with dialog_actions():
            finish = ui.button(on_click=show)
    mark()


def choose_backdrop(gm: GmContext) -> None:
    def choose(backdrop: str) -> None:
        parts.conclude(gm, opened, EditScene(changes={"backdrop": backdrop}))

    with dialog(gm.page, BACKDROP, wide=True) as opened:
        parts.hint(gm.page, BACKDROP_HINT)
        BackdropChooser(gm.page, gm.host, choose).show(gm.fight.scene.backdrop)


SHOW_ITEM = GameMenuItem("image", SHOW, show_something, 20)
BACKDROP_ITEM = GameMenuItem("landscape", BACKDROP, choose_backdrop, 21, lambda gm: gm.fight.board is None)
