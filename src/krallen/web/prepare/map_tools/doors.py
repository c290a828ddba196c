"""Doors and windows, which fill a square or sit in a thin wall, and their menu."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from msgspec import structs

from krallen.board import DoorSpec, DrawnDoor
from krallen.board.terrain import CLOSED_DOOR
from krallen.files.editing import map_edits
from krallen.web.components import Spot
from krallen.web.components.map_parts import Mode, Point
from krallen.web.forms.locks import LOCK_AND_KEY
from krallen.web.prepare.door_lock import edit_lock
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import LINES, SNAP, SQUARES, MapTool, ToolOption
from krallen.words import Text

_DOOR_STATES = {
    "open": Text("Open", "Offen"),
    "locked": Text("Locked", "Verschlossen"),
    "secret": Text("Secret", "Geheim"),
    "window": Text("Window or grate", "Fenster oder Gitter"),
}
_DOORS = {
    DoorSpec(): Text("Shut", "Zu"),
    DoorSpec(open=True): Text("Open", "Offen"),
    DoorSpec(locked=True): Text("Locked", "Verschlossen"),
    DoorSpec(secret=True): Text("Secret", "Geheim"),
    DoorSpec(window=True): Text("Window", "Fenster"),
    DoorSpec(window=True, locked=True): Text("Grate", "Gitter"),
}
_KIND = ToolOption("door", Text("Kind of door", "Art der Tür"), _DOORS, DoorSpec())


class Doorway(MapTool):
    id = "doorway"
    icon = "door_front"
    name = Text("Door", "Tür")
    hint = Text(
        "A door or window that fills a square. A grate is a window that does not open.",
        "Eine Tür oder ein Fenster, ein Feld groß. Ein Gitter ist ein Fenster, das nicht aufgeht.",
    )
    group, rank = SQUARES, 30
    options = (_KIND,)
    brush = CLOSED_DOOR

    def mode(self, editor: SceneEditor) -> Mode:
        return "paint"

    def on_squares(self, editor: SceneEditor, squares: list[str]) -> None:
        editor.change(map_edits.painted(editor.scene, squares, self.brush, _KIND.value(editor)))

    def menu(self, editor: SceneEditor, spot: Spot) -> Callable[[], object] | None:
        doors = drawing.doors if (drawing := editor.document.drawing) else ()
        return next((partial(_door_items, editor, door) for door in doors if door.id == spot.door), None)


class ThinDoor(MapTool):
    id = "thin_door"
    icon = "sensor_door"
    name = Text("Thin door", "Wandtür")
    hint = Text(
        "Drag from hinge to latch. Along a thin wall, the door makes its own opening.",
        "Zieh von der Angel bis zum Schloss. In einer Wand schafft sich die Tür ihre Öffnung selbst.",
    )
    group, rank = LINES, 20
    options = (_KIND, SNAP)

    def mode(self, editor: SceneEditor) -> Mode:
        return "line"

    def on_line(self, editor: SceneEditor, points: list[Point]) -> None:
        scene = editor.scene
        for start, end in pairwise(points):
            scene = map_edits.with_door(scene, start, end, _KIND.value(editor))
        editor.change(scene)


def _door_items(editor: SceneEditor, door: DrawnDoor) -> None:
    def toggle(key: str) -> None:
        editor.report(editor.document.change_door(door, structs.replace(door, **{key: not getattr(door, key)})))

    for key, label in _DOOR_STATES.items():
        holds = getattr(door, key)
        item = editor.item("check_box" if holds else "check_box_outline_blank", label, partial(toggle, key))
        item.props(f"role=menuitemcheckbox aria-checked={str(holds).lower()}")
    editor.item("key", LOCK_AND_KEY, partial(edit_lock, editor, door))
    remove = Text("Remove the window", "Fenster entfernen") if door.window else Text("Remove the door", "Tür entfernen")
    editor.item("delete_outline", remove, lambda: editor.change(map_edits.without_door(editor.scene, door)))


DOORWAY, THIN_DOOR = Doorway(), ThinDoor()
