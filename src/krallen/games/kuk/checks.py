"""Putting a K&K check together: its pool, its difficulty and its edge (K1 to K5).

Beside `CHECKS`, a purpose such as "attack" or "damage" and any skill, a `Modifier` can be to the names below.
"""

from collections.abc import Collection

from krallen.dice import MAX_POOL, net_edge
from krallen.engine.command import Command
from krallen.engine.events import Check, Reasons
from krallen.engine.modifiers import CHECKS, Modifier, applicable
from krallen.engine.refusal import Refusal, forbid
from krallen.engine.terms import RULING
from krallen.games.kuk.options import KukOptions, options_of
from krallen.games.kuk.state import KukCreature, KukKnown
from krallen.words import Text

DIFFICULTY = Text("difficulty", "Schwierigkeit")
_SHARED_POOLS = {"coordination": Text("coordination", "Koordination"), "karma": Text("Karma", "Karma")}
_LEADER = Text(
    "The leader cannot use the coordination dice.", "Wer anführt, darf die Koordinationswürfel nicht nutzen."
)
_NOT_FOLLOWING = Text("{who} does not follow the coordination.", "{who} lässt sich nicht koordinieren.")
_POOL_SHORT = Text("Dice left in that pool: {left}.", "Übrige Würfel in diesem Pool: {left}.")

DEFENCE, ARMOUR, MOVE = "defence", "armour", "move"
DEFENDING = "defending"
"""1 or more if a creature counts as defending."""
MANOEUVRES_AGAINST = "manoeuvres_against"
"""The difficulty of each manoeuvre against a creature. One against which they are easier can be shoved."""

Edges = tuple[tuple[Text, int], ...]


def pool_check(
    creature: KukCreature,
    purpose: str,
    dice: int,
    dice_from: Reasons,
    against: Reasons,
    command: Command | None = None,
    edges: Edges = (),
    own: bool = True,
    skill: str = CHECKS,
    traits: Collection[str] = (),
    more: tuple[Modifier, ...] = (),
) -> Check:
    """Returns a check with all that the creature's modifiers, `more` for this one roll, and the command add.

    The GM's modifier goes to the action's `own` check.
    """
    check = Check(purpose, dice, 0, dice_from, against)
    if creature.modifiers or more:
        for modifier in applicable(creature.modifiers + more, (CHECKS, purpose, skill), traits):
            if modifier.by:
                _add_dice(check, modifier.reason, modifier.by)
            if modifier.edge:
                edges += ((modifier.reason, 1 if modifier.edge == "advantage" else -1),)
        check.dice = max(check.dice, min(dice, 1))
    if command is not None:
        if command.options is not None:
            _lend_dice(check, options_of(command), own)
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
    creature: KukCreature,
    purpose: str,
    skill: str,
    against: Reasons,
    command: Command | None = None,
    attribute: str | None = None,
    traits: Collection[str] = (),
) -> Check:
    stats = creature.stats
    pool = stats.pool(skill, attribute)
    return pool_check(creature, purpose, pool.dice, pool.parts, against, command, skill=skill, traits=traits)


def at(difficulty: int) -> Reasons:
    """Returns a difficulty that needs no explaining."""
    return [(DIFFICULTY, difficulty)] if difficulty else []


def _add_dice(check: Check, reason: Text, dice: int) -> None:
    check.dice = check.dice + dice
    check.dice_from = [*check.dice_from, (reason, dice)]


def _lend_dice(check: Check, options: KukOptions, own: bool) -> None:
    """Adds the dice that a command takes from its side's pools."""
    for (pool, name), asked in zip(_SHARED_POOLS.items(), (options.coordination, options.karma), strict=True):
        if dice := asked.get(check.purpose, 0) if isinstance(asked, dict) else asked * own:
            check.spends = (check.spends or {}) | {pool: dice}
            _add_dice(check, name, dice)


def check_lent_dice(known: KukKnown, command: Command) -> None:
    """Refuses dice from the side's pools that the creature may not have, or that are not there (K5, K40)."""
    me, pools, options = known.me, known.pools, options_of(command)
    wanted = [
        sum(asked.values()) if isinstance(asked, dict) else asked for asked in (options.coordination, options.karma)
    ]
    if wanted[0] and pools.leader == me.id:
        forbid(command, "not_possible", _LEADER)
    if wanted[0] and not me.follows:
        forbid(command, "not_possible", _NOT_FOLLOWING, who=me.name)
    for dice, left in zip(wanted, (pools.coordination, pools.karma), strict=True):
        if dice > left:
            raise Refusal("not_possible", _POOL_SHORT, left=left)
