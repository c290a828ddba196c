"""The exact damage of a Strike or an ability, before Shield Block and temporary HP (P5, P6).

A closed sheet's immunities, weaknesses and resistances are left out, and what hangs on its AC or its saves is None.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial

from krallen.dice import Degree, parse_formula
from krallen.dice.distribution import NOTHING, Distribution, distribution_of, mixture_of, sum_of
from krallen.engine.ability import Effect
from krallen.engine.events import Check
from krallen.engine.known import Seen
from krallen.engine.odds import degree_chances, finding_chance
from krallen.games.pf2e.damage import NO_TYPE, adjustments, after_basic_save
from krallen.games.pf2e.state import Pf2eCreature, Pf2eKnown
from krallen.games.pf2e.striking import PlannedStrike, is_doubled, parts_of_hit, rolls_of
from krallen.rules.abilities.use import Use, game_of

_WIDEST = 500
"""Rolls that can differ by more than this have no odds, since counting them would hold up the table."""


def strike_damage(known: Pf2eKnown, planned: PlannedStrike) -> Distribution | None:
    """Returns the damage of a Strike and of the abilities declared with it. A miss counts as 0."""
    checks = rolls_of(known, planned)
    attack = next(check for check in checks if check.purpose == "attack")
    if attack.unsure or not planned.target.id:
        return None
    return _if_found(checks, _by_degree(known, attack, partial(strike_damage_at, known, planned)))


def strike_damage_at(known: Pf2eKnown, planned: PlannedStrike, degree: Degree) -> Distribution | None:
    """Returns the same for one degree of the attack."""
    parts = [_of_use(known, Use.of(one, known.me), planned.target, degree) for one in planned.abilities]
    if degree >= Degree.SUCCESS:
        parts.append(_of_weapon(known, planned, degree is Degree.CRITICAL_SUCCESS))
    return _sum(parts)


def ability_damage(known: Pf2eKnown, use: Use, target: Seen, checks: Sequence[Check]) -> Distribution | None:
    """Returns the damage that a use does to one of its targets."""
    if use.written.check is None:
        return _if_found(checks, _of_use(known, use, target, None))
    check = game_of(known.rules).check(known, use, use.written.check, [target])
    return None if check.unsure else _if_found(checks, _by_degree(known, check, partial(_of_use, known, use, target)))


def as_floats(damage: Distribution | None) -> Mapping[int, float]:
    return {} if damage is None else {amount: float(chance) for amount, chance in damage.chances.items()}


def _of_weapon(known: Pf2eKnown, planned: PlannedStrike, critical: bool) -> Distribution | None:
    whole, parts = known.inspect(planned.target), parts_of_hit(known, planned, critical)
    if _too_wide(part.check for part in parts):
        return None
    by_type, doubled = defaultdict(list), is_doubled(whole, critical)
    for part in parts:
        by_type[part.type].append(_total(part.check).changed(partial(part.amount, doubled=doubled)))
    return sum_of(_adjusted(whole, type, sum_of(amounts)) for type, amounts in by_type.items())


def _of_use(known: Pf2eKnown, use: Use, target: Seen, degree: Degree | None) -> Distribution | None:
    """Returns the odds of an ability's damage.

    `degree` is that of the user's check. With a save, that decides instead.
    """
    written, whole = use.written, known.inspect(target)

    def at(degree: Degree | None) -> Distribution | None:
        return _sum([_of_effect(known, use, whole, effect, degree) for effect in written.effects_at(degree)])

    if written.save is None or not written.is_harmful:
        return at(degree)
    return None if whole is None else _by_degree(known, game_of(known.rules).save(known, use, written.save, whole), at)


def _of_effect(
    known: Pf2eKnown, use: Use, target: Pf2eCreature | None, effect: Effect, degree: Degree | None
) -> Distribution | None:
    rolled = NOTHING
    if effect.damage is not None:
        [check] = game_of(known.rules).damage_checks(known, use, effect, ())
        if _too_wide([check]):
            return None
        rolled = _total(check).changed(lambda total: max(0, total))
        if degree is not None and use.written.is_basic(effect):
            rolled = rolled.changed(partial(after_basic_save, degree=degree))
    return _adjusted(target, effect.type or NO_TYPE, rolled).changed(lambda amount: amount + effect.harm)


def _total(check: Check) -> Distribution:
    return distribution_of(parse_formula(check.formula)).changed(lambda result: result + check.bonus)


def _too_wide(checks: Iterable[Check]) -> bool:
    return sum(abs(sides) for check in checks for sides in parse_formula(check.formula).dice) > _WIDEST


def _adjusted(target: Pf2eCreature | None, type: str, damage: Distribution) -> Distribution:
    if target is None:
        return damage
    return damage.changed(lambda amount: amount + sum(by for _, by in adjustments(target.sheet, type, amount)))


def _sum(parts: list[Distribution | None]) -> Distribution | None:
    return None if None in parts else sum_of(one for one in parts if one is not None)


def _by_degree(known: Pf2eKnown, check: Check, at: Callable[[Degree], Distribution | None]) -> Distribution | None:
    ways: list[tuple[Fraction, Distribution]] = []
    for degree, chance in zip(Degree, degree_chances(known, check), strict=True):
        if (damage := at(degree)) is None:
            return None
        ways.append((chance, damage))
    return mixture_of(ways)


def _if_found(checks: Sequence[Check], damage: Distribution | None) -> Distribution | None:
    found = finding_chance(checks)
    return None if damage is None else mixture_of([(found, damage), (1 - found, NOTHING)])
