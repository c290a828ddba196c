"""Angreifen: the Attack action, with one weapon or two (K21, K27, S6)."""

from collections.abc import Iterable

from krallen.engine import perception
from krallen.engine.action import Choice, Cmd
from krallen.engine.command import Command
from krallen.engine.events import Check, Did, Phrase
from krallen.engine.refusal import forbid, impossible
from krallen.engine.terms import FIGHTING
from krallen.games.kuk.attack_planning import (
    KukAttack,
    PlannedAttack,
    has_line,
    manoeuvres_of,
    near_enough,
    plan_attack,
    weapon_of,
)
from krallen.games.kuk.attack_resolving import strike
from krallen.games.kuk.attack_rolls import attack_check, weapon_damage_check
from krallen.games.kuk.options import with_options
from krallen.games.kuk.state import KukAction, KukCreature, KukFight, KukKnown, KukPlan
from krallen.games.kuk.stats import UNARMED, WeaponStats
from krallen.rules.abilities.declared import check_spend, pay_declared
from krallen.rules.targeting import finding_check, target_of
from krallen.words import Text

_LAPSES = Phrase(Text("{who} has no target left for that blow.", "{who} hat für diesen Schlag kein Ziel mehr."))
_NO_HAND_FREE = Text("A two-handed weapon leaves no hand free.", "Eine zweihändige Waffe lässt keine Hand frei.")
_WRONG_SPLIT = Text(
    "Share out exactly {dice} dice, at least one for each weapon.",
    "Verteile genau {dice} Würfel, mindestens einen auf jede Waffe.",
)


class Attack(KukAttack, frozen=True, tag="attack"): ...


class AttackAction(KukAction[Attack, list[PlannedAttack]]):
    command = Attack
    name = Text("Attack", "Angreifen")
    explains = Text(
        "Roll your weapon's skill; extras add dice to the damage roll. Each further attack in a turn is 1 harder. "
        "A shot provokes.",
        "Würfle auf dein Waffentalent; Zusatzerfolge bringen Würfel für den Schadenswurf. Jeder weitere Angriff im "
        "Zug ist um 1 schwerer. Ein Schuss löst Gelegenheitsangriffe aus.",
    )
    group = "attack"
    reveals = False

    def check_unaimed(self, known: KukKnown, command: Attack) -> None:
        weapon_of(known, command, command.weapon)

    def prepare(self, known: KukKnown, plan: KukPlan[Attack, list[PlannedAttack]]) -> list[PlannedAttack]:
        command = plan.command
        target = target_of(known, command, command.target, command.square)
        weapon = weapon_of(known, command, command.weapon)
        attacks = [plan_attack(known, command, target, weapon, command.manoeuvres, command.attribute)]
        plan.targets = (target,)
        if command.split is not None:
            attacks.append(_second_attack(known, command, attacks[0], command.split))
            plan.targets += (attacks[1].target,)
        elif command.second_target is not None:
            raise impossible(
                "A second target needs a split pool.", "Für ein zweites Ziel muss der Pool geteilt werden."
            )
        if command.spend:
            check_spend(command.spend, attacks[0].abilities)
        for attack in attacks:
            attack.shove, attack.repeats, attack.spend = command.shove, plan.repeats, command.spend
            if attack.weapon.range is not None:
                plan.provokes = True
        return attacks

    def checks(self, known: KukKnown, plan: KukPlan[Attack, list[PlannedAttack]]) -> list[Check]:
        return rolls_of(known, plan.detail, plan.command)

    def warnings(self, known: KukKnown, plan: KukPlan[Attack, list[PlannedAttack]]) -> list[Text]:
        reminder = Text("{property}: the GM applies this property.", "{property}: Das wendet die Spielleitung an.")
        return [reminder.fill(property=one) for attack in plan.detail for one in attack.weapon.reminders]

    def resolve(self, fight: KukFight, plan: KukPlan[Attack, list[PlannedAttack]]) -> None:
        me, command = plan.actor, plan.command
        known, for_attack, for_damage = fight.known_to(me), command, command
        attacks = plan.detail
        if plan.provokes and len(attacks) > 1:
            _update_attacks(known, command, attacks)
        if attacks[0].manoeuvres:
            pay_declared(fight, me, attacks[0].abilities)
        # A player plans on the map as they remember it, and a first attack may fell or shove the target of the second.
        doubtful = fight.charts is not None
        for attack in attacks:
            if command.attribute:
                me.styles[attack.weapon.skill] = command.attribute
            if doubtful and not _still_possible(known, attack, command):
                fight.tell(Did(me.id, _LAPSES))
                continue
            attacked, damaged = strike(fight, known, attack, for_attack, for_damage)
            if len(attacks) > 1:
                doubtful = True
                for_attack = _without_pool_dice(command) if attacked else for_attack
                for_damage = _without_pool_dice(command) if damaged else for_damage
        if me.secrets or me.lurking:
            perception.reveal(fight, me)

    def on_stopped(self, fight: KukFight, plan: KukPlan[Attack, list[PlannedAttack]]) -> None:
        perception.reveal(fight, plan.actor)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        me = known.me
        stats = me.stats
        for id in dict.fromkeys([*me.wielding, UNARMED]):
            yield Choice(Attack(who=me.id, weapon=id), stats.weapons[id].name, "target")


