"""How long the board takes for fog, memory, sight and paths. Run: python benchmarks/fog.py

The goal: fog for 100 × 100 squares with 2,000 wall segments in under 15 ms, and no worse than in proportion above that.
Figures are CPU time, with nothing answered from a cache.
"""

import random
import sys
from collections.abc import Callable
from math import cos, sin, tau
from statistics import median
from time import process_time

from krallen.board import (
    Board,
    Chart,
    Gait,
    Layout,
    Squares,
    Walker,
    board_of,
    draw_known,
    in_sight,
    shortest_path,
    square_at,
)

GOAL_MS_PER_SEGMENT = 15 / 2_000


def scattered(edge: int, segments: int, length: float) -> Board:
    """Walls at all angles, off the grid. The shorter they are, the further one sees and the more fog costs."""
    rng, lines = random.Random(1), []
    for _ in range(segments):
        x, y, angle = rng.uniform(0, edge), rng.uniform(0, edge), rng.uniform(0, tau)
        lines.append(f"{x},{y} {x + length * cos(angle)},{y + length * sin(angle)}")
    return board_of(Layout(("." * edge + "\n") * edge, "\n".join(lines)))


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return (process_time() - start) * 1000


def measure(edge: int, segments: int, length: float) -> bool:
    board, rng = scattered(edge, segments, length), random.Random(2)
    first, *spots = rng.sample([square_at(x, y) for x in range(edge - 6) for y in range(edge - 6)], 31)
    set_up = milliseconds(in_sight, board, first, 1, False) + milliseconds(draw_known, board, [])
    fog = median(milliseconds(in_sight, board, at, 1, False) for at in spots)
    sight = median(milliseconds(board.sight, at, 1, at + square_at(6, 4), 1) for at in spots)
    walker = Walker(1, Gait.WALK, diagonal=False, in_feet=False)
    path = median(milliseconds(shortest_path, board, walker, at, at + square_at(6, 4)) for at in spots)
    charts = [Chart().seeing(board, Squares.whole_map(edge, edge) - Squares([at])) for at in spots[:5]]
    drawn = median(milliseconds(draw_known, board, [chart]) for chart in charts)
    goal = segments * GOAL_MS_PER_SEGMENT
    print(
        f"{edge} × {edge}, {segments} segments of length {length}: fog {fog:.1f} ms (goal {goal:.0f}), "
        f"sight {sight * 1000:.0f} µs, a near path {path * 1000:.0f} µs, "
        f"drawing all of it from memory {drawn:.0f} ms, set-up {set_up:.0f} ms"
    )
    return fog < goal


if __name__ == "__main__":
    met = [measure(edge, segments, length) for edge, segments in ((100, 2_000), (200, 20_000)) for length in (1, 0.1)]
    sys.exit(0 if all(met) else 1)
