"""How a fight begins and ends, and how a latecomer joins it (K6, K7, K9, K42, K44)."""

from collections import defaultdict
from collections.abc import Container, Mapping
from functools import partial
from typing import Generic

from msgspec import msgpack, structs
from typing_extensions import TypeVar

from krallen.engine import resources, turns
from krallen.engine.command import GmCommand
from krallen.engine.condition_changes import lift, refresh, set_status
from krallen.engine.creature import Creature
from krallen.engine.efforts import interrupt
from krallen.engine.events import Exposure, Rolled, Ruled
from krallen.engine.fight import Fight, Survivor
from krallen.engine.perception import detection, judge_sneak
from krallen.engine.rolling import roll
from krallen.engine.scene import NEUTRAL, InitiativeCheck
from krallen.engine.sheet import CreatureId, SideOrCreatureId
from krallen.engine.terms import COVER
from krallen.stealth.states import HIDDEN, UNNOTICED
from krallen.words import Text

_BEGINS = Text("A fight begins.", "Ein Kampf beginnt.")
_JOINS = Text("{who} joins the fight.", "{who} greift in den Kampf ein.")
_ENDS = Text("The fight is over.", "Der Kampf ist vorbei.")


Asked = TypeVar("Asked", bound=InitiativeCheck, default=InitiativeCheck)


class StartFight(GmCommand, Generic[Asked], frozen=True, kw_only=True, tag="start_fight"):
    initiative: dict[SideOrCreatureId, Asked] = {}
    ready: bool | None = None
    avoid_notice: tuple[CreatureId, ...] | None = None
    """Those who roll their stealth (S12). By default, those who are avoiding notice."""
    without: tuple[CreatureId, ...] = ()
    """Those who stay out, with their companions (E7)."""


def start_fight(
    fight: Fight, checks: Mapping[str, InitiativeCheck], ready: bool | None, lurkers: list[Creature]
) -> None:
    """Starts a fight.

    What the file says of initiative and readiness holds for the first fight only. `lurkers` avoid notice.
    """
    if not fight.fights:
        checks = {**fight.scene.initiative, **checks}
        ready = fight.scene.ready if ready is None else ready
    fight.fights += 1
    fight.survivors = None
    fight.tell(Ruled(None, _BEGINS, exposed=Exposure.PUBLIC))
    fighters = [creature for creature in fight.creatures.values() if creature.in_play and not creature.left_out]
    lurkers = [one for one in fighters if one in lurkers]
    checks = {**checks, **{one.id: _with_stealth(fight, one, checks) for one in lurkers}}
    for lurker in lurkers:
        lurker.initiative = None
    rolls = roll_initiative(fight, fighters, checks)
    for lurker in lurkers:
        own = rolls.get(lurker.id) or _roll_for(fight, lurker, [], checks)
        _avoid_notice(fight, lurker, own)
    for creature in fighters:
        creature.on_fight_start(bool(ready))
    _enter_fight(fight, fighters)
    turns.pass_turn(fight)


def _enter_fight(fight: Fight, creatures: list[Creature]) -> None:
    """Resets the resources that last a fight, and fires the triggers for its start (A5, A6)."""
    for creature in creatures:
        if creature.resources:
            resources.reset(fight, creature, ("fight",))
    for creature in creatures:
        if creature.abilities.triggered:
            fight.rules.abilities.trigger(fight, creature, "fight_start")


def roll_initiative(
    fight: Fight, creatures: list[Creature], checks: Mapping[str, InitiativeCheck]
) -> dict[str, Rolled]:
    """Rolls for those who have no result yet, in their order, and returns the rolls. Companions take their owner's."""
    rolling = [one for one in creatures if one.initiative is None and one.owner == one.id]
    alike: dict[object, list[Creature]] = defaultdict(list)
    for creature in rolling:
        alike[_likeness(creature, checks)].append(creature)
    rolls: dict[str, Rolled] = {}

    def roll_for(group: list[Creature]) -> None:
        rolls[group[0].id] = _roll_for(fight, group[0], group, checks)

    fight.answers.all_at_once(fight, {group[0].id: partial(roll_for, group) for group in alike.values()})
    for creature in creatures:
        owner = fight.creatures[creature.owner]
        if owner.initiative is None:
            _roll_for(fight, creature, [owner], checks)
        creature.initiative = owner.initiative
    return rolls


def _with_stealth(fight: Fight, creature: Creature, checks: Mapping[str, InitiativeCheck]) -> InitiativeCheck:
    asked, skill = _asked_of(creature, checks), fight.rules.stealth_skill
    if asked.skill == skill:
        return structs.replace(asked, together=False)
    return fight.rules.own_type(InitiativeCheck)(skill=skill, difficulty=asked.difficulty)


def _avoid_notice(fight: Fight, lurker: Creature, initiative: Rolled) -> None:
    """Holds its initiative roll, without cover or difficulty, against each enemy as a Sneak on the spot (S12)."""
    lurker.lurking = True
    bonus = initiative.check.bonus - sum(by for reason, by in initiative.check.dice_from if reason == COVER)
    check = structs.replace(initiative.check, bonus=bonus, difficulty=None, difficulty_from=[])
    rolled = Rolled(lurker.id, check, initiative.result, initiative.fumbled)
    for enemy in fight.enemies_of(lurker) if fight.house.stealth else ():
        if not (enemy.id in lurker.secrets and lurker.secrets[enemy.id].pinned):
            judge_sneak(fight, rolled, enemy, max(HIDDEN, detection(fight, lurker, enemy)), (lurker.at,))


