"""Lights, and the menu of a light."""

from collections.abc import Callable
from functools import partial

from krallen.board import DrawnLight, parse_square, square_at
from krallen.files.editing import map_edits
from krallen.web.components import Spot
from krallen.web.components.map_parts import Mode, Point
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import LINES, MapTool, ToolOption
from krallen.words import Text

_LIGHT_RANGES = (1, 2, 4, 6, 8, 12)
_RANGE = ToolOption("light_range", Text("Range", "Reichweite"), range(1, 61), 4)
_DIM = ToolOption("light_dim", Text("Dim beyond", "Dahinter dämmrig"), range(61), 0)


class Light(MapTool):
    id = "light"
    icon = "local_fire_department"
    name = Text("Light", "Licht")
    hint = Text(
        "Click to set a light. It brightens dim and dark squares.",
        "Klick setzt ein Licht. Es erhellt dämmrige und dunkle Felder.",
    )
    group, rank = LINES, 30
    options = (_RANGE, _DIM)

    def mode(self, editor: SceneEditor) -> Mode:
        return "point"

    def on_point(self, editor: SceneEditor, point: Point) -> None:
        editor.change(map_edits.with_light(editor.scene, point, _RANGE.value(editor), dim=_DIM.value(editor)))

    def menu(self, editor: SceneEditor, spot: Spot) -> Callable[[], object] | None:
        lights = drawing.lights if (drawing := editor.document.drawing) else ()
        here = (light for light in lights if square_at(int(light.x), int(light.y)) == parse_square(spot.square))
        return next((partial(_light_items, editor, light) for light in here), None)


def _light_items(editor: SceneEditor, light: DrawnLight) -> None:
    def shine(squares: float, dim: float = light.dim) -> None:
        editor.change(map_edits.with_light(editor.scene, (light.x, light.y), squares, light.id, dim))

    for squares in sorted({*_LIGHT_RANGES, light.range}):
        label = Text("Range {squares}", "Reichweite {squares}").fill(squares=f"{squares:.3g}")
        editor.item("check" if squares == light.range else "", label, partial(shine, squares))
    dim = light.dim or light.range
    label = Text("Dim light for {squares} more", "Dämmerlicht für {squares} weitere").fill(squares=f"{dim:.3g}")
    toggle = partial(shine, light.range, 0 if light.dim else dim)
    item = editor.item("check_box" if light.dim else "check_box_outline_blank", label, toggle)
    item.props(f"role=menuitemcheckbox aria-checked={str(bool(light.dim)).lower()}")
    remove = Text("Remove the light", "Licht entfernen")
    editor.item("delete_outline", remove, lambda: editor.change(map_edits.without_light(editor.scene, light.id)))


LIGHT = Light()
