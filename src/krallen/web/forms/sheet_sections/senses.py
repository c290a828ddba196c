"""Night vision, and senses other than sight."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.engine.sheet import Sense
from krallen.engine.terms import SIGHTS
from krallen.web.forms.fields import ChangingFields, Fields, add_button, remove_button, row, titled
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections import MORE
from krallen.words import Text


@section(MORE, 60)
def senses(editor: SheetEditor) -> None:
    page, listed = editor.page, list(editor["senses"])
    editor.data["senses"] = listed

    def draw(redraw: Callable[[], None]) -> None:
        def toggle(sense: object) -> None:
            listed.remove(sense) if sense in listed else listed.append(sense)
            redraw()

        def append() -> None:
            listed.append({"name": page.say(Text("Scent", "Geruchssinn")), "range": 6})
            redraw()

        with row():
            for eyes, label in SIGHTS.items():
                ui.checkbox(page.say(label), value=eyes in listed, on_change=partial(toggle, eyes))
        for place, sense in enumerate(listed):
            if isinstance(sense, dict):
                fields = Fields(editor.form, Sense, sense, ("senses", place))
                with ui.element().classes("kr-form-entry"):
                    with row():
                        fields.text("name", Text("Sense", "Sinn"))
                        fields.number("range", Text("Squares", "Felder"))
                        fields.switch("precise", Text("As precise as sight", "So genau wie Sehen"))
                    remove_button(page, str(sense.get("name")), partial(toggle, sense))
        add_button(page, Text("Another sense", "Weiterer Sinn"), append)

    with titled(page, Text("Senses", "Sinne")):
        ChangingFields(editor.form, draw)
