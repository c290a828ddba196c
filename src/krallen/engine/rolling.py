"""Making a roll, with real dice or the seed's."""

from krallen.dice import (
    Degree,
    Marked,
    draw,
    parse_formula,
    read_die,
    read_formula,
    read_pool,
    roll_die,
    roll_formula,
    roll_pool,
)
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Rolled
from krallen.engine.fight import Fight
from krallen.engine.modifiers import FUMBLES, modified


def roll(fight: Fight, roller: Creature, check: Check) -> Rolled:
    """Rolls a check and tells of it. Raises `BadDice` for real dice that cannot have shown what was given."""
    given = fight.answers.dice(fight, roller, check)
    chance = draw(roller.dice_key, roller.rolls)
    roller.rolls += 1
    fumbled = False
    if check.kind == "pool":
        rules = fight.compiled.pool_rules
        if given is None:
            result, fumbled = roll_pool(chance, check.dice, check.edge, rules)
        else:
            result, fumbled = read_pool(given, check.dice, check.difficulty or 0, check.edge, rules)
    elif check.kind == "formula":
        formula = parse_formula(check.formula)
        result = roll_formula(chance, formula) if given is None else read_formula(given, formula)
    else:
        result = roll_die(chance, check.dice) if given is None else read_die(given, check.dice)
    if check.spends:
        fight.spend(roller, check.spends)
    if fumbled and not modified(roller.modifiers, FUMBLES, 1):
        fumbled = False
    if given is None:
        rolled = Rolled(roller.id, check, result, fumbled, chance)
    else:
        faces = given if isinstance(given, tuple) else ()
        extras_only = isinstance(given, Marked) and given.successes is None
        rolled = Rolled(roller.id, check, result, fumbled, None, faces, extras_only)
    fight.tell(rolled)
    if roller.in_effect:
        for condition in roller.in_effect.values():
            condition.after_roll(fight, roller, rolled)
    return fight.rules.after_d20(fight, roller, rolled) if check.kind == "d20" else rolled


def passes(fight: Fight, roller: Creature, check: Check) -> bool:
    """Rolls a check, and returns whether it is at least a success."""
    return fight.rules.degree(roll(fight, roller, check), check.difficulty or 0) >= Degree.SUCCESS


def single_die(purpose: str, sides: int, needs: int | None = None, secret: bool = False) -> Check:
    return Check(purpose, sides, needs, kind="die", secret=secret)
