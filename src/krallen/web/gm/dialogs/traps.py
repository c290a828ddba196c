"""The traps of the map: what each does, whether it is armed, and whether the heroes know of it."""

from functools import partial

from nicegui import ui

from krallen.rules.abilities.sentences import Describer
from krallen.rules.abilities.shown import HAZARDS, HazardView
from krallen.rules.rulings.hazards import SetHazard
from krallen.views import GM
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.play.traps import is_known_to_heroes
from krallen.web.widgets import dialog
from krallen.words import Text

TITLE = Text("Traps", "Fallen")
_ARMED, _FOUND = Text("Armed", "Scharf"), Text("The heroes know of it", "Die Helden kennen sie")
_MOST_SQUARES = 6


def traps_at(gm: GmContext, square: str | None) -> dict[str, HazardView]:
    """Returns the traps on a square, or all of them."""
    traps = HAZARDS.of(gm.table.view(GM)) or {}
    return {id: trap for id, trap in traps.items() if square is None or square in trap.at}


def show_traps(gm: GmContext, square: str | None = None) -> None:
    def draw() -> None:
        for id, trap in traps_at(gm, square).items():
            _draw_trap(gm, id, trap)

    with dialog(gm.page, TITLE) as box:
        parts.follow(gm, box, draw)
        parts.done_button(gm.page, box)


def _draw_trap(gm: GmContext, id: str, trap: HazardView) -> None:
    say, fight = gm.page.say, gm.fight
    squares = ", ".join(trap.at[:_MOST_SQUARES]) + " …" * (len(trap.at) > _MOST_SQUARES)
    with ui.element().classes("kr-ability").props("role=group") as group:
        group.props["aria-label"] = trap.name
        ui.label(f"{trap.name} ({squares})")
        ui.label(say(Describer(fight.rules, fight.scene).hazard(fight.scene.hazards[id]))).classes("kr-prose")
        with parts.fields():
            armed = ui.switch(say(_ARMED), value=trap.armed)
            armed.on_value_change(lambda event: gm.send(SetHazard(hazard=id, armed=event.value)))
            found = ui.switch(say(_FOUND), value=is_known_to_heroes(gm.table.view(GM), trap))
            found.on_value_change(partial(_toggle_found, gm, id, found))


def _toggle_found(gm: GmContext, id: str, switch: ui.switch) -> None:
    heroes = {one.side for one in gm.fight.creatures.values() if one.hero}
    known = set(gm.fight.hazards[id].found_by)
    gm.send(SetHazard(hazard=id, found_by=tuple(sorted(known | heroes if switch.value else known - heroes))))


ITEM = GameMenuItem("warning_amber", TITLE, show_traps, 160, lambda gm: gm.fight.hazards)
