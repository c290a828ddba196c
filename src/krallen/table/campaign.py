"""What the heroes take with them from one encounter into the next."""

from msgspec import structs

from krallen.engine.creature import ConditionState, Creature
from krallen.engine.fight import Fight
from krallen.engine.sheet import Clock, Sheet


def carry_over(fight: Fight) -> dict[str, Sheet]:
    """The heroes and their companions as they are now, without anything that ties them to this map or this fight."""
    return {id: fight.scene.for_travel(_as_it_stands(fight, one)) for id, one in fight.everyone.items() if one.hero}


def _as_it_stands(fight: Fight, hero: Creature) -> Sheet:
    sheet = hero.current_sheet()
    lasting = (
        (id, _clock(one))
        for id, one in hero.conditions.items()
        if one.rounds is None and not one.for_fight and (one.source is None or one.until_rest)
    )
    stashed = {id for id, item in fight.objects.items() if item.square is not None}
    return structs.replace(
        sheet,
        at=None,
        facing="north",
        initiative=None,
        detection={},
        conditions={
            id: None if clock == Clock() else clock
            for id, clock in lasting
            if id != "prone" and not fight.compiled.conditions[id].clock_error(clock)
        },
        objects={id: carried for id, carried in sheet.objects.items() if id not in stashed},
    )


def _clock(state: ConditionState) -> Clock:
    """Returns a condition as a sheet writes it. Of several types of lasting damage, a sheet holds only the first."""
    type, damage = next(iter(state.damage.items()), ("", None))
    return Clock(
        rounds="rest" if state.until_rest else None,
        skill=state.skill,
        difficulty=state.difficulty,
        value=state.value or None,
        damage=damage,
        type=type or None,
    )
