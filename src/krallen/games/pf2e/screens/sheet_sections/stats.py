"""Health, defences and speeds."""

from functools import partial

from krallen.games.pf2e.wording import (
    PACES,
)
from krallen.web.forms import basics
from krallen.web.forms.fields import number, row, titled
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections import MORE, OVERVIEW
from krallen.words import Text

_FASTEST = 1000


@section(OVERVIEW, 20)
def stats(editor: SheetEditor) -> None:
    with row():
        basics.health(editor)
        editor.stepper("ac", Text("Armour class", "Rüstungsklasse"))
        editor.stepper("perception", Text("Perception", "Wahrnehmung"))
        editor.stepper("stealth", Text("Stealth", "Heimlichkeit"))
    with row():
        editor.number("speed", Text("Speed in feet", "Bewegung in Fuß")).props("step=5")
        editor.number("size", basics.SIZE)


@section(MORE, 10)
def speeds(editor: SheetEditor) -> None:
    def set_speed(pace: str, feet: float | None) -> None:
        others = {other: speed for other, speed in editor["speeds"].items() if other != pace}
        editor["speeds"] = others | ({pace: feet} if feet else {})

    with titled(editor.page, Text("Other speeds, in feet", "Weitere Bewegungsarten, in Fuß")), row():
        for pace, label in PACES.items():
            number(editor.page, label, editor["speeds"].get(pace), partial(set_speed, pace), 0, _FASTEST)
