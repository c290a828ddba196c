"""One use of an ability, and one effect as it reaches one creature."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, cast

from krallen.dice import Degree
from krallen.engine.ability import Ability, PlainEffect
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.creature import Creature
from krallen.engine.known import Seen
from krallen.engine.ruleset import Ruleset
from krallen.rules.abilities.areas import PlacedArea

if TYPE_CHECKING:
    from krallen.rules.abilities.game import AbilityRules


@dataclass(slots=True, eq=False)
class Use:
    """An ability with its user, and what it is aimed at."""

    ability: CompiledAbility
    written: Ability
    """The ability's data, with what was bought for this use."""
    user: Creature | None
    """None for a hazard."""
    command: Command | None = None
    """It brings the GM's modifier and lent dice. A trigger has none."""
    purpose: str = "use"
    """What its check is rolled `for`."""
    repeats: int = 0
    """How many attacks, or spells, came before it in this turn, if it counts as one."""
    named: tuple[Seen, ...] = ()
    """Those at whom it is aimed. A stand-in is for whoever may be on that square."""
    area: PlacedArea | None = None
    sought: Seen | None = None
    """The one for whom S8's flat check may be needed."""
    more_targets: int = 0
    spend: Mapping[str, int] | None = None
    """What to buy with extras. None leaves that to a question."""
    shared_damage: int | None = field(default=None, init=False)
    """What a game has rolled once for all targets."""
    has_lent: bool = field(default=False, init=False)
    """A damage roll has had the command's dice."""

    @classmethod
    def of(cls, ability: CompiledAbility, user: Creature | None) -> Use:
        return cls(ability, ability.written, user)

    @property
    def blindly(self) -> bool:
        """Whether it goes at a square on which its user knows of nobody."""
        return self.sought is not None and not self.sought.id


class Impact(NamedTuple):
    """What a game needs to know to deal one effect's damage or healing to one creature."""

    use: Use
    effect: PlainEffect
    is_main: bool = False
    """It is the ability's `effect` on a target, rather than an outcome, a purchase or a `self`."""
    degree: Degree | None = None
    """Of the check against this target, or of its save."""
    extras: int = 0
    """What is left of the check's, for the first damage on this target."""
    secret: bool = False
    """The user does not know the target's square, so the rolls are secret."""


def game_of(rules: Ruleset) -> AbilityRules:
    """Returns a game's side of the mechanism. Only a game that has one lets a scene hold abilities."""
    return cast("AbilityRules", rules.abilities)
