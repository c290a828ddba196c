"""An encounter: the map, the sheets and the house rules. Each game adds its own keys in a subclass."""

from collections.abc import Container, Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, structs

from krallen.board import DoorSpec, Layout, LightSpec
from krallen.dice import PoolRules
from krallen.engine.ability import (
    MAX_ABILITIES,
    MAX_HAZARDS,
    MAX_OPTIONS,
    Ability,
    ConditionsNamed,
    Hazard,
    WrittenModifiers,
    conditions_in_modifiers,
)
from krallen.engine.command import Command
from krallen.engine.sheet import (
    ConditionId,
    Count,
    Entry,
    IdOf,
    KeyPath,
    Name,
    Positive,
    Prose,
    Sheet,
    SideOrCreatureId,
    SkillId,
)

MAX_CREATURES = 200
NEUTRAL = "neutral"


class HouseRules(Entry, frozen=True, kw_only=True):
    """The switches for what a rule text leaves open. Each default is our assumption."""

    stealth: bool = True

    @property
    def pool_rules(self) -> PoolRules:
        return PoolRules()


class InitiativeCheck(Entry, frozen=True, kw_only=True):
    """What a side or a creature rolls for initiative. With `together`, identical creatures share one roll."""

    skill: SkillId = "perception"
    difficulty: Count = 0
    together: bool = False


class Task(Entry, frozen=True, kw_only=True):
    """Something that takes actions, such as picking a lock. Without a `skill` there is no roll."""

    name: Name | None = None
    actions: Positive
    interruptible: bool = False
    skill: SkillId | None = None
    difficulty: Count = 0


class OwnCondition(Entry, frozen=True, kw_only=True):
    """A condition of the GM's own. `harm` and `heal` come each time it runs, at the end of its bearer's turn."""

    name: Name | None = None
    notes: Prose = ""
    mark: Annotated[str, Meta(max_length=16)] = ""
    """Its sign on a token."""
    good: bool = False
    modifiers: WrittenModifiers = ()
    implies: Annotated[tuple[ConditionId, ...], Meta(max_length=MAX_OPTIONS)] = ()
    harm: Count = 0
    heal: Count = 0

    def conditions_named(self) -> ConditionsNamed:
        yield from ((("implies", number), id, None) for number, id in enumerate(self.implies))
        yield from conditions_in_modifiers(self.modifiers)


class Scene(Entry, frozen=True, kw_only=True):
    """A whole encounter file. It never changes: the GM's edit makes a new scene."""

    in_feet: ClassVar[bool] = False
    """Whether every second diagonal counts double."""

    format: Literal[1]
    rules: Name
    title: Annotated[str, Meta(max_length=200)] = ""
    notes: Prose = ""
    """For the GM's eyes."""
    begin: Literal["fight", "explore"] = "fight"
    map: str | None = None
    walls: str = ""
    doors: dict[Name, DoorSpec] = {}
    lights: dict[Name, LightSpec] = {}
    picture: Name | None = None
    initiative: Mapping[SideOrCreatureId, InitiativeCheck] = {}
    ready: bool = False
    earshot: Count = 12
    house_rules: HouseRules = HouseRules()
    tasks: dict[Name, Task] = {}
    conditions: dict[Name, OwnCondition] = {}
    hazards: Annotated[dict[Name, Hazard], Meta(max_length=MAX_HAZARDS)] = {}
    properties: Annotated[dict[Name, Ability], Meta(max_length=MAX_ABILITIES)] = {}
    """The ability that each weapon property brings."""
    names: dict[Annotated[Name, IdOf("conditions", or_else="statuses")], Name] = {}
    """The group's own word for a condition or a status."""
    creatures: Annotated[Mapping[Name, Sheet], Meta(max_length=MAX_CREATURES)] = {}
    seed: int | None = None
    script: tuple[Command, ...] = ()
    """The commands that `krallen play` plays."""

    @property
    def layout(self) -> Layout | None:
        if self.map is None:
            return None
        return Layout(self.map, self.walls, self.doors, self.lights, in_feet=self.in_feet)

    def without_script(self) -> Self:
        """Returns what a running game keeps of the file."""
        return structs.replace(self, seed=None, script=())

    def with_own_house_rules(self, switches: Container[str]) -> Self:
        """Returns the same scene, in which these switches hold whatever the GM's usual answers are."""
        return self

    def with_sides_only(self, sides: Container[str]) -> Self:
        """Returns the scene without what the game's own keys say of any other side."""
        return self

    def sides_named(self) -> Iterator[tuple[KeyPath, str]]:
        """Yields each side that the game's own keys name, with its place in the file."""
        return iter(())


FILE_ONLY_KEYS = ("seed", "script", "own_house_rules")
"""The keys of a scene that `without_script` clears."""
