"""For planning a Hide, a Sneak, a diversion or a Step: how it would stand against each observer.

The GM's chances come from trying the action itself on a copy of the fight. A player gets none, and is told only how
things would look to ordinary eyes on the map as they remember it.
"""

from typing import NamedTuple

from msgspec import structs

from krallen.board import Square
from krallen.engine import perception, saving
from krallen.engine.action import Plan
from krallen.engine.answers import Scripted
from krallen.engine.events import Compared, Event, Moved
from krallen.engine.fight import Fight
from krallen.engine.known import Known, Seen
from krallen.rules.actions.diversion import Divert
from krallen.rules.actions.hiding import Hide, Sneak, fools
from krallen.stealth import Perception
from krallen.stealth.states import shelter_along


class Observer(NamedTuple):
    id: str
    name: str
    shelter: int
    """The cover that the whole path keeps: 0 none, 1 cover, 2 greater cover."""
    screened: bool
    """At the end."""
    chance: float | None
    """Of hiding from it, or of sneaking so that it loses track. None for a player."""
    senses: bool = False
    """A sense such as scent would tell it the square at the end, whatever the roll."""
    to_divert: bool = False
    """It is to be fooled by a diversion, for which cover and being screened do not matter."""


def observers_of(known: Known, plan: Plan) -> list[Observer]:
    """Returns the observers of a Hide, a Sneak or a diversion: all for the GM, and those that a player knows of."""
    if isinstance(plan.command, Divert) and known.stealth:
        return _to_divert(known, plan)
    if not isinstance(plan.command, Hide | Sneak) or not known.stealth:
        return []
    truth = known.truth
    return _as_tried(truth, known, plan) if truth else _as_planned(known, plan, (known.me.at, *plan.path))


def in_plain_view_of(known: Known, plan: Plan) -> list[Observer]:
    """Returns those from whom the creature would not be screened at the end of its path.

    It is cheap enough for each square.
    """
    end = (known.me.at, *plan.path)[-1:]
    return [one for one in _as_planned(known, plan, end) if not one.screened] if known.stealth else []


def possible_observers(known: Known) -> list[Seen]:
    """Returns all of other sides for the GM, and for a player those whose square the creature knows."""
    others = known.truth.creatures.values() if known.truth else known.others()
    return [other for other in others if other.side != known.me.side and other.fighting]


def _as_planned(known: Known, plan: Plan, squares: tuple[Square, ...]) -> list[Observer]:
    return [
        _observer(other, known.as_seen_by(other, squares, plan.action.moves)) for other in possible_observers(known)
    ]


def _as_tried(truth: Fight, known: Known, plan: Plan) -> list[Observer]:
    """Returns the observers, found by trying the best and the worst dice.

    The roll matters only against those whom the best dice fool and the worst do not.
    """
    check = plan.action.checks(known, plan)[0]
    worst, _ = _try(truth, plan, 0 if check.kind == "pool" else 1)
    best, events = _try(truth, plan, check.dice)
    me = best.creatures[known.me.id]
    squares = (known.me.at, *(at for event in events if isinstance(event, Moved) for at in event.path))
    difficulties = {one.whom: one.difficulty for one in events if isinstance(one, Compared) and one.what is None}
    found = []
    for other in possible_observers(known):
        at_worst, at_best = (fools(fight, plan.command, other.id) for fight in (worst, best))
        chance = float(at_worst)
        if at_best and not at_worst:
            chance = float(known.chance(check, difficulties[other.id]))
        along = [perception.look(best, me, truth.whole(other), at) for at in squares]
        found.append(_observer(other, along)._replace(chance=chance))
    return found


def _to_divert(known: Known, plan: Plan) -> list[Observer]:
    """Returns the observers of a diversion.

    A player is told who could see the creature, and not whether they do, nor who is wary.
    """
    if known.truth is None:
        watching = (
            other for other in possible_observers(known) if known.as_seen_by(other, [known.me.at], False)[0].seen
        )
        return [Observer(other.id, other.name, 0, True, None, to_divert=True) for other in watching]
    check = plan.action.checks(known, plan)[0]
    _, events = _try(known.truth, plan, check.dice)
    needed = {one.whom: one.difficulty for one in events if isinstance(one, Compared) and one.what is None}
    return [
        Observer(other.id, other.name, 0, True, float(known.chance(check, needed[other.id])), to_divert=True)
        for other in possible_observers(known)
        if other.id in needed
    ]


def _try(truth: Fight, plan: Plan, result: int) -> tuple[Fight, list[Event]]:
    """Returns a copy of the fight after the action with this result, and what happened.

    Nobody takes an opportunity attack.
    """
    fight, events = saving.copy(truth), list[Event]()
    fight.answers, fight.tell = Scripted(structs.replace(plan.command, dice=(result,))), events.append
    plan.action.resolve(fight, structs.replace(plan, actor=fight.creatures[plan.actor.id], provokes=False))
    return fight, events


def _observer(other: Seen, along: list[Perception]) -> Observer:
    return Observer(other.id, other.name, shelter_along(along), along[-1].screened, None, along[-1].sensed)
