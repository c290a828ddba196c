"""Putting together the map that some creatures remember."""

from collections.abc import Container, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from msgspec.structs import replace

from krallen.board.board import Board
from krallen.board.drawing import UNKNOWN, DrawnDoor, DrawnLight
from krallen.board.features import Feature, MapFeatures, is_among, place_of
from krallen.board.fixed_map import FixedMap
from krallen.board.geometry import Segment
from krallen.board.layout import Door
from krallen.board.pieces import Piece, join
from krallen.board.squares import STRAIGHT, STRIDE, Square, column, parse_square, row
from krallen.board.squareset import Squares
from krallen.board.terrain import CLOSED_DOOR, DARK, DIM, FLOOR, GROUND, WALL
from krallen.board.unseen_changes import UnseenChanges

Explored = tuple[Squares, UnseenChanges]
"""What one creature has explored, and what has changed there since."""


class RememberedMap(NamedTuple):
    rows: tuple[str, ...]
    light: tuple[str, ...]
    walls: tuple[Segment, ...]
    doors: tuple[DrawnDoor, ...]
    lights: tuple[DrawnLight, ...]


def recall(truth: MapFeatures, explorers: Sequence[Explored], found: Container[str]) -> RememberedMap:
    """Returns each square and feature as it was last seen. Secret doors that were not `found` become wall."""
    explored = reduce(or_, (squares for squares, _ in explorers), Squares()).flags()
    looks = _outdated_squares(explorers)
    pieces, doors, lights = [], [], []
    for feature in _features(truth, explorers, explored):
        if isinstance(feature, Piece):
            if feature.secret_door not in found:
                pieces.append(feature)
        elif isinstance(feature, DrawnLight):
            lights.append(feature)
        elif feature.open or not feature.secret or place_of(feature) in found:
            doors.append(replace(feature, secret=False))
        elif (square := parse_square(feature.square or "")) is not None:
            looks[square] = WALL + FLOOR
    rows = _rows(truth.rows, explored, {square: look[0] for square, look in looks.items()})
    light = _rows(truth.light, explored, {square: look[1] for square, look in looks.items()})
    return RememberedMap(
        rows,
        _with_closed_doors(light, rows, doors),
        join(pieces),
        tuple(sorted(doors, key=repr)),
        tuple(sorted(lights, key=repr)),
    )


def _with_closed_doors(light: tuple[str, ...], rows: tuple[str, ...], doors: list[DrawnDoor]) -> tuple[str, ...]:
    """Returns the remembered light, with that of closed doors.

    A closed door on a square is remembered in the light of the brightest known ground beside it.
    """
    lines = list(light)
    for door in doors:
        if not door.open and (square := parse_square(door.square or "")) is not None:
            beside = [(row(square + step), column(square + step)) for step in STRAIGHT]
            ground = [
                light[y][x]
                for y, x in beside
                if 0 <= y < len(rows) and x < len(rows[0]) and rows[y][x] not in UNKNOWN + WALL + CLOSED_DOOR
            ]
            if ground:
                y, x = row(square), column(square)
                lines[y] = lines[y][:x] + min(ground, key=GROUND.index) + lines[y][x + 1 :]
    return tuple(lines)


def _outdated_squares(explorers: Sequence[Explored]) -> dict[Square, str]:
    """Returns how those squares last looked that have changed since any explorer saw them."""
    looks = {}
    for square in {square for _, unseen in explorers for square in unseen.squares}:
        count, look = min(unseen.squares.get(square, (0, "")) for explored, unseen in explorers if square in explored)
        if count:
            looks[square] = look
    return looks


def _features(truth: MapFeatures, explorers: Sequence[Explored], explored: bytes) -> list[Feature]:
    views = [(squares.flags(), unseen.features) for squares, unseen in explorers]
    wrong = {
        feature
        for feature in {feature for _, counts in views for feature in counts}
        if min(counts.get(feature, 0) for flags, counts in views if is_among(feature, flags)) % 2
    }
    there: list[Feature] = [piece for piece in truth.walls if explored[piece.square] or explored[piece.other]]
    there += [fitting for fitting in truth.changeable if any(is_among(fitting, flags) for flags, _ in views)]
    if not wrong:
        return there
    return [feature for feature in there if feature not in wrong] + list(wrong.difference(there))


def _rows(truth: tuple[str, ...], explored: bytes, instead: dict[Square, str]) -> tuple[str, ...]:
    rows = []
    for down, line in enumerate(truth):
        flags = explored[down * STRIDE : down * STRIDE + len(line)]
        rows.append([character if known else UNKNOWN for character, known in zip(line, flags, strict=True)])
    for square, character in instead.items():
        rows[row(square)][column(square)] = character
    return tuple(map("".join, rows))


def as_board(memory: RememberedMap, in_feet: bool) -> Board:
    """Returns a board on which all that is remembered is true, and all the rest is floor."""
    rows = tuple(map(_believed_row, memory.rows, memory.light))
    return _board(rows, memory.walls, memory.doors, in_feet)


def _believed_row(terrain: str, light: str) -> str:
    if DIM in terrain or DARK in terrain:
        terrain = "".join([lit if mark in (DIM, DARK) else mark for mark, lit in zip(terrain, light, strict=True)])
    return terrain.replace(UNKNOWN, FLOOR)


@lru_cache(maxsize=16)
def _board(rows: tuple[str, ...], walls: tuple[Segment, ...], drawn: tuple[DrawnDoor, ...], in_feet: bool) -> Board:
    doors: dict[str, Door] = {}
    for door in drawn:
        name = door.id
        while name in doors:  # The GM has moved a door, and the creature remembers it in both places.
            name += "'"
        doors[name] = Door(name, parse_square(door.square or ""), door.line, door.open, False, False, door.window)
    return Board.at_start(FixedMap(rows, walls, doors, (), in_feet))
