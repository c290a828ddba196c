"""A creature's Strikes."""

from krallen.files.editing.creatures import free_id
from krallen.games.pf2e.damage import DAMAGE_TYPES
from krallen.games.pf2e.sheet import Pf2eWeapon
from krallen.web.forms.basics import MELEE, NATURAL_WEAPON, SMALL_WEAPON
from krallen.web.forms.fields import Data, Fields, Options, details, entries, row, titled, values_by_name
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections import OVERVIEW
from krallen.words import Text

_EXTRA_TYPES = {id: name for id, name in DAMAGE_TYPES.items() if id != "physical"}
_TYPES: Options = {None: Text("none", "keine"), **_EXTRA_TYPES}
_WITHOUT_INCREMENTS = Text(
    "For an attack that reaches so far and no further, without a penalty for distance.",
    "Für einen Angriff, der so weit und nicht weiter reicht, ohne Abzug für die Entfernung.",
)


@section(OVERVIEW, 30)
def weapons(editor: SheetEditor) -> None:
    with titled(editor.page, Text("Strikes", "Angriffe")):
        weapon_entries(editor, Text("Strike", "Angriff"), "strike", Text("Claw", "Klaue"))
        with row():
            editor.text("sneak_attack", Text("Sneak attack, such as 1d6", "Hinterhältiger Angriff, etwa 1W6"))


def weapon_entries(editor: SheetEditor, add: Text, first_id: str, first_name: Text) -> None:
    page = editor.page

    def strike(fields: Fields) -> None:
        fields.number("bonus", Text("Attack bonus", "Angriffsbonus"))
        fields.text("damage", Text("Damage, such as 1d6+2", "Schaden, etwa 1W6+2"))
        fields.choice("type", Text("Damage type", "Schadensart"), _TYPES, own=True).style("flex-basis: 8.5rem")
        fields.number("range", Text("Range in feet", "Reichweite in Fuß"), empty=MELEE)
        with details(page):
            _details(fields)

    def new() -> tuple[str, Data]:
        return free_id(first_id, editor["weapons"]), {"name": page.say(first_name), "damage": "1d6"}

    entries(editor, "weapons", Pf2eWeapon, add, new, strike)


def _details(fields: Fields) -> None:
    fields.switch("agile", Text("Agile", "Agil"))
    fields.switch("finesse", Text("Finesse", "Finesse"))
    fields.switch("small", SMALL_WEAPON)
    fields.switch("natural", NATURAL_WEAPON)
    with row().classes("w-full"):
        fields.text("deadly", Text("Deadly, such as d8", "Tödlich, etwa W8"))
        fields.text("fatal", Text("Fatal, such as d10", "Fatal, etwa W10"))
        fields.number("reach", Text("Reach in squares", "Länge in Feldern"))
        furthest = fields.number("max_range", Text("At most, in feet", "Höchstens, in Fuß"), empty=Text("–", "–"))
        furthest.tooltip(fields.page.say(_WITHOUT_INCREMENTS))
    values_by_name(fields, "extra", Text("Extra damage", "Zusatzschaden"), _EXTRA_TYPES, "1d6")
