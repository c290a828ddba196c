"""What a deed is worth to the tactician, in points of damage. Enemies' values are guesses."""

from krallen.dice import d20_chance, expected_damage, parse_formula
from krallen.engine.action import Plan
from krallen.engine.creature import Creature
from krallen.engine.events import Check
from krallen.engine.known import Known
from krallen.engine.sheet import Clock, Gives
from krallen.games.kuk.attack_rolls import defence_of

ARMOURS = (0, 1, 2)
"""An enemy is taken to have one of these."""
_GUESSED_AC_ABOVE_TEN = 6
_ENEMY_DICE, _ENEMY_DAMAGE = 7, 5
_LONGEST_FORESIGHT = 3
_A_ROUND_OF = {
    "burning": 1.0,
    "poisoned": 1.0,
    "bleeding": 1.0,
    "sleep_poisoned": 2.0,
    "confused": 1.5,
    "panic": 3.0,
    "terror": 2.5,
    "frightened": 1.5,
    "hampered": 2.5,
    "blinded": 2.5,
    "invisible": 2.5,
    "mighty": 2.5,
    "supported": 3.0,
    "protected": 1.5,
    "eagle_eyed": 1.5,
}
_AN_ACTION = 1.5
_ANY_OTHER = 0.5
_UNSEEN = 0.2
"""An enemy may have a condition already that does not show, all the more so after an attack in this turn."""


def chance(known: Known, check: Check) -> float:
    if check.kind == "die":
        return (check.dice + 1 - (check.difficulty or 1)) / check.dice
    if check.kind == "d20":
        return float(d20_chance(check.bonus, (check.difficulty or 10) + _GUESSED_AC_ABOVE_TEN))
    return float(known.rules.chance(check, check.difficulty or 0, known.pool_rules))


def harm(known: Known, hit: Check, damage: Check) -> float:
    """The damage to expect of a roll to hit and the damage roll after it."""
    if damage.kind == "formula":
        formula = parse_formula(damage.formula)
        return chance(known, hit) * (sum(sides + 1 for sides in formula.dice) / 2 + formula.bonus)
    rules, piercing = known.pool_rules, sum(min(0, part) for _, part in damage.difficulty_from)
    return sum(
        expected_damage(
            hit.dice, hit.difficulty or 0, damage.dice, max(0, armour + piercing), hit.edge, damage.edge, rules
        )
        for armour in ARMOURS
    ) / len(ARMOURS)


def attack_worth(known: Known, plan: Plan, on_a_hit: float) -> float:
    """The damage of each blow, and what a hit is worth besides."""
    worth, found, missed, hit = 0.0, 1.0, 1.0, None
    for check in plan.action.checks(known, plan):
        if check.purpose == "flat":
            found = chance(known, check)
        elif check.purpose == "attack":
            hit = check
        elif hit is not None:
            worth += found * harm(known, hit, check)
            missed *= 1 - found * chance(known, hit)
    return worth + (1 - missed) * on_a_hit


def conditions_worth(known: Known, gives: Gives, target: Creature) -> float:
    """What it is worth that a friend or an enemy gains these. Of an enemy, only plain conditions are known."""
    worth, friendly = 0.0, target.side == known.me.side
    for id, duration in gives.items():
        condition = known.conditions[id]
        if (friendly or condition.plain) and id in target.in_effect:
            continue
        rounds = duration.rounds if isinstance(duration, Clock) else duration
        rounds = min(rounds, _LONGEST_FORESIGHT) if isinstance(rounds, int) else _LONGEST_FORESIGHT
        actions = 3 if condition.incapacitates else abs(condition.actions)
        size = rounds * (actions * _AN_ACTION or _A_ROUND_OF.get(id, _ANY_OTHER))
        if not friendly and not condition.plain:
            size *= 0 if "attack" in known.me.done else _UNSEEN
        worth += size if (condition.good or condition.hides) == friendly else -size
    return worth


def blows_taken(me: Creature, defending: bool) -> float:
    """What a turn of an ordinary enemy's melee attacks would do to it."""
    guard = defence_of(me) if defending else 1
    return sum(expected_damage(_ENEMY_DICE, guard + again, _ENEMY_DAMAGE, me.sheet.armour) for again in range(3))
