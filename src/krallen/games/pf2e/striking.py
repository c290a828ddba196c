"""The rolls of one Strike, in a turn or as a reaction (P3, P5, S6, S8)."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from krallen.board import feet
from krallen.dice import Degree
from krallen.engine import perception
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.events import Attacked, Check, Did, Ruled, openly
from krallen.engine.known import Seen
from krallen.engine.modifiers import Modifier, reasons_for, weapon_trait
from krallen.engine.refusal import impossible
from krallen.engine.rolling import roll
from krallen.games.pf2e.armour_class import armour_class
from krallen.games.pf2e.checks import DAMAGE, d20_check
from krallen.games.pf2e.damage import deal
from krallen.games.pf2e.state import Pf2eCreature, Pf2eFight, Pf2eKnown
from krallen.games.pf2e.weapons import DamagePart, damage_parts, traits, weapon_name
from krallen.rules.abilities.declared import Declared, check_declared, declared_modifiers, pay_declared
from krallen.rules.abilities.requirements import AttackMade
from krallen.rules.abilities.triggers import after_hit
from krallen.rules.targeting import HITS_SOMETHING, MISSES, finding_check, finds, in_line, whoever_is_there
from krallen.words import Text

_LATER_ATTACK = Text("later attack", "weiterer Angriff")
_RANGE = Text("range", "Entfernung")
_DOUBLED = openly("A critical hit: double damage.", "Ein kritischer Treffer: doppelter Schaden.")


class PlannedStrike(NamedTuple):
    weapon: str
    target: Seen
    command: Command | None
    """The one whose own roll it is."""
    repeats: int = 0
    reaction: bool = False
    abilities: tuple[CompiledAbility, ...] = ()
    """Those that are declared with it."""


def attack_made(attacker: Pf2eCreature, weapon: str, damage: int = 0) -> AttackMade:
    return AttackMade("ranged" if attacker.stats.weapons[weapon].ranged else "melee", weapon, damage)


def _for_modifiers(known: Pf2eKnown, planned: PlannedStrike) -> tuple[tuple[str, ...], tuple[Modifier, ...]]:
    """Returns the traits of a Strike's rolls, and the modifiers of the abilities declared with it (A7)."""
    me = known.me
    more = declared_modifiers(me, planned.abilities) if planned.abilities else ()
    if not (me.needs_traits or more):
        return (), ()
    own = *traits(me.stats.weapons[planned.weapon]), weapon_trait(planned.weapon)
    return own + known.traits_against(planned.target), more


def later_attack_penalty(repeats: int, agile: bool = False) -> list[tuple[Text, int]]:
    return [(_LATER_ATTACK, (-4 if agile else -5) * min(repeats, 2))] if repeats else []


def with_abilities(known: Pf2eKnown, command: Command, planned: PlannedStrike, ids: Iterable[str]) -> PlannedStrike:
    """Returns the Strike with these abilities declared, or raises `Refusal`."""
    me, abilities = known.me, []
    for id in dict.fromkeys(ids):
        ability = me.abilities.by_id.get(id)
        if ability is None or ability.written.when != "attack":
            raise impossible("{who} knows no such manoeuvre.", "So ein Manöver kennt {who} nicht.", who=me.name)
        abilities.append(ability)
    if not abilities:
        return planned
    check_declared(known, command, abilities, planned.target, attack_made(me, planned.weapon))
    return planned._replace(abilities=tuple(abilities))


def attack_check(known: Pf2eKnown, planned: PlannedStrike) -> Check:
    me, target = known.me, planned.target
    weapon = me.stats.weapons[planned.weapon]
    bonus = [(weapon_name(me, planned.weapon), weapon.bonus), *later_attack_penalty(planned.repeats, weapon.agile)]
    if weapon.range and not weapon.max_range:
        beyond = max(0, feet(me.at, me.size, target.at, target.size) - 1) // weapon.range
        bonus += [(_RANGE, -2 * beyond)] if beyond else []
    ac = armour_class(known, target, not weapon.ranged, planned.command)
    against = [*ac.parts, *((one.name, one.written.difficulty) for one in planned.abilities if one.written.difficulty)]
    its_traits, more = _for_modifiers(known, planned)
    check = d20_check(me, "attack", bonus, against, planned.command, traits=its_traits, more=more)
    check.unsure = ac.unsure
    return check


