"""The brush for floors that only decorate."""

from krallen.board.decor import CARPET, FLAGSTONES, GRASS, PATH, PLAIN, PLANKS
from krallen.files.editing.decorating import with_decor
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import ToolOption
from krallen.web.prepare.map_tools.terrain import SHAPE, Terrain
from krallen.words import Text

_FLOORS = {
    PLANKS: Text("Planks", "Bohlen"),
    PATH: Text("Path", "Pfad"),
    FLAGSTONES: Text("Flagstones", "Pflaster"),
    GRASS: Text("Grass", "Gras"),
    CARPET: Text("Carpet", "Teppich"),
    PLAIN: Text("None", "Ohne"),
}
_FLOOR = ToolOption("decor", Text("Decor", "Belag"), _FLOORS, PLANKS)


class Decor(Terrain):
    options = (_FLOOR, SHAPE)

    def paint(self, editor: SceneEditor, squares: list[str]) -> None:
        editor.change(with_decor(editor.scene, squares, _FLOOR.value(editor)))


DECOR = Decor(
    "decor",
    90,
    PLANKS,
    "texture",
    Text("Decor", "Belag"),
    Text(
        "Only for the eye. For a bridge, paint floor first.",
        "Nur fürs Auge. Für eine Brücke malst du zuerst Boden.",
    ),
)
