"""Pathfinder's other actions, and its own names for those that both games have (P1, P2)."""

from collections.abc import Iterable
from functools import partial

from krallen.board import FEET_A_SQUARE, Square, Walker, feet
from krallen.engine.action import Choice, Plan
from krallen.engine.command import Command
from krallen.engine.events import Check, Did, Phrase, openly
from krallen.engine.known import Known
from krallen.engine.refusal import forbid
from krallen.engine.rolling import roll
from krallen.engine.sheet import SquareName
from krallen.games.pf2e.checks import DC, d20_check, skill_bonus, skill_names
from krallen.games.pf2e.state import Pf2eAction, Pf2eCondition, Pf2eFight, Pf2eKnown, Pf2ePlan
from krallen.rules.actions.moving import Move, MoveAction, Step, StepAction
from krallen.rules.actions.seeking import seek
from krallen.rules.checks import AnyCheck
from krallen.rules.targeting import NO_LINE, in_line
from krallen.words import Text

SEEK_FEET = 15


class StrideAction(MoveAction):
    command = Move
    name = Text("Stride", "Laufen")
    explains = Text(
        "Move up to your Speed. Every second diagonal costs double, and water 5 feet more.",
        "Beweg dich bis zu deiner Bewegungsrate. Jede zweite Diagonale kostet doppelt, Wasser 5 Fuß mehr.",
    )


class Pf2eStepAction(StepAction):
    command = Step
    name = Text("Step", "Schritt")
    explains = Text(
        "One square, not into water. It ends no hiding.", "Ein Feld weit, nicht ins Wasser. Du bleibst versteckt."
    )

    def prepare(self, known: Known, plan: Plan[Step, Walker]) -> Walker:
        """Plans the Step. A Step of the prone is a crawl, which provokes (P8)."""
        plan.provokes = isinstance(known.me.in_effect.get("prone"), Pf2eCondition)
        return super().prepare(known, plan)


class Seek(Command, frozen=True, kw_only=True, tag="seek"):
    square: SquareName | None = None


class SeekAction(Pf2eAction[Seek, Square]):
    command = Seek
    name = Text("Seek", "Suchen")
    explains = Text(
        "A secret Perception check against whatever hides within 15 feet of a square that you can see.",
        "Ein verdeckter Wurf auf Wahrnehmung gegen alles, "
        "was sich bis 15 Fuß um ein Feld in deiner Sichtlinie versteckt.",
    )
    group = "stealth"
    rank = 1
    _SEEKS = openly("{who} peers about.", "{who} sieht sich suchend um.")

    def prepare(self, known: Pf2eKnown, plan: Pf2ePlan[Seek, Square]) -> Square:
        square = plan.command.square
        centre = known.me.at if square is None else known.square(square)
        if not in_line(known, known.stand_in(centre)):
            forbid(plan.command, "no_line_of_sight", NO_LINE)
        return centre

    def checks(self, known: Pf2eKnown, plan: Pf2ePlan[Seek, Square]) -> list[Check]:
        return [known.rules.secret_check(known.me, "perception", plan.command, 0)]

    def area(self, known: Pf2eKnown, plan: Pf2ePlan[Seek, Square]) -> list[Square]:
        near = known.board.around(plan.detail, SEEK_FEET // FEET_A_SQUARE) if known.board else []
        return [square for square in near if _sought(plan.detail, square, 1)]

    def resolve(self, fight: Pf2eFight, plan: Pf2ePlan[Seek, Square]) -> None:
        me = plan.actor
        fight.tell(Did(me.id, self._SEEKS))
        rolled = roll(fight, me, self.checks(fight.known_to(me), plan)[0])
        seek(fight, rolled, partial(_sought, plan.detail))

    def choices(self, known: Pf2eKnown) -> Iterable[Choice]:
        yield Choice(Seek(who=known.me.id), self.name, "square" if known.board else None)


def _sought(centre: Square, at: Square, size: int) -> bool:
    return feet(centre, 1, at, size) <= SEEK_FEET


class TakeCover(Command, frozen=True, tag="take_cover"): ...


class TakeCoverAction(Pf2eAction[TakeCover]):
    command = TakeCover
    name = Text("Take Cover", "In Deckung gehen")
    explains = Text(
        "Beside a wall or an obstacle, your cover is one step better until you move or attack.",
        "Neben einer Wand oder einem Hindernis ist deine Deckung eine Stufe besser, "
        "bis du dich bewegst oder angreifst.",
    )
    group = "guard"
    _DUCKS = Phrase(Text("{who} takes cover.", "{who} geht in Deckung."))

    def prepare(self, known: Pf2eKnown, plan: Pf2ePlan[TakeCover]) -> None:
        if known.board is not None and not known.board.beside_cover(known.me.at, known.me.size):
            nothing = Text("There is nothing here to get behind.", "Hier ist nichts, was Deckung gäbe.")
            forbid(plan.command, "not_possible", nothing)

    def resolve(self, fight: Pf2eFight, plan: Pf2ePlan[TakeCover]) -> None:
        plan.actor.taking_cover = True
        fight.tell(Did(plan.actor.id, self._DUCKS))


class FreeCheck(AnyCheck, frozen=True, tag="check"): ...


class FreeCheckAction(Pf2eAction[FreeCheck]):
    """`pool` gives the modifier of a skill that the sheet does not hold."""

    command = FreeCheck
    name = Text("Check", "Wurf")
    explains = Text("An open d20 check, at any time.", "Ein offener Wurf mit dem W20, jederzeit.")
    cost = 0
    any_time = True
    rank = 1

    def checks(self, known: Pf2eKnown, plan: Pf2ePlan[FreeCheck]) -> list[Check]:
        command = plan.command
        skill = command.skill or "perception"
        name, modifier = skill_bonus(known.me, skill)
        bonus = (name, modifier) if command.pool is None else (Text("modifier", "Modifikator"), command.pool)
        against = [(DC, command.difficulty)] if command.difficulty else None
        return [d20_check(known.me, "check", [bonus], against, command, skill_names(skill))]

    def resolve(self, fight: Pf2eFight, plan: Pf2ePlan[FreeCheck]) -> None:
        roll(fight, plan.actor, self.checks(fight.known_to(plan.actor), plan)[0])

    def choices(self, known: Pf2eKnown) -> Iterable[Choice]:
        yield Choice(FreeCheck(who=known.me.id, skill="perception"), self.name)
