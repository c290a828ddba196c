"""Move (Bewegung, Stride) and Step (Manövrieren)."""

from collections.abc import Iterable

from krallen.board import Walker, footprint
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid
from krallen.engine.sheet import Pace, SquareName
from krallen.rules.paths import Walk, check_path, hazard_warnings, plan_walk
from krallen.rules.walking import arrive, walk
from krallen.words import Text

PACES: dict[Pace, Text] = {
    "fly": Text("Fly", "Fliegen"),
    "climb": Text("Climb", "Klettern"),
    "swim": Text("Swim", "Schwimmen"),
    "burrow": Text("Burrow", "Graben"),
}
_NO_STEP_INTO_WATER = Text("Nobody Steps into water.", "Ins Wasser geht es nicht mit einem Schritt.")


class Move(Walk, frozen=True, tag="move"): ...


class MoveAction(Action[Move, Walker]):
    command = Move
    name = Text("Move", "Bewegung")
    explains = Text(
        "Go up to your rate in squares, never diagonally; each further Move in a turn goes one square less. "
        "Leaving a square next to an enemy provokes.",
        "Geh bis zu deiner Bewegungsrate, nie diagonal; jede weitere Bewegung im Zug reicht ein Feld weniger. "
        "Wer ein Feld neben einem Gegner verlässt, riskiert einen Gelegenheitsangriff.",
    )
    group = "move"
    provokes = True
    moves = True

    def prepare(self, known: Known, plan: Plan[Move, Walker]) -> Walker:
        return plan_walk(known, plan, sneaking=False)

    def warnings(self, known: Known, plan: Plan[Move, Walker]) -> list[Text]:
        return hazard_warnings(known, plan)

    def resolve(self, fight: Fight, plan: Plan[Move, Walker]) -> None:
        walked = walk(fight, plan, plan.path)
        arrive(fight, plan.actor, walked, "move", told=bool(walked.path) or fight.board is None)

    def choices(self, known: Known) -> Iterable[Choice]:
        me = known.me
        yield Choice(Move(who=me.id), self.name, "to" if known.board else None)
        for pace in me.sheet.paces:
            if known.board and pace != me.sheet.usual_pace:
                yield Choice(Move(who=me.id, by=pace), PACES[pace], "to")


class Step(Command, frozen=True, kw_only=True, tag="step"):
    to: SquareName | None = None


class StepAction(Action[Step, Walker]):
    command = Step
    name = Text("Step", "Manövrieren")
    explains = Text(
        "One careful square, diagonally too. It provokes nobody and ends no hiding.",
        "Ein vorsichtiges Feld weit, auch diagonal. Löst keine Gelegenheitsangriffe aus und beendet kein Verstecken.",
    )
    group = "move"
    reveals = False
    moves = True

    def prepare(self, known: Known, plan: Plan[Step, Walker]) -> Walker:
        me, board = known.me, known.board
        walker = known.rules.walker(me)._replace(diagonal=True)
        if board is not None:
            to = known.square(plan.command.to)
            plan.path = (to,)
            check_path(known, plan.command, walker, plan.path)
            if walker.in_feet and not board.water.isdisjoint(footprint(to, me.size)):
                forbid(plan.command, "blocked", _NO_STEP_INTO_WATER)
        return walker

    def warnings(self, known: Known, plan: Plan[Step, Walker]) -> list[Text]:
        return hazard_warnings(known, plan)

    def resolve(self, fight: Fight, plan: Plan[Step, Walker]) -> None:
        walked = walk(fight, plan, plan.path)
        arrive(fight, plan.actor, walked, "step", told=bool(walked.path) or fight.board is None)

    def choices(self, known: Known) -> Iterable[Choice]:
        yield Choice(Step(who=known.me.id), self.name, "to" if known.board else None)