def _asked_of(creature: Creature, checks: Mapping[str, InitiativeCheck]) -> InitiativeCheck:
    return checks.get(creature.id) or checks.get(creature.side) or InitiativeCheck()


def _likeness(creature: Creature, checks: Mapping[str, InitiativeCheck]) -> object:
    """Returns a key that is equal for those who roll together."""
    asked = _asked_of(creature, checks)
    if not asked.together:
        return creature.id
    sheet = structs.replace(
        creature.sheet, name=None, at=None, facing="north", detection={}, objects={}, patrol=(), light=None, notes=""
    )
    return msgpack.encode((sheet, asked))


def _roll_for(fight: Fight, roller: Creature, group: list[Creature], checks: Mapping[str, InitiativeCheck]) -> Rolled:
    check = fight.rules.initiative(fight, roller, _asked_of(roller, checks))
    check.shared_by = len(group) or 1
    rolled = roll(fight, roller, check)
    for creature in group:
        creature.initiative = rolled.extras
    return rolled


def join(fight: Fight, creatures: list[Creature]) -> None:
    """Puts latecomers into this round's order. One whose place has passed acts from the next round."""
    if not fight.round:
        return
    taking_part = (one for one in creatures if one.in_play and not one.left_out and one.id not in fight.away)
    late = [one for one in taking_part if one.id not in fight.order]
    roll_initiative(fight, late, fight.scene.initiative if fight.fights == 1 else {})
    for creature in late:
        mine = turns.standing(fight, creature)
        later = (at for at, id in enumerate(fight.order) if turns.standing(fight, fight.creatures[id]) > mine)
        fight.order.insert(next(later, len(fight.order)), creature.id)
    _enter_fight(fight, late)


def with_companions(fight: Fight, ids: Container[str]) -> list[Creature]:
    return [one for one in fight.creatures.values() if one.id in ids or one.owner in ids]


def bring_in(fight: Fight, ids: Container[str]) -> None:
    """Lets creatures that were left out join the fight, with their companions (E7)."""
    late = [one for one in with_companions(fight, ids) if one.left_out]
    for creature in late:
        creature.left_out = False
        if creature.in_play:
            fight.tell(Ruled(creature.id, _JOINS, exposed=Exposure.NOTICED))
    join(fight, late)


def bring_in_the_attacked(fight: Fight) -> None:
    """Adds those who were attacked to the fight.

    Their coming can hurt others who were left out, and so can a turn that then begins.
    """
    while fight.drawn_in:
        attacked, fight.drawn_in = fight.drawn_in, []
        bring_in(fight, [id for id in attacked if id in fight.creatures and fight.creatures[id].fighting])
        turns.move_on(fight)


def proposed_without(fight: Fight) -> tuple[str, ...]:
    """Returns whom to leave out of a fight: those who have noticed no enemy, and been noticed by none (E7).

    An owner and its companions stay out only together.
    """
    fighters = [one for one in fight.creatures.values() if one.in_play]
    involved = {
        one.owner
        for one in fighters
        for other in fighters
        if other.side not in (one.side, NEUTRAL) and (_noticed(fight, one, other) or _noticed(fight, other, one))
    }
    return tuple(one.id for one in fighters if one.owner not in involved)


def share_initiative(fight: Fight, creature: Creature, initiative: int | None) -> None:
    """Sets it for a creature, its owner and its companions. The order changes from the next round."""
    for other in fight.everyone.values():
        if other.owner == creature.owner:
            other.initiative, other.moved_to = initiative, None


def end_fight(fight: Fight) -> None:
    turns.break_off_turn(fight)
    heroes = [creature for creature in fight.creatures.values() if creature.hero]
    fight.survivors = [
        Survivor(one.side, tuple(hero.id for hero in heroes if _noticed(fight, one, hero)))
        for one in fight.creatures.values()
        if one.fighting and not one.left_out
    ]
    fight.round, fight.turn, fight.order, fight.cooldowns = 0, None, [], {}
    fight.tell(Ruled(None, _ENDS, exposed=Exposure.PUBLIC))
    fight.on_fight_end()
    for creature in fight.everyone.values():
        _stand_down(fight, creature)


def _noticed(fight: Fight, creature: Creature, hero: Creature) -> bool:
    return creature.side == hero.side or detection(fight, creature, hero) is not UNNOTICED


def _stand_down(fight: Fight, creature: Creature) -> None:
    interrupt(fight, creature)
    creature.initiative = creature.rolled_actions = creature.moved_to = None
    creature.ended = creature.reacted = creature.spent = creature.diagonals = 0
    creature.done, creature.postponed, creature.wary_of = {}, False, ()
    creature.left_out = False
    creature.on_fight_end()
    for state in creature.conditions.values():
        state.waits = False
    for id in [id for id, state in creature.conditions.items() if state.for_fight]:
        if creature.in_play or creature.hero:
            lift(fight, creature, id)
        else:
            del creature.conditions[id]  # That a beaten foe lowers its shield is no news.
    set_status(fight, creature, creature.status_after_fight())
    refresh(fight, creature)
