"""The eraser for thin walls, thin doors, lights and the stops of patrols."""

from krallen.files.editing import map_edits, patrols
from krallen.web.components.map_parts import Mode, Point
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import LINES, MapTool
from krallen.web.prepare.map_tools.terrain import SHAPE
from krallen.words import Text

_SHAPE = SHAPE._replace(values={"free": Text("One piece", "Ein Stück"), "box": Text("Area", "Fläche")})


class Eraser(MapTool):
    id = "erase"
    icon = "auto_fix_normal"
    name = Text("Erase", "Radieren")
    hint = Text(
        "Takes away thin walls, thin doors, lights, traps and a patrol's stops. For squares, paint floor.",
        "Entfernt Wände, Wandtüren, Lichter, Fallen und Stationen eines Rundgangs. Felder übermalst du mit Boden.",
    )
    group, rank = LINES, 90
    options = (_SHAPE,)

    def mode(self, editor: SceneEditor) -> Mode:
        return "point" if _SHAPE.value(editor) == "free" else "box"

    def snap(self, editor: SceneEditor) -> float:
        return 0

    def on_squares(self, editor: SceneEditor, squares: list[str]) -> None:
        editor.change(patrols.without_stops(map_edits.erased_in(editor.scene, squares), squares))

    def on_point(self, editor: SceneEditor, point: Point) -> None:
        before = editor.scene
        scene = map_edits.erased_at(before, point)
        if scene is before:
            scene = patrols.without_stops(scene, [patrols.square_under(scene, point)])
        editor.change(scene)


ERASER = Eraser()
