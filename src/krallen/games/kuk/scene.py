"""What an encounter file says of the whole scene in K&K's own keys."""

from collections.abc import Collection
from typing import Annotated, ClassVar, Literal, Self, get_args

from msgspec import Meta, structs

from krallen.dice import AdvantageRule, FumbleRule, PoolRules
from krallen.engine.furnishings import MAX_FURNISHINGS, Container
from krallen.engine.scene import MAX_CREATURES, HouseRules, InitiativeCheck
from krallen.engine.sheet import Grade, Name, Positive, SideOrCreatureId
from krallen.games.kuk.sheet import Attribute, KukPotion, KukSheet, KukWeapon
from krallen.rules.karma import KarmaScene

OpenQuestion = Literal["advantage", "fumble", "range_is"]
"""The switches for which the real game has a rule that we do not know."""


class KukHouseRules(HouseRules, frozen=True, kw_only=True):
    """The switches for what the rule text leaves open. Each default is our assumption."""

    of_the_place: ClassVar[tuple[str, ...]] = (*HouseRules.of_the_place, "brawl")

    advantage: AdvantageRule = "threshold"
    fumble: FumbleRule = "more_than_half"
    off_balance_rounds: Positive = 1
    range_is: Literal["short", "maximum"] = "short"
    weapon_properties: bool = True
    wounds_stack: bool = False
    compel_heroes: bool = True
    """False leaves the actions of a panicked or confused hero to its player."""
    brawl: bool = False
    """All damage subdues."""

    @property
    def pool_rules(self) -> PoolRules:
        return PoolRules(self.advantage, self.fumble)


class KukInitiativeCheck(InitiativeCheck, frozen=True, kw_only=True):
    """What a side or a creature rolls for initiative. With `together`, identical creatures share one roll."""

    attribute: Attribute | None = None


class KukContainer(Container, frozen=True, kw_only=True):
    """A chest, a shelf or a heap. Its things are written as a creature's, and its resources never reset."""

    potions: dict[Name, KukPotion] = {}
    weapons: dict[Name, KukWeapon] = {}


class KukScene(KarmaScene, frozen=True, kw_only=True):
    initiative: dict[SideOrCreatureId, KukInitiativeCheck] = {}
    house_rules: KukHouseRules = KukHouseRules()
    creatures: Annotated[dict[Name, KukSheet], Meta(max_length=MAX_CREATURES)] = {}
    containers: Annotated[dict[Name, KukContainer], Meta(max_length=MAX_FURNISHINGS)] = {}
    weather: Grade = 0
    own_house_rules: tuple[OpenQuestion, ...] = ()
    """Switches that hold even at their default, where the GM's usual answers would otherwise fill them in."""

    def without_script(self) -> Self:
        return structs.replace(super().without_script(), own_house_rules=())

    def with_own_house_rules(self, switches: Collection[str]) -> Self:
        own = tuple(
            key
            for key in get_args(OpenQuestion)
            if (key in switches or key in self.own_house_rules)
            and getattr(self.house_rules, key) == getattr(KukHouseRules(), key)
        )
        return structs.replace(self, own_house_rules=own)
