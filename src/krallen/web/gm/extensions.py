"""How the GM's screen is added to: define one of these in a new module of `panels/`, `dialogs/` or a game's
`screens/gm/`. Each kind is listed from the lowest `rank` up.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from krallen.web.discovery import R, discover
from krallen.web.gm.context import GmContext
from krallen.words import Text


class Part(Protocol):
    def refresh(self) -> None:
        """Called after every change while it is on screen."""


def _always(*_: object) -> bool:
    return True


class SidePanel(NamedTuple):
    """A tab of the column beside the map. `build` makes its elements, once."""

    id: str
    label: Text
    build: Callable[[GmContext], Part]
    rank: int = 50


class BarTool(NamedTuple):
    """Something small at the top of the action bar."""

    build: Callable[[GmContext], Part]
    rank: int = 50


class GameMenuItem(NamedTuple):
    """An item of the game's menu, which usually opens a dialog. A line parts ranks whose hundreds differ."""

    icon: str
    label: Text
    open: Callable[[GmContext], object]
    rank: int = 150
    when: Callable[[GmContext], object] = _always


class CreatureMenuItem(NamedTuple):
    """The same for a creature's menu. `open` gets the creature's id, and `when` the creature."""

    icon: str
    label: Text
    open: Callable[[GmContext, str], object]
    rank: int = 50
    when: Callable[[GmContext, Any], object] = _always
    caption: Text | None = None
    """With one, it is also a button on the creature's panel."""


class AftermathPart(NamedTuple):
    """What the dialog after a fight shows of each hero. `draw` also gets a dict that lasts while it is open."""

    draw: Callable[[GmContext, Any, dict[str, str]], object]
    rank: int = 50


def gm_parts(kind: type[R], gm: GmContext) -> list[R]:
    return discover(kind, f"{__package__}.panels", f"{__package__}.dialogs", f"{gm.fight.rules.package}.screens.gm")
