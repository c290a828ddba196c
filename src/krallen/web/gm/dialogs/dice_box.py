"""The GM's dice box."""

from nicegui import ui

from krallen.rules.actions.dice_box import Roll
from krallen.web.components import LastRoll
from krallen.web.gm.context import GmContext
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.play.dice_box import DICE_BOX, dice_box
from krallen.web.play.display import entry_of
from krallen.web.widgets import dialog
from krallen.words import Text


def open_dice_box(gm: GmContext) -> None:
    """Opens the dice box. It stays open, and shows the latest of its rolls."""

    def roll(formula: str) -> None:
        if gm.send(Roll(formula=formula, secret=bool(secret.value))):
            result.show(next(map(entry_of, reversed(gm.session.game.latest_rolls())), None))

    with dialog(gm.page, DICE_BOX):
        dice_box(gm.page, roll)
        secret = ui.checkbox(gm.page.say(Text("Only I see the result", "Nur ich sehe das Ergebnis")))
        result = LastRoll(gm.page).classes("kr-dice-result")


ITEM = GameMenuItem("casino", DICE_BOX, open_dice_box, 31)
