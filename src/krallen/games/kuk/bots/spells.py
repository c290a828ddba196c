"""The tactician's spells: what each would be worth, on whom."""

from collections.abc import Iterator

from krallen.bots.planning import attempt, gap
from krallen.engine.action import Plan
from krallen.engine.known import Seen
from krallen.games.kuk.actions.spells import Cast
from krallen.games.kuk.bots.worth import WORTH
from krallen.games.kuk.sheet import Spell
from krallen.games.kuk.state import KukKnown
from krallen.rules.abilities.aiming import reached as reached_by
from krallen.rules.abilities.use import Use

_FRIENDLY_FIRE = 1.5
_A_CURE = 2.0
_NEAR_THE_FIGHT = 3
_MOST_TARGETS = 4


def castings(known: KukKnown, foes: list[Seen]) -> Iterator[tuple[float, Plan]]:
    """Yields each spell on each sensible target, with its worth for each action that it still takes."""
    me = known.me
    everyone: list[Seen] = [me, *known.others()]
    friends = [one for one in everyone if one.side == me.side]
    for id, spell in me.sheet.spells.items():
        begun = me.effort[1] if me.effort and me.effort[0] == f"cast {id}" else 0
        to_go = spell.actions - begun
        if to_go > me.actions and me.spent and spell.actions <= me.actions_a_turn:
            continue
        hostile = spell.damage is not None or any(_harmful(known, id) for id in spell.gives)
        if hostile and spell.damage is None and "cast" in me.done:
            continue
        targets = [one for one in (foes if hostile else friends) if gap(me, one) <= spell.range]
        if not hostile:
            targets = [one for one in targets if _effect_on(known, spell, one, foes) > 0]
        for target in targets[:_MOST_TARGETS]:
            if planned := attempt(known, Cast(who=me.id, spell=id, target=target.id)):
                assert isinstance(planned.detail, Use)
                reached = reached_by(known, planned.detail, everyone)
                yield _worth(known, planned, spell, target, reached, foes) / to_go, planned


def _harmful(known: KukKnown, id: str) -> bool:
    condition = known.conditions[id]
    return not condition.good and not condition.hides


def _worth(known: KukKnown, planned: Plan, spell: Spell, target: Seen, reached: list[Seen], foes: list[Seen]) -> float:
    checks = {one.purpose: one for one in planned.action.checks(known, planned) if one.target in (None, target.id)}
    worth = WORTH.chance(known, checks["cast"]) * sum(_effect_on(known, spell, one, foes) for one in reached)
    if "damage" in checks:
        hits = sum(1 if one in foes else -_FRIENDLY_FIRE for one in reached)
        worth += hits * WORTH.of_damage(known, checks["cast"], checks["damage"])
    return worth * WORTH.chance(known, checks["flat"]) if "flat" in checks else worth


def _effect_on(known: KukKnown, spell: Spell, target: Seen, foes: list[Seen]) -> float:
    """Returns what a spell's healing, cures and conditions are worth on one creature."""
    worth = WORTH.of_conditions(known, spell.gives, target) if spell.gives else 0
    friend = known.inspect(target) if target.side == known.me.side else None
    if friend is None:
        return worth - spell.heal
    if worth > 0 and all(gap(friend, foe) > _NEAR_THE_FIGHT for foe in foes):
        worth = 0
    worth += _A_CURE * sum(id in friend.conditions for id in spell.cures)
    return worth + min(spell.heal, max(0, friend.sheet.full_hp - friend.hp))
