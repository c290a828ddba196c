"""Finding squares for creatures that have none."""

from collections.abc import Iterator
from itertools import chain
from typing import TypeVar

from msgspec import structs

from krallen.board import (
    BadLayout,
    Board,
    Gait,
    Square,
    board_of,
    column,
    footprint,
    parse_square,
    row,
    square_at,
    square_name,
)
from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet

S = TypeVar("S", bound=Scene)

_MOST_SEARCHED = 2500
"""Squares. The search runs after each edit."""


def placed(scene: S, near: str | None = None) -> S:
    """Returns the scene with everyone on a square, as far as there is room. Without a map, nobody has one."""
    if scene.layout is None:
        return structs.replace(
            scene, creatures={id: structs.replace(it, at=None, patrol=()) for id, it in scene.creatures.items()}
        )
    try:
        board = board_of(scene.layout)
    except BadLayout:
        return scene
    creatures = dict(scene.creatures)
    standing = {id: at for id, sheet in creatures.items() if (at := _square_on(board, sheet)) is not None}
    taken = {square for id, at in standing.items() for square in footprint(at, creatures[id].size)}
    too_large = board.width + 1
    for id, sheet in scene.creatures.items():
        if id not in standing:
            allies = (at for other, at in standing.items() if creatures[other].side == sheet.side)
            wanted = parse_square(sheet.at or near or "")
            free = _free_squares(board, sheet, next(allies, None) if wanted is None else wanted, taken)
            at = next(free, None) if sheet.size < too_large else None
            creatures[id] = structs.replace(sheet, at=None if at is None else square_name(at))
            if at is None:
                too_large = min(too_large, sheet.size)
            else:
                standing[id] = at
                taken.update(footprint(at, sheet.size))
    return structs.replace(scene, creatures=creatures)


def walled_off(scene: Scene) -> list[str]:
    """Returns who is parted from all heroes by walls without a door. On a vast map, it gives up and returns nobody."""
    if scene.layout is None:
        return []
    board = board_of(scene.layout)
    standing = {id: at for id, sheet in scene.creatures.items() if (at := _square_on(board, sheet)) is not None}
    edge = {at for id, at in standing.items() if scene.creatures[id].player}
    if not edge:
        return []
    exits, seen = board.with_doors(frozenset(board.doors)).exits(1, Gait.FLY, True), set(edge)
    while edge and not seen.issuperset(standing.values()):
        if len(seen) > _MOST_SEARCHED:
            return []
        edge = {beyond for at in edge for beyond in exits[at]} - seen
        seen |= edge
    return [id for id, at in standing.items() if at not in seen]


def _square_on(board: Board, sheet: Sheet) -> Square | None:
    at = parse_square(sheet.at or "")
    return at if at is not None and all(map(board.contains, footprint(at, sheet.size))) else None


def _free_squares(board: Board, sheet: Sheet, near: Square | None, taken: set[Square]) -> Iterator[Square]:
    """Yields the nearest first, and none behind a wall until the room is full.

    With nothing to be near, heroes gather in the west and everyone else in the east.
    """
    home = square_at(board.width * (1 if sheet.player else 4) // 5, board.height // 2) if near is None else near
    rings = _rings(board, min(column(home), board.width - 1), min(row(home), board.height - 1))
    start = next((at for at in rings if board.fits(at, 1, Gait.WALK)), None)
    for at in () if start is None else chain(_on_foot(board, start), rings):
        free = at not in taken and board.fits(at, sheet.size, Gait.WALK) and taken.isdisjoint(footprint(at, sheet.size))
        if free and not board.is_divided(at, sheet.size):
            yield at


def _on_foot(board: Board, start: Square) -> Iterator[Square]:
    """Yields the squares that one can walk to, by the number of steps; of equally far ones, its own column first."""

    def order(at: Square) -> tuple[int, ...]:
        across, down = column(at) - column(start), row(at) - row(start)
        return abs(across), across, abs(down), down

    exits, seen, edge = board.exits(1, Gait.WALK, True), {start}, {start}
    while edge:
        yield from sorted(edge, key=order)
        edge = {beyond for at in edge for beyond in exits[at]} - seen
        seen |= edge


def _rings(board: Board, x: int, y: int) -> Iterator[Square]:
    """Yields the map's squares in rings around one; within a ring, those of its own column first."""
    for radius in range(max(board.width, board.height)):
        for dx in sorted(range(-radius, radius + 1), key=abs):
            for dy in sorted(range(-radius, radius + 1), key=abs) if abs(dx) == radius else (-radius, radius):
                if 0 <= x + dx < board.width and 0 <= y + dy < board.height:
                    yield square_at(x + dx, y + dy)
