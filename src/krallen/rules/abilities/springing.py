"""A hazard springs, or is found by a search (A10)."""

from collections.abc import Callable

from krallen.board import Square
from krallen.dice import Degree
from krallen.engine import hazards
from krallen.engine.ability import Ability, Consequences
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase, Rolled, Ruled
from krallen.engine.fight import Fight
from krallen.rules.abilities.effects import take_effect
from krallen.rules.abilities.sentences import Describer
from krallen.rules.abilities.use import Use
from krallen.words import Text

_SETS_OFF = Phrase(Text("{who} sets off: {what}.", "{who} löst aus: {what}."))
_SEES = Phrase(Text("{who} sees it go off: {what}.", "{who} sieht, wie es losgeht: {what}."))
_MISSED = Text("{who} overlooks “{what}”, which needs {amount}.", "{who} übersieht „{what}“; nötig wäre {amount}.")


def spring(fight: Fight, victim: Creature, id: str) -> None:
    hazard, state = fight.scene.hazards[id], fight.hazards[id]
    name = hazards.hazard_name(id, hazard)
    state.armed = not hazard.once
    state.found_by = sorted({*state.found_by, victim.side})
    fight.tell(Did(victim.id, _SETS_OFF, name))
    for one in fight.creatures.values():
        may_learn = one.fighting and one.side not in state.found_by
        if may_learn and any(hazards.in_line_of_sight(fight, one, at) for at in fight.compiled.hazard_squares[id]):
            hazards.find(fight, id, one, _SEES)
    written = Ability(**{key: getattr(hazard, key) for key in Consequences.__struct_fields__})
    ability = CompiledAbility(id, written, Describer(fight.rules, fight.scene).ability)
    take_effect(fight, Use.of(ability, None), [victim], None)


def search(fight: Fight, rolled: Rolled, covers: Callable[[Square, int], bool]) -> None:
    """Holds a search against the hidden hazards in its area and line of sight."""
    seeker, added = fight.creatures[rolled.who], sum(value for _, value in rolled.check.difficulty_from)
    for id, hazard in fight.scene.hazards.items():
        if hazard.notice is None or seeker.side in fight.hazards[id].found_by:
            continue
        if any(
            covers(at, 1) and hazards.in_line_of_sight(fight, seeker, at) for at in fight.compiled.hazard_squares[id]
        ):
            if fight.rules.degree(rolled, hazard.notice + added) >= Degree.SUCCESS:
                hazards.find(fight, id, seeker)
            else:
                fight.tell(Ruled(seeker.id, _MISSED, hazards.hazard_name(id, hazard), hazard.notice + added))
