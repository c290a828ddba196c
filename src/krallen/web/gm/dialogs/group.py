"""Moving a group together while exploring."""

from nicegui import ui

from krallen.engine.terms import side_name
from krallen.rules.rulings.group import MoveGroup
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text


def move_group(gm: GmContext, square: str) -> None:
    """Asks who goes, and sends them. The first of those ticked goes to the square itself."""
    page, fight = gm.page, gm.fight
    names = parts.names_of(fight)
    ticks: dict[str, ui.checkbox] = {}

    def go(sneak: bool) -> None:
        if ids := tuple(id for id, tick in ticks.items() if tick.value):
            parts.conclude(gm, box, MoveGroup(ids=ids, to=square, sneak=sneak))
        else:
            ui.notify(page.say(Text("Tick who goes.", "Kreuze an, wer mitgeht.")))

    with dialog(page, page.say(Text("Together to {square}", "Gemeinsam nach {square}"), square=square)) as box:
        parts.close_when(gm, box, lambda: gm.fight.round != fight.round)
        for side, members in parts.sides_of(fight).items():
            with ui.element():
                ui.label(page.say(side_name(side))).classes("kr-eyebrow")
                with ui.element().classes("flex gap-x-3"):
                    able = (one for one in members if one.fighting and not one.incapacitated)
                    ticks |= {one.id: ui.checkbox(names[one.id], value=one.hero) for one in able}
        parts.hint(
            page,
            Text(
                "Sneaking takes one secret roll each for the whole way.",
                "Beim Schleichen zählt für alle je ein verdeckter Wurf für den ganzen Weg.",
            ),
        )
        with dialog_actions():
            ui.button(page.say(Text("Sneak", "Schleichen")), icon="pets", on_click=lambda: go(True)).props("outline")
            walk = ui.button(page.say(Text("Walk", "Gehen")), icon="directions_walk", on_click=lambda: go(False))
            walk.props("data-autofocus")
