"""A creature as it stands now."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from krallen.board import Square
from krallen.engine.sheet import Facing, Sheet
from krallen.engine.terms import FIGHTING
from krallen.stealth import Overrule, Secret, Senses

if TYPE_CHECKING:
    from krallen.engine.condition import Condition

ACTIONS_A_TURN = 3


class Affliction(Struct, omit_defaults=True):
    """A condition that a creature has been given. Without `rounds` it lasts until lifted, or until the fight ends."""

    rounds: int | None = None
    for_fight: bool = False
    source: str | None = None
    skill: str = "athletics"
    difficulty: int = 1
    fresh: bool = False
    """Gained in its bearer's present turn, so its clock waits (K34)."""
    stage: int = 0
    """The condition's own memory, such as how far a poison has spread."""


class Derived:
    """What follows from a creature's sheet and conditions. It is worked out again after loading, and never stored."""

    # msgspec must not see these annotations, and mypy forgets the slots that a dataclass inherits.
    if TYPE_CHECKING:
        sheet: Sheet
        kit: Any
        """Its sheet as the game's rules have prepared it."""
        side: str
        size: int
        hero: bool
        """A player's character, or the companion of one."""
        senses: Senses
        luck: int
        """The key to its dice."""
        effects: "dict[str, Condition]"
        """Its conditions, those included that follow from wounds, terrain or other conditions."""
        allowance: int
        """Actions a turn."""
        incapacitated: bool
        escape: str | None
        """The one command that is left to it while incapacitated."""
        invisible: bool
        blind: bool
        guise: int
        """Equal for creatures that see alike and are seen alike, so that they share their glimpses."""
    else:
        __slots__ = (
            "allowance",
            "blind",
            "effects",
            "escape",
            "guise",
            "hero",
            "incapacitated",
            "invisible",
            "kit",
            "luck",
            "senses",
            "sheet",
            "side",
            "size",
        )


@dataclass(slots=True, eq=False)
class Creature(Derived):
    """The changing part of a creature. Without a map, everyone is `at` square 0."""

    id: str
    at: Square
    hp: int
    facing: Facing = "north"
    wounds: int = 0
    scars: list[str] = field(default_factory=list)
    status: str = FIGHTING
    conditions: dict[str, Affliction] = field(default_factory=dict)
    number: int = 0
    """Its number among its copies, once the players have met it."""
    letter: str = ""
    """Until then, what the GM tells it by."""

    initiative: int | None = None
    rank: int = 0
    """Breaks ties of initiative."""
    place: int = 0
    """Orders a creature and its companions."""
    ended: int = 0
    """The latest round in which it ended a turn."""
    postponed: bool = False
    """It gave its turn to one who tied with it, so the turn's beginning has happened already."""
    reacted: int = 0
    """The latest round in which it made an opportunity attack."""

    spent: int = 0
    done: dict[str, int] = field(default_factory=dict)
    """How often it did what in its latest turn."""
    diagonals: int = 0
    rolled_actions: int | None = None
    effort: tuple[str, int, int] | None = None
    """What it has begun that takes several actions, with the actions spent and needed (K11)."""

    wielding: tuple[str, ...] = ()
    unloaded: tuple[str, ...] = ()
    drunk: dict[str, int] = field(default_factory=dict)
    styles: dict[str, str] = field(default_factory=dict)
    """The attribute that it has chosen for a weapon skill, for this fight."""
    defending: bool = False
    was_defending: bool = False
    """Until its present turn began; it gets that back if it lets an equal go first."""
    follows: bool = True
    rolls: int = 0

    secrets: dict[str, Secret] = field(default_factory=dict)
    """By observer."""
    overruled: dict[str, Overrule] = field(default_factory=dict)
    taking_cover: bool = False
    lurking: bool = False
    """It began hidden or has tried to hide, and has done nothing since that reveals it. Its player knows this much."""
    flew: bool = False
    """Its latest move was by a fly Speed."""

    @property
    def name(self) -> str:
        name = self.sheet.name or self.id
        mark = self.number or self.letter
        return f"{name} {mark}" if mark else name

    @property
    def fighting(self) -> bool:
        return self.status == FIGHTING

    @property
    def airborne(self) -> bool:
        """Whether it is in the air, where tremorsense misses it (S11)."""
        return (self.flew or self.sheet.flying) and not self.incapacitated and "prone" not in self.effects

    @property
    def actions(self) -> int:
        """The actions left of its present or latest turn."""
        left = self.allowance - self.spent
        return 0 if left < 0 or (self.incapacitated and self.escape is None) else left
