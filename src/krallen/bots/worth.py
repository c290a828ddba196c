"""What rolls and conditions are worth to a bot, in points of damage. The numbers come from a plan's checks."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from msgspec import structs

from krallen.dice import Degree, parse_formula
from krallen.engine.action import Plan
from krallen.engine.condition import Condition, Countdown
from krallen.engine.condition_changes import state_of_duration
from krallen.engine.creature import ACTIONS_A_TURN, ConditionState
from krallen.engine.events import Check
from krallen.engine.known import Known, Seen
from krallen.engine.modifiers import ACTIONS, CHECKS, Modifier
from krallen.engine.odds import degree_chances, die_chance
from krallen.engine.sheet import Gives
from krallen.rules.abilities.own_conditions import WrittenCondition

LONGEST_FORESIGHT = 3
"""In rounds."""
_AN_EDGE = {"advantage": 2, "disadvantage": -2, None: 0}
_UNSEEN = 0.2
"""An enemy may have a condition already that does not show, all the more so after the creature has acted on it."""
_OFFENSIVE = ("attack", "cast", "use")
_MOST_REMEMBERED = 5_000


class Outcome(NamedTuple):
    """One degree that a roll may have."""

    chance: float
    degree: Degree | None
    extras: int = 0
    """About as many as a pool then has."""


CERTAIN = (Outcome(1.0, None),)


class Worth:
    """An enemy's sheet is closed, so each game's subclass has its own guesses."""

    an_action = 1.5
    guessed_difficulty = 0
    """What an enemy's sheet is taken to add to the difficulty of an `unsure` check."""
    a_point_of: Mapping[str, float] = {ACTIONS: 1, CHECKS: 0.6, "attack": 0.4, "damage": 0.4}
    """What +1 to each number is worth for a round, in actions."""
    a_round_of: ClassVar[Mapping[str, float]] = {}
    """In actions, for the conditions whose modifiers do not tell their worth."""
    any_other_condition = 0.33
    usual_rounds: ClassVar[Mapping[str, float]] = {}
    """For the conditions that end soon without a clock."""
    a_revival = 0.0
    """In actions: what it adds that healing brings someone back into the fight."""

    def __init__(self) -> None:
        self._outcomes: dict[object, tuple[Outcome, ...]] = {}

    # Rolls

    def chance(self, known: Known, check: Check) -> float:
        """Returns the chance that a check succeeds."""
        if check.kind == "die":
            return float(die_chance(check))
        return float(known.chance(check, self._difficulty(check)))

    def outcomes(self, known: Known, check: Check) -> tuple[Outcome, ...]:
        """Returns the degrees that a check may have."""
        difficulty = self._difficulty(check)
        key = check.kind, check.dice, check.bonus, check.edge, difficulty, known.pool_rules
        if (found := self._outcomes.get(key)) is None:
            if len(self._outcomes) >= _MOST_REMEMBERED:
                self._outcomes.clear()
            chances = degree_chances(known, structs.replace(check, difficulty=difficulty))
            extras = _mean_extras(known, check, difficulty) if check.kind == "pool" else 0
            found = self._outcomes[key] = tuple(
                Outcome(float(chance), degree, extras * (degree >= Degree.SUCCESS))
                for degree, chance in zip(Degree, chances, strict=True)
                if chance
            )
        return found

    def _difficulty(self, check: Check) -> int:
        return (check.difficulty or 0) + self.guessed_difficulty * check.unsure

    def guessed_save(self, check: Check) -> Check:
        """Returns an enemy's save, given that of a creature with an empty sheet."""
        return check

    def mean_damage(self, known: Known, damage: Check, extras: int = 0) -> float:
        """Returns what a damage roll does, with these extras of the check before it."""
        if damage.kind == "formula":
            return mean_of(damage.formula) + damage.bonus
        return ((damage.dice + extras) / 2 if damage.kind == "pool" else (damage.dice + 1) / 2) + damage.bonus

    def after_basic_save(self, damage: float, degree: Degree) -> float:
        return damage

    def of_damage(self, known: Known, hit: Check, damage: Check) -> float:
        """Returns the damage to expect of a roll to hit and the damage roll after it."""
        return self.chance(known, hit) * self.mean_damage(known, damage)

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

    # Conditions

    def of_conditions(self, known: Known, gives: Gives, target: Seen, seldom: bool = False) -> float:
        """Returns what it is worth that a friend or an enemy gains these conditions.

        If they are `seldom` given, an enemy is taken not to have those that would not show.
        """
        if not gives:
            return 0
        worth, whole, held = 0.0, known.inspect(target), known.conditions_of(target)
        for id, duration in gives.items():
            if id in held or (whole is not None and whole.is_immune(id)):
                continue
            condition = known.conditions[id]
            size = self.to_bearer(known, condition, state_of_duration(condition, duration, None))
            if whole is None and not (seldom or condition.plain or condition.shown_to_giver):
                size *= 0 if target.incapacitated or any(done in known.me.done for done in _OFFENSIVE) else _UNSEEN
            worth += size if target.side == known.me.side else -size
        return worth

    def to_bearer(self, known: Known, condition: Condition, state: ConditionState) -> float:
        """Returns what a condition is worth to whoever has it, for as long as it is likely to last."""
        rounds = min(state.rounds or LONGEST_FORESIGHT, self.usual_rounds.get(condition.id, LONGEST_FORESIGHT))
        return rounds * self._a_round(known, condition, state)

    def _a_round(self, known: Known, condition: Condition, state: ConditionState) -> float:
        if condition.incapacitates:
            return -ACTIONS_A_TURN * self.an_action
        sign, made_up = 1 if condition.good or condition.hides else -1, isinstance(condition, Countdown)
        if condition.id in self.a_round_of and not made_up:
            return sign * self.a_round_of[condition.id] * max(1, state.value) * self.an_action
        worth = self.an_action * sum(map(self._of_modifier, condition.modifiers_at(state)))
        for implied in (known.conditions[id] for id in condition.implies(state) if id in known.conditions):
            worth += self._a_round(known, implied, state_of_duration(implied, None, None))
        worth -= sum(map(mean_of, state.damage.values()))
        if isinstance(condition, WrittenCondition):
            worth += condition.written.heal - condition.written.harm
        return worth if worth or made_up else sign * self.any_other_condition * self.an_action

    def _of_modifier(self, modifier: Modifier) -> float:
        return (modifier.by + _AN_EDGE[modifier.edge]) * sum(self.a_point_of.get(name, 0) for name in modifier.to)


def mean_of(formula: str | int) -> float:
    parsed = parse_formula(str(formula))
    return (parsed.lowest + parsed.highest) / 2


def _mean_extras(known: Known, check: Check, difficulty: int) -> int:
    """Returns those of a pool that has passed, rounded."""
    passes = known.chance(check, difficulty)
    beyond = sum(known.chance(check, number) for number in range(difficulty + 1, check.dice + 1))
    return round(beyond / passes) if passes else 0
