"""Spells, potions and manoeuvres of its own."""

from krallen.games.kuk.screens.sheet_editor import KukEditor
from krallen.games.kuk.sheet import OwnManoeuvre, Spell
from krallen.web.forms.abilities.short_forms import potions, short_forms
from krallen.web.forms.fields import titled
from krallen.web.forms.sections import Tab, section
from krallen.words import Text


@section(Tab(40, Text("Spells and potions", "Zauber und Tränke")))
def spells(editor: KukEditor) -> None:
    page = editor.page
    with titled(page, Text("Spells", "Zauber")):
        spell = Spell(name=page.say(Text("New spell", "Neuer Zauber")), difficulty=2, range=3)
        short_forms(editor, "spells", Text("Spell", "Zauber"), spell)
    potions(editor)
    hint = Text("Besides those that everyone knows.", "Zusätzlich zu denen, die alle können.")
    with titled(page, Text("Own manoeuvres", "Eigene Manöver"), hint):
        manoeuvre = OwnManoeuvre(name=page.say(Text("New manoeuvre", "Neues Manöver")), difficulty=1)
        short_forms(editor, "manoeuvres", Text("Manoeuvre", "Manöver"), manoeuvre)
