"""The encounter that is being prepared. Each change is on disk at once, and can be undone."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct, convert, structs

from krallen.engine.scene import HouseRules, Scene
from krallen.files.editing.map_edits import blank_map
from krallen.files.errors import FileError
from krallen.files.library.section import Content, LibrarySection
from krallen.rules.data import scene_data, scene_from
from krallen.rules.registry import ruleset, ruleset_ids

_ID = "0" * 16
_UNDO_STEPS = 200
_IN_EVERY_GAME = (
    "title",
    "notes",
    "begin",
    "map",
    "walls",
    "doors",
    "lights",
    "picture",
    "look",
    "decor",
    "earshot",
    "conditions",
    "backdrop",
    "handouts",
)


class _Version(Struct, frozen=True):
    scene: Scene
    origin: str | None = None
    unsaved: bool = False
    opening: int = 0
    """Versions of one encounter share this number."""


class _Versions(Content[_Version]):
    def from_data(self, data: Any, rules: str | None) -> _Version:
        fields = convert(data, dict[str, Any])
        scene = scene_from(convert(fields.get("scene"), dict[str, Any]))
        return structs.replace(convert(fields | {"scene": {"format": 1, "rules": scene.rules}}, _Version), scene=scene)

    def to_data(self, content: _Version) -> object:
        return structs.asdict(content) | {"scene": scene_data(content.scene)}


def blank_encounter(rules: str) -> Scene:
    """Returns an empty map for that game."""
    return _new_scene(rules, map=blank_map(20, 14))


def for_game(encounter: Scene, rules: str) -> Scene:
    """Returns the same place in another game, without the creatures and settings that suit only the first."""
    return _new_scene(rules, **{key: getattr(encounter, key) for key in _IN_EVERY_GAME})


def _new_scene(rules: str, **keys: Any) -> Scene:
    game = ruleset(rules)
    return game.own_type(Scene)(format=1, rules=rules, house_rules=game.own_type(HouseRules).for_new_scenes(), **keys)


class Draft:
    """The one draft of a data folder. It may have errors; whoever plays or exports it checks it first."""

    def __init__(self, folder: Path) -> None:
        self._storage = LibrarySection(folder / "draft", _Versions())
        self._past: deque[_Version] = deque(maxlen=_UNDO_STEPS)
        self._future: list[_Version] = []
        self._changes_in_step: int | None = None
        self._listeners: list[Callable[[], object]] = []
        self._now = _Version(blank_encounter(ruleset_ids()[0]))
        self.damage: FileError | None = None
        """Why the stored draft could not be read. Its file is moved aside before another is written."""
        try:
            self._now = self._storage.get(_ID, "en").content
        except KeyError:
            pass
        except FileError as error:
            self.damage = error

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

    def is_saved_in(self, library: LibrarySection[Scene]) -> bool:
        """Returns whether the library holds it as it is now."""
        try:
            return not self.unsaved and library.get(self.origin or "", "en").content == self.scene
        except (KeyError, FileError):
            return False

    @contextmanager
    def one_step(self) -> Iterator[None]:
        """Makes all changes within the block one step to undo."""
        self._changes_in_step = 0
        try:
            yield
        finally:
            self._changes_in_step = None

    def change(self, scene: Scene) -> None:
        """Raises `FileError`, and changes nothing, if the scene cannot be stored."""
        if scene != self.scene or list(scene.creatures) != list(self.scene.creatures):
            self._step(structs.replace(self._now, scene=scene, unsaved=True))

    def open(self, scene: Scene, library: LibrarySection[Scene], origin: str | None = None) -> None:
        """Turns to another encounter. Unsaved work is one undo away, and also among the library's deleted items."""
        if (scene, origin, False) == (self.scene, self.origin, self.unsaved):
            return
        if self.unsaved:
            library.delete(library.save(self.scene.title.strip() or "?", self.scene, self.scene.rules))
        latest = max(version.opening for version in (*self._past, self._now))
        self._step(_Version(scene, origin, opening=latest + 1))

    def save(self, library: LibrarySection[Scene], *, as_copy: bool = False) -> None:
        """Puts it into the library under its title, in place of what it was opened from."""
        origin = library.save(self.scene.title, self.scene, self.scene.rules, None if as_copy else self.origin)

        def outdated(version: _Version) -> _Version:
            same = version.opening == self._now.opening
            return structs.replace(version, origin=origin, unsaved=True) if same else version

        self._past = deque(map(outdated, self._past), _UNDO_STEPS)
        self._future = list(map(outdated, self._future))
        self._store(structs.replace(self._now, origin=origin, unsaved=False))
        self._notify()

    def renamed(self, origin: str, title: str) -> None:
        """Gives every version that came from an encounter of the library that encounter's new title."""

        def retitled(version: _Version) -> _Version:
            scene = structs.replace(version.scene, title=title)
            return structs.replace(version, scene=scene) if version.origin == origin else version

        self._past = deque(map(retitled, self._past), _UNDO_STEPS)
        self._future = list(map(retitled, self._future))
        if self.origin == origin:
            self._store(retitled(self._now))
            self._notify()

    def undo(self) -> None:
        if self._past:
            self._future.append(self._store(self._past[-1]))
            self._past.pop()
            self._notify()

    def redo(self) -> None:
        if self._future:
            self._past.append(self._store(self._future[-1]))
            self._future.pop()
            self._notify()

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Calls the listener after each change. Returns a function that stops this."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _step(self, version: _Version) -> None:
        before = self._store(version)
        if not self._changes_in_step:
            self._past.append(before)
        if self._changes_in_step is not None:
            self._changes_in_step += 1
        self._future.clear()
        self._notify()

    def _store(self, version: _Version) -> _Version:
        """Makes it the current version, saves it, and returns the one before."""
        if self.damage is not None:
            self._storage.delete(_ID)
            self.damage = None
        self._storage.save("draft", version, id=_ID)
        before, self._now = self._now, version
        return before

    def _notify(self) -> None:
        for listener in list(self._listeners):
            listener()
