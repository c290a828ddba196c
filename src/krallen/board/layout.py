"""A map as the encounter file gives it, and the reading of its text."""

from collections.abc import Iterable
from itertools import pairwise
from math import nan
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from krallen.board.geometry import Line, Point, Segment, as_line, fixed
from krallen.board.squares import MAX_EDGE, Square, parse_square, square_at, square_name
from krallen.board.terrain import CHARACTERS, CLOSED_DOOR, OPEN_DOOR
from krallen.words import Text

MAX_SEGMENTS = 20_000
MAX_COORDINATE = 10_000


class Lock(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The check that picks a lock."""

    skill: Annotated[str, Meta(min_length=1, max_length=200)]
    difficulty: Annotated[int, Meta(ge=0, le=100_000)] = 0


class DoorSpec(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A door along a `line`, or the details of the one that the map shows on a `square`."""

    line: str | None = None
    square: str | None = None
    open: bool = False
    locked: bool = False
    secret: bool = False
    window: bool = False
    """Closed, it bars steps and melee attacks, but not sight, light or shots (B5)."""
    key: Annotated[str, Meta(min_length=1, max_length=200)] | None = None
    """The id of the object that unlocks it (E4)."""
    lock: Lock | None = None


class LightSpec(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    at: str
    range: float
    dim: float = 0
    """In so many further squares, darkness becomes dim light (B6)."""


class Layout(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    map: str
    walls: str = ""
    doors: dict[str, DoorSpec] = field(default_factory=dict)
    lights: dict[str, LightSpec] = field(default_factory=dict)
    in_feet: bool = False
    """Every second diagonal of a distance counts double (P2). The game decides this, not the map's text."""


class BadLayout(ValueError):
    """A layout that makes no board: the keys that lead to the error, its line in a text block (from 0), and why."""

    def __init__(self, path: tuple[str, ...], line: int | None, reason: Text) -> None:
        super().__init__(path, line, reason)
        self.path = path
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"{'.'.join(self.path)}: {self.reason.en}"


class Door(NamedTuple):
    """A door that fills a `square` or runs along a `line`. `open` is how it stands at the start."""

    id: str
    square: Square | None
    line: Line | None
    open: bool
    locked: bool
    secret: bool
    window: bool = False


class LightSource(NamedTuple):
    """One of a layout's lights, in the units of `geometry`."""

    id: str
    at: Point
    range: int
    dim: int = 0


def read_map(text: str) -> tuple[str, ...]:
    """Returns the map's rows, without the blank lines and spaces around them."""
    lines = [line.strip() for line in text.split("\n")]
    filled = [number for number, line in enumerate(lines) if line]
    if not filled:
        raise BadLayout(("map",), None, Text("The map has no squares.", "Die Karte hat keine Felder."))
    rows = tuple(lines[filled[0] : filled[-1] + 1])
    if max(len(rows), len(rows[0])) > MAX_EDGE:
        reason = Text(
            "The map has {width} × {height} squares; {limit} × {limit} is the most.",
            "Die Karte hat {width} × {height} Felder; mehr als {limit} × {limit} geht nicht.",
        )
        raise BadLayout(("map",), None, reason.fill(width=len(rows[0]), height=len(rows), limit=MAX_EDGE))
    for number in range(len(rows)):
        if error := _error_in_row(rows, number):
            raise BadLayout(("map",), filled[0] + number, error)
    return rows


def _error_in_row(rows: tuple[str, ...], number: int) -> Text | None:
    line = rows[number]
    if stray := line[:MAX_EDGE].lstrip(CHARACTERS)[:1]:
        return Text(
            "{character!r} on {square} is not a map character. These are: {known}",
            "{character!r} auf {square} ist kein Kartenzeichen. Es gibt diese: {known}",
        ).fill(character=stray, square=square_name(square_at(line.index(stray), number)), known=" ".join(CHARACTERS))
    if len(line) != len(rows[0]):
        return Text(
            "Row {row} of the map has a length of {length}, but the first row has {width}.",
            "Zeile {row} der Karte hat die Länge {length}, die erste Zeile aber {width}.",
        ).fill(row=number + 1, length=len(line), width=len(rows[0]))
    return None


def read_walls(text: str) -> tuple[Segment, ...]:
    """Returns the segments of one polyline a line."""
    walls: list[Segment] = []
    for number, line in enumerate(text.split("\n")):
        points = _points(line, ("walls",), number)
        if len(points) == 1:
            reason = Text(
                "A wall needs at least two points, as in “3,0 3,2.5”.",
                "Eine Wand braucht mindestens zwei Punkte, etwa „3,0 3,2.5“.",
            )
            raise BadLayout(("walls",), number, reason)
        walls.extend((*start, *end) for start, end in pairwise(points) if start != end)
        if len(walls) > MAX_SEGMENTS:
            raise _too_many("walls", number)
    return tuple(walls)


def read_doors(specs: dict[str, DoorSpec], rows: tuple[str, ...]) -> dict[str, Door]:
    """Returns the named doors, then the map's others, each of which goes by the name of its square."""
    if len(specs) > MAX_SEGMENTS:
        raise _too_many("doors", None)
    unnamed = {
        square_at(across, down): character == OPEN_DOOR
        for down, line in enumerate(rows)
        for across, character in enumerate(line)
        if character in (CLOSED_DOOR, OPEN_DOOR)
    }
    doors = {}
    for name, spec in specs.items():
        traits = spec.locked, spec.secret, spec.window
        if spec.line is not None and spec.square is None:
            doors[name] = Door(name, None, _door_line(name, spec.line), spec.open, *traits)
        elif spec.square is not None and spec.line is None:
            square = parse_square(spec.square)
            if square is None or square not in unnamed:
                raise _no_door_there(name, spec.square)
            doors[name] = Door(name, square, None, unnamed.pop(square) or spec.open, *traits)
        else:
            reason = Text("A door needs either `line` or `square`.", "Eine Tür braucht entweder `line` oder `square`.")
            raise BadLayout(("doors", name), None, reason)
    for square, is_open in unnamed.items():
        name = square_name(square)
        if name in doors:
            reason = Text(
                "The door on {name} already goes by that name. Choose another.",
                "So heißt schon die Tür auf {name}. Wähle einen anderen Namen.",
            )
            raise BadLayout(("doors", name), None, reason.fill(name=name))
        doors[name] = Door(name, square, None, is_open, locked=False, secret=False)
    return doors


def _door_line(name: str, text: str) -> Line:
    path = ("doors", name, "line")
    points = _points(text, path, None)
    if len(points) != 2 or points[0] == points[1]:
        reason = Text(
            "A door runs between two different points, as in “3,2 3,3”.",
            "Eine Tür verläuft zwischen zwei verschiedenen Punkten, etwa „3,2 3,3“.",
        )
        raise BadLayout(path, None, reason)
    return as_line((*points[0], *points[1]))


def _no_door_there(name: str, square: str) -> BadLayout:
    reason = Text(
        "{square!r} must be a square where the map has a + or a /, and no other door may name it.",
        "{square!r} muss ein Feld sein, auf dem die Karte ein + oder ein / hat, und keine andere Tür darf es nennen.",
    )
    return BadLayout(("doors", name, "square"), None, reason.fill(square=square[:40]))


def read_lights(specs: dict[str, LightSpec]) -> tuple[LightSource, ...]:
    lamps = []
    for name, spec in specs.items():
        points = _points(spec.at, ("lights", name, "at"), None)
        if len(points) != 1:
            reason = Text(
                "A light is at one point, as in “3.5,2.5”.", "Ein Licht steht an einem Punkt, etwa „3.5,2.5“."
            )
            raise BadLayout(("lights", name, "at"), None, reason)
        for key, squares in (("range", spec.range), ("dim", spec.dim)):
            if not 0 <= squares <= MAX_COORDINATE:
                reason = Text(
                    "A light's range is a number of squares from 0 to {limit}.",
                    "Die Reichweite eines Lichts ist eine Zahl von 0 bis {limit} Feldern.",
                )
                raise BadLayout(("lights", name, key), None, reason.fill(limit=MAX_COORDINATE))
        lamps.append(LightSource(name, points[0], fixed(spec.range), fixed(spec.dim)))
    return tuple(lamps)


def _points(text: str, path: tuple[str, ...], line: int | None) -> list[Point]:
    points = []
    for word in ",".join(part.strip() for part in text.split(",")).split():
        try:
            x, y = map(float, word.split(","))
        except ValueError:
            x = y = nan
        if not (abs(x) <= MAX_COORDINATE and abs(y) <= MAX_COORDINATE):
            reason = Text(
                "{word!r} is not a point. Write two numbers up to {limit} with a comma between them, as in “3,2.5”.",
                "{word!r} ist kein Punkt. Schreib zwei Zahlen bis {limit} mit einem Komma dazwischen, etwa „3,2.5“.",
            )
            raise BadLayout(path, line, reason.fill(word=word[:40], limit=MAX_COORDINATE))
        points.append((fixed(x), fixed(y)))
    return points


def write_layout(rows: Iterable[str], walls: Iterable[Segment], doors: Iterable[Door], in_feet: bool) -> Layout:
    text = "{},{} {},{}".format
    specs = {
        name: DoorSpec(
            line and text(*line), None if square is None else square_name(square), open, locked, secret, window
        )
        for name, square, line, open, locked, secret, window in doors
    }
    return Layout("\n".join(rows), "\n".join(text(*as_line(wall)) for wall in walls), specs, in_feet=in_feet)


def _too_many(key: str, line: int | None) -> BadLayout:
    reason = Text(
        "A map can have at most {limit} wall segments, and as many doors.",
        "Eine Karte kann höchstens {limit} Wandstücke und ebenso viele Türen haben.",
    )
    return BadLayout((key,), line, reason.fill(limit=MAX_SEGMENTS))
