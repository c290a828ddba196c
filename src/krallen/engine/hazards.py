"""Where the hazards are, who knows of them, and whom they would catch (A10)."""

from collections.abc import Iterable, Mapping

from krallen.board import Square, footprint
from krallen.engine import perception
from krallen.engine.ability import Hazard
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight, HazardState
from krallen.words import Text, verbatim

_FINDS = Phrase(Text("{who} notices a danger: {what}.", "{who} bemerkt eine Gefahr: {what}."))


def hazard_name(id: str, hazard: Hazard) -> Text:
    return verbatim(hazard.name or id)


def set_up_hazards(fight: Fight, before: Mapping[str, Hazard]) -> None:
    """Gives each hazard of the scene its state. One that was on the same squares `before` keeps its own."""
    states = {}
    for id, hazard in fight.scene.hazards.items():
        state = fight.hazards[id] if id in before and before[id].at == hazard.at else HazardState()
        sides = {side for side in state.found_by if side != before[id].side} | {hazard.side}
        states[id] = HazardState(state.armed, sorted(side for side in sides if side))
    fight.hazards = states


def find(fight: Fight, id: str, finder: Creature, phrase: Phrase = _FINDS) -> None:
    """Lets a creature's side know of a hazard."""
    state = fight.hazards[id]
    if finder.side not in state.found_by:
        state.found_by = sorted([*state.found_by, finder.side])
        fight.tell(Did(finder.id, phrase, hazard_name(id, fight.scene.hazards[id])))


def in_line_of_sight(fight: Fight, creature: Creature, square: Square) -> bool:
    return perception.look(fight, fight.stand_in(square), creature).in_line


def notice_hazards(fight: Fight, creatures: Iterable[Creature]) -> None:
    """Lets each of these creatures find the hazards that need no search, if it sees one of their squares."""
    plain = [id for id, hazard in fight.scene.hazards.items() if hazard.notice is None]
    for creature in creatures if plain else ():
        for id in plain:
            if creature.fighting and creature.side not in fight.hazards[id].found_by:
                squares = fight.compiled.hazard_squares[id]
                if any(perception.look(fight, fight.stand_in(at), creature).seen for at in squares):
                    find(fight, id, creature)


def threatening(fight: Fight, creature: Creature, flies: bool) -> list[str]:
    """Returns the hazards that would spring on a creature."""
    hazards = fight.scene.hazards
    return [
        id for id, state in fight.hazards.items() if state.armed and not flies and hazards[id].side != creature.side
    ]


def entered(fight: Fight, creature: Creature, start: Square, end: Square) -> list[str]:
    """Returns the hazards that one step of a creature sets off."""
    new = set(footprint(end, creature.size)).difference(footprint(start, creature.size))
    squares = fight.compiled.hazard_squares
    return [id for id in threatening(fight, creature, creature.airborne) if not new.isdisjoint(squares[id])]


def spring_all(fight: Fight, victim: Creature, ids: Iterable[str]) -> None:
    for id in ids:
        if victim.in_play:
            fight.rules.abilities.spring(fight, victim, id)
