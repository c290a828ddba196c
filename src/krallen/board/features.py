"""The things on a board that a creature can notice and remember: pieces of wall, doors and lights."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from krallen.board.board import Board
from krallen.board.drawing import DrawnDoor, DrawnLight, draw
from krallen.board.geometry import UNIT, Line, as_segment
from krallen.board.pieces import Piece, cut
from krallen.board.site import Site
from krallen.board.squares import parse_square, square_at

Feature = Piece | DrawnDoor | DrawnLight


class Survey(NamedTuple):
    """All that there is to see on a board. A door that is opened is one feature gone and another come."""

    rows: tuple[str, ...]
    light: tuple[str, ...]
    walls: tuple[Piece, ...]
    fittings: frozenset[Feature]
    """Doors and lights, and the pieces of wall that closed secret doors pass for."""


_surveys: WeakKeyDictionary[Board, Survey] = WeakKeyDictionary()
_walls: WeakKeyDictionary[Site, tuple[Piece, ...]] = WeakKeyDictionary()


def survey(board: Board) -> Survey:
    if board not in _surveys:
        site, drawing = board.site, draw(board)
        if site not in _walls:
            _walls[site] = tuple(sorted({piece for wall in site.walls for piece in cut(wall)}))
        fittings: set[Feature] = {replace(door, locked=False) for door in drawing.doors}
        fittings.update(light for light in drawing.lights if 0 <= light.x < board.width and 0 <= light.y < board.height)
        for door in drawing.doors:
            if door.line and door.secret and not door.open:
                fittings.update(cut(as_segment(door.line), place_of(door)))
        _surveys[board] = Survey(drawing.rows, drawing.light, _walls[site], frozenset(fittings))
    return _surveys[board]


def place_of(door: DrawnDoor) -> str:
    """What a secret door is remembered by, since the GM may give its id to another."""
    return door.square or " ".join(f"{value:g}" for value in door.line or ())


def is_among(feature: Feature, flags: bytes) -> bool:
    """Whether one who sees these squares (as `Squares.flags`) sees the feature."""
    if isinstance(feature, Piece):
        return bool(flags[feature.square] or flags[feature.other])
    if isinstance(feature, DrawnLight):
        return bool(flags[square_at(int(feature.x), int(feature.y))])
    if feature.line is None:
        return bool(flags[parse_square(feature.square or "") or 0])
    # Off the grid, a square reaches a little into the next room, and so may the end of a door there.
    pieces = _pieces_of(feature.line)
    shown = [dist(piece.start, piece.end) for piece in pieces if is_among(piece, flags)]
    return 0 < len(shown) == len(pieces) or sum(shown) >= UNIT


@lru_cache(maxsize=4096)
def _pieces_of(line: Line) -> tuple[Piece, ...]:
    return tuple(cut(as_segment(line)))


def changed_features(old: Survey, new: Survey) -> frozenset[Feature]:
    """What is on one board and not on the other."""
    changed = old.fittings ^ new.fittings
    return changed if old.walls is new.walls else changed | (set(old.walls) ^ set(new.walls))


def changed_squares(old: Survey, new: Survey) -> Iterator[tuple[int, str]]:
    """The squares of both boards whose terrain or light differs, each with the two characters that it had."""
    for down, lines in enumerate(zip(old.rows, old.light, new.rows, new.light, strict=False)):
        if lines[:2] != lines[2:]:
            for across, (terrain, light, *now) in enumerate(zip(*lines, strict=False)):
                if [terrain, light] != now:
                    yield square_at(across, down), terrain + light
