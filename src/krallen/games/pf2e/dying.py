"""Falling to 0 HP, recovery checks, and the ways out of dying (P9)."""

from krallen.dice import Degree
from krallen.engine import initiative, turns
from krallen.engine.condition_changes import give, set_status
from krallen.engine.creature import ConditionState
from krallen.engine.events import Check, Did, Phrase
from krallen.engine.rolling import roll
from krallen.engine.terms import FIGHTING
from krallen.games.pf2e.checks import DC
from krallen.games.pf2e.decisions import DEATH_NEWS
from krallen.games.pf2e.hero_points import spends_all
from krallen.games.pf2e.state import DYING, Pf2eCreature, Pf2eFight
from krallen.words import Text

DEATH_AT = 4

_DYING = Text("dying", "sterbend")
_NOW = Phrase(Text("{who} is now dying {amount}.", "{who} ist jetzt sterbend {amount}."))
_BY_RECOVERY = {Degree.CRITICAL_SUCCESS: -2, Degree.SUCCESS: -1, Degree.FAILURE: 1, Degree.CRITICAL_FAILURE: 2}


def fall(fight: Pf2eFight, creature: Pf2eCreature, by: int, knocked_out: bool) -> None:
    """Takes down a creature that has lost its last HP to damage that counts `by` towards dying."""
    if not creature.stats.can_die:
        set_status(fight, creature, "defeated")
        return
    turns.move_beside_turn(fight, creature, after=False)
    if knocked_out:
        set_status(fight, creature, "unconscious")
    else:
        change_dying(fight, creature, by + creature.value_of("wounded"))


def change_dying(fight: Pf2eFight, creature: Pf2eCreature, by: int) -> None:
    """Raises or lowers the dying value, and draws the consequences."""
    value = creature.dying + by
    if value <= 0:
        stabilise(fight, creature)
    elif by > 0 and spends_all(fight, creature, value):
        set_status(fight, creature, "unconscious")
    elif value < DEATH_AT - creature.value_of("doomed"):
        creature.dying = value
        set_status(fight, creature, DYING)
        if by:
            fight.tell(Did(creature.id, _NOW, amount=value))
    elif fight.answers.confirm(fight, creature, DEATH_NEWS, 0) is not None:
        set_status(fight, creature, "dead")
    else:
        stabilise(fight, creature)


def stabilise(fight: Pf2eFight, creature: Pf2eCreature) -> None:
    set_status(fight, creature, "unconscious")
    _wound(fight, creature)


def wake(fight: Pf2eFight, creature: Pf2eCreature) -> None:
    """Lets a healed creature that was dying or unconscious fight on from the ground."""
    was_dying = creature.dying
    if was_dying or (creature.status == "unconscious" and creature.stats.can_die):
        set_status(fight, creature, FIGHTING)
        give(fight, creature, "prone", ConditionState())
        if was_dying:
            _wound(fight, creature)
        initiative.join(fight, [creature])


def roll_recovery(fight: Pf2eFight, creature: Pf2eCreature) -> None:
    dc = 10 + creature.dying
    check = Check("recovery", 20, dc, [], [(DC, 10), (_DYING, creature.dying)], kind="d20")
    check.label = Text("Recovery check", "Genesungswurf")
    change_dying(fight, creature, _BY_RECOVERY[fight.rules.degree(roll(fight, creature, check), dc)])


def _wound(fight: Pf2eFight, creature: Pf2eCreature) -> None:
    give(fight, creature, "wounded", ConditionState(value=creature.value_of("wounded") + 1))
