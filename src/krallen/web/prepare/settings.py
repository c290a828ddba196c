"""The dialog for a scene's settings. Its sections are in `settings_sections`."""

from copy import deepcopy

from msgspec import structs
from nicegui import ui

from krallen.engine.scene import Scene
from krallen.files.reader.typed import DocumentReader
from krallen.files.writer import as_written
from krallen.rules import ruleset
from krallen.web.forms.fields import SAVE, Data, Fields, Form, card_of
from krallen.web.forms.sections import show_tabs
from krallen.web.forms.unsaved import UnsavedInput
from krallen.web.prepare import settings_sections
from krallen.web.prepare.editor import SceneEditor
from krallen.web.widgets import dialog
from krallen.words import Text


class SettingsEditor(Fields):
    """The inputs for any key of a scene. `scene` is as it was when the dialog opened, and `written` is its data."""

    def __init__(self, editor: SceneEditor) -> None:
        self.editor, self.scene, self.written = editor, editor.scene, as_written(editor.scene)
        self.house_rules: Data = {}
        """The switches that were changed here."""
        super().__init__(Form(editor.page), type(self.scene), deepcopy(self.written))

    @property
    def changes(self) -> Data:
        return {key: value for key, value in self.data.items() if value != self.written.get(key)}

    def applied_to(self, scene: Scene) -> Scene:
        """Returns a scene, which may have changed meanwhile, with only what was changed here. Raises `FileError`."""
        changes = self.changes
        read = DocumentReader(ruleset(scene.rules)).struct(Scene, {"format": 1, "rules": scene.rules} | changes)
        values = {key: getattr(read, key) for key in changes if getattr(read, key) != getattr(self.scene, key)}
        house_rules = structs.replace(scene.house_rules, **self.house_rules)
        return structs.replace(scene, house_rules=house_rules, **values).with_own_house_rules(self.house_rules)


def edit_settings(editor: SceneEditor) -> None:
    page, settings, unsaved = editor.page, SettingsEditor(editor), _unsaved(editor)

    def keep_input() -> None:
        if box.value:
            unsaved.store({"fields": settings.changes, "house_rules": settings.house_rules})

    with dialog(page, Text("The scene", "Die Szene"), wide=True) as box:
        settings.form.guard(box)
        card_of(box).classes("kr-tall")
        strip, body = ui.element().classes("kr-form-tabs"), ui.element().classes("kr-stack kr-form-body")
        settings.form.actions(box, SAVE, lambda: editor.document.change(settings.applied_to(editor.scene)))
    settings.form.after_change = keep_input
    if restored := unsaved.restore(page, box):
        settings.data |= restored["fields"]
        settings.house_rules = restored["house_rules"]
        settings.form.changed()
    show_tabs(settings, settings_sections.__name__, editor.scene.rules, strip, body)


def reopen_unsaved_settings(editor: SceneEditor) -> None:
    """Opens the dialog again if the page was reloaded with input in it."""
    unsaved = _unsaved(editor)
    unsaved.reopen_with(lambda _: edit_settings(editor) if unsaved.load() else None)


def _unsaved(editor: SceneEditor) -> UnsavedInput:
    return UnsavedInput(f"scene live={editor.live}", f"{editor.scene.rules} {editor.scene.title}")
