"""A torch or lantern that a creature carries."""

from krallen.engine.sheet import Lantern
from krallen.rules.actions.lantern import CARRIES_LIGHT
from krallen.web.forms.fields import Fields, optional_entry, titled
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections import MORE
from krallen.words import Text


@section(MORE, 65)
def light(editor: SheetEditor) -> None:
    def lantern(fields: Fields) -> None:
        fields.number("range", Text("Bright, in squares", "Hell, in Feldern"))
        fields.number("dim", Text("Dim beyond", "Dahinter dämmrig"))
        fields.switch("lit", Text("Lit", "Brennt"))

    with titled(editor.page, Text("Light", "Licht")):
        optional_entry(editor, "light", Lantern, CARRIES_LIGHT, {"range": 4, "dim": 4}, lantern)
