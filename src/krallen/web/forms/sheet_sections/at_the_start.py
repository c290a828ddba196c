"""The initiative and the conditions with which a creature begins."""

from krallen.web.forms.conditions import gives
from krallen.web.forms.fields import row, titled
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections import MORE
from krallen.words import Text


@section(MORE, 80)
def at_the_start(editor: SheetEditor) -> None:
    if editor.running:
        return
    with titled(editor.page, Text("At the start", "Zu Beginn")), row():
        editor.number("initiative", Text("Initiative", "Initiative"), empty=Text("rolled", "gewürfelt"))
        gives(editor, editor.scene, "conditions", Text("Conditions", "Zustände"))
