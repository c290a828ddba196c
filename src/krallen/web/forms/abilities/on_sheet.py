"""The sheet form's tab for abilities and resources. A game that has abilities makes these its sections."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.engine.ability import Ability, Resource
from krallen.files.editing.abilities import SavedAbility, beside, resources_named
from krallen.files.editing.creatures import free_id
from krallen.files.errors import FileError
from krallen.files.reader.typed import DocumentReader
from krallen.files.writer import as_written
from krallen.web.forms.abilities.ability_form import AbilityForm
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.abilities.labels import ABILITIES, LABELS, with_labels
from krallen.web.forms.abilities.lists import Line, choose_ability, show_line
from krallen.web.forms.abilities.resources import FULL, RESOURCE, size_and_reset
from krallen.web.forms.fields import ChangingFields, Data, Fields, add_button, entries, titled
from krallen.web.forms.sections import Tab
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.words import Text

ABILITIES_TAB = Tab(35, ABILITIES)


def abilities_and_resources(editor: SheetEditor) -> None:
    ChangingFields(editor.form, partial(_draw, editor))


def abilities_alone(editor: SheetEditor) -> None:
    """Builds the abilities without the resources, for a short form."""
    ChangingFields(editor.form, partial(_abilities, editor))


def context_of(editor: SheetEditor) -> Context:
    return Context(editor.page, editor.host, editor.scene, editor.sheet)


def open_on_sheet(editor: SheetEditor, saved: SavedAbility, form: Callable[[Context, SavedAbility], object]) -> None:
    """Calls `form` with the sheet's resources added to the ability's, unless the input for those has an error."""
    try:
        held = _read(editor, {"ability": {}, "resources": editor["resources"]}).resources
    except FileError as error:
        ui.notify(editor.page.say(with_labels(error.reason)), type="warning")
        return
    fitted, context = beside(saved, held), context_of(editor)
    context.sheet = context.bearer(held)
    form(
        context,
        structs.replace(fitted, resources=held | {id: it for id, it in fitted.resources.items() if id not in held}),
    )


def put_on_sheet(editor: SheetEditor, id: str | None, saved: SavedAbility) -> None:
    editor.scene = context_of(editor).scene
    editor.data["resources"] = {key: as_written(resource) for key, resource in saved.resources.items()}
    editor["abilities"][id or free_id(saved.ability.name or "", ids_in_use(editor))] = as_written(saved.ability)


def ids_in_use(editor: SheetEditor) -> set[str]:
    """Returns the ids of all entries of the sheet, and of the abilities that everyone has."""
    standard = editor.rules.abilities.of(structs.replace(editor.sheet, abilities={}), editor.scene, editor.rules).by_id
    return {*standard, *(id for value in editor.data.values() if isinstance(value, dict) for id in value)}


def _read(editor: SheetEditor, data: Data) -> SavedAbility:
    return DocumentReader(editor.rules).struct(SavedAbility, data)


def _draw(editor: SheetEditor, redraw: Callable[[], None]) -> None:
    def resource(fields: Fields) -> None:
        size_and_reset(fields)
        fields.number("start", LABELS["start"], empty=FULL)

    def new() -> tuple[str, Data]:
        return free_id("pool", editor["resources"]), {"name": editor.page.say(Text("Points", "Punkte")), "max": 5}

    _abilities(editor, redraw)
    hint = Text(
        "Points, uses or arrows that abilities spend.", "Punkte, Einsätze oder Pfeile, die Fähigkeiten verbrauchen."
    )
    with titled(editor.page, Text("Resources", "Vorräte"), hint):
        entries(editor, "resources", Resource, RESOURCE, new, resource)


def _abilities(editor: SheetEditor, redraw: Callable[[], None]) -> None:
    page = editor.page

    def edit(id: str | None, saved: SavedAbility) -> None:
        def save(edited: SavedAbility) -> None:
            put_on_sheet(editor, id, edited)
            redraw()

        open_on_sheet(editor, saved, lambda context, fitted: AbilityForm(context, fitted, id).open(save))

    def remove(id: str) -> None:
        """Removes an ability, and with it the resource that counts its own uses."""
        gone = _read(editor, {"ability": editor["abilities"].pop(id)}).ability
        others = (_read(editor, {"ability": data}).ability for data in editor["abilities"].values())
        for key in resources_named(gone) - {key for other in others for key in resources_named(other)}:
            if gone.name and editor["resources"].get(key, {}).get("name") == gone.name:
                del editor["resources"][key]
        redraw()

    def show_abilities() -> None:
        describe = context_of(editor).describer().ability
        for id, data in editor["abilities"].items():
            saved = _read(editor, {"ability": data})
            name = saved.ability.name or id
            editor.within(Ability, "abilities", id, name)
            show_line(page, Line(name, describe(saved.ability), partial(edit, id, saved), partial(remove, id)))

    def refresh() -> None:
        """Draws the sentences again, since a renamed resource changes them."""
        if shown != (now := [[resource.name for resource in editor.sheet.resources.values()]]):
            shown[:] = now
            with listed.clear():
                show_abilities()

    shown: list[object] = []
    hint = Text(
        "Feats, tricks and anything else that makes it special.",
        "Spezialwissen, Tricks und alles, was sonst besonders ist.",
    )
    with titled(page, ABILITIES, hint):
        listed = ui.element().classes("kr-list")
        editor.form.watch(refresh)
        add_button(page, Text("Ability", "Fähigkeit"), lambda: choose_ability(context_of(editor), partial(edit, None)))
