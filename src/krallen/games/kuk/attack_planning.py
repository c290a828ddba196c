"""One attack with one weapon: whether it may be made, and with what (K21 to K27, K30)."""

from collections.abc import Mapping

from msgspec import Struct

from krallen.board import distance
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.known import Seen
from krallen.engine.modifiers import modified
from krallen.engine.refusal import forbid, impossible
from krallen.engine.sheet import Count, CreatureId, Name, Positive, Signed
from krallen.games.kuk.checks import MANOEUVRES_AGAINST
from krallen.games.kuk.conditions.moods import Mood
from krallen.games.kuk.manoeuvres import Manoeuvre
from krallen.games.kuk.sheet import Attribute, ManoeuvreId
from krallen.games.kuk.state import KukCreature, KukKnown
from krallen.games.kuk.stats import UNARMED, WeaponStats
from krallen.games.kuk.threat import unobstructed, within_reach
from krallen.rules.abilities.declared import check_declared
from krallen.rules.abilities.requirements import AttackMade
from krallen.rules.targeting import NO_LINE, OUT_OF_REACH, AnyAttack, in_line, need_no_window
from krallen.words import Text

DISTANCE_BANDS = 5

_NOT_IN_HAND = Text("{weapon} is not in hand.", "{weapon} ist nicht in der Hand.")
_NOT_LOADED = Text("{weapon} must be reloaded first.", "{weapon} muss erst nachgeladen werden.")
_WRONG_KIND = Text("“{manoeuvre}” does not go with this weapon.", "„{manoeuvre}“ passt nicht zu dieser Waffe.")
_STANDS_FIRM = Text(
    "Only a target that is off balance can be shoved.", "Schubsen geht nur, wenn das Ziel aus dem Gleichgewicht ist."
)


class KukAttack(AnyAttack, frozen=True, kw_only=True):
    """The fields of an attack and of an opportunity attack."""

    attribute: Attribute | None = None
    manoeuvres: tuple[ManoeuvreId, ...] = ()
    shove: Positive = 1
    spend: dict[Name, Count] | None = None
    split: tuple[Signed, Signed] | None = None
    second_target: CreatureId | None = None


class PlannedAttack(Struct, gc=False):
    target: Seen
    """A stand-in, if the attack goes blindly at a square."""
    weapon: WeaponStats
    manoeuvres: tuple[Manoeuvre, ...]
    attribute: str | None
    shove: int = 1
    repeats: int = 0
    share: int | None = None
    """Its dice, if a pool is split between two weapons."""
    opportunity: bool = False
    spend: Mapping[str, int] | None = None

    @property
    def kind(self) -> str:
        return "melee" if self.weapon.range is None else "ranged"

    @property
    def abilities(self) -> list[CompiledAbility]:
        """Those among its manoeuvres."""
        return [one.ability for one in self.manoeuvres if one.ability is not None]


def weapon_of(known: KukKnown, command: Command, id: str | None) -> WeaponStats:
    """Returns the weapon that an attack names: the first in hand unless it says otherwise."""
    me = known.me
    stats = me.stats
    weapon = stats.weapons.get(id or (me.wielding[0] if me.wielding else UNARMED))
    if weapon is None:
        raise impossible("{who} has no such weapon.", "So eine Waffe hat {who} nicht.", who=me.name)
    if weapon.id not in me.wielding and weapon.id != UNARMED:
        forbid(command, "not_possible", _NOT_IN_HAND, weapon=weapon.name)
    if weapon.reload and weapon.id in me.unloaded:
        forbid(command, "not_possible", _NOT_LOADED, weapon=weapon.name)
    return weapon


def plan_attack(
    known: KukKnown,
    command: Command,
    target: Seen,
    weapon: WeaponStats,
    declared: tuple[str, ...],
    attribute: str | None,
) -> PlannedAttack:
    me = known.me
    manoeuvres = manoeuvres_of(known, command, weapon, declared) if declared or me.in_effect else ()
    if not near_enough(known, weapon, target):
        forbid(command, "too_far", OUT_OF_REACH)
    if not has_line(known, weapon, target):
        if weapon.range is None:
            need_no_window(known, command, target.at, target.size)
        forbid(command, "no_line_of_sight", NO_LINE)
    if manoeuvres and any(one.shoves for one in manoeuvres) and not _may_hope_to_shove(known, target):
        forbid(command, "not_off_balance", _STANDS_FIRM)
    attack = PlannedAttack(target, weapon, manoeuvres, attribute or me.styles.get(weapon.skill))
    if manoeuvres and (abilities := attack.abilities):
        check_declared(known, command, abilities, target, AttackMade(attack.kind, weapon.id))
    return attack


def near_enough(known: KukKnown, weapon: WeaponStats, target: Seen) -> bool:
    if weapon.range is None:
        return within_reach(known.board, known.me, weapon, target)
    return distance_band(known, weapon.range, target) < DISTANCE_BANDS


def has_line(known: KukKnown, weapon: WeaponStats, target: Seen) -> bool:
    return unobstructed(known, target) if weapon.range is None else in_line(known, target)


def distance_band(known: KukKnown, range: int, target: Seen) -> int:
    """Returns 0 for a short distance up to 4 for an extreme one; more is out of range (K28)."""
    if known.board is None:
        return 0
    me = known.me
    squares = distance(me.at, me.size, target.at, target.size) or 1
    return (squares * (DISTANCE_BANDS if known.house.range_is == "maximum" else 1) - 1) // range


def manoeuvre_ease(known: KukKnown, target: Seen) -> int:
    """Returns how much easier each manoeuvre against it is. One who is off-guard counts as off balance (X4)."""
    return max(-modified(target.visible_modifiers, MANOEUVRES_AGAINST, 0), known.catches_off_guard(target))


def _may_hope_to_shove(known: KukKnown, target: Seen) -> bool:
    """Returns whether a shove may be declared on the off chance.

    A player cannot know that the target is off-guard, only hope for it.
    """
    hopes = (known.seat or not target.id) and (known.me.lurking or known.me.invisible)
    return hopes or manoeuvre_ease(known, target) > 0


def forced_manoeuvres(creature: KukCreature) -> list[str]:
    """Returns the manoeuvres that its conditions force on every melee attack (K26)."""
    return [one.manoeuvre for one in creature.in_effect.values() if isinstance(one, Mood)]


def manoeuvres_of(
    known: KukKnown, command: Command, weapon: WeaponStats, declared: tuple[str, ...]
) -> tuple[Manoeuvre, ...]:
    """Returns those that are declared, and those that the attacker's conditions force on a melee attack (K26)."""
    me, kind = known.me, "melee" if weapon.range is None else "ranged"
    stats = me.stats
    forced = forced_manoeuvres(me) if kind == "melee" else []
    chosen = []
    for id in dict.fromkeys([*declared, *forced]):
        manoeuvre = stats.manoeuvres.get(id)
        if manoeuvre is None:
            raise impossible("{who} knows no such manoeuvre.", "So ein Manöver kennt {who} nicht.", who=me.name)
        if manoeuvre.kind not in (kind, None):
            forbid(command, "not_possible", _WRONG_KIND, manoeuvre=manoeuvre.name)
        chosen.append(manoeuvre)
    included = {one.includes for one in chosen}
    return tuple(one for one in chosen if one.id not in included)
