"""Guards who walk their rounds while the heroes explore (S14)."""

from typing import cast

from krallen.board import Board, Square, Walker, parse_square, path_cost, shortest_path, square_name
from krallen.engine import perception
from krallen.engine.action import Plan, ruling
from krallen.engine.command import Command, GmCommand
from krallen.engine.creature import Creature
from krallen.engine.efforts import interrupt
from krallen.engine.events import Ruled
from krallen.engine.fight import Fight
from krallen.engine.referee import plan
from krallen.engine.refusal import Refusal
from krallen.engine.scene import NEUTRAL
from krallen.rules.actions.moving import Move
from krallen.rules.actions.resting import need_peace
from krallen.rules.paths import known_dangers, may_stay, squares_to_avoid
from krallen.rules.walking import arrive, walk
from krallen.stealth.states import OBSERVED
from krallen.words import Text, listed

_SPOTS = Text("{who} stops, and sees {what}.", "{who} bleibt stehen und sieht {what}.")
_NO_WAY = Text("{who} cannot go on with the patrol.", "{who} kommt auf der Runde nicht weiter.")


class Patrol(GmCommand, frozen=True, tag="patrol"):
    """Each creature with a `patrol` makes one Move along it."""


@ruling(Patrol)
def patrol(fight: Fight, command: Patrol) -> None:
    need_peace(fight.round, command)
    for guard in fight.creatures.values():
        if fight.board is not None and guard.sheet.patrol and guard.fighting and not guard.incapacitated:
            _move_on(fight, fight.board, guard)


def _move_on(fight: Fight, board: Board, guard: Creature) -> None:
    path, arrivals = _next_stretch(fight, board, guard)
    try:
        planned = plan(fight.known_to(guard), Move(who=guard.id, path=tuple(map(square_name, path))))
    except Refusal:
        fight.tell(Ruled(guard.id, _NO_WAY))
        return
    interrupt(fight, guard)
    perception.reveal(fight, guard)
    before, spotted = _observed_by(fight, guard), list[Creature]()

    def spots_someone() -> bool:
        spotted.extend(one for one in _observed_by(fight, guard) if one not in before)
        return bool(spotted)

    walked = walk(fight, cast("Plan[Command, Walker]", planned), path, until=spots_someone)
    guard.patrol_leg = (guard.patrol_leg + sum(steps <= len(walked.path) for steps in arrivals)) % len(
        guard.sheet.patrol
    )
    arrive(fight, guard, walked, "move", told=bool(walked.path))
    if spotted:
        fight.tell(Ruled(guard.id, _SPOTS, listed([one.name for one in spotted])))


def _next_stretch(fight: Fight, board: Board, guard: Creature) -> tuple[tuple[Square, ...], list[int]]:
    """Returns the path of one Move along the loop, and after how many steps it reaches each square of the list.

    It goes round the hazards that the guard knows, if there is a way round (A10).
    """
    known = fight.known_to(guard)
    loop, crowd = guard.sheet.patrol, known.crowd()
    walker, rate = fight.rules.walker(guard), fight.rules.rate(guard, None, 0, False)
    dangers = known_dangers(known, walker)
    path: tuple[Square, ...] = ()
    arrivals: list[int] = []
    while len(path) < rate and arrivals.count(len(path)) < len(loop):
        goal = parse_square(loop[(guard.patrol_leg + len(arrivals)) % len(loop)])
        here, diagonals = (path or (guard.at,))[-1], path_cost(board, walker, guard.at, path, 0)[1]
        way = None if goal is None else shortest_path(board, walker, here, goal, crowd.barred, None, diagonals)
        if goal is None or way is None:
            break
        if avoided := squares_to_avoid(dangers, walker, here, goal):
            way = shortest_path(board, walker, here, goal, crowd.barred | avoided, None, diagonals) or way
        path += way
        arrivals.append(len(path))
    path = path[:rate]
    while path and (
        path_cost(board, walker, guard.at, path, 0)[0] > rate or not may_stay(board, walker, crowd, path[-1])
    ):
        path = path[:-1]
    return path, arrivals


def _observed_by(fight: Fight, guard: Creature) -> list[Creature]:
    enemies = (one for one in fight.enemies_of(guard) if one.side != NEUTRAL and one.status not in ("fled", "fallen"))
    return [one for one in enemies if perception.detection(fight, one, guard) is OBSERVED]
