"""Markers, chests and tasks on a square, and their menu."""

from collections.abc import Callable
from functools import partial

from krallen.engine.scene import Scene
from krallen.files.editing.furnishings import Kind, furnishings_at, without_furnishing
from krallen.files.editing.patrols import square_under
from krallen.web.components import Spot
from krallen.web.components.map_parts import CHEST_SIGN, LOCKED_SIGN, NOTE_SIGN, TASK_SIGN, Marker, Mode, Point
from krallen.web.forms.furnishings import NAMES, EditedScene, edit_furnishing, new_furnishing
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import MapTool, ToolGroup
from krallen.words import Text


class FurnishingTool(MapTool):
    """A click makes a new one, or opens the one of its kind that is on that square."""

    group = ToolGroup(30, Text("Put on a square", "Auf ein Feld legen"))

    def __init__(self, id: str, kind: Kind, icon: str, rank: int, hint: Text) -> None:
        self.id, self.kind, self.icon, self.rank, self.name, self.hint = id, kind, icon, rank, NAMES[kind], hint

    def mode(self, editor: SceneEditor) -> Mode:
        return "point"

    def snap(self, editor: SceneEditor) -> float:
        return 0

    def on_point(self, editor: SceneEditor, point: Point) -> None:
        square = square_under(editor.scene, point)
        if id := next((id for kind, id in furnishings_at(editor.scene, square) if kind == self.kind), None):
            edit_furnishing(_edited(editor), self.kind, id)
        else:
            new_furnishing(_edited(editor), self.kind, square)

    def menu(self, editor: SceneEditor, spot: Spot) -> Callable[[], object] | None:
        here = furnishings_at(editor.scene, spot.square)
        return partial(_items, editor, here) if here else None


def furnishing_markers(scene: Scene) -> list[Marker]:
    chests = [(id, it, LOCKED_SIGN if it.locked else CHEST_SIGN, False) for id, it in scene.containers.items()]
    notes = [(id, it, NOTE_SIGN, not it.shown) for id, it in scene.markers.items()]
    tasks = [(id, it, TASK_SIGN, it.secret) for id, it in scene.tasks.items()]
    return [
        Marker(f"{sign} {id}", it.name or id, it.at.upper(), sign, hidden)
        for group in (chests, notes, tasks)
        for id, it, sign, hidden in group
        if it.at
    ]


def _items(editor: SceneEditor, here: list[tuple[Kind, str]]) -> None:
    def remove(kind: Kind, id: str) -> None:
        editor.change(without_furnishing(editor.scene, kind, id))

    for kind, id in here:
        name = getattr(editor.scene, kind)[id].name or id
        edit = partial(edit_furnishing, _edited(editor), kind, id)
        editor.item("edit", Text("Edit {name}", "{name} bearbeiten").fill(name=name), edit)
        label = Text("Remove {name}", "{name} entfernen").fill(name=name)
        editor.item("delete_outline", label, partial(remove, kind, id))


def _edited(editor: SceneEditor) -> EditedScene:
    document = editor.document
    return EditedScene(
        editor.page, editor.host, lambda: document.scene, lambda edit: document.change(edit(document.scene))
    )


MARKER = FurnishingTool(
    "marker",
    "markers",
    "push_pin",
    10,
    Text(
        "Click a square to note something there. Only you read it, until you show it.",
        "Klick auf ein Feld, um dort etwas zu notieren. Nur du liest es, bis du es zeigst.",
    ),
)
CHEST = FurnishingTool(
    "chest",
    "containers",
    "inventory_2",
    20,
    Text(
        "Click a square for a chest, a shelf or a heap with things in it.",
        "Klick auf ein Feld für eine Truhe, ein Regal oder einen Haufen mit Sachen.",
    ),
)
TASK = FurnishingTool(
    "task",
    "tasks",
    "handyman",
    30,
    Text(
        "Click the square of something that takes work, such as a winch. It can unlock a door or a chest.",
        "Klick auf das Feld von etwas, das Arbeit macht, etwa einer Winde. Das kann eine Tür oder Truhe aufschließen.",
    ),
)
