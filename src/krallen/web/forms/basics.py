"""The parts of a sheet that both games have: who it is, its health, its senses and what it carries."""

from collections.abc import Callable
from functools import partial
from secrets import token_hex

from nicegui import ui

from krallen.engine.sheet import Carried, Sense
from krallen.engine.terms import SIGHTS
from krallen.web.forms.conditions import gives
from krallen.web.forms.fields import Fields, Redrawn, add_button, entries, remove_button, row, section
from krallen.web.forms.portrait import portrait_field
from krallen.web.forms.sheet_editor import SheetEditor, sides_in
from krallen.web.widgets import Stepper
from krallen.words import Text

NAME = Text("Name", "Name")
HIT_POINTS = Text("Hit points", "Trefferpunkte")
SIZE = Text("Size in squares", "Größe in Feldern")

_MOST_HP = 100_000


def identity(editor: SheetEditor, *, may_be_hero: bool = True) -> None:
    with row():
        portrait_field(editor)
        name = editor.text("name", NAME)
        name.props["placeholder"] = editor.id or ""
        name.props["autofocus"] = editor.id is None and not editor["name"]
        editor.choice("side", Text("Side", "Seite"), sides_in(editor.scene), own=True)
        if may_be_hero:
            editor.switch("player", Text("A player's hero", "Spielerfigur"))


def health(editor: SheetEditor, *, now: bool = True) -> None:
    """The most hit points and, with `now`, the present ones. Whoever is unhurt stays so when the most change.

    The present ones follow from those last given, so that a half-typed maximum does them no lasting harm.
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
    present = Stepper(page, label, editor["hp"], high=_MOST_HP, on_change=set_present) if now else None


def notes(editor: SheetEditor) -> None:
    editor.text("notes", Text("Your notes", "Deine Notizen"), long=True)


def senses(editor: SheetEditor) -> None:
    page, listed = editor.page, list(editor["senses"])
    editor.data["senses"] = listed

    def draw(redraw: Callable[[], None]) -> None:
        def toggle(sense: object) -> None:
            listed.remove(sense) if sense in listed else listed.append(sense)
            redraw()

        def append() -> None:
            listed.append({"name": page.say(Text("Scent", "Geruchssinn")), "range": 6})
            redraw()

        with row():
            for eyes, label in SIGHTS.items():
                ui.checkbox(page.say(label), value=eyes in listed, on_change=partial(toggle, eyes))
        for place, sense in enumerate(listed):
            if isinstance(sense, dict):
                fields = Fields(editor.form, Sense, sense, ("senses", place))
                with ui.element().classes("kr-form-entry"):
                    with row():
                        fields.text("name", Text("Sense", "Sinn"))
                        fields.number("range", Text("Squares", "Felder"))
                        fields.switch("precise", Text("As precise as sight", "So genau wie Sehen"))
                    remove_button(page, str(sense.get("name")), partial(toggle, sense))
        add_button(page, Text("Another sense", "Weiterer Sinn"), append)

    with section(page, Text("Senses", "Sinne")):
        Redrawn(editor.form, draw)


def belongings(editor: SheetEditor) -> None:
    page = editor.page
    hint = Text(
        "Things that can be hidden, smuggled and searched for.", "Dinge, die man verbergen, schmuggeln und suchen kann."
    )
    small = Text("Small enough to hide on the person", "Klein genug, um es am Körper zu verbergen")
    with section(page, Text("Objects", "Gegenstände"), hint):
        entries(
            editor,
            "objects",
            Carried,
            Text("Object", "Gegenstand"),
            lambda: (f"x{token_hex(5)}", {"name": page.say(Text("Key", "Schlüssel"))}),
            lambda fields: fields.switch("small", small),
        )


def beginning(editor: SheetEditor) -> None:
    """What only counts before the game has begun."""
    if editor.running:
        return
    with section(editor.page, Text("At the start", "Zu Beginn")), row():
        editor.number("initiative", Text("Initiative", "Initiative"), empty=Text("rolled", "gewürfelt"))
        gives(editor, editor.scene, "conditions", Text("Conditions", "Zustände"))
