"""A whole encounter file."""

from collections.abc import Container
from typing import Literal, get_args

from msgspec import structs

from krallen.engine.commands import AnyCommand
from krallen.engine.scene import HouseRules, Scene

OpenQuestion = Literal["advantage", "fumble", "range_is"]
"""The switches for which the real game has a rule that we do not know."""


class Encounter(Scene, frozen=True, kw_only=True):
    """A scene, with the seed of its dice and the commands that `krallen play` plays."""

    seed: int | None = None
    script: tuple[AnyCommand, ...] = ()
    own_house_rules: tuple[OpenQuestion, ...] = ()
    """Switches that hold even at their default, where the GM's usual answers would otherwise fill them in."""

    @property
    def scene(self) -> Scene:
        return Scene(**{key: value for key, value in structs.asdict(self).items() if key in Scene.__struct_fields__})

    def insisting_on(self, switches: Container[str]) -> "Encounter":
        """The same encounter, in which these switches hold whatever the GM's usual answers are."""
        own = tuple(
            key
            for key in get_args(OpenQuestion)
            if (key in switches or key in self.own_house_rules)
            and getattr(self.house_rules, key) == getattr(HouseRules(), key)
        )
        return structs.replace(self, own_house_rules=own)
