"""A hero's wounds in plain words, and a field to name a new scar."""

from nicegui import ui

from krallen.games.kuk.actions.recovery import NameScar
from krallen.games.kuk.screens.play.options import planner_in
from krallen.games.kuk.state import DYING, INJURED, MAIMED
from krallen.web.play.parts import Redrawn
from krallen.web.play.sending import send
from krallen.web.players.extensions import PhoneCard, PhoneContext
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


class Wounds:
    """The scar's field is drawn apart from the wounds, so that a change in those keeps what is being typed."""

    def __init__(self, phone: PhoneContext) -> None:
        self._phone = phone
        self._wounds = Redrawn(self._draw_wounds).classes("kr-stack")
        self._scar = Redrawn(self._draw_scar_field).classes("kr-stack")

    def refresh(self) -> None:
        planner = planner_in(self._phone.controller)
        me = planner.me
        self._wounds.show((me.name, me.wounds, me.fighting and me.wounds >= INJURED and bool(planner.round)))
        self._scar.show((me.id, me.name, me.scars.count("")))

    def _draw_wounds(self, shown: tuple[str, int, bool]) -> None:
        say, (name, wounds, in_danger) = self._phone.page.say, shown
        if words := next((words for boxes, words in _WOUNDS.items() if wounds >= boxes), None):
            state = say(words, who=name, n=wounds, all=DYING)
            ui.label(f"{state} {say(_GO_DOWN if in_danger else _TREAT)}").classes("kr-note")

    def _draw_scar_field(self, shown: tuple[str, str, int]) -> None:
        say, (who, hero, nameless_scars) = self._phone.page.say, shown
        if not nameless_scars:
            return
        ui.label(say(_SCAR, who=hero))
        scar = ui.input(say(Text("Scar", "Narbe")), placeholder=say(Text("a notch in one ear", "eine Kerbe im Ohr")))
        scar.props("maxlength=200")

        def name_it() -> None:
            if name := str(scar.value or "").strip():
                send(self._phone.page, self._phone.session, NameScar(who=who, name=name))

        scar.on("keydown.enter", name_it)
        ui.button(say(Text("Name the scar", "Narbe festhalten")), on_click=name_it).props("outline")


CARD = PhoneCard(Wounds, rank=10)
