"""Potions, and a game's other short forms of an ability. They are edited as abilities, and stay short if they can."""

from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from krallen.engine.sheet import Potion
from krallen.files.editing.abilities import SavedAbility, shortened
from krallen.files.editing.creatures import free_id
from krallen.files.reader.typed import DocumentReader
from krallen.files.writer import as_written
from krallen.web.forms.abilities.ability_form import AbilityForm, PotionForm
from krallen.web.forms.abilities.choices import choices_of
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.abilities.lists import Line, show_line
from krallen.web.forms.abilities.on_sheet import context_of, ids_in_use, open_on_sheet, put_on_sheet
from krallen.web.forms.fields import ChangingFields, add_button, titled
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.words import Text

_MOVED = Text("{name} now stands under “Abilities”.", "{name} steht jetzt unter „Fähigkeiten“.")


def potions(editor: SheetEditor) -> None:
    page = editor.page
    new = editor.rules.own_type(Potion)(
        name=page.say(Text("Healing potion", "Heiltrank")), heal=choices_of(editor.scene.rules).amount
    )
    with titled(page, Text("Potions", "Tränke")):
        short_forms(editor, "potions", Text("Potion", "Trank"), new)


def short_forms(editor: SheetEditor, key: str, add: Text, new: Any) -> None:
    """Builds a line for each entry under a key of the sheet, and a button that begins with the entry `new`."""
    ChangingFields(editor.form, partial(_draw, editor, key, add, new))


def _draw(editor: SheetEditor, key: str, add: Text, new: Any, redraw: Callable[[], None]) -> None:
    page, describe = editor.page, context_of(editor).describer().ability

    def save(id: str | None, before: Any, saved: SavedAbility) -> None:
        if (after := shortened(before, saved.ability)) is not None:
            count = {"count": editor[key][id].get("count", 1)} if id and isinstance(after, Potion) else {}
            editor[key][id or free_id(after.name or key, ids_in_use(editor))] = as_written(after) | count
        else:
            editor[key].pop(id, None)
            put_on_sheet(editor, None if id in editor["abilities"] else id, saved)
            ui.notify(page.say(_MOVED, name=saved.ability.name or id))
        redraw()

    def edit(id: str | None, before: Any) -> None:
        def open_form(context: Context, saved: SavedAbility) -> None:
            potion = partial(PotionForm, parts=("heal", "gives", "cures"))
            (potion if isinstance(before, Potion) else AbilityForm)(context, saved, id).open(partial(save, id, before))

        open_on_sheet(editor, SavedAbility(ability=before.as_ability()), open_form)

    def remove(id: str) -> None:
        del editor[key][id]
        redraw()

    for id, data in editor[key].items():
        entry = DocumentReader(editor.rules).struct(type(new), data)
        name = entry.name or id
        fields = editor.within(type(new), key, id, name)
        line = Line(name, describe(entry.as_ability()), partial(edit, id, entry), partial(remove, id))
        with show_line(page, line) as shown:
            if isinstance(entry, Potion):
                fields.stepper("count", Text("How many", "Anzahl")).move(shown, 1)
    add_button(page, add, partial(edit, None, new))
