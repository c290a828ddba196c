"""The lights that creatures carry, as part of a fight's board (B6)."""

from collections.abc import Iterable

from krallen.board import Board, CarriedLight, Square
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight


def lights_of(fight: Fight, bearers: Iterable[Creature]) -> tuple[CarriedLight, ...]:
    """Returns the lights that shine, of these creatures."""
    lanterns = fight.compiled.lanterns
    shining = (one for one in bearers if one.lit and one.id in lanterns and one.status not in ("fled", "fallen"))
    return tuple(CarriedLight(one.at, one.size, lanterns[one.id].range, lanterns[one.id].dim) for one in shining)


def relight(fight: Fight) -> bool:
    """Puts the lights where their bearers now are. Returns whether any has changed."""
    board = fight.board
    if board is None or not fight.compiled.lanterns:
        return False
    lights = lights_of(fight, fight.creatures.values())
    fight.board = board.with_lights(lights)
    return lights != board.carried


def board_with(fight: Fight, creature: Creature, at: Square) -> Board | None:
    """Returns the board as it would be lit if a creature stood on another square."""
    board = fight.board
    if board is None or at == creature.at or not (own := lights_of(fight, [creature])):
        return board
    others = list(board.carried)
    if own[0] in others:
        others.remove(own[0])
    return board.with_lights((*others, own[0]._replace(at=at)))
