"""Painting decorative floors. Each function returns a new scene."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import structs

from krallen.board import column, parse_square, row
from krallen.board.decor import PLAIN, decor_rows
from krallen.board.layout import read_map
from krallen.board.terrain import FLOOR
from krallen.engine.scene import Scene

S = TypeVar("S", bound=Scene)


def with_decor(scene: S, squares: Iterable[str], sign: str) -> S:
    """Returns the scene with this floor on the squares, and its decor exactly as large as its map, or else empty."""
    terrain = read_map(scene.map or FLOOR)
    rows = [list(line) for line in decor_rows(scene.decor, len(terrain[0]), len(terrain))]
    for at in map(parse_square, squares):
        if at is not None and row(at) < len(rows) and column(at) < len(rows[0]):
            rows[row(at)][column(at)] = sign
    decor = "".join("".join(line) + "\n" for line in rows)
    return structs.replace(scene, decor=decor if decor.strip(PLAIN + "\n") else "")


def with_decor_fitted(scene: S) -> S:
    """Returns the scene with its decor cut or filled up to the size of its map."""
    return with_decor(scene, (), PLAIN)
