"""The tactician's best variant of an attack: which manoeuvres, and whether to split the pool."""

from collections.abc import Iterator

from msgspec import structs

from krallen.bots.ability_worth import OVER_THE_EDGE, is_pushed_into_pit, of_declared
from krallen.bots.planning import attempt, gap
from krallen.bots.tactics import Option, RatedWeapon
from krallen.engine.action import Plan
from krallen.engine.known import Seen
from krallen.games.kuk.actions.attack import Attack, pool_to_split
from krallen.games.kuk.attack_rolls import attack_check
from krallen.games.kuk.bots.worth import WORTH
from krallen.games.kuk.conditions.footing import OffBalance
from krallen.games.kuk.manoeuvres import MANOEUVRES
from krallen.games.kuk.state import KukKnown
from krallen.rules.targeting import finding_check

_AN_OPENING = 0.2
"""What each later attack gains from a target that is off balance."""
_MOST_REMEMBERED = 5_000

Variant = tuple[float, tuple[str, ...], tuple[int, int] | None, dict[str, int] | None]
"""An attack's worth, its manoeuvres, its split, and what its extras buy."""


class BestAttacks:
    """One creature's best variant for each set of circumstances, remembered because weighing them all is slow."""

    def __init__(self) -> None:
        self._best: dict[object, Variant] = {}

    def of(self, known: KukKnown, weapon: RatedWeapon, plain: Plan) -> Option:
        """Returns the best variant of a plain attack that the rules allow."""
        me, foe, command = known.me, plain.targets[0], plain.command
        assert isinstance(command, Attack)
        assert isinstance(plain.detail, list)
        hit, flat = attack_check(known, plain.detail[0], command), finding_check(known, foe, blindly=False)
        rolls = hit.dice, hit.difficulty, flat and flat.difficulty
        edge = is_pushed_into_pit(known, foe)
        own = me.actions, plain.repeats, me.wielding, me.unloaded, tuple(me.in_effect), me.lurking
        means = (
            (*me.resources.values(), *known.cooldowns, *me.done, me.hp)
            if len(me.stats.manoeuvres) > len(MANOEUVRES)
            else ()
        )
        key = own, means, weapon.id, rolls, tuple(foe.visible_conditions), edge, gap(me, foe) <= 1
        if (variant := self._best.get(key)) is None:
            if len(self._best) >= _MOST_REMEMBERED:
                self._best.clear()
            variant = self._best[key] = max(_variants(known, weapon, command, foe, edge), key=lambda one: one[0])
        worth, manoeuvres, split, spend = variant
        return worth, structs.replace(command, manoeuvres=manoeuvres, split=split, spend=spend)


def _variants(known: KukKnown, weapon: RatedWeapon, plain: Attack, foe: Seen, edge: bool) -> Iterator[Variant]:
    me = known.me
    stats = me.stats
    useful = [id for id, one in stats.manoeuvres.items() if not one.subdues and (edge or not one.shoves)]
    pairs = [("heavy", id) for id in useful if id not in ("heavy", "nick")]
    # Whether a second weapon reaches depends on more than is remembered, unless it has no arc and the foe is close.
    may_split = (
        not weapon.ranged
        and gap(me, foe) <= 1
        and not any(stats.weapons[id].arc or stats.weapons[id].range for id in me.wielding)
    )
    pool = (pool_to_split(known, plain) or 0) if may_split else 0
    splits = [(first, pool - first) for first in range((pool + 1) // 2, min(pool, pool // 2 + 3))]
    for manoeuvres in [(), *((id,) for id in useful), *pairs]:
        besides = WORTH.of_conditions(known, stats.weapons[weapon.id].gives, foe)
        for one in (stats.manoeuvres[id] for id in manoeuvres):
            besides += WORTH.of_conditions(known, one.gives, foe) + OVER_THE_EDGE * one.shoves
            if one.unbalances and OffBalance.id not in foe.visible_conditions:
                besides += _AN_OPENING * (me.actions - 1) + OVER_THE_EDGE / 2 * (edge and me.actions > 1)
        declared = [ability for id in manoeuvres if (ability := stats.manoeuvres[id].ability)]
        for split in [None, *splits]:
            if planned := attempt(known, structs.replace(plain, manoeuvres=manoeuvres, split=split)):
                effects, spend = of_declared(known, WORTH, planned, declared)
                buys = any(one.written.extras for one in declared)
                yield WORTH.of_attack(known, planned, besides) + effects, manoeuvres, split, spend if buys else None
