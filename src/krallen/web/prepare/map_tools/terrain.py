"""The brushes for floor, walls, water, cover, pits, darkness and mist."""

from krallen.board import DoorSpec
from krallen.files.editing import map_edits
from krallen.web.components.map_parts import Mode
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import MapTool, ToolOption
from krallen.words import Text

_SHAPES = {"free": Text("Brush", "Pinsel"), "box": Text("Area", "Fläche"), "room": Text("Outline", "Umriss")}
SHAPE = ToolOption("shape", Text("Shape", "Form"), _SHAPES, "free")


class Terrain(MapTool):
    options: tuple[ToolOption, ...] = (SHAPE,)

    def __init__(self, id: str, rank: int, brush: str, icon: str, name: Text, hint: Text) -> None:
        self.id, self.rank, self.brush, self.icon, self.name, self.hint = id, rank, brush, icon, name, hint

    def mode(self, editor: SceneEditor) -> Mode:
        return "paint" if SHAPE.value(editor) == "free" else "box"

    def on_squares(self, editor: SceneEditor, squares: list[str]) -> None:
        self.paint(editor, map_edits.rim_of(squares) if SHAPE.value(editor) == "room" else squares)

    def paint(self, editor: SceneEditor, squares: list[str]) -> None:
        editor.change(map_edits.painted(editor.scene, squares, self.brush, DoorSpec()))


def _cover(grade: int, icon: str) -> Terrain:
    name = Text("Cover {grade}", "Deckung {grade}")
    hint = Text(
        "An obstacle: nobody walks through it, and it gives cover of grade {grade}.",
        "Ein Hindernis: Niemand geht hindurch, und es gibt Deckung der Stufe {grade}.",
    )
    return Terrain(f"cover{grade}", 50 + grade, str(grade), icon, name.fill(grade=grade), hint.fill(grade=grade))


FLOOR = Terrain(
    "floor",
    10,
    ".",
    "crop_square",
    Text("Floor", "Boden"),
    Text(
        "Open ground. In place of a wall or the like it takes the light around it; dim or dark ground becomes bright.",
        "Freier Boden. Statt einer Mauer oder Ähnlichem bekommt er das Licht ringsum; dämmriger oder dunkler Boden "
        "wird hell.",
    ),
)
WALL = Terrain(
    "wall",
    20,
    "#",
    "grid_view",
    Text("Wall", "Mauer"),
    Text("Blocks the way and the view.", "Versperrt den Weg und die Sicht."),
)
WATER = Terrain(
    "water",
    40,
    "~",
    "water",
    Text("Water", "Wasser"),
    Text("Hampers whoever wades in it.", "Behindert alle, die hindurchwaten."),
)
COVER_1, COVER_2 = _cover(1, "grass"), _cover(2, "park")
COVER_3, COVER_4 = _cover(3, "inventory_2"), _cover(4, "landscape")
PIT = Terrain(
    "pit",
    60,
    "^",
    "south",
    Text("Pit", "Abgrund"),
    Text(
        "Only fliers cross it. Whoever is shoved in falls.",
        "Nur Fliegende kommen hinüber. Wer hineingeschubst wird, stürzt.",
    ),
)
DIM = Terrain(
    "dim",
    70,
    ":",
    "wb_twilight",
    Text("Dim", "Dämmrig"),
    Text("Dim light conceals, except from keen eyes.", "Dämmerlicht verbirgt, außer vor scharfen Augen."),
)
DARK = Terrain(
    "dark",
    80,
    "*",
    "dark_mode",
    Text("Dark", "Dunkel"),
    Text(
        "Only darkvision sees in here, unless a light shines.",
        "Hier sieht nur, wer Dunkelsicht hat, außer ein Licht scheint.",
    ),
)
MIST = Terrain(
    "mist",
    82,
    "&",
    "cloud",
    Text("Mist", "Nebel"),
    Text(
        "Mist, smoke or undergrowth conceals whoever stands in it, even from darkvision.",
        "Nebel, Rauch oder Gestrüpp verbirgt alle, die darin stehen, auch vor Dunkelsicht.",
    ),
)
MAGICAL_DARK = Terrain(
    "magical_dark",
    84,
    "%",
    "nights_stay",
    Text("Magical dark", "Finsternis"),
    Text(
        "Magical darkness: no light brightens it, and only darkvision sees into it.",
        "Magische Dunkelheit: Kein Licht erhellt sie, und nur Dunkelsicht sieht hinein.",
    ),
)
