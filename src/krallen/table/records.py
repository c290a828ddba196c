"""What a game's file holds. A change here that old files cannot follow needs a new `FORMAT`."""

from typing import Annotated, Any, Generic

from msgspec import Meta, Struct
from typing_extensions import TypeVar

from krallen.engine.answers import Question
from krallen.engine.command import Command
from krallen.engine.handouts import Handout
from krallen.rules.data import Data
from krallen.table.preferences import Preferences
from krallen.table.stored_reports import StoredReport
from krallen.words import Text

FORMAT = 1

C = TypeVar("C", default=Command)

Digest = bytes
"""The name of a stored part: a hash of its content."""


class EveningStart(Struct, frozen=True, omit_defaults=True):
    first_step: int = 0
    began: float = 0.0
    """0 if it was not recorded."""


class PlaceVisit(Struct, frozen=True):
    """A stay at a place that has ended. The state after its `last_step` is the place as it was left."""

    place: int
    title: str
    last_step: int
    travellers: tuple[str, ...]
    """The creatures that went on from there."""


class Campaign(Struct, frozen=True, omit_defaults=True):
    """Where the party is, where it has been, and on which evenings. Places are numbered from 0 as they are reached."""

    place: int = 0
    visits: tuple[PlaceVisit, ...] = ()
    evenings: Annotated[tuple[EveningStart, ...], Meta(min_length=1)] = (EveningStart(),)
    prepared_from: int | None = None
    """The first edit since the last evening was over. The next evening will begin with it."""


class State(Struct, frozen=True):
    """A fight. Its scene, its charts and its campaign seldom change, so they are parts that many states share."""

    scene: Digest
    charts: dict[str, Digest] | None
    fight: bytes
    campaign: Digest | None = None
    """None stands for one place and one evening."""
    played: float = 0.0
    """When the latest step up to this one was played, edits aside. 0 if it was not recorded."""


class Audience(Struct, frozen=True, omit_defaults=True):
    """Who took a step, and who knows of it, by the viewer's key."""

    told: dict[str, tuple[tuple[int, int], ...]] = {}
    """At which revisions a viewer was told of it, each with the number of events that there were by then."""
    latest: dict[str, int] = {}
    """The latest step, up to this one, that a viewer witnessed."""
    actor: str | None = None
    """The creature whose command it was. Empty for the GM's own commands, and None if it was not recorded."""


class PartialStep(Struct, frozen=True):
    """The state and the report of a command that has stopped at a question."""

    state: State
    report: StoredReport


Decisions = dict[str, Any]
"""What has been settled within one command: by the kind of question, the answer for each occasion.

Under `SERVER_ROLLS_FOR` it lists the creatures whose further dice are not asked for, and under `FINISHED` those
who were asked all at once and are done, in that order.
"""
SERVER_ROLLS_FOR, FINISHED = "server_rolls_for", "finished"


class OpenQuestion(Struct, frozen=True):
    question: Question
    occasion: str
    """The key under which its answer is kept in `Decisions`."""


class Pending(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A command that has stopped at a question."""

    command: Data
    seat: tuple[str, ...] | None
    """The creatures of the seat that gave it; None for the GM."""
    opening: bool
    decisions: Decisions
    question: Question
    occasion: str
    so_far: PartialStep
    for_players: PartialStep | None
    """It lags behind while the GM looks at bad news."""
    audience: Audience = Audience()
    earlier: tuple[Decisions, ...] = ()
    """The decisions at its latest stops before this one, so that an answer can be taken back."""
    others: tuple[OpenQuestion, ...] = ()
    """Questions that are open at the same time, as in a check that the GM has called for."""

    @property
    def open_questions(self) -> tuple[OpenQuestion, ...]:
        return OpenQuestion(self.question, self.occasion), *self.others


class Proposal(Struct, Generic[C], frozen=True):
    """What a player would like to do while exploring. Its command is stored as plain data."""

    id: str
    who: str
    seat: tuple[str, ...]
    command: C


class Guest(Struct, frozen=True, omit_defaults=True):
    """Someone who has asked for a character. The `ticket` is their secret."""

    ticket: str
    hero: str
    also: tuple[str, ...] = ()
    """More characters, to be played from the same seat."""
    admitted: bool = False


class Seating(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Who may look and play. Tokens are by the viewer's key, everything else by a hero's id."""

    tokens: dict[str, str] = {}
    joined: frozenset[str] = frozenset()
    """The keys whose token has been used."""
    invitation: str | None = None
    guests: tuple[Guest, ...] = ()
    holders: dict[str, str] = {}
    """Heroes who are also played from another hero's seat."""
    away: frozenset[str] = frozenset()
    taking_back: tuple[str, ...] = ()


class Shown(Struct, frozen=True):
    """A handout or, for None, the story of last time. `to` holds the keys of the viewers who are shown it now."""

    handout: Handout | None
    to: frozenset[str]


class Head(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Where a game stands, and all that lies outside its steps."""

    title: str
    played: float
    seed: int
    step: int = 0
    last_step: int = 0
    """Steps after `step`, up to this one, can be redone."""
    revisions: dict[str, int] = {}
    pending: Pending | None = None
    opening_answers: tuple[Decisions, ...] = ()
    """The decisions at each stop of step 0. That step cannot be undone, so its answers are taken back instead."""
    proposals: tuple[Proposal[Data], ...] = ()
    declined: frozenset[str] = frozenset()
    """The creatures whose latest proposal the GM turned down, until they do something else."""
    paused: bool = False
    notice: Text | None = None
    """For the GM, until the next command."""
    preferences: Preferences = Preferences()
    seating: Seating = Seating()
    shown: tuple[Shown, ...] = ()
    private: dict[str, Digest] = {}
    """The part that holds each seat's `PrivateRecord`, by its first hero."""
