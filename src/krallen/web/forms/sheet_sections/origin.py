"""Species, background, class and level."""

from krallen.engine.terms import BACKGROUND, CLASS, LEVEL, SPECIES
from krallen.web.forms.fields import row
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections import OVERVIEW


@section(OVERVIEW, 15)
def origin(editor: SheetEditor) -> None:
    """Shown for a hero, and for whoever has any of it already."""
    words = {"species": SPECIES, "background": BACKGROUND, "character_class": CLASS}
    keys = (*words, "level")
    with row() as fields:
        for key, label in words.items():
            editor.text(key, label)
        editor.number("level", LEVEL)
    editor.form.watch(lambda: fields.set_visibility(bool(editor["player"] or any(editor[key] for key in keys))))
