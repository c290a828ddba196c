"""Health, defences and the traits of the body."""

from krallen.games.kuk.screens.sheet_editor import KukEditor, defences
from krallen.games.kuk.skills import ATTRIBUTES
from krallen.web.forms import basics
from krallen.web.forms.fields import Options, row
from krallen.web.forms.sections import section
from krallen.web.forms.sheet_sections import MORE, OVERVIEW
from krallen.words import Text


@section(OVERVIEW, 20)
def stats(editor: KukEditor) -> None:
    with row():
        basics.health(editor)
        defences(editor)


@section(MORE, 10)
def traits(editor: KukEditor) -> None:
    others = editor.scene.creatures.items()
    owners = {id: one.name or id for id, one in others if id != editor.id and one.player and not one.owner}
    with row():
        editor.number("size", basics.SIZE)
        editor.switch("flying", Text("Flies", "Fliegt"))
        editor.choices("weak_to", Text("Weak against attacks with", "Schwach gegen Angriffe mit"), ATTRIBUTES)
        if (owners or editor["companion_of"]) and not editor.by_player:
            nobody: Options = {None: Text("nobody", "niemandem")}
            editor.choice("companion_of", Text("Companion of", "Begleiter von"), {**nobody, **owners})
