"""What the sections of K&K's sheet form share."""

from krallen.games.kuk.ruleset import RULES
from krallen.games.kuk.sheet import KukSheet
from krallen.games.kuk.stats import KukStats
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.words import Text

KukEditor = SheetEditor[KukSheet]

DAMAGE = Text("Damage dice", "Schadenswürfel")


def stats_of(editor: KukEditor) -> KukStats:
    return RULES.stats(editor.sheet, editor.scene)


def defences(editor: KukEditor) -> None:
    editor.stepper("defence", Text("Defence", "Verteidigung"))
    editor.stepper("armour", Text("Armour", "Rüstung"))
    editor.stepper("move", Text("Movement", "Bewegung"))
