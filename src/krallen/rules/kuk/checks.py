"""Putting a K&K check together: its pool, its difficulty and its edge (K1 to K5)."""

from krallen.dice import MAX_POOL, net_edge
from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Reasons
from krallen.engine.terms import RULING
from krallen.rules.kuk.kit import Kit
from krallen.words import Text

DIFFICULTY = Text("difficulty", "Schwierigkeit")
_COORDINATION = Text("coordination", "Koordination")
_KARMA = Text("Karma", "Karma")

Edges = tuple[tuple[Text, int], ...]


def pool_check(
    creature: Creature,
    purpose: str,
    dice: int,
    dice_from: Reasons,
    against: Reasons,
    command: Command | None = None,
    edges: Edges = (),
    own: bool = True,
) -> Check:
    """A check with all that conditions and the command add. The GM's modifier goes to the action's `own` check."""
    check = Check(purpose, dice, 0, dice_from, against)
    for effect in creature.effects.values():
        if effect.extra_dice:
            _add_dice(check, effect.name, effect.extra_dice)
        if effect.favours == purpose:
            edges += ((effect.name, 1),)
    if command is not None:
        if command.coordination and (lent := _lent(command.coordination, purpose, own)):
            check.coordination = lent
            _add_dice(check, _COORDINATION, lent)
        if command.karma and (lent := _lent(command.karma, purpose, own)):
            check.karma = lent
            _add_dice(check, _KARMA, lent)
        if command.modifier and own:
            check.difficulty_from = [*against, (RULING, command.modifier)]
    difficulty = 0
    for _, part in check.difficulty_from:
        difficulty += part
    if difficulty > 0:
        check.difficulty = difficulty
    if check.dice > MAX_POOL:
        check.dice = MAX_POOL
    if edges:
        check.edge_from = edges
        check.edge = net_edge(any(way > 0 for _, way in edges), any(way < 0 for _, way in edges))
    return check


def skill_check(
    creature: Creature,
    purpose: str,
    skill: str,
    against: Reasons,
    command: Command | None = None,
    attribute: str | None = None,
) -> Check:
    kit: Kit = creature.kit
    pool = kit.pool(skill, attribute)
    return pool_check(creature, purpose, pool.dice, pool.parts, against, command)


def at(difficulty: int) -> Reasons:
    """A difficulty that needs no explaining."""
    return [(DIFFICULTY, difficulty)] if difficulty else []


def _add_dice(check: Check, reason: Text, dice: int) -> None:
    check.dice = max(0, check.dice + dice)
    check.dice_from = [*check.dice_from, (reason, dice)]


def _lent(asked: int | dict[str, int], purpose: str, own: bool) -> int:
    if isinstance(asked, dict):
        return asked.get(purpose, 0)
    return asked if own else 0
