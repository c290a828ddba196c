"""The inputs and labels that the sheet forms of all games use: who a creature is, and its health."""

from krallen.web.forms.fields import NAME, row
from krallen.web.forms.portrait import portrait_field
from krallen.web.forms.sheet_editor import SheetEditor, sides_in
from krallen.web.widgets import Stepper
from krallen.words import Text

HIT_POINTS = Text("Hit points", "Trefferpunkte")
SIZE = Text("Size in squares", "Größe in Feldern")
WEAPONS = Text("Weapons", "Waffen")
NEW_WEAPON = Text("New weapon", "Neue Waffe")
RANGE = Text("Range", "Reichweite")
DAMAGE_MISSING = Text("Please fill in the damage.", "Bitte trag den Schaden ein.")
NATURAL_WEAPON = Text("Part of its body: cannot be looted", "Teil des Körpers: keine Beute")
SMALL_WEAPON = Text("Small enough to conceal", "Klein genug zum Verbergen")
MELEE = Text("melee", "Nahkampf")

_MOST_HP = 100_000


def identity(editor: SheetEditor, *, may_be_hero: bool = True) -> None:
    with row():
        portrait_field(editor)
        name = editor.text("name", NAME)
        name.props["placeholder"] = editor.id or ""
        name.props["autofocus"] = editor.id is None and not editor["name"]
        if editor.by_player:
            return
        editor.choice("side", Text("Side", "Seite"), sides_in(editor.scene), own=True)
        if may_be_hero:
            editor.switch("player", Text("A player's hero", "Spielerfigur"))


def health(editor: SheetEditor, *, now: bool = True) -> None:
    """Builds inputs for the maximum hit points and, with `now`, the current ones.

    An unhurt creature stays unhurt when the maximum changes, and a half-typed maximum does not lower the current ones.
    """
    most = editor.sheet.full_hp
    hurt_at: int | None = editor["hp"] if editor["hp"] < most else None

    def set_most(value: int) -> None:
        nonlocal most
        hp = value if hurt_at is None else min(hurt_at, value)
        most = value
        editor.data["max_hp"] = None if hp == value and not editor.running else value
        editor["hp"] = hp
        if present is not None:
            present.value = hp

    def set_present(value: int) -> None:
        nonlocal hurt_at
        if value != editor["hp"]:
            hurt_at = None if value == most else value
            editor.data["max_hp"] = most
            editor["hp"] = value

    page, label = editor.page, Text("HP right now", "TP im Moment")
    editor.form.labels["hp",] = page.say(label)
    Stepper(page, HIT_POINTS, most, low=min(most, 1), high=_MOST_HP, on_change=set_most)
    now = now and not editor.by_player
    present = Stepper(page, label, editor["hp"], high=_MOST_HP, on_change=set_present) if now else None
