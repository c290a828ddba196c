"""What a map shows and reports. Squares go by their names, such as "B3"; points count squares from the top left."""

from typing import Annotated, Literal

import msgspec

from krallen.web.components.component import Part

SquareName = Annotated[str, msgspec.Meta(pattern=r"\A[A-Z]{1,2}[1-9][0-9]{0,2}\Z")]
Point = tuple[float, float]
Shade = Literal["reach", "risky", "cover", "area", "target", "exposed", "glimpsed"]
Tone = Literal["plain", "muted", "good", "warn", "bad"]
Mode = Literal["play", "paint", "box", "line", "point"]

CHEST_SIGN, LOCKED_SIGN, NOTE_SIGN, TASK_SIGN = "📦", "🔒", "📌", "🛠️"


class Mark(Part, frozen=True):
    """A condition: an emoji or a short sign, with its name. The turn order also tells the rounds and explanation."""

    sign: str
    label: str
    rounds: int | None = None
    explanation: str = ""
    value: int | None = None

    @property
    def title(self) -> str:
        return self.label if self.value is None else f"{self.label} {self.value}"


class Token(Part, frozen=True):
    """A creature on the map."""

    id: str
    name: str
    square: str
    side: int = 0
    """Picks colour and shape: 0 for the heroes, 1 for their foes, and so on. Six differ."""
    size: int = 1
    facing: Literal["north", "east", "south", "west"] | None = None
    initial: str = ""
    """By default the name's first letter, with its number if it ends in one."""
    portrait: str = ""
    hp: int | None = None
    max_hp: int | None = None
    wounds: int = 0
    marks: tuple[Mark, ...] = ()
    turn: bool = False
    selected: bool = False
    out: bool = False
    ghostly: bool = False
    draggable: bool = False
    via: tuple[str, ...] = ()
    """The squares through which it came here, for the animation. Without them it glides straight."""


class Marker(Part, frozen=True):
    """A thing that lies on a square, such as a stashed object."""

    id: str
    name: str
    square: str
    sign: str = "🎁"
    ghostly: bool = False


class Tile(Part, frozen=True):
    """A piece of the picture under the map, and the rectangle that it covers."""

    url: str
    x: float
    y: float
    width: float
    height: float


class Line(Part, frozen=True):
    """One line of a card, perhaps with a figure at its right."""

    text: str
    value: str = ""
    tone: Tone = "plain"


class Card(Part, frozen=True):
    """A preview beside a square."""

    square: str
    title: str
    lines: tuple[Line, ...] = ()


class Overlay(Part, frozen=True):
    """What pointing reveals. `path` begins with the square that is left; `provokes` marks squares on it."""

    shades: dict[Shade, list[str]] = msgspec.field(default_factory=dict)
    path: tuple[str, ...] = ()
    provokes: tuple[str, ...] = ()
    waypoints: tuple[str, ...] = ()
    highlighted: tuple[str, ...] = ()
    card: Card | None = None


class Spot(Part, frozen=True):
    """A square that was clicked or pointed at, with the ids of what is shown there."""

    square: SquareName
    token: str | None = None
    door: str | None = None
    marker: str | None = None
    touch: bool = False
    """A finger cannot point before it taps, so a screen may want to preview first."""
    shift: bool = False
    window: Point = (0, 0)
    """Where it is in the window, in pixels."""
