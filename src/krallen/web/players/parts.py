"""What the pieces of this package are built from."""

from collections.abc import Callable
from typing import Generic, TypeVar

from nicegui import ui

from krallen.engine.refusal import Refusal
from krallen.table import Stale, TableFault
from krallen.web.shell import Page

T = TypeVar("T")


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


def attempt(page: Page, work: Callable[[], object]) -> bool:
    """Does something at the table, and tells the person if that was not possible. A second tap is dropped quietly."""
    client = ui.context.client
    try:
        work()
    except Stale:
        return False
    except (Refusal, TableFault) as objection:
        with client:
            ui.notify(page.say(objection.reason), position="top")
        return False
    return True


def box(classes: str = "", tag: str = "div") -> ui.element:
    return ui.element(tag).classes(classes)
