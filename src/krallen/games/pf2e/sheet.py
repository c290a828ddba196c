"""What an encounter file says in Pathfinder's own keys."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta

from krallen.engine.command import Options
from krallen.engine.furnishings import MAX_FURNISHINGS, Container
from krallen.engine.scene import MAX_CREATURES, HouseRules, InitiativeCheck
from krallen.engine.sheet import (
    ConditionId,
    Count,
    CreatureId,
    Entry,
    Grade,
    Name,
    Pace,
    Positive,
    Sheet,
    SideOrCreatureId,
    Signed,
    SkillId,
    Weapon,
    WeaponId,
)
from krallen.rules.karma import KarmaScene
from krallen.rules.targeting import Factor

Formula = Count | Name
Save = Literal["fortitude", "reflex", "will"]


class Pf2eWeapon(Weapon, frozen=True, kw_only=True):
    """A weapon. Its `range` is its increment in feet."""

    bonus: Signed = 0
    max_range: Positive | None = None
    """In feet, for a weapon without range increments. It takes the place of `range`."""
    type: Name | None = None
    """Of its damage. Without one, no immunity, weakness or resistance meets it."""
    extra: dict[Name, Formula] = {}
    """More damage, by type."""
    agile: bool = False
    finesse: bool = False
    deadly: Name | None = None
    fatal: Name | None = None

    @property
    def ranged(self) -> bool:
        return bool(self.range or self.max_range)


class Shield(Entry, frozen=True, kw_only=True):
    """Without `hp` it never breaks."""

    bonus: Annotated[int, Meta(ge=0, le=20)] = 2
    hardness: Count = 0
    hp: Positive | None = None


class Unapplied(Entry, frozen=True, kw_only=True):
    """The names of what could change a number and is left to the GM, by where it would count."""

    attack: tuple[Name, ...] = ()
    """For all its Strikes and abilities."""
    defence: tuple[Name, ...] = ()
    """Against Strikes and abilities."""
    saves: tuple[Name, ...] = ()
    """Against abilities alone."""
    other: tuple[Name, ...] = ()
    weapons: dict[Name, tuple[Name, ...]] = {}
    abilities: dict[Name, tuple[Name, ...]] = {}
    """Those that work only in part, each with what is known to be missing."""


class Pf2eSheet(Sheet, frozen=True, kw_only=True):
    """One creature of Pathfinder."""

    state_keys: ClassVar[frozenset[str]] = Sheet.state_keys | {"temp_hp", "shield_hp"}

    weapons: dict[Name, Pf2eWeapon] = {}
    speed: Annotated[int, Meta(ge=0, le=1000)] = 25
    speeds: dict[Pace, Annotated[int, Meta(ge=0, le=1000)]] = {}
    perception: Signed = 0
    stealth: Signed = 0
    ac: Count = 10
    saves: dict[Save, Signed] = {}
    skills: dict[SkillId, Signed] = {}
    immunities: tuple[ConditionId, ...] = ()
    """Types of damage, conditions, `precision` and `critical_hits`."""
    weaknesses: dict[Name, Count] = {}
    resistances: dict[Name, Count] = {}
    temp_hp: Count = 0
    sneak_attack: Formula | None = None
    shield: Shield | None = None
    shield_hp: Count | None = None
    """What a damaged shield has left."""
    reactions: tuple[Literal["reactive_strike", "shield_block"], ...] = ()
    unapplied: Unapplied = Unapplied()

    @property
    def paces(self) -> tuple[Pace, ...]:
        return tuple(pace for pace, feet in self.speeds.items() if feet)

    @property
    def usual_pace(self) -> Pace | None:
        """The land Speed (None), or without one the fastest other (P2)."""
        if self.speed or not self.paces:
            return None
        return max(self.speeds, key=self.speeds.__getitem__)


class Pf2eContainer(Container, frozen=True, kw_only=True):
    """A chest, a shelf or a heap. Its things are written as a creature's, and its resources never reset."""

    weapons: dict[Name, Pf2eWeapon] = {}


# Saved games may hold the `ignored_keys` of the ruleset, so these three must not forbid unknown fields.
class Pf2eHouseRules(HouseRules, frozen=True, kw_only=True, forbid_unknown_fields=False):
    dying: bool = False
    """A player's creature at 0 HP is dying rather than defeated (P9)."""

    @classmethod
    def for_new_scenes(cls) -> Self:
        return cls(dying=True)


class Pf2eInitiativeCheck(InitiativeCheck, frozen=True, kw_only=True, forbid_unknown_fields=False):
    """What a side or a creature rolls for initiative. With `together`, identical creatures share one roll."""


class Pf2eScene(KarmaScene, frozen=True, kw_only=True, forbid_unknown_fields=False):
    in_feet: ClassVar[bool] = True

    initiative: dict[SideOrCreatureId, Pf2eInitiativeCheck] = {}
    house_rules: Pf2eHouseRules = Pf2eHouseRules()
    creatures: Annotated[dict[Name, Pf2eSheet], Meta(max_length=MAX_CREATURES)] = {}
    containers: Annotated[dict[Name, Pf2eContainer], Meta(max_length=MAX_FURNISHINGS)] = {}


class ReactiveStrike(Entry, frozen=True, kw_only=True):
    """How a Reactive Strike is made."""

    weapon: WeaponId | None = None
    manoeuvres: tuple[Name, ...] = ()
    shove: Positive = 1
    """Files may give it, as for K&K. It does nothing."""


class Pf2eOptions(Options, frozen=True, kw_only=True):
    gm_fields: ClassVar[tuple[str, ...]] = ("factors",)

    factors: dict[Factor, Grade] | None = None
    """Only `cover` counts."""
    decline: tuple[CreatureId, ...] = ()
    """Those who take no reaction."""
    opportunity: dict[CreatureId, ReactiveStrike] | None = None

    def answer(self, decision: str, creature: str) -> object:
        if creature in self.decline:
            return False
        return (self.opportunity or {}).get(creature) if decision == "opportunity" else None

    def answered_for(self) -> Iterable[str]:
        return *self.decline, *(self.opportunity or ())
