"""The one way into the rules: every command is planned from what is known, and then resolved against the truth."""

from collections.abc import Collection

from msgspec import to_builtins

from krallen.dice import Degree
from krallen.engine import perception, turns
from krallen.engine.action import AnyAction, Plan
from krallen.engine.command import Command, ForeignCommand, Options
from krallen.engine.containers import look_inside
from krallen.engine.creature import Creature
from krallen.engine.efforts import interrupt
from krallen.engine.events import Did, Exposure, Phrase, Ruled
from krallen.engine.fight import Fight
from krallen.engine.hazards import notice_hazards
from krallen.engine.initiative import bring_in_the_attacked
from krallen.engine.known import Known
from krallen.engine.refusal import Refusal, forbid, impossible, unknown_target
from krallen.engine.rolling import roll
from krallen.engine.ruleset import Ruleset
from krallen.engine.terms import FIGHTING
from krallen.words import Text, verbatim

_NOT_YOUR_TURN = Text("It is not {who}'s turn.", "{who} ist nicht am Zug.")
_OUT = Text("{who} is out of the fight.", "{who} ist aus dem Kampf ausgeschieden.")
_INCAPACITATED = Text("{who} cannot act just now.", "{who} kann gerade nicht handeln.")
_NO_ACTIONS = Text("No actions are left in this turn.", "In diesem Zug sind keine Aktionen mehr übrig.")
_TOO_FEW = Text("That takes {cost} actions; left: {left}.", "Das braucht {cost} Aktionen; übrig: {left}.")

