"""The exact chances of a check that is yet to be rolled. Previews and bots share them."""

from collections.abc import Iterable
from fractions import Fraction

from krallen.dice import Degree, d20_degree_chances
from krallen.engine.events import Check, Rolled
from krallen.engine.known import Known


def die_chance(check: Check) -> Fraction:
    """Returns the chance that a single die, such as a flat check's, reaches its difficulty."""
    faces = check.dice + check.bonus + 1 - (check.difficulty or 1)
    return Fraction(min(max(faces, 0), check.dice), check.dice)


def finding_chance(checks: Iterable[Check]) -> Fraction:
    """Returns the chance of passing the flat check among these, or 1 if there is none."""
    return next((die_chance(check) for check in checks if check.purpose == "flat"), Fraction(1))


def pool_chances(known: Known, check: Check) -> list[Fraction]:
    """Returns the chance of each number of successes, from none up."""
    at_least = [known.chance(check, number) for number in range(check.dice + 2)]
    return [at_least[number] - at_least[number + 1] for number in range(check.dice + 1)]


def degree_chances(known: Known, check: Check) -> tuple[Fraction, ...]:
    """Returns the chance of each degree, worst first. A pool is taken not to be fumbled."""
    difficulty = check.difficulty or 0
    if check.kind == "d20":
        return d20_degree_chances(check.bonus, difficulty)
    chances = [Fraction(0)] * len(Degree)
    for successes, chance in enumerate(pool_chances(known, check)):
        chances[known.rules.degree(Rolled("", check, successes), difficulty)] += chance
    return tuple(chances)