def rolls_of(known: KukKnown, attacks: list[PlannedAttack], command: Command) -> list[Check]:
    """Returns for each attack its flat check if it needs one, its attack roll, and its damage roll without extras."""
    checks = []
    for attack in attacks:
        if flat := finding_check(known, attack.target, not attack.target.id):
            checks.append(flat)
        checks += [attack_check(known, attack, command), weapon_damage_check(known, attack, 0, command)]
        command = _without_pool_dice(command)
    return checks


def partner_of(creature: KukCreature, weapon: WeaponStats) -> WeaponStats | None:
    """Returns the second weapon: the next in hand. Bare paws pair with themselves."""
    stats = creature.stats
    if weapon.id == UNARMED:
        return weapon
    hand = creature.wielding
    if weapon.id not in hand or len(hand) < 2:
        return None
    return stats.weapons[hand[(hand.index(weapon.id) + 1) % len(hand)]]


def pool_to_split(known: KukKnown, command: Attack) -> int | None:
    """Returns how many dice an attack with two weapons shares out: the smaller pool, with its extra dice."""
    me, weapon = known.me, weapon_of(known, command, command.weapon)
    other = partner_of(me, weapon)
    if other is None:
        return None
    declared = tuple(one for id, one in me.stats.manoeuvres.items() if id in command.manoeuvres)
    attacks = (
        PlannedAttack(
            known.find(id) or known.stand_in(me.at), one, declared, command.attribute or me.styles.get(one.skill)
        )
        for one, id in ((weapon, command.target), (other, command.second_target or command.target))
    )
    return min(attack_check(known, attack, command).dice for attack in attacks)


def _second_attack(known: KukKnown, command: Attack, first: PlannedAttack, split: tuple[int, int]) -> PlannedAttack:
    other, dice = partner_of(known.me, first.weapon), pool_to_split(known, command)
    if other is None or dice is None:
        raise impossible("{who} holds no second weapon.", "{who} hält keine zweite Waffe.", who=known.me.name)
    if 2 in (first.weapon.hands, other.hands):
        forbid(command, "not_possible", _NO_HAND_FREE)
    if min(split) < 1 or sum(split) != dice:
        raise impossible(*_WRONG_SPLIT, dice=dice)
    target = first.target if command.second_target is None else target_of(known, command, command.second_target, None)
    second = plan_attack(
        known, command, target, weapon_of(known, command, other.id), command.manoeuvres, command.attribute
    )
    first.share, second.share = split
    return second


def _update_attacks(known: KukKnown, command: Attack, attacks: list[PlannedAttack]) -> None:
    """Makes two attacks reflect the conditions that an opportunity attack has left their attacker with (K18).

    Dice that the pool has gained or lost are shared evenly. A single shot needs none of this: its pool is put together
    when it is rolled, and no condition forces a manoeuvre on it.
    """
    for attack in attacks:
        attack.manoeuvres = manoeuvres_of(known, command, attack.weapon, command.manoeuvres)
    dice = pool_to_split(known, command)
    if command.split is not None and dice is not None and dice != sum(command.split):
        first = max(1, min(dice - 1, command.split[0] + (dice - sum(command.split) + 1) // 2))
        attacks[0].share, attacks[1].share = first, max(1, dice - first)


def _still_possible(known: KukKnown, attack: PlannedAttack, command: Command) -> bool:
    target = attack.target
    reaches = command.force or (near_enough(known, attack.weapon, target) and has_line(known, attack.weapon, target))
    return reaches and target.status == FIGHTING and (known.me.fighting or command.force)


def _without_pool_dice(command: Cmd) -> Cmd:
    return command if command.options is None else with_options(command, coordination=0, karma=0)
