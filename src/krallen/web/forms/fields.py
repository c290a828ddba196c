"""Inputs that write into the plain data of a file's entry. A key that no input touches stays exactly as it was."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types
from nicegui import ui

from krallen.engine.sheet import KeyPath
from krallen.files.errors import FileError
from krallen.files.shapes import fields_of, options_of
from krallen.web.forms.open_list import OpenList
from krallen.web.forms.unsaved import guard_input
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, dialog_actions, heading, icon_button
from krallen.words import Text, verbatim

Data = dict[str, Any]
Options = Mapping[Any, Text | str]

NAME = Text("Name", "Name")
CANCEL = Text("Cancel", "Abbrechen")
SAVE = Text("Save", "Speichern")
DIFFICULTY = Text("Difficulty", "Schwierigkeit")
NAME_MISSING = Text("Please give it a name.", "Bitte gib einen Namen ein.")

_UNBOUNDED = 1_000_000
_REMOVE = Text("Remove {name}", "{name} entfernen")


class Form:
    """What the inputs of one form share: whom to tell of a change, and what each place is called in a message."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.labels: dict[KeyPath, str] = {}
        self.watchers: list[Callable[[], object]] = []
        self.after_change: Callable[[], object] = lambda: None
        """Called last, when the watchers have brought the data up to date."""
        self.touched = False

    def guard(self, box: ui.dialog) -> None:
        """Protects what was typed. Once something is changed, neither Escape nor a stray click closes its dialog."""
        guard_input(self.page, box, lambda: self.touched)

    def watch(self, watcher: Callable[[], object]) -> None:
        """Calls it now, and after each change for as long as the part of the page that is being built exists."""
        parent = ui.context.slot.parent
        self.watchers.append(lambda: parent.is_deleted or watcher())
        watcher()

    def changed(self) -> None:
        self.touched = True
        for watcher in list(self.watchers):
            watcher()
        self.after_change()

    def actions(self, box: ui.dialog, label: Text, save: Callable[[], Text | None]) -> ui.element:
        """Builds Cancel and the main button. If `save` returns a reason or raises `FileError`, the dialog stays."""

        def finish() -> None:
            if not box.value:
                return
            try:
                message.text = self.page.say(save() or "")
            except FileError as error:
                message.text = self._explain(error.path, error.reason)
            if not message.text:
                box.close()

        with dialog_actions() as actions:
            message = ui.label().classes("kr-note kr-bad kr-form-error").props("role=alert")
            ui.button(self.page.say(CANCEL), on_click=box.close).props("outline")
            ui.button(self.page.say(label), on_click=finish)
        return actions

    def _explain(self, path: KeyPath, reason: Text) -> str:
        """Returns an error's reason, after the labels of the inputs that its path leads to."""
        places = [self.labels[path[:depth]] for depth in range(1, len(path) + 1) if path[:depth] in self.labels]
        return ": ".join(filter(None, (" › ".join(places), self.page.say(reason))))


