"""The last few lines of the story with their dice, above the phone's buttons."""

from krallen.web.access import Visit
from krallen.web.components import Dice, Entry, StoryLog
from krallen.web.shell import Page
from krallen.words import Text

_STEPS, _LINES, _KEPT = 6, 8, 20
_HOW = Text(
    "Tap the map to see what would happen. Tap again to do it.",
    "Tippe auf die Karte, um zu sehen, was passieren würde. Tippe noch einmal, um es zu tun.",
)


class Latest(StoryLog):
    def __init__(self, page: Page, visit: Visit) -> None:
        super().__init__(page, limit=_KEPT)
        self._page, self._visit = page, visit
        self._shown: list[Entry] = []
        self._told = 0
        self.props["words"] = self.props["words"] | {"story": page.say(Text("Just now", "Gerade eben"))}
        self.classes("kr-latest")

    def refresh(self, *, first_move: bool) -> None:
        """Before anything has happened, and before the player's first move of a fight, it says how the map works."""
        table, viewer = self._visit.table, self._visit.viewer
        steps = table.story(viewer, self._page.language, _STEPS)
        before, self._told = self._told, steps[-1].revision if steps else 0
        if self._told < before:
            self._shown = []  # A step was undone, and must not stay because it reads like an earlier one.
        lines = [line for step in steps for line in step.lines]
        entries = [Entry(line.text, dice=line.faces and Dice(*line.faces)) for line in lines if line.kind != "turn"]
        if (first_move or not entries) and table.map(viewer) is not None:
            entries.append(Entry(self._page.say(_HOW)))
        self._show(entries[-_LINES:])

    def _show(self, entries: list[Entry]) -> None:
        """Lines that stay are left in place, so that they are neither drawn nor read aloud again."""
        before, self._shown = self._shown, entries
        kept = next((count for count in range(len(before), 0, -1) if before[-count:] == entries[:count]), 0)
        if not kept:
            self.replace(entries)
        elif entries[kept:]:
            self.append(entries[kept:])
