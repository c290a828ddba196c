"""What an action is made of: a pure plan from what the creature knows, and a resolution that sees the truth."""

from __future__ import annotations

from collections.abc import Iterable
from types import ModuleType
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from krallen.board import Square
from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.words import Text

C = TypeVar("C", bound=Command)

Aim = Literal["target", "to", "square", "direction"]
"""The field of a command that pointing at the map fills in."""

Group = Literal["attack", "move", "guard", "magic", "item", "stealth", "condition", "other"]


class Choice(NamedTuple):
    """Something to offer a creature: a command, complete but for what it is aimed at."""

    command: Command
    label: Text
    aim: Aim | None = None
    explains: Text | None = None
    """If the action's own explanation does not say it all."""


class Plan(Struct, Generic[C], gc=False):
    """A command that the rules allow, with what it will cost."""

    action: Action[C]
    command: C
    actor: Creature
    cost: int
    provokes: bool
    repeats: int
    """How often the actor has done this in its present turn."""
    targets: tuple[Creature, ...] = ()
    """Those whom it would attack or harm."""
    path: tuple[Square, ...] = ()
    effort: tuple[str, int, int] | None = None
    """For a deed of several actions: its name, the actions that it will then have had, and those that it needs."""
    detail: Any = None
    """Whatever else the action has worked out for its own resolution."""


class Action(Generic[C]):
    """One kind of command, whole: its cost, when it is allowed, what it does, and how it is offered."""

    command: type[C]
    name: Text
    explains: Text
    group: Group = "other"

    cost = 1
    """In actions. A free command costs none, reveals nobody and interrupts nothing."""
    any_time = False
    """It needs no turn, and even a creature that is out of the fight may give it."""
    exerts = False
    """Although it is free, the incapacitated cannot do it."""
    provokes = False
    reveals = True
    """It ends hiding before it happens (S6)."""
    moves = False
    """It takes the creature along the plan's path."""
    tells_note = False
    """It works the command's `note` into its own telling."""
    counts_as = ""
    """For repeat penalties; by default the command's name."""

    def __init__(self) -> None:
        self.id = str(self.command.__struct_config__.tag)
        self.counts_as = self.counts_as or self.id

    def least_cost(self, command: C) -> int:
        return self.cost

    def prepare(self, known: Known, plan: Plan[C]) -> None:
        """Fills in the plan, or raises `Refusal`. It changes nothing else, and uses only what is known."""

    def resolve(self, fight: Fight, plan: Plan[C]) -> None:
        """Carries out a plan. It never refuses."""
        raise NotImplementedError

    def toils(self, fight: Fight, plan: Plan[C]) -> bool:
        """Books the progress of a deed of several actions, and says whether it is now to be resolved."""
        finished = plan.effort is None or plan.effort[1] >= plan.effort[2]
        plan.actor.effort = None if finished else plan.effort
        return finished

    def title(self, plan: Plan[C]) -> Text:
        """What this very deed is called."""
        return self.name

    def lost(self, fight: Fight, plan: Plan[C]) -> None:
        """An opportunity attack has stopped the actor (K18)."""

    def checks(self, known: Known, plan: Plan[C]) -> list[Check]:
        """The rolls that a plan would bring, for a preview."""
        return []

    def area(self, known: Known, plan: Plan[C]) -> list[Square]:
        """The squares that it would cover, for a preview."""
        return []

    def warnings(self, known: Known, plan: Plan[C]) -> list[Text]:
        """What the player should know first."""
        return []

    def choices(self, known: Known) -> Iterable[Choice]:
        """What is worth offering. A choice may still be refused, and is then shown greyed."""
        return [Choice(self.command(who=known.me.id), self.name)]


def spread_over_turns(known: Known, plan: Plan[Any], effort: str, needed: int) -> None:
    """Makes a plan use the actions that are left, and go on from what was begun (K11)."""
    begun = known.me.effort
    so_far = begun[1] if begun and begun[0] == effort else 0
    plan.cost = max(1, needed - so_far)
    if known.my_turn and not plan.command.force:
        plan.cost = min(plan.cost, known.me.actions)
    plan.effort = effort, so_far + plan.cost, needed


def actions_in(*modules: ModuleType) -> list[Action[Any]]:
    """Every action that these modules define."""
    return [
        found()
        for module in modules
        for found in vars(module).values()
        if isinstance(found, type)
        and issubclass(found, Action)
        and "command" in vars(found)
        and found.__module__ == module.__name__
    ]
