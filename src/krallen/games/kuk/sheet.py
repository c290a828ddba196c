"""What an encounter file says of a creature in K&K's own keys."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from msgspec import Meta, structs

from krallen.board import Gait
from krallen.dice import Edge
from krallen.engine.ability import Ability, Area, Effect, WrittenCheck
from krallen.engine.sheet import (
    Clock,
    ConditionId,
    Count,
    CreatureId,
    Dice,
    Entry,
    Gives,
    IdOf,
    KeyPath,
    Name,
    Positive,
    Potion,
    Prose,
    Rounds,
    Sheet,
    Signed,
    SkillId,
    Weapon,
    WeaponId,
)

ManoeuvreId = Annotated[Name, IdOf("manoeuvres", or_else="properties")]
Rating = Annotated[int, Meta(ge=0, le=5)]
Boxes = Annotated[int, Meta(ge=0, le=7)]
Attribute = Literal[
    "strength",
    "dexterity",
    "toughness",
    "senses",
    "intellect",
    "instinct",
    "resilience",
    "attention",
    "presence",
    "influence",
    "willpower",
    "empathy",
]


class Skill(Entry, frozen=True, kw_only=True):
    """A pool made of an attribute, the skill's own dice, its group's, and one more for a specialisation."""

    attribute: Attribute
    dice: Dice = 0
    group: Annotated[Name, IdOf("skill_groups")] | None = None
    specialisation: Name | None = None


class KukWeapon(Weapon, frozen=True, kw_only=True):
    """A weapon. One without `damage` is looked up in the weapon table by `like`, or else by its id."""

    like: Annotated[Name, IdOf("weapon_table")] | None = None
    skill: SkillId | None = None
    arc: Literal["front", "rear"] | None = None
    gives: Gives = {}
    shield: Count = 0
    piercing: Count = 0
    reload: Count = 0
    hands: Literal[1, 2] = 1

    def under_another_id(self, id: str) -> Self:
        return structs.replace(self, like=id) if self.damage is None and self.like is None else self


class KukPotion(Potion, frozen=True, kw_only=True):
    """The short form of an ability that is used up."""

    heal: Count = 0


class Spell(Entry, frozen=True, kw_only=True):
    """The short form of an ability that counts as a spell. `area` is the edge of the block around its target."""

    name: Name | None = None
    text: Prose = ""
    skill: SkillId = "magic"
    actions: Positive = 1
    difficulty: Count = 0
    range: Count = 1
    area: Annotated[int, Meta(ge=1, le=199)] = 1
    provokes: bool = True
    damage: Dice | None = None
    heal: Count = 0
    gives: Gives = {}
    cures: tuple[ConditionId, ...] = ()

    def as_ability(self) -> Ability:
        return Ability(
            name=self.name,
            text=self.text,
            actions=self.actions,
            provokes=self.provokes,
            counts_as="spell",
            range=self.range,
            area=Area(square=self.area) if self.area > 1 else None,
            check=WrittenCheck(skill=self.skill, difficulty=self.difficulty),
            success=Effect(damage=self.damage, heal=self.heal, cures=self.cures, gives=self.gives),
        )


class OwnManoeuvre(Entry, frozen=True, kw_only=True):
    """The short form of an ability that is declared with an attack."""

    name: Name | None = None
    text: Prose = ""
    difficulty: Signed = 0
    damage_edge: Edge | None = None
    gives: Gives = {}

    def as_ability(self) -> Ability:
        return Ability(
            name=self.name,
            text=self.text,
            when="attack",
            difficulty=self.difficulty,
            damage_edge=self.damage_edge,
            success=Effect(gives=self.gives) if self.gives else None,
        )


class KukSheet(Sheet, frozen=True, kw_only=True):
    """One creature of K&K."""

    state_keys: ClassVar[frozenset[str]] = Sheet.state_keys | {"wounds", "scars", "wielding"}
    health_keys: ClassVar[frozenset[str]] = Sheet.health_keys | {"wounds"}
    gm_keys: ClassVar[frozenset[str]] = Sheet.gm_keys | {"companion_of"}

    weapons: dict[Name, KukWeapon] = {}
    defence: Count = 1
    armour: Count = 0
    move: Annotated[int, Meta(ge=0, le=200)] = 3
    wound_track: bool | None = None
    wounds: Boxes = 0
    scars: tuple[Annotated[str, Meta(max_length=200)], ...] = ()
    weak_to: tuple[Attribute, ...] = ()
    flying: bool = False
    companion_of: CreatureId | None = None
    attributes: dict[Attribute, Rating] = {}
    skill_groups: dict[Name, Rating] = {}
    skills: dict[SkillId, Dice | Skill] = {}
    wielding: tuple[WeaponId, ...] | None = None
    potions: dict[Name, KukPotion] = {}
    spells: dict[Name, Spell] = {}
    manoeuvres: dict[Name, OwnManoeuvre] = {}

    @property
    def has_wound_track(self) -> bool:
        return (self.player or self.companion_of is not None) if self.wound_track is None else self.wound_track

    @property
    def owner(self) -> str | None:
        return self.companion_of

    def without_owner(self) -> Self:
        return structs.replace(self, companion_of=None, wound_track=self.has_wound_track)

    @property
    def in_hand(self) -> tuple[str, ...]:
        return tuple(self.weapons)[:1] if self.wielding is None else self.wielding

    @property
    def facing_matters(self) -> bool:
        return any(weapon.arc for weapon in self.weapons.values())

    @property
    def gaits(self) -> tuple[Gait, ...]:
        return (Gait.FLY if self.flying else Gait.WALK,)

    def conditions_named(self) -> Iterator[tuple[KeyPath, str, Rounds | Clock]]:
        yield from super().conditions_named()
        for key in ("weapons", "spells", "manoeuvres"):
            for id, giver in getattr(self, key).items():
                for condition, clock in giver.gives.items():
                    yield (key, id, "gives", condition), condition, clock
                for number, condition in enumerate(getattr(giver, "cures", ())):
                    yield (key, id, "cures", number), condition, None

    def with_weapons(self, weapons: Mapping[str, Weapon]) -> Self:
        in_hand = tuple(id for id in self.in_hand if id in weapons or id not in self.weapons)
        changed = super().with_weapons(weapons)
        return changed if changed.in_hand == in_hand else structs.replace(changed, wielding=in_hand)

    def changes_to(self, after: Self) -> dict[str, Any]:
        changes = super().changes_to(after)
        if "weapons" in changes and after.wielding is not None:
            changes["wielding"] = list(after.wielding)
        return changes

    def implied_changes(self, changes: Collection[str]) -> dict[str, object]:
        return super().implied_changes(changes) | ({"wielding": None} if "weapons" in changes else {})
