"""Strike (P1, P3, S6, S8)."""

from collections.abc import Iterable

from krallen.board import FEET_A_SQUARE, distance, feet
from krallen.dice import Degree
from krallen.engine import commands, watch
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.afflictions import give_all
from krallen.engine.creature import Creature
from krallen.engine.events import Attacked, Check, Did, Ruled, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.engine.rolling import roll
from krallen.engine.sheet import Weapon
from krallen.engine.terms import COVER
from krallen.rules.common.targeting import (
    HITS_SOMETHING,
    MISSES,
    NO_LINE,
    OUT_OF_REACH,
    finding_check,
    finds,
    in_line,
    need_within_touch,
    off_guard,
    target_of,
    whoever_is_there,
)
from krallen.rules.pf2e.checks import d20_check
from krallen.stealth import cover_grade
from krallen.words import Text, verbatim

FIST = Weapon(damage="1d4")
_INCREMENTS = 6
_COVER_BONUS = (0, 1, 2, 4, 4, 4)

_AC = Text("AC", "RK")
_OFF_GUARD = Text("off-guard", "auf dem falschen Fuß")
_LATER_ATTACK = Text("later attack", "weiterer Angriff")
_RANGE = Text("range", "Entfernung")
_DOUBLED = openly("A critical hit: double damage.", "Ein kritischer Treffer: doppelter Schaden.")


class Strike(Action[commands.Attack]):
    command = commands.Attack
    name = Text("Strike", "Angriff")
    explains = Text(
        "A d20 against AC: −5 on your second attack in a turn, −10 after that. A critical hit doubles the damage.",
        "Ein W20 gegen die RK: −5 beim zweiten Angriff im Zug, danach −10. "
        "Ein kritischer Treffer verdoppelt den Schaden.",
    )
    group = "attack"
    reveals = False

    def prepare(self, known: Known, plan: Plan[commands.Attack]) -> None:
        me, command = known.me, plan.command
        target = target_of(known, command, command.target, command.square)
        plan.targets, plan.detail = (target,), command.weapon or next(iter(me.kit))
        weapon: Weapon | None = me.kit.get(plan.detail)
        if weapon is None:
            raise impossible("{who} has no such weapon.", "So eine Waffe hat {who} nicht.", who=me.name)
        if command.manoeuvres or command.split or command.second_target:
            raise impossible("A Strike is one plain attack.", "Ein Angriff ist hier ein einzelner, schlichter Angriff.")
        furthest = weapon.max_range or _INCREMENTS * (weapon.range or 0)
        if not furthest and weapon.reach == 1:
            need_within_touch(known, command, target.at, target.size)
            return
        if not _reaches(me, target, furthest, weapon.reach):
            forbid(command, "too_far", OUT_OF_REACH)
        if not in_line(known, target):
            forbid(command, "no_line_of_sight", NO_LINE)

    def checks(self, known: Known, plan: Plan[commands.Attack]) -> list[Check]:
        target = plan.targets[0]
        flat = finding_check(known, target, not target.id)
        return [*([flat] if flat else []), _attack_check(known, plan, target), _damage_check(plan)]

    def resolve(self, fight: Fight, plan: Plan[commands.Attack]) -> None:
        me, named = plan.actor, plan.targets[0]
        known, blindly, target = Known(fight, me), not named.id, whoever_is_there(fight, me, named)
        name = _name(me, plan.detail)
        fight.tell(Attacked(me.id, name, square=named.at) if blindly else Attacked(me.id, name, whom=target.id))
        degree = Degree.FAILURE
        if finds(known, target, blindly):
            check = _attack_check(known, plan, target)
            check.secret = blindly
            degree = fight.rules.degree(roll(fight, me, check), check.difficulty or 0)
        hit = degree >= Degree.SUCCESS and bool(target.id) and (plan.command.force or in_line(known, target))
        if blindly:
            fight.tell(Did(me.id, HITS_SOMETHING if hit else MISSES))
        if hit:
            damage = max(1, roll(fight, me, _damage_check(plan)).result)
            if degree is Degree.CRITICAL_SUCCESS:
                damage *= 2
                fight.tell(Ruled(me.id, _DOUBLED.own) if blindly else Did(me.id, _DOUBLED))
            fight.rules.hurt(fight, target, damage)
            if target.fighting:
                give_all(fight, target, me.kit[plan.detail].gives, me)
        me.taking_cover = False
        watch.reveal(fight, me)
        watch.settle(fight, me)

    def choices(self, known: Known) -> Iterable[Choice]:
        for id in known.me.wielding or ("unarmed",):
            yield Choice(commands.Attack(who=known.me.id, weapon=id), _name(known.me, id), "target")


def _name(creature: Creature, id: str) -> Text:
    weapon: Weapon = creature.kit[id]
    return Text("Fist", "Faust") if weapon is FIST else verbatim(weapon.name or id)


def _reaches(attacker: Creature, target: Creature, furthest_shot: int, reach: int) -> bool:
    """Whether a shot of so many feet, or else a blow, gets there. A reach of 2 takes in two diagonals (P2)."""
    pair = attacker.at, attacker.size, target.at, target.size
    if furthest_shot:
        return feet(*pair) <= furthest_shot
    return distance(*pair) <= reach if reach <= 2 else feet(*pair) <= reach * FEET_A_SQUARE


def _increments(attacker: Creature, range: int, target: Creature) -> int:
    return max(1, -(-feet(attacker.at, attacker.size, target.at, target.size) // range))


def _attack_check(known: Known, plan: Plan[commands.Attack], target: Creature) -> Check:
    me, factors = known.me, plan.command.factors or {}
    weapon: Weapon = me.kit[plan.detail]
    bonus = [(_name(me, plan.detail), weapon.bonus)]
    if plan.repeats:
        bonus.append((_LATER_ATTACK, -5 * min(plan.repeats, 2)))
    if weapon.range and not weapon.max_range and (beyond := _increments(me, weapon.range, target) - 1):
        bonus.append((_RANGE, -2 * beyond))
    open_sheet = known.reads(target)
    against = [(_AC, target.sheet.ac if open_sheet else 10)]
    if cover := _COVER_BONUS[factors.get("cover", cover_grade(known.board, me, target, target.at))]:
        against.append((COVER, cover))
    if open_sheet and off_guard(known.fight, target, me):
        against.append((_OFF_GUARD, -2))
    check = d20_check("attack", bonus, against, plan.command)
    check.unsure = not open_sheet
    return check


def _damage_check(plan: Plan[commands.Attack]) -> Check:
    return Check("damage", 0, kind="formula", formula=str(plan.actor.kit[plan.detail].damage or FIST.damage))
