"""What the engine asks of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from krallen.board import Square, Walker
    from krallen.dice import Degree, PoolRules
    from krallen.engine.action import Action, Plan
    from krallen.engine.commands import Command
    from krallen.engine.condition import Condition
    from krallen.engine.creature import Creature
    from krallen.engine.events import Check, Reasons, Rolled
    from krallen.engine.fight import Fight
    from krallen.engine.known import Known
    from krallen.engine.scene import HouseRules, InitiativeCheck
    from krallen.engine.sheet import Pace, Sheet
    from krallen.words import Text

Ruling = Callable[["Fight", Any], None]
"""Carries out a command that no creature gives, or raises `Refusal`."""

SecretSkill = Literal["hide", "sneak", "perception"]


class Ruleset(ABC):
    """One game: its actions, its conditions and its numbers."""

    id: str
    name: Text
    players_win_ties: bool
    weapon_names: Collection[str] = ()

    def __init__(
        self,
        actions: Iterable[Action[Any]],
        conditions: dict[str, Condition],
        rulings: Mapping[type[Command], Ruling],
    ) -> None:
        brought = [action for condition in conditions.values() for action in condition.brings]
        self.actions: dict[type[Command], Action[Any]] = {action.command: action for action in [*actions, *brought]}
        self.conditions = conditions
        self.rulings = rulings

    # Sheets

    @abstractmethod
    def kit(self, sheet: Sheet, house: HouseRules) -> Any:
        """A sheet made ready for these rules; it becomes `Creature.kit`."""

    @abstractmethod
    def in_hand(self, sheet: Sheet) -> tuple[str, ...]:
        """The weapons that a creature begins with in hand."""

    def knows_weapon(self, name: str) -> bool:
        """Whether the game's weapon table has it."""
        return False

    def has_wound_track(self, sheet: Sheet) -> bool:
        return False

    def status_by_health(self, creature: Creature) -> str:
        """The status that its HP and wounds alone would give a creature."""
        return "fighting" if creature.hp else "defeated"

    def scar(self, fight: Fight, creature: Creature, boxes_before: int) -> None:
        """Gives the scar, if any, that the boxes ticked since then leave."""
        return

    def implied(self, fight: Fight, creature: Creature) -> tuple[str, ...]:
        """The conditions that follow from its wounds, its status and its footing."""
        return ()

    # Fighting

    @abstractmethod
    def initiative(self, fight: Fight, creature: Creature, asked: InitiativeCheck) -> Check:
        """The check whose extras are a creature's initiative."""

    @abstractmethod
    def hurt(self, fight: Fight, creature: Creature, amount: int, cause: str | None = None, plain: bool = True) -> None:
        """Damage that armour does not stop. `cause` is a condition; enemies are told only if it is `plain`."""

    def provoke(self, fight: Fight, actor: Creature) -> bool:
        """Lets enemies take their opportunity attacks, and says whether the actor can go on."""
        return True

    def provoked(self, known: Known, plan: Plan[Any]) -> list[tuple[Creature, Square]]:
        """Who, as far as is known, would get an opportunity attack on a plan, and on which square."""
        return []

    # Moving

    @abstractmethod
    def walker(self, creature: Creature, by: Pace | None = None) -> Walker:
        """How a creature crosses the board."""

    @abstractmethod
    def rate(self, creature: Creature, by: Pace | None, moves_before: int, sneaking: bool) -> int:
        """How many squares one move may cost."""

    # Secret rolls

    @abstractmethod
    def secret_check(self, creature: Creature, skill: SecretSkill, command: Command | None, repeats: int) -> Check:
        """A roll that is held against each opponent. It has the command's name and its dice, or else is a Hide."""

    @abstractmethod
    def bar(self, check: Check, opponent: Creature, shelter: int, seeking: bool) -> tuple[int, Reasons]:
        """What a secret roll must reach against one opponent. `shelter` is 1 for cover and 2 for greater cover."""

    @abstractmethod
    def degree(self, rolled: Rolled, difficulty: int) -> Degree:
        """How well a roll went against a difficulty."""

    @abstractmethod
    def chance(self, check: Check, difficulty: int, rules: PoolRules) -> Fraction:
        """The chance that a check reaches a difficulty."""

    @abstractmethod
    def flat_check(self, hidden: bool) -> Check:
        """The roll to find a target that is hidden, or else concealed (S8)."""
