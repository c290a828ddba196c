"""What an import could not apply. The GM removes what they have dealt with."""

from collections.abc import Callable
from functools import partial

import msgspec
from nicegui import ui

from krallen.games.pf2e.sheet import Unapplied
from krallen.games.pf2e.unapplied import in_words, without
from krallen.web.forms.fields import ChangingFields, remove_button, titled
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections import MORE
from krallen.words import Text


@section(MORE, 95)
def unapplied(editor: SheetEditor) -> None:
    def read() -> Unapplied:
        return msgspec.convert(editor["unapplied"], Unapplied)

    def draw(redraw: Callable[[], None]) -> None:
        def remove(name: str) -> None:
            editor["unapplied"] = msgspec.to_builtins(without(read(), name))
            redraw()

        left = read()
        of_weapons = (name for names in left.weapons.values() for name in names)
        names = *left.attack, *of_weapons, *left.defence, *left.saves, *left.other
        labels = {name: editor.page.say(in_words(name)) for name in names}
        labels |= {id: editor["abilities"].get(id, {}).get("name") or id for id in left.abilities}
        with ui.row():
            for name, label in labels.items():
                with ui.row().classes("items-center no-wrap gap-0"):
                    ui.label(label)
                    remove_button(editor.page, label, partial(remove, name))

    if read() != Unapplied():
        with titled(editor.page, Text("Not applied", "Nicht eingerechnet")):
            ChangingFields(editor.form, draw)
