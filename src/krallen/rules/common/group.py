"""Moving a whole group while exploring, with one roll each for the whole route."""

from krallen.board import reachable, square_name
from krallen.engine import commands
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.referee import plan, resolve
from krallen.engine.refusal import Refusal
from krallen.rules.common.paths import crowd_around, may_stay
from krallen.rules.common.resting import need_peace
from krallen.rules.common.rulings import named
from krallen.words import Text

_STAYS_BEHIND = Phrase(Text("{who} stays behind.", "{who} bleibt zurück."))
_GATHERING = 8
"""The others end at most this many steps from the first."""


def move_group(fight: Fight, command: commands.MoveGroup) -> None:
    need_peace(fight, command)
    first, *others = [named(fight, id) for id in dict.fromkeys(command.ids)]
    way = commands.Sneak if command.sneak else commands.Move
    resolve(fight, plan(Known(fight, first), way(who=first.id, to=command.to, route=True, force=command.force)))
    for one in others:
        known, walker = Known(fight, one), fight.rules.walker(one)
        crowd, board = crowd_around(known), fight.board
        near = reachable(board, walker, first.at, _GATHERING, crowd.barred) if board else {}
        to = next((at for at in near if board and may_stay(board, walker, crowd, at)), one.at)
        try:
            if to != one.at:
                resolve(fight, plan(known, way(who=one.id, to=square_name(to), route=True)))
        except Refusal:
            fight.tell(Did(one.id, _STAYS_BEHIND))
