"""What a creature carries."""

from secrets import token_hex

from krallen.engine.sheet import Carried
from krallen.web.forms.fields import entries, titled
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections import MORE
from krallen.words import Text


@section(MORE, 70)
def objects(editor: SheetEditor) -> None:
    page = editor.page
    hint = Text(
        "Things that can be hidden, smuggled and searched for.", "Dinge, die man verbergen, schmuggeln und suchen kann."
    )
    small = Text("Small enough to hide on the person", "Klein genug, um es am Körper zu verbergen")
    with titled(page, Text("Objects", "Gegenstände"), hint):
        entries(
            editor,
            "objects",
            Carried,
            Text("Object", "Gegenstand"),
            lambda: (f"x{token_hex(5)}", {"name": page.say(Text("Key", "Schlüssel"))}),
            lambda fields: fields.switch("small", small),
        )
