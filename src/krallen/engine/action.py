"""How a command is carried out: an `Action` for a creature's commands, a `Ruling` for the GM's."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Literal, NamedTuple

from msgspec import Struct
from typing_extensions import TypeVar

from krallen.board import DIRECTIONS, Square
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check
from krallen.engine.fight import Fight
from krallen.engine.known import Known, Seen
from krallen.words import Text

Cmd = TypeVar("Cmd", bound=Command)
Detail = TypeVar("Detail", default=None)
C = TypeVar("C", bound=Creature, default=Any)
F = TypeVar("F", bound=Fight, default=Any)
K = TypeVar("K", bound=Known, default=Any)
Cmd_co = TypeVar("Cmd_co", bound=Command, default=Command, covariant=True)
Detail_co = TypeVar("Detail_co", default=object, covariant=True)
C_co = TypeVar("C_co", bound=Creature, default=Creature, covariant=True)

Aim = Literal["target", "to", "square", "direction"]
"""The field of a command that pointing at the map fills in."""

Group = Literal["attack", "move", "guard", "ability", "magic", "skill", "item", "stealth", "condition", "other"]


class Choice(NamedTuple):
    """Something to offer a creature: a command, complete but for what it is aimed at."""

    command: Command
    label: Text
    aim: Aim | None = None
    explains: Text | None = None
    """If the action's own explanation does not say it all."""
    group: Group | None = None
    """If it is not the action's."""
    actions: int | None = None
    """How many it takes in all, if that is more than it costs at once."""


class Plan(Struct, Generic[Cmd_co, Detail_co, C_co], gc=False):
    """A command that the rules allow, with what it will cost."""

    action: AnyAction
    command: Cmd_co
    actor: C_co
    cost: int
    provokes: bool
    repeats: int
    """How often the actor has done this in its present turn."""
    detail: Detail_co
    """What the action's `prepare` returned."""
    targets: tuple[Seen, ...] = ()
    """Those whom it would attack or harm."""
    path: tuple[Square, ...] = ()
    effort: tuple[str, int, int] | None = None
    """If it takes several actions: its name, the actions that it will then have had, and those that it needs."""


