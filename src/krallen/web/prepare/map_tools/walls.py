"""Thin walls, which run between squares."""

from krallen.files.editing import map_edits
from krallen.web.components.map_parts import Mode, Point
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import LINES, SNAP, MapTool
from krallen.words import Text


class ThinWall(MapTool):
    id = "thin_wall"
    icon = "timeline"
    name = Text("Thin wall", "Wand")
    hint = Text(
        "Drag one wall, or click corner after corner and end with a double click.",
        "Zieh eine Wand, oder klick Ecke für Ecke und ende mit einem Doppelklick.",
    )
    group, rank = LINES, 10
    options = (SNAP,)

    def mode(self, editor: SceneEditor) -> Mode:
        return "line"

    def on_line(self, editor: SceneEditor, points: list[Point]) -> None:
        editor.change(map_edits.with_wall(editor.scene, points))


THIN_WALL = ThinWall()
