"""One attack with one weapon: whether it may be made, and with what (K21 to K27, K30)."""

from msgspec import Struct

from krallen.board import distance
from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.rules.common.targeting import NO_LINE, OUT_OF_REACH, in_line, off_guard
from krallen.rules.kuk.kit import UNARMED, Arm, Kit
from krallen.rules.kuk.manoeuvres import Manoeuvre
from krallen.rules.kuk.threat import unobstructed, within_reach
from krallen.words import Text

DISTANCE_BANDS = 5

_NOT_IN_HAND = Text("{weapon} is not in hand.", "{weapon} ist nicht in der Hand.")
_NOT_LOADED = Text("{weapon} must be reloaded first.", "{weapon} muss erst nachgeladen werden.")
_WRONG_KIND = Text("“{manoeuvre}” does not go with this weapon.", "„{manoeuvre}“ passt nicht zu dieser Waffe.")
_STANDS_FIRM = Text(
    "Only a target that is off balance can be shoved.", "Schubsen geht nur, wenn das Ziel aus dem Gleichgewicht ist."
)


class Blow(Struct, gc=False):
    target: Creature
    """A stand-in, if the attack goes blindly at a square."""
    arm: Arm
    manoeuvres: tuple[Manoeuvre, ...]
    attribute: str | None
    shove: int = 1
    repeats: int = 0
    share: int | None = None
    """Its dice, if a pool is split between two weapons."""
    opportunity: bool = False


def arm_of(known: Known, command: Command, id: str | None) -> Arm:
    """The weapon that an attack names: the first in hand unless it says otherwise."""
    me = known.me
    kit: Kit = me.kit
    arm = kit.arms.get(id or (me.wielding[0] if me.wielding else UNARMED))
    if arm is None:
        raise impossible("{who} has no such weapon.", "So eine Waffe hat {who} nicht.", who=me.name)
    if arm.id not in me.wielding and arm.id != UNARMED:
        forbid(command, "not_possible", _NOT_IN_HAND, weapon=arm.name)
    if arm.reload and arm.id in me.unloaded:
        forbid(command, "not_possible", _NOT_LOADED, weapon=arm.name)
    return arm


def plan_blow(
    known: Known, command: Command, target: Creature, arm: Arm, declared: tuple[str, ...], attribute: str | None
) -> Blow:
    me = known.me
    manoeuvres = manoeuvres_of(known, command, arm, declared) if declared or me.effects else ()
    if not near_enough(known, arm, target):
        forbid(command, "too_far", OUT_OF_REACH)
    if not has_line(known, arm, target):
        forbid(command, "no_line_of_sight", NO_LINE)
    if manoeuvres and any(one.shoves for one in manoeuvres) and not _may_hope_to_shove(known, target):
        forbid(command, "not_off_balance", _STANDS_FIRM)
    return Blow(target, arm, manoeuvres, attribute or me.styles.get(arm.skill))


def near_enough(known: Known, arm: Arm, target: Creature) -> bool:
    if arm.range is None:
        return within_reach(known.board, known.me, arm, target)
    return distance_band(known, arm.range, target) < DISTANCE_BANDS


def has_line(known: Known, arm: Arm, target: Creature) -> bool:
    return unobstructed(known.board, known.me, target) if arm.range is None else in_line(known, target)


def distance_band(known: Known, range: int, target: Creature) -> int:
    """0 for a short distance up to 4 for an extreme one; more is out of range (K28)."""
    me = known.me
    squares = distance(me.at, me.size, target.at, target.size) or 1
    if known.board is None:
        return 0
    return (squares * (DISTANCE_BANDS if known.fight.house.range_is == "maximum" else 1) - 1) // range


def off_balance(target: Creature) -> bool:
    return any(effect.eases_manoeuvres for effect in target.effects.values())


def _may_hope_to_shove(known: Known, target: Creature) -> bool:
    """One who is off-guard counts as off balance (X4). A player cannot know that, only hope for it."""
    me = known.me
    if known.seat or not target.id:
        return off_balance(target) or me.lurking or me.invisible
    return off_balance(target) or off_guard(known.fight, target, me)


def manoeuvres_of(known: Known, command: Command, arm: Arm, declared: tuple[str, ...]) -> tuple[Manoeuvre, ...]:
    """Those that are declared, and those that the attacker's conditions force on a melee attack (K26)."""
    me, kind = known.me, "melee" if arm.range is None else "ranged"
    kit: Kit = me.kit
    forced = [effect.forces_manoeuvre for effect in me.effects.values() if effect.forces_manoeuvre and kind == "melee"]
    chosen = []
    for id in dict.fromkeys([*declared, *forced]):
        manoeuvre = kit.manoeuvres.get(id)
        if manoeuvre is None:
            raise impossible("{who} knows no such manoeuvre.", "So ein Manöver kennt {who} nicht.", who=me.name)
        if manoeuvre.kind not in (kind, None):
            forbid(command, "not_possible", _WRONG_KIND, manoeuvre=manoeuvre.name)
        chosen.append(manoeuvre)
    included = {one.includes for one in chosen}
    return tuple(one for one in chosen if one.id not in included)
