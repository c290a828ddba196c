"""The dialog in which a sheet is edited: a sheet goes in, and a checked one comes out."""

from collections.abc import Callable

from nicegui import ui

from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.engine.sheet_errors import errors_of_sheet
from krallen.files.errors import FileError
from krallen.files.reader import read_sheet
from krallen.rules.abilities.errors import errors_of_sheet_abilities
from krallen.web.forms import sheet_sections
from krallen.web.forms.abilities.labels import with_labels
from krallen.web.forms.conditions import condition_names
from krallen.web.forms.fields import NAME_MISSING, SAVE, card_of
from krallen.web.forms.game import forms_of
from krallen.web.forms.portrait import portrait_chooser
from krallen.web.forms.sections import show_tabs
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.unsaved import UnsavedInput
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.web.widgets import dialog
from krallen.words import Text

OnSave = Callable[[Sheet], Text | None]


def edit_sheet(
    page: Page,
    host: Host | None,
    scene: Scene,
    sheet: Sheet,
    on_save: OnSave,
    *,
    id: str | None = None,
    running: bool = False,
    save: Text = SAVE,
    unsaved: UnsavedInput | None = None,
) -> None:
    """Opens the form. If `on_save` gives a reason, that is shown and the form stays open.

    `id` is the creature's in the `scene`, if it is there already. A simple foe opens in the quick form.
    What is typed is kept in `unsaved`, and is there again if the form is opened after a reload. A player has no `host`.
    """
    editor = SheetEditor(page, host, scene, sheet, id, running)
    kept = unsaved or UnsavedInput("sheet", repr((scene.rules, id, sheet.name, sheet.player)))
    editor.form.after_change = lambda: kept.store(editor.changes) if box.value else None

    def show_all() -> None:
        whole.delete()
        card_of(box).classes("kr-wide kr-tall")
        show_tabs(editor, sheet_sections.__name__, scene.rules, strip, body)

    new = Text("A new hero", "Ein neuer Held") if sheet.player else Text("A new creature", "Eine neue Kreatur")
    with dialog(page, sheet.name or id or new) as box:
        editor.form.guard(box)
        if host is not None:
            editor.portraits = portrait_chooser(editor, host, box)
        card_of(box).classes("kr-form")
        strip, body = ui.element().classes("kr-form-tabs"), ui.element().classes("kr-stack kr-form-body")
        actions = editor.form.actions(box, save, lambda: on_save(_checked(editor)))
        whole = ui.button(page.say(Text("Whole sheet", "Ganzer Bogen")), icon="unfold_more", on_click=show_all)
        whole.props("flat").classes("mr-auto").move(actions, 1)
    if (restored := kept.restore(page, box)) is not None:
        editor.data |= restored
        editor.form.changed()
    if not editor.by_player and (build := forms_of(scene.rules).quick_form(editor)):
        with body, ui.element().classes("contents"):
            build(editor)
    else:
        show_all()


def _checked(editor: SheetEditor) -> Sheet:
    sheet, scene = editor.with_definitions(read_sheet(editor.data, editor.rules)), editor.scene
    if sheet.name is None and editor.id is None:
        raise FileError(NAME_MISSING)
    forms_of(scene.rules).check_sheet(sheet)
    for error in errors_of_sheet(sheet, editor.rules, condition_names(editor.page, scene), running=False):
        raise FileError(error.reason, path=error.path)
    for error in errors_of_sheet_abilities(sheet, editor.rules, editor.running):
        raise FileError(with_labels(error.reason), path=error.path)
    return sheet
