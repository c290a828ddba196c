"""A creature's Strikes."""

from krallen.files.editing.creatures import free_id
from krallen.games.pf2e.sheet import Pf2eWeapon
from krallen.web.forms.basics import MELEE
from krallen.web.forms.fields import Data, Fields, entries, titled
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections import OVERVIEW
from krallen.words import Text

_WITHOUT_INCREMENTS = Text(
    "For an attack that reaches so far and no further, without a penalty for distance.",
    "Für einen Angriff, der so weit und nicht weiter reicht, ohne Abzug für die Entfernung.",
)


@section(OVERVIEW, 30)
def weapons(editor: SheetEditor) -> None:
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

    with titled(page, Text("Strikes", "Angriffe")):
        entries(editor, "weapons", Pf2eWeapon, Text("Strike", "Angriff"), new, strike)
