"""What one creature remembers of the map."""

import zlib
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct, field
from msgspec.structs import replace

from krallen.board.board import Board
from krallen.board.drawing import Drawing, DrawnDoor
from krallen.board.features import changed_features, changed_squares, features_of, is_among, place_of
from krallen.board.geometry import as_line
from krallen.board.remembered_map import RememberedMap, as_board, recall
from krallen.board.squareset import Squares
from krallen.board.unseen_changes import pack, unpack


class Chart(Struct, frozen=True, omit_defaults=True):
    """The squares that a creature has seen, and what has changed on them behind its back.

    The rest is read off the present board, which keeps a chart small. So it must be told of every new board (`after`).
    """

    seen: bytes = b""
    unseen_changes: bytes = field(default=b"", name="missed")
    found: tuple[str, ...] = ()
    """The places of the secret doors that it has seen open."""

    @property
    def explored(self) -> Squares:
        return _unpack_squares(self.seen)

    def seeing(self, board: Board, squares: Squares) -> "Chart":
        """Returns the chart after a look at these squares; the same object if that shows nothing new."""
        chart = self
        if squares.bits & ~self.explored.bits:
            chart = replace(chart, seen=_pack_squares(self.explored | squares))
        if self.unseen_changes:
            unseen = unpack(self.unseen_changes)
            left = unseen.outside(squares)
            if left != unseen:
                chart = replace(chart, unseen_changes=pack(left))
        if any(board.doors[name].secret for name in board.open_doors):
            flags = squares.flags()
            doors = (door for door in features_of(board).changeable if isinstance(door, DrawnDoor))
            found = {place_of(door) for door in doors if door.secret and door.open and is_among(door, flags)}
            if not found.issubset(self.found):
                chart = replace(chart, found=tuple(sorted(found.union(self.found))))
        return chart

    def after(self, old_board: Board, new_board: Board) -> "Chart":
        """Returns the same memories, now that a door has moved or the GM has changed the map.

        Squares cut off are forgotten.
        """
        if old_board.unlit is new_board.unlit or not self.seen:
            return self
        old, new = features_of(old_board), features_of(new_board)
        explored = self.explored & Squares.whole_map(new_board.width, new_board.height)
        unseen = (
            unpack(self.unseen_changes).and_then(changed_squares(old, new), changed_features(old, new)).within(explored)
        )
        chart = Chart(_pack_squares(explored), pack(unseen), self.found)
        return self if chart == self else chart

    def believed(self, board: Board) -> Board:
        """Returns the board as the creature believes it to be. It depends on nothing that the creature has not seen.

        Unexplored squares are plain floor, no door is locked, and a secret door not yet found is wall. It has no
        lights: a square last seen lit is plain floor too.
        """
        return _believed(self, board.unlit)


def draw_known(board: Board, charts: Sequence[Chart]) -> Drawing:
    """Returns the map as far as any of these creatures has seen it.

    Where they differ, the latest to look is believed.
    """
    return _drawn(board.unlit, tuple(charts))


@lru_cache(maxsize=32)
def _drawn(board: Board, charts: tuple[Chart, ...]) -> Drawing:
    known = _recall(board, charts)
    walls = tuple(map(as_line, known.walls))
    return Drawing(board.width, board.height, known.rows, known.light, walls, known.doors, known.lights)


@lru_cache(maxsize=16)
def _believed(chart: Chart, board: Board) -> Board:
    return as_board(_recall(board, (chart,)), board.fixed_map.in_feet)


@lru_cache(maxsize=16)
def _recall(board: Board, charts: tuple[Chart, ...]) -> RememberedMap:
    found = {place for chart in charts for place in chart.found}
    return recall(features_of(board), [(chart.explored, unpack(chart.unseen_changes)) for chart in charts], found)


def _pack_squares(squares: Squares) -> bytes:
    return zlib.compress(bytes(squares)) if squares else b""


@lru_cache(maxsize=256)
def _unpack_squares(packed: bytes) -> Squares:
    return Squares.from_bytes(packed and zlib.decompress(packed))
