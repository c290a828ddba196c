"""What happened: small records from which each viewer's story is made later."""

from collections.abc import Callable
from enum import IntEnum
from typing import Literal, NamedTuple

from msgspec import Struct

from krallen.board import Square
from krallen.dice import Degree, Edge
from krallen.stealth import Detection
from krallen.words import Text

Reasons = list[tuple[Text, int]]
"""The parts of a number."""


class Check(Struct, omit_defaults=True, gc=False):
    """A roll that is about to be made, with where each of its numbers comes from."""

    purpose: str
    dice: int
    """The size of a pool; for the other kinds, the sides of the die."""
    difficulty: int | None = None
    dice_from: Reasons = []
    """The parts of a pool, or of a d20's bonus."""
    difficulty_from: Reasons = []
    """Without a `difficulty`, what is added to that of each opponent."""
    edge: Edge | None = None
    edge_from: tuple[tuple[Text, int], ...] = ()
    """+1 for each source of advantage, -1 for each of disadvantage."""
    kind: Literal["pool", "die", "d20", "formula"] = "pool"
    bonus: int = 0
    formula: str = ""
    secret: bool = False
    unsure: bool = False
    """In a player's preview: an enemy's sheet may raise the difficulty."""
    spends: dict[str, int] | None = None
    """What making it uses up, such as dice from a shared pool."""
    shared_by: int = 1
    """How many identical creatures take its result."""
    is_reroll: bool = False
    label: Text | None = None
    """Its name, if its purpose does not say it."""
    target: str | None = None
    """Whom it is rolled against. That may be a creature of which the roller knows nothing."""


class Acquaintance(IntEnum):
    """How well a witness knew a creature when something happened."""

    UNKNOWN = 0
    NAMED = 1
    PLACED = 2
    ALLY = 3


class Exposure(IntEnum):
    """Who may be told of an event: whoever is at least this acquainted with its creature."""

    PUBLIC = 0
    NOTICED = 1
    OPEN = 2
    SIDE = 3
    GM = 4


class Telling(NamedTuple):
    """What one viewer may be told of an event. A creature that it does not know is called “someone”."""

    who: str | Text
    whom: str | Text
    inside: bool
    """The viewer is the GM or on the side of `who`, and may know its sheet."""
    word_for: Callable[[str], Text]
    """Gives this table's name for a condition or a status."""


class Event(Struct, kw_only=True, omit_defaults=True, gc=False):
    """Something that `who` did or underwent, perhaps to `whom`. Saved games name it by its `tag`.

    A rule that needs a type of its own subclasses this in its file, with a new tag, `exposure` and `in_words`.
    """

    whom: str | None = None
    witnesses: dict[str, tuple[Acquaintance, Acquaintance]] | None = None
    """For each hero who may be told: how well they knew `who` and `whom`."""

    @property
    def subject(self) -> str | None:
        return getattr(self, "who", None)

    @property
    def reveals(self) -> bool:
        """Whether it is told as well to those who only learn of `who` by it, as an attack is."""
        return isinstance(self, Attacked | Rolled) or (isinstance(self, Did) and self.phrase.reveals)

    @property
    def exposure(self) -> Exposure:
        return Exposure.OPEN

    def in_words(self, telling: Telling) -> Text | None:
        """Returns its line in a witness's story, or None. `views.story` words the types of this module itself."""
        return None


class Phrase(NamedTuple):
    """How an action is told, with the gaps `who`, `whom`, `what` and `amount`."""

    own: Text
    outward: Text | None = None
    """What enemies are told, if anything. It must leave out a `what` or `amount` that comes from the sheet."""
    reveals: bool = False


def openly(en: str, de: str) -> Phrase:
    """Returns a phrase that friend and foe are told alike."""
    return Phrase(Text(en, de), Text(en, de))


