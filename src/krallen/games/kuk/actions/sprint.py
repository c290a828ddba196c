"""Sprinten: a whole turn's run in a straight line (K14)."""

from collections.abc import Iterable

from krallen.board import DIRECTIONS, Square, Walker
from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.events import Check
from krallen.engine.modifiers import modified
from krallen.engine.refusal import Refusal, impossible
from krallen.engine.rolling import roll
from krallen.engine.sheet import Positive
from krallen.games.kuk.checks import MOVE, skill_check
from krallen.games.kuk.state import KukAction, KukFight, KukKnown, KukPlan
from krallen.rules.abilities.areas import Heading
from krallen.rules.paths import hazard_warnings, may_enter, may_stay
from krallen.rules.walking import arrive, walk
from krallen.words import Text

_TIMES_THE_RATE = 5


class Sprint(Command, frozen=True, kw_only=True, tag="sprint"):
    direction: Heading | None = None
    squares: Positive | None = None


class SprintAction(KukAction[Sprint, Walker]):
    command = Sprint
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

    def prepare(self, known: KukKnown, plan: KukPlan[Sprint, Walker]) -> Walker:
        """Sets the plan's path to the part that is sure before the roll."""
        direction = plan.command.direction
        walker = known.me.stats.walker
        if known.board is None:
            return walker
        if direction is None:
            raise impossible("A sprint needs a direction.", "Ein Sprint braucht eine Richtung.")
        if direction not in DIRECTIONS:
            raise Refusal("diagonal", Text("Nobody sprints diagonally.", "Diagonal sprintet niemand."))
        plan.path = _run(known, plan.command, 0)
        return walker

    def checks(self, known: KukKnown, plan: KukPlan[Sprint, Walker]) -> list[Check]:
        return [skill_check(known.me, "sprint", "athletics", [], plan.command)]

    def warnings(self, known: KukKnown, plan: KukPlan[Sprint, Walker]) -> list[Text]:
        return hazard_warnings(known, plan)

    def resolve(self, fight: KukFight, plan: KukPlan[Sprint, Walker]) -> None:
        known = fight.known_to(plan.actor)
        extras = max(0, roll(fight, plan.actor, self.checks(known, plan)[0]).extras)
        walked = walk(fight, plan, _run(known, plan.command, extras))
        arrive(fight, plan.actor, walked, "sprint", told=bool(walked.path) or not walked.stopped)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        yield Choice(Sprint(who=known.me.id), self.name, "direction" if known.board else None)


def _run(known: KukKnown, command: Sprint, extras: int) -> tuple[Square, ...]:
    """Returns the path up to the last square before any known obstacle on which a Move could end."""
    me, board, walker = known.me, known.board, known.me.stats.walker
    if board is None or command.direction is None:
        return ()
    sure, crowd = _TIMES_THE_RATE * modified(me.modifiers, MOVE, me.sheet.move), known.crowd()
    path, here = [], me.at
    for count in range(min(sure + extras, command.squares or sure + extras)):
        there = here + DIRECTIONS[command.direction]
        dares = count < sure or all(condition.allows_step(known, here, there) for condition in me.in_effect.values())
        if not dares or not may_enter(board, walker, crowd, here, there):
            break
        path.append(here := there)
    while path and not may_stay(board, walker, crowd, path[-1]):
        path.pop()
    return tuple(path)
