"""Where the tactician stands: out of reach until the enemy has come, and behind cover to shoot."""

from krallen.board import Light, Square, distance
from krallen.bots.moves import Planned, gap_to
from krallen.bots.traits import Tool, Traits
from krallen.bots.ways import NO_WAY, improve, walk, ways_for
from krallen.engine.action import Plan
from krallen.engine.creature import Creature
from krallen.engine.known import Known

_COVER = 2
_MOST_WATCHED = 4


def held_back(known: Known, traits: Traits, foes: list[Creature], move: Plan) -> Planned:
    """The move, cut short where an enemy as fast as itself could not yet reach it and strike. None is to wait.

    It waits only after it has moved, so two tacticians still meet, and only while nobody on its side is hurt.
    """
    me, board, rules = known.me, known.board, known.rules
    friends = (one for one in known.allies() if one.side == me.side)
    if board is None or not move.path or any(one.hp < one.sheet.hp or "attack" in one.done for one in friends):
        return move
    ways = ways_for(known, board, traits.walker)
    charge = sum(rules.rate(me, traits.pace, moves, False) for moves in range(2))

    def safe(at: Square) -> bool:
        return all(ways.toward[at, foe.at, foe.size][0] > charge for foe in foes[:_MOST_WATCHED])

    if not safe(me.at) or safe(move.path[-1]):
        return move
    for length in range(len(move.path) - 1, 0, -1):
        path = move.path[:length]
        if safe(path[-1]) and (short := walk(known, traits, path)):
            return short
    return None if me.spent else move


def screened(known: Known, at: Square, foes: list[Creature]) -> bool:
    """Whether it could hope to hide there from all of these."""
    board, size = known.board, known.me.size
    return board is not None and (
        board.light(at, size) is not Light.BRIGHT
        or all(board.sight(foe.at, foe.size, at, size) >= _COVER for foe in foes[:_MOST_WATCHED])
    )


def firing_position(known: Known, traits: Traits, bow: Tool, foes: list[Creature]) -> Planned:
    """A move to a square that has cover from everyone, and a shot that is no worse than the present one."""
    me, board = known.me, known.board
    if board is None or gap_to(me, foes[0]) <= 2:
        return None

    def badness(at: Square) -> float:
        gaps = [(distance(at, me.size, foe.at, foe.size), foe) for foe in foes[:_MOST_WATCHED]]
        shot = min((board.sight(at, me.size, foe.at, foe.size) for gap, foe in gaps if gap <= bow.reach), default=9)
        if shot > _COVER or min(gap for gap, _ in gaps) <= 2:
            return NO_WAY
        return 0 if screened(known, at, foes) else 1

    return improve(known, traits, badness)
