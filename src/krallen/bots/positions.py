"""Where to stand: out of reach until the enemy has come, and behind cover to shoot."""

from krallen.board import Light, Square, distance, footprint
from krallen.bots.movement import move_to_any, walk
from krallen.bots.planning import gap
from krallen.bots.routes import routes_for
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
    if board is None:
        return False
    for foe in foes[:_MOST_WATCHED]:
        if board.sight(foe.at, foe.size, at, size) < _COVER:
            if board.mist and board.mist.issuperset(footprint(at, size)):
                return True
            return not board.all_bright and board.light(at, size) is not Light.BRIGHT
    return True


def firing_position(known: Known, tactics: Tactics, weapon: RatedWeapon, foes: list[Seen]) -> Plan | None:
    """Returns a move to a square with a fair shot and cover from everyone, or with a fair shot if it has none yet."""
    me, board = known.me, known.board
    if board is None or gap(me, foes[0]) <= 2:
        return None

    def can_shoot(at: Square) -> bool:
        shot = False
        for foe in foes[:_MOST_WATCHED]:
            away = distance(at, me.size, foe.at, foe.size)
            if away <= 2:
                return False
            shot = shot or (away <= weapon.reach and board.sight(at, me.size, foe.at, foe.size) < _TOO_MUCH_COVER)
        return shot

    has_a_shot = can_shoot(me.at)
    if has_a_shot and could_hide(known, me.at, foes):
        return None
    covered = move_to_any(known, tactics, lambda at: could_hide(known, at, foes) and can_shoot(at))
    return covered or (None if has_a_shot else move_to_any(known, tactics, can_shoot))
