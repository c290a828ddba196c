"""What a use of any ability is worth, read from its data: effect by effect, and degree by degree."""

from collections.abc import Iterable, Sequence

from krallen.board import away, footprint
from krallen.bots.planning import CHARGE, gap
from krallen.bots.worth import CERTAIN, Outcome, Worth, mean_of
from krallen.engine.ability import Ability, Effect, PlainEffect
from krallen.engine.action import Plan
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.creature import Creature
from krallen.engine.events import Check
from krallen.engine.known import Known, Seen
from krallen.rules.abilities.use import Use, game_of

OVER_THE_EDGE = 8.0
"""Pushing an enemy into a pit."""

_FRIENDLY_FIRE = 1.5
_A_DAMAGE_DIE = 0.4
_NEAR_THE_FIGHT = CHARGE + 2
# The next three are in actions.
_A_PUSH = 0.1
_A_POINT_SPENT = 0.15
_A_POINT_GAINED = 0.5


class Appraisal:
    """Weighs one use. With `attack`, the ability is declared with that roll."""

    def __init__(self, known: Known, worth: Worth, use: Use, attack: Check | None = None) -> None:
        self._known, self._worth, self._use, self._attack = known, worth, use, attack
        self._game, self._written = game_of(known.rules), use.written
        self._seldom = bool(use.written.cost or use.written.cooldown)
        self._on: dict[Seen, tuple[float, float]] = {}

    def of_targets(self, targets: Sequence[Seen]) -> float:
        """Returns what it does to these creatures and to its user."""
        if not targets:
            return self._to_user(self._written.effects_at(None))
        each = [self._on.get(one) or self._on.setdefault(one, self._on_target(one)) for one in targets]
        return sum(to_target for to_target, _ in each) + each[0][1]

    @property
    def price(self) -> float:
        """What its resources would otherwise be good for."""
        return sum(self._written.cost.values()) * _A_POINT_SPENT * self._worth.an_action

    def to_buy(self, target: Seen) -> dict[str, int]:
        """Returns what is worth buying with extras, best first, as a command's `spend`."""
        return {id: self._written.extras[id].most for id in self._bargains(target)}

    def _on_target(self, target: Seen) -> tuple[float, float]:
        """Returns what it is worth on a target, and through that on the user."""
        to_target = to_user = 0.0
        for outcome in self._outcomes(target):
            effects = self._written.effects_at(outcome.degree)
            first_damage = next((one for one in effects if one.damage is not None), None)
            for effect in effects:
                extras = outcome.extras if effect is first_damage and self._attack is None else 0
                to_target += outcome.chance * self._of_effect(effect, target, outcome._replace(extras=extras))
            to_target += outcome.chance * self._of_purchases(target, outcome.extras)
            to_user += outcome.chance * self._to_user(effects)
        return to_target, to_user

    def _outcomes(self, target: Seen) -> Iterable[Outcome]:
        known, worth, written = self._known, self._worth, self._written
        if written.save is not None:
            whole = known.inspect(target)
            save = self._game.save(known, self._use, written.save, whole or known.stand_in(target.at, target.size))
            return (
                one._replace(extras=0) for one in worth.outcomes(known, save if whole else worth.guessed_save(save))
            )
        if self._attack is not None:
            return worth.outcomes(known, self._attack)
        if written.check is not None:
            return worth.outcomes(known, self._game.check(known, self._use, written.check, [target]))
        return CERTAIN

    def _to_user(self, effects: Iterable[Effect]) -> float:
        return sum(self._of_effect(one.self, self._known.me) for one in effects if one.self is not None)

    def _bargains(self, target: Seen) -> dict[str, float]:
        """Returns what each purchase is worth beyond the damage dice that it costs, the best for its cost first."""
        menu = self._written.extras
        a_die = _A_DAMAGE_DIE * (self._attack is not None or self._deals_damage())
        gains = {
            id: self._of_effect(one.effect, target) + self._to_user([one.effect]) - a_die * one.cost
            for id, one in menu.items()
        }
        return {id: gains[id] for id in sorted(gains, key=lambda id: -gains[id] / menu[id].cost) if gains[id] > 0}

    def _deals_damage(self) -> bool:
        return any(one is not None and one.damage is not None for one in (self._written.effect, self._written.success))

    def _of_purchases(self, target: Seen, extras: int) -> float:
        worth = 0.0
        for id, gain in self._bargains(target).items() if extras and self._written.extras else ():
            extra = self._written.extras[id]
            times = min(extra.most, extras // extra.cost)
            worth, extras = worth + times * gain, extras - times * extra.cost
        return worth

    def _of_effect(self, effect: PlainEffect, target: Seen, outcome: Outcome = CERTAIN[0]) -> float:
        known, worth = self._known, self._worth
        friend = known.inspect(target) if target.side == known.me.side else None
        boon = worth.of_conditions(known, effect.gives, target, self._seldom) if target.fighting else 0
        harm = self._damage(effect, target, outcome) + effect.harm
        if effect.push and target is not known.me:
            falls = is_pushed_into_pit(known, target, effect.push)
            harm += max(OVER_THE_EDGE, 5 * worth.an_action) if falls else _A_PUSH * worth.an_action
        if friend is not None:
            if boon > 0 and all(gap(friend, foe) > _NEAR_THE_FIGHT for foe in known.enemies()):
                boon = 0
            return boon + self._help(effect, friend) - _FRIENDLY_FIRE * harm
        if target.id and target not in known.enemies():
            return -abs(boon) - _FRIENDLY_FIRE * harm
        return boon + harm - mean_of(effect.heal)

    def _damage(self, effect: PlainEffect, target: Seen, outcome: Outcome) -> float:
        if effect.damage is None:
            return 0
        check = self._game.damage_checks(self._known, self._use, effect, [target])[0]
        mean = self._worth.mean_damage(self._known, check, outcome.extras)
        if outcome.degree is not None and self._written.is_basic(effect):
            return self._worth.after_basic_save(mean, outcome.degree)
        return mean

    def _help(self, effect: PlainEffect, friend: Creature) -> float:
        """Returns what healing, cures and gains do for a friend."""
        known, worth, total = self._known, self._worth, 0.0
        if effect.heal:
            healed, missing = mean_of(effect.heal), friend.sheet.full_hp - friend.hp
            if not friend.fighting:
                total += worth.a_revival and worth.a_revival * worth.an_action + min(healed, missing)
            elif is_badly_hurt(friend) or 4 * missing >= 3 * healed:
                total += min(healed, missing)
        for id in (*effect.cures, *effect.shortens):
            if id in friend.conditions:
                relief = -worth.to_bearer(known, known.conditions[id], friend.conditions[id])
                total += relief if id in effect.cures else relief / 2
        for id, amount in effect.gain.items():
            if id in friend.resources and any(id in one.written.cost for one in friend.abilities.by_id.values()):
                gained = friend.sheet.resources[id].bounded(friend.resources[id] + amount) - friend.resources[id]
                total += gained * _A_POINT_GAINED * worth.an_action * _lacks(friend, id, gained)
        return total


def _lacks(creature: Creature, resource: str, gained: int) -> bool:
    """Returns whether a change matters: it is a loss, or one of the creature's abilities is too dear without it."""
    left = creature.resources[resource]
    return gained < 0 or any(one.written.cost.get(resource, 0) > left for one in creature.abilities.by_id.values())


def is_badly_hurt(creature: Creature) -> bool:
    return 2 * creature.hp <= creature.sheet.full_hp


def is_pushed_into_pit(known: Known, other: Seen, squares: int = 1) -> bool:
    """Returns whether there is a pit within so many squares straight behind a creature."""
    me, board = known.me, known.board
    if board is None or not board.pits or not board.pits.isdisjoint(footprint(other.at, other.size)):
        return False
    step = away(me.at, me.size, other.at, other.size)
    return any(board.pits.issuperset(footprint(other.at + step * far, other.size)) for far in range(1, squares + 1))


def of_declared(
    known: Known, worth: Worth, plan: Plan, abilities: Iterable[CompiledAbility]
) -> tuple[float, dict[str, int]]:
    """Returns what the effects of the abilities declared with an attack are worth, and what to buy with its extras."""
    total, spend, target = 0.0, dict[str, int](), plan.targets[0]
    for ability in abilities:
        attack = next(check for check in plan.action.checks(known, plan) if check.purpose == "attack")
        appraisal = Appraisal(known, worth, Use.of(ability, known.me), attack)
        total += appraisal.of_targets([target]) - appraisal.price
        spend |= appraisal.to_buy(target)
    return total, spend


def is_hostile(known: Known, worth: Worth, written: Ability) -> bool:
    """Returns whether an ability is meant for enemies."""
    enemy = known.stand_in(known.me.at)
    return any(
        effect.is_harmful or effect.push or worth.of_conditions(known, effect.gives, enemy, seldom=True) > 0
        for _, effect in written.effects()
    )


def does_something(known: Known, worth: Worth, written: Ability) -> bool:
    """Returns whether anything in an ability's data has a worth, as opposed to words that the GM rules on."""
    if written.modifiers or written.damage_edge or written.difficulty < 0:
        return True
    enemy = known.stand_in(known.me.at)
    return any(
        effect.is_harmful
        or any((effect.heal, effect.cures, effect.shortens, effect.push, effect.gain, effect.weakens))
        or (effect.draws is not None and written.when != "use")
        or any(worth.of_conditions(known, {id: clock}, enemy, seldom=True) for id, clock in effect.gives.items())
        for _, effect in written.plain_effects()
    )
