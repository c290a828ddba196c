"""Taking a planned path for real, square by square (K12, K18, S1, S9)."""

from collections.abc import Callable, Container

from msgspec import Struct

from krallen.board import Square, Walker, footprint, path_cost
from krallen.engine import hazards, perception
from krallen.engine.action import Plan
from krallen.engine.command import Command
from krallen.engine.condition_changes import end_holds, refresh
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Manner, Moved, Phrase
from krallen.engine.fight import Fight
from krallen.engine.terms import FIGHTING
from krallen.rules.paths import has_footing
from krallen.words import Text

BUMPS = Phrase(Text("{who} bumps into {whom}.", "{who} stößt auf {whom}."))
_DARES_NOT = Phrase(Text("{who} dares go no further.", "{who} wagt sich nicht weiter."))
_NO_WAY_ON = Phrase(Text("{who} finds the way blocked.", "{who} kommt dort nicht weiter."))


class Walked(Struct):
    path: tuple[Square, ...]
    """The squares that it really entered; none if it was shoved off its way."""
    stopped: bool
    """An opportunity attack or a hazard ended the move."""
    hazards: tuple[str, ...] = ()
    """Those that it has set off. `arrive` springs them."""


def put(fight: Fight, creature: Creature, at: Square) -> None:
    """Moves a creature to a square, with all that follows from standing there."""
    creature.at = at
    creature.taking_cover = False
    if fight.board is not None and fight.board.water:
        refresh(fight, creature)
    if fight.compiled.holds:
        end_holds(fight, creature)
    perception.update_secrets(fight, creature)
    if fight.hazards:
        hazards.notice_hazards(fight, (creature,))


def arrive(fight: Fight, mover: Creature, walked: Walked, manner: Manner, told: bool) -> None:
    """Ends a walk: it is `told`, and then the hazards on its last square spring."""
    if told:
        fight.tell(Moved(mover.id, walked.path, manner))
    if walked.hazards:
        hazards.spring_all(fight, mover, walked.hazards)


def occupants(fight: Fight, but: Creature) -> dict[Square, Creature]:
    """Returns who really stands where, of those who still fight."""
    found = {}
    for other in fight.creatures.values():
        if other.status == FIGHTING and other is not but:
            found[other.at] = other
            if other.size > 1:
                found.update(dict.fromkeys(footprint(other.at, other.size), other))
    return found


def walk(
    fight: Fight, plan: Plan[Command, Walker], path: tuple[Square, ...], until: Callable[[], bool] | None = None
) -> Walked:
    """Goes as far as it can. It stops before what the mover did not know of, on the last square where it may stay.

    `until` is asked on each square that it enters, and ends the move there.
    """
    mover, board, forced = plan.actor, fight.board, plan.command.force
    walker = plan.detail
    perception.begin_move(fight, mover, walker)
    if board is None:
        end_holds(fight, mover)
        return Walked((), False)
    exits, crowd = board.exits(walker.size, walker.gait, walker.diagonal), occupants(fight, mover)
    start, entered, kept, stopped = mover.at, 0, 0, False
    conditions_at_start = mover.in_effect
    set_off: tuple[str, ...] = ()
    for there in path:
        here = mover.at
        free = mover.size == 1 and there not in crowd
        met = () if free else tuple(crowd[square] for square in footprint(there, mover.size) if square in crowd)
        if (
            not forced
            and (there not in exits[here] or met)
            and _held_up(fight, mover, there in exits[here], met, start)
        ):
            break
        if (
            mover.in_effect is not conditions_at_start
            and not forced
            and _balks(fight, mover, conditions_at_start, there)
        ):
            break
        if plan.provokes and not fight.rules.provoke(fight, plan):
            if mover.at != here:
                return Walked((), True)
            stopped = True
            break
        put(fight, mover, there)
        entered += 1
        if (forced and entered == len(path)) or (not met and (not walker.gait or has_footing(board, walker, there))):
            kept = entered
        if fight.hazards and (set_off := tuple(hazards.entered(fight, mover, here, there))):
            stopped = True
        if (until and until()) or set_off:
            break
    if kept < entered:
        put(fight, mover, path[kept - 1] if kept else start)
    if walker.in_feet and fight.turn == mover.id:
        mover.diagonals = path_cost(board, walker, start, path[:kept], mover.diagonals)[1]
    return Walked(path[:kept], stopped, set_off)


def _balks(fight: Fight, mover: Creature, planned_with: Container[str], there: Square) -> bool:
    """Returns whether a condition that it has gained on the way forbids the next step (K39)."""
    gained = (condition for id, condition in mover.in_effect.items() if id not in planned_with)
    if all(condition.allows_step(fight.known_to(mover), mover.at, there) for condition in gained):
        return False
    fight.tell(Did(mover.id, _DARES_NOT))
    return True


def _held_up(fight: Fight, mover: Creature, open_way: bool, met: tuple[Creature, ...], start: Square) -> bool:
    if not open_way:
        fight.tell(Did(mover.id, _NO_WAY_ON))
        return True
    began_under = set(footprint(start, mover.size))
    for other in met:
        if other.side != mover.side and began_under.isdisjoint(footprint(other.at, other.size)):
            perception.give_away(fight, other, mover)
            fight.tell(Did(mover.id, BUMPS, whom=other.id))
            return True
    return False
