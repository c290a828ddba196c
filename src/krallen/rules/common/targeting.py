"""Naming a target, reaching it, and finding it when it cannot be seen well (S8)."""

from krallen.board import NO_SIGHT, Square, distance, footprint
from krallen.engine import watch
from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.engine.rolling import roll
from krallen.engine.sheet import Sheet
from krallen.engine.terms import FIGHTING
from krallen.stealth import Senses, cover_grade
from krallen.stealth.states import OBSERVED
from krallen.words import Text

OUT_OF_REACH = Text("That is out of reach.", "Das ist außer Reichweite.")
NO_LINE = Text("There is no line of sight.", "Es gibt keine Sichtlinie.")
MISSES = openly("{who} hits nothing.", "{who} trifft nichts.")
HITS_SOMETHING = openly("{who} hits something.", "{who} trifft etwas.")

_NOBODY = Sheet(side="", hp=0)


def target_of(known: Known, command: Command, id: str | None, square: str | None) -> Creature:
    """The creature that an attack names, or knows to be on its square; else a stand-in for whoever may be there."""
    if id is None and square is not None:
        at = known.square(square)
        return known.occupant(at) or stand_in(known.fight, at)
    target = known.creature(command, id)
    if target is known.me:
        raise impossible("Nobody attacks themselves.", "Niemand greift sich selbst an.")
    if target.status != FIGHTING:
        raise impossible("{who} is out of the fight.", "{who} ist aus dem Kampf ausgeschieden.", who=target.name)
    return target


def stand_in(fight: Fight, at: Square, size: int = 1) -> Creature:
    """A creature of whom nothing is known but its square. Its id is empty."""
    nobody = Creature("", at, 0)
    nobody.sheet, nobody.side, nobody.size, nobody.senses = _NOBODY, "", size, Senses()
    nobody.kit, nobody.effects = fight.rules.kit(_NOBODY, fight.house), {}
    nobody.hero = nobody.incapacitated = nobody.invisible = nobody.blind = False
    nobody.guise = fight.setting.guises[size, nobody.senses, False, False]
    return nobody


def whoever_is_there(fight: Fight, attacker: Creature, target: Creature) -> Creature:
    """The truth behind a stand-in: the creature on its square, or the stand-in again."""
    if not target.id:
        for other in fight.creatures.values():
            if other.status == FIGHTING and other is not attacker and target.at in footprint(other.at, other.size):
                return other
    return target


def finding_check(known: Known, target: Creature, blindly: bool) -> Check | None:
    """The flat check that an attack on this target needs first, if any."""
    fight, me = known.fight, known.me
    if not fight.house.stealth:
        return None
    if blindly:
        check = fight.rules.flat_check(hidden=True)
        check.secret = True
        return check
    glimpse, secret = watch.look(fight, target, me), target.secrets.get(me.id)
    if not glimpse.seen if secret is None else secret.state is not OBSERVED:
        return fight.rules.flat_check(hidden=True)
    return fight.rules.flat_check(hidden=False) if glimpse.concealed else None


def finds(known: Known, target: Creature, blindly: bool) -> bool:
    check = finding_check(known, target, blindly)
    return check is None or roll(known.fight, known.me, check).extras >= 0


def off_guard(fight: Fight, target: Creature, attacker: Creature) -> bool:
    """Whether the target does not observe its attacker (S6)."""
    return bool(target.id) and target.side != attacker.side and watch.detection(fight, attacker, target) is not OBSERVED


def in_line(known: Known, target: Creature) -> bool:
    return cover_grade(known.board, known.me, target, target.at) != NO_SIGHT


def need_within_touch(known: Known, command: Command, at: Square, size: int) -> None:
    me, board = known.me, known.board
    if distance(me.at, me.size, at, size) > 1:
        forbid(command, "too_far", OUT_OF_REACH)
    elif board is not None and not board.touches(me.at, me.size, at, size):
        forbid(command, "no_line_of_sight", NO_LINE)


def need_neighbour(known: Known, command: Command, id: str | None) -> Creature:
    other = known.creature(command, id)
    need_within_touch(known, command, other.at, other.size)
    return other
