"""What an action is worth to the tactician, in points of damage. The numbers come from its plan's checks."""

from collections.abc import Mapping
from typing import ClassVar

from krallen.dice import parse_formula
from krallen.engine.action import Plan
from krallen.engine.creature import ACTIONS_A_TURN
from krallen.engine.events import Check
from krallen.engine.known import Known, Seen
from krallen.engine.modifiers import ACTIONS, modified
from krallen.engine.sheet import Clock, Gives

_LONGEST_FORESIGHT = 3
_AN_ACTION = 1.5
_ANY_OTHER_CONDITION = 0.5
_UNSEEN = 0.2
"""An enemy may have a condition already that does not show, all the more so after an attack in this turn."""


class Worth:
    """An enemy's sheet is closed, so each game's subclass has its own guesses."""

    guessed_difficulty = 0
    """What an enemy's sheet is taken to add to the difficulty of an `unsure` check."""
    a_round_of: ClassVar[Mapping[str, float]] = {}
    """By condition. One that gives or takes actions needs no entry."""

    def chance(self, known: Known, check: Check) -> float:
        """Returns the chance that a check succeeds."""
        if check.kind == "die":
            return min(1, max(0, (check.dice + check.bonus + 1 - (check.difficulty or 1)) / check.dice))
        return float(known.chance(check, (check.difficulty or 0) + self.guessed_difficulty * check.unsure))

    def of_damage(self, known: Known, hit: Check, damage: Check) -> float:
        """Returns the damage to expect of a roll to hit and the damage roll after it."""
        if damage.kind == "formula":
            mean = float(parse_formula(damage.formula).mean)
        else:
            mean = damage.dice / 2 if damage.kind == "pool" else (damage.dice + 1) / 2
        return self.chance(known, hit) * (mean + damage.bonus)

    def of_attack(self, known: Known, plan: Plan, on_a_hit: float = 0) -> float:
        """Returns the damage to expect, and what a hit is worth besides. Without a damage roll, a hit does 1."""
        checks = plan.action.checks(known, plan)
        if all(check.purpose != "damage" for check in checks):
            on_a_hit += 1
        worth, found, missed, hit = 0.0, 1.0, 1.0, None
        for check in checks:
            if check.purpose == "flat":
                found = self.chance(known, check)
            elif check.purpose != "damage":
                hit = check
                missed *= 1 - found * self.chance(known, hit) if on_a_hit else 1
            elif hit is not None:
                worth += found * self.of_damage(known, hit, check)
        return worth + (1 - missed if hit else 1) * on_a_hit

    def of_conditions(self, known: Known, gives: Gives, target: Seen) -> float:
        """Returns what it is worth that a friend or an enemy gains these conditions."""
        worth, whole, friendly = 0.0, known.inspect(target), target.side == known.me.side
        for id, duration in gives.items():
            condition = known.conditions[id]
            if id in (target.visible_conditions if whole is None else whole.in_effect):
                continue
            rounds = duration.rounds if isinstance(duration, Clock) else duration
            rounds = min(rounds, _LONGEST_FORESIGHT) if isinstance(rounds, int) else _LONGEST_FORESIGHT
            actions = ACTIONS_A_TURN if condition.incapacitates else abs(modified(condition.modifiers, ACTIONS, 0))
            size = rounds * (actions * _AN_ACTION or self.a_round_of.get(id, _ANY_OTHER_CONDITION))
            if not friendly and not condition.plain:
                size *= 0 if "attack" in known.me.done else _UNSEEN
            worth += size if (condition.good or condition.hides) == friendly else -size
        return worth
