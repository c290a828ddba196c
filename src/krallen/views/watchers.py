"""For planning a Hide or a Sneak: how it would stand against each observer."""

from typing import Any, NamedTuple

from krallen.engine import commands, watch
from krallen.engine.action import Plan
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.rules.common.targeting import stand_in
from krallen.stealth import Glimpse, glimpse, states


class Watcher(NamedTuple):
    id: str
    name: str
    shelter: int
    """The cover that the whole path keeps: 0 none, 1 cover, 2 greater cover."""
    screened: bool
    """At the end."""
    chance: float | None
    """Of fooling it. None for a player, who knows neither its sheet nor what it perceives."""


def watchers_of(known: Known, plan: Plan[Any], odds: bool = True) -> list[Watcher]:
    """The observers that the creature knows of. A player is told how things would look to ordinary eyes."""
    if not isinstance(plan.command, commands.Hide | commands.Sneak) or not known.fight.house.stealth:
        return []
    fight, me, found = known.fight, known.me, []
    squares = (me.at, *plan.path) if odds else (me.at, *plan.path)[-1:]
    for other in known.others():
        if other.side != me.side:
            eyes = other if known.reads(other) else stand_in(fight, other.at, other.size)
            along = [glimpse(known.board, fight.scene.earshot, eyes, me, at) for at in squares]
            shelter = min(step.shelter for step in along)
            chance = _chance(known, plan, other, along, shelter) if odds and known.reads(other) else None
            found.append(Watcher(other.id, other.name, shelter, along[-1].screened, chance))
    return found


def _chance(known: Known, plan: Plan[Any], observer: Creature, along: list[Glimpse], shelter: int) -> float:
    fight, me = known.fight, known.me
    state = watch.detection(fight, me, observer)
    if isinstance(plan.command, commands.Hide):
        rolled = states.may_hide(me.secrets.get(observer.id), along[-1])
    else:
        rolled = states.meets_sneak(state, along)
    if not along[-1].screened or not rolled:
        return float(along[-1].screened and state is not states.OBSERVED)
    check = plan.action.checks(known, plan)[0]
    return float(
        fight.rules.chance(check, fight.rules.bar(check, observer, shelter, False)[0], fight.setting.pool_rules)
    )
