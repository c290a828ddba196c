"""A Pathfinder creature in play, and the engine's types with it filled in."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from typing_extensions import TypeVar

from krallen.engine.action import Action, Plan
from krallen.engine.command import Command
from krallen.engine.condition import Condition
from krallen.engine.creature import Creature, Stats
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.games.pf2e.sheet import Pf2eSheet, Pf2eWeapon

Cmd = TypeVar("Cmd", bound=Command)
Detail = TypeVar("Detail", default=None)

FIST = Pf2eWeapon(damage="1d4")


class Pf2eStats(Stats):
    """A sheet's weapons, with the fist that everyone has."""

    __slots__ = ("weapons",)

    def __init__(self, sheet: Pf2eSheet) -> None:
        self.weapons = sheet.weapons | {"unarmed": sheet.weapons.get("unarmed", FIST)}


@dataclass(slots=True, eq=False)
class Pf2eCreature(Creature):
    if TYPE_CHECKING:
        sheet: Pf2eSheet = field(init=False)
        stats: Pf2eStats = field(init=False)


Pf2eFight = Fight[Pf2eCreature]
Pf2eKnown = Known[Pf2eCreature]
Pf2ePlan = Plan[Cmd, Detail, Pf2eCreature]
Pf2eAction = Action[Cmd, Detail, Pf2eCreature, Pf2eFight, Pf2eKnown]
Pf2eCondition = Condition[Pf2eCreature, Pf2eFight, Pf2eKnown]
