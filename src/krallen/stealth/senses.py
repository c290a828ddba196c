"""What one creature's senses make of another, before any hiding (B1 to B3, S11)."""

from functools import cache
from typing import NamedTuple, Protocol

from msgspec import Struct

from krallen.board import NO_SIGHT, Board, Light, Square, distance

EVERYONE = "all"


class Senses(NamedTuple):
    """A creature's special senses. The last two are ranges in squares, and -1 without such a sense."""

    low_light: bool = False
    darkvision: bool = False
    precise: int = -1
    imprecise: int = -1


class Overrule(NamedTuple):
    """The GM's word on a creature's cover and concealment. None leaves it to the map."""

    cover: int | None = None
    concealed: bool | None = None


class Being(Protocol):
    id: str
    at: Square
    size: int
    senses: Senses
    blind: bool
    invisible: bool
    taking_cover: bool
    overruled: dict[str, Overrule]


class Glimpse(Struct, frozen=True):
    """How a subject stands towards one observer."""

    cover: int
    """A grade from 0 to 4, or `NO_SIGHT`."""
    seen: bool
    """It can be seen, or a precise sense reaches it."""
    concealed: bool
    heard: bool
    """It is within earshot."""
    sensed: bool
    """An imprecise sense reaches it."""
    in_line: bool
    shelter: int
    """0 for too little to hide behind, 1 for cover, 2 for greater cover (B2)."""
    screened: bool
    """It could be hiding here (S1)."""


def cover_grade(board: Board | None, observer: Being, subject: Being, at: Square) -> int:
    """The cover of a subject standing at `at`. Without a map there is none, unless the GM says so."""
    grade = _overrule(observer, subject).cover if subject.overruled else None
    if grade is None:
        grade = 0 if board is None else board.sight(observer.at, observer.size, at, subject.size)
    return grade + 1 if subject.taking_cover and 1 <= grade <= 2 else grade


def glimpse(board: Board | None, earshot: int, observer: Being, subject: Being, at: Square) -> Glimpse:
    """What the observer would make of the subject, if that stood at `at`."""
    cover = cover_grade(board, observer, subject, at)
    gap = distance(observer.at, observer.size, at, subject.size)
    senses = observer.senses
    seen, concealed = cover != NO_SIGHT, False
    if seen and gap > senses.precise:
        if observer.blind or subject.invisible:
            seen = False
        elif board is not None and not board.all_bright and not senses.darkvision:
            light = board.light(at, subject.size)
            seen = light is not Light.DARK
            concealed = light is Light.DIM and not senses.low_light
    if subject.overruled and (ruled := _overrule(observer, subject).concealed) is not None:
        concealed = ruled
    return _glimpse(cover, seen, concealed, gap <= earshot, gap <= senses.imprecise)


@cache
def _glimpse(cover: int, seen: bool, concealed: bool, heard: bool, sensed: bool) -> Glimpse:
    shelter = 0 if cover < 2 else 1 if cover == 2 else 2
    screened = shelter > 0 or concealed or not seen
    return Glimpse(cover, seen, concealed, heard, sensed, cover != NO_SIGHT, shelter, screened)


def _overrule(observer: Being, subject: Being) -> Overrule:
    return subject.overruled.get(observer.id) or subject.overruled.get(EVERYONE) or Overrule()
