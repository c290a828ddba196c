"""The wound track and the scars."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.games.kuk.screens.sheet_editor import KukEditor
from krallen.web.forms.fields import ChangingFields, remove_button, row, titled
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_sections import OVERVIEW
from krallen.words import Text


@section(OVERVIEW, 50)
def wounds(editor: KukEditor) -> None:
    with titled(editor.page, Text("Wounds", "Verletzungen")):
        with row():
            _wounds(editor)
        ChangingFields(editor.form, partial(_scars, editor))


def _wounds(editor: KukEditor) -> None:
    ticked = editor["wounds"]

    def set_track(has_one: bool) -> None:
        if has_one != editor.sheet.has_wound_track:
            editor["wound_track"] = has_one

    def show() -> None:
        """Shows or hides the wounds. Without a track there are no wounds; they come back with it."""
        nonlocal ticked
        had_one, has_one = boxes.visible, editor.sheet.has_wound_track
        track.value = boxes.visible = has_one
        if had_one and not has_one:
            ticked, boxes.value = boxes.value, 0
        elif has_one and not had_one:
            boxes.value = ticked

    track = ui.checkbox(editor.page.say(Text("Has a wound track", "Hat eine Verletzungsleiste")))
    boxes = editor.stepper("wounds", Text("Boxes ticked", "Angekreuzte Kästchen"))
    editor.form.watch(show)
    track.on_value_change(lambda e: set_track(e.value))


def _scars(editor: KukEditor, redraw: Callable[[], None]) -> None:
    """A field for each scar, and one for a new scar, which counts as soon as it is typed."""
    page, nameless = editor.page, editor.page.say(Text("nameless scar", "namenlose Narbe"))

    def name_scars() -> None:
        added = (new.value or "").strip()
        editor["scars"] = [(field.value or "").strip() for field in fields] + [added] * bool(added)

    def remove(place: int) -> None:
        editor["scars"] = [scar for other, scar in enumerate(editor["scars"]) if other != place]
        redraw()

    fields: list[ui.input] = []
    with row():
        for place, scar in enumerate(editor["scars"]):
            with ui.element().classes("kr-pair"):
                fields.append(ui.input(page.say(Text("Scar", "Narbe")), value=scar, placeholder=nameless))
                fields[-1].props("stack-label")
                remove_button(page, scar or nameless, partial(remove, place))
        new = ui.input(page.say(Text("New scar", "Neue Narbe"))).classes("kr-grow")
        new.on("keydown.enter", lambda: redraw() if new.value else None, args=[])
    for field in (*fields, new):
        field.props("maxlength=200").on_value_change(name_scars)
