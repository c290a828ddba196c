"""Strike (P1, P3, S6, S8)."""

from collections.abc import Iterable

from krallen.board import FEET_A_SQUARE, distance, feet
from krallen.dice import Degree
from krallen.engine import perception
from krallen.engine.action import Choice
from krallen.engine.events import Attacked, Check, Did, Ruled, openly
from krallen.engine.known import Seen
from krallen.engine.modifiers import Modifier, reasons_for
from krallen.engine.refusal import forbid, impossible
from krallen.engine.rolling import roll
from krallen.engine.terms import COVER
from krallen.games.pf2e.checks import AC, CIRCUMSTANCE, DAMAGE, d20_check
from krallen.games.pf2e.sheet import Pf2eOptions, Pf2eWeapon
from krallen.games.pf2e.state import FIST, Pf2eAction, Pf2eCreature, Pf2eFight, Pf2eKnown, Pf2ePlan
from krallen.rules.targeting import (
    HITS_SOMETHING,
    MISSES,
    NO_LINE,
    OUT_OF_REACH,
    AnyAttack,
    finding_check,
    finds,
    in_line,
    need_within_touch,
    target_of,
    whoever_is_there,
)
from krallen.words import Text, verbatim

_INCREMENTS = 6
_COVER_BONUS = (0, 1, 2, 4, 4, 4)

_AC = Text("AC", "RK")
_OFF_GUARD = Modifier((AC,), -2, type=CIRCUMSTANCE, reason=Text("off-guard", "auf dem falschen Fuß"))
_LATER_ATTACK = Text("later attack", "weiterer Angriff")
_RANGE = Text("range", "Entfernung")
_DOUBLED = openly("A critical hit: double damage.", "Ein kritischer Treffer: doppelter Schaden.")


class Strike(AnyAttack, frozen=True, tag="attack"): ...


class StrikeAction(Pf2eAction[Strike, str]):
    command = Strike
    name = Text("Strike", "Angriff")
    explains = Text(
        "A d20 against AC: −5 on your second attack in a turn, −10 after that. A critical hit doubles the damage.",
        "Ein W20 gegen die RK: −5 beim zweiten Angriff im Zug, danach −10. "
        "Ein kritischer Treffer verdoppelt den Schaden.",
    )
    group = "attack"
    reveals = False

    def prepare(self, known: Pf2eKnown, plan: Pf2ePlan[Strike, str]) -> str:
        """Returns the id of the weapon."""
        me, command = known.me, plan.command
        target = target_of(known, command, command.target, command.square)
        plan.targets, id = (target,), command.weapon or next(iter(me.stats.weapons))
        weapon = me.stats.weapons.get(id)
        if weapon is None:
            raise impossible("{who} has no such weapon.", "So eine Waffe hat {who} nicht.", who=me.name)
        furthest = weapon.max_range or _INCREMENTS * (weapon.range or 0)
        if not furthest and weapon.reach == 1:
            need_within_touch(known, command, target.at, target.size)
            return id
        if not _reaches(me, target, furthest, weapon.reach):
            forbid(command, "too_far", OUT_OF_REACH)
        if not in_line(known, target):
            forbid(command, "no_line_of_sight", NO_LINE)
        return id

    def checks(self, known: Pf2eKnown, plan: Pf2ePlan[Strike, str]) -> list[Check]:
        target = plan.targets[0]
        flat = finding_check(known, target, not target.id)
        return [*([flat] if flat else []), _attack_check(known, plan, target), _damage_check(plan)]

    def resolve(self, fight: Pf2eFight, plan: Pf2ePlan[Strike, str]) -> None:
        me, named = plan.actor, plan.targets[0]
        known, blindly, target = fight.known_to(me), not named.id, whoever_is_there(fight, me, named)
        name = _name(me, plan.detail)
        fight.tell(Attacked(me.id, name, square=named.at) if blindly else Attacked(me.id, name, whom=target.id))
        degree = Degree.FAILURE
        if finds(fight, known, target, blindly):
            check = _attack_check(known, plan, target)
            check.secret = blindly
            degree = fight.rules.degree(roll(fight, me, check), check.difficulty or 0)
        hit = degree >= Degree.SUCCESS and bool(target.id) and (plan.command.force or in_line(known, target))
        if blindly:
            fight.tell(Did(me.id, HITS_SOMETHING if hit else MISSES))
        if hit:
            damage = max(1, roll(fight, me, _damage_check(plan)).total)
            if degree is Degree.CRITICAL_SUCCESS:
                damage *= 2
                fight.tell(Ruled(me.id, _DOUBLED.own) if blindly else Did(me.id, _DOUBLED))
            fight.rules.hurt(fight, target, damage)
        me.taking_cover = False
        perception.reveal(fight, me)
        perception.update_secrets(fight, me)

    def choices(self, known: Pf2eKnown) -> Iterable[Choice]:
        for id in known.me.wielding or ("unarmed",):
            yield Choice(Strike(who=known.me.id, weapon=id), _name(known.me, id), "target")


