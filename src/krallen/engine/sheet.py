"""What an encounter file says of a creature in any game. Each game adds its own keys in a subclass."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self

from msgspec import Meta, Struct, structs, to_builtins

from krallen.board import Gait
from krallen.dice import MAX_POOL

Name = Annotated[str, Meta(min_length=1, max_length=200)]
Prose = Annotated[str, Meta(max_length=10_000)]
SquareName = Annotated[str, Meta(pattern=r"^[A-Za-z]{1,2}[1-9][0-9]{0,2}$")]
Count = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
Signed = Annotated[int, Meta(ge=-1000, le=1000)]
Dice = Annotated[int, Meta(ge=0, le=MAX_POOL)]
Grade = Annotated[int, Meta(ge=0, le=4)]


@dataclass(frozen=True)
class IdOf:
    """Marks a field whose value, list or mapping keys name things that are defined under a key of a scene or a sheet.

    `Annotated[Name, IdOf("potions")]` lets people type the id in any letter case, or as a word of the game's
    `Vocabulary`. The key "sides" stands for the creatures' sides.
    """

    key: str
    or_else: str | None = None


CreatureId = Annotated[Name, IdOf("creatures")]
SideId = Annotated[Name, IdOf("sides")]
SideOrCreatureId = Annotated[Name, IdOf("sides", or_else="creatures")]
ConditionId = Annotated[Name, IdOf("conditions")]
SkillId = Annotated[Name, IdOf("skills")]
WeaponId = Annotated[Name, IdOf("weapons")]
ObjectId = Annotated[Name, IdOf("objects")]
DoorId = Annotated[Name, IdOf("doors")]
TaskId = Annotated[Name, IdOf("tasks")]

Facing = Literal["north", "east", "south", "west"]
Pace = Literal["fly", "climb", "swim", "burrow"]
DetectionName = Literal["observed", "hidden", "undetected", "unnoticed", "ambush"]
Rounds = Positive | Literal["fight"] | None
KeyPath = tuple[str | int, ...]
"""The keys that lead to a place in a file."""


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something that people write into a file."""

    def changes_to(self, after: Self) -> dict[str, Any]:
        """Returns the keys, as plain data, that a GM's command must set to turn this entry into the other."""
        return {key: to_builtins(value) for key, value in structs.asdict(after).items() if value != getattr(self, key)}


class Clock(Entry, frozen=True, kw_only=True):
    """How long a condition lasts, who caused it, and the check that breaks free of it."""

    rounds: Rounds = None
    source: CreatureId | None = None
    skill: SkillId = "athletics"
    difficulty: Count = 1
    value: Positive | None = None
    """How strong it is, for a condition that has a value."""
    damage: Count | Name | None = None
    type: Name | None = None
    """With `damage`, a formula: what a condition of lasting damage does."""


Gives = dict[ConditionId, Rounds | Clock]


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

    name: Name | None = None
    side: SideId
    player: bool = False
    at: SquareName | None = None
    size: Annotated[int, Meta(ge=1, le=20)] = 1
    facing: Facing = "north"
    hp: Count
    max_hp: Count | None = None
    initiative: Signed | None = None
    conditions: Gives = {}
    senses: tuple[Literal["low_light", "darkvision"] | Sense, ...] = ()
    detection: dict[CreatureId, DetectionName] = {}
    objects: dict[Name, Carried] = {}
    weapons: Mapping[Name, Weapon] = {}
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

    def implied_changes(self, changes: Collection[str]) -> dict[str, object]:
        """Returns the keys to set as well when the GM changes these in a running game."""
        return {"max_hp": self.full_hp}
