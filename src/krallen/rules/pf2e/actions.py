"""Pathfinder's other actions, and its own names for those that both games have (P1, P2)."""

from collections.abc import Iterable
from functools import partial

from krallen.board import FEET_A_SQUARE, Square, feet
from krallen.engine import commands
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.events import Check, Did, Phrase, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid
from krallen.engine.rolling import roll
from krallen.rules.common import moving
from krallen.rules.common.seeking import seek
from krallen.rules.common.targeting import NO_LINE, in_line, stand_in
from krallen.rules.pf2e.checks import DC, d20_check, modifier_of
from krallen.words import Text

SEEK_FEET = 15


class Stride(moving.Move):
    command = commands.Move
    name = Text("Stride", "Laufen")
    explains = Text(
        "Move up to your Speed. Every second diagonal costs double, and water 5 feet more.",
        "Beweg dich bis zu deiner Bewegungsrate. Jede zweite Diagonale kostet doppelt, Wasser 5 Fuß mehr.",
    )
    provokes = False


class Step(moving.Step):
    command = commands.Step
    name = Text("Step", "Schritt")
    explains = Text(
        "One square, not into water. It ends no hiding.", "Ein Feld weit, nicht ins Wasser. Du bleibst versteckt."
    )


class Seek(Action[commands.Seek]):
    command = commands.Seek
    name = Text("Seek", "Suchen")
    explains = Text(
        "A secret Perception check against whatever hides within 15 feet of a square that you can see.",
        "Ein verdeckter Wurf auf Wahrnehmung gegen alles, "
        "was sich bis 15 Fuß um ein Feld in deiner Sichtlinie versteckt.",
    )
    group = "stealth"
    _SEEKS = openly("{who} peers about.", "{who} sieht sich suchend um.")

    def prepare(self, known: Known, plan: Plan[commands.Seek]) -> None:
        square = plan.command.square
        plan.detail = known.me.at if square is None else known.square(square)
        if not in_line(known, stand_in(known.fight, plan.detail)):
            forbid(plan.command, "no_line_of_sight", NO_LINE)

    def checks(self, known: Known, plan: Plan[commands.Seek]) -> list[Check]:
        return [known.fight.rules.secret_check(known.me, "perception", plan.command, 0)]

    def area(self, known: Known, plan: Plan[commands.Seek]) -> list[Square]:
        near = known.board.around(plan.detail, SEEK_FEET // FEET_A_SQUARE) if known.board else []
        return [square for square in near if _sought(plan.detail, square, 1)]

    def resolve(self, fight: Fight, plan: Plan[commands.Seek]) -> None:
        me = plan.actor
        fight.tell(Did(me.id, self._SEEKS))
        rolled = roll(fight, me, self.checks(Known(fight, me), plan)[0])
        seek(fight, rolled, partial(_sought, plan.detail))

    def choices(self, known: Known) -> Iterable[Choice]:
        yield Choice(commands.Seek(who=known.me.id), self.name, "square" if known.board else None)


def _sought(centre: Square, at: Square, size: int) -> bool:
    return feet(centre, 1, at, size) <= SEEK_FEET


class TakeCover(Action[commands.TakeCover]):
    command = commands.TakeCover
    name = Text("Take Cover", "In Deckung gehen")
    explains = Text(
        "Beside a wall or an obstacle, your cover is one step better until you move or attack.",
        "Neben einer Wand oder einem Hindernis ist deine Deckung eine Stufe besser, "
        "bis du dich bewegst oder angreifst.",
    )
    group = "guard"
    _DUCKS = Phrase(Text("{who} takes cover.", "{who} geht in Deckung."))

    def prepare(self, known: Known, plan: Plan[commands.TakeCover]) -> None:
        if known.board is not None and not known.board.beside_cover(known.me.at, known.me.size):
            nothing = Text("There is nothing here to get behind.", "Hier ist nichts, was Deckung gäbe.")
            forbid(plan.command, "not_possible", nothing)

    def resolve(self, fight: Fight, plan: Plan[commands.TakeCover]) -> None:
        plan.actor.taking_cover = True
        fight.tell(Did(plan.actor.id, self._DUCKS))


class FreeCheck(Action[commands.FreeCheck]):
    """`pool` gives the modifier of a skill that the sheet does not hold."""

    command = commands.FreeCheck
    name = Text("Check", "Wurf")
    explains = Text("An open d20 check, at any time.", "Ein offener Wurf mit dem W20, jederzeit.")
    cost = 0
    any_time = True

    def checks(self, known: Known, plan: Plan[commands.FreeCheck]) -> list[Check]:
        command = plan.command
        name, modifier = modifier_of(known.me, command.skill or "perception")
        bonus = (name, modifier) if command.pool is None else (Text("modifier", "Modifikator"), command.pool)
        return [d20_check("check", [bonus], [(DC, command.difficulty)] if command.difficulty else None, command)]

    def resolve(self, fight: Fight, plan: Plan[commands.FreeCheck]) -> None:
        roll(fight, plan.actor, self.checks(Known(fight, plan.actor), plan)[0])

    def choices(self, known: Known) -> Iterable[Choice]:
        yield Choice(commands.FreeCheck(who=known.me.id, skill="perception"), self.name)