def parts_of_hit(known: Pf2eKnown, planned: PlannedStrike, critical: bool) -> list[DamagePart]:
    me, whole = known.me, known.inspect(planned.target)
    weapon = me.stats.weapons[planned.weapon]
    sneak_attack = (
        me.sheet.sneak_attack is not None
        and not (whole and whole.is_immune("precision"))
        and armour_class(known, planned.target, not weapon.ranged, planned.command).off_guard
    )
    its_traits, more = _for_modifiers(known, planned)
    return damage_parts(me, weapon, reasons_for(me.modifiers + more, (DAMAGE,), its_traits), sneak_attack, critical)


def is_doubled(target: Pf2eCreature | None, critical: bool) -> bool:
    """Returns whether a hit does double damage. None is a target whose sheet is closed."""
    return critical and not (target and target.is_immune("critical_hits"))


def rolls_of(known: Pf2eKnown, planned: PlannedStrike) -> list[Check]:
    """Returns the rolls of a plain hit."""
    flat = finding_check(known, planned.target, not planned.target.id)
    damage = [part.check for part in parts_of_hit(known, planned, critical=False)]
    return [*([flat] if flat else []), attack_check(known, planned), *damage]


def strike(fight: Pf2eFight, attacker: Pf2eCreature, planned: PlannedStrike) -> Degree:
    """Makes a Strike, and returns how well it went."""
    known, named = fight.known_to(attacker), planned.target
    blindly, target = not named.id, whoever_is_there(fight, attacker, named)
    planned, name = planned._replace(target=target), weapon_name(attacker, planned.weapon)
    declared_names = tuple(one.name for one in planned.abilities)
    if blindly:
        fight.tell(Attacked(attacker.id, name, declared_names, square=named.at))
    else:
        fight.tell(Attacked(attacker.id, name, declared_names, opportunity=planned.reaction, whom=target.id))
    pay_declared(fight, attacker, planned.abilities)
    degree, declared = Degree.FAILURE, Declared(fight, attacker, planned.abilities, target)
    if found := finds(fight, known, target, blindly):
        check = attack_check(known, planned)
        check.secret = blindly
        degree = fight.rules.degree(roll(fight, attacker, check), check.difficulty or 0)
    if not target.id or not (in_line(known, target) or (planned.command and planned.command.force)):
        degree = min(degree, Degree.FAILURE)
    if blindly:
        fight.tell(Did(attacker.id, HITS_SOMETHING if degree >= Degree.SUCCESS else MISSES))
    if degree >= Degree.SUCCESS or not blindly:
        fight.draw_in(target)
    if degree >= Degree.SUCCESS:
        damage = _hit(fight, known, planned, target, degree is Degree.CRITICAL_SUCCESS, blindly)
        declared.take_effect(degree, damage)
        after_hit(fight, attacker, target, attack_made(attacker, planned.weapon, damage))
    elif blindly:
        declared.miss_blindly()
    else:
        declared.take_effect(degree if found else None)
    attacker.taking_cover = False
    perception.reveal(fight, attacker)
    perception.update_secrets(fight, attacker)
    return degree


def _hit(
    fight: Pf2eFight, known: Pf2eKnown, planned: PlannedStrike, target: Pf2eCreature, critical: bool, blindly: bool
) -> int:
    """Rolls and deals the damage of a hit, and returns how much the target took."""
    attacker, doubled = known.me, is_doubled(target, critical)
    by_type: Counter[str] = Counter()
    for part in parts_of_hit(known, planned, critical):
        by_type[part.type] += part.amount(roll(fight, attacker, part.check).total, doubled)
    if doubled:
        fight.tell(Ruled(attacker.id, _DOUBLED.own) if blindly else Did(attacker.id, _DOUBLED))
    return deal(fight, target, by_type, critical=critical, from_strike=True)
