"""Takes what real dice showed, with one tap."""

from collections.abc import Callable

from krallen.web.components.component import Component, Part
from krallen.web.shell import Page
from krallen.words import Text

_WORDS = {
    "fumble": Text("Fumble", "Patzer"),
    "auto": Text("Roll for me", "Für mich würfeln"),
    "enough": Text("{count}, enough", "{count}, reicht"),
    "number": Text("Result", "Ergebnis"),
    "instead": Text(
        "Enter the damage after armour, not the successes", "Gib den Schaden nach Rüstung an, nicht die Erfolge"
    ),
    "damage": Text("damage", "Schaden"),
    "take": Text("Done", "Fertig"),
}


class DiceQuestion(Part, frozen=True):
    """Asks for a number from `low` to `high`: the successes of a pool, or what a single die showed."""

    id: str
    sentence: str
    high: int
    low: int = 0
    title: str = ""
    needed: int | None = None
    """From this number on, the keys look like a success."""
    fumble: bool = False
    """Offer to mark a fumble beforehand."""
    instead: str = ""
    """The name of a switch, which asks for the damage, from 0 to `instead_high`, instead of the successes."""
    instead_sentence: str = ""
    instead_high: int = 20


class Thrown(Part, frozen=True):
    """The answer to the question with this id. A `value` of None says "roll for me"."""

    question: str
    value: int | None = None
    fumble: bool = False
    instead: bool = False


class DicePad(Component, component="js/dice_pad.js"):
    """Shows one question at a time, and nothing between them.

    With `keys`, digits answer, F marks a fumble, S throws the `instead` switch and R rolls, unless a field or another
    dialog has the keyboard. Each question begins with the switch off, so that a count is never taken as damage.
    """

    def __init__(self, page: Page, on_answer: Callable[[Thrown], object], *, keys: bool = True) -> None:
        super().__init__(page, _WORDS)
        self.props["keys"] = keys
        self._question: DiceQuestion | None = None
        self._on_answer = on_answer
        self._listen("answer", tuple[Thrown], self._answered)

    def ask(self, question: DiceQuestion | None) -> None:
        self._question = question
        self._send("question", question)

    def _answered(self, thrown: Thrown) -> object:
        """Passes an answer on, unless it was meant for an earlier question."""
        current = self._question is not None and thrown.question == self._question.id
        return self._on_answer(thrown) if current else None
