"""Small moves that all bots make. Each gives a plan, or None if it makes no sense or the rules refuse it."""

from copy import copy

from krallen.board import column, distance, row
from krallen.bots.traits import Tool, Traits
from krallen.engine.action import Plan
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.engine.referee import plan
from krallen.engine.refusal import Refusal
from krallen.engine.sheet import Facing
from krallen.games.kuk.actions.facing import Face
from krallen.games.kuk.actions.gear import Reload

Planned = Plan | None

_TOO_MUCH_COVER = 3
_OPPOSITE: dict[Facing, Facing] = {"north": "south", "east": "west", "south": "north", "west": "east"}


def attempt(known: Known, command: Command) -> Planned:
    try:
        return plan(known, command)
    except Refusal:
        return None


def gap_to(me: Creature, other: Creature) -> int:
    return distance(me.at, me.size, other.at, other.size)


def friends_of(known: Known) -> list[Creature]:
    return [one for one in known.others() if one.side == known.me.side]


def foes_of(known: Known) -> list[Creature]:
    """The enemies that it knows of and dares to attack, nearest first."""
    me, foes = known.me, known.enemies()
    for effect in me.in_effect.values():
        foes = [foe for foe in foes if effect.allows_attack(me, foe)]
    if len(foes) > 1:
        at, size = me.at, me.size
        foes.sort(key=lambda foe: distance(at, size, foe.at, foe.size))
    return foes


def use(known: Known, traits: Traits, tool: Tool, foe: Creature) -> Planned:
    """A plain attack with a weapon in hand, or the reloading or turning round that must come first."""
    me = known.me
    if me.unloaded and tool.id in me.unloaded:
        return attempt(known, Reload(who=me.id, weapon=tool.id))
    try:
        return plan(known, traits.attacks[tool.id, foe.id])
    except Refusal as refusal:
        if tool.arc is None or refusal.code != "too_far":
            return None
    # Turning is free, so a bot that turned in vain could go on for ever.
    turned = copy(me)
    turned.facing = _toward(me, foe) if tool.arc == "front" else _OPPOSITE[_toward(me, foe)]
    if attempt(known.facing(turned.facing), traits.attacks[tool.id, foe.id]) is None:
        return None
    return attempt(known, Face(who=me.id, direction=turned.facing))


def fair_shot(known: Known, tool: Tool, foe: Creature) -> bool:
    me, board = known.me, known.board
    return board is None or (
        distance(me.at, me.size, foe.at, foe.size) <= tool.reach
        and board.sight(me.at, me.size, foe.at, foe.size) < _TOO_MUCH_COVER
    )


def _toward(me: Creature, other: Creature) -> Facing:
    if row(other.at) < row(me.at):
        return "north"
    if row(other.at) + other.size > row(me.at) + me.size:
        return "south"
    return "west" if column(other.at) < column(me.at) else "east"
