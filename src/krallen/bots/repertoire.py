"""Which of a creature's abilities a bot can use, and by which command."""

from collections.abc import Iterator
from typing import NamedTuple

from krallen.bots.ability_worth import does_something
from krallen.bots.worth import Worth
from krallen.engine.ability import Effect
from krallen.engine.action import Aim
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.abilities.use import game_of
from krallen.rules.actions.abilities import aim_of


class Usable(NamedTuple):
    """An ability, or a short form of one, with the command that uses it."""

    ability: CompiledAbility
    command: Command
    aim: Aim | None
    is_potion: bool = False

    @property
    def is_limited(self) -> bool:
        written = self.ability.written
        return self.is_potion or bool(written.cost) or written.cooldown is not None

    @property
    def is_remedy(self) -> bool:
        written = self.ability.written
        return not written.is_harmful and any(one.heal or one.cures for _, one in written.plain_effects())


def usable(known: Known, ability: CompiledAbility) -> Usable:
    return Usable(ability, UseAbility(who=known.me.id, ability=ability.id), aim_of(known, ability.written))


def own_abilities(known: Known) -> Iterator[CompiledAbility]:
    """Returns those of its sheet and its weapons, without those that everyone has."""
    return (one for one in known.me.abilities.by_id.values() if not game_of(known.rules).standard.has(one))


def can_judge(known: Known, worth: Worth, ability: CompiledAbility) -> bool:
    """Returns whether simulated fights show what an ability does."""
    return does_something(known, worth, ability.written) and not _is_endless(known.me, ability)


def _is_endless(me: Creature, ability: CompiledAbility) -> bool:
    """Returns whether it takes no action, and nothing keeps it from being used again and again."""
    written = ability.written
    if written.when != "use" or written.actions or written.cooldown is not None:
        return False
    free = (one.written for one in me.abilities.by_id.values() if one.written.when == "use" and not one.written.actions)
    refilled = {id for one in free for _, effect in one.plain_effects() for id, by in effect.gain.items() if by > 0}
    if any(amount and id not in refilled for id, amount in written.cost.items()):
        return False
    stance = written.target == "self" and not (written.check or written.save or written.area)
    return not (stance and all(effect == Effect(gives=effect.gives) for _, effect in written.effects()))
