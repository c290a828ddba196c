"""When the game on the table is backed up."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from krallen.table.backups import back_up
from krallen.table.errors import StorageError
from krallen.words import Text

_EVERY_SECONDS = 15 * 60

_FAILED = Text("The automatic backup failed. {why}", "Die automatische Sicherung ist fehlgeschlagen. {why}")


class BackupTimer:
    """Backs up a game when it comes onto the table, at intervals, and when it leaves, all in another thread.

    `on_news` is called from that thread when `failure` changes.
    """

    def __init__(self, data: Path, on_news: Callable[[], object], seconds: float = _EVERY_SECONDS) -> None:
        self._data, self._on_news, self._seconds = data, on_news, seconds
        self._left = threading.Event()
        self._one_at_a_time = threading.Lock()
        self._present: threading.Thread | None = None
        self._finishing: list[threading.Thread] = []
        self.failure: Text | None = None
        """Why the latest backup failed, until one succeeds."""

    def follow(self, game: Path | None) -> None:
        """Turns to another game's file, or to none. It returns at once."""
        self._left.set()
        self._finishing = [thread for thread in (*self._finishing, self._present) if thread and thread.is_alive()]
        self._left, self._present = threading.Event(), None
        if game is not None:
            self._present = threading.Thread(target=self._run, args=(game, self._left), name="backups", daemon=True)
            self._present.start()

    def wait(self) -> None:
        """Returns when the games that have left the table have had their last backup."""
        for thread in self._finishing:
            thread.join()

    def held(self) -> AbstractContextManager[object]:
        """Returns a context within which no backup is being made."""
        return self._one_at_a_time

    def _run(self, game: Path, left: threading.Event) -> None:
        self._back_up(game)
        while not left.wait(self._seconds):
            self._back_up(game)
        self._back_up(game)

    def _back_up(self, game: Path) -> None:
        with self._one_at_a_time:
            before = self.failure
            try:
                back_up(self._data, game)
                self.failure = None
            except StorageError as error:
                self.failure = _FAILED.fill(why=error.reason)
            if self.failure != before:
                self._on_news()
