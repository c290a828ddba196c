"""Who belongs to the party, and its sheets as they stand."""

from collections.abc import Collection

from msgspec import structs

from krallen.engine.creature import ConditionState, Creature
from krallen.engine.fight import Fight
from krallen.engine.inventory import objects_of
from krallen.engine.sheet import Clock, Rounds, Sheet

_NOT_COMING = ("defeated", "dead", "fallen", "fled")


def party_in(fight: Fight) -> dict[str, Creature]:
    """Returns the heroes, their companions, and whoever else is on their side and can follow them."""
    sides = {one.side for one in fight.everyone.values() if one.hero}
    return {
        id: one
        for id, one in fight.everyone.items()
        if one.hero or (one.side in sides and one.status not in _NOT_COMING)
    }


def lasting_conditions(fight: Fight, creature: Creature, party: Collection[str]) -> dict[str, ConditionState]:
    """Returns copies of the conditions that outlast the way to another place, without ties to anyone left behind."""
    lasting = {}
    for id, state in creature.conditions.items():
        if id == "prone" or state.for_fight or (id in fight.compiled.holds and state.source is not None):
            continue
        source = state.source if state.source in party else None
        givers = tuple(giver for giver in state.givers if giver in party)
        clock = state.clock if source else None
        lasting[id] = structs.replace(state, source=source, givers=givers, clock=clock, fresh=False, waits=False)
    return lasting


def carry_over(fight: Fight) -> dict[str, Sheet]:
    """Returns copies of the party's sheets as they stand, for a draft or a template.

    A sheet cannot hold all that a creature has, such as a second type of lasting damage. `travel` takes that along too.
    """
    return {id: fight.scene.for_travel(_as_it_stands(fight, creature)) for id, creature in party_in(fight).items()}


def _as_it_stands(fight: Fight, creature: Creature) -> Sheet:
    sheet, known = creature.current_sheet(), fight.compiled.conditions
    clocks = {id: _clock(state) for id, state in lasting_conditions(fight, creature, ()).items()}
    return structs.replace(
        sheet,
        at=None,
        facing="north",
        initiative=None,
        detection={},
        patrol=(),
        avoiding_notice=False,
        light=sheet.light and structs.replace(sheet.light, lit=creature.lit),
        conditions={id: None if it == Clock() else it for id, it in clocks.items() if not known[id].clock_error(it)},
        objects=objects_of(fight, creature),
    )


def _clock(state: ConditionState) -> Clock:
    """Returns a condition as a sheet writes it. Of several types of lasting damage, a sheet holds only the first."""
    type, damage = next(iter(state.damage.items()), ("", None))
    rounds: Rounds = "rest" if state.until_rest else state.rounds
    return Clock(
        rounds=rounds,
        skill=state.skill,
        difficulty=state.difficulty,
        value=state.value or None,
        damage=damage,
        type=type or None,
    )
