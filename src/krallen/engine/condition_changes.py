"""Gaining and losing conditions, their clocks, and what follows from them (K10, K34)."""

from msgspec import structs

from krallen.engine import perception
from krallen.engine.creature import ACTIONS_A_TURN, ConditionState, Creature
from krallen.engine.efforts import interrupt
from krallen.engine.events import ConditionChanged, StatusChanged
from krallen.engine.fight import Fight
from krallen.engine.modifiers import ACTIONS, reasons_for
from krallen.engine.sheet import Clock, Gives, Rounds
from krallen.engine.terms import FIGHTING

INCAPACITATED = "incapacitated"


def state_of_duration(duration: Rounds | Clock, source: str | None = None) -> ConditionState:
    clock = duration if isinstance(duration, Clock) else Clock(rounds=duration)
    rounds = clock.rounds if isinstance(clock.rounds, int) else None
    return ConditionState(rounds, clock.rounds == "fight", clock.source or source, clock.skill, clock.difficulty)


def give(fight: Fight, creature: Creature, id: str, state: ConditionState) -> None:
    """Gaining a condition again keeps the longer duration, and changes nothing else."""
    held = creature.conditions.get(id)
    if held is None:
        state.fresh = fight.turn == creature.id
        held = creature.conditions[id] = state
    elif _length(state) > _length(held):
        held.rounds, held.for_fight = state.rounds, state.for_fight
    condition = fight.compiled.conditions[id]
    fight.tell(ConditionChanged(creature.id, id, True, held.rounds, condition.plain))
    refresh(fight, creature)
    if condition.lapses(fight, held):
        lift(fight, creature, id)


def give_all(fight: Fight, creature: Creature, gives: Gives, source: Creature) -> None:
    for id, duration in gives.items():
        give(fight, creature, id, state_of_duration(duration, source.id))


def lift(fight: Fight, creature: Creature, id: str) -> None:
    if creature.conditions.pop(id, None) is not None:
        fight.tell(ConditionChanged(creature.id, id, False, None, fight.compiled.conditions[id].plain))
        refresh(fight, creature)


def replace_all(fight: Fight, creature: Creature, wanted: Gives) -> None:
    """Sets a creature's conditions in one go, so that those which stay are never gone in between.

    One that stays keeps how far it has come, and its source and bonds unless its new clock spells them out.
    """
    before, conditions = creature.conditions, fight.compiled.conditions
    creature.conditions = {}
    for id in before:
        if id not in wanted:
            fight.tell(ConditionChanged(creature.id, id, False, None, conditions[id].plain))
    for id, duration in wanted.items():
        new, old = state_of_duration(duration), before.get(id)
        if old is None:
            new.fresh = fight.turn == creature.id
        elif isinstance(duration, Clock):
            new.fresh, new.stage = old.fresh, old.stage
        else:
            new = structs.replace(old, rounds=new.rounds, for_fight=new.for_fight)
        creature.conditions[id] = new
        if new != old:
            fight.tell(ConditionChanged(creature.id, id, True, new.rounds, conditions[id].plain))
    refresh(fight, creature)
    end_lapsed(fight)


def shorten(fight: Fight, creature: Creature, id: str, rounds: int) -> None:
    state = creature.conditions[id]
    if state.rounds is not None:
        state.rounds -= rounds
        if state.rounds <= 0:
            lift(fight, creature, id)


def run_clocks(fight: Fight, creature: Creature) -> None:
    """At the end of a turn each condition does its work and drops by one, until its bearer drops out."""
    for id, state in list(creature.conditions.items()):
        if creature.status == FIGHTING and id in creature.conditions and not state.fresh:
            fight.compiled.conditions[id].at_turn_end(fight, creature)
            if creature.status == FIGHTING and id in creature.conditions:
                shorten(fight, creature, id, 1)


def set_status(fight: Fight, creature: Creature, status: str) -> None:
    if creature.status != status:
        creature.status = status
        creature.on_status_change()
        fight.tell(StatusChanged(creature.id, status))
        refresh(fight, creature)


def refresh(fight: Fight, creature: Creature) -> None:
    """Draws the consequences of a change in a creature's conditions, wounds, status or footing."""
    before = creature.blind, creature.invisible, creature.airborne
    derive(fight, creature)
    if creature.incapacitated or creature.status != FIGHTING:
        if not (creature.effort and creature.effort[0] == creature.escape):
            interrupt(fight, creature)
        end_lapsed(fight)
    if before != (creature.blind, creature.invisible, creature.airborne):
        perception.update_secrets(fight, creature)


def end_lapsed(fight: Fight) -> None:
    for bearer in fight.creatures.values():
        if bearer.conditions:
            for id, state in list(bearer.conditions.items()):
                if fight.compiled.conditions[id].lapses(fight, state):
                    lift(fight, bearer, id)


def derive(fight: Fight, creature: Creature) -> None:
    """Works out the conditions in effect, and with them the actions a turn."""
    creature.actions_a_turn = ACTIONS_A_TURN if creature.rolled_actions is None else creature.rolled_actions
    ids = fight.rules.implied(fight, creature)
    if not ids and not creature.conditions:
        creature.in_effect, creature.modifiers, creature.escape = {}, (), None
        creature.incapacitated = creature.blind = creature.invisible = False
    else:
        _derive_from(fight, creature, ids)
    creature.perception_key = fight.compiled.perception_keys[
        creature.size, creature.senses, creature.blind, creature.invisible
    ]


def _derive_from(fight: Fight, creature: Creature, ids: tuple[str, ...]) -> None:
    conditions = fight.compiled.conditions
    for id, state in creature.conditions.items():
        ids += (id, *conditions[id].implies(state))
    in_effect = sorted([conditions[id] for id in dict.fromkeys(ids)], key=lambda condition: condition.priority)
    creature.modifiers = tuple([one for condition in in_effect for one in creature.modifiers_of(condition)])
    actions = [by for _, by in reasons_for(creature.modifiers, (ACTIONS,))]
    creature.actions_a_turn += sum(actions)
    escapes = {condition.escape for condition in in_effect if condition.incapacitates}
    if creature.actions_a_turn <= 0 and any(by < 0 for by in actions):
        escapes.add(None)
    if escapes:
        in_effect.append(conditions[INCAPACITATED])
    creature.incapacitated = bool(escapes)
    creature.escape = escapes.pop() if len(escapes) == 1 else None
    creature.blind = any(condition.blinds for condition in in_effect)
    creature.invisible = any(condition.hides for condition in in_effect)
    creature.in_effect = {condition.id: condition for condition in in_effect}


def _length(state: ConditionState) -> tuple[int, int]:
    if state.rounds is not None:
        return 0, state.rounds
    return (1 if state.for_fight else 2), 0
