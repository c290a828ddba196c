"""Spells, potions and manoeuvres of its own."""

from collections.abc import Callable

from krallen.files.editing.creatures import free_id
from krallen.games.kuk.screens.sheet_editor import DAMAGE, KukEditor
from krallen.games.kuk.sheet import KukPotion, OwnManoeuvre, Spell
from krallen.web.forms.basics import RANGE
from krallen.web.forms.conditions import cures, gives
from krallen.web.forms.fields import DIFFICULTY, Data, Fields, Options, entries, titled
from krallen.web.forms.sections import Tab, section
from krallen.words import Text

_HEALS = Text("Heals HP", "Heilt TP")
_AREAS: Options = {1: Text("one target", "ein Ziel"), **{edge: f"{edge} × {edge}" for edge in (3, 5, 7, 9)}}
_EDGES: Options = {
    None: Text("as usual", "wie immer"),
    "advantage": Text("with advantage", "mit Vorteil"),
    "disadvantage": Text("with disadvantage", "mit Nachteil"),
}


@section(Tab(40, Text("Spells and potions", "Zauber und Tränke")))
def spells(editor: KukEditor) -> None:
    page, scene = editor.page, editor.scene

    def new(key: str, name: Text, **figures: int) -> Callable[[], tuple[str, Data]]:
        return lambda: (free_id(key.removesuffix("s"), editor[key]), {"name": page.say(name), **figures})

    def spell(fields: Fields) -> None:
        fields.number("actions", Text("Actions", "Aktionen"))
        fields.number("difficulty", DIFFICULTY)
        fields.number("range", RANGE)
        fields.choice("area", Text("Area", "Bereich"), _AREAS)
        fields.number("damage", DAMAGE, empty=Text("none", "keine"))
        fields.number("heal", _HEALS)
        fields.switch("provokes", Text("Provokes opportunity attacks", "Löst Gelegenheitsangriffe aus"))
        cures(fields, scene)
        gives(fields, scene)

    def potion(fields: Fields) -> None:
        fields.number("count", Text("How many", "Anzahl"))
        fields.number("heal", _HEALS)
        cures(fields, scene)
        gives(fields, scene)

    def manoeuvre(fields: Fields) -> None:
        fields.number("difficulty", Text("Harder by", "Schwerer um"))
        fields.choice("damage_edge", Text("Damage", "Schaden"), _EDGES)
        gives(fields, scene)

    with titled(page, Text("Spells", "Zauber")):
        fresh = new("spells", Text("New spell", "Neuer Zauber"), difficulty=2, range=3)
        entries(editor, "spells", Spell, Text("Spell", "Zauber"), fresh, spell)
    with titled(page, Text("Potions", "Tränke")):
        fresh = new("potions", Text("Healing potion", "Heiltrank"), heal=4)
        entries(editor, "potions", KukPotion, Text("Potion", "Trank"), fresh, potion)
    hint = Text("Besides those that everyone knows.", "Zusätzlich zu denen, die alle können.")
    with titled(page, Text("Own manoeuvres", "Eigene Manöver"), hint):
        fresh = new("manoeuvres", Text("New manoeuvre", "Neues Manöver"), difficulty=1)
        entries(editor, "manoeuvres", OwnManoeuvre, Text("Manoeuvre", "Manöver"), fresh, manoeuvre)
