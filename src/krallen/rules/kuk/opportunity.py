"""Opportunity attacks (K18, K19, X5)."""

from collections.abc import Iterable
from typing import Any

from krallen.board import Square
from krallen.engine import commands, watch
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.creature import Creature
from krallen.engine.efforts import interrupt
from krallen.engine.events import Check
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import Refusal, forbid, impossible
from krallen.engine.terms import FIGHTING
from krallen.rules.common.targeting import target_of
from krallen.rules.kuk.attack import rolls_of
from krallen.rules.kuk.blows import Blow, arm_of, plan_blow
from krallen.rules.kuk.striking import strike
from krallen.rules.kuk.threat import first_that_reaches, stands_against, threatens
from krallen.stealth.states import OBSERVED
from krallen.words import Text

_BY_THE_RULES = commands.Attack()
_REGARDLESS = commands.Attack(force=True)
_USED = Text(
    "{who} has had this round's opportunity attack.", "{who} hatte in dieser Runde schon einen Gelegenheitsangriff."
)
_UNABLE = Text("{who} cannot attack just now.", "{who} kann gerade nicht angreifen.")
_MELEE_ONLY = Text("An opportunity attack is made in melee.", "Ein Gelegenheitsangriff ist ein Nahkampfangriff.")


def provoke(fight: Fight, actor: Creature) -> bool:
    """Enemies strike in initiative order, until one stops the actor or shoves it away."""
    at, side, creatures, nearby = actor.at, actor.side, fight.creatures, fight.setting.nearby
    for id in fight.order:
        enemy = creatures[id]
        if enemy.side == side or enemy.at - at not in nearby or enemy.reacted == fight.round:
            continue
        if _may_strike(fight, enemy, actor, at) and watch.detection(fight, actor, enemy) is OBSERVED:
            reaction = fight.answers.opportunity(fight, enemy, actor)
            if reaction is not None:
                _react(fight, enemy, _blow(Known(fight, enemy), actor, reaction), None)
                if actor.at != at or actor.incapacitated or actor.status != FIGHTING:
                    return False
    return True


def provoked(known: Known, plan: Plan[Any]) -> list[tuple[Creature, Square]]:
    """For a preview. A player goes by what anyone can see, and takes it that every enemy observes them."""
    fight, me = known.fight, known.me
    if not plan.provokes or not fight.round:
        return []
    squares = (me.at, *plan.path)[:-1] if plan.action.moves else (me.at,)
    found = []
    for enemy in known.enemies():
        for at in squares if enemy.reacted != fight.round else ():
            if known.seat:
                strikes = stands_against(known.board, enemy, me, at)
            else:
                observes = plan.action.reveals or watch.detection(fight, me, enemy) is OBSERVED
                sees = not fight.house.stealth or watch.look(fight, me, enemy, at).seen
                strikes = _may_strike(fight, enemy, me, at) and observes and sees
            if strikes:
                found.append((enemy, at))
                break
    return found


def _may_strike(fight: Fight, enemy: Creature, actor: Creature, at: Square) -> bool:
    return threatens(fight, enemy, actor, at) and all(one.allows_attack(enemy, actor) for one in enemy.effects.values())


def _blow(known: Known, target: Creature, reaction: commands.Reaction) -> Blow:
    """The blow that was asked for, or a plain one if that cannot be made."""
    usual = first_that_reaches(known.board, known.me, target)
    if reaction.weapon or reaction.manoeuvres:
        try:
            arm = arm_of(known, _BY_THE_RULES, reaction.weapon or usual.id)
            if arm.range is None:
                blow = plan_blow(known, _BY_THE_RULES, target, arm, reaction.manoeuvres, None)
                blow.shove = reaction.shove
                return blow
        except Refusal:
            pass
    return plan_blow(known, _REGARDLESS, target, usual, (), None)


def _react(fight: Fight, attacker: Creature, blow: Blow, command: commands.Command | None) -> None:
    attacker.reacted, blow.opportunity = fight.round, True
    if attacker.effort or fight.tasks:
        interrupt(fight, attacker)
    strike(Known(fight, attacker), blow, command, command)
    watch.reveal(fight, attacker)


class OpportunityAttack(Action[commands.OpportunityAttack]):
    """The GM calls one, as they must without a map (K45)."""

    command = commands.OpportunityAttack
    name = Text("Opportunity attack", "Gelegenheitsangriff")
    explains = Text(
        "One free melee attack a round, on an enemy who drops their guard.",
        "Einmal pro Runde ein freier Nahkampfangriff auf einen Gegner, der sich eine Blöße gibt.",
    )
    group = "attack"
    cost = 0
    any_time = True

    def prepare(self, known: Known, plan: Plan[commands.OpportunityAttack]) -> None:
        me, command = known.me, plan.command
        if not known.fight.round or command.split:
            raise impossible(
                "An opportunity attack is one blow in a fight.", "Ein Gelegenheitsangriff ist ein Schlag im Kampf."
            )
        if me.incapacitated or not me.fighting:
            forbid(command, "no_actions", _UNABLE, who=me.name)
        if me.reacted == known.fight.round:
            forbid(command, "not_possible", _USED, who=me.name)
        target = target_of(known, command, command.target, command.square)
        arm = arm_of(known, command, command.weapon or first_that_reaches(known.board, me, target).id)
        if arm.range is not None:
            forbid(command, "not_possible", _MELEE_ONLY)
        plan.targets = (target,)
        plan.detail = [plan_blow(known, command, target, arm, command.manoeuvres, command.attribute)]
        plan.detail[0].shove = command.shove

    def checks(self, known: Known, plan: Plan[commands.OpportunityAttack]) -> list[Check]:
        return rolls_of(known, plan.detail, plan.command)

    def resolve(self, fight: Fight, plan: Plan[commands.OpportunityAttack]) -> None:
        _react(fight, plan.actor, plan.detail[0], plan.command)

    def choices(self, known: Known) -> Iterable[Choice]:
        if known.fight.round and not known.seat and not known.my_turn:
            yield Choice(commands.OpportunityAttack(who=known.me.id), self.name, "target")
