"""Rolling any dice, for whatever the rules do not cover (E9)."""

from collections.abc import Iterable
from typing import ClassVar

from krallen.dice import BadDice, parse_formula, stream_key
from krallen.engine.action import Action, Choice, Plan, ruling
from krallen.engine.command import Command
from krallen.engine.events import Check
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import Refusal
from krallen.engine.rolling import roll
from krallen.engine.sheet import Name
from krallen.words import Text, verbatim


class Roll(Command, frozen=True, kw_only=True, tag="roll"):
    """Without `who`, it is the GM's roll."""

    needs_who: ClassVar[bool] = False
    gm_fields: ClassVar[tuple[str, ...]] = (*Command.gm_fields, "secret")

    formula: Name
    secret: bool = False


def is_secret_roll(command: Command) -> bool:
    """Returns whether even the player of a command's `who` must not learn of it."""
    return isinstance(command, Roll) and command.secret


class RollAction(Action[Roll, Check]):
    command = Roll
    name = Text("Roll dice", "Würfeln")
    explains = Text("Roll any dice, such as 2d6+1, at any time.", "Wirf jederzeit beliebige Würfel, etwa 2W6+1.")
    cost = 0
    any_time = True
    needs_approval = False

    def prepare(self, known: Known, plan: Plan[Roll, Check]) -> Check:
        return _check_of(plan.command)

    def checks(self, known: Known, plan: Plan[Roll, Check]) -> list[Check]:
        return [plan.detail]

    def resolve(self, fight: Fight, plan: Plan[Roll, Check]) -> None:
        roll(fight, plan.actor, plan.detail)

    def choices(self, known: Known) -> Iterable[Choice]:
        """Offers nothing: it needs a formula, which the screens ask for."""
        return ()


@ruling(Roll)
def roll_for_gm(fight: Fight, command: Roll) -> None:
    gm = fight.stand_in(0)
    gm.dice_key, gm.rolls = stream_key(fight.seed, "gm"), fight.gm_rolls
    roll(fight, gm, _check_of(command))
    fight.gm_rolls = gm.rolls


def _check_of(command: Roll) -> Check:
    try:
        formula = parse_formula(command.formula)
    except BadDice as bad:
        raise Refusal("not_possible", verbatim("{reason}"), reason=bad.reason) from None
    return Check("roll", 0, kind="formula", formula=str(formula), secret=command.secret)
