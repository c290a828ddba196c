"""The questions that every bot asks: whether the rules allow a command, and who is where."""

from typing_extensions import TypeVar

from krallen.board import distance
from krallen.engine.action import Plan
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.known import Known, Seen
from krallen.engine.referee import plan
from krallen.engine.refusal import Refusal
from krallen.engine.terms import FIGHTING

C = TypeVar("C", bound=Creature)

CHARGE = 4
"""From how many squares an enemy is taken to reach a creature and still attack."""
_HURT_ALREADY = 5
"""How much likelier an enemy is to stay with someone who is hurt already than to turn to another."""


def attempt(known: Known, command: Command) -> Plan | None:
    """Returns the command's plan, or None if the rules refuse it."""
    try:
        return plan(known, command)
    except Refusal:
        return None


def provokes(known: Known, planned: Plan) -> bool:
    """Returns whether a known enemy would get an opportunity attack on a plan."""
    return planned.provokes and bool(known.rules.provoked(known, planned))


def gap(one: Seen, other: Seen) -> int:
    """Returns the distance between two creatures, in squares."""
    return distance(one.at, one.size, other.at, other.size)


def friends_of(known: Known[C]) -> list[C]:
    """Returns the others of its side who still fight."""
    me = known.me
    return [one for one in known.allies() if one.status == FIGHTING and one is not me]


def foes_of(known: Known) -> list[Seen]:
    """Returns the enemies in the fight that it knows of and may attack, nearest first."""
    me, foes = known.me, known.enemies(in_the_fight=True)
    for condition in me.in_effect.values():
        foes = [foe for foe in foes if condition.allows_attack(me, foe)]
    if len(foes) > 1:
        at, size = me.at, me.size
        foes.sort(key=lambda foe: distance(at, size, foe.at, foe.size))
    return foes


def turns_against(known: Known, foes: list[Seen]) -> float:
    """Returns how many turns these enemies are likely to spend on the creature before its own next one."""
    me, friends, turns = known.me, friends_of(known), 0.0
    for foe in foes:
        away = gap(me, foe)
        if away > 2 * CHARGE or foe.incapacitated:
            continue
        as_near = 0
        for friend in friends:
            its_gap = distance(friend.at, friend.size, foe.at, foe.size)
            if its_gap < away:
                break
            as_near += _appeal(friend) if its_gap == away else 0
        else:
            turns += (1 if away <= 1 else 0.8 if away <= CHARGE else 0.35) * _appeal(me) / (_appeal(me) + as_near)
    return turns


def _appeal(target: Creature) -> int:
    return _HURT_ALREADY if target.hp < target.sheet.full_hp else 1
