"""The GM calls for a check against a DC (E5)."""

from krallen.engine.action import ruling
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.games.pf2e.actions.basic import FreeCheck
from krallen.rules import called_checks


class CallCheck(called_checks.AnyCallCheck, frozen=True, tag="call_check"):
    def check_by(self, creature: Creature, choice: str | None) -> FreeCheck:
        return FreeCheck(who=creature.id, skill=self.skill, difficulty=self.difficulty, modifier=self.modifier)


@ruling(CallCheck)
def call_check(fight: Fight, command: CallCheck) -> None:
    called_checks.call_check(fight, command)
