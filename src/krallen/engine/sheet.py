"""What an encounter file says of a creature in any game. Each game adds its own keys in a subclass."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, structs

from krallen.board import Gait
from krallen.engine.ability import MAX_ABILITIES, MAX_RESOURCES, Ability, Effect, OwnCondition, Resource
from krallen.engine.entries import (
    AbilityId,
    Clock,
    ConditionId,
    ContainerId,
    Count,
    CreatureId,
    DetectionName,
    Dice,
    DoorId,
    Entry,
    Facing,
    Gives,
    Grade,
    IdOf,
    KeyPath,
    LockableId,
    Name,
    ObjectId,
    Pace,
    Positive,
    PotionId,
    Prose,
    ResourceId,
    Rounds,
    SideId,
    SideOrCreatureId,
    Signed,
    SkillId,
    SourceClock,
    SquareName,
    TaskId,
    WeaponId,
)

__all__ = [
    "AbilityId",
    "Carried",
    "Clock",
    "ConditionId",
    "ContainerId",
    "Count",
    "CreatureId",
    "DetectionName",
    "Dice",
    "DoorId",
    "Entry",
    "Facing",
    "Gives",
    "Grade",
    "IdOf",
    "KeyPath",
    "LockableId",
    "Name",
    "ObjectId",
    "Pace",
    "Positive",
    "Potion",
    "PotionId",
    "Prose",
    "ResourceId",
    "Rounds",
    "Sense",
    "Sheet",
    "SideId",
    "SideOrCreatureId",
    "Signed",
    "SkillId",
    "SourceClock",
    "SquareName",
    "TaskId",
    "Weapon",
    "WeaponId",
]

MAX_PATROL = 100


class Sense(Entry, frozen=True, kw_only=True):
    """A sense other than sight, with its range in squares."""

    name: Name
    range: Count
    precise: bool = False


class Weapon(Entry, frozen=True, kw_only=True):
    name: Name | None = None
    damage: Dice | Name | None = None
    range: Positive | None = None
    reach: Annotated[int, Meta(ge=1, le=20)] = 1
    properties: tuple[Name, ...] = ()
    """What each does stands under the scene's `properties`."""
    small: bool = False
    """It can be concealed like an object (S15)."""
    natural: bool = False
    """It is part of its creature, and never changes hands (E1)."""

    def under_another_id(self, id: str) -> Self:
        """Returns the weapon with whatever it owed to its old `id` spelt out."""
        return self


class Lantern(Entry, frozen=True, kw_only=True):
    """A light that a creature carries: bright within `range` squares, and dim for `dim` more (B6)."""

    range: Annotated[int, Meta(ge=0, le=100)]
    dim: Annotated[int, Meta(ge=0, le=100)] = 0
    lit: bool = True


class Potion(Entry, frozen=True, kw_only=True):
    """The short form of an ability that is used up."""

    name: Name | None = None
    text: Prose = ""
    count: Count = 1
    heal: Count | Name = 0
    gives: Gives = {}
    cures: tuple[ConditionId, ...] = ()

    def as_ability(self) -> Ability:
        effect = Effect(heal=self.heal, cures=self.cures, gives=self.gives)
        return Ability(name=self.name, text=self.text, provokes=True, target="self", effect=effect)


class Carried(Entry, frozen=True, kw_only=True):
    """An object. Only a small one can be concealed on the person."""

    name: Name | None = None
    small: bool = True


