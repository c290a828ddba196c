"""Where to stand: out of reach until the enemy has come, and behind cover to shoot."""

from krallen.board import Light, Square, distance
from krallen.bots.movement import move_to_best, walk
from krallen.bots.planning import gap
from krallen.bots.routes import NO_WAY, routes_for
from krallen.bots.tactics import RatedWeapon, Tactics
from krallen.engine.action import Plan
from krallen.engine.known import Known, Seen

_COVER = 2
_TOO_MUCH_COVER = 3
_MOST_WATCHED = 4


def fair_shot(known: Known, weapon: RatedWeapon, foe: Seen) -> bool:
    """Returns whether a shot from where it stands is worth trying."""
    me, board = known.me, known.board
    return board is None or (
        distance(me.at, me.size, foe.at, foe.size) <= weapon.reach
        and board.sight(me.at, me.size, foe.at, foe.size) < _TOO_MUCH_COVER
    )


def cut_short(known: Known, tactics: Tactics, foes: list[Seen], move: Plan) -> Plan | None:
    """Returns the move as far as an enemy of its own speed could not yet reach it and attack, or None to wait.

    It waits only after it has moved, so two tacticians still meet, and only while nobody on its side is hurt.
    """
    me, board, rules = known.me, known.board, known.rules
    if board is None or not move.path or any(one.hp < one.sheet.hp or "attack" in one.done for one in known.allies()):
        return move
    routes = routes_for(known, board, tactics.walker)
    charge = sum(rules.rate(me, tactics.pace, moves, False) for moves in range(2))

    def safe(at: Square) -> bool:
        return all(routes.toward[at, foe.at, foe.size][0] > charge for foe in foes[:_MOST_WATCHED])

    if not safe(me.at) or safe(move.path[-1]):
        return move
    for length in range(len(move.path) - 1, 0, -1):
        path = move.path[:length]
        if safe(path[-1]) and (short := walk(known, tactics, path)):
            return short
    return None if me.spent else move


def could_hide(known: Known, at: Square, foes: list[Seen]) -> bool:
    """Returns whether it could hope to hide there from all of these."""
    board, size = known.board, known.me.size
    return board is not None and (
        board.light(at, size) is not Light.BRIGHT
        or all(board.sight(foe.at, foe.size, at, size) >= _COVER for foe in foes[:_MOST_WATCHED])
    )


def firing_position(known: Known, tactics: Tactics, weapon: RatedWeapon, foes: list[Seen]) -> Plan | None:
    """Returns a move to a square that has cover from everyone, and a shot that is no worse than the present one."""
    me, board = known.me, known.board
    if board is None or gap(me, foes[0]) <= 2:
        return None

    def cost_of(at: Square) -> float:
        gaps = [(distance(at, me.size, foe.at, foe.size), foe) for foe in foes[:_MOST_WATCHED]]
        shot = min(
            (board.sight(at, me.size, foe.at, foe.size) for away, foe in gaps if away <= weapon.reach), default=9
        )
        if shot > _COVER or min(away for away, _ in gaps) <= 2:
            return NO_WAY
        return 0 if could_hide(known, at, foes) else 1

    return move_to_best(known, tactics, cost_of)
