"""How the phone is added to: define one of these in a new module of `tabs/`, `cards/` or a game's `screens/phone/`."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from krallen.engine.ruleset import Ruleset
from krallen.web.discovery import R, discover
from krallen.web.play.controller import Controller
from krallen.web.players.aiming import Aiming
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import Text


class PhoneContext(NamedTuple):
    """What a tab or a card is given. `controller.planner.me` is the creature that is being played."""

    page: Page
    session: PageSession
    controller: Controller
    aiming: Aiming
    open_tab: Callable[[str], object]


class Part(Protocol):
    def refresh(self) -> None:
        """Called after every change while it is on screen."""


class PhoneTab(NamedTuple):
    """A tab after “Play”. `build` makes its elements, once."""

    id: str
    icon: str
    label: Text
    build: Callable[[PhoneContext], Part]
    rank: int = 50
    has_news: Callable[[PageSession], bool] = lambda _: False
    """Whether its button shows a dot."""


class PhoneCard(NamedTuple):
    """A part of the “Sheet” tab, below the creature's card."""

    build: Callable[[PhoneContext], Part]
    rank: int = 50


def phone_parts(kind: type[R], rules: Ruleset) -> list[R]:
    return discover(kind, f"{__package__}.tabs", f"{__package__}.cards", f"{rules.package}.screens.phone")
