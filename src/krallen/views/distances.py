"""A distance that someone measures on the map."""

from krallen.board import Board, parse_square
from krallen.board.squares import FEET_A_SQUARE
from krallen.words import Text

_ONE, _SEVERAL = Text("1 square", "1 Feld"), Text("{n} squares", "{n} Felder")
_FEET = Text("{n} feet", "{n} Fuß")


def distance_in_words(board: Board, start: str, end: str) -> Text | None:
    """Returns the distance as the game counts a range, or None off the map. Nothing on the map affects it."""
    a, b = parse_square(start), parse_square(end)
    if a is None or b is None or not (board.contains(a) and board.contains(b)):
        return None
    squares = board.range_between(a, 1, b, 1)
    if board.fixed_map.in_feet:
        return _FEET.fill(n=squares * FEET_A_SQUARE)
    return _ONE if squares == 1 else _SEVERAL.fill(n=squares)
