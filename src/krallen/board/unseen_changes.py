"""The changes to a map that a creature has not seen, and how they are stored."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct, msgpack

from krallen.board.drawing import DrawnDoor, DrawnLight
from krallen.board.features import Feature, is_among
from krallen.board.pieces import Piece
from krallen.board.squares import Square
from krallen.board.squareset import Squares


class UnseenChanges(NamedTuple):
    """How often each square and feature has changed since the creature last saw it.

    The count tells which of two creatures looked last, even if the other happens to be right again. A square also has
    its terrain and light as last seen. A feature only comes and goes, so after an odd count it is remembered wrongly.
    """

    squares: dict[Square, tuple[int, str]]
    features: dict[Feature, int]

    def and_then(self, squares: Iterable[tuple[Square, str]], features: Iterable[Feature]) -> "UnseenChanges":
        """With one more change: to these squares, given with how they looked before it, and to these features."""
        more = UnseenChanges(dict(self.squares), dict(self.features))
        for square, before in squares:
            count, look = self.squares.get(square, (0, before))
            more.squares[square] = count + 1, look
        for feature in features:
            more.features[feature] = self.features.get(feature, 0) + 1
        return more

    def within(self, squares: Squares) -> "UnseenChanges":
        return self._where(squares.flags(), True)

    def outside(self, squares: Squares) -> "UnseenChanges":
        return self._where(squares.flags(), False)

    def _where(self, flags: bytes, wanted: bool) -> "UnseenChanges":
        return UnseenChanges(
            {square: last for square, last in self.squares.items() if flags[square] == wanted},
            {feature: count for feature, count in self.features.items() if is_among(feature, flags) == wanted},
        )


class _Stored(Struct, array_like=True):
    """Like values stand side by side, where they compress to next to nothing. Saved games hold this format."""

    squares: bytes
    looks: list[tuple[int, str]]
    pieces: list[tuple[Piece, int]]
    doors: list[tuple[DrawnDoor, int]]
    lights: list[tuple[DrawnLight, int]]


def pack(unseen: UnseenChanges) -> bytes:
    if not unseen.squares and not unseen.features:
        return b""
    counts = unseen.features.items()
    stored = _Stored(
        bytes(Squares(unseen.squares)),
        [unseen.squares[square] for square in sorted(unseen.squares)],
        sorted((piece, count) for piece, count in counts if isinstance(piece, Piece)),
        sorted(((door, count) for door, count in counts if isinstance(door, DrawnDoor)), key=repr),
        sorted(((light, count) for light, count in counts if isinstance(light, DrawnLight)), key=repr),
    )
    return zlib.compress(msgpack.encode(stored))


@lru_cache(maxsize=64)
def unpack(packed: bytes) -> UnseenChanges:
    if not packed:
        return UnseenChanges({}, {})
    stored = msgpack.decode(zlib.decompress(packed), type=_Stored)
    squares = dict(zip(Squares.from_bytes(stored.squares), stored.looks, strict=True))
    return UnseenChanges(squares, dict([*stored.pieces, *stored.doors, *stored.lights]))
