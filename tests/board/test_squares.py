from itertools import product

import pytest

from krallen.board import (
    DIRECTIONS,
    Squares,
    away,
    column,
    distance,
    feet,
    footprint,
    is_diagonal,
    parse_square,
    row,
    square_at,
    square_name,
)
from tests.board.maps import at, names


def test_squares_are_named_as_in_a_spreadsheet():
    assert names(square_at(x, 6) for x in (0, 25, 26, 51, 52, 199)) == "A7 Z7 AA7 AZ7 BA7 GR7"
    assert all(parse_square(square_name(square_at(n, 199 - n))) == square_at(n, 199 - n) for n in range(200))
    assert parse_square(" aa7 ") == square_at(26, 6)


@pytest.mark.parametrize("name", ["", "A", "7", "A0", "A201", "GS1", "A1B", "Ä1", "A-1", "A" + "9" * 5000])
def test_nonsense_names_no_square(name):
    assert parse_square(name) is None


def test_distance_is_between_the_nearest_squares():
    for b, a_size, b_size in product(footprint(0, 9), (1, 2, 3), (1, 2, 3)):
        pairs = product(footprint(at("E5"), a_size), footprint(b, b_size))
        nearest = min(max(abs(column(p) - column(q)), abs(row(p) - row(q))) for p, q in pairs)
        assert distance(at("E5"), a_size, b, b_size) == nearest


def test_every_second_diagonal_is_ten_feet():
    assert [feet(0, 1, at(name), 1) for name in ("A1", "B2", "C3", "D4", "E3")] == [0, 5, 15, 20, 25]
    assert feet(0, 2, at("D4"), 1) == feet(at("D4"), 1, 0, 2) == 15


def test_only_squares_in_different_rows_and_columns_are_diagonal():
    assert [is_diagonal(at("B2"), at(name)) for name in ("A1", "C1", "B1", "C2")] == [True, True, False, False]


def test_away_is_the_nearest_of_the_eight_directions():
    east, south, north, west = (DIRECTIONS[name] for name in ("east", "south", "north", "west"))
    assert away(at("B2"), 1, at("A1"), 1) == north + west
    assert [away(0, 1, at(name), 1) for name in ("F2", "F4", "B6")] == [east, east + south, south]
    assert [away(0, 3, at(name), 1) for name in ("D1", "D3", "D4", "B2")] == [east, east, east + south, 0]


def test_a_set_of_squares_behaves_like_a_set():
    a, b = Squares([0, 9, at("GR200")]), Squares([9, 300])
    assert list(a | b) == [0, 9, 300, at("GR200")]
    assert (list(a & b), list(b - a), len(a)) == ([9], [300], 3)
    assert [square in b for square in (9, 10, -1, 10**6)] == [True, False, False, False]
    assert {Squares.from_bytes(bytes(a))} == {a}
    assert not Squares()
