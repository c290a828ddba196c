"""What the editor changes: the draft, or the game that is on the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from nicegui import ui

from krallen.board import BadLayout, Board, Drawing, DrawnDoor, board_of, draw
from krallen.board.decor import decorated
from krallen.engine.command import Redo, Undo
from krallen.engine.scene import Scene
from krallen.files.editing.draft import Draft
from krallen.files.editing.map_edits import with_door_as
from krallen.files.editing.problems import Problem, problems_of, problems_of_game
from krallen.files.editing.running_game import edit_command, scene_now
from krallen.files.errors import FileError
from krallen.rules.actions.doors import SetDoor
from krallen.views import GM
from krallen.web.access import GmSession
from krallen.web.forms.running import run_command
from krallen.words import Text

_QUESTION_WAITS = Text(
    "A question is open at the table. Go back to the game and answer it before you change anything here.",
    "Am Spieltisch ist eine Frage offen. Geh zurück zum Spiel und beantworte sie, bevor du hier etwas änderst.",
)


class Document(ABC):
    """A scene with undo. Each method that changes it returns None, or the reason why it could not."""

    complete: Callable[[Scene], Scene]
    """Adds the library's conditions that a changed scene names."""

    @property
    @abstractmethod
    def scene(self) -> Scene: ...

    @property
    @abstractmethod
    def drawing(self) -> Drawing | None: ...

    @property
    @abstractmethod
    def can_undo(self) -> bool: ...

    @property
    @abstractmethod
    def can_redo(self) -> bool: ...

    @abstractmethod
    def problems(self) -> list[Problem]: ...

    @abstractmethod
    def change(self, scene: Scene, *, new_map: bool = False) -> Text | None:
        """Replaces the scene. `new_map` says that the map is replaced, not edited."""

    @abstractmethod
    def in_one_step(self, changes: Callable[[], object]) -> Text | None:
        """Calls `changes`, and makes all that it changes one step to undo."""

    @abstractmethod
    def undo(self) -> Text | None: ...

    @abstractmethod
    def redo(self) -> Text | None: ...

    @abstractmethod
    def follow(self, refresh: Callable[[], object]) -> None:
        """Calls `refresh` after each change, from this page or any other, while this page lives."""

    def change_door(self, before: DrawnDoor, after: DrawnDoor) -> Text | None:
        return self.change(with_door_as(self.scene, after))


class DraftDocument(Document):
    def __init__(self, draft: Draft, complete: Callable[[Scene], Scene]) -> None:
        self.draft, self.complete = draft, complete
        self._drawn: tuple[Board, Drawing] | None = None
        self._reviewed: tuple[Scene, list[Problem]] | None = None

    @property
    def scene(self) -> Scene:
        return self.draft.scene

    @property
    def drawing(self) -> Drawing | None:
        if (layout := self.scene.layout) is None:
            return None
        board = board_of(layout)
        if self._drawn is None or self._drawn[0] is not board:
            self._drawn = board, draw(board)
        return decorated(self._drawn[1], self.scene.look, self.scene.decor)

    @property
    def can_undo(self) -> bool:
        return self.draft.can_undo

    @property
    def can_redo(self) -> bool:
        return self.draft.can_redo

    def problems(self) -> list[Problem]:
        if self._reviewed is None or self._reviewed[0] is not self.scene:
            self._reviewed = self.scene, problems_of(self.scene)
        return self._reviewed[1]

    def in_one_step(self, changes: Callable[[], object]) -> Text | None:
        with self.draft.one_step():
            changes()
        return None

    def change(self, scene: Scene, *, new_map: bool = False) -> Text | None:
        """Changes the scene. A map that makes no board is refused, since it could not be shown to be mended."""
        try:
            if scene.layout is not None:
                board_of(scene.layout)
        except BadLayout as bad:
            return bad.reason
        return attempt(lambda: self.draft.change(self.complete(scene)))

    def undo(self) -> Text | None:
        return attempt(self.draft.undo)

    def redo(self) -> Text | None:
        return attempt(self.draft.redo)

    def follow(self, refresh: Callable[[], object]) -> None:
        client = ui.context.client
        stop = self.draft.listen(lambda: client.safe_invoke(lambda: refresh()))
        client.on_delete(lambda: stop())


class LiveDocument(Document):
    """Each edit is one of the GM's commands, so the players see it at once and the game's undo takes it back."""

    def __init__(self, session: GmSession, complete: Callable[[Scene], Scene]) -> None:
        self._session, self.complete = session, complete
        self._gathered: tuple[Scene, bool] | None = None
        """Within `in_one_step`: the scene so far, and whether it has a new map."""

    @property
    def scene(self) -> Scene:
        return scene_now(self._session.table.fight(GM)) if self._gathered is None else self._gathered[0]

    @property
    def drawing(self) -> Drawing | None:
        return self._session.table.map(GM)

    @property
    def can_undo(self) -> bool:
        return self._session.table.can_undo

    @property
    def can_redo(self) -> bool:
        return self._session.table.can_redo

    def problems(self) -> list[Problem]:
        table = self._session.table
        return [Problem(_QUESTION_WAITS)] * (table.question(GM) is not None) + problems_of_game(table.fight(GM))

    def in_one_step(self, changes: Callable[[], object]) -> Text | None:
        self._gathered = self.scene, False
        try:
            changes()
            scene, new_map = self._gathered
        finally:
            self._gathered = None
        return self.change(scene, new_map=new_map)

    def change(self, scene: Scene, *, new_map: bool = False) -> Text | None:
        if self._gathered is not None:
            self._gathered = scene, new_map or self._gathered[1]
            return None
        return run_command(self._session, edit_command(self.scene, self.complete(scene), new_map=new_map))

    def change_door(self, before: DrawnDoor, after: DrawnDoor) -> Text | None:
        if (before.secret, before.window) != (after.secret, after.window):
            return super().change_door(before, after)
        return run_command(self._session, SetDoor(id=after.id, open=after.open, locked=after.locked))

    def undo(self) -> Text | None:
        return run_command(self._session, Undo())

    def redo(self) -> Text | None:
        return run_command(self._session, Redo())

    def follow(self, refresh: Callable[[], object]) -> None:
        self._session.follow(refresh)


def attempt(action: Callable[[], object]) -> Text | None:
    """Calls something that uses the disk. Returns None, or the reason why it failed."""
    try:
        action()
    except FileError as error:
        return error.reason
    return None
