"""What a tool of the map editor is."""

from collections.abc import Callable
from typing import Any, NamedTuple

from krallen.web.components import Spot
from krallen.web.components.map_parts import Mode, Point
from krallen.web.forms.fields import Options
from krallen.web.prepare.editor import SceneEditor
from krallen.words import Text


class ToolGroup(NamedTuple):
    """A heading in the panel of tools. Lower ranks come first."""

    rank: int
    title: Text


SQUARES = ToolGroup(10, Text("Paint squares", "Felder malen"))
LINES = ToolGroup(20, Text("Draw between squares", "Zwischen Feldern zeichnen"))


class ToolOption(NamedTuple):
    """A choice or a number in the bar above the map. Options with the same `key` share their value."""

    key: str
    label: Text
    values: Options | range
    default: object

    def value(self, editor: SceneEditor) -> Any:
        return editor.tool_options.get(self.key, self.default)


SNAP = ToolOption(
    "snap",
    Text("Snap to", "Einrasten"),
    {1: Text("Corners", "Ecken"), 0.5: Text("Halves", "Hälften"), 0: Text("Anywhere", "Frei")},
    0.5,
)


class MapTool:
    """A button in the panel, and what the pointer then does. Its `mode` decides which `on_` method is called."""

    id: str
    icon: str
    name: Text
    hint: Text
    group = SQUARES
    rank = 50
    options: tuple[ToolOption, ...] = ()
    brush = "."
    """The terrain sign that is previewed while painting."""

    def mode(self, editor: SceneEditor) -> Mode:
        return "play"

    def snap(self, editor: SceneEditor) -> float:
        """Returns the fraction of a square to which points are rounded, or 0 for none."""
        return float(SNAP.value(editor))

    def on_squares(self, editor: SceneEditor, squares: list[str]) -> None:
        """Squares were painted, in the mode `paint` or `box`."""

    def on_line(self, editor: SceneEditor, points: list[Point]) -> None:
        """Called when a line of at least two points was drawn, in the mode `line`."""

    def on_point(self, editor: SceneEditor, point: Point) -> None:
        """Called when a point was clicked, in the mode `point`."""

    def menu(self, editor: SceneEditor, spot: Spot) -> Callable[[], object] | None:
        """Returns what builds the menu items for a thing of this tool's at the spot. Every tool is asked."""
        return None


class _Select(MapTool):
    id = "select"
    icon = "near_me"
    name = Text("Select", "Auswählen")
    hint = Text(
        "Drag creatures to move them. Click anything on the map to change it.",
        "Zieh Kreaturen an ihren Platz. Klick auf etwas auf der Karte, um es zu ändern.",
    )
    group, rank = SQUARES, 0


SELECT = _Select()