def _name(creature: Pf2eCreature, id: str) -> Text:
    weapon = creature.stats.weapons[id]
    return Text("Fist", "Faust") if weapon is FIST else verbatim(weapon.name or id)


def _reaches(attacker: Pf2eCreature, target: Seen, furthest_shot: int, reach: int) -> bool:
    """Whether a shot of so many feet, or else a blow, gets there. A reach of 2 takes in two diagonals (P2)."""
    pair = attacker.at, attacker.size, target.at, target.size
    if furthest_shot:
        return feet(*pair) <= furthest_shot
    return distance(*pair) <= reach if reach <= 2 else feet(*pair) <= reach * FEET_A_SQUARE


def _increments(attacker: Pf2eCreature, range: int, target: Seen) -> int:
    return max(1, -(-feet(attacker.at, attacker.size, target.at, target.size) // range))


def _attack_check(known: Pf2eKnown, plan: Pf2ePlan[Strike, str], target: Seen) -> Check:
    me, options = known.me, plan.command.options
    factors = options.factors or {} if isinstance(options, Pf2eOptions) else {}
    weapon = me.stats.weapons[plan.detail]
    bonus = [(_name(me, plan.detail), weapon.bonus)]
    if plan.repeats:
        bonus.append((_LATER_ATTACK, -5 * min(plan.repeats, 2)))
    if weapon.range and not weapon.max_range and (beyond := _increments(me, weapon.range, target) - 1):
        bonus.append((_RANGE, -2 * beyond))
    whole = known.inspect(target)
    modifiers = list(whole.modifiers if whole else target.visible_modifiers)
    if cover := _COVER_BONUS[factors.get("cover", known.cover_of(target))]:
        modifiers.append(Modifier((AC,), cover, type=CIRCUMSTANCE, reason=COVER))
    if known.catches_off_guard(target):
        modifiers.append(_OFF_GUARD)
    against = [(_AC, whole.sheet.ac if whole else 10), *reasons_for(modifiers, (AC,))]
    check = d20_check(me, "attack", bonus, against, plan.command, traits=_traits(weapon))
    check.unsure = whole is None
    return check


def _damage_check(plan: Pf2ePlan[Strike, str]) -> Check:
    weapon = plan.actor.stats.weapons[plan.detail]
    parts = reasons_for(plan.actor.modifiers, (DAMAGE,), _traits(weapon))
    formula, bonus = str(weapon.damage or FIST.damage), sum(part for _, part in parts)
    return Check("damage", 0, dice_from=parts, kind="formula", bonus=bonus, formula=formula)


def _traits(weapon: Pf2eWeapon) -> tuple[str, ...]:
    """Returns what a modifier's `needs` can ask of a Strike."""
    return ("ranged",) if weapon.range or weapon.max_range else ("melee",)
