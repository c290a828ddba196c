"""Abilities that are declared with an attack, which is their check (A3). A game's attack calls these in turn."""

from collections.abc import Iterable, Mapping, Sequence

from krallen.dice import Degree
from krallen.engine.ability import Effect
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.conditions_in_effect import holding
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.known import Known, Seen
from krallen.engine.modifiers import Modifier
from krallen.engine.refusal import impossible
from krallen.rules.abilities.effects import apply_effects
from krallen.rules.abilities.questions import buy_extras
from krallen.rules.abilities.requirements import AttackMade, need_payable, pay, refuse_if, unfit_target, unmet_need
from krallen.rules.abilities.use import Use


def check_declared(
    known: Known, command: Command, abilities: Sequence[CompiledAbility], target: Seen, attack: AttackMade
) -> None:
    """Raises `Refusal` unless all of these can go with one attack, and be paid for together.

    Whether the attack is `wounding` is only known afterwards.
    """
    for ability in abilities:
        refuse_if(
            command, unmet_need(known, ability, attack._replace(damage=1)) or unfit_target(known, ability, target)
        )
    need_payable(known, command, [Use.of(ability, known.me) for ability in abilities])


def check_spend(spend: Mapping[str, int] | None, abilities: Iterable[CompiledAbility]) -> None:
    """Raises `Refusal` if a command would buy what none of its abilities offers."""
    on_offer = {id for ability in abilities for id in ability.written.extras}
    for id in spend or ():
        if id not in on_offer:
            raise impossible("Extras cannot buy “{id}” here.", "„{id}“ gibt es hier nicht für Zusatzerfolge.", id=id)


def declared_modifiers(attacker: Creature, abilities: Iterable[CompiledAbility]) -> tuple[Modifier, ...]:
    """Returns the modifiers that they bring to the rolls of this one attack."""
    return holding(attacker, [one for ability in abilities for one in ability.modifiers], attacker.in_effect)


def pay_declared(fight: Fight, attacker: Creature, abilities: Iterable[CompiledAbility]) -> None:
    """Pays for them, once for a whole action."""
    for ability in abilities:
        pay(fight, attacker, Use.of(ability, attacker))


class Declared:
    """The abilities of one attack, from its roll to their effects."""

    def __init__(
        self, fight: Fight, attacker: Creature, abilities: Iterable[CompiledAbility], target: Creature
    ) -> None:
        self._fight, self._attacker, self._target = fight, attacker, target
        self._purchases: dict[Use, list[Effect]] = {Use.of(ability, attacker): [] for ability in abilities}
        wanted = ((use, use.written.needs.target_has) for use in self._purchases)
        self._working = {use for use, condition in wanted if condition is None or condition in target.in_effect}

    def buy(self, spend: Mapping[str, int] | None, extras: int) -> int:
        """Spends a hit's extras, before its damage is rolled. Returns those that are left.

        The ability whose extra `spend` names first buys first.
        """
        uses = [use for use in self._purchases if use in self._working]
        wanted = list(spend or ())
        for use in sorted(
            uses, key=lambda use: min(map(wanted.index, use.written.extras.keys() & wanted), default=len(wanted))
        ):
            use.spend = spend
            self._purchases[use], extras = buy_extras(self._fight, self._attacker, use, extras)
        return extras

    def take_effect(self, degree: Degree | None, damage: int = 0) -> None:
        """Applies each after the weapon's damage. Without a `degree`, the attack never found its target."""
        target = self._target
        for use, purchases in self._purchases.items():
            if use.written.needs.wounding and not damage:
                continue
            targets = [(target, degree)] if degree is not None and use in self._working else []
            apply_effects(self._fight, use, targets, purchases, dropped=target)

    def miss_blindly(self) -> None:
        """Applies a miss at a square, which must read the same whether or not anyone was there (S8)."""
        nobody = self._fight.stand_in(self._target.at)
        nobody.status = "fled"
        for use in self._purchases:
            if not use.written.needs.wounding:
                apply_effects(self._fight, use, [(nobody, Degree.FAILURE)], dropped=nobody)
