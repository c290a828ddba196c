"""Carrying out one attack: find the target, hit it, hurt it, and work the manoeuvres."""

from msgspec import structs

from krallen.dice import Degree
from krallen.engine.command import Command
from krallen.engine.condition_changes import give, give_all
from krallen.engine.creature import ConditionState
from krallen.engine.events import Attacked, Did, Rolled
from krallen.engine.rolling import roll
from krallen.engine.terms import FIGHTING
from krallen.games.kuk.attack_planning import PlannedAttack, manoeuvre_ease
from krallen.games.kuk.attack_rolls import attack_check, weapon_damage_check
from krallen.games.kuk.damage import hurt
from krallen.games.kuk.state import KukCreature, KukFight, KukKnown
from krallen.rules.abilities.declared import Declared
from krallen.rules.abilities.requirements import AttackMade
from krallen.rules.abilities.triggers import after_hit
from krallen.rules.pushing import push, push_path
from krallen.rules.targeting import HITS_SOMETHING, MISSES, finds, whoever_is_there

EXTRAS_A_SQUARE = 2
"""What each square of a shove costs, after the first (K24)."""


def strike(
    fight: KukFight, known: KukKnown, attack: PlannedAttack, for_attack: Command | None, for_damage: Command | None
) -> tuple[bool, bool]:
    """Returns whether the attack, and whether the damage, was rolled. The commands bring pool dice and rulings."""
    me, weapon = known.me, attack.weapon
    blindly = not attack.target.id
    names = tuple([one.name for one in attack.manoeuvres]) if attack.manoeuvres else ()
    if blindly:
        fight.tell(Attacked(me.id, weapon.name, names, square=attack.target.at))
        attack = structs.replace(attack, target=whoever_is_there(fight, me, attack.target))
    else:
        fight.tell(Attacked(me.id, weapon.name, names, attack.opportunity, whom=attack.target.id))
    if weapon.reload and weapon.id not in me.unloaded:
        me.unloaded += (weapon.id,)
    found, rolled = finds(fight, known, attack.target, blindly), None
    if found:
        check = attack_check(known, attack, for_attack)
        check.secret = blindly
        rolled = roll(fight, me, check)
    extras = -1 if rolled is None else rolled.extras
    hit = extras >= 0 and bool(attack.target.id)
    if blindly:
        fight.tell(Did(me.id, HITS_SOMETHING if hit else MISSES))
    if attack.target.left_out and (hit or not blindly):
        fight.draw_in(attack.target)
    if hit and rolled is not None:
        _land(fight, known, attack, rolled, extras, for_damage)
    elif attack.manoeuvres:
        _miss(fight, me, attack, rolled, blindly)
    return found, hit


def _miss(fight: KukFight, attacker: KukCreature, attack: PlannedAttack, rolled: Rolled | None, blindly: bool) -> None:
    declared = Declared(fight, attacker, attack.abilities, fight.whole(attack.target))
    if blindly:
        declared.miss_blindly()
    else:
        declared.take_effect(None if rolled is None else _degree(fight, rolled))


def _land(
    fight: KukFight, known: KukKnown, attack: PlannedAttack, rolled: Rolled, extras: int, command: Command | None
) -> None:
    """Applies a hit: the damage, what weapon and manoeuvres give, the shove, the abilities, and the triggers."""
    me, target = known.me, fight.whole(attack.target)
    manoeuvres, path, subdues, declared = attack.manoeuvres, None, False, None
    if manoeuvres:
        subdues = any(one.subdues for one in manoeuvres)
        forced = command is not None and command.force
        if any(one.shoves for one in manoeuvres) and (manoeuvre_ease(known, target) > 0 or forced):
            path = push_path(fight, me, target, min(attack.shove, 1 + extras // EXTRAS_A_SQUARE))
            extras -= EXTRAS_A_SQUARE * max(0, len(path) - 1)
        if abilities := [one for one in attack.abilities if not one.short_form]:
            declared = Declared(fight, me, abilities, target)
            extras = declared.buy(attack.spend, extras)
    damage = roll(fight, me, weapon_damage_check(known, attack, extras, command)).extras
    damage = hurt(fight, target, damage if damage > 0 else 0, subdues=subdues)
    if target.status == FIGHTING and (manoeuvres or attack.weapon.gives):
        _give(fight, me, target, attack)
    if path is not None:
        push(fight, target, path)
    if declared is not None:
        declared.take_effect(_degree(fight, rolled), damage)
    if me.abilities.triggered or target.abilities.triggered:
        after_hit(fight, me, target, AttackMade(attack.kind, attack.weapon.id, damage))


def _give(fight: KukFight, me: KukCreature, target: KukCreature, attack: PlannedAttack) -> None:
    give_all(fight, target, attack.weapon.gives, me)
    for one in attack.manoeuvres:
        give_all(fight, target, one.gives, me)
        if one.unbalances:
            give(fight, target, "off_balance", ConditionState(fight.house.off_balance_rounds, source=me.id))
        if one.ability is not None and one.ability.short_form:
            Declared(fight, me, [one.ability], target).take_effect(Degree.SUCCESS)


def _degree(fight: KukFight, rolled: Rolled) -> Degree:
    return fight.rules.degree(rolled, rolled.check.difficulty or 0)
