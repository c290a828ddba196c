"""What the map editor does to a scene. Each function returns a new one, and leaves the rest as it was written."""

from collections.abc import Callable, Collection, Iterable, Sequence
from math import dist, floor
from typing import TypeVar

from msgspec import structs

from krallen.board import (
    DoorSpec,
    DrawnDoor,
    Layout,
    LightSpec,
    Square,
    column,
    parse_square,
    row,
    square_at,
    square_name,
)
from krallen.board.fixed_map import FixedMap
from krallen.board.geometry import Line, as_line
from krallen.board.layout import read_doors, read_lights, read_map, read_walls
from krallen.board.light import spread_ground
from krallen.board.terrain import (
    CLOSED_DOOR,
    DARK,
    DIM,
    FLOOR,
    GROUND,
    MAGICAL_DARK,
    MIST,
    OBSTACLES,
    OPEN_DOOR,
    PIT,
    WATER,
)
from krallen.engine.scene import Scene
from krallen.files.editing.creatures import free_id
from krallen.files.editing.decorating import with_decor_fitted
from krallen.files.editing.furnishings import fitted
from krallen.files.editing.placing import placed
from krallen.files.editing.traps import without_trap_squares

S = TypeVar("S", bound=Scene)
Point = tuple[float, float]

_ERASER_REACH = 0.4
_ON_THE_WALL = 0.2
"""How far beside a wall a door may be drawn and still cut its opening."""
_SHORTEST_WALL = 0.02
_PLAIN_DOOR = DoorSpec()
_NEW_GROUND = "?"
"""Stands for floor whose light is yet to be worked out."""


def blank_map(width: int, height: int) -> str:
    return f"{FLOOR * width}\n" * height


def size_of(scene: Scene) -> tuple[int, int] | None:
    rows = None if scene.map is None else read_map(scene.map)
    return None if rows is None else (len(rows[0]), len(rows))


def with_map(scene: S, layout: Layout | None, picture: str | None = None) -> S:
    """Returns the scene with another map, or none. Everyone is placed anew, and has no patrol. The look stays."""
    creatures = {id: structs.replace(sheet, at=None, patrol=()) for id, sheet in scene.creatures.items()}
    parts = structs.asdict(layout or Layout(""))
    del parts["in_feet"]  # It follows from the scene's rules.
    parts["map"] = None if layout is None else _text(read_map(layout.map))
    return placed(fitted(structs.replace(scene, **parts, picture=picture, decor="", creatures=creatures, hazards={})))


def resized(scene: S, width: int, height: int) -> S:
    """Returns the scene with its right and bottom edges moved. Whoever would fall off moves in; a patrol is cut."""
    rows = [line[:width].ljust(width, _NEW_GROUND) for line in read_map(scene.map or FLOOR)[:height]]
    rows += [_NEW_GROUND * width] * (height - len(rows))
    cut = without_trap_squares(_with_rows(scene, rows), lambda at: not _holds(rows, parse_square(at) or 0))
    return placed(fitted(with_decor_fitted(cut).with_patrols_on_the_map()))


def painted(scene: S, squares: Iterable[str], sign: str, door: DoorSpec = _PLAIN_DOOR) -> S:
    """Returns the scene with this map character on the squares. For doors, `door` says of which kind they are.

    Floor makes dim and dark ground bright. In place of anything else it takes the light around it.
    """
    rows = [list(line) for line in read_map(scene.map or FLOOR)]
    on_map = [at for at in map(parse_square, squares) if at is not None and _holds(rows, at)]
    for at in set(on_map):
        if sign == FLOOR and rows[row(at)][column(at)] not in GROUND:
            rows[row(at)][column(at)] = _NEW_GROUND
        else:
            rows[row(at)][column(at)] = OPEN_DOOR if sign == CLOSED_DOOR and door.open else sign
    repainted = set(on_map)
    doors = {id: it for id, it in scene.doors.items() if parse_square(it.square or "") not in repainted}
    if sign == CLOSED_DOOR and _has_details(door):
        for at in on_map:
            # It goes by its square like any plain door, so that its id tells players nothing.
            name = square_name(at)
            id = free_id("door", doors) if name in doors else name
            doors[id] = _details(door, name)
    return _with_rows(structs.replace(scene, doors=doors), map("".join, rows))


def _has_details(door: DoorSpec | DrawnDoor) -> bool:
    """Returns whether there is more to a door than its map character says."""
    return door.locked or door.secret or door.window


def _details(door: DoorSpec | DrawnDoor, square: str) -> DoorSpec:
    return DoorSpec(square=square, locked=door.locked, secret=door.secret, window=door.window)


