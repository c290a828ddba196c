"""Moving a whole group while exploring, with one roll each for the whole route."""

from typing import Annotated

from msgspec import Meta

from krallen.board import reachable, square_name
from krallen.engine.action import ruling
from krallen.engine.command import GmCommand
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.referee import plan, resolve
from krallen.engine.refusal import Refusal
from krallen.engine.sheet import CreatureId, SquareName
from krallen.rules.actions.hiding import Sneak
from krallen.rules.actions.moving import Move
from krallen.rules.actions.resting import need_peace
from krallen.rules.paths import may_stay
from krallen.rules.rulings.creatures import named
from krallen.words import Text

_STAYS_BEHIND = Phrase(Text("{who} stays behind.", "{who} bleibt zurück."))
_GATHERING = 8
"""The others end at most this many steps from the first."""


class MoveGroup(GmCommand, frozen=True, kw_only=True, tag="move_group"):
    """While exploring: the first of `ids` goes to a square and the others gather round it, each with one roll."""

    ids: Annotated[tuple[CreatureId, ...], Meta(min_length=1)]
    to: SquareName
    sneak: bool = False


@ruling(MoveGroup)
def move_group(fight: Fight, command: MoveGroup) -> None:
    need_peace(fight.round, command)
    first, *others = [named(fight, id) for id in dict.fromkeys(command.ids)]
    way = Sneak if command.sneak else Move
    resolve(fight, plan(fight.known_to(first), way(who=first.id, to=command.to, route=True, force=command.force)))
    for one in others:
        known, walker = fight.known_to(one), fight.rules.walker(one)
        crowd, board = known.crowd(), fight.board
        near = reachable(board, walker, first.at, _GATHERING, crowd.barred) if board else {}
        to = next((at for at in near if board and may_stay(board, walker, crowd, at)), one.at)
        try:
            if to != one.at:
                resolve(fight, plan(known, way(who=one.id, to=square_name(to), route=True)))
        except Refusal:
            fight.tell(Did(one.id, _STAYS_BEHIND))
