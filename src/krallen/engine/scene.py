"""The part of a game that commands rarely change: the map, the sheets and the house rules."""

from typing import Annotated, Literal

from msgspec import Meta

from krallen.board import DoorSpec, Layout, LightSpec
from krallen.dice import AdvantageRule, FumbleRule
from krallen.engine.sheet import Attribute, Count, Entry, Grade, Name, Positive, Prose, Sheet

MAX_CREATURES = 200
NEUTRAL = "neutral"


class HouseRules(Entry, frozen=True, kw_only=True):
    """The switches for what the rule text leaves open. Each default is our assumption."""

    advantage: AdvantageRule = "threshold"
    fumble: FumbleRule = "more_than_half"
    off_balance_rounds: Positive = 1
    range_is: Literal["short", "maximum"] = "short"
    weapon_properties: bool = True
    wounds_stack: bool = False
    stealth: bool = True
    compel_heroes: bool = True
    """False leaves the deeds of a panicked or confused hero to its player."""
    brawl: bool = False
    """All damage subdues."""


class InitiativeCheck(Entry, frozen=True, kw_only=True):
    """What a side or a creature rolls for initiative. With `together`, identical creatures share one roll."""

    skill: Name = "perception"
    attribute: Attribute | None = None
    difficulty: Count = 0
    together: bool = False


class Task(Entry, frozen=True, kw_only=True):
    """Something that takes actions, such as picking a lock. Without a `skill` there is no roll."""

    name: Name | None = None
    actions: Positive
    interruptible: bool = False
    skill: Name | None = None
    difficulty: Count = 0


class Countdown(Entry, frozen=True, kw_only=True):
    """A condition of the GM's own, which does nothing but run out."""

    name: Name | None = None
    notes: Prose = ""


class Scene(Entry, frozen=True, kw_only=True):
    """An encounter without its script and seed. A change makes a new scene."""

    format: Literal[1]
    rules: Literal["kuk", "pf2e"]
    title: Annotated[str, Meta(max_length=200)] = ""
    notes: Prose = ""
    """For the GM's eyes."""
    begin: Literal["fight", "explore"] = "fight"
    map: str | None = None
    walls: str = ""
    doors: dict[Name, DoorSpec] = {}
    lights: dict[Name, LightSpec] = {}
    picture: Name | None = None
    initiative: dict[Name, InitiativeCheck] = {}
    ready: bool = False
    weather: Grade = 0
    earshot: Count = 12
    karma: dict[Name, Count] = {}
    house_rules: HouseRules = HouseRules()
    tasks: dict[Name, Task] = {}
    conditions: dict[Name, Countdown] = {}
    names: dict[Name, Name] = {}
    """The group's own word for a condition or a status."""
    creatures: Annotated[dict[Name, Sheet], Meta(max_length=MAX_CREATURES)] = {}

    @property
    def layout(self) -> Layout | None:
        if self.map is None:
            return None
        return Layout(self.map, self.walls, self.doors, self.lights, in_feet=self.rules == "pf2e")
