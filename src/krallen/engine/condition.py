"""What a condition can do. Each one is a subclass that sets a few of these, and is then whole in one place."""

from __future__ import annotations

from types import ModuleType
from typing import TYPE_CHECKING, Any

from krallen.words import Text

if TYPE_CHECKING:
    from krallen.board import Square
    from krallen.engine.action import Action, Plan
    from krallen.engine.commands import Command
    from krallen.engine.creature import Affliction, Creature
    from krallen.engine.fight import Fight
    from krallen.engine.known import Known


class Condition:
    id: str
    name: Text
    explains: Text
    mark: str = "⏳"
    """Its sign on a token."""
    good = False
    plain = False
    """Enemies can see it."""
    priority = 0
    """Conditions are asked from the lowest up."""
    brings: tuple[Action[Any], ...] = ()
    """The actions that exist because of it."""

    actions = 0
    """More or fewer actions a turn. Fewer can leave a creature incapacitated (K10)."""
    incapacitates = False
    escape: str | None = None
    """The command that a creature whom it incapacitates may still give."""

    extra_dice = 0
    favours: str | None = None
    """The purpose of the rolls to which it gives advantage."""
    spares_fumbles = False
    guards = False
    """Its bearer counts as defending."""
    exposes = False
    """Defending does not help its bearer."""
    eases_manoeuvres = False
    forces_manoeuvre: str | None = None
    ignores_wounds = False

    reminder: Text | None = None
    """Told with each of its bearer's rolls outside a fight (K5)."""

    blinds = False
    hides = False
    inattention = 0
    """How many steps easier it is to get past its bearer unseen."""

    def implies(self, affliction: Affliction) -> tuple[str, ...]:
        """The conditions that follow from this one."""
        return ()

    def at_turn_start(self, fight: Fight, bearer: Creature, affliction: Affliction) -> None:
        """Its bearer's turn begins."""

    def runs(self, fight: Fight, bearer: Creature) -> None:
        """Its bearer's turn ends, and its clock is about to drop (K34)."""

    def lapses(self, fight: Fight, affliction: Affliction) -> bool:
        """Whether it ends by itself, now that some creature has dropped out or become incapacitated."""
        return False

    def bars(self, known: Known, action: Action[Any], command: Command) -> None:
        """Refuses a kind of command, whatever its details."""

    def vets(self, known: Known, plan: Plan[Any]) -> None:
        """Refuses a plan because of its target or its path."""

    def allows_step(self, known: Known, start: Square, end: Square) -> bool:
        return True

    def allows_threat(self, fight: Fight, bearer: Creature, other: Creature) -> bool:
        return True

    def allows_attack(self, bearer: Creature, target: Creature) -> bool:
        """Whether its bearer may attack this creature."""
        return True


class Countdown(Condition):
    """A condition that the GM has made up. It only runs out."""

    def __init__(self, id: str, name: Text, explains: Text) -> None:
        self.id, self.name, self.explains = id, name, explains


def conditions_in(*modules: ModuleType) -> dict[str, Condition]:
    """Every condition that these modules define, so that a new one needs no entry elsewhere."""
    return {
        found.id: found()
        for module in modules
        for found in vars(module).values()
        if isinstance(found, type) and issubclass(found, Condition) and "id" in vars(found)
    }
