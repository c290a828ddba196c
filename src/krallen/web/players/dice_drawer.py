"""The dice box on a phone."""

from collections.abc import Callable

from krallen.rules.actions.dice_box import Roll
from krallen.web.play.controller import Controller
from krallen.web.play.dice_box import DICE_BOX, dice_box
from krallen.web.play.parts import drawer
from krallen.web.play.sending import send
from krallen.web.widgets import Button
from krallen.words import Text


def dice_box_button(controller: Controller, on_rolled: Callable[[], object]) -> Button:
    """Builds the button that opens it. It closes with the roll, whose dice the “Play” tab shows or asks for."""
    page = controller.page

    def open_box() -> None:
        def roll(formula: str) -> None:
            if opened.value and send(page, controller.session, Roll(who=controller.who, formula=formula)):
                opened.close()
                on_rolled()

        with drawer(page, DICE_BOX, Text("Back", "Zurück")) as opened:
            dice_box(page, roll)

    return Button(page.say(DICE_BOX), open_box, icon="casino").props("outline")