def with_light_all_over(scene: S, sign: str) -> S:
    """Returns the scene with all open ground bright, dim or dark."""
    return structs.replace(scene, map=(scene.map or "").translate(dict.fromkeys(map(ord, GROUND), sign)))


def rim_of(squares: Collection[str]) -> list[str]:
    """Returns the outermost squares of a rectangle."""
    places = [at for at in map(parse_square, squares) if at is not None]
    columns, rows = ({min(map(part, places)), max(map(part, places))} for part in (column, row))
    return [square_name(at) for at in places if column(at) in columns or row(at) in rows]


def with_wall(scene: S, points: Sequence[Point]) -> S:
    return structs.replace(scene, walls=_text([*filter(str.strip, scene.walls.split("\n")), _written(points)]))


def with_door(scene: S, start: Point, end: Point, door: DoorSpec = _PLAIN_DOOR) -> S:
    """Returns the scene with a door along a line. Drawn on a wall, it makes its own opening."""
    if dist(start, end) < _SHORTEST_WALL:
        return scene
    spec = structs.replace(door, line=_written((start, end)), square=None)
    opened = _rebuilt(scene, lambda wall: _beside_door(wall, start, end))
    return structs.replace(opened, doors=scene.doors | {free_id("door", scene.doors): spec})


def with_door_as(scene: S, door: DrawnDoor) -> S:
    """Returns the scene with one of its doors open, locked, secret or a window, as given."""
    state = {"open": door.open, "locked": door.locked, "secret": door.secret, "window": door.window}
    if door.square is None:
        return structs.replace(scene, doors=scene.doors | {door.id: structs.replace(scene.doors[door.id], **state)})
    redone = painted(scene, [door.square], OPEN_DOOR if door.open else CLOSED_DOOR)
    if door.id not in scene.doors and not _has_details(door):
        return redone
    # It keeps its name, which a script or a player's memory of the map may use.
    spec = structs.replace(scene.doors.get(door.id, DoorSpec(square=door.square)), **state | {"open": False})
    return structs.replace(redone, doors=scene.doors | {door.id: spec})


def without_door(scene: S, door: DrawnDoor) -> S:
    if door.square is not None:
        return fitted(painted(scene, [door.square], FLOOR))
    return fitted(structs.replace(scene, doors={id: spec for id, spec in scene.doors.items() if id != door.id}))


def with_light(scene: S, at: Point, range: float, id: str | None = None, dim: float = 0) -> S:
    """Returns the scene with a new light, unless it has the id or the very place of one that is there."""
    light = LightSpec(_written([at]), range, dim)
    id = id or next((other for other, spec in scene.lights.items() if spec.at == light.at), None)
    return structs.replace(scene, lights=scene.lights | {id or free_id("light", scene.lights): light})


def without_light(scene: S, id: str) -> S:
    return structs.replace(scene, lights={other: spec for other, spec in scene.lights.items() if other != id})


def erased_at(scene: S, point: Point) -> S:
    """Returns the scene without the light, door or piece of wall that is near a point, or else a trap's square."""
    things = _lights(scene) + _doors(scene)
    lines = things + [as_line(wall) for wall in read_walls(scene.walls)]
    nearest = min(lines, key=lambda line: _distance(point, line), default=None)
    if nearest is None or _distance(point, nearest) > _ERASER_REACH:
        return without_trap_squares(scene, square_name(square_at(*(max(0, floor(n)) for n in point))).__eq__)
    return _erased(scene, lambda line: line == nearest)


def erased_in(scene: S, squares: Collection[str]) -> S:
    """Returns the scene without traps on these squares, and the lights, doors and walls whose middles touch them."""
    places = {(column(at), row(at)) for at in map(parse_square, squares) if at is not None}

    def inside(line: Line) -> bool:
        x, y = (line[0] + line[2]) / 2, (line[1] + line[3]) / 2
        return any((floor(x + dx), floor(y + dy)) in places for dx in (0, -1e-6) for dy in (0, -1e-6))

    return without_trap_squares(_erased(scene, inside), squares.__contains__)


def _erased(scene: S, goes: Callable[[Line], bool]) -> S:
    lined = [id for id, door in scene.doors.items() if door.line]
    doors = {id for id, line in zip(lined, _doors(scene), strict=True) if goes(line)}
    return structs.replace(
        _rebuilt(scene, lambda wall: [] if goes(wall) else [wall]),
        doors={id: door for id, door in scene.doors.items() if id not in doors},
        lights={id: it for (id, it), at in zip(scene.lights.items(), _lights(scene), strict=True) if not goes(at)},
    )


