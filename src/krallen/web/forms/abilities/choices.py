"""What the lists in the forms for abilities offer in one game."""

from typing import NamedTuple

from krallen.rules.registry import game_object, ruleset
from krallen.words import Text


class AbilityChoices(NamedTuple):
    """What a game's lists offer: `ABILITY_CHOICES` of its `screens/ability_choices.py`. Its rules name the words."""

    skills: tuple[str, ...] = ()
    saves: tuple[str, ...] = ()
    """What a target may roll, the usual one first."""
    modified: tuple[str, ...] = ()
    """What a modifier can be to, beside skills and saves."""
    against: tuple[str, ...] = ()
    damage_types: tuple[str, ...] = ()
    difficulty: int = 2
    """That of a new roll."""
    amount: int | str = 4
    """New damage or healing. If it is a formula, the game's are typed as formulas."""
    picks_locks: str = "athletics"
    """The skill of a new lock."""
    properties: tuple[Text, ...] = ()
    """The weapon properties that have no rule until the GM types one in."""


def choices_of(rules: str) -> AbilityChoices:
    return game_object(ruleset(rules), "screens.ability_choices", AbilityChoices())
