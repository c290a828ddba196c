"""The containers, markers and tasks that a viewer knows of, on the map."""

from collections.abc import Iterator

from msgspec import UNSET

from krallen.rules.furnishing_views import CONTAINERS, MARKERS, MarkerView
from krallen.views import View
from krallen.web.components import Card, Line, Marker
from krallen.web.components.map_parts import CHEST_SIGN, LOCKED_SIGN, NOTE_SIGN, TASK_SIGN


def furnishing_markers(view: View) -> Iterator[Marker]:
    """Yields a sign for each. For the GM, a marker that is not shown is drawn as hidden."""
    for id, chest in (CONTAINERS.of(view) or {}).items():
        if chest.at:
            yield Marker(f"container {id}", chest.name, chest.at, LOCKED_SIGN if chest.locked is True else CHEST_SIGN)
    for id, note in (MARKERS.of(view) or {}).items():
        yield Marker(f"marker {id}", note.name, note.at, NOTE_SIGN, ghostly=note.shown is False)
    for id, task in view.tasks.items():
        if task.at is not UNSET and not task.done:
            yield Marker(f"task {id}", task.name, task.at.upper(), TASK_SIGN)


class MarkerReader:
    """Which marker's text a phone or the TV shows: a newly known one or a tapped one, until the next step."""

    def __init__(self) -> None:
        self._known: dict[str, MarkerView] | None = None
        self._revision = -1
        self._square: str | None = None

    def tap(self, square: str) -> bool:
        """Returns whether the tap opens or closes a marker."""
        before, self._square = self._square, square
        return before != square and any(note.at in (before, square) for note in (self._known or {}).values())

    def card(self, view: View, revision: int) -> Card | None:
        known = MARKERS.of(view) or {}
        if revision != self._revision:
            new = (note.at for id, note in known.items() if self._known is not None and id not in self._known)
            self._square, self._revision, self._known = next(new, None), revision, known
        here = [note for note in known.values() if note.at == self._square]
        if not here:
            return None
        lines = (Line(line) for note in here for line in note.text.splitlines())
        return Card(here[0].at, " · ".join(note.name for note in here), tuple(lines))
