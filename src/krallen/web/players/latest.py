"""The last few lines of the story with their dice, above the phone's buttons."""

from krallen.views import Line
from krallen.web.components import Dice, Entry, StoryLog
from krallen.web.play.parts import flag
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import Text

_STEPS = 4
_HOW = Text(
    "Tap the map to see what would happen. Tap again to do it.",
    "Tippe auf die Karte, um zu sehen, was passieren würde. Tippe noch einmal, um es zu tun.",
)


class Latest(StoryLog):
    def __init__(self, page: Page, session: PageSession) -> None:
        super().__init__(page)
        self._page, self._session = page, session
        self._shown: set[int] = set()
        self.props["words"] = self.props["words"] | {"story": page.say(Text("Just now", "Gerade eben"))}
        self.classes("kr-latest")

    def refresh(self, *, first_move: bool) -> None:
        """Shows the latest steps, and at first or before a `first_move` how the map works."""
        game = self._session.game
        steps = game.story(_STEPS)
        # A step with rolls stands alone and gets the room that it needs, so that its first roll is not scrolled away.
        rolled = any(line.roll not in (None, "initiative") for step in steps[-1:] for line in step.lines)
        flag(self, "data-rolled", rolled)
        steps = steps[-1:] if rolled else steps
        batches = {step.revision: [_entry(line) for line in step.lines if line.kind != "turn"] for step in steps}
        if (first_move or not any(batches.values())) and game.map is not None:
            batches[max(batches, default=0) + 1] = [Entry(self._page.say(_HOW))]
        # Each step is a batch of its own, so the lines that stay are neither drawn nor read aloud again.
        for revision in self._shown - batches.keys():
            self._withdraw(str(revision))
        for revision, entries in batches.items():
            self._send(str(revision), entries)
        self._shown = set(batches)


def _entry(line: Line) -> Entry:
    return Entry(line.text, dice=line.faces and Dice(*line.faces))
