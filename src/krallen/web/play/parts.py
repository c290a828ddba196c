"""Small elements that the screens for playing are built from."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from nicegui import ui

from krallen.engine.refusal import Refusal
from krallen.table.errors import Stale, TableError
from krallen.web.errors import reason_to_show
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

T = TypeVar("T")

_ACTIONS = Text("Actions: {n}", "Aktionen: {n}")


class Redrawn(ui.element, Generic[T]):
    """A box that is drawn from one value, and drawn anew only when that has changed. Otherwise nothing is sent."""

    def __init__(self, draw: Callable[[T], object]) -> None:
        super().__init__()
        self._draw = draw
        self._shown: list[T] = []

    def show(self, value: T) -> None:
        if self._shown != [value]:
            self._shown = [value]
            self.clear()
            with self:
                self._draw(value)


def flag(element: ui.element, attribute: str, value: bool) -> None:
    """Sets an attribute to "true" or "false". Unlike an assignment to `props`, this sends nothing if it is so."""
    word = "true" if value else "false"
    if element.props.get(attribute) != word:
        element.props[attribute] = word


def labels(lines: list[str]) -> None:
    for line in lines:
        ui.label(line)


def attempt(page: Page, call: Callable[[], object]) -> bool:
    """Makes a call to the table, and shows its refusal or error. Returns whether it worked."""
    client = ui.context.client
    try:
        call()
    except Stale:
        return False
    except (Refusal, TableError) as error:
        with client:
            ui.notify(page.say(reason_to_show(error)), position="top")
        return False
    return True


def box(classes: str = "", tag: str = "div") -> ui.element:
    return ui.element(tag).classes(classes)


def pressable(classes: str, on_click: Callable[[], object]) -> ui.element:
    """Builds a plain button, whose looks and contents are the caller's."""
    return box(classes, "button").props("type=button").on("click", lambda: on_click(), args=[])


def pips(page: Page, filled: int, of: int = 0, label: Text = _ACTIONS, most: int = 9) -> None:
    """Draws a count of actions as dots."""
    with box("kr-pips", "span").props("role=img") as row:
        row.props["aria-label"] = page.say(label, n=filled)
        for place in range(min(most, max(filled, of))):
            box("kr-on" * (place < filled), "i")


@contextmanager
def drawer(page: Page, title: Text | str, leave: Text) -> Iterator[ui.dialog]:
    """Yields a dialog that comes up from the bottom of a phone, and that a thumb can close there."""
    with dialog(page, title) as opened:
        opened.props("position=bottom").classes("kr-drawer")
        yield opened
        with dialog_actions():
            ui.button(page.say(leave), on_click=opened.close).props("outline").classes("grow")
