"""Angreifen: the Attack action, with one weapon or two (K21, K27, S6)."""

from collections.abc import Iterable

from msgspec import structs

from krallen.engine import commands, watch
from krallen.engine.action import Action, C, Choice, Plan
from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.engine.terms import FIGHTING
from krallen.rules.common.targeting import finding_check, target_of
from krallen.rules.kuk.attack_rolls import attack_check, blow_damage_check
from krallen.rules.kuk.blows import Blow, arm_of, has_line, manoeuvres_of, near_enough, plan_blow
from krallen.rules.kuk.kit import UNARMED, Arm, Kit
from krallen.rules.kuk.striking import strike
from krallen.words import Text

_LAPSES = Phrase(Text("{who} has no target left for that blow.", "{who} hat für diesen Schlag kein Ziel mehr."))
_NO_HAND_FREE = Text("A two-handed weapon leaves no hand free.", "Eine zweihändige Waffe lässt keine Hand frei.")
_WRONG_SPLIT = Text(
    "Share out exactly {dice} dice, at least one for each weapon.",
    "Verteile genau {dice} Würfel, mindestens einen auf jede Waffe.",
)


class Attack(Action[commands.Attack]):
    command = commands.Attack
    name = Text("Attack", "Angreifen")
    explains = Text(
        "Roll your weapon's skill; extras add dice to the damage roll. Each further attack in a turn is 1 harder. "
        "A shot provokes.",
        "Würfle auf dein Waffentalent; Zusatzerfolge bringen Würfel für den Schadenswurf. Jeder weitere Angriff im "
        "Zug ist um 1 schwerer. Ein Schuss löst Gelegenheitsangriffe aus.",
    )
    group = "attack"
    reveals = False

    def prepare(self, known: Known, plan: Plan[commands.Attack]) -> None:
        command = plan.command
        target = target_of(known, command, command.target, command.square)
        arm = arm_of(known, command, command.weapon)
        blows = [plan_blow(known, command, target, arm, command.manoeuvres, command.attribute)]
        plan.targets = (target,)
        if command.split is not None:
            blows.append(_second_blow(known, command, blows[0], command.split))
            plan.targets += (blows[1].target,)
        elif command.second_target is not None:
            raise impossible(
                "A second target needs a split pool.", "Für ein zweites Ziel muss der Pool geteilt werden."
            )
        for blow in blows:
            blow.shove, blow.repeats = command.shove, plan.repeats
            if blow.arm.range is not None:
                plan.provokes = True
        plan.detail = blows

    def checks(self, known: Known, plan: Plan[commands.Attack]) -> list[Check]:
        return rolls_of(known, plan.detail, plan.command)

    def warnings(self, known: Known, plan: Plan[commands.Attack]) -> list[Text]:
        reminder = Text("{property}: the GM applies this property.", "{property}: Das wendet die Spielleitung an.")
        return [reminder.fill(property=one) for blow in plan.detail for one in blow.arm.reminders]

    def resolve(self, fight: Fight, plan: Plan[commands.Attack]) -> None:
        me, command = plan.actor, plan.command
        known, for_attack, for_damage = Known(fight, me), command, command
        blows: list[Blow] = plan.detail
        if plan.provokes and len(blows) > 1:
            _update_blows(known, command, blows)
        # A player plans on the map as they remember it, and a first blow may fell or shove the target of the second.
        doubtful = fight.charts is not None
        for blow in blows:
            if command.attribute:
                me.styles[blow.arm.skill] = command.attribute
            if doubtful and not _still_possible(known, blow, command):
                fight.tell(Did(me.id, _LAPSES))
                continue
            attacked, damaged = strike(known, blow, for_attack, for_damage)
            if len(blows) > 1:
                doubtful = True
                for_attack = _without_pool_dice(command) if attacked else for_attack
                for_damage = _without_pool_dice(command) if damaged else for_damage
        if me.secrets or me.lurking:
            watch.reveal(fight, me)

    def lost(self, fight: Fight, plan: Plan[commands.Attack]) -> None:
        watch.reveal(fight, plan.actor)

    def choices(self, known: Known) -> Iterable[Choice]:
        me = known.me
        kit: Kit = me.kit
        for id in dict.fromkeys([*me.wielding, UNARMED]):
            yield Choice(commands.Attack(who=me.id, weapon=id), kit.arms[id].name, "target")


def rolls_of(known: Known, blows: list[Blow], command: Command) -> list[Check]:
    """For each blow: its flat check if it needs one, its attack roll, and its damage roll without extras."""
    checks = []
    for blow in blows:
        if flat := finding_check(known, blow.target, not blow.target.id):
            checks.append(flat)
        checks += [attack_check(known, blow, command), blow_damage_check(known, blow, 0, command)]
        command = _without_pool_dice(command)
    return checks


def partner_of(creature: Creature, arm: Arm) -> Arm | None:
    """The second weapon: the next in hand. Bare paws pair with themselves."""
    kit: Kit = creature.kit
    if arm.id == UNARMED:
        return arm
    hand = creature.wielding
    if arm.id not in hand or len(hand) < 2:
        return None
    return kit.arms[hand[(hand.index(arm.id) + 1) % len(hand)]]


def pool_to_split(known: Known, command: commands.Attack) -> int | None:
    """How many dice an attack with two weapons shares out: the smaller pool, with its extra dice."""
    me, arm = known.me, arm_of(known, command, command.weapon)
    other = partner_of(me, arm)
    if other is None:
        return None
    blows = (Blow(me, one, (), command.attribute or me.styles.get(one.skill)) for one in (arm, other))
    return min(attack_check(known, blow, command).dice for blow in blows)


def _second_blow(known: Known, command: commands.Attack, first: Blow, split: tuple[int, int]) -> Blow:
    other, dice = partner_of(known.me, first.arm), pool_to_split(known, command)
    if other is None or dice is None:
        raise impossible("{who} holds no second weapon.", "{who} hält keine zweite Waffe.", who=known.me.name)
    if 2 in (first.arm.hands, other.hands):
        forbid(command, "not_possible", _NO_HAND_FREE)
    if min(split) < 1 or sum(split) != dice:
        raise impossible(*_WRONG_SPLIT, dice=dice)
    target = first.target if command.second_target is None else target_of(known, command, command.second_target, None)
    second = plan_blow(known, command, target, arm_of(known, command, other.id), command.manoeuvres, command.attribute)
    first.share, second.share = split
    return second


def _update_blows(known: Known, command: commands.Attack, blows: list[Blow]) -> None:
    """Makes two blows reflect the conditions that an opportunity attack has left their attacker with (K18).

    Dice that the pool has gained or lost are shared evenly. A single shot needs none of this: its pool is put together
    when it is rolled, and no condition forces a manoeuvre on it.
    """
    for blow in blows:
        blow.manoeuvres = manoeuvres_of(known, command, blow.arm, command.manoeuvres)
    dice = pool_to_split(known, command)
    if command.split is not None and dice is not None and dice != sum(command.split):
        first = max(1, min(dice - 1, command.split[0] + (dice - sum(command.split) + 1) // 2))
        blows[0].share, blows[1].share = first, max(1, dice - first)


def _still_possible(known: Known, blow: Blow, command: Command) -> bool:
    target = blow.target
    reaches = command.force or (near_enough(known, blow.arm, target) and has_line(known, blow.arm, target))
    return reaches and target.status == FIGHTING


def _without_pool_dice(command: C) -> C:
    return structs.replace(command, coordination=0, karma=0)
