"""The tactician's spells: what each would be worth, on whom."""

from collections.abc import Iterator

from krallen.bots.moves import attempt, gap_to
from krallen.bots.worth import chance, conditions_worth, harm
from krallen.engine.action import Plan
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.games.kuk.actions.spells import Cast, caught
from krallen.games.kuk.sheet import Spell

_FRIENDLY_FIRE = 1.5
_A_CURE = 2.0
_IN_THE_THICK = 3
_MOST_TARGETS = 4


def castings(known: Known, foes: list[Creature]) -> Iterator[tuple[float, Plan]]:
    """Each spell on each sensible target, with its worth for each action that it still takes."""
    me = known.me
    everyone = [me, *known.others()]
    friends = [one for one in everyone if one.side == me.side]
    for id, spell in me.sheet.spells.items():
        begun = me.effort[1] if me.effort and me.effort[0] == f"cast {id}" else 0
        to_go = spell.actions - begun
        if to_go > me.actions and me.spent and spell.actions <= me.actions_a_turn:
            continue
        hostile = spell.damage is not None or any(_harmful(known, id) for id in spell.gives)
        if hostile and spell.damage is None and "cast" in me.done:
            continue
        targets = [one for one in (foes if hostile else friends) if gap_to(me, one) <= spell.range]
        if not hostile:
            targets = [one for one in targets if _effect_on(known, spell, one, foes) > 0]
        for target in targets[:_MOST_TARGETS]:
            if planned := attempt(known, Cast(who=me.id, spell=id, target=target.id)):
                yield _worth(known, planned, spell, caught(known, spell, target, everyone), foes) / to_go, planned


def _harmful(known: Known, id: str) -> bool:
    condition = known.conditions[id]
    return not condition.good and not condition.hides


def _worth(known: Known, planned: Plan, spell: Spell, targets: list[Creature], foes: list[Creature]) -> float:
    rolls = planned.action.checks(known, planned)
    checks = {check.purpose: check for check in rolls if check.target in (None, planned.detail.id)}
    worth = chance(known, checks["cast"]) * sum(_effect_on(known, spell, one, foes) for one in targets)
    if "damage" in checks:
        hits = sum(1 if one in foes else -_FRIENDLY_FIRE for one in targets)
        worth += hits * harm(known, checks["cast"], checks["damage"])
    return worth * chance(known, checks["flat"]) if "flat" in checks else worth


def _effect_on(known: Known, spell: Spell, target: Creature, foes: list[Creature]) -> float:
    """What a spell's healing, cures and conditions are worth on one creature."""
    worth = conditions_worth(known, spell.gives, target)
    if target.side != known.me.side:
        return worth - spell.heal
    if worth > 0 and all(gap_to(target, foe) > _IN_THE_THICK for foe in foes):
        worth = 0
    worth += _A_CURE * sum(id in target.conditions for id in spell.cures)
    return worth + min(spell.heal, max(0, target.sheet.full_hp - target.hp))
