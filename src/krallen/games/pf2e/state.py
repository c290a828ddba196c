"""A Pathfinder creature in play, and the engine's types with it filled in."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from msgspec import structs
from typing_extensions import TypeVar

from krallen.engine.action import Action, Plan
from krallen.engine.command import Command
from krallen.engine.condition import Condition
from krallen.engine.condition_changes import lift
from krallen.engine.creature import Creature, Stats
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.sheet import Sheet
from krallen.engine.terms import FIGHTING
from krallen.games.pf2e.sheet import Pf2eSheet, Pf2eWeapon
from krallen.rules.karma import KarmaFight

Cmd = TypeVar("Cmd", bound=Command)
Detail = TypeVar("Detail", default=None)

FIST = Pf2eWeapon(damage="1d4")
DYING = "dying"
SHIELD_RAISED = "shield_raised"


class Pf2eStats(Stats):
    """A sheet's weapons, with the fist that everyone has, and whether the rules for dying hold for it."""

    __slots__ = ("can_die", "weapons")

    def __init__(self, sheet: Pf2eSheet, dying_rules: bool) -> None:
        self.weapons = sheet.weapons | {"unarmed": sheet.weapons.get("unarmed", FIST)}
        self.can_die = dying_rules and sheet.player


@dataclass(slots=True, eq=False)
class Pf2eCreature(Creature):
    if TYPE_CHECKING:
        sheet: Pf2eSheet = field(init=False)
        stats: Pf2eStats = field(init=False)

    temp_hp: int = 0
    shield_damage: int = 0
    dying: int = 0
    """Its dying value (P9)."""
    delaying: bool = False
    """It has put its turn off, and has not resumed it yet (P12)."""
    delayed: bool = False
    """Its latest turn was put off, so that turn's persistent damage has come already."""
    demoralised: tuple[str, ...] = ()
    """Those on whom it has tried that in this fight (P11)."""

    @property
    def in_play(self) -> bool:
        return self.status == FIGHTING or self.dying > 0

    @property
    def in_order(self) -> bool:
        return self.in_play and not self.delaying

    @property
    def may_react(self) -> bool:
        """Whether it has its reaction (P10)."""
        return self.fighting and not (self.reacted or self.incapacitated or self.delaying or self.value_of("stunned"))

    @property
    def shield_hp(self) -> int | None:
        shield = self.sheet.shield
        return None if shield is None or shield.hp is None else max(0, shield.hp - self.shield_damage)

    @property
    def shield_broken(self) -> bool:
        shield = self.sheet.shield
        return shield is not None and shield.hp is not None and 2 * self.shield_damage >= shield.hp

    def has(self, id: str) -> bool:
        """Returns whether a condition of the rules is in effect, and not a file's own of the same id."""
        return isinstance(self.in_effect.get(id), Pf2eCondition)

    def value_of(self, id: str) -> int:
        return self.dying if id == DYING else Creature.value_of(self, id)

    def is_immune(self, to: str) -> bool:
        return to in self.sheet.immunities

    def set_up(self) -> None:
        self.temp_hp = self.sheet.temp_hp
        self.take_shield_hp(self.sheet)
        if self.status_by_health() == DYING:
            self.dying = 1

    def take_shield_hp(self, sheet: Pf2eSheet) -> None:
        full = sheet.shield.hp if sheet.shield else None
        self.shield_damage = 0 if full is None or sheet.shield_hp is None else max(0, full - sheet.shield_hp)

    def status_by_health(self) -> str:
        return DYING if self.stats.can_die and not self.hp else Creature.status_by_health(self)

    def on_status_change(self) -> None:
        self.dying = max(1, self.dying) if self.status == DYING and self.stats.can_die else 0
        self.delaying = False

    def on_turn_start(self) -> None:
        self.delaying = False

    def on_fight_end(self) -> None:
        self.delaying = self.delayed = False
        self.demoralised = ()

    def current_sheet(self) -> Sheet:
        shield_hp = self.shield_hp if self.shield_damage else None
        return structs.replace(Creature.current_sheet(self), temp_hp=self.temp_hp, shield_hp=shield_hp)


@dataclass(slots=True, eq=False)
class Pf2eFight(KarmaFight[Pf2eCreature]):
    def on_creature_edited(self, creature: Creature, sheet: Sheet, keys: Collection[str]) -> None:
        assert isinstance(creature, Pf2eCreature) and isinstance(sheet, Pf2eSheet)
        Fight.on_creature_edited(self, creature, sheet, keys)
        if "temp_hp" in keys:
            creature.temp_hp = sheet.temp_hp
        if "shield_hp" in keys:
            creature.take_shield_hp(sheet)
        if ("shield" in keys or "shield_hp" in keys) and (sheet.shield is None or creature.shield_broken):
            lift(self, creature, SHIELD_RAISED)


Pf2eKnown = Known[Pf2eCreature]
Pf2ePlan = Plan[Cmd, Detail, Pf2eCreature]
Pf2eAction = Action[Cmd, Detail, Pf2eCreature, Pf2eFight, Pf2eKnown]


class Pf2eCondition(Condition[Pf2eCreature, Pf2eFight, Pf2eKnown]):
    shown_to_giver = True
    replaceable = True
