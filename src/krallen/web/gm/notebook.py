"""The scene's markers, containers and tasks, as the GM reads and changes them during play."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec import structs

from krallen.engine.inventory import movable_things
from krallen.engine.scene import Scene
from krallen.files.editing.furnishings import Kind, with_furnishing
from krallen.files.editing.running_game import edit_command, scene_now
from krallen.rules.things import in_words
from krallen.web.components import Card, Line
from krallen.web.forms.furnishings import EditedScene, edit_furnishing, new_furnishing
from krallen.web.forms.running import run_command
from krallen.web.gm.context import GmContext
from krallen.web.widgets import menu_item
from krallen.words import Text


class Switch(NamedTuple):
    """What one click changes: it sets `key` to `value`."""

    icon: str
    label: Text
    key: str
    value: bool


class Note(NamedTuple):
    kind: Kind
    id: str
    name: str
    at: str | None
    lines: tuple[str, ...]
    switch: Switch


_SHOW, _HIDE = (
    Text("Show to the players", "Der Gruppe zeigen"),
    Text("Hide from the players", "Vor der Gruppe verstecken"),
)
_LOCK = Switch("lock_open", Text("Lock", "Abschließen"), "locked", True)
_UNLOCK = Switch("lock", Text("Unlock", "Aufschließen"), "locked", False)
_PROGRESS = Text("{done} of {all} actions", "{done} von {all} Aktionen")
EDIT = Text("Edit {name}", "{name} bearbeiten")


def notes_of(gm: GmContext, square: str | None = None) -> Iterator[Note]:
    """Yields those on a square, or all."""
    fight, say = gm.fight, gm.page.say

    def is_wanted(at: str | None) -> bool:
        return square is None or square == (at or "").upper()

    for id, marker in fight.scene.markers.items():
        if is_wanted(marker.at):
            switch = _visibility(marker.shown, "shown", not marker.shown)
            yield Note("markers", id, marker.name or id, marker.at, tuple(marker.text.splitlines()), switch)
    for id, chest in fight.scene.containers.items():
        if is_wanted(chest.at):
            contents = say(in_words(movable_things(fight, id))) or say(Text("Empty.", "Leer."))
            lines = (*chest.text.splitlines(), contents)
            yield Note("containers", id, chest.name or id, chest.at, lines, _UNLOCK if chest.locked else _LOCK)
    for id, task in fight.scene.tasks.items():
        if is_wanted(task.at):
            progress = fight.tasks[id]
            words = say(
                Text("done", "erledigt") if progress.done else _PROGRESS, done=progress.actions, all=task.actions
            )
            switch = _visibility(not task.secret, "secret", not task.secret)
            yield Note("tasks", id, task.name or id, task.at, (words,), switch)


def _visibility(shown: bool, key: str, value: bool) -> Switch:
    return Switch("visibility", _HIDE, key, value) if shown else Switch("visibility_off", _SHOW, key, value)


def with_notes(gm: GmContext, square: str, card: Card | None) -> Card | None:
    """Returns the card at a square with what is noted there, below a preview if there is one."""
    for note in notes_of(gm, square):
        lines = tuple(map(Line, note.lines))
        if card is None:
            card = Card(square, note.name, lines)
        else:
            card = structs.replace(card, lines=(*card.lines, Line(note.name, tone="good"), *lines))
    return card


def throw_switch(gm: GmContext, note: Note) -> None:
    scene = gm.fight.scene
    if (entry := getattr(scene, note.kind).get(note.id)) is not None:
        changed = structs.replace(entry, **{note.switch.key: note.switch.value})
        if command := edit_command(scene, with_furnishing(scene, note.kind, changed, note.id)):
            gm.send(command)


def edit(gm: GmContext, note: Note) -> None:
    edit_furnishing(_edited(gm), note.kind, note.id)


def add_menu_items(gm: GmContext, square: str) -> None:
    """Adds the items for what is on a square to the menu that is being built, or one that makes a marker."""
    notes = list(notes_of(gm, square))
    for note in notes:
        label = f"{gm.page.say(note.switch.label)}: {note.name}"
        menu_item(gm.page, note.switch.icon, label, partial(throw_switch, gm, note))
        menu_item(gm.page, "edit", EDIT.fill(name=note.name), partial(edit, gm, note))
    if not notes:
        label = gm.page.say(Text("Add a marker here", "Hier eine Markierung setzen"))
        menu_item(gm.page, "push_pin", label, partial(new_furnishing, _edited(gm), "markers", square))


def _edited(gm: GmContext) -> EditedScene:
    def change(edit: Callable[[Scene], Scene]) -> Text | None:
        scene = scene_now(gm.fight)
        return run_command(gm.session, edit_command(scene, edit(scene)))

    return EditedScene(gm.page, gm.host, lambda: scene_now(gm.fight), change)
