"""What an encounter file says in Pathfinder's own keys."""

from typing import Annotated, ClassVar

from msgspec import Meta

from krallen.engine.command import Options
from krallen.engine.scene import MAX_CREATURES, HouseRules, InitiativeCheck, Scene
from krallen.engine.sheet import Count, Grade, Name, Pace, Positive, Sheet, SideOrCreatureId, Signed, Weapon
from krallen.rules.targeting import Factor


class Pf2eWeapon(Weapon, frozen=True, kw_only=True):
    """A weapon. Its `range` is its increment in feet."""

    bonus: Signed = 0
    max_range: Positive | None = None
    """In feet, for a weapon without range increments. It takes the place of `range`."""


class Pf2eSheet(Sheet, frozen=True, kw_only=True):
    """One creature of Pathfinder."""

    weapons: dict[Name, Pf2eWeapon] = {}
    level: Signed | None = None
    speed: Annotated[int, Meta(ge=0, le=1000)] = 25
    speeds: dict[Pace, Annotated[int, Meta(ge=0, le=1000)]] = {}
    perception: Signed = 0
    stealth: Signed = 0
    ac: Count = 10

    @property
    def paces(self) -> tuple[Pace, ...]:
        return tuple(pace for pace, feet in self.speeds.items() if feet)

    @property
    def usual_pace(self) -> Pace | None:
        """The land Speed (None), or without one the fastest other (P2)."""
        if self.speed or not self.paces:
            return None
        return max(self.speeds, key=self.speeds.__getitem__)


# Saved games may hold the `ignored_keys` of the ruleset, so these three must not forbid unknown fields.
class Pf2eHouseRules(HouseRules, frozen=True, kw_only=True, forbid_unknown_fields=False):
    """Pathfinder's only switch is `stealth`."""


class Pf2eInitiativeCheck(InitiativeCheck, frozen=True, kw_only=True, forbid_unknown_fields=False):
    """What a side or a creature rolls for initiative. With `together`, identical creatures share one roll."""


class Pf2eScene(Scene, frozen=True, kw_only=True, forbid_unknown_fields=False):
    in_feet: ClassVar[bool] = True

    initiative: dict[SideOrCreatureId, Pf2eInitiativeCheck] = {}
    house_rules: Pf2eHouseRules = Pf2eHouseRules()
    creatures: Annotated[dict[Name, Pf2eSheet], Meta(max_length=MAX_CREATURES)] = {}


class Pf2eOptions(Options, frozen=True, kw_only=True):
    gm_fields: ClassVar[tuple[str, ...]] = ("factors",)

    factors: dict[Factor, Grade] | None = None
    """Only `cover` counts."""
