"""The loop that a guard walks, and the menu of one of its stops."""

from collections.abc import Callable
from functools import partial

from krallen.board import parse_square
from krallen.files.editing import patrols
from krallen.files.editing.creatures import edited
from krallen.web.components import Spot
from krallen.web.components.map_parts import Mode, Point
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import LINES, MapTool
from krallen.words import Text

_NOBODY = Text("Begin the line on the creature that is to walk it.", "Beginne die Linie auf der Kreatur, die sie geht.")
_ENDS = Text("End the patrol of {name}", "Rundgang von {name} löschen")


class Patrol(MapTool):
    id = "patrol"
    icon = "route"
    name = Text("Patrol", "Rundgang")
    hint = Text(
        "Click a guard, then each stop of its round, and end with a double click. It returns to where it began.",
        "Klick auf eine Wache, dann auf jede Station ihres Rundgangs, zuletzt doppelt. Sie kehrt zum Anfang zurück.",
    )
    group, rank = LINES, 40

    def mode(self, editor: SceneEditor) -> Mode:
        return "line"

    def snap(self, editor: SceneEditor) -> float:
        return 0

    def on_line(self, editor: SceneEditor, points: list[Point]) -> None:
        first, *stops = (patrols.square_under(editor.scene, point) for point in points)
        if (id := patrols.creature_on(editor.scene, first)) is None:
            editor.report(_NOBODY)
        else:
            editor.change(patrols.with_patrol(editor.scene, id, stops))

    def menu(self, editor: SceneEditor, spot: Spot) -> Callable[[], object] | None:
        here, sheets = parse_square(spot.square), editor.scene.creatures
        names = {id: sheet.name or id for id, sheet in sheets.items() if here in map(parse_square, sheet.patrol)}
        return partial(_stop_items, editor, spot.square, names) if names else None


def _stop_items(editor: SceneEditor, square: str, names: dict[str, str]) -> None:
    def end(id: str) -> None:
        editor.change(edited(editor.scene, id, patrol=()))

    remove = Text("Remove this stop", "Diese Station entfernen")
    editor.item("wrong_location", remove, lambda: editor.change(patrols.without_stops(editor.scene, [square])))
    for id, name in names.items():
        editor.item("delete_outline", _ENDS.fill(name=name), partial(end, id))


PATROL = Patrol()
