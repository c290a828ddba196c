"""Gaining and losing conditions, and their clocks (K34)."""

from collections.abc import Container

from msgspec import structs

from krallen.engine import perception
from krallen.engine.condition import Condition
from krallen.engine.conditions_in_effect import derive
from krallen.engine.creature import ConditionState, Creature
from krallen.engine.efforts import interrupt
from krallen.engine.events import ConditionChanged, Did, Phrase, StatusChanged
from krallen.engine.fight import Fight
from krallen.engine.sheet import Clock, Gives, Rounds, SourceClock
from krallen.engine.terms import FIGHTING
from krallen.words import Text

_IMMUNE = Phrase(Text("{who} is immune: {what}.", "{who} ist immun: {what}."))


def state_of_duration(condition: Condition, duration: Rounds | Clock, source: str | None = None) -> ConditionState:
    """Returns the state in which a condition begins. A bare number is its value if it has one, and else its rounds."""
    if isinstance(duration, Clock):
        clock = duration
    else:
        clock = Clock(value=duration) if condition.valued and isinstance(duration, int) else Clock(rounds=duration)
    rounds = clock.rounds if isinstance(clock.rounds, int) else None
    state = ConditionState(rounds, clock.rounds == "fight", clock.source or source, clock.skill, clock.difficulty)
    state.value = (clock.value or 1) if condition.valued else 0
    state.until_rest, state.clock = clock.rounds == "rest", clock.clock
    if clock.damage is not None:
        state.damage = {clock.type or "": str(clock.damage)}
    return state


def is_shown_to(fight: Fight, creature: Creature, id: str, sides: Container[str]) -> bool:
    """Returns whether enemies of these sides can see that a creature has a condition."""
    condition, state = fight.compiled.conditions[id], creature.conditions.get(id)
    if condition.plain or not (state and condition.shown_to_giver):
        return condition.plain
    givers = (fight.creatures.get(giver or "") for giver in (state.source, *state.givers))
    return any(giver is not None and giver.side in sides for giver in givers)


def is_plain(fight: Fight, creature: Creature, id: str) -> bool:
    """Returns whether every hero who sees a creature may be told that it has a condition."""
    condition = fight.compiled.conditions[id]
    if condition.plain or not condition.shown_to_giver:
        return condition.plain
    return all(is_shown_to(fight, creature, id, (one.side,)) for one in fight.enemies_of(creature) if one.hero)


def tell_gained(fight: Fight, creature: Creature, id: str, lowered: bool = False) -> None:
    state, plain = creature.conditions[id], is_plain(fight, creature, id)
    fight.tell(ConditionChanged(creature.id, id, True, state.rounds, plain, state.value, lowered))


def give(fight: Fight, creature: Creature, id: str, state: ConditionState) -> None:
    """Gives a creature a condition.

    Gaining a condition again keeps the longer duration and the higher value. The immune gain nothing.
    """
    held, condition = creature.conditions.get(id), fight.compiled.conditions[id]
    if creature.is_immune(id):
        fight.tell(Did(creature.id, _IMMUNE, fight.compiled.word_for(id)))
        return
    if held is None:
        state.fresh = fight.turn == creature.id
        state.waits = state.clock is not None and fight.turn is not None and fight.turn == state.source
        held = creature.conditions[id] = state
    else:
        if _length(state) > _length(held):
            held.rounds, held.for_fight, held.until_rest = state.rounds, state.for_fight, state.until_rest
        if condition.shown_to_giver and state.source and state.source not in (held.source, *held.givers):
            held.givers += (state.source,)
        condition.merge(held, state)
    tell_gained(fight, creature, id)
    refresh(fight, creature)
    if condition.lapses(fight, held):
        lift(fight, creature, id)
    else:
        for gained in (id, *held.implied):
            fight.compiled.conditions[gained].on_gained(fight, creature)


def give_all(fight: Fight, creature: Creature, gives: Gives, source: Creature | None) -> None:
    for id, duration in gives.items():
        give(
            fight,
            creature,
            id,
            state_of_duration(fight.compiled.conditions[id], duration, source.id if source else None),
        )


def lift(fight: Fight, creature: Creature, id: str) -> None:
    if id in creature.conditions:
        plain = is_plain(fight, creature, id)
        del creature.conditions[id]
        fight.tell(ConditionChanged(creature.id, id, False, None, plain))
        refresh(fight, creature)


def lower(fight: Fight, creature: Creature, id: str, by: int = 1) -> None:
    """Lowers the value of a condition, which ends at 0."""
    state = creature.conditions.get(id)
    if state is None or not state.value:
        return
    state.value -= by
    if state.value <= 0:
        lift(fight, creature, id)
    else:
        tell_gained(fight, creature, id, lowered=True)
        refresh(fight, creature)


