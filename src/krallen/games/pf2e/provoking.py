"""What comes before a provoking action: Reactive Strikes, and the flat check of the grabbed (P8, P10, X5)."""

from contextlib import suppress

from krallen.board import Square
from krallen.dice import Degree
from krallen.engine import perception
from krallen.engine.action import Plan
from krallen.engine.command import Command
from krallen.engine.fight import Fight
from krallen.engine.known import Seen
from krallen.engine.refusal import Refusal
from krallen.engine.rolling import roll
from krallen.engine.scene import NEUTRAL
from krallen.games.pf2e.checks import flat_check
from krallen.games.pf2e.decisions import REACTIVE_STRIKE
from krallen.games.pf2e.state import Pf2eCreature, Pf2eFight, Pf2eKnown, Pf2ePlan
from krallen.games.pf2e.striking import PlannedStrike, strike, with_abilities
from krallen.games.pf2e.weapons import melee_weapons_reaching
from krallen.rules.actions.basic import Flee
from krallen.rules.targeting import AnyAttack
from krallen.stealth.states import OBSERVED

GRABBED_DC = 5
PROVOKE_AFTERWARDS = ("stand", "drop_prone")
_END_A_MOVE = ("immobilised", "prone")


def is_handling(plan: Plan) -> bool:
    """Returns whether a plan provokes for another reason than moving or shooting."""
    return plan.provokes and not plan.action.moves and not isinstance(plan.command, AnyAttack | Flee)


def provoke(fight: Pf2eFight, plan: Pf2ePlan[Command, object]) -> bool:
    """Returns whether the actor can go on."""
    actor, forced = plan.actor, plan.command.force
    at, could_act = actor.at, actor.fighting and not actor.incapacitated
    free_of = [id for id in _END_A_MOVE if not actor.has(id)]
    critically_hit = take_reactive_strikes(fight, actor)
    if actor.at != at or (could_act and (actor.incapacitated or not actor.fighting)):
        return False
    if not is_handling(plan):
        return not (plan.action.moves and any(map(actor.has, free_of)))
    if critically_hit:
        return False
    return forced or not actor.has("grabbed") or roll(fight, actor, flat_check(GRABBED_DC)).extras >= 0


def take_reactive_strikes(fight: Pf2eFight, actor: Pf2eCreature) -> bool:
    """Enemies strike in initiative order, while the actor stands there. Returns whether any hit critically."""
    at, critically_hit = actor.at, False
    for enemy in [fight.creatures[id] for id in fight.order]:
        weapons = _weapons_against(fight, enemy, actor, at) if actor.at == at else []
        if not weapons or perception.detection(fight, actor, enemy) is not OBSERVED:
            continue
        if (how := REACTIVE_STRIKE.ask(fight, enemy, target=actor.id)) is not None:
            enemy.reacted = fight.round
            weapon = how.weapon if how.weapon is not None and how.weapon in weapons else weapons[0]
            planned = PlannedStrike(weapon, actor, None, reaction=True)
            with suppress(Refusal):  # What cannot be declared leaves a plain Strike.
                planned = with_abilities(fight.known_to(enemy), AnyAttack(), planned, how.manoeuvres)
            degree = strike(fight, enemy, planned)
            critically_hit |= degree is Degree.CRITICAL_SUCCESS
    return critically_hit


def provoked(known: Pf2eKnown, plan: Plan) -> list[tuple[Seen, Square]]:
    """Returns who would react, and where. A player is told of nobody, since reactions are on an enemy's sheet."""
    fight, me = known.truth, known.me
    if fight is None or not known.round or not (plan.provokes or plan.action.id in PROVOKE_AFTERWARDS):
        return []
    squares = (me.at, *plan.path)[:-1] if plan.action.moves else (me.at,)
    found: list[tuple[Seen, Square]] = []
    for enemy in map(fight.whole, known.enemies()):
        first = plan.action.reveals and not plan.action.is_attack(me, plan.command)
        if first or perception.detection(fight, me, enemy) is OBSERVED:
            seen = (at for at in squares if not known.stealth or perception.look(fight, me, enemy, at).seen)
            found += [(enemy, at) for at in seen if _weapons_against(fight, enemy, me, at)][:1]
    return found


def _weapons_against(fight: Fight[Pf2eCreature], enemy: Pf2eCreature, actor: Pf2eCreature, at: Square) -> list[str]:
    """Returns the weapons with which an enemy could react to a creature on a square. Without a map there are none."""
    if "reactive_strike" not in enemy.sheet.reactions or fight.board is None or not actor.fighting:
        return []
    if enemy.side == actor.side or NEUTRAL in (enemy.side, actor.side):
        return []
    if not enemy.may_react or enemy.left_out or enemy.has("restrained"):
        return []
    return list(melee_weapons_reaching(fight.board, enemy, at, actor.size))