class Sheet(Entry, frozen=True, kw_only=True):
    """One creature."""

    state_keys: ClassVar[frozenset[str]] = frozenset({"at", "hp", "facing", "conditions", "initiative", "detection"})
    """The keys that only say how a creature begins. In a running game they edit its state."""
    health_keys: ClassVar[frozenset[str]] = frozenset({"hp"})
    """The keys whose change can put a creature out of the fight, or back into it."""
    gm_keys: ClassVar[frozenset[str]] = state_keys | {"side", "player", "away", "patrol", "numbered", "notes"}
    """The keys that a player cannot propose to change."""

    name: Name | None = None
    side: SideId
    player: bool = False
    away: bool = False
    """It keeps its sheet and its seat, and is otherwise not there. Nor are its companions (E6)."""
    at: SquareName | None = None
    size: Annotated[int, Meta(ge=1, le=20)] = 1
    facing: Facing = "north"
    hp: Count
    max_hp: Count | None = None
    initiative: Signed | None = None
    conditions: Gives = {}
    senses: tuple[Literal["low_light", "darkvision", "see_invisible"] | Sense, ...] = ()
    detection: dict[CreatureId, DetectionName] = {}
    objects: dict[Name, Carried] = {}
    weapons: Mapping[Name, Weapon] = {}
    given_away: tuple[Name, ...] = ()
    """Weapons that it no longer has, and that its abilities may still name."""
    potions: Mapping[Name, Potion] = {}
    abilities: Annotated[dict[Name, Ability], Meta(max_length=MAX_ABILITIES)] = {}
    resources: Annotated[dict[Name, Resource], Meta(max_length=MAX_RESOURCES)] = {}
    light: Lantern | None = None
    patrol: Annotated[tuple[SquareName, ...], Meta(max_length=MAX_PATROL)] = ()
    """The squares of the loop that it walks (S14)."""
    avoiding_notice: bool = False
    """It will roll its stealth for initiative, unless `start_fight` says who does (S12)."""
    species: Name | None = None
    background: Name | None = None
    character_class: Name | None = None
    level: Signed | None = None
    own_conditions: Annotated[dict[Name, OwnCondition], Meta(max_length=MAX_ABILITIES)] = {}
    """The definitions that travel with it. A scene takes in those that it does not have yet (A8)."""
    portrait: Name | None = None
    """The hash of a picture in the data folder, or an emoji."""
    numbered: bool = False
    """One of several copies, which get their numbers as the players meet them."""
    notes: Prose = ""

    @property
    def full_hp(self) -> int:
        return self.hp if self.max_hp is None else self.max_hp

    @property
    def owner(self) -> str | None:
        """The id of the creature whose companion it is."""
        return None

    def without_owner(self) -> Self:
        """Returns the sheet of a companion whose owner has left the scene."""
        return self

    @property
    def in_hand(self) -> tuple[str, ...]:
        """The ids of the weapons that it begins with in hand."""
        return tuple(self.weapons)

    @property
    def facing_matters(self) -> bool:
        """Whether to offer turning on the spot."""
        return False

    @property
    def paces(self) -> tuple[Pace, ...]:
        """The ways to move that a command may name."""
        return ()

    @property
    def usual_pace(self) -> Pace | None:
        """That of a move which names none. None is on foot."""
        return None

    @property
    def gaits(self) -> tuple[Gait, ...]:
        """All ways in which it can stand on a square."""
        return Gait.WALK, *(Gait[pace.upper()] for pace in self.paces)

    def conditions_named(self) -> Iterator[tuple[KeyPath, str, Rounds | Clock]]:
        """Yields each condition that it has, gives or cures, with its place in the sheet and its clock."""
        for condition, clock in self.conditions.items():
            yield ("conditions", condition), condition, clock
        for id, ability in self.abilities.items():
            for path, condition, clock in ability.conditions_named():
                yield ("abilities", id, *path), condition, clock
        for id, potion in self.potions.items():
            effect = Effect(cures=potion.cures, gives=potion.gives)
            yield from effect.conditions_named(("potions", id))

    def with_weapons(self, weapons: Mapping[str, Weapon]) -> Self:
        """Returns the sheet after weapons have changed hands."""
        earlier = dict.fromkeys([*self.given_away, *self.weapons]) if self.abilities else ()
        return structs.replace(self, weapons=weapons, given_away=tuple(id for id in earlier if id not in weapons))

    def implied_changes(self, changes: Collection[str]) -> dict[str, object]:
        """Returns the keys to set as well when the GM changes these in a running game."""
        return {"max_hp": self.full_hp}
