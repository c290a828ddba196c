"""Who threatens whom, and which weapon reaches where (K13, K19, K20, K43, K45)."""

from krallen.board import Board, Square, column, distance, row
from krallen.engine.known import Seen
from krallen.engine.scene import NEUTRAL
from krallen.engine.terms import FIGHTING
from krallen.games.kuk.state import KukCreature, KukFight, KukKnown
from krallen.games.kuk.stats import UNARMED, WeaponStats
from krallen.rules.targeting import in_line

_OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}


def stands_against(board: Board | None, one: Seen, other: Seen, at: Square) -> bool:
    """Returns whether `one` would threaten `other` at that square, going by what anyone can see.

    Without a map, nobody does.
    """
    return (
        distance(one.at, one.size, at, other.size) <= 1
        and board is not None
        and one.side != other.side
        and one.status == other.status == FIGHTING
        and not (one.incapacitated or one.left_out)
        and NEUTRAL not in (one.side, other.side)
        and board.touches(one.at, one.size, at, other.size)
    )


def threatens(fight: KukFight, one: KukCreature, other: KukCreature, at: Square) -> bool:
    if not stands_against(fight.board, one, other, at):
        return False
    return not one.in_effect or all(condition.allows_threat(fight, one, other) for condition in one.in_effect.values())


def within_reach(board: Board | None, attacker: KukCreature, weapon: WeaponStats, target: Seen) -> bool:
    """Returns whether a melee weapon is long enough and points the right way."""
    if distance(attacker.at, attacker.size, target.at, target.size) > weapon.reach:
        return False
    return weapon.arc is None or board is None or _in_arc(attacker, weapon, target)


def unobstructed(known: KukKnown, target: Seen) -> bool:
    """Returns whether no wall is in the way of a melee attack."""
    me, board = known.me, known.board
    if board is None:
        return True
    if distance(me.at, me.size, target.at, target.size) <= 1:
        return board.touches(me.at, me.size, target.at, target.size)
    return in_line(known, target) and not board.window_bars(me.at, me.size, target.at, target.size)


def first_that_reaches(board: Board | None, attacker: KukCreature, target: Seen) -> WeaponStats:
    """Returns the weapon of an opportunity attack."""
    stats = attacker.stats
    for id in attacker.wielding:
        weapon = stats.weapons[id]
        if weapon.range is None and within_reach(board, attacker, weapon, target):
            return weapon
    return stats.weapons[UNARMED]


def _in_arc(attacker: KukCreature, weapon: WeaponStats, target: Seen) -> bool:
    """Returns whether a target is in a weapon's arc.

    A target within reach is in the arc if it has a square beyond that side of the attacker, corners included.
    """
    side = attacker.facing if weapon.arc == "front" else _OPPOSITE[attacker.facing]
    axis = row if side in ("north", "south") else column
    mine, theirs = axis(attacker.at), axis(target.at)
    return theirs < mine if side in ("north", "west") else theirs + target.size > mine + attacker.size
