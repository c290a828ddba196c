"""The GM calls for a check, and each player may choose its attribute (E5)."""

from collections.abc import Mapping
from typing import cast

from krallen.dice import Edge
from krallen.engine.action import ruling
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.games.kuk.actions.checks import FreeCheck
from krallen.games.kuk.sheet import Attribute, KukSheet
from krallen.games.kuk.skills import ATTRIBUTES
from krallen.rules import called_checks
from krallen.words import Text


class CallCheck(called_checks.AnyCallCheck, frozen=True, kw_only=True, tag="call_check"):
    attribute: Attribute | None = None
    edge: Edge | None = None

    def check_by(self, creature: Creature, choice: str | None) -> FreeCheck:
        return FreeCheck(
            who=creature.id,
            skill=self.skill,
            attribute=self.attribute or cast("Attribute | None", choice),
            difficulty=self.difficulty,
            edge=self.edge,
            modifier=self.modifier,
        )

    def choices_of(self, creature: Creature) -> Mapping[str, Text]:
        """Returns the sheet's attributes, unless the GM has chosen one or the skill is a whole pool."""
        sheet = cast("KukSheet", creature.sheet)
        if self.attribute is not None or isinstance(sheet.skills.get(self.skill or ""), int):
            return {}
        label = Text("With {name} ({n})", "Mit {name} ({n})")
        return {id: label.fill(name=ATTRIBUTES[id], n=rating) for id, rating in sheet.attributes.items()}


@ruling(CallCheck)
def call_check(fight: Fight, command: CallCheck) -> None:
    called_checks.call_check(fight, command)
