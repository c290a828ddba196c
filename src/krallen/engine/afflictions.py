"""Gaining and losing conditions, their clocks, and what follows from them (K10, K34)."""

from msgspec import structs

from krallen.engine import watch
from krallen.engine.condition import Condition
from krallen.engine.creature import ACTIONS_A_TURN, Affliction, Creature
from krallen.engine.efforts import interrupt
from krallen.engine.events import Afflicted, StatusChanged
from krallen.engine.fight import Fight
from krallen.engine.sheet import Clock, Gives, Rounds
from krallen.engine.terms import FIGHTING

INCAPACITATED = "incapacitated"


def affliction_of(duration: Rounds | Clock, source: str | None = None) -> Affliction:
    clock = duration if isinstance(duration, Clock) else Clock(rounds=duration)
    rounds = clock.rounds if isinstance(clock.rounds, int) else None
    return Affliction(rounds, clock.rounds == "fight", clock.source or source, clock.skill, clock.difficulty)


def give(fight: Fight, creature: Creature, id: str, affliction: Affliction) -> None:
    """Gaining a condition again keeps the longer duration, and changes nothing else."""
    held = creature.conditions.get(id)
    if held is None:
        affliction.fresh = fight.turn == creature.id
        held = creature.conditions[id] = affliction
    elif _length(affliction) > _length(held):
        held.rounds, held.for_fight = affliction.rounds, affliction.for_fight
    condition = fight.setting.conditions[id]
    fight.tell(Afflicted(creature.id, id, True, held.rounds, condition.plain))
    refresh(fight, creature)
    if condition.lapses(fight, held):
        lift(fight, creature, id)


def give_all(fight: Fight, creature: Creature, gives: Gives, source: Creature) -> None:
    for id, duration in gives.items():
        give(fight, creature, id, affliction_of(duration, source.id))


def lift(fight: Fight, creature: Creature, id: str) -> None:
    if creature.conditions.pop(id, None) is not None:
        fight.tell(Afflicted(creature.id, id, False, None, fight.setting.conditions[id].plain))
        refresh(fight, creature)


def replace_all(fight: Fight, creature: Creature, wanted: Gives) -> None:
    """Sets a creature's conditions in one go, so that those which stay are never gone in between.

    One that stays keeps how far it has come, and its source and bonds unless its new clock spells them out.
    """
    before, conditions = creature.conditions, fight.setting.conditions
    creature.conditions = {}
    for id in before:
        if id not in wanted:
            fight.tell(Afflicted(creature.id, id, False, None, conditions[id].plain))
    for id, duration in wanted.items():
        new, old = affliction_of(duration), before.get(id)
        if old is None:
            new.fresh = fight.turn == creature.id
        elif isinstance(duration, Clock):
            new.fresh, new.stage = old.fresh, old.stage
        else:
            new = structs.replace(old, rounds=new.rounds, for_fight=new.for_fight)
        creature.conditions[id] = new
        if new != old:
            fight.tell(Afflicted(creature.id, id, True, new.rounds, conditions[id].plain))
    refresh(fight, creature)
    end_lapsed(fight)


def shorten(fight: Fight, creature: Creature, id: str, rounds: int) -> None:
    affliction = creature.conditions[id]
    if affliction.rounds is not None:
        affliction.rounds -= rounds
        if affliction.rounds <= 0:
            lift(fight, creature, id)


def run_clocks(fight: Fight, creature: Creature) -> None:
    """At the end of a turn each condition does its work and drops by one, until its bearer drops out."""
    for id, affliction in list(creature.conditions.items()):
        if creature.status == FIGHTING and id in creature.conditions and not affliction.fresh:
            fight.setting.conditions[id].runs(fight, creature)
            if creature.status == FIGHTING and id in creature.conditions:
                shorten(fight, creature, id, 1)


def set_status(fight: Fight, creature: Creature, status: str) -> None:
    if creature.status != status:
        creature.status = status
        creature.defending = False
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
        watch.settle(fight, creature)


def end_lapsed(fight: Fight) -> None:
    for bearer in fight.creatures.values():
        if bearer.conditions:
            for id, affliction in list(bearer.conditions.items()):
                if fight.setting.conditions[id].lapses(fight, affliction):
                    lift(fight, bearer, id)


def derive(fight: Fight, creature: Creature) -> None:
    """Works out the conditions in effect, and with them the actions a turn."""
    creature.allowance = ACTIONS_A_TURN if creature.rolled_actions is None else creature.rolled_actions
    ids = fight.rules.implied(fight, creature)
    if not ids and not creature.conditions:
        creature.effects, creature.escape = {}, None
        creature.incapacitated = creature.blind = creature.invisible = False
    else:
        _derive_from(fight, creature, ids)
    creature.guise = fight.setting.guises[creature.size, creature.senses, creature.blind, creature.invisible]


def _derive_from(fight: Fight, creature: Creature, ids: tuple[str, ...]) -> None:
    conditions = fight.setting.conditions
    for id, affliction in creature.conditions.items():
        ids += (id, *conditions[id].implies(affliction))
    effects: list[Condition] = [conditions[id] for id in dict.fromkeys(ids)]
    creature.allowance += sum(effect.actions for effect in effects)
    escapes = {effect.escape for effect in effects if effect.incapacitates}
    if creature.allowance <= 0 and any(effect.actions < 0 for effect in effects):
        escapes.add(None)
    if escapes:
        effects.append(conditions[INCAPACITATED])
    creature.incapacitated = bool(escapes)
    creature.escape = escapes.pop() if len(escapes) == 1 else None
    creature.blind = any(effect.blinds for effect in effects)
    creature.invisible = any(effect.hides for effect in effects)
    creature.effects = {effect.id: effect for effect in sorted(effects, key=lambda effect: effect.priority)}


def _length(affliction: Affliction) -> tuple[int, int]:
    if affliction.rounds is not None:
        return 0, affliction.rounds
    return (1 if affliction.for_fight else 2), 0
