"""The Pathfinder sheet, tab by tab."""

from collections.abc import Callable
from functools import partial

from krallen.web.forms.weapons import MELEE

from krallen.engine.sheet import Weapon
from krallen.files.editing.creatures import free_id
from krallen.web.forms import basics
from krallen.web.forms.fields import Data, Fields, entries, number, row, section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.words import Text

_PACES = {
    "fly": Text("Flying", "Fliegen"),
    "climb": Text("Climbing", "Klettern"),
    "swim": Text("Swimming", "Schwimmen"),
    "burrow": Text("Burrowing", "Graben"),
}
_FASTEST = 1000
_WITHOUT_INCREMENTS = Text(
    "For an attack that reaches so far and no further, without a penalty for distance.",
    "Für einen Angriff, der so weit und nicht weiter reicht, ohne Abzug für die Entfernung.",
)


def _overview(editor: SheetEditor) -> None:
    page = editor.page

    def strike(fields: Fields) -> None:
        fields.number("bonus", Text("Attack bonus", "Angriffsbonus"))
        fields.text("damage", Text("Damage, such as 1d6+2", "Schaden, etwa 1W6+2"))
        fields.number("range", Text("Range in feet", "Reichweite in Fuß"), empty=MELEE)
        furthest = fields.number("max_range", Text("At most, in feet", "Höchstens, in Fuß"), empty=Text("–", "–"))
        furthest.tooltip(page.say(_WITHOUT_INCREMENTS))
        fields.number("reach", Text("Reach in squares", "Länge in Feldern"))

    def new() -> tuple[str, Data]:
        return free_id("strike", editor["weapons"]), {"name": page.say(Text("Claw", "Klaue")), "damage": "1d6"}

    basics.identity(editor)
    with row():
        basics.health(editor)
        editor.stepper("ac", Text("Armour class", "Rüstungsklasse"))
        editor.stepper("perception", Text("Perception", "Wahrnehmung"))
        editor.stepper("stealth", Text("Stealth", "Heimlichkeit"))
    with row():
        editor.number("speed", Text("Speed in feet", "Bewegung in Fuß")).props("step=5")
        editor.number("level", Text("Level", "Stufe"))
        editor.number("size", basics.SIZE)
    with section(page, Text("Strikes", "Angriffe")):
        entries(editor, "weapons", Weapon, Text("Strike", "Angriff"), new, strike)
    basics.notes(editor)


def _more(editor: SheetEditor) -> None:
    def set_speed(pace: str, feet: float | None) -> None:
        others = {other: speed for other, speed in editor["speeds"].items() if other != pace}
        editor["speeds"] = others | ({pace: feet} if feet else {})

    with section(editor.page, Text("Other speeds, in feet", "Weitere Bewegungsarten, in Fuß")), row():
        for pace, label in _PACES.items():
            number(editor.page, label, editor["speeds"].get(pace), partial(set_speed, pace), 0, _FASTEST)
    basics.senses(editor)
    basics.belongings(editor)
    basics.beginning(editor)


TABS: dict[Text, Callable[[SheetEditor], None]] = {
    Text("Overview", "Überblick"): _overview,
    Text("More", "Mehr"): _more,
}