def _doors(scene: Scene) -> list[Line]:
    return [door.line for door in read_doors(scene.doors, read_map(scene.map or FLOOR)).values() if door.line]


def _lights(scene: Scene) -> list[Line]:
    return [as_line((*lamp.at, *lamp.at)) for lamp in read_lights(scene.lights)]


def _rebuilt(scene: S, remains: Callable[[Line], list[Line]]) -> S:
    """Replaces each piece of wall with what `remains` of it."""
    lines: list[str] = []
    for written in filter(str.strip, scene.walls.split("\n")):
        walls = [as_line(wall) for wall in read_walls(written)]
        left = [piece for wall in walls for piece in remains(wall)]
        lines.extend([written] if left == walls else map(_written, _runs(left)))
    unchanged = lines == list(filter(str.strip, scene.walls.split("\n")))
    return scene if unchanged else structs.replace(scene, walls=_text(lines))


def _runs(pieces: list[Line]) -> list[list[Point]]:
    runs: list[list[Point]] = []
    for x0, y0, x1, y1 in pieces:
        if not runs or runs[-1][-1] != (x0, y0):
            runs.append([(x0, y0)])
        runs[-1].append((x1, y1))
    return runs


def _beside_door(wall: Line, start: Point, end: Point) -> list[Line]:
    """Returns what is left of a wall on either side of a door along it. The ends meet the door's, with no gap."""
    first, last = wall[:2], wall[2:]
    length = dist(first, last)
    (near, near_end), (far, far_end) = sorted((_share(point, wall), point) for point in (start, end))
    along = all(dist(point, _at(wall, _share(point, wall))) <= _ON_THE_WALL for point in (start, end))
    if not along or (min(far, 1) - max(near, 0)) * length < min(_ON_THE_WALL, length / 2):
        return [wall]
    pieces = [(*first, *near_end)] if near > 0 else []
    pieces += [(*far_end, *last)] if far < 1 else []
    return [piece for piece in pieces if piece[:2] != piece[2:]]


def _share(point: Point, line: Line) -> float:
    """Returns how far along a line the foot of a point is: 0 at its start, 1 at its end."""
    run, rise = line[2] - line[0], line[3] - line[1]
    return ((point[0] - line[0]) * run + (point[1] - line[1]) * rise) / (run * run + rise * rise or 1)


def _at(line: Line, share: float) -> Point:
    return line[0] + (line[2] - line[0]) * share, line[1] + (line[3] - line[1]) * share


def _distance(point: Point, line: Line) -> float:
    return dist(point, _at(line, min(1, max(0, _share(point, line)))))


def _with_rows(scene: S, rows: Iterable[str]) -> S:
    """Drops the details of each door whose square is no longer a door."""
    lines = _with_new_ground_lit(scene, tuple(rows))

    def stands(door: DoorSpec) -> bool:
        at = parse_square(door.square or "")
        return at is None or (_holds(lines, at) and lines[row(at)][column(at)] in (CLOSED_DOOR, OPEN_DOOR))

    return structs.replace(scene, map=_text(lines), doors={id: it for id, it in scene.doors.items() if stands(it)})


def _with_new_ground_lit(scene: Scene, rows: tuple[str, ...]) -> list[str]:
    """Gives new ground the light of the nearest ground, or where walls enclose it, the commonest of the map."""
    whole = "".join(rows)
    usual = max(GROUND, key=whole.count)
    if _NEW_GROUND not in whole or (DIM not in whole and DARK not in whole):
        return [line.replace(_NEW_GROUND, usual) for line in rows]
    free_doors = read_doors({id: door for id, door in scene.doors.items() if door.line}, ())
    fixed_map = FixedMap(rows, read_walls(scene.walls), free_doors, lamps=(), in_feet=False)
    # Magical darkness must not spread, or floor could never be painted over it.
    marks, lines = list(fixed_map.terrain.replace(MAGICAL_DARK, MIST)), [list(line) for line in rows]
    spread_ground(fixed_map, marks, fixed_map.squares_of(_NEW_GROUND + OBSTACLES + WATER + PIT + MIST + MAGICAL_DARK))
    for at in fixed_map.squares_of(_NEW_GROUND):
        lines[row(at)][column(at)] = marks[at].replace(_NEW_GROUND, usual)
    return ["".join(line) for line in lines]


def _holds(rows: Sequence[Sequence[str]], at: Square) -> bool:
    return row(at) < len(rows) and column(at) < len(rows[0])


def _written(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.10g},{y:.10g}" for x, y in points)


def _text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
