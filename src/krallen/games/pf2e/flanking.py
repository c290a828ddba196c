"""Flanking (P7)."""

from copy import copy
from fractions import Fraction

from krallen.board import Square, column, row
from krallen.engine.known import Seen
from krallen.engine.perception import knows_square
from krallen.games.pf2e.state import Pf2eCreature, Pf2eKnown
from krallen.games.pf2e.weapons import melee_weapons_reaching

Point = tuple[int, int]
"""In half squares."""


def flanks_with(known: Pf2eKnown, target: Seen, at: Square | None = None) -> Pf2eCreature | None:
    """Returns an ally with whom the creature flanks a target, or would from another square, if there is one."""
    me = known.me
    if at is not None:
        me = copy(me)
        me.at = at
    if known.board is None or target.side == me.side or not threatens(known, me, target):
        return None
    opposite = (ally for ally in known.allies() if ally is not known.me and are_opposite(me, ally, target))
    able = (ally for ally in opposite if threatens(known, ally, target))
    return next((ally for ally in able if not _would_be_betrayed(known, ally, target)), None)


def are_opposite(one: Seen, other: Seen, target: Seen) -> bool:
    """Returns whether the line between two creatures' centres passes through opposite sides or corners of a third."""
    a, b = _centre(one), _centre(other)
    left, top, edge = 2 * column(target.at), 2 * row(target.at), 2 * target.size
    return _passes(a, b, left, top, edge) or _passes(a[::-1], b[::-1], top, left, edge)


def _centre(creature: Seen) -> Point:
    return 2 * column(creature.at) + creature.size, 2 * row(creature.at) + creature.size


def _passes(a: Point, b: Point, left: int, top: int, edge: int) -> bool:
    """Returns whether a line passes through a square's left and right side, and not along its top or bottom."""
    (x0, y0), (x1, y1) = sorted((a, b))
    if x0 > left or x1 < left + edge:
        return False
    heights = [y0 + Fraction((x - x0) * (y1 - y0), x1 - x0) - top for x in (left, left + edge)]
    return all(0 <= height <= edge for height in heights) and heights not in ([0, 0], [edge, edge])


def threatens(known: Pf2eKnown, creature: Pf2eCreature, target: Seen) -> bool:
    """Returns whether a creature could be one of the two who flank a target."""
    able = creature.fighting and not (creature.incapacitated or creature.left_out or creature.value_of("stunned"))
    return able and any(melee_weapons_reaching(known.board, creature, target.at, target.size))


def _would_be_betrayed(known: Pf2eKnown, ally: Pf2eCreature, target: Seen) -> bool:
    """Returns whether players would learn of the ally from a lower AC. Nobody can tell that from a seat."""
    fight = known.truth
    if fight is None or not any(one.hero and one.side == target.side for one in fight.creatures.values()):
        return False
    return not knows_square(fight, fight.whole(target), ally)
