"""What is impossible in a scene's containers, markers and tasks."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from krallen.board import Board
from krallen.engine.furnishings import Container
from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.engine.sheet_errors import SceneError, errors_of_sheet, errors_of_square, under, unknown
from krallen.engine.spelling import quoted
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.engine.ruleset import Ruleset

_NEEDS_SQUARE = Text(
    "On a map every container needs a square, as in `at: B2`.",
    "Auf einer Karte braucht jeder Behälter ein Feld, etwa `at: B2`.",
)
_ID_TAKEN = Text("A door already has the id {id}.", "Die ID {id} gehört schon einer Tür.")
_NOTHING_TO_OPEN = Text("There is no door or container {word}.", "Es gibt keine Tür und keinen Behälter {word}.")


def errors_of_furnishings(scene: Scene, rules: "Ruleset", board: Board | None, running: bool) -> Iterator[SceneError]:
    """Yields the errors of containers, markers, locks and tasks.

    A lock's `key` may be anywhere, also in another scene. In a `running` game a task may outlast what it opens.
    """
    doors = board.doors if board else {}
    for key in ("containers", "markers", "tasks"):
        for id, entry in getattr(scene, key).items():
            yield from errors_of_square((key, id, "at"), entry.at, scene.map is not None, board)
    for id, container in scene.containers.items():
        if scene.map is not None and container.at is None:
            yield SceneError(("containers", id, "at"), _NEEDS_SQUARE)
        if id in doors:
            yield SceneError(("containers", id), _ID_TAKEN.fill(id=quoted(id)))
        conditions = dict.fromkeys([*rules.conditions, *scene.conditions])
        yield from under(("containers", id), errors_of_sheet(as_sheet(container, rules), rules, conditions, running))
    for id, task in () if running else scene.tasks.items():
        if task.opens is not None and task.opens not in doors and task.opens not in scene.containers:
            yield unknown(("tasks", id, "opens"), _NOTHING_TO_OPEN, task.opens, [*doors, *scene.containers])


def as_sheet(container: Container, rules: "Ruleset") -> Sheet:
    """Returns a sheet with a container's things, so that they are checked as a creature's are."""
    return rules.own_type(Sheet)(
        side="", hp=0, potions=container.potions, weapons=container.weapons, resources=container.resources
    )
