"""Where a command's dice and decisions come from.

Rules ask with plain calls. An `Answers` that does not know yet raises `Unanswered`; the command is then dropped, and
run again from the state before it once the answer is there.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from krallen.dice import Given
from krallen.engine.commands import Command, Reaction
from krallen.engine.events import Check
from krallen.engine.refusal import Refusal
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.engine.creature import Creature
    from krallen.engine.fight import Fight

BadNews = Literal["scar", "dying", "fallen"]
PLAIN = Reaction()


class Question(Struct, frozen=True, omit_defaults=True):
    """Something that a person must say before a command can go on."""

    id: str
    who: str
    kind: Literal["opportunity", "go_down", "dice", "bad_news"]
    options: tuple[Any, ...]
    target: str | None = None
    amount: int = 0
    news: BadNews | None = None
    check: Check | None = None
    for_gm: bool = False
    """It is about `who`, but not for its player."""
    subdues: bool = False
    """The damage of a `go_down` question would knock out, and tick no box."""


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Answers:
    """Nobody is asked: dice come from the seed, opportunity attacks are taken, and nobody goes down."""

    def dice(self, fight: Fight, roller: Creature, check: Check) -> Given | None:
        """What real dice showed, or None to roll from the seed."""
        return None

    def opportunity(self, fight: Fight, attacker: Creature, target: Creature) -> Reaction | None:
        """How an opportunity attack is made, or None to let it pass. It is asked anew at each step of a move."""
        return PLAIN

    def goes_down(self, fight: Fight, creature: Creature, amount: int, subdues: bool = False) -> bool:
        """Whether a wounded creature goes down rather than take this damage (K32), which may only subdue."""
        return False

    def confirms(self, fight: Fight, hero: Creature, news: BadNews, amount: int) -> int | Literal["go_down"]:
        """The damage that the GM lets a hero take, when it would be bad news. For a fall, 0 stops it at the edge."""
        return amount

    def finish(self) -> None:
        """The command has run to its end. May still refuse it."""


class Scripted(Answers):
    """The answers that a command brings along."""

    def __init__(self, command: Command) -> None:
        self._command = command
        self._dice = list(reversed(command.dice))

    def dice(self, fight: Fight, roller: Creature, check: Check) -> Given | None:
        return self._dice.pop() if self._dice else None

    def opportunity(self, fight: Fight, attacker: Creature, target: Creature) -> Reaction | None:
        if attacker.id in self._command.decline:
            return None
        return (self._command.opportunity or {}).get(attacker.id, PLAIN)

    def goes_down(self, fight: Fight, creature: Creature, amount: int, subdues: bool = False) -> bool:
        return creature.id in self._command.go_down

    def finish(self) -> None:
        if self._dice:
            raise Refusal("bad_dice", _LEFT_OVER, count=len(self._dice))


_LEFT_OVER = Text(
    "More results were given than rolls were made: {count} left over.",
    "Es gab mehr Ergebnisse als Würfe: {count} übrig.",
)
