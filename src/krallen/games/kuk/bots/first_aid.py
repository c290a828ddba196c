"""What a careful bot does about fire, potions, bleeding and frozen friends."""

from krallen.bots.movement import step_clear
from krallen.bots.planning import CHARGE, attempt, gap, provokes
from krallen.bots.tactics import Skill, Tactics
from krallen.engine.action import Plan
from krallen.games.kuk.bots.worth import WORTH
from krallen.games.kuk.conditions.harms import Bleeding, Burning, DropProne, PressWound
from krallen.games.kuk.conditions.restraints import BreakIce, Frozen
from krallen.games.kuk.sheet import KukPotion
from krallen.games.kuk.state import KukKnown
from krallen.rules.actions.drinking import Drink

_WORTH_DRINKING = 3


def first_aid(known: KukKnown, tactics: Tactics) -> Plan | None:
    """Returns the most urgent of these, if any."""
    me = known.me
    burning = me.conditions.get(Burning.id)
    if burning and burning.rounds != 1 and me.actions > 1 and not _next_to_an_enemy(known):
        return attempt(known, DropProne(who=me.id))
    if me.sheet.potions and (planned := _drink(known, tactics)):
        return planned
    if Bleeding.id in me.conditions and me.hp <= 1 and me.actions == 1 and "press_wound" not in me.done:
        return attempt(known, PressWound(who=me.id))
    for friend in known.allies():
        ice = friend.conditions.get(Frozen.id) if friend.conditions else None
        survives = ice and friend.fighting and (ice.rounds or 0) < friend.hp
        if survives and (planned := attempt(known, BreakIce(who=me.id, target=friend.id))):
            return planned
    return None


def _next_to_an_enemy(known: KukKnown) -> bool:
    return any(gap(known.me, foe) <= 1 for foe in known.enemies() if not foe.incapacitated)


def _drink(known: KukKnown, tactics: Tactics) -> Plan | None:
    """Returns the drinking of a potion that it needs, or the Step that must come first."""
    me = known.me
    for id, potion in me.sheet.potions.items():
        if _needs(known, potion, tactics.skill) and (planned := attempt(known, Drink(who=me.id, potion=id))):
            if not provokes(known, planned):
                return planned
            if me.actions > 1 and (step := step_clear(known, tactics)):
                return step
    return None


def _needs(known: KukKnown, potion: KukPotion, skill: Skill) -> bool:
    """The tactician also drinks what makes it stronger, just before the clash."""
    me = known.me
    hurt = potion.heal > 0 and me.hp <= me.sheet.full_hp // 2 and me.hp < me.sheet.full_hp
    if hurt or (potion.cures and any(id in me.conditions for id in potion.cures)):
        return True
    if skill < Skill.TACTICIAN or not potion.gives or WORTH.of_conditions(known, potion.gives, me) < _WORTH_DRINKING:
        return False
    return 1 < min((gap(me, foe) for foe in known.enemies()), default=0) <= CHARGE + 2
