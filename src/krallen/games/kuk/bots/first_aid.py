"""What a careful bot does about fire, bleeding and frozen friends."""

from krallen.bots.planning import attempt, gap
from krallen.engine.action import Plan
from krallen.games.kuk.conditions.harms import Bleeding, Burning, DropProne, PressWound
from krallen.games.kuk.conditions.restraints import BreakIce, Frozen
from krallen.games.kuk.state import KukKnown


def first_aid(known: KukKnown) -> Plan | None:
    """Returns the most urgent of these, if any."""
    me = known.me
    burning = me.conditions.get(Burning.id)
    if burning and burning.rounds != 1 and me.actions > 1 and not _next_to_an_enemy(known):
        return attempt(known, DropProne(who=me.id))
    if Bleeding.id in me.conditions and me.hp <= 1 and me.actions == 1 and "press_wound" not in me.done:
        return attempt(known, PressWound(who=me.id))
    for friend in known.allies():
        if friend.incapacitated and (ice := friend.conditions.get(Frozen.id)):
            survives = friend.fighting and (ice.rounds or 0) < friend.hp
            if survives and (planned := attempt(known, BreakIce(who=me.id, target=friend.id))):
                return planned
    return None


def _next_to_an_enemy(known: KukKnown) -> bool:
    return any(gap(known.me, foe) <= 1 for foe in known.enemies() if not foe.incapacitated)
