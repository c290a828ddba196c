"""The one way into the rules: every command is planned from what is known, and then resolved against the truth."""

from typing import Any

from krallen.dice import Degree
from krallen.engine import turns, watch
from krallen.engine.action import Action, Plan
from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.engine.efforts import interrupt
from krallen.engine.events import Did, Exposure, Phrase, Ruled
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import Refusal, forbid, impossible, unknown_target
from krallen.engine.rolling import roll
from krallen.engine.terms import FIGHTING
from krallen.words import Text, verbatim

_NOT_YOUR_TURN = Text("It is not {who}'s turn.", "{who} ist nicht am Zug.")
_OUT = Text("{who} is out of the fight.", "{who} ist aus dem Kampf ausgeschieden.")
_INCAPACITATED = Text("{who} cannot act just now.", "{who} kann gerade nicht handeln.")
_NO_ACTIONS = Text("No actions are left in this turn.", "In diesem Zug sind keine Aktionen mehr übrig.")
_TOO_FEW = Text("That takes {cost} actions; left: {left}.", "Das braucht {cost} Aktionen; übrig: {left}.")
_LEADER = Text(
    "The leader cannot use the coordination dice.", "Wer anführt, darf die Koordinationswürfel nicht nutzen."
)
_NOT_FOLLOWING = Text("{who} does not follow the coordination.", "{who} lässt sich nicht koordinieren.")
_POOL_SHORT = Text("Dice left in that pool: {left}.", "Übrige Würfel in diesem Pool: {left}.")

_FORCED = Text("The GM allows it.", "Die Spielleitung lässt es zu.")
_NOTE = verbatim("{what}")
_AT_WORK = Phrase(
    Text(
        "{who} is busy: {what}. Actions to go: {amount}.", "{who} ist beschäftigt: {what}. Fehlende Aktionen: {amount}."
    ),
    Text("{who} is busy with something.", "{who} ist mit etwas beschäftigt."),
)
_LOST = Phrase(Text("{who} is stopped.", "{who} wird aufgehalten."))


def carry_out(fight: Fight, command: Command, seat: bool = False) -> None:
    """Changes the fight in place. Raises `Refusal`, `BadDice` or `Unanswered`; whoever minds makes a copy first."""
    if command.who is None or (command.gm_only and type(command) in fight.rules.rulings):
        _rule(fight, command)
        turns.move_on(fight)
    elif (actor := fight.creatures.get(command.who)) is None:
        raise unknown_target()
    else:
        resolve(fight, plan(Known(fight, actor, seat), command))


def plan(known: Known, command: Command) -> Plan[Any]:
    """What a command would cost and do, or a `Refusal`. Pure."""
    me = known.me
    action = known.fight.rules.actions.get(type(command))
    if action is None:
        raise _not_in_this_game(known.fight, command)
    cost = gate(known, action, command)
    repeats = me.done.get(action.counts_as, 0) if known.fight.turn == me.id else 0
    planned = Plan(action, command, me, cost, action.provokes, repeats)
    action.prepare(known, planned)
    for effect in me.effects.values():
        effect.vets(known, planned)
    if command.coordination or command.karma:
        _check_pools(known, command)
    return planned


def gate(known: Known, action: Action[Any], command: Command) -> int:
    """Refuses what the creature cannot do now, whatever it is aimed at. Gives the least that it costs."""
    fight, me = known.fight, known.me
    cost = action.least_cost(command)
    if action.any_time:
        return cost
    if fight.round and fight.turn != me.id:
        forbid(command, "not_your_turn", _NOT_YOUR_TURN if me.fighting else _OUT, who=me.name)
    if me.status != FIGHTING:
        forbid(command, "no_actions", _OUT, who=me.name)
    if me.incapacitated and (cost or action.exerts) and me.escape != action.id:
        forbid(command, "no_actions", _INCAPACITATED, who=me.name)
    if cost and fight.round and cost > me.allowance - me.spent:
        forbid(command, "no_actions", _TOO_FEW if me.actions else _NO_ACTIONS, cost=cost, left=me.actions)
    for effect in me.effects.values():
        effect.bars(known, action, command)
    return cost


