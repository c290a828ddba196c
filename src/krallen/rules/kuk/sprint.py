"""Sprinten: a whole turn's run in a straight line (K14)."""

from collections.abc import Iterable

from krallen.board import DIRECTIONS, Square
from krallen.engine import commands
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.events import Check, Moved
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import Refusal, impossible
from krallen.engine.rolling import roll
from krallen.rules.common.paths import crowd_around, may_enter, may_stay
from krallen.rules.common.walking import walk
from krallen.rules.kuk.checks import skill_check
from krallen.words import Text

_TIMES_THE_RATE = 5


class Sprint(Action[commands.Sprint]):
    command = commands.Sprint
    name = Text("Sprint", "Sprinten")
    explains = Text(
        "Three actions: run straight for five times your rate, and a square more for each success in Athletics. "
        "It provokes.",
        "Drei Aktionen: Lauf geradeaus, das Fünffache deiner Bewegungsrate und je Erfolg in Athletik ein Feld mehr. "
        "Das löst Gelegenheitsangriffe aus.",
    )
    group = "move"
    cost = 3
    provokes = True
    moves = True

    def prepare(self, known: Known, plan: Plan[commands.Sprint]) -> None:
        """The plan's path is what is sure before the roll."""
        direction = plan.command.direction
        plan.detail = known.fight.rules.walker(known.me)
        if known.board is None:
            return
        if direction is None:
            raise impossible("A sprint needs a direction.", "Ein Sprint braucht eine Richtung.")
        if direction not in DIRECTIONS:
            raise Refusal("diagonal", Text("Nobody sprints diagonally.", "Diagonal sprintet niemand."))
        plan.path = _run(known, plan, 0)

    def checks(self, known: Known, plan: Plan[commands.Sprint]) -> list[Check]:
        return [skill_check(known.me, "sprint", "athletics", [], plan.command)]

    def resolve(self, fight: Fight, plan: Plan[commands.Sprint]) -> None:
        known = Known(fight, plan.actor)
        extras = max(0, roll(fight, plan.actor, self.checks(known, plan)[0]).extras)
        walked = walk(fight, plan, _run(known, plan, extras))
        if walked.path or not walked.stopped:
            fight.tell(Moved(plan.actor.id, walked.path, "sprint"))

    def choices(self, known: Known) -> Iterable[Choice]:
        yield Choice(commands.Sprint(who=known.me.id), self.name, "direction" if known.board else None)


def _run(known: Known, plan: Plan[commands.Sprint], extras: int) -> tuple[Square, ...]:
    """Up to the last square before whatever is known to be in the way, on which a Move could end."""
    me, board, command = known.me, known.board, plan.command
    if board is None or command.direction is None:
        return ()
    sure, crowd = _TIMES_THE_RATE * me.sheet.move, crowd_around(known)
    path, here = [], me.at
    for count in range(min(sure + extras, command.squares or sure + extras)):
        there = here + DIRECTIONS[command.direction]
        dares = count < sure or all(effect.allows_step(known, here, there) for effect in me.effects.values())
        if not dares or not may_enter(board, plan.detail, crowd, here, there):
            break
        path.append(here := there)
    while path and not may_stay(board, plan.detail, crowd, path[-1]):
        path.pop()
    return tuple(path)
