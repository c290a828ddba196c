"""Whether an ability can be used: its needs, its cost and its cooldown, and whom it can have as a target."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from krallen.engine import resources
from krallen.engine.ability import Ability
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.known import Known, Seen
from krallen.engine.refusal import forbid
from krallen.rules.abilities.use import Use
from krallen.words import Text

_AS_IT_IS = Text("{reason}", "{reason}")
_NO_WEAPON = Text("“{name}” needs the right weapon in hand.", "„{name}“ braucht die passende Waffe in der Hand.")
_WRONG_ATTACK = Text("“{name}” does not go with this weapon.", "„{name}“ passt nicht zu dieser Waffe.")
_NO_WOUND = Text("“{name}” needs a hit that does damage.", "„{name}“ braucht einen Treffer, der Schaden macht.")
_LACKS = Text("“{name}” needs the condition “{condition}”.", "„{name}“ braucht den Zustand „{condition}“.")
_HAS = Text("The condition “{condition}” prevents “{name}”.", "Der Zustand „{condition}“ verhindert „{name}“.")
_TARGET_LACKS = Text(
    "“{name}” needs a target with the condition “{condition}”.",
    "„{name}“ braucht ein Ziel mit dem Zustand „{condition}“.",
)
_WRONG_TARGET = {
    "self": Text("“{name}” works only on its user.", "„{name}“ wirkt nur auf das Wesen selbst."),
    "ally": Text("“{name}” needs an ally as its target.", "„{name}“ braucht ein verbündetes Ziel."),
    "enemy": Text("“{name}” needs an enemy as its target.", "„{name}“ braucht einen Gegner als Ziel."),
}
_TOO_DEAR = Text("That costs {cost} {resource}; left: {left}.", "Das kostet {cost} {resource}; übrig: {left}.")
_COOLING = Text("“{name}” is not ready again yet.", "„{name}“ ist noch nicht wieder bereit.")
_HEALABLE = ("down", "unconscious", "dying")


class AttackMade(NamedTuple):
    """The attack that an ability goes with, or answers."""

    kind: str
    """"melee" or "ranged"."""
    weapon: str | None
    """None if the ability's bearer only suffered it."""
    damage: int = 0


def unmet_need(known: Known, ability: CompiledAbility, attack: AttackMade | None = None) -> Text | None:
    """Returns what is missing of the `needs` that concern the bearer and the attack, if anything."""
    me, needs, name = known.me, ability.written.needs, ability.name
    if ability.weapons and not any(map(me.holds, ability.weapons)):
        return _NO_WEAPON.fill(name=name)
    if ability.weapons and attack and attack.weapon and attack.weapon not in ability.weapons:
        return _WRONG_ATTACK.fill(name=name)
    if needs.attack and not (attack and attack.kind == needs.attack):
        return _WRONG_ATTACK.fill(name=name)
    if needs.wounding and not (attack and attack.damage):
        return _NO_WOUND.fill(name=name)
    if needs.has and needs.has not in me.in_effect:
        return _LACKS.fill(name=name, condition=known.word_for(needs.has))
    if needs.lacks and needs.lacks in me.in_effect:
        return _HAS.fill(name=name, condition=known.word_for(needs.lacks))
    return None


def unfit_target(known: Known, ability: CompiledAbility, target: Seen) -> Text | None:
    """Returns why a creature is the wrong kind of target, if it is. A condition that cannot be seen may be there."""
    if not target.id:
        return None
    kind, me, wanted = ability.written.target, known.me, ability.written.needs.target_has
    if not {"self": target is me, "ally": target.side == me.side, "enemy": target.side != me.side, "any": True}[kind]:
        return _WRONG_TARGET[kind].fill(name=ability.name)
    knowable = wanted is not None and (known.inspect(target) is not None or known.conditions[wanted].plain)
    if wanted and knowable and wanted not in known.conditions_of(target):
        return _TARGET_LACKS.fill(name=ability.name, condition=known.word_for(wanted))
    return None


def can_reach(written: Ability, target: Seen) -> bool:
    """Returns whether its status lets a creature be a target. Healing also reaches some who are out (A2)."""
    return target.in_play or (target.status in _HEALABLE and written.heals)


def shortage(known: Known, uses: Iterable[Use]) -> Text | None:
    """Returns why these cannot all be paid for just now, if so."""
    me, total = known.me, Counter[str]()
    for use in uses:
        if use.ability.id in known.cooldowns and not use.ability.short_form:
            return _COOLING.fill(name=use.ability.name)
        total.update(use.written.cost)
    for id, cost in total.items():
        if cost > (left := me.resources.get(id, 0)):
            return _TOO_DEAR.fill(cost=cost, resource=resources.resource_name(me, id), left=left)
    return None


def refuse_if(command: Command, reason: Text | None) -> None:
    if reason:
        forbid(command, "not_possible", _AS_IT_IS, reason=reason)


def need_payable(known: Known, command: Command, uses: Iterable[Use]) -> None:
    if reason := shortage(known, uses):
        forbid(command, "used_up", _AS_IT_IS, reason=reason)


def pay(fight: Fight, user: Creature, use: Use) -> None:
    for id, cost in use.written.cost.items():
        resources.change(fight, user, id, -cost)
    if use.written.cooldown is not None:
        resources.begin_cooldown(fight, user, use.ability.id, use.written.cooldown)
