"""The ways that patrols take, for the GM's maps."""

from functools import lru_cache
from typing import NamedTuple

from krallen.board import Board, Gait, Square, Walker, board_of, parse_square, shortest_path, square_name
from krallen.engine.fight import Fight
from krallen.engine.scene import Scene


class PatrolRoute(NamedTuple):
    stops: tuple[str, ...]
    ways: tuple[tuple[str, ...], ...]
    """The squares from each stop to the next."""
    barred: tuple[tuple[str, str], ...]
    """The stops between which there is no way, since a patrol opens no door."""


def routes_in_game(fight: Fight) -> list[PatrolRoute]:
    """Returns the routes while exploring, with the doors as they stand."""
    if fight.board is None or fight.round:
        return []
    guards = (one for one in fight.creatures.values() if one.sheet.patrol and one.fighting)
    return [_route(fight.board.unlit, fight.rules.walker(one), one.sheet.patrol) for one in guards]


def routes_in_scene(scene: Scene) -> list[PatrolRoute]:
    """Returns the routes of an encounter that is being edited. It may have errors, so no creature is set up."""
    routes = []
    for sheet in scene.creatures.values():
        if sheet.patrol and scene.layout is not None:
            gait = Gait[sheet.usual_pace.upper()] if sheet.usual_pace else sheet.gaits[0]
            walker = Walker(sheet.size, gait, diagonal=scene.in_feet, in_feet=scene.in_feet)
            routes.append(_route(board_of(scene.layout), walker, sheet.patrol))
    return routes


@lru_cache(maxsize=64)
def _route(board: Board, walker: Walker, patrol: tuple[str, ...]) -> PatrolRoute:
    stops = [at for at in map(parse_square, patrol) if at is not None and board.contains(at)]
    ways: list[tuple[Square, ...]] = []
    barred = []
    for start, goal in zip(stops, stops[1:] + stops[:1], strict=True):
        if (way := shortest_path(board, walker, start, goal)) is None:
            barred.append((square_name(start), square_name(goal)))
        else:
            ways.append((start, *way))
    named = tuple(tuple(map(square_name, way)) for way in ways)
    return PatrolRoute(tuple(map(square_name, stops)), named, tuple(barred))
