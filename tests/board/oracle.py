"""B1 and B2 the slow and obvious way: every line against every wall, in fractions."""

from bisect import bisect_left
from fractions import Fraction
from itertools import pairwise, product

from krallen.board import NO_SIGHT, column, distance, row
from tests.board.maps import every_square

HAIR = Fraction(1, 10**6)
HALF = Fraction(1, 2)


def cross(origin, a, b):
    return (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0])


def between(a, b, point):
    return cross(a, b, point) == 0 and min(a, b) < point < max(a, b)


def centre(square):
    return column(square) + HALF, row(square) + HALF


def segments_of(board):
    lines = [[tuple(map(Fraction, p.split(","))) for p in line.split()] for line in board.layout.walls.splitlines()]
    for door in board.doors.values():
        if door.line and door.id not in board.open_doors:
            x0, y0, x1, y1 = (Fraction(str(along)) for along in door.line)
            lines.append([(x0, y0), (x1, y1)])
    return [(a, b) for line in lines for a, b in pairwise(line) if a != b]


def diagonals(square):
    """A line passes through a square just if it crosses one of these, or runs along one."""
    x, y = column(square), row(square)
    return [((x, y), (x + 1, y + 1)), ((x + 1, y), (x, y + 1))]


def stopped(start, end, segments):
    left, right = set(), set()
    for a, b in segments:
        if cross(start, end, a) * cross(start, end, b) < 0 and cross(a, b, start) * cross(a, b, end) < 0:
            return True
        for tip, tail in ((a, b), (b, a)):
            if between(start, end, tip):
                if cross(start, end, tail) == 0:
                    return True
                (right if cross(start, end, tail) > 0 else left).add(tip)
    return bool(left & right)


def line_ends(square, segments):
    """Walks from the centre towards each corner, a hair at a time, and stops before a wall."""
    x, y = middle = centre(square)
    for east, south in product((-HAIR, HAIR), repeat=2):

        def point(hairs, east=east, south=south):
            return x + hairs * east, y + hairs * south

        def cut_off(hairs):
            return stopped(middle, point(hairs + HAIR), segments)

        last = int(HALF / HAIR) - 1
        yield point(bisect_left(range(last), True, key=cut_off) - 1 if cut_off(last) else last)


def lines_stopped(board, viewer, target):
    segments = segments_of(board)
    solid = [at for at in every_square(board) if at not in (viewer, target) and board.terrain(at) in "#+"]
    walls = segments + [line for at in solid for line in diagonals(at)]
    return sum(stopped(centre(viewer), end, walls) for end in line_ends(target, segments))


def sight(board, viewer, target):
    others = [square for square in every_square(board) if square not in (viewer, target)]
    blocked = lines_stopped(board, viewer, target)
    grades = [
        int(board.terrain(at))
        for at in others
        if board.terrain(at).isdigit()
        and (distance(at, 1, viewer, 1) > 1 or distance(at, 1, target, 1) == 1)
        and stopped(centre(viewer), centre(target), diagonals(at))
    ]
    return NO_SIGHT if blocked == 4 else max([blocked, *grades])
