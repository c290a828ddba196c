"""The things on a board that a creature can notice and remember: pieces of wall, doors and lights."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from krallen.board.barriers import all_shut, crosses
from krallen.board.board import Board
from krallen.board.drawing import Drawing, DrawnDoor, DrawnLight, draw
from krallen.board.fixed_map import FixedMap
from krallen.board.geometry import UNIT, Line, Segment, as_segment, centre, fixed, nudged, squares_touched
from krallen.board.pieces import Piece, cut, with_viewpoints
from krallen.board.squares import MAX_EDGE, STRAIGHT, Square, column, parse_square, square_at
from krallen.board.terrain import CLOSED_DOOR, FLOOR

Feature = Piece | DrawnDoor | DrawnLight


class MapFeatures(NamedTuple):
    """All that there is to see on a board. A door that is opened is one feature gone and another come."""

    rows: tuple[str, ...]
    light: tuple[str, ...]
    walls: tuple[Piece, ...]
    changeable: frozenset[Feature]
    """Doors and lights, and the pieces of wall that closed secret doors pass for."""


_features_by_board: WeakKeyDictionary[Board, MapFeatures] = WeakKeyDictionary()
_walls: WeakKeyDictionary[FixedMap, tuple[Piece, ...]] = WeakKeyDictionary()


def features_of(board: Board) -> MapFeatures:
    """Returns what can be remembered of a board. The lights that creatures carry are no part of that."""
    board = board.unlit
    if board not in _features_by_board:
        fixed_map, drawing = board.fixed_map, draw(board)
        if fixed_map not in _walls:
            _walls[fixed_map] = tuple(sorted({piece for wall in fixed_map.walls for piece in _pieces(wall, fixed_map)}))
        changeable: set[Feature] = {replace(door, locked=False) for door in drawing.doors}
        changeable.update(light for light in drawing.lights if _shows_from_its_square(light, board))
        for door in drawing.doors:
            if door.line and door.secret and not door.open:
                changeable.update(_pieces(as_segment(door.line), fixed_map, place_of(door)))
        _features_by_board[board] = MapFeatures(
            drawing.rows, _light_seen(drawing), _walls[fixed_map], frozenset(changeable)
        )
    return _features_by_board[board]


def _pieces(segment: Segment, fixed_map: FixedMap, secret_door: str = "") -> list[Piece]:
    shut = all_shut(fixed_map)
    return [with_viewpoints(piece, fixed_map, shut) for piece in cut(segment, secret_door)]


def _shows_from_its_square(light: DrawnLight, board: Board) -> bool:
    if not (0 <= light.x < board.width and 0 <= light.y < board.height):
        return False
    standpoint = board.fixed_map.standpoints[square_at(int(light.x), int(light.y))]
    return not all_shut(board.fixed_map).stops(standpoint, (fixed(light.x), fixed(light.y)))


def _light_seen(drawing: Drawing) -> tuple[str, ...]:
    """Returns a square's light as it is remembered.

    The light on a closed door is left out, since it may come from the far side.
    """
    return tuple(
        "".join(FLOOR if mark == CLOSED_DOOR else lit for mark, lit in zip(line, light, strict=True))
        if CLOSED_DOOR in line
        else light
        for line, light in zip(drawing.rows, drawing.light, strict=True)
    )


def place_of(door: DrawnDoor) -> str:
    """Returns what a secret door is remembered by, since the GM may give its id to another."""
    return door.square or " ".join(f"{value:g}" for value in door.line or ())


def is_among(feature: Feature, flags: bytes) -> bool:
    """Returns whether one who sees these squares (as `Squares.flags`) sees the feature."""
    if isinstance(feature, Piece):
        return bool(flags[feature.square] or flags[feature.other])
    if isinstance(feature, DrawnLight):
        return bool(flags[square_at(int(feature.x), int(feature.y))])
    if feature.line is None:
        return bool(flags[parse_square(feature.square or "") or 0])
    if any(flags[square] for square in _facing(feature.line)):
        return True
    # Off the grid, a square reaches a little into the next room, and so may the end of a door there.
    pieces = _pieces_of(feature.line)
    shown = [dist(piece.start, piece.end) for piece in pieces if is_among(piece, flags)]
    return 0 < len(shown) == len(pieces) or sum(shown) >= UNIT


@lru_cache(maxsize=4096)
def _pieces_of(line: Line) -> tuple[Piece, ...]:
    return tuple(cut(as_segment(line)))


@lru_cache(maxsize=4096)
def _facing(line: Line) -> tuple[Square, ...]:
    """Returns the squares from which a straight step leads into a door, wherever between their centres it lies."""
    door = as_segment(line)
    return tuple(
        square
        for here in squares_touched(door, MAX_EDGE, MAX_EDGE)
        for step in STRAIGHT
        if here + step >= 0
        and column(here + step) < MAX_EDGE
        and crosses([door], nudged(centre(here)), nudged(centre(here + step)), set())
        for square in (here, here + step)
    )


def changed_features(old: MapFeatures, new: MapFeatures) -> frozenset[Feature]:
    """Returns what is on one board and not on the other."""
    changed = old.changeable ^ new.changeable
    return changed if old.walls is new.walls else changed | (set(old.walls) ^ set(new.walls))


def changed_squares(old: MapFeatures, new: MapFeatures) -> Iterator[tuple[int, str]]:
    """Yields the squares of both boards whose terrain or light differs, each with the two characters that it had."""
    for down, lines in enumerate(zip(old.rows, old.light, new.rows, new.light, strict=False)):
        if lines[:2] != lines[2:]:
            for across, (terrain, light, *now) in enumerate(zip(*lines, strict=False)):
                if [terrain, light] != now:
                    yield square_at(across, down), terrain + light
