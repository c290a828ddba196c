"""A game's calculator of exact odds: a form, and the ways to attack that follow from its values."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from krallen.dice import AttackOdds
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.initiative import StartFight
from krallen.engine.known import Known
from krallen.engine.referee import carry_out
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import HouseRules, Scene
from krallen.engine.setup import set_up
from krallen.rules.rulings.fights import SetTurn
from krallen.words import Text

ATTACKER, TARGET = "attacker", "target"
"""The creatures of a `duel`."""

Values = Mapping[str, int]
"""By the key of each field."""


class Field(NamedTuple):
    """A number to enter. It is a choice if it has `options`, and else a checkbox if it only goes up to 1."""

    key: str
    label: Text
    default: int = 0
    lowest: int = 0
    highest: int = 1
    options: tuple[Text, ...] = ()
    """The names of the values from 0 up."""
    shown_if: tuple[str, int] | None = None
    """Another field's key, and the value that it must have."""


class AttackVariant(NamedTuple):
    """One way to attack. With two weapons, `odds.success` is the chance that at least one hits."""

    name: Text
    explains: Text | None
    difficulty: int
    odds: AttackOdds

    def at_least(self, damage: int) -> Fraction:
        """Returns the chance of this much damage or more."""
        return sum((chance for amount, chance in self.odds.damage.items() if amount >= damage), Fraction(0))


class Calculator(ABC):
    attack_fields: Sequence[Sequence[Field]]
    """In rows."""
    target_fields: Sequence[Sequence[Field]]

    @property
    def defaults(self) -> dict[str, int]:
        return {field.key: field.default for row in (*self.attack_fields, *self.target_fields) for field in row}

    @abstractmethod
    def variants(self, values: Values, house: HouseRules) -> list[AttackVariant]:
        """Returns the ways to attack that the rules allow, the plain one first."""


def duel(scene: Scene, rules: Ruleset, earlier_attacks: int) -> Known:
    """Returns a made-up fight of two as the attacker knows it in its turn, with the target's sheet open."""
    fight = set_up(CompiledScene(scene, rules), 0)
    carry_out(fight, StartFight())
    carry_out(fight, SetTurn(target=ATTACKER))
    fight.creatures[ATTACKER].done["attack"] = earlier_attacks
    return fight.known_to(fight.creatures[ATTACKER])