def replace_all(fight: Fight, creature: Creature, wanted: Gives) -> None:
    """Sets a creature's conditions in one go, so that those which stay are never gone in between.

    One that stays keeps how far it has come, and its source and bonds unless its new clock spells them out.
    """
    before, conditions = creature.conditions, fight.compiled.conditions
    creature.conditions = {}
    wanted = {id: duration for id, duration in wanted.items() if not creature.is_immune(id)}
    for id in before:
        if id not in wanted:
            fight.tell(ConditionChanged(creature.id, id, False, None, conditions[id].plain))
    for id, duration in wanted.items():
        new, old = state_of_duration(conditions[id], duration), before.get(id)
        if old is None:
            new.fresh = fight.turn == creature.id
        elif isinstance(duration, Clock):
            new.fresh, new.stage, new.waits, new.implied = old.fresh, old.stage, old.waits, old.implied
        else:
            new = structs.replace(
                old, rounds=new.rounds, for_fight=new.for_fight, until_rest=new.until_rest, value=new.value
            )
        creature.conditions[id] = new
        if new != old:
            tell_gained(fight, creature, id)
    refresh(fight, creature)
    end_lapsed(fight)


def shorten(fight: Fight, creature: Creature, id: str, rounds: int) -> None:
    state = creature.conditions[id]
    if state.rounds is not None:
        state.rounds -= rounds
        if state.rounds <= 0:
            lift(fight, creature, id)


def run_clocks(fight: Fight, creature: Creature) -> None:
    """Lets each condition do its work and drop by one at the end of a turn, until its bearer drops out."""
    for id, condition in list(creature.in_effect.items()):
        if creature.in_play and id in creature.conditions:
            condition.before_clocks(fight, creature, creature.conditions[id])
    have_run: set[str] = set()
    for id, state in list(creature.conditions.items()):
        if state.fresh:
            continue
        for running in (id, *state.implied):
            if creature.in_play and id in creature.conditions and running not in have_run:
                have_run.add(running)
                fight.compiled.conditions[running].at_turn_end(fight, creature)
        if creature.in_play and id in creature.conditions and not (state.clock and _follows_source(fight, state)):
            shorten(fight, creature, id, 1)


def run_source_clocks(fight: Fight, source: Creature, clock: SourceClock) -> None:
    """Drops the clocks that follow this end of a creature's turn (A9)."""
    for bearer in fight.creatures.values():
        for id, state in list(bearer.conditions.items()):
            if state.source == source.id and state.clock and id in bearer.conditions:
                waited, state.waits = state.waits and clock == "source_end", False
                if state.clock == clock and not waited and source.in_play:
                    shorten(fight, bearer, id, 1)


def _follows_source(fight: Fight, state: ConditionState) -> bool:
    source = fight.creatures.get(state.source or "")
    return source is not None and source.in_play and not source.left_out


def set_status(fight: Fight, creature: Creature, status: str) -> None:
    if creature.status != status:
        creature.status = status
        creature.on_status_change()
        fight.tell(StatusChanged(creature.id, status))
        refresh(fight, creature)


def refresh(fight: Fight, creature: Creature) -> None:
    """Draws the consequences of a change in a creature's conditions, wounds, status or footing."""
    before = creature.perception_key, creature.airborne
    derive(fight, creature)
    if creature.incapacitated or creature.status != FIGHTING:
        if not (creature.effort and creature.effort[0] == creature.escape):
            interrupt(fight, creature)
        end_lapsed(fight)
    if before != (creature.perception_key, creature.airborne) or creature.lit:
        perception.update_secrets(fight, creature)


def end_holds(fight: Fight, mover: Creature, pushed: bool = False) -> None:
    """Ends the holds on, and of, a creature that has moved. One without a source ends only if it was `pushed`."""
    for id in fight.compiled.holds:
        for bearer in fight.creatures.values():
            state = bearer.conditions.get(id)
            if state and (state.source or pushed) and mover.id in (bearer.id, state.source):
                lift(fight, bearer, id)


def end_lapsed(fight: Fight) -> None:
    for bearer in fight.creatures.values():
        if bearer.conditions:
            for id, state in list(bearer.conditions.items()):
                if fight.compiled.conditions[id].lapses(fight, state):
                    lift(fight, bearer, id)


def _length(state: ConditionState) -> tuple[int, int]:
    if state.rounds is not None:
        return 0, state.rounds
    return (1 if state.for_fight else 2 if state.until_rest else 3), 0
