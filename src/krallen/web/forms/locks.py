"""The inputs for a lock, and for a task, which may open one."""

from nicegui import ui

from krallen.board import Lock, board_of
from krallen.engine.scene import Scene
from krallen.files.editing.things import holders_in
from krallen.rules import ruleset
from krallen.rules.abilities.use import game_of
from krallen.rules.actions.doors import place_of
from krallen.web.forms.abilities.choices import choices_of
from krallen.web.forms.fields import DIFFICULTY, Fields, Options, optional_entry, row
from krallen.words import Text

SQUARE = Text("Square", "Feld")
LOCK_AND_KEY = Text("Lock and key", "Schloss und Schlüssel")
KEY_HINT = Text(
    "A key is any object that a creature carries or a chest holds. Whoever has it needs no roll.",
    "Schlüssel ist jeder Gegenstand, den eine Kreatur trägt oder eine Truhe enthält. Wer ihn hat, würfelt nicht.",
)

_SKILL = Text("Skill", "Fertigkeit")


def lock_fields(owner: Fields, scene: Scene) -> None:
    """Builds the inputs for the `key` and the `lock` of a door or a container."""
    choices = choices_of(scene.rules)
    keys = {id: f"{it.name or id} ({name})" for name, holder in holders_in(scene) for id, it in holder.objects.items()}

    def check(lock: Fields) -> None:
        lock.choice("skill", _SKILL, _skills(scene), own=True)
        lock.number("difficulty", DIFFICULTY)

    with row():
        options: Options = {None: Text("none", "keiner"), **keys}
        owner.choice("key", Text("Key", "Schlüssel"), options).classes("kr-grow", remove="kr-choice")
    new = {"skill": choices.picks_locks, "difficulty": choices.difficulty}
    optional_entry(owner, "lock", Lock, Text("Can be picked", "Lässt sich knacken"), new, check)


def task_fields(task: Fields, scene: Scene) -> None:
    """Builds the inputs for all of a task but its name."""
    task.number("actions", Text("Actions", "Aktionen"))
    task.choice("skill", _SKILL, {None: Text("no roll", "ohne Wurf"), **_skills(scene)}, own=True)
    task.number("difficulty", DIFFICULTY)
    if scene.map is not None:
        square_field(task).props("stack-label").props["placeholder"] = task.page.say(Text("anywhere", "überall"))
    if lockable := _lockable(scene):
        task.choice("opens", Text("Unlocks", "Schließt auf"), {None: Text("nothing", "nichts"), **lockable})
    task.switch("interruptible", Text("Can be interrupted", "Lässt sich unterbrechen"))
    task.switch("secret", Text("Secret, until I show it", "Geheim, bis ich sie zeige"))


def square_field(fields: Fields) -> ui.input:
    return fields.text("at", SQUARE).classes("kr-number", remove="kr-grow")


def _skills(scene: Scene) -> dict[str, Text]:
    return {id: game_of(ruleset(scene.rules)).name_of(id) for id in choices_of(scene.rules).skills}


def _lockable(scene: Scene) -> dict[str, Text | str]:
    """Returns the names of all containers and doors, by id."""
    names: dict[str, Text | str] = {id: it.name or id for id, it in scene.containers.items()}
    for id, door in board_of(scene.layout).doors.items() if scene.layout else ():
        names[id] = Text("The door at {square}", "Die Tür bei {square}").fill(square=place_of(door))
    return names
