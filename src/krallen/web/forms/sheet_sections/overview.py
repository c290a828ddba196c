"""The first tab. `stats` and `weapons` are made from the types of a game that has no sections of those names."""

from krallen.engine.sheet import Sheet, Weapon
from krallen.files.editing.creatures import free_id
from krallen.web.forms import basics
from krallen.web.forms.fields import Data, Fields, entries, row, titled
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections import OVERVIEW
from krallen.words import Text


@section(OVERVIEW, 10)
def identity(editor: SheetEditor) -> None:
    basics.identity(editor)


@section(OVERVIEW, 20)
def stats(editor: SheetEditor) -> None:
    with row():
        basics.health(editor)
        editor.number("size", basics.SIZE)
        editor.generated(Sheet)


@section(OVERVIEW, 30)
def weapons(editor: SheetEditor) -> None:
    def weapon(fields: Fields) -> None:
        fields.text("damage", Text("Damage", "Schaden"))
        fields.number("range", basics.RANGE, empty=basics.MELEE)
        fields.generated(Weapon)

    def new() -> tuple[str, Data]:
        return free_id("weapon", editor["weapons"]), {"name": editor.page.say(basics.NEW_WEAPON)}

    with titled(editor.page, basics.WEAPONS):
        entries(editor, "weapons", editor.rules.own_type(Weapon), Text("Weapon", "Waffe"), new, weapon)


@section(OVERVIEW, 40)
def notes(editor: SheetEditor) -> None:
    if not editor.by_player:
        editor.text("notes", Text("Your notes", "Deine Notizen"), long=True)
