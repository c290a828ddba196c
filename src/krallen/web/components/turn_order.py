"""Who is in the fight, in order, and how they are doing."""

from collections.abc import Callable, Iterable
from typing import Literal

from krallen.web.components.component import Component, Part
from krallen.web.components.map_parts import Mark, Point
from krallen.web.shell import Page
from krallen.words import Text

_WORDS = {
    "order": Text("Turn order", "Zugreihenfolge"),
    "initiative": Text("Initiative", "Initiative"),
    "hp": Text("{hp} of {max} HP", "{hp} von {max} TP"),
    "wounds": Text("Wounds: {count} of {max}", "Verletzungen: {count} von {max}"),
    "actions": Text("Actions left: {count}", "Aktionen übrig: {count}"),
    "round": Text("1 more round", "noch 1 Runde"),
    "rounds": Text("{count} more rounds", "noch {count} Runden"),
}


class Fighter(Part, frozen=True):
    """One creature's line. What is None is unknown or does not apply, and is left out. See `Token` for its looks."""

    id: str
    name: str
    side: int = 0
    initial: str = ""
    portrait: str = ""
    initiative: int | None = None
    hp: int | None = None
    max_hp: int | None = None
    wounds: int = 0
    wound_boxes: int = 0
    actions: int | None = None
    max_actions: int = 3
    status: str = ""
    marks: tuple[Mark, ...] = ()
    turn: bool = False
    selected: bool = False
    out: bool = False
    ghostly: bool = False


class TurnOrder(Component, component="js/turn_order.js"):
    """A column or a strip that scrolls to whoever has the turn.

    `on_click` gets a creature's id, and `on_menu` also the point of the window that was right-clicked. With `fit`, a
    column that would scroll gives each creature one line, and then makes its type smaller.
    """

    def __init__(
        self,
        page: Page,
        *,
        layout: Literal["column", "strip"] = "column",
        large: bool = False,
        fit: bool = False,
        on_click: Callable[[str], object] | None = None,
        on_menu: Callable[[str, Point], object] | None = None,
    ) -> None:
        super().__init__(page, _WORDS)
        self.props.update({"layout": layout, "large": large, "fit": fit})
        self.props.update({"clickable": on_click is not None, "has-menu": on_menu is not None})
        self._listen("menu", tuple[str, Point], on_menu)
        self._listen("choose", tuple[str], on_click)

    def show(self, fighters: Iterable[Fighter]) -> None:
        self._send("fighters", list(fighters))
