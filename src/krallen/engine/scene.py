"""An encounter: the map, the sheets and the house rules. Each game adds its own keys in a subclass."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, structs

from krallen.board import DoorSpec, Layout, LightSpec, column, parse_square, row
from krallen.board.drawing import Look
from krallen.dice import PoolRules
from krallen.engine.ability import (
    MAX_ABILITIES,
    MAX_HAZARDS,
    Ability,
    Hazard,
    OwnCondition,
)
from krallen.engine.command import Command
from krallen.engine.furnishings import MAX_FURNISHINGS, Container, Marker
from krallen.engine.handouts import BACKDROPS, MAX_HANDOUTS, Handout
from krallen.engine.sheet import (
    Count,
    Entry,
    IdOf,
    KeyPath,
    LockableId,
    Name,
    Positive,
    Prose,
    Sheet,
    SideOrCreatureId,
    SkillId,
    SquareName,
)

MAX_CREATURES = 200
NEUTRAL = "neutral"


class HouseRules(Entry, frozen=True, kw_only=True):
    """The switches for what a rule text leaves open. Each default is our assumption."""

    of_the_place: ClassVar[tuple[str, ...]] = ("stealth",)
    """The switches that describe one encounter. The others hold for a whole campaign."""

    stealth: bool = True

    @classmethod
    def for_new_scenes(cls) -> Self:
        """Returns those of an encounter that is made on a screen. A switch may be off only for old files' sake."""
        return cls()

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
    at: SquareName | None = None
    """It is worked from this square or next to it, and players know of it once they have seen that (E4, E8)."""
    opens: LockableId | None = None
    """The door or container that is unlocked when it is done."""
    secret: bool = False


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
    backdrop: Name | None = None
    """What is shown in place of a map: one of `BACKDROPS`, or a picture's hash."""
    handouts: Annotated[dict[Name, Handout], Meta(max_length=MAX_HANDOUTS)] = {}
    look: Look = "outdoors"
    decor: str = ""
    """Rows of floors that only decorate, square for square like the map."""
    initiative: Mapping[SideOrCreatureId, InitiativeCheck] = {}
    ready: bool = False
    earshot: Count = 12
    house_rules: HouseRules = HouseRules()
    tasks: dict[Name, Task] = {}
    containers: Annotated[Mapping[Name, Container], Meta(max_length=MAX_FURNISHINGS)] = {}
    markers: Annotated[dict[Name, Marker], Meta(max_length=MAX_FURNISHINGS)] = {}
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

    @property
    def pictures(self) -> set[str]:
        """The hashes of the map's picture, the backdrop and the handouts' pictures."""
        named = self.picture, self.backdrop, *(handout.picture for handout in self.handouts.values())
        return {one for one in named if one and one not in BACKDROPS}

    def for_travel(self, sheet: Sheet) -> Sheet:
        """Returns a sheet with the definitions of all own conditions that it names, however indirectly (A8)."""
        defined, needed = sheet.own_conditions | self.conditions, set[str]()
        waiting = [id for _, id, _ in sheet.conditions_named()]
        while waiting:
            if (id := waiting.pop()) in defined and id not in needed:
                needed.add(id)
                waiting += [other for _, other, _ in defined[id].conditions_named()]
        return structs.replace(sheet, own_conditions={id: own for id, own in defined.items() if id in needed})

    def with_conditions_taken_in(self) -> Self:
        """Returns the scene with the definitions that its sheets have brought among its own, which come first."""
        brought = {id: own for sheet in self.creatures.values() for id, own in sheet.own_conditions.items()}
        if not brought:
            return self
        creatures = {id: structs.replace(sheet, own_conditions={}) for id, sheet in self.creatures.items()}
        return structs.replace(self, conditions=self.conditions | brought | self.conditions, creatures=creatures)

    def is_away(self, id: str) -> bool:
        """Returns whether a creature is away, or is the companion of one who is."""
        sheet = self.creatures[id]
        owner = self.creatures.get(sheet.owner or "")
        return sheet.away or (owner is not None and owner.away)

    def without_script(self) -> Self:
        """Returns what a running game keeps of the file."""
        return structs.replace(self, seed=None, script=())

    def with_own_house_rules(self, switches: Collection[str]) -> Self:
        """Returns the same scene, in which these switches hold whatever the GM's usual answers are."""
        return self

    def with_patrols_on_the_map(self) -> Self:
        """Returns the scene without those squares of a patrol that are off its map."""
        rows = (self.map or "").split()

        def on_map(name: str) -> bool:
            at = parse_square(name)
            return at is not None and row(at) < len(rows) and column(at) < len(rows[0])

        cut = {id: tuple(filter(on_map, sheet.patrol)) for id, sheet in self.creatures.items()}
        creatures = {id: structs.replace(sheet, patrol=cut[id]) for id, sheet in self.creatures.items()}
        return structs.replace(self, creatures=creatures)

    def with_sides_only(self, sides: Collection[str]) -> Self:
        """Returns the scene without what the game's own keys say of any other side."""
        return self

    def sides_named(self) -> Iterator[tuple[KeyPath, str]]:
        """Yields each side that the game's own keys name, with its place in the file."""
        return iter(())


FILE_ONLY_KEYS = ("seed", "script", "own_house_rules")
"""The keys of a scene that `without_script` clears."""