class Action(Generic[Cmd, Detail, C, F, K]):
    """One kind of command, whole: its cost, when it is allowed, what it does, and how it is offered.

    `Detail` is what `prepare` hands to `resolve`. The other type parameters are a game's own `Creature`, `Fight` and
    `Known`.
    """

    command: type[Cmd]
    name: Text
    explains: Text
    group: Group = "other"
    rank = 0
    """Menus list the actions of a group from the lowest rank up."""

    cost = 1
    """In actions. A free command costs none, reveals nobody and interrupts nothing."""
    any_time = False
    """It needs no turn, and even a creature that is out of the fight may give it."""
    exerts = False
    """Although it is free, the incapacitated cannot do it."""
    needs_approval = True
    """While exploring, a player can only propose it, unless the table allows free movement."""
    provokes = False
    handles = False
    """It takes a hand, as opening a door does. In some games that provokes."""
    reveals = True
    """It ends hiding before it happens (S6)."""
    moves = False
    """It takes the creature along the plan's path."""
    works_on_task = False
    """Its progress belongs to a task of the scene, and not to the creature."""
    tells_note = False
    """It tells the command's `note` itself."""
    counts_as = ""
    """For repeat penalties; by default the command's name."""

    directions: tuple[str, ...] = tuple(DIRECTIONS)
    """Those in which it can be aimed."""

    def __init__(self) -> None:
        self.id = str(self.command.__struct_config__.tag)
        self.counts_as = self.counts_as or self.id

    def cost_for(self, known: K, command: Cmd) -> int:
        """Returns the fewest actions that this command can cost the creature."""
        return self.cost

    def is_attack(self, me: C, command: Cmd) -> bool:
        """Returns whether conditions that demand or forbid attacks take it for one."""
        return self.counts_as == "attack"

    def reveals_first(self, plan: Plan[Cmd, Detail, C]) -> bool:
        """Returns whether this very plan ends hiding before it happens."""
        return self.reveals and plan.cost > 0

    def check_unaimed(self, known: K, command: Cmd) -> None:
        """Raises `Refusal` if a choice is of no use whatever it is aimed at. Screens then grey its button."""

    def prepare(self, known: K, plan: Plan[Cmd, Detail, C]) -> Detail:
        """Fills in the plan and returns its `detail`, or raises `Refusal`. It changes nothing else."""
        return None  # type: ignore[return-value]  # An action with a detail overrides this.

    def resolve(self, fight: F, plan: Plan[Cmd, Detail, C]) -> None:
        """Carries out a plan. It never refuses."""
        raise NotImplementedError

    def book_progress(self, fight: F, plan: Plan[Cmd, Detail, C]) -> bool:
        """Records the progress of something that takes several actions. Returns whether to resolve it now."""
        if self.works_on_task:
            return True
        finished = plan.effort is None or plan.effort[1] >= plan.effort[2]
        plan.actor.effort = None if finished else plan.effort
        return finished

    def title(self, plan: Plan[Cmd, Detail, C]) -> Text:
        """Returns the name of this very plan, such as that of its spell."""
        return self.name

    def on_stopped(self, fight: F, plan: Plan[Cmd, Detail, C]) -> None:
        """Called instead of `resolve` when an opportunity attack has stopped the actor (K18)."""

    def checks(self, known: K, plan: Plan[Cmd, Detail, C]) -> list[Check]:
        """Returns the rolls that a plan would bring."""
        return []

    def damage_odds(self, known: K, plan: Plan[Cmd, Detail, C]) -> Mapping[int, float] | None:
        """Returns each amount of damage with its chance, or None if that follows from `checks` as an attack's does."""
        return None

    def damage_on_hit(self, known: K, plan: Plan[Cmd, Detail, C]) -> tuple[float, float] | None:
        """Returns the mean damage of a plain and of a critical hit, in a game that has both."""
        return None

    def damage_to_each(self, known: K, plan: Plan[Cmd, Detail, C]) -> dict[str, float]:
        """Returns the mean damage to each of several targets for whom it can be told, by id."""
        return {}

    def area(self, known: K, plan: Plan[Cmd, Detail, C]) -> list[Square]:
        """Returns the squares that a plan would cover."""
        return []

    def warnings(self, known: K, plan: Plan[Cmd, Detail, C]) -> list[Text]:
        """Returns what the player should know before confirming."""
        return []

    def choices(self, known: K) -> Iterable[Choice]:
        """Returns what is worth offering. A choice may still be refused, and is then shown greyed."""
        return [Choice(self.command(who=known.me.id), self.name)]


AnyAction = Action[Any, Any, Any, Any, Any]


class Ruling(Generic[Cmd, F]):
    """A function that carries out a command which no creature gives, or raises `Refusal`."""

    def __init__(self, command: type[Cmd], function: Callable[[F, Cmd], None]) -> None:
        self.command = command
        self.id = str(command.__struct_config__.tag)
        self._function = function

    def __call__(self, fight: F, command: Cmd) -> None:
        self._function(fight, command)


def ruling(command: type[Cmd]) -> Callable[[Callable[[F, Cmd], None]], Ruling[Cmd, F]]:
    """Marks a function as the ruling for a command."""
    return lambda function: Ruling(command, function)


def spread_over_turns(known: Known, plan: Plan, effort: str, needed: int) -> None:
    """Makes a plan use the actions that are left, and go on from what was begun (K11)."""
    begun = known.me.effort
    so_far = begun[1] if begun and begun[0] == effort else 0
    plan.cost = max(1, needed - so_far)
    if known.my_turn and not plan.command.force:
        plan.cost = min(plan.cost, known.me.actions)
    plan.effort = effort, so_far + plan.cost, needed
