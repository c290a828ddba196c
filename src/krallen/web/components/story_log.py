"""The story of a fight, with its dice."""

from collections.abc import Iterable
from typing import Literal

from krallen.web.components.component import Component, Part
from krallen.web.shell import Page
from krallen.words import Text

_WORDS = {
    "story": Text("Story", "Geschichte"),
    "empty": Text("The story begins here.", "Hier beginnt die Geschichte."),
    "latest": Text("To the latest", "Zum Neuesten"),
    "ruling": Text("Ruling", "Entscheidung"),
    "secret": Text("Secret", "Geheim"),
    "dice": Text("Dice: {faces}", "Würfel: {faces}"),
}
_PER_FEED = 20


class Dice(Part, frozen=True):
    """The faces of one roll. Those from `success_from` up are marked as successes, and then the ones as ones."""

    faces: tuple[int, ...]
    success_from: int | None = None
    sides: int = 6


class Entry(Part, frozen=True):
    """One line of the story. Its `details` unfold."""

    text: str
    kind: Literal["action", "round", "ruling", "secret"] = "action"
    dice: Dice | None = None
    details: tuple[str, ...] = ()


class StoryLog(Component, component="js/story_log.js"):
    """Keeps about the last `limit` entries, and stays at the bottom unless the reader has scrolled away."""

    def __init__(self, page: Page, *, limit: int = 300) -> None:
        super().__init__(page, _WORDS)
        self._limit = limit
        # Entries travel in numbered batches, so that a new one costs the same however long the story is.
        self._batches: dict[int, list[Entry]] = {}

    def append(self, entries: Iterable[Entry]) -> None:
        """Add to the story."""
        last = max(self._batches, default=0)
        self._write(last, [*self._batches.get(last, ()), *entries])
        while (len(self._batches) - 1) * _PER_FEED > self._limit:
            self._drop(min(self._batches))

    def replace(self, entries: Iterable[Entry]) -> None:
        """Show this story instead, as after an undo."""
        kept = list(entries)[-self._limit :]
        first = min(self._batches, default=0)
        for number in [number for number in self._batches if (number - first) * _PER_FEED >= len(kept)]:
            self._drop(number)
        self._write(first, kept)

    def _write(self, first: int, entries: list[Entry]) -> None:
        for number, start in enumerate(range(0, len(entries), _PER_FEED), first):
            self._batches[number] = entries[start : start + _PER_FEED]
            self._send(str(number), self._batches[number])

    def _drop(self, number: int) -> None:
        del self._batches[number]
        self._withdraw(str(number))


class LastRoll(Component, component="js/last_roll.js"):
    """One entry, large enough to read across a room. It scales with its font size."""

    def __init__(self, page: Page) -> None:
        super().__init__(page, {"dice": _WORDS["dice"]})

    def show(self, entry: Entry | None) -> None:
        self._send("entry", entry)
