"""Where a command's dice and decisions come from.

Rules ask with plain calls. An `Answers` that does not know yet raises `Unanswered`; the command is then dropped, and
run again from the state before it once the answer is there.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from msgspec import Struct, field
from typing_extensions import TypeVar

from krallen.dice import Given
from krallen.engine.command import Command
from krallen.engine.events import Check
from krallen.engine.refusal import Refusal
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.engine.creature import Creature
    from krallen.engine.fight import Fight

T = TypeVar("T")

DICE, BAD_NEWS = "dice", "bad_news"


class Question(Struct, frozen=True, omit_defaults=True):
    """Something that a person must say before a command can go on."""

    id: str
    who: str
    kind: str
    """`DICE`, `BAD_NEWS`, or the id of a `Decision`."""
    options: tuple[bool | str, ...]
    target: str | None = None
    amount: int = 0
    news: str | None = None
    """The id of the `BadNews`."""
    check: Check | None = None
    for_gm: bool = False
    """It is about `who`, but not for its player."""
    nonlethal: bool = field(default=False, name="subdues")
    """The damage in `amount` could only knock out."""
    about: str = ""
    """The id of whatever else its decision needs for its words, such as an ability."""
    words: tuple[Text, ...] = ()
    """Names that its decision cannot look up by itself."""


class Decision(Generic[T]):
    """A choice that is left to a creature's player in the middle of a command. The ruleset finds each instance."""

    id: str
    options: tuple[bool | str, ...] = (True, False)
    """Unless `ask` is given others."""
    labels: tuple[Text, ...]
    """One for each option."""
    by_default: bool | str
    """The answer where nobody is asked."""
    standing = True
    """It can be answered “always” or “never” in advance, and foes take the default. Otherwise a table always asks."""
    answer_type: Any = bool
    """What an answer is read as. Anything but a truth value is a yes with details."""

    def meaning(self, answer: object) -> T:
        """Returns what the rules make of an answer."""
        raise NotImplementedError

    def wording(self, question: Question, creature: Creature, target: str | None) -> Text:
        """Returns the question in words. `target` is a name."""
        raise NotImplementedError

    def labels_for(self, question: Question, creature: Creature) -> tuple[Text, ...]:
        """Returns a label for each of the question's options."""
        return self.labels

    def ask(self, fight: Fight, creature: Creature, *, offered: bool = False, **details: Any) -> T:
        """Returns what is decided, or raises `Unanswered`. `details` are fields of the `Question`."""
        question = Question("", creature.id, self.id, details.pop("options", self.options), **details)
        return self.meaning(fight.answers.decide(fight, self, question, offered))


class BadNews(NamedTuple):
    """Something that befalls a hero only after the GM has seen it."""

    id: str
    text: Text
    """With the gaps `who` and `amount`."""
    way_out: str
    """The option that the GM has besides confirming it or changing its amount."""
    way_out_label: Text


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Answers:
    """Asks nobody: dice come from the seed, each decision goes its default way, and bad news stands."""

    def dice(self, fight: Fight, roller: Creature, check: Check) -> Given | None:
        """Returns what real dice showed, or None to roll from the seed."""
        return None

    def decide(self, fight: Fight, decision: Decision[Any], question: Question, offered: bool) -> object:
        """Returns the answer to a decision. One with a `target` is made once for that pair within a command.

        If it is `offered`, the GM has just chosen it as the way out of bad news, so no standing answer counts.
        """
        return decision.by_default

    def confirm(self, fight: Fight, hero: Creature, news: BadNews, amount: int) -> int | None:
        """Returns the amount that the GM lets stand, or None for the way out."""
        return amount

    def all_at_once(self, fight: Fight, jobs: Mapping[str, Callable[[], None]]) -> None:
        """Runs a job for each of several creatures. None depends on another, so a table may ask them all at once."""
        for job in jobs.values():
            job()

    def finish(self) -> None:
        """Called when the command has run to its end. It may still raise `Refusal`."""


class Scripted(Answers):
    """The answers that a command brings along."""

    def __init__(self, command: Command) -> None:
        self._options = command.options
        self._dice = list(reversed(command.dice))

    def dice(self, fight: Fight, roller: Creature, check: Check) -> Given | None:
        return self._dice.pop() if self._dice else None

    def decide(self, fight: Fight, decision: Decision[Any], question: Question, offered: bool) -> object:
        given = self.given(question)
        return decision.by_default if given is None else given

    def given(self, question: Question) -> object:
        """Returns the command's own answer to a decision, or None."""
        return None if self._options is None else self._options.answer(question.kind, question.who)

    def finish(self) -> None:
        if self._dice:
            raise Refusal("bad_dice", _LEFT_OVER, count=len(self._dice))


_LEFT_OVER = Text(
    "More results were given than rolls were made: {count} left over.",
    "Es gab mehr Ergebnisse als Würfe: {count} übrig.",
)
