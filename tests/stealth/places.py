"""Places to hide in. Behind the hedge, in column B, one has cover from whoever stands east of it."""

from tests.rules.scenes import at


def hedge(grade=2):
    return f"..{grade}.............\n" * 6


HEDGE = hedge()

WALL = "..#.............\n" * 6
"""No line of sight from one side to the other."""

DARK = "**..............\n" * 6
DUSK = "::..............\n" * 6

INVISIBLE = {"invisible": None}


def lurking(square, state="hidden", **sheet):
    return at(square, detection={"all": state}, **sheet)
