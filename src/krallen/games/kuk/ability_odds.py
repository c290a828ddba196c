"""How much damage an ability does to one target, and how likely each amount is."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from krallen.engine.ability import Effect
from krallen.engine.events import Check, Rolled
from krallen.engine.known import Seen
from krallen.engine.odds import finding_chance, pool_chances
from krallen.games.kuk.attack_rolls import damage_check
from krallen.games.kuk.state import KukKnown
from krallen.rules.abilities.use import Use

Odds = Mapping[int, float]


def damage_odds(known: KukKnown, use: Use, target: Seen, checks: Sequence[Check]) -> Odds:
    """Returns the odds if no extras are spent. There are none if they hang on a closed sheet, or on a fumble."""
    written, by_purpose = use.written, {check.purpose: check for check in checks}
    deciding = by_purpose.get("save" if written.save else use.purpose)
    failures = (getattr(written, written.outcome_for(degree) or "", None) or Effect() for degree in (0, 1))
    if (written.save and deciding is None) or len({(one.damage, one.harm) for one in failures}) > 1:
        return {}
    found = float(finding_chance(checks))
    total: dict[int, float] = defaultdict(float, {0: 1 - found})
    for chance, effects, extras in _ways(known, use, deciding):
        for amount, odds in _of_effects(known, use, target, effects, extras).items():
            total[amount] += found * chance * odds
    return {amount: chance for amount, chance in total.items() if chance}


def _ways(known: KukKnown, use: Use, deciding: Check | None) -> Iterator[tuple[float, list[Effect], int]]:
    """Yields each way in which the roll can go: its chance, what then happens, and the extras for the damage."""
    written = use.written
    if deciding is None:
        yield 1.0, written.effects_at(None), 0
        return
    for successes, chance in _successes(known, deciding).items():
        rolled = Rolled("", deciding, successes)
        effects = written.effects_at(known.rules.degree(rolled, deciding.difficulty or 0))
        yield chance, effects, 0 if written.save else max(0, rolled.extras)


def _of_effects(known: KukKnown, use: Use, target: Seen, effects: list[Effect], extras: int) -> Odds:
    total: Odds = {sum(effect.harm for effect in effects): 1.0}
    for place, dice in enumerate(effect.damage for effect in effects if effect.damage is not None):
        check = damage_check(known, target, (use.ability.name, int(dice)), 0 if place else extras, use.command)
        summed: dict[int, float] = defaultdict(float)
        for (before, one), (successes, other) in product(total.items(), _successes(known, check).items()):
            summed[before + max(0, successes - (check.difficulty or 0))] += one * other
        total = summed
    return total


def _successes(known: KukKnown, check: Check) -> Odds:
    return dict(enumerate(map(float, pool_chances(known, check))))