class Fields:
    """The inputs for one entry of type `kind`, which gives them their defaults and bounds."""

    def __init__(self, form: Form, kind: type[Struct], data: Data, path: KeyPath = ()) -> None:
        self.form, self.kind, self.data, self.path = form, kind, data, path
        self.page = form.page

    def __getitem__(self, key: str) -> Any:
        """Returns the value, or its default. A mapping is the entry's own, to be changed in place."""
        field = fields_of(self.kind)[key]
        if field.default_factory is not NODEFAULT:
            return self.data.setdefault(key, field.default_factory())
        return self.data.get(key, None if field.required else field.default)

    def __setitem__(self, key: str, value: object) -> None:
        self.data[key] = value
        self.form.changed()

    def setter(self, key: str) -> Callable[[object], None]:
        return partial(self.__setitem__, key)

    def within(self, kind: type[Struct], key: str, id: str, name: str) -> "Fields":
        """Returns the inputs for the entry `id` of the mapping under `key`."""
        self.form.labels[*self.path, key, id] = name
        return Fields(self.form, kind, self[key][id], (*self.path, key, id))

    def stepper(self, key: str, label: Text) -> Stepper:
        self._named(key, label)
        low, high = self._bounds(key)
        return Stepper(self.page, label, self[key] or 0, low=low, high=high, on_change=self.setter(key))

    def number(self, key: str, label: Text, *, empty: Text | None = None) -> ui.number:
        """Draws a number field. Left empty, it takes the key's default; `empty` is the placeholder that says so."""

        def typed(value: float | None) -> None:
            field = fields_of(self.kind)[key]
            self[key] = field.default if value is None and not field.required else value

        field = number(self.page, self._named(key, label), self[key], typed, *self._bounds(key))
        if empty is not None:
            field.props("stack-label").props["placeholder"] = self.page.say(empty)
        return field

    def text(self, key: str, label: Text, *, long: bool = False) -> ui.input:
        blank = "" if fields_of(self.kind)[key].default == "" else None
        field = (ui.textarea if long else ui.input)(self._named(key, label), value=str(self[key] or ""))
        field.on_value_change(lambda: self.setter(key)(field.value if (field.value or "").strip() else blank))
        return field.props("autogrow").classes("w-full") if long else field.classes("kr-grow")

    def switch(self, key: str, label: Text) -> ui.checkbox:
        return ui.checkbox(
            self._named(key, label), value=bool(self[key]), on_change=lambda e: self.setter(key)(e.value)
        )

    def choice(self, key: str, label: Text, options: Options, *, own: bool = False) -> ui.select:
        return choice(self.page, self._named(key, label), options, self[key], self.setter(key), own=own)

    def choices(self, key: str, label: Text, options: Options) -> ui.select:
        return choices(self.page, self._named(key, label), options, list(self[key]), self.setter(key))

    def generated(self, base: type[Struct]) -> None:
        """Builds an input for each number, switch, choice and text that its type adds to `base`, labelled by key."""
        for key in (key for key in fields_of(self.kind) if key not in fields_of(base)):
            label = label_for(key)
            match options_of(fields_of(self.kind)[key].type)[0]:
                case types.IntType():
                    self.number(key, label)
                case types.BoolType():
                    self.switch(key, label)
                case types.LiteralType(values=values):
                    self.choice(key, label, {value: str(value) for value in values})
                case types.StrType():
                    self.text(key, label)

    def _named(self, key: str, label: Text) -> str:
        name = self.form.labels[*self.path, key] = self.page.say(label)
        return name

    def _bounds(self, key: str) -> tuple[int, int]:
        shape = next(one for one in options_of(fields_of(self.kind)[key].type) if isinstance(one, types.IntType))
        return -_UNBOUNDED if shape.ge is None else shape.ge, _UNBOUNDED if shape.le is None else shape.le


def label_for(key: str) -> Text:
    return verbatim(key.replace("_", " ").capitalize())


def number(
    page: Page, label: Text | str, value: float | None, on_change: Callable[[Any], object], low: float, high: float
) -> ui.number:
    field = ui.number(page.say(label), value=value, min=low, max=high, on_change=lambda e: on_change(e.value))
    return field.classes("kr-number")


def choice(
    page: Page,
    label: Text | str,
    options: Options,
    value: object,
    on_change: Callable[[Any], object],
    own: bool = False,
) -> ui.select:
    """Draws one of the options or, with `own`, a word that is typed in. A value that is none of them is offered too."""
    said = {key: page.say(name) for key, name in options.items()}
    if value is not None:
        said.setdefault(value, str(value))
    field = OpenList(page, label, said, value) if own else ui.select(said, label=page.say(label), value=value)
    if None in said and value is None:
        field.props("stack-label")
    return field.on_value_change(lambda e: on_change(e.value)).classes("kr-choice")


def choices(
    page: Page, label: Text | str, options: Options, values: list[Any], on_change: Callable[[list[Any]], object]
) -> ui.select:
    said = {value: str(value) for value in values if value not in options}
    said |= {key: page.say(name) for key, name in options.items()}
    field = ui.select(said, label=page.say(label), value=values, multiple=True, on_change=lambda e: on_change(e.value))
    return field.props("use-chips").classes("kr-grow")


def adder(page: Page, label: Text, options: Options, on_add: Callable[[str], object], own: bool = False) -> ui.select:
    """Draws a list to search, whose choice is added to something. With `own`, any word can be typed and entered."""
    said = {key: page.say(name) for key, name in options.items()}
    field = OpenList(page, label, said) if own else ui.select(said, label=page.say(label), with_input=True)
    field.on_value_change(lambda e: on_add(e.value) if e.value else None)
    with field.add_slot("prepend"):
        ui.icon("add")
    return field.classes("kr-adder")


