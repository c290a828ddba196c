"""Who threatens whom, and which weapon reaches where (K13, K19, K20, K43, K45)."""

from krallen.board import NO_SIGHT, Board, Square, column, distance, row
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.scene import NEUTRAL
from krallen.engine.terms import FIGHTING
from krallen.rules.kuk.kit import UNARMED, Arm, Kit
from krallen.stealth import cover_grade

_OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}


def stands_against(board: Board | None, one: Creature, other: Creature, at: Square) -> bool:
    """Whether `one` would threaten `other` at that square, going by what anyone can see. Without a map, nobody does."""
    return (
        distance(one.at, one.size, at, other.size) <= 1
        and board is not None
        and one.side != other.side
        and one.status == other.status == FIGHTING
        and not one.incapacitated
        and NEUTRAL not in (one.side, other.side)
        and board.touches(one.at, one.size, at, other.size)
    )


def threatens(fight: Fight, one: Creature, other: Creature, at: Square) -> bool:
    if not stands_against(fight.board, one, other, at):
        return False
    return not one.effects or all(effect.allows_threat(fight, one, other) for effect in one.effects.values())


def within_reach(board: Board | None, attacker: Creature, arm: Arm, target: Creature) -> bool:
    """Whether a melee weapon is long enough and points the right way."""
    if distance(attacker.at, attacker.size, target.at, target.size) > arm.reach:
        return False
    return arm.arc is None or board is None or _in_arc(attacker, arm, target)


def unobstructed(board: Board | None, attacker: Creature, target: Creature) -> bool:
    """Whether no wall is in the way of a melee attack."""
    if board is None:
        return True
    if distance(attacker.at, attacker.size, target.at, target.size) <= 1:
        return board.touches(attacker.at, attacker.size, target.at, target.size)
    return cover_grade(board, attacker, target, target.at) != NO_SIGHT


def first_that_reaches(board: Board | None, attacker: Creature, target: Creature) -> Arm:
    """The weapon of an opportunity attack."""
    kit: Kit = attacker.kit
    for id in attacker.wielding:
        arm = kit.arms[id]
        if arm.range is None and within_reach(board, attacker, arm, target):
            return arm
    return kit.arms[UNARMED]


def _in_arc(attacker: Creature, arm: Arm, target: Creature) -> bool:
    """A target within reach is in the arc if it has a square beyond that side of the attacker, corners included."""
    side = attacker.facing if arm.arc == "front" else _OPPOSITE[attacker.facing]
    axis = row if side in ("north", "south") else column
    mine, theirs = axis(attacker.at), axis(target.at)
    return theirs < mine if side in ("north", "west") else theirs + target.size > mine + attacker.size
