"""Pathfinder's damage: a sum of dice and a bonus, such as `1d6+2`."""

import re
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from krallen.dice.chance import roll_die, spread
from krallen.dice.given import BadDice, Given, Marked, check_faces
from krallen.dice.pool import MAX_POOL
from krallen.words import Text

_MAX_SIDES = 100
_MAX_BONUS = 1000
_MAX_LENGTH = 200

_TERM = re.compile(r"([+-])\s*(?:([0-9]*)\s*[dw]\s*([0-9]+)|([0-9]+))\s*")
_TYPESET_MINUS = str.maketrans("−–", "--")


class Formula(NamedTuple):
    """Dice and a bonus. Each die is its number of sides, negative if it is subtracted."""

    dice: tuple[int, ...]
    bonus: int

    @property
    def lowest(self) -> int:
        return self.bonus + sum(min(1, sides) for sides in self.dice)

    @property
    def highest(self) -> int:
        return self.bonus + sum(max(-1, sides) for sides in self.dice)

    @property
    def mean(self) -> Fraction:
        return Fraction(self.lowest + self.highest, 2)

    def __str__(self) -> str:
        terms = [f"{'-' if sides < 0 else '+'}{len(list(same))}d{abs(sides)}" for sides, same in groupby(self.dice)]
        if self.bonus or not terms:
            terms.append(f"{self.bonus:+}")
        return "".join(terms).removeprefix("+")


@lru_cache(maxsize=1024)
def parse_formula(written: str) -> Formula:
    """Reads `1d6+2`, `d8`, `1W6 + 2`, `1d6+1d4-1` or `5`."""
    if len(written) > _MAX_LENGTH:
        raise _too_large(written[:20] + "…")
    text = written.strip().lower().translate(_TYPESET_MINUS)
    if not text.startswith(("+", "-")):
        text = "+" + text
    if _TERM.sub("", text):
        raise BadDice(
            Text(
                "“{written}” is not a dice formula. Write it like 1d6+2.",
                "„{written}“ ist keine Würfelformel. Schreib sie so: 1W6+2.",
            ).fill(written=written)
        )
    dice: list[int] = []
    bonus = 0
    for sign, count, sides, number in _TERM.findall(text):
        if number:
            bonus += int(sign + number)
        elif 1 <= int(count or 1) <= MAX_POOL - len(dice) and 1 <= int(sides) <= _MAX_SIDES:
            dice += [int(sign + sides)] * int(count or 1)
        else:
            raise _too_large(written)
    if abs(bonus) > _MAX_BONUS:
        raise _too_large(written)
    return Formula(tuple(dice), bonus)


def roll_formula(chance: float, formula: Formula) -> int:
    """Returns the total of a roll, bonus included."""
    chances = (chance,) if len(formula.dice) == 1 else spread(chance)
    return _total(
        formula, tuple(roll_die(luck, abs(sides)) for sides, luck in zip(formula.dice, chances, strict=False))
    )


def read_formula(given: Given, formula: Formula) -> int:
    """Returns the total of a roll made at the table: a number includes the bonus, a list is the faces."""
    if isinstance(given, Marked):
        raise BadDice(
            Text(
                "This roll is {formula}: give its total, not successes.",
                "Dieser Wurf ist {formula}: Gib die Summe an, keine Erfolge.",
            ).fill(formula=_in_words(formula))
        )
    if not isinstance(given, int):
        check_faces(given, tuple(map(abs, formula.dice)))
        return _total(formula, given)
    if not formula.lowest <= given <= formula.highest:
        raise BadDice(
            Text(
                "{formula} gives {lowest} to {highest}, not {given}.",
                "{formula} ergibt {lowest} bis {highest}, nicht {given}.",
            ).fill(formula=_in_words(formula), lowest=formula.lowest, highest=formula.highest, given=given)
        )
    return given


def _total(formula: Formula, faces: tuple[int, ...]) -> int:
    return formula.bonus + sum(face if sides > 0 else -face for face, sides in zip(faces, formula.dice, strict=True))


def _in_words(formula: Formula) -> Text:
    return Text(str(formula), str(formula).replace("d", "W"))


def _too_large(written: str) -> BadDice:
    return BadDice(
        Text(
            "“{written}” is out of range: a formula has up to {dice} dice of 1 to {sides} sides, "
            "and a bonus of up to {bonus}.",
            "„{written}“ geht nicht: Eine Formel hat bis zu {dice} Würfel mit 1 bis {sides} Seiten "
            "und einen Bonus bis {bonus}.",
        ).fill(written=written, dice=MAX_POOL, sides=_MAX_SIDES, bonus=_MAX_BONUS)
    )
