"""The base of all conditions. A subclass sets what it needs, and is then whole in one place."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Generic

from typing_extensions import TypeVar

from krallen.engine.modifiers import Modifier
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.board import Square
    from krallen.engine.action import AnyAction, Plan
    from krallen.engine.command import Command
    from krallen.engine.creature import ConditionState, Creature
    from krallen.engine.events import Rolled
    from krallen.engine.fight import Fight
    from krallen.engine.known import Known, Seen
    from krallen.engine.sheet import Clock

C = TypeVar("C", bound="Creature", default=Any)
F = TypeVar("F", bound="Fight", default=Any)
K = TypeVar("K", bound="Known", default=Any)


class Condition(Generic[C, F, K]):
    """The type parameters are a game's own `Creature`, `Fight` and `Known`."""

    id: str
    name: Text
    explains: Text
    mark: str = "⏳"
    """Its sign on a token."""
    good = False
    plain = False
    """Enemies can see it."""
    shown_to_giver = False
    """Enemies can see it, with its value, if their side gave it."""
    valued = False
    """It has a value, and a bare number in a file is that value rather than its rounds."""
    replaceable = False
    """A file's own condition of the same id takes its place."""
    priority = 0
    """Conditions are asked from the lowest up."""

    modifiers: tuple[Modifier, ...] = ()
    """The numbers that it changes."""
    incapacitates = False
    escape: str | None = None
    """The command that a creature whom it incapacitates may still give."""
    blinds = False
    hides = False
    holds = False
    """It ends when its bearer or its source changes its square."""
    deafens = False
    dazzles = False
    runs_implied = False
    """What it implies does its work at both ends of a turn, as if it were held."""

    def modifiers_at(self, state: ConditionState | None) -> Iterable[Modifier]:
        """Returns its modifiers. Override it if they depend on its state, which is None while it is only implied."""
        return self.modifiers

    def on_gained(self, fight: F, bearer: C) -> None:
        """Called when it has been given, or given again."""

    def merge(self, held: ConditionState, new: ConditionState) -> None:
        """Changes what is held when it is gained again. The longer duration has been kept already."""
        held.value = max(held.value, new.value)

    def clock_error(self, clock: Clock) -> Text | None:
        """Returns why it cannot be given with this clock, if so."""
        return None

    def implies(self, state: ConditionState) -> tuple[str, ...]:
        """Returns the ids of the conditions that follow from this one."""
        return ()

    def at_turn_start(self, fight: F, bearer: C, state: ConditionState) -> None:
        """Called when its bearer's turn begins."""

    def before_clocks(self, fight: F, bearer: C, state: ConditionState) -> None:
        """Called first when its bearer's turn ends, even if it was gained in that turn."""

    def at_turn_end(self, fight: F, bearer: C) -> None:
        """Called when its bearer's turn ends, before its clock drops (K34)."""

    def after_roll(self, fight: F, bearer: C, rolled: Rolled) -> None:
        """Called after each of its bearer's rolls."""

    def lapses(self, fight: F, state: ConditionState) -> bool:
        """Returns whether it ends by itself, now that some creature has dropped out or become incapacitated."""
        return False

    def check_action(self, known: K, action: AnyAction, command: Command) -> None:
        """Raises `Refusal` if it forbids this kind of command, whatever that is aimed at."""

    def check_plan(self, known: K, plan: Plan) -> None:
        """Raises `Refusal` if it forbids a plan's target or path."""

    def allows_step(self, known: K, start: Square, end: Square) -> bool:
        return True

    def allows_threat(self, fight: F, bearer: C, other: C) -> bool:
        return True

    def allows_attack(self, bearer: C, target: Seen) -> bool:
        return True


class Countdown(Condition):
    """A condition that the GM has made up. It only runs out."""

    def __init__(self, id: str, name: Text, explains: Text) -> None:
        self.id, self.name, self.explains = id, name, explains
