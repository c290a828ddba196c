"""Strike (P3), and the Reactive Strike that the GM calls (P10)."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, TypeVar

from krallen.dice import Degree
from krallen.engine.action import Choice
from krallen.engine.events import Check
from krallen.engine.known import Seen
from krallen.engine.refusal import forbid, impossible
from krallen.engine.sheet import AbilityId
from krallen.games.pf2e.odds import as_floats, strike_damage, strike_damage_at
from krallen.games.pf2e.state import Pf2eAction, Pf2eFight, Pf2eKnown, Pf2ePlan
from krallen.games.pf2e.striking import PlannedStrike, rolls_of, strike, with_abilities
from krallen.games.pf2e.unapplied import strike_warnings
from krallen.games.pf2e.weapons import in_range, melee_weapons_reaching, weapon_name
from krallen.rules.actions.smuggling import need_not_stowed
from krallen.rules.targeting import (
    NO_LINE,
    OUT_OF_REACH,
    AnyAttack,
    in_line,
    need_no_window,
    need_within_touch,
    target_of,
)
from krallen.words import Text

A = TypeVar("A", bound="AnyStrike")

_NO_REACTION = Text("{who} has no reaction just now.", "{who} hat gerade keine Reaktion.")
_MELEE_ONLY = Text("A Reactive Strike is made in melee.", "Ein Reaktiver Schlag ist ein Nahkampfangriff.")


class AnyStrike(AnyAttack, frozen=True, kw_only=True):
    manoeuvres: tuple[AbilityId, ...] = ()
    """The abilities that are declared with it."""


class _AnyStrikeAction(Pf2eAction[A, PlannedStrike]):
    group = "attack"
    reveals = False

    def checks(self, known: Pf2eKnown, plan: Pf2ePlan[A, PlannedStrike]) -> list[Check]:
        return rolls_of(known, plan.detail)

    def warnings(self, known: Pf2eKnown, plan: Pf2ePlan[A, PlannedStrike]) -> list[Text]:
        return strike_warnings(known, plan.detail.weapon, plan.detail.target)

    def damage_odds(self, known: Pf2eKnown, plan: Pf2ePlan[A, PlannedStrike]) -> Mapping[int, float]:
        return as_floats(strike_damage(known, plan.detail))

    def damage_on_hit(self, known: Pf2eKnown, plan: Pf2ePlan[A, PlannedStrike]) -> tuple[float, float] | None:
        hit, critical = (strike_damage_at(known, plan.detail, one) for one in (Degree.SUCCESS, Degree.CRITICAL_SUCCESS))
        return None if hit is None or critical is None else (float(hit.mean), float(critical.mean))

    def resolve(self, fight: Pf2eFight, plan: Pf2ePlan[A, PlannedStrike]) -> None:
        if plan.detail.reaction:
            plan.actor.reacted = fight.round
        strike(fight, plan.actor, plan.detail)


class Strike(AnyStrike, frozen=True, tag="attack"): ...


class StrikeAction(_AnyStrikeAction[Strike]):
    command = Strike
    name = Text("Strike", "Angriff")
    explains = Text(
        "A d20 against AC: −5 on your second attack in a turn and −10 after that, or −4 and −8 with an agile weapon. "
        "A critical hit doubles the damage.",
        "Ein W20 gegen die RK: −5 beim zweiten Angriff im Zug, danach −10; mit einer agilen Waffe −4 und −8. "
        "Ein kritischer Treffer verdoppelt den Schaden.",
    )

    def prepare(self, known: Pf2eKnown, plan: Pf2ePlan[Strike, PlannedStrike]) -> PlannedStrike:
        me, command = known.me, plan.command
        target = target_of(known, command, command.target, command.square)
        id = command.weapon or next(iter(me.wielding), "unarmed")
        _need_reach(known, command, id, target)
        plan.targets, plan.provokes = (target,), me.stats.weapons[id].ranged
        return with_abilities(known, command, PlannedStrike(id, target, command, plan.repeats), command.manoeuvres)

    def choices(self, known: Pf2eKnown) -> Iterable[Choice]:
        for id in known.me.wielding or ("unarmed",):
            yield Choice(Strike(who=known.me.id, weapon=id), weapon_name(known.me, id), "target")


class CalledStrike(AnyStrike, frozen=True, tag="opportunity_attack"):
    gm_only: ClassVar[bool] = True


class CalledStrikeAction(_AnyStrikeAction[CalledStrike]):
    """The GM calls a Reactive Strike, as they must without a map."""

    command = CalledStrike
    name = Text("Reactive Strike", "Reaktiver Schlag")
    explains = Text(
        "A melee Strike as a reaction, with no penalty for later attacks.",
        "Ein Nahkampfangriff als Reaktion, ohne Abzug für weitere Angriffe.",
    )
    cost = 0
    any_time = True

    def prepare(self, known: Pf2eKnown, plan: Pf2ePlan[CalledStrike, PlannedStrike]) -> PlannedStrike:
        me, command = known.me, plan.command
        if not known.round:
            raise impossible("There are no reactions outside a fight.", "Reaktionen gibt es nur im Kampf.")
        if not me.may_react:
            forbid(command, "not_possible", _NO_REACTION, who=me.name)
        target = target_of(known, command, command.target, command.square)
        id = command.weapon or next(melee_weapons_reaching(known.board, me, target.at, target.size), "unarmed")
        _need_reach(known, command, id, target)
        if me.stats.weapons[id].ranged:
            forbid(command, "not_possible", _MELEE_ONLY)
        plan.targets = (target,)
        return with_abilities(known, command, PlannedStrike(id, target, command, reaction=True), command.manoeuvres)

    def choices(self, known: Pf2eKnown) -> Iterable[Choice]:
        if known.round and not known.seat and not known.my_turn and "reactive_strike" in known.me.sheet.reactions:
            yield Choice(CalledStrike(who=known.me.id), self.name, "target")


def _need_reach(known: Pf2eKnown, command: AnyAttack, id: str, target: Seen) -> None:
    me = known.me
    weapon = me.stats.weapons.get(id)
    if weapon is None:
        raise impossible("{who} has no such weapon.", "So eine Waffe hat {who} nicht.", who=me.name)
    need_not_stowed(me, command, id)
    if not weapon.ranged and weapon.reach == 1:
        need_within_touch(known, command, target.at, target.size)
    elif not in_range(me, weapon, target.at, target.size):
        forbid(command, "too_far", OUT_OF_REACH)
    elif not in_line(known, target):
        forbid(command, "no_line_of_sight", NO_LINE)
    elif not weapon.ranged:
        need_no_window(known, command, target.at, target.size)
