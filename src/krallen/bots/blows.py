"""The tactician's best attack: which target, which weapon, which manoeuvres, and whether to split the pool."""

from collections.abc import Iterator

from msgspec import structs

from krallen.board import away, footprint
from krallen.bots.moves import attempt, gap_to
from krallen.bots.traits import Tool, Traits
from krallen.bots.worth import attack_worth, conditions_worth
from krallen.engine.action import Plan
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.games.kuk.actions.attack import Attack, pool_to_split
from krallen.games.kuk.stats import KukStats

_OVER_THE_EDGE = 8.0
_AN_OPENING = 0.2
"""What each later attack gains from a target that is off balance."""
_MOST_REMEMBERED = 20_000

Style = tuple[float, tuple[str, ...], tuple[int, int] | None]
"""An attack's worth, its manoeuvres and its split."""


class Styles:
    """Weighing all ways to make an attack is slow, so the best is remembered for each set of circumstances."""

    def __init__(self) -> None:
        self._best: dict[object, Style] = {}

    def best(self, known: Known, traits: Traits, tool: Tool, plain: Plan) -> tuple[float, Attack]:
        """The best variant of a plain attack that the rules allow, with its worth."""
        me, foe = known.me, plain.targets[0]
        rolls = tuple([(one.dice, one.difficulty, one.bonus) for one in plain.action.checks(known, plain)])
        plain_to_see = tuple([id for id, effect in foe.in_effect.items() if effect.plain])
        edge = traits.kuk and _at_the_edge(known, foe)
        own = me.id, me.actions, plain.repeats, me.wielding, me.unloaded, tuple(me.in_effect), me.lurking
        key = own, tool.id, rolls, plain_to_see, edge, gap_to(me, foe) <= 1
        if (style := self._best.get(key)) is None:
            if len(self._best) >= _MOST_REMEMBERED:
                self._best.clear()
            styles = _styles(known, traits, tool, plain.command, foe, edge)
            style = self._best[key] = max(styles, key=lambda one: one[0])
        worth, manoeuvres, split = style
        return worth, structs.replace(plain.command, manoeuvres=manoeuvres, split=split)


def _styles(known: Known, traits: Traits, tool: Tool, plain: Attack, foe: Creature, edge: bool) -> Iterator[Style]:
    me = known.me
    if not traits.kuk:
        planned = attempt(known, plain)
        yield attack_worth(known, planned, 0) if planned else 0, (), None
        return
    kit: KukStats = me.stats
    useful = [id for id, one in kit.manoeuvres.items() if not one.subdues and (edge or not one.shoves)]
    pairs = [("heavy", id) for id in useful if id not in ("heavy", "nick")]
    # Whether a second weapon reaches depends on more than is remembered, unless it has no arc and the foe is close.
    may_split = (
        not tool.ranged
        and gap_to(me, foe) <= 1
        and not any(kit.weapons[id].arc or kit.weapons[id].range for id in me.wielding)
    )
    pool = (pool_to_split(known, plain) or 0) if may_split else 0
    splits = [(first, pool - first) for first in range((pool + 1) // 2, min(pool, pool // 2 + 3))]
    for manoeuvres in [(), *((id,) for id in useful), *pairs]:
        besides = conditions_worth(known, kit.weapons[tool.id].gives, foe)
        for one in (kit.manoeuvres[id] for id in manoeuvres):
            besides += conditions_worth(known, one.gives, foe) + _OVER_THE_EDGE * one.shoves
            if one.unbalances and "off_balance" not in foe.in_effect:
                besides += _AN_OPENING * (me.actions - 1) + _OVER_THE_EDGE / 2 * (edge and me.actions > 1)
        for split in [None, *splits]:
            if planned := attempt(known, structs.replace(plain, manoeuvres=manoeuvres, split=split)):
                yield attack_worth(known, planned, besides), manoeuvres, split


def _at_the_edge(known: Known, foe: Creature) -> bool:
    """Whether a shove would send it into a pit."""
    me, board = known.me, known.board
    if board is None or not board.pits or not board.pits.isdisjoint(footprint(foe.at, foe.size)):
        return False
    return board.pits.issuperset(footprint(foe.at + away(me.at, me.size, foe.at, foe.size), foe.size))
