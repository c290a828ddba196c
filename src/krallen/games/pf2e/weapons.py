"""What a weapon reaches, and the damage that it rolls (P2, P3, P5)."""

from collections.abc import Iterator
from typing import NamedTuple

from krallen.board import FEET_A_SQUARE, NO_SIGHT, Board, Square, distance, feet
from krallen.dice import parse_formula
from krallen.engine.events import Check, Reasons
from krallen.engine.known import Seen
from krallen.games.pf2e.damage import NO_TYPE, damage_check, type_name
from krallen.games.pf2e.sheet import Pf2eWeapon
from krallen.games.pf2e.state import FIST, Pf2eCreature
from krallen.words import Text, verbatim

INCREMENTS = 6
STRENGTH, DEXTERITY = "by strength", "by dexterity"
"""The traits of an attack with a melee weapon without `finesse`, and of any other."""

_SNEAK_ATTACK = Text("Sneak attack", "Hinterhältiger Angriff")
_DEADLY, _FATAL = Text("Deadly", "Tödlich"), Text("Fatal", "Fatal")


class DamagePart(NamedTuple):
    """One damage roll of a hit."""

    check: Check
    type: str
    doubles: bool = True
    at_least: int = 0

    def amount(self, total: int, doubled: bool) -> int:
        """Returns the damage that its roll's total comes to."""
        return max(self.at_least, total) * self.factor(doubled)

    def factor(self, doubled: bool) -> int:
        return 2 if doubled and self.doubles else 1


def weapon_name(creature: Pf2eCreature, id: str) -> Text:
    weapon = creature.stats.weapons[id]
    return Text("Fist", "Faust") if weapon is FIST else verbatim(weapon.name or id)


def traits(weapon: Pf2eWeapon) -> tuple[str, ...]:
    """Returns what a modifier's `needs` can ask of a Strike."""
    return "ranged" if weapon.ranged else "melee", DEXTERITY if weapon.ranged or weapon.finesse else STRENGTH


def in_range(attacker: Seen, weapon: Pf2eWeapon, at: Square, size: int) -> bool:
    """Returns whether a weapon is long enough or shoots far enough. A reach of 2 takes in two diagonals."""
    pair = attacker.at, attacker.size, at, size
    if weapon.ranged:
        return feet(*pair) <= (weapon.max_range or INCREMENTS * (weapon.range or 0))
    return distance(*pair) <= weapon.reach if weapon.reach <= 2 else feet(*pair) <= weapon.reach * FEET_A_SQUARE


def melee_weapons_reaching(board: Board | None, attacker: Pf2eCreature, at: Square, size: int) -> Iterator[str]:
    """Yields the ids of the melee weapons in hand, and last of the fist, that could strike a creature there."""
    for id in dict.fromkeys((*attacker.wielding, "unarmed")):
        weapon = attacker.stats.weapons[id]
        if not weapon.ranged and in_range(attacker, weapon, at, size):
            pair = attacker.at, attacker.size, at, size
            long = weapon.reach > 1
            if (
                not board
                or board.touches(*pair)
                or (long and board.sight(*pair) != NO_SIGHT and not board.window_bars(*pair))
            ):
                yield id


def damage_parts(
    attacker: Pf2eCreature, weapon: Pf2eWeapon, added: Reasons, sneak_attack: bool, critical: bool
) -> list[DamagePart]:
    """Returns the rolls of a hit, in their order. `sneak_attack` is whether the target is open to one."""
    type, formula = weapon.type or NO_TYPE, parse_formula(str(weapon.damage or FIST.damage))
    fatal = weapon.fatal if critical else None
    if fatal:
        formula = formula._replace(dice=tuple(parse_formula(fatal).dice[0] if one > 0 else one for one in formula.dice))
    own = damage_check(str(formula), added)
    parts = [DamagePart(own, type, at_least=1)]
    if sneak_attack and attacker.sheet.sneak_attack and (weapon.agile or weapon.finesse or weapon.ranged):
        parts.append(DamagePart(damage_check(attacker.sheet.sneak_attack, label=_SNEAK_ATTACK), type))
    for other, more in weapon.extra.items():
        label = Text("Damage roll ({type})", "Schadenswurf ({type})").fill(type=type_name(other))
        parts.append(DamagePart(damage_check(more, label=label), other))
    for dice, label in ((weapon.deadly if critical else None, _DEADLY), (fatal, _FATAL)):
        if dice:
            parts.append(DamagePart(damage_check(dice, label=label), type, doubles=False))
    return parts