class Did(Event, tag="Did"):
    """An action that needs no record of its own."""

    who: str
    phrase: Phrase
    what: Text | None = None
    amount: int = 0

    @property
    def exposure(self) -> Exposure:
        return Exposure.OPEN if self.phrase.outward else Exposure.SIDE


class Ruled(Event, tag="Ruled"):
    """Something that the GM did, or that only the GM may know, told with the gaps of a `Phrase`."""

    who: str | None
    text: Text
    what: Text | None = None
    amount: int = 0
    exposed: Exposure = Exposure.GM

    @property
    def exposure(self) -> Exposure:
        return self.exposed


class Rolled(Event, tag="Rolled"):
    """A roll. `result` is a pool's successes, a die's face or a formula's total. The GM's has an empty `who`."""

    who: str
    check: Check
    result: int
    fumbled: bool = False
    chance: float | None = None
    """The draw that settled it, from which its faces follow. None for real dice."""
    faces: tuple[int, ...] = ()
    extras_only: bool = False
    """Only its extras were typed in, so `result` need not be what the dice showed."""

    @property
    def total(self) -> int:
        return self.result + self.check.bonus

    @property
    def extras(self) -> int:
        """By how much it beat its difficulty; negative if it failed."""
        return self.result + self.check.bonus - (self.check.difficulty or 0)

    @property
    def exposure(self) -> Exposure:
        if self.check.secret:
            return Exposure.GM
        if not self.who:
            return Exposure.PUBLIC
        return Exposure.OPEN if self.check.purpose in ("attack", "damage", "flat") else Exposure.SIDE


class Compared(Event, tag="Compared"):
    """A secret roll of `who`, held against one opponent, or against a stash."""

    who: str
    total: int
    difficulty: int
    difficulty_from: Reasons
    degree: Degree
    what: Text | None = None
    """The object that it is about: one that `who` has concealed, or without `whom` a stash that `who` may find."""

    @property
    def exposure(self) -> Exposure:
        return Exposure.GM


class Attacked(Event, tag="Attacked"):
    """An attack is declared: on `whom`, or blindly on a square."""

    who: str
    weapon: Text
    manoeuvres: tuple[Text, ...] = ()
    opportunity: bool = False
    square: Square | None = None


Manner = Literal["move", "step", "sprint", "sneak", "shoved", "placed"]


class Moved(Event, tag="Moved"):
    who: str
    path: tuple[Square, ...]
    manner: Manner


class Hurt(Event, tag="Hurt"):
    """Damage. Enemies learn of it only if it was `plain` to see."""

    who: str
    amount: int
    hp: int
    wounds: int
    """Lasting damage, in a game that keeps it apart from HP."""
    cause: str | None = None
    """The condition that did it."""
    plain: bool = True

    @property
    def exposure(self) -> Exposure:
        return Exposure.OPEN if self.plain else Exposure.SIDE


class ConditionChanged(Event, tag="Afflicted"):
    """A condition is gained or lost. Enemies learn of it only if it is `plain` to see."""

    who: str
    condition: str
    gained: bool
    rounds: int | None = None
    plain: bool = False
    value: int = 0
    lowered: bool = False
    """It had the condition already, with a higher value."""

    @property
    def exposure(self) -> Exposure:
        return Exposure.OPEN if self.plain else Exposure.SIDE


class StatusChanged(Event, tag="StatusChanged"):
    who: str
    status: str

    @property
    def exposure(self) -> Exposure:
        return Exposure.NOTICED


class Perceived(Event, tag="Perceived"):
    """`who` has a new state towards the observer `whom`. Only the GM and that observer are told."""

    who: str
    state: Detection

    @property
    def exposure(self) -> Exposure:
        return Exposure.GM


class TurnBegan(Event, tag="TurnBegan"):
    who: str

    @property
    def exposure(self) -> Exposure:
        return Exposure.NOTICED


class RoundBegan(Event, tag="RoundBegan"):
    round: int

    @property
    def exposure(self) -> Exposure:
        return Exposure.PUBLIC
