"""Drawing and erasing the loops that guards walk. Each function that edits returns a new scene."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import TypeVar

from msgspec import structs

from krallen.board import column, footprint, parse_square, row, square_at, square_name
from krallen.engine.scene import Scene
from krallen.engine.sheet import MAX_PATROL
from krallen.files.editing.creatures import edited
from krallen.files.editing.map_edits import Point, size_of

S = TypeVar("S", bound=Scene)


def square_under(scene: Scene, point: Point) -> str:
    """Returns the square in which a point lies. One on the map's far edge counts as within."""
    width, height = size_of(scene) or (1, 1)
    return square_name(square_at(min(int(point[0]), width - 1), min(int(point[1]), height - 1)))


def creature_on(scene: Scene, square: str) -> str | None:
    for id, sheet in scene.creatures.items():
        if (at := parse_square(sheet.at or "")) is not None and parse_square(square) in footprint(at, sheet.size):
            return id
    return None


def with_patrol(scene: S, id: str, squares: Sequence[str]) -> S:
    """Returns the scene with a creature that walks over these squares, and then back to where it stands."""
    sheet, (width, height) = scene.creatures[id], size_of(scene) or (1, 1)
    home = (sheet.at or "").upper()
    fitting = (
        square_name(square_at(min(column(at), width - sheet.size), min(row(at), height - sheet.size)))
        for at in map(parse_square, squares[: MAX_PATROL - 1])
        if at is not None
    )
    return edited(scene, id, patrol=tuple(square for square, _ in groupby((home, *fitting, home)))[1:])


def without_stops(scene: S, squares: Collection[str]) -> S:
    """Returns the scene in which no patrol heads for these squares. One that is left with a single square ends."""
    gone, creatures = set(map(parse_square, squares)), dict(scene.creatures)
    for id, sheet in scene.creatures.items():
        left = tuple(name for name in sheet.patrol if parse_square(name) not in gone)
        if left != sheet.patrol:
            creatures[id] = structs.replace(sheet, patrol=left if len(set(left)) > 1 else ())
    return structs.replace(scene, creatures=creatures)
