"""What follows from a creature's conditions: those in effect, its modifiers, its senses and its actions (K10)."""

from collections.abc import Container, Mapping
from itertools import filterfalse

from krallen.engine.condition import Condition
from krallen.engine.creature import ACTIONS_A_TURN, ConditionState, Creature
from krallen.engine.fight import Fight
from krallen.engine.modifiers import ACTIONS, Modifier, reasons_for

INCAPACITATED = "incapacitated"
_DERIVED = (
    "needs_traits",
    "actions_a_turn",
    "blind",
    "escape",
    "in_effect",
    "incapacitated",
    "invisible",
    "modifiers",
    "senses",
)
"""All that `_derive_from` sets."""


def derive(fight: Fight, creature: Creature) -> None:
    """Works out the conditions in effect, and with them the actions a turn."""
    creature.actions_a_turn = ACTIONS_A_TURN if creature.rolled_actions is None else creature.rolled_actions
    creature.senses = fight.compiled.senses[creature.id]
    ids = fight.rules.implied(fight, creature)
    if not ids and not creature.conditions and not creature.abilities.passive:
        creature.in_effect, creature.modifiers, creature.escape = {}, (), None
        creature.incapacitated = creature.blind = creature.invisible = creature.needs_traits = False
    elif creature.conditions or creature.abilities.passive:
        _derive_from(fight, creature, ids)
    else:
        _derive_from_implied(fight, creature, ids)
    creature.perception_key = fight.compiled.perception_keys[
        creature.size, creature.senses, creature.blind, creature.invisible
    ]


def _derive_from_implied(fight: Fight, creature: Creature, ids: tuple[str, ...]) -> None:
    """Sets what follows from implied conditions alone.

    Implied conditions have no state, so what follows from them alone is worked out once for a scene.
    """
    key = ids, creature.actions_a_turn, creature.senses
    if (derived := fight.compiled.derived.get(key)) is None:
        _derive_from(fight, creature, ids)
        fight.compiled.derived[key] = [(name, getattr(creature, name)) for name in _DERIVED]
    else:
        for name, value in derived:
            setattr(creature, name, value)


def _derive_from(fight: Fight, creature: Creature, ids: tuple[str, ...]) -> None:
    conditions = fight.compiled.conditions
    for id, state in creature.conditions.items():
        condition = conditions[id]
        implied = condition.implies(state)
        if condition.runs_implied and (implied or state.implied):
            implied = _bring_along(conditions, creature, implied, state)
        elif implied:
            implied = tuple(filterfalse(creature.is_immune, implied))
        ids += (id, *implied)
        if state.clock:
            fight.has_source_clocks = True
    in_effect = sorted([conditions[id] for id in dict.fromkeys(ids)], key=lambda condition: condition.priority)
    modifiers = [*creature.abilities.passive, *[one for it in in_effect for one in creature.modifiers_of(it)]]
    creature.needs_traits = bool([one for one in modifiers if one.needs or one.weapons])
    creature.modifiers = holding(creature, modifiers, ids)
    actions = (
        [by for _, by in reasons_for(creature.modifiers, (ACTIONS,))] if fight.rules.actions_change_at_once else []
    )
    creature.actions_a_turn += sum(actions)
    escapes = {condition.escape for condition in in_effect if condition.incapacitates}
    if creature.actions_a_turn <= 0 and any(by < 0 for by in actions):
        escapes.add(None)
    if escapes:
        in_effect.append(conditions[INCAPACITATED])
        creature.modifiers = holding(creature, modifiers, (*ids, INCAPACITATED))
    creature.incapacitated = bool(escapes)
    creature.escape = escapes.pop() if len(escapes) == 1 else None
    creature.blind = any(condition.blinds for condition in in_effect)
    creature.invisible = any(condition.hides for condition in in_effect)
    for condition in in_effect:
        if condition.deafens or condition.dazzles:
            senses = creature.senses
            creature.senses = senses._replace(
                deaf=senses.deaf or condition.deafens, dazzled=senses.dazzled or condition.dazzles
            )
    creature.in_effect = {condition.id: condition for condition in in_effect}


def _bring_along(
    conditions: Mapping[str, Condition], bearer: Creature, ids: tuple[str, ...], cause: ConditionState
) -> tuple[str, ...]:
    """Returns these conditions and all that follow from them, and keeps a state for each with their `cause`."""
    states: dict[str, ConditionState] = {}
    waiting = list(ids)
    for id in waiting:
        if id not in states and not bearer.is_immune(id):
            states[id] = cause.implied.get(id) or ConditionState(value=int(conditions[id].valued))
            waiting += conditions[id].implies(states[id])
    cause.implied = states
    return tuple(states)


def holding(creature: Creature, modifiers: list[Modifier], conditions: Container[str]) -> tuple[Modifier, ...]:
    """Returns the modifiers whose bearer has the weapon and the conditions that they need (A7)."""
    return tuple(
        [
            one
            for one in modifiers
            if not (one.weapons or one.has or one.lacks)
            or (
                (not one.weapons or any(map(creature.holds, one.weapons)))
                and all(id in conditions for id in one.has)
                and not any(id in conditions for id in one.lacks)
            )
        ]
    )
