"""A creature as an encounter file describes it. One sheet serves both games; each reads its own keys."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from krallen.dice import MAX_POOL, Edge

Name = Annotated[str, Meta(min_length=1, max_length=200)]
Prose = Annotated[str, Meta(max_length=10_000)]
SquareName = Annotated[str, Meta(pattern=r"^[A-Za-z]{1,2}[1-9][0-9]{0,2}$")]
Count = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
Signed = Annotated[int, Meta(ge=-1000, le=1000)]
Dice = Annotated[int, Meta(ge=0, le=MAX_POOL)]
Rating = Annotated[int, Meta(ge=0, le=5)]
Grade = Annotated[int, Meta(ge=0, le=4)]
Boxes = Annotated[int, Meta(ge=0, le=7)]

Facing = Literal["north", "east", "south", "west"]
Pace = Literal["fly", "climb", "swim", "burrow"]
DetectionName = Literal["observed", "hidden", "undetected", "unnoticed", "ambush"]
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
Rounds = Positive | Literal["fight"] | None


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something that people write into a file."""


class Clock(Entry, frozen=True, kw_only=True):
    """How long a condition lasts, who caused it, and the check that breaks free of it."""

    rounds: Rounds = None
    source: Name | None = None
    skill: Name = "athletics"
    difficulty: Count = 1


Gives = dict[Name, Rounds | Clock]


class Sense(Entry, frozen=True, kw_only=True):
    """A sense other than sight, with its range in squares."""

    name: Name
    range: Count
    precise: bool = False


class Skill(Entry, frozen=True, kw_only=True):
    """A pool made of an attribute, the skill's own dice, its group's, and one more for a specialisation."""

    attribute: Attribute
    dice: Dice = 0
    group: Name | None = None
    specialisation: Name | None = None


class Weapon(Entry, frozen=True, kw_only=True):
    """A weapon. In K&K, one without `damage` is looked up in the weapon table by `like`, or else by its id."""

    name: Name | None = None
    like: Name | None = None
    damage: Dice | Name | None = None
    skill: Name | None = None
    range: Positive | None = None
    arc: Literal["front", "rear"] | None = None
    gives: Gives = {}
    shield: Count = 0
    piercing: Count = 0
    reload: Count = 0
    hands: Literal[1, 2] = 1
    reach: Annotated[int, Meta(ge=1, le=20)] = 1
    bonus: Signed = 0
    max_range: Positive | None = None
    """In feet, for a Pathfinder weapon without range increments. It takes the place of `range`."""


class Potion(Entry, frozen=True, kw_only=True):
    name: Name | None = None
    count: Count = 1
    heal: Count = 0
    gives: Gives = {}
    cures: tuple[Name, ...] = ()


class Spell(Entry, frozen=True, kw_only=True):
    """A spell. `area` is the edge, in squares, of the block around its target."""

    name: Name | None = None
    actions: Positive = 1
    difficulty: Count = 0
    range: Count = 1
    area: Annotated[int, Meta(ge=1, le=199)] = 1
    provokes: bool = True
    damage: Dice | None = None
    heal: Count = 0
    gives: Gives = {}
    cures: tuple[Name, ...] = ()


class OwnManoeuvre(Entry, frozen=True, kw_only=True):
    name: Name | None = None
    difficulty: Signed = 0
    damage_edge: Edge | None = None
    gives: Gives = {}


class Carried(Entry, frozen=True, kw_only=True):
    """An object. Only a small one can be concealed on the person."""

    name: Name | None = None
    small: bool = True


class Sheet(Entry, frozen=True, kw_only=True):
    """One creature."""

    name: Name | None = None
    side: Name
    player: bool = False
    at: SquareName | None = None
    size: Annotated[int, Meta(ge=1, le=20)] = 1
    facing: Facing = "north"
    hp: Count
    max_hp: Count | None = None
    initiative: Signed | None = None
    conditions: Gives = {}
    senses: tuple[Literal["low_light", "darkvision"] | Sense, ...] = ()
    detection: dict[Name, DetectionName] = {}
    objects: dict[Name, Carried] = {}
    weapons: dict[Name, Weapon] = {}
    portrait: Name | None = None
    """The hash of a picture in the data folder, or an emoji."""
    numbered: bool = False
    """One of several copies, which get their numbers as the players meet them."""
    notes: Prose = ""

    # Krallen und Kräuter
    defence: Count = 1
    armour: Count = 0
    move: Annotated[int, Meta(ge=0, le=200)] = 3
    wound_track: bool | None = None
    wounds: Boxes = 0
    scars: tuple[Annotated[str, Meta(max_length=200)], ...] = ()
    weak_to: tuple[Attribute, ...] = ()
    flying: bool = False
    companion_of: Name | None = None
    attributes: dict[Attribute, Rating] = {}
    skill_groups: dict[Name, Rating] = {}
    skills: dict[Name, Dice | Skill] = {}
    wielding: tuple[Name, ...] | None = None
    potions: dict[Name, Potion] = {}
    spells: dict[Name, Spell] = {}
    manoeuvres: dict[Name, OwnManoeuvre] = {}

    # Pathfinder 2e
    level: Signed | None = None
    speed: Annotated[int, Meta(ge=0, le=1000)] = 25
    speeds: dict[Pace, Annotated[int, Meta(ge=0, le=1000)]] = {}
    perception: Signed = 0
    stealth: Signed = 0
    ac: Count = 10

    @property
    def full_hp(self) -> int:
        return self.hp if self.max_hp is None else self.max_hp

    @property
    def usual_pace(self) -> Pace | None:
        """The Speed of a move that names none: the land Speed (None), or without one the fastest other (P2)."""
        if self.speed or not any(self.speeds.values()):
            return None
        return max(self.speeds, key=self.speeds.__getitem__)
