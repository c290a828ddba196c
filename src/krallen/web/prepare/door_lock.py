"""The dialog for a door's lock and key."""

from msgspec import structs
from nicegui import ui

from krallen.board import DoorSpec, DrawnDoor
from krallen.files.editing.furnishings import with_lock
from krallen.files.reader.typed import DocumentReader
from krallen.files.writer import as_written
from krallen.rules import ruleset
from krallen.web.forms.fields import SAVE, Fields, Form
from krallen.web.forms.locks import KEY_HINT, LOCK_AND_KEY, lock_fields
from krallen.web.prepare.editor import SceneEditor
from krallen.web.widgets import dialog
from krallen.words import Text


def edit_lock(editor: SceneEditor, door: DrawnDoor) -> None:
    """Opens the form for a door's lock. A door that gets its first key or lock is shut and locked too."""
    page, before = editor.page, editor.scene.doors.get(door.id, DoorSpec())
    fields = Fields(Form(page), DoorSpec, as_written(before))

    def save() -> Text | None:
        typed = DocumentReader(ruleset(editor.scene.rules)).struct(DoorSpec, fields.data)

        def change() -> None:
            editor.change(with_lock(editor.scene, door, typed.key, typed.lock))
            if (typed.key or typed.lock) and not (before.key or before.lock or door.locked):
                editor.report(editor.document.change_door(door, structs.replace(door, open=False, locked=True)))

        return editor.document.in_one_step(change)

    with dialog(page, LOCK_AND_KEY) as box:
        fields.form.guard(box)
        ui.label(page.say(KEY_HINT)).classes("kr-muted")
        lock_fields(fields, editor.scene)
        fields.form.actions(box, SAVE, save)
