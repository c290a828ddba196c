"""What a creature sees of the whole map. This serves screens and memory; the rules ask `Board.sight`."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from krallen.board.board import Board
from krallen.board.squares import Square
from krallen.board.squareset import Squares

if TYPE_CHECKING:
    from krallen.board.sweep import Sweep

_sweeps: "WeakKeyDictionary[Board, Sweep]" = WeakKeyDictionary()


def in_sight(board: Board, at: Square, size: int, darkvision: bool) -> Squares:
    """Returns the squares in a creature's line of sight, and the walls that border them.

    Without darkvision, it sees only those dark squares that are next to it.
    """
    if board.all_bright and not board.sight_barriers.solid and not board.sight_barriers.segments:
        return Squares.whole_map(board.width, board.height)
    lights, board = board.carried, board.unlit
    if board not in _sweeps:
        from krallen.board.sweep import Sweep  # numpy takes a tenth of a second to load

        _sweeps[board] = Sweep(board)
    return _sweeps[board].views[at, size, None if darkvision or board.all_bright else lights]
