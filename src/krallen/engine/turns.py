"""Rounds and turns (K7, K8)."""

from functools import partial

from krallen.engine import perception, resources
from krallen.engine.condition_changes import refresh, run_clocks, run_source_clocks
from krallen.engine.creature import Creature
from krallen.engine.events import RoundBegan, TurnBegan
from krallen.engine.fight import Fight


def standing(fight: Fight, creature: Creature) -> tuple[int, bool, int, float]:
    """Returns what the order of a round is sorted by (K6). Companions stand with their owner (K42)."""
    if creature.moved_to is not None:
        return creature.moved_to
    lead = fight.creatures[creature.owner]
    return -(creature.initiative or 0), lead.hero != fight.rules.players_win_ties, lead.rank, creature.place


def move_beside_turn(fight: Fight, creature: Creature, after: bool) -> None:
    """Moves a creature to directly before or after the one whose turn it is, for the rest of the fight."""
    if fight.turn is None or fight.turn == creature.id or creature.id not in fight.order:
        return
    fight.order.remove(creature.id)
    initiative, ties, rank, place = standing(fight, fight.creatures[fight.turn])
    way = 1 if after else -1
    others = (standing(fight, fight.creatures[id]) for id in fight.order)
    gaps = [gap for other in others if other[:3] == (initiative, ties, rank) and (gap := way * (other[3] - place)) > 0]
    creature.moved_to = initiative, ties, rank, place + way * min(gaps, default=1) / 2
    fight.order.insert(fight.order.index(fight.turn) + after, creature.id)


def begin_round(fight: Fight) -> None:
    fight.round += 1
    taking_part = [
        creature for creature in fight.creatures.values() if creature.initiative is not None and not creature.left_out
    ]
    taking_part.sort(key=partial(standing, fight))
    fight.order = [creature.id for creature in taking_part]
    for creature in taking_part:
        creature.postponed = False
    fight.tell(RoundBegan(fight.round))


def begin_turn(fight: Fight, creature: Creature) -> None:
    if fight.cooldowns and creature.turn_put_off:
        resources.run_cooldowns(fight, creature.id)  # The turn that it never resumed ends only now.
    fight.turn = creature.id
    creature.spent = creature.diagonals = 0
    creature.done = {}
    creature.on_turn_start()
    fight.tell(TurnBegan(creature.id))
    if creature.postponed:
        creature.postponed = False
        return
    if creature.rolled_actions is not None:
        creature.rolled_actions = None
        refresh(fight, creature)
    if creature.conditions:
        for state in creature.conditions.values():
            state.fresh = False
    if fight.has_source_clocks:
        run_source_clocks(fight, creature, "source_start")
    if creature.resources:
        resources.reset(fight, creature, ("turn",))
    if creature.abilities.triggered:
        fight.rules.abilities.trigger(fight, creature, "turn_start")
    if creature.conditions:
        for id, condition in list(creature.in_effect.items()):
            held = id in creature.conditions or any(id in state.implied for state in creature.conditions.values())
            if held and creature.in_play:
                condition.at_turn_start(fight, creature, creature.state_of(id))
    fight.rules.at_turn_start(fight, creature)


def break_off_turn(fight: Fight) -> None:
    """Ends what lasts no longer than the turn in progress, which the GM cuts short (S13)."""
    if fight.turn is not None:
        perception.end_diversion(fight, fight.creatures[fight.turn], fight.creatures)


def end_turn(fight: Fight, creature: Creature) -> None:
    if creature.abilities.triggered:
        fight.rules.abilities.trigger(fight, creature, "turn_end")
    if creature.conditions:
        run_clocks(fight, creature)
    if fight.has_source_clocks:
        run_source_clocks(fight, creature, "source_end")
    pass_turn(fight)


def pass_turn(fight: Fight) -> None:
    """Gives the turn to the next one who has not had it in this round. With nobody left, the fight waits for the GM."""
    creatures = fight.creatures
    waiting: list[str] = []
    if fight.turn is not None:
        ending = creatures[fight.turn]
        ending.ended = fight.round
        if fight.cooldowns:
            resources.run_cooldowns(fight, None if ending.turn_put_off else ending.id)
        if ending.secrets:
            perception.end_diversion(fight, ending, creatures)
        waiting = fight.order[fight.order.index(fight.turn) + 1 :]
    for id in waiting:
        creature = creatures[id]
        if creature.ended != fight.round and creature.in_play:
            begin_turn(fight, creature)
            return
    fight.turn = None
    if any(creature.in_play and not creature.left_out for creature in creatures.values()):
        begin_round(fight)
        begin_turn(fight, next(creatures[id] for id in fight.order if creatures[id].in_play))


def move_on(fight: Fight) -> None:
    """Ends the turn after a command, if its creature has left the fight."""
    if fight.round and fight.turn is None:
        pass_turn(fight)
    while fight.turn is not None and not fight.creatures[fight.turn].in_play:
        pass_turn(fight)
