"""What one creature's senses make of another, before any hiding (B1 to B3, B7, S11)."""

from functools import cache
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from krallen.board import NO_SIGHT, Board, Light, Square, footprint, has_way

EVERYONE = "all"


class SpecialSense(NamedTuple):
    """A sense other than sight, with its range in squares. Only the two named kinds need no line of sight (S11)."""

    kind: Literal["scent", "tremorsense", "other"]
    range: int
    precise: bool


class Senses(NamedTuple):
    """What a creature has beyond ordinary eyes and ears."""

    low_light: bool = False
    darkvision: bool = False
    special: tuple[SpecialSense, ...] = ()
    see_invisible: bool = False
    deaf: bool = False
    dazzled: bool = False
    """Everyone is concealed from its eyes."""


class Overrule(NamedTuple):
    """The GM's word on a creature's cover and concealment. None leaves it to the map."""

    cover: int | None = None
    concealed: bool | None = None


class Perceivable(Protocol):
    id: str
    at: Square
    size: int
    senses: Senses
    blind: bool
    invisible: bool
    taking_cover: bool
    overruled: dict[str, Overrule]

    @property
    def airborne(self) -> bool: ...


class Perception(Struct, frozen=True):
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


def cover_grade(board: Board | None, observer: Perceivable, subject: Perceivable, at: Square) -> int:
    """Returns the cover of a subject standing at `at`.

    The GM may overrule its grade, but not the lack of a line of sight.
    """
    grade = 0 if board is None else board.sight(observer.at, observer.size, at, subject.size)
    if subject.overruled and grade != NO_SIGHT and (ruled := _overrule(observer, subject).cover) is not None:
        grade = ruled
    return grade + 1 if subject.taking_cover and 1 <= grade <= 2 else grade


def perceive(
    board: Board | None, earshot: int, observer: Perceivable, subject: Perceivable, at: Square, glow: Light = Light.DARK
) -> Perception:
    """Returns what the observer would make of the subject, if that stood at `at` in light of at least `glow`."""
    cover = cover_grade(board, observer, subject, at)
    gap = 0 if board is None else board.range_between(observer.at, observer.size, at, subject.size)
    senses, in_line = observer.senses, cover != NO_SIGHT
    seen = concealed = sensed = False
    for sense in senses.special:
        if gap <= sense.range and _reaches(sense, board, observer, subject, at, in_line):
            seen, sensed = seen or sense.precise, sensed or not sense.precise
    if in_line and not (seen or observer.blind or (subject.invisible and not senses.see_invisible)):
        light = Light.BRIGHT if board is None or senses.darkvision else min(glow, board.light(at, subject.size))
        seen = light is not Light.DARK
        in_mist = board is not None and bool(board.mist) and board.mist.issuperset(footprint(at, subject.size))
        concealed = senses.dazzled or subject.invisible or in_mist or (light is Light.DIM and not senses.low_light)
    if subject.overruled and (ruled := _overrule(observer, subject).concealed) is not None:
        concealed = ruled
    return _perception(cover, seen, concealed, gap <= (0 if senses.deaf else earshot), sensed)


def _reaches(
    sense: SpecialSense, board: Board | None, observer: Perceivable, subject: Perceivable, at: Square, in_line: bool
) -> bool:
    """Returns whether a sense gets to a subject that is within its range (S11)."""
    if sense.kind == "tremorsense":
        return not subject.airborne
    if in_line or board is None:
        return True
    return sense.kind == "scent" and has_way(board, observer.at, observer.size, at, subject.size, sense.range)


@cache
def _perception(cover: int, seen: bool, concealed: bool, heard: bool, sensed: bool) -> Perception:
    shelter = 0 if cover < 2 else 1 if cover == 2 else 2
    screened = shelter > 0 or concealed or not seen
    return Perception(cover, seen, concealed, heard, sensed, cover != NO_SIGHT, shelter, screened)


def _overrule(observer: Perceivable, subject: Perceivable) -> Overrule:
    return subject.overruled.get(observer.id) or subject.overruled.get(EVERYONE) or Overrule()
