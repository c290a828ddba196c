"""The map tool for traps. A game that has abilities puts it among its tools."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from krallen.engine.ability import Hazard
from krallen.engine.scene import Scene
from krallen.files.editing import traps
from krallen.web.components import Spot
from krallen.web.components.map_parts import Marker, Mode
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.abilities.trap_form import TrapForm, new_trap
from krallen.web.play.traps import ARMED
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import MapTool
from krallen.words import Text


class TrapTool(MapTool):
    id = "trap"
    icon = "warning_amber"
    name = Text("Trap", "Falle")
    hint = Text(
        "Paint a new trap's squares. Paint on from a trap to widen it, or click it to change it.",
        "Mal die Felder einer neuen Falle. Mal von einer Falle aus weiter, oder klick sie an, um sie zu ändern.",
    )
    rank = 95

    def mode(self, editor: SceneEditor) -> Mode:
        return "paint"

    def on_squares(self, editor: SceneEditor, squares: list[str]) -> None:
        id = traps.trap_at(editor.scene, squares)
        if id is None:
            new_trap(_context(editor), squares, partial(_save, editor, None))
        elif len(squares) == 1:
            _edit(editor, id)
        else:
            editor.change(traps.extended(editor.scene, id, squares))

    def menu(self, editor: SceneEditor, spot: Spot) -> Callable[[], object] | None:
        id = traps.trap_at(editor.scene, [spot.square])
        return None if id is None else partial(_items, editor, id, spot.square)


def trap_markers(scene: Scene) -> list[Marker]:
    return [
        Marker(f"{id} {at}", trap.name or id, at.upper(), ARMED) for id, trap in scene.hazards.items() for at in trap.at
    ]


def _items(editor: SceneEditor, id: str, square: str) -> None:
    editor.item("edit", Text("Edit the trap", "Falle bearbeiten"), lambda: _edit(editor, id))
    if len(editor.scene.hazards[id].at) > 1:
        label = Text("Not on this square", "Nicht auf diesem Feld")
        editor.item("crop", label, lambda: editor.change(traps.without_trap_squares(editor.scene, square.__eq__)))
    remove = Text("Remove the trap", "Falle entfernen")
    editor.item("delete_outline", remove, lambda: editor.change(traps.without_trap(editor.scene, id)))


def _context(editor: SceneEditor) -> Context:
    return Context(editor.page, editor.host, editor.scene)


def _edit(editor: SceneEditor, id: str) -> None:
    if (trap := editor.scene.hazards.get(id)) is not None:
        TrapForm(_context(editor), structs.replace(trap, name=trap.name or id)).open(partial(_save, editor, id))


def _save(editor: SceneEditor, id: str | None, trap: Hazard) -> Text | None:
    return editor.document.change(traps.with_trap(editor.scene, trap, id))
