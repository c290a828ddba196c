"""B1 and B2 the slow and obvious way: every line against every wall, in fractions."""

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


def sight(board, viewer, target):
    others = [square for square in every_square(board) if square not in (viewer, target)]
    walls = segments_of(board) + [line for at in others if board.terrain(at) in "#+" for line in diagonals(at)]
    corners = product(*((edge + HAIR, edge + 1 - HAIR) for edge in (column(target), row(target))))
    blocked = sum(stopped(centre(viewer), corner, walls) for corner in corners)
    grades = [
        int(board.terrain(at))
        for at in others
        if board.terrain(at).isdigit()
        and (distance(at, 1, viewer, 1) > 1 or distance(at, 1, target, 1) == 1)
        and stopped(centre(viewer), centre(target), diagonals(at))
    ]
    return NO_SIGHT if blocked == 4 else max([blocked, *grades])
