"""Creatures leave the scene and come back. Those who are away are kept apart, so that no rule meets them (E6)."""

from krallen.engine import initiative, perception, turns
from krallen.engine.condition_changes import end_holds, end_lapsed
from krallen.engine.conditions_in_effect import derive
from krallen.engine.creature import Creature
from krallen.engine.efforts import interrupt
from krallen.engine.events import Exposure, Ruled
from krallen.engine.fight import Fight
from krallen.engine.setup import introduce
from krallen.words import Text

_AWAY = Text("{who} is away.", "{who} ist abwesend.")
_BACK = Text("{who} is back.", "{who} ist wieder da.")


def take_out(fight: Fight, leaving: list[Creature]) -> None:
    """Takes creatures off the map and out of the order, and passes on a turn of theirs. They keep their health."""
    gone = {one.id for one in leaving}
    for creature in leaving:
        interrupt(fight, creature)
        end_holds(fight, creature)
        creature.left_out = True
    fight.order = [id for id in fight.order if id not in gone or id == fight.turn]
    if fight.turn in gone:
        turns.pass_turn(fight)
    fight.order = [id for id in fight.order if id not in gone]
    for creature in leaving:
        del fight.creatures[creature.id]
        fight.regroup()
        creature.left_out, creature.secrets, creature.overruled = False, {}, {}
        creature.lurking = creature.taking_cover = False
        for other in fight.creatures.values():
            other.secrets.pop(creature.id, None)
            other.overruled.pop(creature.id, None)
    end_lapsed(fight)
    perception.update_all_secrets(fight)


def send_away(fight: Fight, leaving: list[Creature]) -> None:
    for creature in leaving:
        fight.tell(Ruled(creature.id, _AWAY, exposed=Exposure.NOTICED))
    take_out(fight, leaving)
    for creature in leaving:
        fight.away[creature.id] = creature
        derive(fight, creature)


def bring_back(fight: Fight, returning: list[Creature]) -> None:
    """Puts creatures that were away on their squares, and into a fight as latecomers."""
    everyone = fight.everyone
    for creature in returning:
        del fight.away[creature.id]
        derive(fight, creature)
    fight.creatures = {id: one for id, one in everyone.items() if id not in fight.away}
    fight.regroup()
    introduce(fight, returning)
    for creature in returning:
        fight.tell(Ruled(creature.id, _BACK, exposed=Exposure.NOTICED))
    initiative.join(fight, returning)
