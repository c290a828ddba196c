"""Squares, walls, paths, sight, cover and light, and what a creature remembers of them."""

from krallen.board.board import NO_SIGHT, Board, board_of
from krallen.board.chart import Chart, draw_known
from krallen.board.drawing import Drawing, DrawnDoor, DrawnLight, draw
from krallen.board.fog import in_sight
from krallen.board.layout import BadLayout, Door, DoorSpec, Layout, LightSpec, Lock
from krallen.board.light import CarriedLight, Light
from krallen.board.paths import Walker, has_way, path_cost, reachable, shortest_path, steps_to
from krallen.board.squares import (
    DIRECTIONS,
    FEET_A_SQUARE,
    Square,
    away,
    column,
    column_name,
    distance,
    feet,
    footprint,
    is_diagonal,
    parse_square,
    row,
    square_at,
    square_name,
)
from krallen.board.squareset import Squares
from krallen.board.terrain import Gait

__all__ = [
    "DIRECTIONS",
    "FEET_A_SQUARE",
    "NO_SIGHT",
    "BadLayout",
    "Board",
    "CarriedLight",
    "Chart",
    "Door",
    "DoorSpec",
    "Drawing",
    "DrawnDoor",
    "DrawnLight",
    "Gait",
    "Layout",
    "Light",
    "LightSpec",
    "Lock",
    "Square",
    "Squares",
    "Walker",
    "away",
    "board_of",
    "column",
    "column_name",
    "distance",
    "draw",
    "draw_known",
    "feet",
    "footprint",
    "has_way",
    "in_sight",
    "is_diagonal",
    "parse_square",
    "path_cost",
    "reachable",
    "row",
    "shortest_path",
    "square_at",
    "square_name",
    "steps_to",
]