def resolve(fight: Fight, plan: Plan[Any]) -> None:
    """Carries out a plan in the fight that it was made for."""
    actor, action, command = plan.actor, plan.action, plan.command
    if command.force:
        fight.tell(Ruled(actor.id, _FORCED, exposed=Exposure.SIDE))
    if plan.cost:
        if fight.turn == actor.id:
            actor.spent += plan.cost
            actor.done[action.counts_as] = plan.repeats + 1
        if actor.effort or fight.tasks:
            interrupt(fight, actor, plan.effort[0] if plan.effort else None)
        if action.reveals and (actor.secrets or actor.lurking or command.unobtrusive):
            _reveal(fight, actor, command)
    if plan.provokes and not action.moves and not _survives_provoking(fight, plan):
        interrupt(fight, actor)
        action.lost(fight, plan)
        if actor.status == FIGHTING:
            fight.tell(Did(actor.id, _LOST))
    elif plan.effort is None or action.toils(fight, plan):
        action.resolve(fight, plan)
    else:
        fight.tell(Did(actor.id, _AT_WORK, action.title(plan), plan.effort[2] - plan.effort[1]))
    if command.note and not action.tells_note:
        fight.tell(Ruled(actor.id, _NOTE, verbatim(command.note), exposed=Exposure.SIDE))
    if fight.objects:
        watch.notice_objects(fight)
    turns.move_on(fight)


def _survives_provoking(fight: Fight, plan: Plan[Any]) -> bool:
    """Lets the opportunity attacks land (K18), and says whether the actor can, and still dares to, go on (K39)."""
    actor = plan.actor
    if not fight.rules.provoke(fight, actor):
        return False
    dares = (effect.allows_attack(actor, target) for effect in actor.effects.values() for target in plan.targets)
    return plan.command.force or all(dares)


def _rule(fight: Fight, command: Command) -> None:
    ruling = fight.rules.rulings.get(type(command))
    if ruling is None and type(command) in fight.rules.actions:
        raise impossible("`{do}` needs a `who`.", "`{do}` braucht ein `who`.", do=command.do)
    if ruling is None:
        raise _not_in_this_game(fight, command)
    if command.force:
        fight.tell(Ruled(None, _FORCED))
    ruling(fight, command)
    if command.note:
        fight.tell(Ruled(None, _NOTE, verbatim(command.note)))
    watch.notice_objects(fight)


def _not_in_this_game(fight: Fight, command: Command) -> Refusal:
    return impossible("{game} has no `{do}`.", "In {game} gibt es kein `{do}`.", game=fight.rules.name, do=command.do)


def _reveal(fight: Fight, actor: Creature, command: Command) -> None:
    """S6: the deed ends hiding, unless the GM calls it unobtrusive, perhaps with one more check."""
    if not command.unobtrusive:
        watch.reveal(fight, actor)
    elif command.unobtrusive == "roll":
        check = fight.rules.secret_check(actor, "hide", None, 0)
        check.purpose = command.do
        rolled = roll(fight, actor, check)
        hiding_from = [fight.creatures[id] for id, secret in actor.secrets.items() if secret.hiding]
        fooled = [
            other.id
            for other in hiding_from
            if watch.compare(fight, rolled, other, watch.look(fight, actor, other).shelter) >= Degree.SUCCESS
        ]
        lurking = actor.lurking
        watch.reveal(fight, actor, but_for=fooled)
        actor.lurking = lurking


def _check_pools(known: Known, command: Command) -> None:
    me, pools = known.me, known.fight.pools_of(known.me.side)
    wanted = [
        sum(asked.values()) if isinstance(asked, dict) else asked for asked in (command.coordination, command.karma)
    ]
    if wanted[0] and pools.leader == me.id:
        forbid(command, "not_possible", _LEADER)
    if wanted[0] and not me.follows:
        forbid(command, "not_possible", _NOT_FOLLOWING, who=me.name)
    for dice, left in zip(wanted, (pools.coordination, pools.karma), strict=True):
        if dice > left:
            raise Refusal("not_possible", _POOL_SHORT, left=left)
