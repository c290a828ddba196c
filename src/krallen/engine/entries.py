"""The values of which encounter files are made."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct, structs, to_builtins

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
ContainerId = Annotated[Name, IdOf("containers")]
LockableId = Annotated[Name, IdOf("doors", or_else="containers")]
PotionId = Annotated[Name, IdOf("potions")]
AbilityId = Annotated[Name, IdOf("abilities", or_else="properties")]
ResourceId = Annotated[Name, IdOf("resources")]
TaskId = Annotated[Name, IdOf("tasks")]

Facing = Literal["north", "east", "south", "west"]
Pace = Literal["fly", "climb", "swim", "burrow"]
DetectionName = Literal["observed", "hidden", "undetected", "unnoticed", "ambush"]
SourceClock = Literal["source_start", "source_end"]
Rounds = Positive | Literal["fight", "rest"] | None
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
    clock: SourceClock | None = None
    """Its rounds drop when its source's turn begins or ends, and not at the end of its bearer's (A9)."""
    source: CreatureId | None = None
    skill: SkillId = "athletics"
    difficulty: Count = 1
    value: Positive | None = None
    """How strong it is, for a condition that has a value."""
    damage: Count | Name | None = None
    type: Name | None = None
    """With `damage`, a formula: what a condition of lasting damage does."""


Gives = dict[ConditionId, Rounds | Clock]
