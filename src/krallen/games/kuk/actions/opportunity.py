"""Opportunity attacks (K18, K19, X5)."""

from collections.abc import Iterable
from typing import ClassVar

from krallen.board import Square
from krallen.engine import perception
from krallen.engine.action import Choice, Plan
from krallen.engine.command import Command
from krallen.engine.efforts import interrupt
from krallen.engine.events import Check
from krallen.engine.known import Seen
from krallen.engine.refusal import Refusal, forbid, impossible
from krallen.engine.terms import FIGHTING
from krallen.games.kuk.actions.attack import Attack, rolls_of
from krallen.games.kuk.attack_planning import KukAttack, PlannedAttack, plan_attack, weapon_of
from krallen.games.kuk.attack_resolving import strike
from krallen.games.kuk.decisions import OPPORTUNITY
from krallen.games.kuk.options import Reaction
from krallen.games.kuk.state import KukAction, KukCreature, KukFight, KukKnown, KukPlan
from krallen.games.kuk.threat import first_that_reaches, stands_against, threatens
from krallen.rules.abilities.declared import check_spend, pay_declared
from krallen.rules.targeting import target_of
from krallen.stealth.states import OBSERVED
from krallen.words import Text

_BY_THE_RULES = Attack()
_REGARDLESS = Attack(force=True)
_USED = Text(
    "{who} has had this round's opportunity attack.", "{who} hatte in dieser Runde schon einen Gelegenheitsangriff."
)
_UNABLE = Text("{who} cannot attack just now.", "{who} kann gerade nicht angreifen.")
_MELEE_ONLY = Text("An opportunity attack is made in melee.", "Ein Gelegenheitsangriff ist ein Nahkampfangriff.")


def provoke(fight: KukFight, plan: KukPlan[Command, object]) -> bool:
    """Enemies strike in initiative order, until one stops the actor or shoves it away."""
    actor = plan.actor
    at, nearby = actor.at, fight.compiled.nearby
    for enemy in fight.opponents[actor.side]:
        if enemy.at - at in nearby and enemy.reacted != fight.round and enemy.status == FIGHTING:
            return _strike_in_order(fight, actor)
    return True


def _strike_in_order(fight: KukFight, actor: KukCreature) -> bool:
    at, side, creatures, nearby = actor.at, actor.side, fight.creatures, fight.compiled.nearby
    for id in fight.order:
        enemy = creatures[id]
        if enemy.side == side or enemy.at - at not in nearby or enemy.reacted == fight.round:
            continue
        if _may_strike(fight, enemy, actor, at) and perception.detection(fight, actor, enemy) is OBSERVED:
            reaction = OPPORTUNITY.ask(fight, enemy, target=actor.id)
            if reaction is not None:
                _react(fight, enemy, _planned_attack(fight.known_to(enemy), actor, reaction), None)
                if actor.at != at or actor.incapacitated or actor.status != FIGHTING:
                    return False
    return True


def provoked(known: KukKnown, plan: Plan) -> list[tuple[Seen, Square]]:
    """Returns who would attack, for a preview. A player goes by what anyone can see, and counts as observed."""
    fight, me = known.truth, known.me
    if not plan.provokes or not known.round:
        return []
    squares = (me.at, *plan.path)[:-1] if plan.action.moves else (me.at,)
    found = []
    for enemy in known.enemies() if fight or plan.action.moves else known.near(me):
        for at in squares if enemy.reacted != known.round else ():
            if fight is None:
                strikes = stands_against(known.board, enemy, me, at)
            else:
                whole = fight.whole(enemy)
                first = plan.action.reveals and not plan.action.is_attack(me, plan.command)
                observes = first or perception.detection(fight, me, whole) is OBSERVED
                sees = not fight.house.stealth or perception.look(fight, me, whole, at).seen
                strikes = _may_strike(fight, whole, me, at) and observes and sees
            if strikes:
                found.append((enemy, at))
                break
    return found


def _may_strike(fight: KukFight, enemy: KukCreature, actor: KukCreature, at: Square) -> bool:
    return threatens(fight, enemy, actor, at) and all(
        one.allows_attack(enemy, actor) for one in enemy.in_effect.values()
    )


def _planned_attack(known: KukKnown, target: KukCreature, reaction: Reaction) -> PlannedAttack:
    """Returns the attack that was asked for, or a plain one if that cannot be made."""
    usual = first_that_reaches(known.board, known.me, target)
    if reaction.weapon or reaction.manoeuvres:
        try:
            weapon = weapon_of(known, _BY_THE_RULES, reaction.weapon or usual.id)
            if weapon.range is None:
                attack = plan_attack(known, _BY_THE_RULES, target, weapon, reaction.manoeuvres, None)
                attack.shove, attack.spend = reaction.shove, reaction.spend
                return attack
        except Refusal:
            pass
    return plan_attack(known, _REGARDLESS, target, usual, (), None)


def _react(fight: KukFight, attacker: KukCreature, attack: PlannedAttack, command: Command | None) -> None:
    attacker.reacted, attack.opportunity = fight.round, True
    if attacker.effort or fight.tasks:
        interrupt(fight, attacker)
    if attack.manoeuvres:
        pay_declared(fight, attacker, attack.abilities)
    strike(fight, fight.known_to(attacker), attack, command, command)
    perception.reveal(fight, attacker)


class OpportunityAttack(KukAttack, frozen=True, tag="opportunity_attack"):
    gm_only: ClassVar[bool] = True


class OpportunityAttackAction(KukAction[OpportunityAttack, list[PlannedAttack]]):
    """The GM calls one, as they must without a map (K45)."""

    command = OpportunityAttack
    name = Text("Opportunity attack", "Gelegenheitsangriff")
    explains = Text(
        "One free melee attack a round, on an enemy who drops their guard.",
        "Einmal pro Runde ein freier Nahkampfangriff auf einen Gegner, der sich eine Blöße gibt.",
    )
    group = "attack"
    cost = 0
    any_time = True

    def prepare(self, known: KukKnown, plan: KukPlan[OpportunityAttack, list[PlannedAttack]]) -> list[PlannedAttack]:
        me, command = known.me, plan.command
        if not known.round or command.split:
            raise impossible(
                "An opportunity attack is one attack in a fight.", "Ein Gelegenheitsangriff ist ein Schlag im Kampf."
            )
        if me.incapacitated or not me.fighting:
            forbid(command, "no_actions", _UNABLE, who=me.name)
        if me.reacted == known.round:
            forbid(command, "not_possible", _USED, who=me.name)
        target = target_of(known, command, command.target, command.square)
        weapon = weapon_of(known, command, command.weapon or first_that_reaches(known.board, me, target).id)
        if weapon.range is not None:
            forbid(command, "not_possible", _MELEE_ONLY)
        plan.targets = (target,)
        attack = plan_attack(known, command, target, weapon, command.manoeuvres, command.attribute)
        attack.shove, attack.spend = command.shove, command.spend
        check_spend(command.spend, attack.abilities)
        return [attack]

    def checks(self, known: KukKnown, plan: KukPlan[OpportunityAttack, list[PlannedAttack]]) -> list[Check]:
        return rolls_of(known, plan.detail, plan.command)

    def resolve(self, fight: KukFight, plan: KukPlan[OpportunityAttack, list[PlannedAttack]]) -> None:
        _react(fight, plan.actor, plan.detail[0], plan.command)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        if known.round and not known.seat and not known.my_turn:
            yield Choice(OpportunityAttack(who=known.me.id), self.name, "target")
