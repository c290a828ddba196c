"""The rarer fields of a command, as they are set beforehand on the options panel."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import structs

from krallen.engine.action import C
from krallen.engine.command import Command
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.spells import Cast
from krallen.games.kuk.sheet import Attribute
from krallen.rules.targeting import AnyAttack, Factor
from krallen.words import Text

Pool = Literal["coordination", "karma"]
POOLS: dict[Pool, Text] = {"coordination": Text("Coordination", "Koordination"), "karma": Text("Karma", "Karma")}
POOL_DICE: dict[Pool, Text] = {
    "coordination": Text("Coordination dice", "Koordinationswürfel"),
    "karma": Text("Karma dice", "Karmawürfel"),
}


@dataclass
class BlowWishes:
    """They wait for the next attack."""

    manoeuvres: tuple[str, ...] = ()
    shove: int = 1
    attribute: Attribute | None = None
    first_share: int | None = None
    """With two weapons, the dice of the first. The second has the rest."""
    second_target: str | None = None
    at_square: bool = False
    factors: dict[Factor, int] = field(default_factory=dict)
    damage_coordination: int = 0
    damage_karma: int = 0


@dataclass
class RollWishes:
    """They wait for the next action that brings a roll."""

    coordination: int = 0
    karma: int = 0
    modifier: int = 0


@dataclass
class DeedWishes:
    """They go with the very next action."""

    unobtrusive: bool | Literal["roll"] = False
    note: str = ""


@dataclass
class Wishes:
    blow: BlowWishes = field(default_factory=BlowWishes)
    roll: RollWishes = field(default_factory=RollWishes)
    action: DeedWishes = field(default_factory=DeedWishes)
    route: bool = False
    """While exploring, a Sneak may go any distance on one roll."""

    @property
    def count(self) -> int:
        """How many are set."""
        groups = (self.blow, self.roll, self.action)
        return sum(value != vars(type(group)())[key] for group in groups for key, value in vars(group).items())

    def put_on(self, command: C, to_split: int | None = None) -> C:
        """The command with every wish that applies to it. `to_split` is the pool of an attack with two weapons."""
        changes: dict[str, Any] = vars(self.roll) | vars(self.action)
        if isinstance(command, AnyAttack | Cast):
            for pool, for_damage in (
                ("coordination", self.blow.damage_coordination),
                ("karma", self.blow.damage_karma),
            ):
                if for_damage:
                    own = "cast" if isinstance(command, Cast) else "attack"
                    changes[pool] = {own: changes[pool], "damage": for_damage}
        if isinstance(command, AnyAttack):
            blow = self.blow
            changes |= {"manoeuvres": blow.manoeuvres, "shove": blow.shove, "attribute": blow.attribute}
            changes["factors"] = dict(blow.factors) or None
            if blow.first_share and to_split and isinstance(command, Attack):
                first = min(blow.first_share, to_split - 1)
                changes |= {"split": (first, to_split - first), "second_target": blow.second_target}
        return structs.replace(command, **changes)

    def keep_within(self, lendable: Mapping[Pool, int], enemies: Collection[str]) -> None:
        """Gives up the dice that the pools no longer have, and a second target that is gone."""
        for pool, left in lendable.items():
            for_roll = min(getattr(self.roll, pool), left)
            setattr(self.roll, pool, for_roll)
            setattr(self.blow, f"damage_{pool}", min(getattr(self.blow, f"damage_{pool}"), left - for_roll))
        if self.blow.second_target not in enemies:
            self.blow.second_target = None

    def drop_note(self) -> None:
        if self.action.note:
            self.action = DeedWishes(self.action.unobtrusive)

    def used_by(self, command: Command, rolled: bool) -> None:
        self.action = DeedWishes()
        if rolled:
            self.roll = RollWishes()
        if isinstance(command, AnyAttack | Cast):
            self.blow = BlowWishes()
