"""The library's creatures, to search and to add by the handful."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from msgspec import structs
from nicegui import ui

from krallen.engine.scene import MAX_CREATURES, Scene
from krallen.engine.sheet import Sheet
from krallen.engine.spelling import fold
from krallen.files.editing.creatures import FOES, for_library, new_creatures
from krallen.files.library.section import LibraryItem
from krallen.web.errors import showing_errors
from krallen.web.forms.fields import choice
from krallen.web.forms.game import forms_of
from krallen.web.forms.portrait import creature_line
from krallen.web.forms.sheet import edit_sheet
from krallen.web.forms.sheet_editor import sides_in
from krallen.web.forms.unsaved import UnsavedInput
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, dialog, dialog_actions, icon_button
from krallen.words import Text

T = TypeVar("T")
OnAdd = Callable[[dict[str, Sheet]], Text | None]

ADD = Text("Add", "Hinzufügen")
NOTHING_FOUND = Text("Nothing here matches.", "Dazu passt hier nichts.")

NEW_CREATURE = "new creature"
"""The form whose unsaved input a picker opens again."""

_SHOWN = 50
_HIDDEN = Text(
    "The players do not notice it, even in plain view, until it acts or is found.",
    "Die Gruppe bemerkt die Figur selbst bei freier Sicht nicht, bis sie handelt oder gefunden wird.",
)
TOO_MANY = Text("There can be at most {limit} creatures.", "Es kann höchstens {limit} Kreaturen geben.")


def list_found(page: Page, items: Sequence[T], build: Callable[[T], object], none: Text = NOTHING_FOUND) -> None:
    """Builds the first of the items that a search found, and says if there are more or none."""
    for item in items[:_SHOWN]:
        build(item)
    if not items or len(items) > _SHOWN:
        more = Text("Search to find the other {count}.", "Die übrigen {count} findest du mit der Suche.")
        ui.label(page.say(more.fill(count=len(items) - _SHOWN) if items else none)).classes("kr-muted p-2")


def search_field(page: Page, on_change: Callable[[], object]) -> ui.input:
    field = ui.input(page.say(Text("Search", "Suchen")), on_change=on_change).props("clearable debounce=150")
    with field.add_slot("prepend"):
        ui.icon("search")
    return field.classes("kr-grow")


class Picker(ui.element):
    """A search, a count and the creatures found.

    `decorate` is called for each line. The creatures `present` in the game are listed first, and hide their namesakes.
    """

    def __init__(
        self,
        page: Page,
        host: Host,
        scene: Callable[[], Scene],
        on_add: OnAdd,
        decorate: Callable[[ui.element, LibraryItem[Sheet]], object] | None = None,
        present: Mapping[str, Sheet] | None = None,
    ) -> None:
        super().__init__()
        self._present = present or {}
        self._page, self._host, self._scene, self._on_add, self._decorate = page, host, scene, on_add, decorate
        with self.classes("kr-stack"):
            with ui.element().classes("kr-fields kr-picker-head"):
                self.words = search_field(page, self.search)
                self.count = Stepper(page, Text("How many", "Wie viele"), 1, low=1, high=MAX_CREATURES)
            with ui.element().classes("kr-fields kr-picker-head items-center justify-between"):
                self._hidden = ui.checkbox(page.say(Text("Hidden", "Versteckt"))).props("dense")
                self._hidden.tooltip(page.say(_HIDDEN))
                self._side = choice(page, Text("Side", "Seite"), self._sides(), None, lambda _: None)
            self._found = ui.element().classes("kr-list")
        self.search()

    def reopen_unsaved(self) -> None:
        """Opens the form of a new creature that was being filled in before a reload."""
        UnsavedInput(NEW_CREATURE).reopen_with(self._reopen_form)

    def search(self) -> None:
        items = self._items(self.words.value or "")
        self._side.set_options(sides := self._sides(), value=self._side.value if self._side.value in sides else None)
        with self._found.clear():
            list_found(self._page, items, self._line)

    def _items(self, words: str) -> list[LibraryItem[Sheet]]:
        rules = self._scene().rules
        present = [
            LibraryItem(name, name, rules, it) for name, it in self._present.items() if fold(words) in fold(name)
        ]
        listed = {item.name for item in present}
        kept = [
            it for it in self._host.library.creatures.search(self._page.language, words, rules) if it.name not in listed
        ]
        return present + sorted(kept, key=lambda item: (item.stock, item.content.side != FOES))

    def _sides(self) -> dict[str | None, str]:
        own: dict[str | None, Text | str] = {None: Text("as on the sheet", "wie im Bogen")}
        return {side: self._page.say(name) for side, name in (*own.items(), *sides_in(self._scene()).items())}

    def add(self, sheet: Sheet, on_add: OnAdd | None = None) -> Text | None:
        """Adds as many as the count says, hidden and on the side as chosen."""
        return self._add_many(self._on_chosen_side(sheet), on_add or self._on_add)

    def _on_chosen_side(self, sheet: Sheet) -> Sheet:
        return structs.replace(sheet, side=self._side.value or sheet.side)

    def _add_many(self, sheet: Sheet, on_add: OnAdd) -> Text | None:
        if self._hidden.value:
            sheet = structs.replace(sheet, detection={"all": "ambush"})
        error = self._add_copies(sheet, self.count.value, on_add)
        if error is None:
            self.count.value = 1
        return error

    def _add_copies(self, sheet: Sheet, count: int, on_add: OnAdd) -> Text | None:
        if len(self._scene().creatures) + count > MAX_CREATURES:
            return TOO_MANY.fill(limit=MAX_CREATURES)
        return on_add(new_creatures(self._scene(), sheet, count))

    def make(self, *, hero: bool = False) -> None:
        """Opens the form for a new creature, whose side is the one that the form shows.

        A hero is added once and unhidden, whatever the picker says, and is also saved in the library.
        """

        def add(sheet: Sheet) -> Text | None:
            if not (hero or sheet.player):
                return self._add_many(sheet, self._on_add)
            error = self._add_copies(sheet, 1, self._on_add)
            if error is None and sheet.player:
                with showing_errors(self._page):
                    self._host.library.creatures.save_once(sheet.name or "", for_library(sheet, ""), scene.rules)
                self.search()
            return error

        scene = self._scene()
        blank = forms_of(scene.rules).blank_sheet(self._page.language, hero=hero)
        sheet = blank if hero else self._on_chosen_side(blank)
        unsaved = UnsavedInput(NEW_CREATURE, f"{scene.rules} {'hero' if hero else 'foe'}")
        edit_sheet(self._page, self._host, scene, sheet, add, save=ADD, unsaved=unsaved)

    def _reopen_form(self, about: str) -> None:
        rules, kind = about.split()
        if rules == self._scene().rules:
            self.make(hero=kind == "hero")
        else:
            UnsavedInput(NEW_CREATURE).discard()

    def _line(self, item: LibraryItem[Sheet]) -> None:
        page = self._page

        def add() -> None:
            if error := self.add(item.content):
                ui.notify(page.say(error), type="warning")

        with ui.element().classes("kr-line") as line:
            summary = forms_of(self._scene().rules).summary(item.content)
            main = creature_line(self._host, item.content, item.name, page.say(summary))
            main.props["title"] = item.content.notes[:300]
            icon_button("add", page.say(Text("Add {name}", "{name} hinzufügen"), name=item.name), add)
        line.props["data-item"] = item.id
        if self._decorate is not None:
            self._decorate(main, item)


def pick_creatures(
    page: Page, host: Host, scene: Callable[[], Scene], present: Mapping[str, Sheet], on_add: OnAdd
) -> None:
    """Opens the library. `on_add` gets the new creatures by id, without squares; a reason from it keeps it open."""

    def add(sheets: dict[str, Sheet]) -> Text | None:
        error = on_add(sheets) if box.value else None
        if error is None:
            box.close()
        return error

    with dialog(page, Text("Add creatures", "Kreaturen hinzufügen")) as box:
        picker = Picker(page, host, scene, add, present=present).classes("kr-picker")
        picker.words.props("autofocus")
        # Of two dialogs that open at once, either may end up on top.
        box.on("show", picker.reopen_unsaved, args=[])
        with dialog_actions():
            for label, hero in ((Text("New hero", "Neuer Held"), True), (Text("Quick foe", "Schneller Gegner"), False)):
                ui.button(page.say(label), icon="edit", on_click=partial(picker.make, hero=hero)).props("outline")
