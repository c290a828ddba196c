"""What all parts of one open Prepare screen share."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec import structs
from nicegui import ui

from krallen.board import Layout
from krallen.engine.scene import Scene
from krallen.files.editing.map_edits import with_map
from krallen.files.library import SavedMap
from krallen.files.library.section import LibrarySection
from krallen.web.following import follow
from krallen.web.forms.fields import CANCEL, NAME, NAME_MISSING, SAVE
from krallen.web.forms.unsaved import UnsavedInput, guard_input
from krallen.web.host import Host
from krallen.web.prepare.document import Document, DraftDocument, attempt
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions, menu_item
from krallen.words import Text

T = TypeVar("T")

_SAVED = Text("{name} is in your library.", "{name} steht in deiner Bibliothek.")
_REPLACED = Text(
    "{name} is in your library. The earlier one of that name is now among its deleted entries.",
    "{name} steht in deiner Bibliothek. Der frühere Eintrag dieses Namens liegt dort jetzt bei den gelöschten.",
)


class SceneEditor:
    def __init__(self, page: Page, host: Host, document: Document) -> None:
        self.page, self.host, self.document = page, host, document
        self.live = not isinstance(document, DraftDocument)
        self.selected: str | None = None
        """The id of the selected creature."""
        self.tool_options: dict[str, object] = {}
        """What is chosen in the bar of the map tools, by `ToolOption.key`."""
        self._client = ui.context.client
        self._parts: list[Callable[[], object]] = []
        self._library_parts: dict[ui.element, Callable[[], object]] = {}
        document.follow(self.refresh)
        follow(host.library.listen, self._library_changed)

    @property
    def scene(self) -> Scene:
        return self.document.scene

    def change(self, scene: Scene, *, new_map: bool = False) -> bool:
        return self.report(self.document.change(scene, new_map=new_map))

    def use_map(self, layout: Layout | None, picture: str | None = None) -> bool:
        """Replaces the map, and places everyone anew."""
        return self.change(with_map(self.scene, layout, picture), new_map=True)

    def use_saved_map(self, saved: SavedMap) -> bool:
        """Replaces the map with one from the library, in that one's look."""
        scene = with_map(self.scene, saved.layout, saved.picture)
        return self.change(structs.replace(scene, look=saved.look, decor=saved.decor), new_map=True)

    def report(self, error: Text | None) -> bool:
        """Shows the error, if there is one. Returns whether there was none."""
        if error is not None:
            self.tell(error, warning=True)
        return error is None

    def tell(self, words: Text, *, warning: bool = False) -> None:
        # The button that caused this may be gone by now.
        with self._client.layout:
            ui.notify(self.page.say(words), type="warning" if warning else None, multi_line=True)

    def select(self, id: str | None) -> None:
        self.selected = id
        self.refresh()

    def on_change(self, part: Callable[[], object]) -> None:
        """Calls it now and after each change."""
        self._parts.append(part)
        part()

    def redrawn(self, box: ui.element, depends_on: Callable[[], object], build: Callable[[], object]) -> None:
        """Fills the box now, and again whenever what it depends on has changed."""
        shown: list[object] = []

        def redraw() -> None:
            if shown != (now := [depends_on()]):
                shown[:] = now
                with box.clear():
                    build()

        self.on_change(redraw)

    def refresh(self) -> None:
        if self.selected not in self.scene.creatures:
            self.selected = None
        for part in self._parts:
            part()

    def on_library_change(self, owner: ui.element, part: Callable[[], object]) -> None:
        """Calls it after each change of the library, from this page or any other, while its owner exists."""
        self._library_parts[owner] = part

    def _library_changed(self) -> None:
        self._library_parts = {owner: part for owner, part in self._library_parts.items() if not owner.is_deleted}
        for part in list(self._library_parts.values()):
            part()

    def save_in_library(self, section: LibrarySection[T], name: str, content: T, rules: str | None) -> Text | None:
        """Saves it in the library. An item of the GM's with that name moves to the deleted ones."""
        deleted = len(section.deleted())
        if error := attempt(lambda: section.save_by_name(name, content, rules)):
            return error
        self.tell((_REPLACED if len(section.deleted()) > deleted else _SAVED).fill(name=name))
        return None

    def button(self, label: Text, icon: str | None, on_click: Callable[[], object] | None = None) -> ui.button:
        return ui.button(self.page.say(label), icon=icon, on_click=on_click).props("outline")

    def item(self, icon: str, label: Text, on_click: Callable[[], object] = lambda: None) -> ui.menu_item:
        return menu_item(self.page, icon, label, on_click)

    def ask_name(self, title: Text, name: str, then: Callable[[str], Text | None]) -> None:
        """Asks for a name and hands it to `then`. What was typed before a reload is there when this is asked again."""
        unsaved = UnsavedInput("name", f"{title.en} {name}")

        def finish() -> None:
            if not box.value:
                return
            typed = (field.value or "").strip()
            error = then(typed) if typed else NAME_MISSING
            if error is None:
                box.close()
            else:
                field.error = self.page.say(error)

        with dialog(self.page, title) as box:
            field = ui.input(self.page.say(NAME), value=name, validation={}).props("autofocus maxlength=200")
            guard_input(self.page, box, lambda: field.value != name)
            field.on("keydown.enter", finish, args=[])
            self.dialog_buttons(box, SAVE, finish)
        if typed := unsaved.restore(self.page, box):
            field.value = typed
        field.on_value_change(lambda: unsaved.store(field.value) if box.value else None)

    def dialog_buttons(self, box: ui.dialog, label: Text, finish: Callable[[], object]) -> ui.button:
        """Builds Cancel and the main button, which ignores a second click while the dialog is closing."""
        with dialog_actions():
            self.button(CANCEL, None, box.close)
            return ui.button(self.page.say(label), on_click=lambda: finish() if box.value else None)


def mark_pressed(buttons: Mapping[Any, ui.element], chosen: object) -> None:
    """Marks the chosen button as pressed. Only a button that changes is sent again."""
    for key, button in buttons.items():
        if not button.is_deleted and button.props.get("aria-pressed") != (pressed := str(key == chosen).lower()):
            button.props["aria-pressed"] = pressed
