"""A bot's guesses about Pathfinder's enemies and conditions. It takes an enemy to be of about its own level."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import structs

from krallen.bots.worth import Worth, mean_of
from krallen.dice import Degree
from krallen.engine.action import Plan
from krallen.engine.events import Check
from krallen.engine.known import Known
from krallen.engine.modifiers import ACTIONS, CHECKS
from krallen.games.pf2e.checks import AC, DAMAGE, SAVES, SPEED
from krallen.games.pf2e.damage import after_basic_save
from krallen.games.pf2e.state import FIST, Pf2eCreature
from krallen.games.pf2e.striking import PlannedStrike, attack_check, parts_of_hit
from krallen.rules.targeting import finding_check

_BELOW_OWN_BONUS = 1
_HITS_AN_ACTION = 0.45
"""Over a whole turn, with its later attacks."""


class Pf2eWorth(Worth):
    a_round_of: ClassVar[Mapping[str, float]] = {
        "stunned": 1.0,
        "prone": 1.4,
        "restrained": 2.5,
        "immobilised": 0.2,
        "blinded": 1.5,
        "dazzled": 0.5,
        "invisible": 1.5,
    }
    any_other_condition = 0.0
    usual_rounds: ClassVar[Mapping[str, float]] = {"stunned": 1, "prone": 1, "frightened": 1.2}
    a_revival = 6.0

    def __init__(self, me: Pf2eCreature) -> None:
        super().__init__()
        weapons = me.stats.weapons.values()
        self.guessed_difficulty = max(max(one.bonus for one in weapons) - _BELOW_OWN_BONUS, me.sheet.ac - 12)
        self.an_action = _HITS_AN_ACTION * max(1, *(mean_of(one.damage or FIST.damage or 0) for one in weapons))
        self.a_point_of = {
            ACTIONS: 1,
            CHECKS: 0.3,
            "attack": 0.25,
            AC: 0.3,
            SAVES: 0.08,
            SPEED: 0.01,
            DAMAGE: 1 / self.an_action,
        }

    def guessed_save(self, check: Check) -> Check:
        return structs.replace(check, bonus=check.bonus + self.guessed_difficulty - _BELOW_OWN_BONUS)

    def after_basic_save(self, damage: float, degree: Degree) -> float:
        return after_basic_save(round(damage), degree)

    def of_attack(self, known: Known[Pf2eCreature], plan: Plan, on_a_hit: float = 0) -> float:  # type: ignore[override]
        planned, worth = plan.detail, 0.0
        assert isinstance(planned, PlannedStrike)
        for chance, degree, _ in self.outcomes(known, attack_check(known, planned)):
            if degree is not None and degree >= Degree.SUCCESS:
                critical = degree is Degree.CRITICAL_SUCCESS
                parts = parts_of_hit(known, planned, critical)
                damage = sum(self.mean_damage(known, part.check) * part.factor(critical) for part in parts)
                worth += chance * (damage + on_a_hit)
        flat = finding_check(known, planned.target, blindly=False)
        return worth * self.chance(known, flat) if flat else worth
