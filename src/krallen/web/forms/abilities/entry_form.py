"""The dialog that abilities, own conditions and traps share: a live sentence on top, and errors beside their fields."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from msgspec import Struct, structs
from nicegui import ui

from krallen.engine.sheet import Entry, KeyPath
from krallen.engine.sheet_errors import SceneError
from krallen.files.errors import FileError
from krallen.files.reader.typed import DocumentReader
from krallen.files.writer import as_written
from krallen.rules.abilities.errors import errors_of_abilities
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.abilities.labels import with_labels
from krallen.web.forms.fields import NAME, NAME_MISSING, SAVE, ChangingFields, Data, Fields, Form, card_of
from krallen.web.forms.unsaved import UnsavedInput
from krallen.web.widgets import dialog
from krallen.words import Text

E = TypeVar("E", bound=Entry)


class EntryForm(ABC, Generic[E]):
    """Edits the plain data of one entry, so whatever has no input stays as it was."""

    title: Text

    def __init__(self, context: Context, entry: E) -> None:
        self.context, self.page = context, context.page
        self.form = Form(context.page)
        self.data: Data = as_written(entry)
        self._kind = type(entry)
        self._notes: dict[KeyPath, ui.label] = {}
        self._unfolded: set[KeyPath] = set()

    @abstractmethod
    def build(self) -> None:
        """Builds the inputs. It is called again after each `redraw`."""

    @abstractmethod
    def sentence(self, entry: E) -> Text: ...

    @abstractmethod
    def errors(self, entry: E) -> Iterator[SceneError]: ...

    def read(self) -> E:
        """Returns the entry as it is typed. Raises `FileError` for a value of the wrong kind."""
        return DocumentReader(self.context.rules).struct(self._kind, tidied(self.data))

    def checked(self) -> E:
        """Returns the entry, or raises its first error in the form's words."""
        entry, errors = self._review()
        if entry is None or errors:
            raise FileError(errors[0].reason, path=errors[0].path)
        return entry

    def open(self, on_save: Callable[[E], Text | None]) -> None:
        """Opens the form. If `on_save` gives a reason, that is shown and the form stays open."""
        unsaved = UnsavedInput(self.title.en, repr(self.data))
        with dialog(self.page, self.title, wide=True) as box:
            self.form.guard(box)
            card_of(box).classes("kr-form kr-tall")
            self.data = unsaved.restore(self.page, box) or self.data
            with ui.element().classes("kr-form-tabs"):
                self._sentence = ui.label().classes("kr-sentence").props("role=status")
            self._body = ChangingFields(self.form, lambda _: self.build()).classes("kr-form-body")
            self.actions = self.form.actions(box, SAVE, lambda: on_save(self.checked()))
        self.form.watchers.append(self._show)
        self.form.after_change = lambda: unsaved.store(self.data) if box.value else None
        self._show()

    def redraw(self) -> None:
        self._body.redraw()
        self._show()

    # For the inputs

    def part(self, owner: Fields, kind: type[Struct], key: str) -> Fields:
        """Returns the inputs for the entry under a key."""
        return Fields(self.form, kind, owner.data.setdefault(key, {}), (*owner.path, key))

    def put(self, data: Data, key: str, value: object) -> None:
        """Sets a key on which other inputs depend."""
        data[key] = value
        self.redraw()

    def drop(self, data: Any, key: str | int) -> None:
        del data[key]
        self.redraw()

    def name_field(self, fields: Fields) -> None:
        """Adds the field for the name. When the form opens, typing replaces the name."""
        field = fields.text("name", NAME)
        if not self.form.touched:
            field.props("autofocus").on("focus", js_handler="(e) => e.target.select?.()")
        self.note((*fields.path, "name"))

    def note(self, *paths: KeyPath) -> None:
        """Builds the place for errors at and below these paths."""
        note = ui.label().classes("kr-note kr-bad kr-form-error kr-field-error")
        self._notes |= dict.fromkeys(paths, note)

    def fold(self, title: Text, path: KeyPath, build: Callable[[], object]) -> None:
        """Builds inputs that are folded away. They stay unfolded when the form is redrawn."""

        def toggled() -> None:
            self._unfolded ^= {path}
            if not folded.default_slot.children:
                with folded:
                    build()
                self._show()

        with ui.expansion(self.page.say(title), value=path in self._unfolded, on_value_change=toggled) as folded:
            if path in self._unfolded:
                build()
        folded.props("dense").classes("kr-more")

    def errors_under(self, key: str, id: str, entry: Entry) -> Iterator[SceneError]:
        """Yields the errors that an entry would have under that key of the scene."""
        alone = structs.replace(self.context.scene, creatures={}, hazards={}, properties={})
        scene = structs.replace(alone, **{key: getattr(alone, key) | {id: entry}})
        for error in errors_of_abilities(scene, self.context.rules, running=False):
            if error.path[:2] == (key, id):
                yield SceneError(error.path[2:], error.reason)

    def _review(self) -> tuple[E | None, list[SceneError]]:
        try:
            entry: E | None = self.read()
        except FileError as error:
            entry, errors = None, [SceneError(error.path, error.reason)]
        if entry is not None:
            errors = list(self.errors(entry))
        return entry, [SceneError(path, with_labels(reason)) for path, reason in errors]

    def _show(self) -> None:
        entry, errors = self._review()
        if entry is not None:
            self._sentence.text = self.page.say(self.sentence(entry))
        notes = {path: note for path, note in self._notes.items() if not note.is_deleted}
        said: dict[ui.label, str] = dict.fromkeys(notes.values(), "")
        for path, reason in reversed(errors if self.form.touched else []):
            if place := next((path[:n] for n in range(len(path), 0, -1) if path[:n] in notes), None):
                said[notes[place]] = ": ".join(filter(None, (self.form.labels.get(path), self.page.say(reason))))
        for note, words in said.items():
            note.text = words


def unnamed(name: str | None, *path: str) -> Iterator[SceneError]:
    if name is None:
        yield SceneError((*path, "name"), NAME_MISSING)


def tidied(value: Any) -> Any:
    """Returns the data without the empty parts that showing their inputs has added."""
    if isinstance(value, list):
        return list(map(tidied, value))
    if not isinstance(value, dict):
        return value
    tidy = {key: tidied(item) for key, item in value.items()}
    return {key: item for key, item in tidy.items() if not (key == "needs" and item == {})}
