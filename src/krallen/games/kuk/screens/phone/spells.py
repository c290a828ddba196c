"""A hero's spells, each with what it does."""

from nicegui import ui

from krallen.games.kuk.actions.spells import Cast
from krallen.web.play.parts import Redrawn, box
from krallen.web.players.extensions import PhoneCard, PhoneContext
from krallen.web.widgets import heading
from krallen.words import Text


class Spells:
    def __init__(self, phone: PhoneContext) -> None:
        self._phone = phone
        self._list = Redrawn(self._draw).classes("kr-stack")

    def refresh(self) -> None:
        offers = self._phone.controller.offers
        self._list.show([(one.label, one.explains) for one in offers if isinstance(one.choice.command, Cast)])

    def _draw(self, spells: list[tuple[str, str]]) -> None:
        if spells:
            heading(self._phone.page.say(Text("Spells", "Zauber")), 3)
        for name, explains in spells:
            with box("kr-sheet-row"):
                ui.label(name)
                ui.label(explains)


CARD = PhoneCard(Spells, rank=20)
