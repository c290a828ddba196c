"""The phone's sheet: the creature's card, its wounds in plain words, scars to name, spells, and checks."""

from collections.abc import Callable
from typing import NamedTuple

from nicegui import ui

from krallen.games.kuk.actions.recovery import NameScar
from krallen.games.kuk.actions.spells import Cast
from krallen.games.kuk.state import DYING, INJURED, MAIMED
from krallen.web.play.controller import Controller
from krallen.web.play.parts import Redrawn, box
from krallen.web.play.sending import send
from krallen.web.play.sheet_card import SheetCard
from krallen.web.players.check_list import Talent, Talents, talents_of
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_WOUNDS = {
    DYING: Text(
        "All {all} wound boxes are ticked. {who} needs the others' help now.",
        "Alle {all} Kästchen sind angekreuzt. {who} braucht jetzt die Hilfe der anderen.",
    ),
    MAIMED: Text(
        "{n} of {all} wound boxes: {who} is badly hurt.", "{n} von {all} Kästchen: {who} ist schwer verletzt."
    ),
    INJURED: Text("{n} of {all} wound boxes: {who} is injured.", "{n} von {all} Kästchen: {who} ist verletzt."),
    1: Text("{n} of {all} wound boxes: {who} is a little battered.", "{n} von {all} Kästchen: {who} ist angeschlagen."),
}
_GO_DOWN = Text(
    "With the next blow you may choose to go down, and be safe.",
    "Beim nächsten Treffer darfst du zu Boden gehen und bist dann sicher.",
)
_TREAT = Text("Wounds can be treated outside a fight.", "Außerhalb eines Kampfes lässt sich das versorgen.")
_SCAR = Text(
    "{who} keeps a scar. What does it look like? There is no hurry.",
    "{who} behält eine Narbe. Wie sieht sie aus? Das hat keine Eile.",
)


class _Hurts(NamedTuple):
    name: str
    wounds: int
    in_danger: bool


class OwnSheet(ui.element):
    def __init__(self, page: Page, controller: Controller, on_check: Callable[[Talent], object]) -> None:
        super().__init__()
        self._page, self._controller = page, controller
        with self.classes("kr-stack"):
            with box("kr-panel kr-stack"):
                self._card = SheetCard(page, controller.session)
                self._hurts = Redrawn(self._draw_hurts).classes("kr-stack")
                self._scar = Redrawn(self._draw_scar_field).classes("kr-stack")
                self._spells = Redrawn(self._draw_spells).classes("kr-stack")
            self._talents = Talents(page, on_check)

    def refresh(self) -> None:
        me = self._controller.known.me
        self._card.show(me.id)
        in_danger = me.fighting and me.wounds >= INJURED and bool(self._controller.known.round)
        self._hurts.show(_Hurts(me.name, me.wounds, in_danger))
        self._scar.show((me.id, me.name, me.scars.count("")))
        spells = [offer for offer in self._controller.offers if isinstance(offer.choice.command, Cast)]
        self._spells.show([(offer.label, offer.explains) for offer in spells])
        self._talents.show(talents_of(me))

    def _draw_hurts(self, hurts: _Hurts) -> None:
        say = self._page.say
        if words := next((words for boxes, words in _WOUNDS.items() if hurts.wounds >= boxes), None):
            state = say(words, who=hurts.name, n=hurts.wounds, all=DYING)
            ui.label(f"{state} {say(_GO_DOWN if hurts.in_danger else _TREAT)}").classes("kr-note")

    def _draw_scar_field(self, shown: tuple[str, str, int]) -> None:
        """It is drawn apart from the wounds, so that a change in those keeps what is being typed."""
        say, (who, hero, nameless_scars) = self._page.say, shown
        if not nameless_scars:
            return
        ui.label(say(_SCAR, who=hero))
        scar = ui.input(say(Text("Scar", "Narbe")), placeholder=say(Text("a notch in one ear", "eine Kerbe im Ohr")))
        scar.props("maxlength=200")

        def name_it() -> None:
            if name := str(scar.value or "").strip():
                send(self._page, self._controller.session, NameScar(who=who, name=name))

        scar.on("keydown.enter", name_it)
        ui.button(say(Text("Name the scar", "Narbe festhalten")), on_click=name_it).props("outline")

    def _draw_spells(self, spells: list[tuple[str, str]]) -> None:
        if spells:
            heading(self._page.say(Text("Spells", "Zauber")), 3)
        for name, explains in spells:
            with box("kr-sheet-row"):
                ui.label(name)
                ui.label(explains)
