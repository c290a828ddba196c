"""Entries as lines with their sentences, and the dialog in which a pattern is chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import structs
from nicegui import ui

from krallen.engine.spelling import fold
from krallen.files.editing.abilities import SavedAbility
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.fields import card_of, remove_button
from krallen.web.forms.picker import list_found, search_field
from krallen.web.shell import Page
from krallen.web.widgets import dialog
from krallen.words import Text


class Line(NamedTuple):
    name: str
    sentence: Text
    choose: Callable[[], object]
    remove: Callable[[], object] | None = None


def show_line(page: Page, line: Line, *, icon: str | None = "edit") -> ui.element:
    with ui.element().classes("kr-line kr-entry-line") as whole:
        with ui.element("button").classes("kr-line-main").on("click", line.choose, args=[]) as main:
            main.props["aria-label"] = line.name
            main.props["aria-description"] = page.say(line.sentence)
            with ui.element():
                ui.label(line.name).classes("font-bold")
                ui.label(page.say(line.sentence)).classes("kr-muted")
            if icon:
                ui.icon(icon, size="xs")
        if line.remove is not None:
            remove_button(page, line.name, line.remove)
    return whole


def choose_pattern(page: Page, lines: Sequence[Line]) -> None:
    """Opens a list to search. It closes when a line is chosen."""

    def pick(line: Line) -> None:
        if box.value:
            box.close()
            line.choose()

    def show(line: Line) -> None:
        show_line(page, line._replace(choose=partial(pick, line)), icon=None)

    def search() -> None:
        wanted = [fold(word) for word in (words.value or "").split()]
        fitting = [it for it in lines if all(word in fold(f"{it.name} {page.say(it.sentence)}") for word in wanted)]
        with found.clear():
            list_found(page, fitting, show)

    with dialog(page, Text("What is it most like?", "Was kommt dem am nächsten?"), wide=True) as box:
        card_of(box).classes("kr-tall")
        with ui.element().classes("kr-fields"):
            words = search_field(page, search)
        found = ui.element().classes("kr-patterns")
    search()


def choose_ability(
    context: Context, then: Callable[[SavedAbility], object], fits: Callable[[SavedAbility], bool] = lambda _: True
) -> None:
    """Offers the GM's saved abilities, and then the game's patterns."""
    items = context.library.abilities.search(context.page.language, rules=context.scene.rules)
    lines = [
        Line(it.name, saved_in_words(context, it.content), partial(then, it.content))
        for it in items
        if fits(it.content)
    ]
    choose_pattern(context.page, lines)


def saved_in_words(context: Context, saved: SavedAbility) -> Text:
    use = context.page.say(Text("use", "Einsatz"))
    named = {id: structs.replace(one, name=one.name or use) for id, one in saved.resources.items()}
    return context.describer(named).ability(saved.ability)
