"""The dialogs for a marker, a container and a task: in the map editor, and at the table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import structs
from nicegui import ui

from krallen.board import board_of
from krallen.engine.furnishing_errors import errors_of_furnishings
from krallen.engine.furnishings import Container, Marker
from krallen.engine.scene import Scene, Task
from krallen.files.editing.furnishings import Furnishing, Kind, with_furnishing
from krallen.files.errors import FileError
from krallen.files.reader.typed import DocumentReader
from krallen.files.writer import as_written
from krallen.rules import ruleset
from krallen.web.forms.contents import ContentsEditor
from krallen.web.forms.fields import NAME, NAME_MISSING, SAVE, Fields, Form, card_of, row, titled
from krallen.web.forms.locks import KEY_HINT, LOCK_AND_KEY, lock_fields, square_field, task_fields
from krallen.web.forms.unsaved import UnsavedInput
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.web.widgets import dialog
from krallen.words import Text

NAMES: dict[Kind, Text] = {
    "markers": Text("Marker", "Markierung"),
    "containers": Text("Chest", "Truhe"),
    "tasks": Text("Task", "Aufgabe"),
}

_SHOWN = Text("Players can read it, once they have seen its square", "Die Gruppe liest es, sobald sie das Feld sieht")
_USUAL_ACTIONS = 3


class EditedScene(NamedTuple):
    """Where a form gets its scene, and how it applies an edit. `change` returns the reason if it cannot."""

    page: Page
    host: Host
    now: Callable[[], Scene]
    change: Callable[[Callable[[Scene], Scene]], Text | None]


def new_furnishing(edited: EditedScene, kind: Kind, square: str) -> None:
    name, rules = edited.page.say(NAMES[kind]), ruleset(edited.now().rules)
    blanks: dict[Kind, Furnishing] = {
        "markers": Marker(name=name, at=square),
        "containers": rules.own_type(Container)(name=name, at=square),
        "tasks": Task(name=name, at=square, actions=_USUAL_ACTIONS),
    }
    _FurnishingForm(edited, kind, None, blanks[kind])


def edit_furnishing(edited: EditedScene, kind: Kind, id: str) -> None:
    if (entry := getattr(edited.now(), kind).get(id)) is not None:
        _FurnishingForm(edited, kind, id, structs.replace(entry, name=entry.name or id))


class _FurnishingForm:
    """Saves only the keys that were changed, so that what players did meanwhile stays."""

    def __init__(self, edited: EditedScene, kind: Kind, id: str | None, entry: Furnishing) -> None:
        self._edited, self._kind, self._id, self._before = edited, kind, id, entry
        page, scene = edited.page, edited.now()
        self._contents = ContentsEditor(page, edited.host, scene, entry) if isinstance(entry, Container) else None
        form = self._contents.form if self._contents else Form(page)
        unsaved = UnsavedInput(kind, repr(entry))
        with dialog(page, NAMES[kind], wide=kind != "markers") as box:
            form.guard(box)
            card_of(box).classes("kr-form" + " kr-tall" * (kind == "containers"))
            data, things = unsaved.restore(page, box) or (as_written(entry), {})
            if self._contents is not None:
                self._contents.data |= things
            self._fields = Fields(form, type(entry), data)
            with ui.element().classes("kr-stack kr-form-body"):
                self._build(self._fields, scene)
            form.actions(box, SAVE, lambda: edited.change(self._applied_to))

        def keep_input() -> None:
            if box.value:
                unsaved.store([data, self._contents.changes if self._contents else {}])

        form.after_change = keep_input

    def _build(self, fields: Fields, scene: Scene) -> None:
        with row():
            fields.text("name", NAME).props("autofocus").on("focus", js_handler="(e) => e.target.select?.()")
            if self._kind == "tasks":
                task_fields(fields, scene)
            elif scene.map is not None:
                square_field(fields)
        if self._kind == "markers":
            fields.text("text", Text("Text", "Text"), long=True)
            fields.switch("shown", _SHOWN)
        if self._contents is not None:
            fields.text("text", Text("Notes, only for you", "Notizen, nur für dich"), long=True)
            locked = fields.switch("locked", Text("Locked", "Verschlossen"))
            with ui.element().bind_visibility_from(locked, "value"), titled(fields.page, LOCK_AND_KEY, KEY_HINT):
                lock_fields(fields, scene)
            self._contents.build()

    def _applied_to(self, scene: Scene) -> Scene:
        """Raises `FileError` for a slip in the input."""
        rules = ruleset(scene.rules)
        typed: Any = DocumentReader(rules).struct(type(self._before), self._fields.data)
        if typed.name is None:
            raise FileError(NAME_MISSING)
        if self._contents is not None:
            typed, scene = self._contents.put_into(typed, scene)
        current = getattr(scene, self._kind).get(self._id, self._before)
        entry = structs.replace(current, **{key: getattr(typed, key) for key in self._before.changes_to(typed)})
        alone = with_furnishing(structs.replace(scene, markers={}, containers={}, tasks={}), self._kind, entry)
        board = None if scene.layout is None else board_of(scene.layout)
        for error in errors_of_furnishings(alone, rules, board, running=True):
            raise FileError(error.reason, path=error.path[2:])
        return with_furnishing(scene, self._kind, entry, self._id)