FORCED = Text("The GM allows it.", "Die Spielleitung lässt es zu.")
_NOTE = verbatim("{what}")
AT_WORK = Phrase(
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
        _finish(fight)
    elif (actor := fight.creatures.get(command.who)) is None:
        raise unknown_target()
    else:
        resolve(fight, plan(fight.known_to(actor, seat), command))


def plan(known: Known, command: Command) -> Plan:
    """Returns what a command would cost and do, or raises `Refusal`. It changes nothing."""
    me = known.me
    action = known.rules.actions.get(type(command))
    if action is None:
        raise _not_in_this_game(known.rules, command)
    cost = check_may_act(known, action, command)
    repeats = me.done.get(action.counts_as, 0) if known.my_turn else 0
    provokes = action.provokes or (action.handles and known.rules.handling_provokes)
    planned: Plan = Plan(action, command, me, cost, provokes, repeats, None)
    planned.detail = action.prepare(known, planned)
    if me.in_effect:
        for condition in me.in_effect.values():
            condition.check_plan(known, planned)
    if command.options is not None:
        if not isinstance(command.options, known.rules.own_type(Options)):
            raise not_in_game(known.rules, next(iter(to_builtins(command.options)), command.do))
        known.rules.check_options(known, command, command.options)
    return planned


def check_may_act(known: Known, action: AnyAction, command: Command) -> int:
    """Refuses what the creature cannot do now, whatever it is aimed at. Returns the least that it costs."""
    me = known.me
    cost = action.cost_for(known, command)
    if action.any_time:
        return cost
    if not known.my_turn and known.round:
        forbid(command, "not_your_turn", _NOT_YOUR_TURN if me.in_play else _OUT, who=me.name)
    if me.status != FIGHTING and (cost or action.exerts or not me.in_play):
        forbid(command, "no_actions", _OUT, who=me.name)
    if me.incapacitated and (cost or action.exerts) and me.escape != action.id:
        forbid(command, "no_actions", _INCAPACITATED, who=me.name)
    if cost > me.actions_a_turn - me.spent and cost and known.round:
        forbid(command, "no_actions", _TOO_FEW if me.actions else _NO_ACTIONS, cost=cost, left=me.actions)
    if me.in_effect:
        for condition in me.in_effect.values():
            condition.check_action(known, action, command)
    return cost


def resolve(fight: Fight, plan: Plan) -> None:
    """Carries out a plan in the fight that it was made for."""
    actor, action, command = plan.actor, plan.action, plan.command
    if command.force:
        fight.tell(Ruled(actor.id, FORCED, exposed=Exposure.SIDE))
    diverted: Collection[str] = ()
    if plan.cost:
        if fight.turn == actor.id:
            actor.spent += plan.cost
            actor.done[action.counts_as] = plan.repeats + 1
        elif not fight.round:
            diverted = perception.diverted_by(actor)
        if actor.effort or fight.tasks:
            interrupt(fight, actor, plan.effort[0] if plan.effort else None)
    if action.reveals and (actor.secrets or actor.lurking or command.unobtrusive) and action.reveals_first(plan):
        _reveal(fight, actor, command)
    if plan.provokes and not action.moves and not _survives_provoking(fight, plan):
        interrupt(fight, actor)
        action.on_stopped(fight, plan)
        if actor.status == FIGHTING:
            fight.tell(Did(actor.id, _LOST))
    elif plan.effort is None or action.book_progress(fight, plan):
        action.resolve(fight, plan)
    else:
        fight.tell(Did(actor.id, AT_WORK, action.title(plan), plan.effort[2] - plan.effort[1]))
    if command.note and not action.tells_note:
        fight.tell(Ruled(actor.id, _NOTE, verbatim(command.note), exposed=Exposure.SIDE))
    if diverted:
        perception.end_diversion(fight, actor, diverted)
    if fight.objects:
        perception.notice_objects(fight)
    if fight.hazards:
        notice_hazards(fight, fight.creatures.values())
    if fight.turn != actor.id or actor.status != FIGHTING or fight.drawn_in or fight.scene.containers:
        _finish(fight)


def _finish(fight: Fight) -> None:
    if fight.scene.containers:
        look_inside(fight)
    if not fight.drawn_in:
        turns.move_on(fight)
    if fight.drawn_in:
        bring_in_the_attacked(fight)


def _survives_provoking(fight: Fight, plan: Plan) -> bool:
    """Lets the opportunity attacks land (K18), and says whether the actor can, and still dares to, go on (K39)."""
    actor = plan.actor
    if not fight.rules.provoke(fight, plan):
        return False
    if not actor.in_effect:
        return True
    dares = (
        condition.allows_attack(actor, target) for condition in actor.in_effect.values() for target in plan.targets
    )
    return plan.command.force or all(dares)


def _rule(fight: Fight, command: Command) -> None:
    ruling = fight.rules.rulings.get(type(command))
    if ruling is None and type(command) in fight.rules.actions:
        raise impossible("`{do}` needs a `who`.", "`{do}` braucht ein `who`.", do=command.do)
    if ruling is None:
        raise _not_in_this_game(fight.rules, command)
    if command.force:
        fight.tell(Ruled(None, FORCED))
    ruling(fight, command)
    if command.note:
        fight.tell(Ruled(None, _NOTE, verbatim(command.note)))
    perception.notice_objects(fight)
    notice_hazards(fight, fight.creatures.values())


def _not_in_this_game(rules: Ruleset, command: Command) -> Refusal:
    """Returns the refusal of another game's command. It names the command, or else the field, that this one lacks."""
    if isinstance(command, ForeignCommand):
        return not_in_game(rules, command.key)
    own = rules.commands.get(command.do)
    keys = to_builtins(command) | (to_builtins(command.options) or {})
    known = ("do", *own.__struct_fields__, *rules.own_type(Options).__struct_fields__) if own else keys
    fields = (key for key in keys if key not in known)
    return not_in_game(rules, next(fields, command.do))


def not_in_game(rules: Ruleset, word: str) -> Refusal:
    return impossible("{game} has no `{word}`.", "In {game} gibt es kein `{word}`.", game=rules.name, word=word)


def _reveal(fight: Fight, actor: Creature, command: Command) -> None:
    """Ends the actor's hiding, unless the GM calls the action unobtrusive, perhaps with one more check (S6)."""
    if not command.unobtrusive:
        perception.reveal(fight, actor)
    elif command.unobtrusive == "roll":
        check = fight.rules.secret_check(actor, "hide", None, 0)
        check.purpose = command.do
        rolled = roll(fight, actor, check)
        hiding_from = [fight.creatures[id] for id, secret in actor.secrets.items() if secret.hiding or secret.diverted]
        fooled = [
            other.id
            for other in hiding_from
            if perception.compare(fight, rolled, other, perception.look(fight, actor, other).shelter) >= Degree.SUCCESS
        ]
        lurking = actor.lurking
        perception.reveal(fight, actor, but_for=fooled)
        actor.lurking = lurking