def add_button(page: Page, label: Text, on_click: Callable[[], object]) -> ui.button:
    return ui.button(page.say(label), icon="add", on_click=on_click).props("outline").classes("self-start")


def remove_button(page: Page, name: str, on_click: Callable[[], object]) -> ui.button:
    return icon_button("delete_outline", page.say(_REMOVE, name=name), on_click)


def card_of(box: ui.dialog) -> ui.element:
    return box.default_slot.children[0]


def row() -> ui.element:
    return ui.element().classes("kr-fields")


@contextmanager
def titled(page: Page, title: Text, hint: Text | None = None) -> Iterator[None]:
    with ui.element("section").classes("kr-form-section"):
        heading(page.say(title), 3)
        if hint is not None:
            ui.label(page.say(hint)).classes("kr-muted kr-hint")
        yield


class ChangingFields(ui.element):
    """A part of a form that is built anew when entries come and go. `build` gets the call that does so."""

    def __init__(self, form: Form, build: Callable[[Callable[[], None]], object]) -> None:
        super().__init__()
        self._form, self._build = form, build
        self._draw()

    def redraw(self) -> None:
        self._form.changed()
        self._draw()

    def _draw(self) -> None:
        self.classes("kr-stack").clear()
        with self, ui.element().classes("contents"):
            self._build(self.redraw)


@contextmanager
def details(page: Page) -> Iterator[None]:
    """Yields a folded row for an entry's rarer inputs."""
    with ui.expansion(page.say(Text("Details", "Einzelheiten"))).props("dense").classes("kr-more"), row():
        yield


def optional_entry(
    owner: Fields, key: str, kind: type[Struct], label: Text, new: Data, build: Callable[[Fields], object]
) -> None:
    """A tick for an entry that may be missing, and its inputs while it is there. It begins as `new`."""

    def draw(redraw: Callable[[], None]) -> None:
        def toggle() -> None:
            owner.data[key] = dict(new) if owner[key] is None else None
            redraw()

        with row():
            name = owner.form.labels[*owner.path, key] = owner.page.say(label)
            ui.checkbox(name, value=owner[key] is not None, on_change=toggle)
            if owner[key] is not None:
                build(Fields(owner.form, kind, owner[key], (*owner.path, key)))

    ChangingFields(owner.form, draw)


def values_by_name(owner: Fields, key: str, add: Text, names: Options, first: int | str, low: int = 0) -> None:
    """An input for each value of a mapping, and a list that adds a name, or any word, with the value `first`.

    If that is a text, so are the inputs.
    """
    page = owner.page

    def draw(redraw: Callable[[], None]) -> None:
        def put(id: str, value: object) -> None:
            owner[key] = owner[key] | {id: first if value is None else value}

        def append(id: str) -> None:
            owner[key].setdefault(id, first)
            redraw()

        def remove(id: str) -> None:
            del owner[key][id]
            redraw()

        with row():
            for id, value in owner[key].items():
                name = owner.form.labels[*owner.path, key, id] = page.say(names.get(id, id))
                with ui.element().classes("kr-pair"):
                    if isinstance(first, str):
                        field = ui.input(name, value=str(value)).classes("kr-number")
                        field.on_value_change(lambda event, id=id: put(id, event.value))
                    else:
                        number(page, name, value, partial(put, id), low, _UNBOUNDED)
                    remove_button(page, name, partial(remove, id))
            adder(page, add, {id: name for id, name in names.items() if id not in owner[key]}, append, own=True)

    ChangingFields(owner.form, draw)


def entries(
    owner: Fields,
    key: str,
    kind: type[Struct],
    add: Text,
    new: Callable[[], tuple[str, Data]],
    build: Callable[[Fields], object],
) -> None:
    """A card for each entry of a mapping, and a button for one more. `new` gives that one's id and data."""

    def draw(redraw: Callable[[], None]) -> None:
        def remove(id: str) -> None:
            del owner[key][id]
            redraw()

        def append() -> None:
            owner[key].update([new()])
            redraw()

        for id, entry in owner[key].items():
            name = entry.get("name") or id
            fields = owner.within(kind, key, id, name)
            with ui.element().classes("kr-form-entry").props("role=group") as card:
                card.props["aria-label"] = name
                with row():
                    fields.text("name", NAME).props["placeholder"] = id
                    build(fields)
                remove_button(owner.page, name, partial(remove, id))
        add_button(owner.page, add, append)

    ChangingFields(owner.form, draw)
