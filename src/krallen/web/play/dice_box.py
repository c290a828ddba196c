"""Any dice, for whatever the rules do not cover (E9)."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.web.play.parts import box
from krallen.web.shell import Page
from krallen.web.widgets import Stepper
from krallen.words import Text

DICE_BOX = Text("Dice box", "Würfelbecher")

_SIDES = (4, 6, 8, 10, 12, 20, 100)
_FORMULA = Text("Or a formula", "Oder eine Formel")


def dice_box(page: Page, on_roll: Callable[[str], object]) -> None:
    """Builds the dice, each of which rolls at one tap, and a field for a formula."""

    def roll(sides: int) -> None:
        on_roll(f"{count.value}d{sides}" + f"{bonus.value:+}" * bool(bonus.value))

    def roll_typed() -> None:
        if typed := (formula.value or "").strip():
            on_roll(typed)
        else:
            formula.run_method("focus")

    with box("kr-dice-box"):
        with box():
            count = Stepper(page, Text("How many", "Anzahl"), 1, low=1)
            bonus = Stepper(page, Text("Plus", "Plus"), low=-99)
        with box("kr-dice-kinds"):
            for sides in _SIDES:
                label = page.say(Text("d{sides}", "W{sides}"), sides=sides)
                ui.button(label, on_click=partial(roll, sides)).props("outline")
        with box():
            formula = (
                ui.input(page.say(_FORMULA), placeholder=page.say(Text("2d6+1d4", "2W6+1W4")))
                .props("maxlength=100 enterkeyhint=go")
                .classes("grow")
            )
            formula.on("keydown.enter", roll_typed, args=[])
            ui.button(page.say(Text("Roll", "Würfeln")), on_click=roll_typed)
