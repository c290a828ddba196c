"""Which game is the lesson, and what has been learned in it. It lies outside the game, so undo unlearns nothing."""

from pathlib import Path

from msgspec import Struct

from krallen.games.kuk.screens.lesson.scene import lesson_scene
from krallen.web.host import Host
from krallen.web.json_files import load_json, save_json
from krallen.words import Language


class Progress(Struct, frozen=True, omit_defaults=True):
    game: str | None = None
    """None once the coach has been sent away."""
    learned: frozenset[str] = frozenset()


def progress_of(host: Host) -> Progress:
    return load_json(_path(host), Progress)


def save_progress(host: Host, progress: Progress) -> None:
    """Raises `StorageError`."""
    save_json(_path(host), progress)


def begin_lesson(host: Host, language: Language) -> None:
    """Puts a new lesson on the table. Raises `StorageError`."""
    id = host.store.create(lesson_scene(language))
    save_progress(host, Progress(id))
    host.open(id)


def _path(host: Host) -> Path:
    return host.store.folder / "lesson.json"
