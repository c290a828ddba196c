"""The sections of a form with tabs. Each is a decorated function in any file of the form's folder."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from nicegui import ui

from krallen.web.forms.fields import Fields
from krallen.web.forms.game import shared_and_own
from krallen.words import Text

F = TypeVar("F", bound=Fields)


class Tab(NamedTuple):
    """A tab is shown if a section names it. Lower ranks come first."""

    rank: int
    title: Text


@dataclass(frozen=True)
class Section(Generic[F]):
    tab: Tab
    rank: int
    build: Callable[[F], object]


def section(tab: Tab, rank: int = 50) -> Callable[[Callable[[F], object]], Section[F]]:
    """Makes a function a section of a tab. A game's section replaces the shared one whose function has its name."""
    return lambda build: Section(tab, rank, build)


def show_tabs(fields: F, package: str, rules: str, strip: ui.element, body: ui.element) -> None:
    """Puts the tabs into `strip`, and builds the chosen tab's sections in `body`."""
    by_name = {one.build.__name__: one for one in shared_and_own(Section, package, rules)}
    ordered = sorted(by_name.values(), key=lambda one: (one.tab, one.rank))
    tabs = {tab.title: list(sections) for tab, sections in groupby(ordered, lambda one: one.tab)}

    def show(name: str) -> None:
        with body.clear(), ui.element().classes("contents"):
            for one in next(sections for title, sections in tabs.items() if title.en == name):
                one.build(fields)

    with strip, ui.tabs().classes("kr-wrapping-tabs") as chooser:
        for title in tabs:
            ui.tab(title.en, fields.page.say(title))
    chooser.on_value_change(lambda event: show(event.value)).set_value(next(iter(tabs)).en)
