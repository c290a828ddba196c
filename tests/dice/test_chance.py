from collections import Counter
from itertools import pairwise, product

import pytest

from krallen.dice import draw, roll_die, stream_key
from tests.dice.oracle import surprise

SIZE = 24_000
KEY = stream_key(0, "mira")
SEQUENCES = {
    "one roller's rolls": lambda n: draw(KEY, n),
    "every 1024th roll": lambda n: draw(KEY, 1024 * n),
    "first rolls of neighbouring seeds": lambda n: draw(stream_key(n, "mira"), 0),
    "first rolls of numbered copies": lambda n: draw(stream_key(1, f"rat{n}"), 0),
    "two rollers in turn": lambda n: draw(stream_key(7, f"rat{n % 2}"), n // 2),
    "two seeds in turn": lambda n: draw(stream_key(n % 2, "rat"), n // 2),
}


def even(outcomes):
    outcomes = list(outcomes)
    return dict.fromkeys(outcomes, 1 / len(outcomes))


def test_luck_never_changes_between_releases():
    assert stream_key(0, "mira") == 8662431849525265521
    assert [draw(KEY, count) for count in (0, 1, 10**6)] == [
        0.07781245760281474,
        0.7161501825208476,
        0.6608885797778145,
    ]


def test_seed_and_roller_cannot_be_confused():
    pairs = [(1, "1a"), (11, "a"), (-1, "1a"), (1, ":a"), (1, "a"), (1, "ä"), (1, "\ud800"), (2**70, "a"), (0, "a")]
    assert len({stream_key(*pair) for pair in pairs}) == len(pairs)


@pytest.mark.parametrize("name", SEQUENCES)
def test_draws_are_even_and_independent(name):
    chances = [SEQUENCES[name](n) for n in range(SIZE)]
    assert all(0 <= chance < 1 for chance in chances)
    assert surprise(Counter(int(chance * 256) for chance in chances), even(range(256))) < 4
    assert surprise(Counter(int(chance * 2**53) % 256 for chance in chances), even(range(256))) < 4
    for length, sides in [(2, 20), (3, 6), (4, 4), (8, 2)]:
        faces = [roll_die(chance, sides) for chance in chances]
        runs = Counter(tuple(faces[start : start + length]) for start in range(0, SIZE, length))
        assert surprise(runs, even(product(range(1, sides + 1), repeat=length))) < 4
    for _ in range(4):  # A generator that is merely a polynomial gives itself away in its differences.
        chances = [(later - earlier) % 1 for earlier, later in pairwise(chances)]
        assert surprise(Counter(int(chance * 64) for chance in chances), even(range(64))) < 4


@pytest.mark.parametrize("sides", [1, 3, 6, 20, 100])
def test_the_extreme_chances_stay_on_the_die(sides):
    assert (roll_die(0.0, sides), roll_die(1 - 2**-53, sides)) == (1, sides)
