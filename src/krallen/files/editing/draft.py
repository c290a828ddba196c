"""The encounter that is being prepared. Each change is on disk at once, and can be undone."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct, structs

from krallen.engine.scene import Scene
from krallen.files.editing.map_edits import blank_map
from krallen.files.errors import FileFault
from krallen.files.library.shelf import Game, Shelf

_ID = "0" * 16
_UNDO_STEPS = 200
_IN_BOTH_GAMES = ("title", "notes", "begin", "map", "walls", "doors", "lights", "picture", "earshot", "conditions")


class _Version(Struct, frozen=True):
    scene: Scene
    origin: str | None = None
    unsaved: bool = False
    opening: int = 0
    """Versions of one encounter share this number."""


def blank_encounter(rules: Game) -> Scene:
    return Scene(format=1, rules=rules, map=blank_map(20, 14))


def for_game(encounter: Scene, rules: Game) -> Scene:
    """The same place in the other game, without the creatures and settings that suit only the first."""
    return Scene(format=1, rules=rules, **{key: getattr(encounter, key) for key in _IN_BOTH_GAMES})


class Draft:
    """The one draft of a data folder. It may have faults; whoever plays or exports it checks it first."""

    def __init__(self, folder: Path) -> None:
        self._shelf: Shelf[_Version] = Shelf(folder / "draft", _Version, lambda _: (), lambda _: ())
        self._past: deque[_Version] = deque(maxlen=_UNDO_STEPS)
        self._future: list[_Version] = []
        self._steps_in_gesture: int | None = None
        self._listeners: list[Callable[[], object]] = []
        self._now = _Version(blank_encounter("kuk"))
        self.damage: FileFault | None = None
        """Why the stored draft could not be read. Its file is moved aside before another is written."""
        try:
            self._now = self._shelf.get(_ID, "en").content
        except KeyError:
            pass
        except FileFault as fault:
            self.damage = fault

    @property
    def scene(self) -> Scene:
        return self._now.scene

    @property
    def origin(self) -> str | None:
        """Its id in the library, if it came from there or was saved there."""
        return self._now.origin

    @property
    def unsaved(self) -> bool:
        return self._now.unsaved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def is_saved_in(self, library: Shelf[Scene]) -> bool:
        """Whether the library holds it as it is now."""
        try:
            return not self.unsaved and library.get(self.origin or "", "en").content == self.scene
        except (KeyError, FileFault):
            return False

    @contextmanager
    def one_step(self) -> Iterator[None]:
        """All changes within are undone together."""
        self._steps_in_gesture = 0
        try:
            yield
        finally:
            self._steps_in_gesture = None

    def change(self, scene: Scene) -> None:
        """Raises `FileFault`, and changes nothing, if the scene cannot be stored."""
        if scene != self.scene or list(scene.creatures) != list(self.scene.creatures):
            self._step(structs.replace(self._now, scene=scene, unsaved=True))

    def open(self, scene: Scene, library: Shelf[Scene], origin: str | None = None) -> None:
        """Turns to another encounter. Unsaved work is one undo away, and also among the library's deleted items."""
        if (scene, origin, False) == (self.scene, self.origin, self.unsaved):
            return
        if self.unsaved:
            library.delete(library.save(self.scene.title.strip() or "?", self.scene, self.scene.rules))
        latest = max(version.opening for version in (*self._past, self._now))
        self._step(_Version(scene, origin, opening=latest + 1))

    def save(self, library: Shelf[Scene], *, as_copy: bool = False) -> None:
        """Puts it into the library under its title, in place of what it was opened from."""
        origin = library.save(self.scene.title, self.scene, self.scene.rules, None if as_copy else self.origin)

        def outdated(version: _Version) -> _Version:
            same = version.opening == self._now.opening
            return structs.replace(version, origin=origin, unsaved=True) if same else version

        self._past = deque(map(outdated, self._past), _UNDO_STEPS)
        self._future = list(map(outdated, self._future))
        self._keep(structs.replace(self._now, origin=origin, unsaved=False))
        self._tell()

    def renamed(self, origin: str, title: str) -> None:
        """An encounter of the library has a new title. Every version that came from it gets that too."""

        def retitled(version: _Version) -> _Version:
            scene = structs.replace(version.scene, title=title)
            return structs.replace(version, scene=scene) if version.origin == origin else version

        self._past = deque(map(retitled, self._past), _UNDO_STEPS)
        self._future = list(map(retitled, self._future))
        if self.origin == origin:
            self._keep(retitled(self._now))
            self._tell()

    def undo(self) -> None:
        if self._past:
            self._future.append(self._keep(self._past[-1]))
            self._past.pop()
            self._tell()

    def redo(self) -> None:
        if self._future:
            self._past.append(self._keep(self._future[-1]))
            self._future.pop()
            self._tell()

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Calls the listener after each change. Gives the call that ends this."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _step(self, version: _Version) -> None:
        before = self._keep(version)
        if not self._steps_in_gesture:
            self._past.append(before)
        if self._steps_in_gesture is not None:
            self._steps_in_gesture += 1
        self._future.clear()
        self._tell()

    def _keep(self, version: _Version) -> _Version:
        """Makes it the present version, and gives the one that was."""
        if self.damage is not None:
            self._shelf.delete(_ID)
            self.damage = None
        self._shelf.save("draft", version, id=_ID)
        before, self._now = self._now, version
        return before

    def _tell(self) -> None:
        for listener in list(self._listeners):
            listener()
