"""Naming a target, reaching it, and finding it when it cannot be seen well (S8)."""

from typing import Literal

from typing_extensions import TypeVar

from krallen.board import NO_SIGHT, Square, distance, footprint
from krallen.engine.command import Command
from krallen.engine.containers import is_at
from krallen.engine.creature import Creature
from krallen.engine.events import Check, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known, Seen
from krallen.engine.refusal import forbid, impossible
from krallen.engine.rolling import roll
from krallen.engine.sheet import CreatureId, SquareName, WeaponId
from krallen.engine.terms import FIGHTING
from krallen.words import Text

C = TypeVar("C", bound=Creature)

OUT_OF_REACH = Text("That is out of reach.", "Das ist außer Reichweite.")
NO_LINE = Text("There is no line of sight.", "Es gibt keine Sichtlinie.")
_WINDOW = Text("A closed window is in the way.", "Ein geschlossenes Fenster ist im Weg.")
MISSES = openly("{who} hits nothing.", "{who} trifft nichts.")
HITS_SOMETHING = openly("{who} hits something.", "{who} trifft etwas.")

Factor = Literal["weather", "cover", "target", "distance"]
"""What can make an attack hard. The GM may overrule the grade of each."""


class AnyAttack(Command, frozen=True, kw_only=True):
    """The base of a game's attack commands."""

    target: CreatureId | None = None
    square: SquareName | None = None
    weapon: WeaponId | None = None


def target_of(known: Known, command: Command, id: str | None, square: str | None) -> Seen:
    """The creature that an attack names, or knows to be on its square; else a stand-in for whoever may be there."""
    if id is None and square is not None:
        at = known.square(square)
        dying = (one for one in known.placed() if one.in_play and at in footprint(one.at, one.size))
        return known.occupant(at) or next((one for one in dying if one is not known.me), None) or known.stand_in(at)
    target = known.creature(command, id)
    if target is known.me:
        raise impossible("Nobody attacks themselves.", "Niemand greift sich selbst an.")
    if target.status != FIGHTING and not target.in_play:
        raise impossible("{who} is out of the fight.", "{who} ist aus dem Kampf ausgeschieden.", who=target.name)
    return target


def whoever_is_there(fight: Fight[C], attacker: Creature, target: Seen) -> C:
    """Returns the truth behind a stand-in: the creature on its square, or the stand-in again."""
    if not target.id:
        for other in fight.creatures.values():
            if other.in_play and other is not attacker and target.at in footprint(other.at, other.size):
                return other
    return fight.whole(target)


def finding_check(known: Known, target: Seen, blindly: bool) -> Check | None:
    """Returns the flat check that an attack on this target needs first, if any."""
    if not known.stealth:
        return None
    if blindly:
        check = known.rules.flat_check(hidden=True)
        check.secret = True
        return check
    perceived = known.perceive(target)
    if not known.observes(target, perceived):
        return known.rules.flat_check(hidden=True)
    return known.rules.flat_check(hidden=False) if perceived.concealed else None


def finds(fight: Fight, known: Known, target: Seen, blindly: bool) -> bool:
    """Rolls the flat check if there is one. Returns whether the attack goes on."""
    check = finding_check(known, target, blindly)
    return check is None or roll(fight, known.me, check).extras >= 0


def in_line(known: Known, target: Seen) -> bool:
    me, board = known.me, known.board
    return board is None or board.sight(me.at, me.size, target.at, target.size) != NO_SIGHT


def need_within_touch(known: Known, command: Command, at: Square, size: int) -> None:
    me, board = known.me, known.board
    if distance(me.at, me.size, at, size) > 1:
        forbid(command, "too_far", OUT_OF_REACH)
    elif board is not None and not board.touches(me.at, me.size, at, size):
        need_no_window(known, command, at, size)
        forbid(command, "no_line_of_sight", NO_LINE)


def need_no_window(known: Known, command: Command, at: Square, size: int) -> None:
    """Refuses a blow or a touch through a closed window (B5)."""
    if known.board is not None and known.board.window_bars(known.me.at, known.me.size, at, size):
        forbid(command, "blocked", _WINDOW)


def need_at(known: Known, command: Command, square: str | None) -> None:
    """Refuses unless the creature is on this square, if there is one, or next to it with no wall between."""
    if not is_at(known.board, known.me, square):
        forbid(command, "too_far", OUT_OF_REACH)


def need_neighbour(known: Known, command: Command, id: str | None) -> Seen:
    other = known.creature(command, id)
    need_within_touch(known, command, other.at, other.size)
    return other


def neighbours(known: Known) -> list[Seen]:
    """Returns the others within touch who are still there."""
    me, board = known.me, known.board
    near = (one for one in known.placed() if one is not me and distance(me.at, me.size, one.at, one.size) <= 1)
    present = (one for one in near if one.status not in ("fled", "fallen"))
    return [one for one in present if board is None or board.touches(me.at, me.size, one.at, one.size)]
