"""Carrying out one attack: find the target, hit it, hurt it, and work the manoeuvres."""

from msgspec import structs

from krallen.engine.command import Command
from krallen.engine.condition_changes import give, give_all
from krallen.engine.creature import ConditionState
from krallen.engine.events import Attacked, Did
from krallen.engine.rolling import roll
from krallen.engine.terms import FIGHTING
from krallen.games.kuk.attack_planning import PlannedAttack, manoeuvre_ease
from krallen.games.kuk.attack_rolls import attack_check, weapon_damage_check
from krallen.games.kuk.damage import hurt
from krallen.games.kuk.shoving import EXTRAS_A_SQUARE, shove, shove_path
from krallen.games.kuk.state import KukFight, KukKnown
from krallen.rules.targeting import HITS_SOMETHING, MISSES, finds, whoever_is_there


def strike(
    fight: KukFight, known: KukKnown, attack: PlannedAttack, for_attack: Command | None, for_damage: Command | None
) -> tuple[bool, bool]:
    """Returns whether the attack, and whether the damage, was rolled. The commands bring their pool dice and rulings."""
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
    found, extras = finds(fight, known, attack.target, blindly), -1
    if found:
        check = attack_check(known, attack, for_attack)
        check.secret = blindly
        extras = roll(fight, me, check).extras
    hit = extras >= 0 and bool(attack.target.id)
    if blindly:
        fight.tell(Did(me.id, HITS_SOMETHING if hit else MISSES))
    if hit:
        _land(fight, known, attack, extras, for_damage)
    return found, hit


def _land(fight: KukFight, known: KukKnown, attack: PlannedAttack, extras: int, command: Command | None) -> None:
    me, target = known.me, fight.whole(attack.target)
    manoeuvres, path, subdues = attack.manoeuvres, None, False
    if manoeuvres:
        subdues = any(one.subdues for one in manoeuvres)
        forced = command is not None and command.force
        if any(one.shoves for one in manoeuvres) and (manoeuvre_ease(known, target) > 0 or forced):
            path = shove_path(fight, me, target, min(attack.shove, 1 + extras // EXTRAS_A_SQUARE))
            extras -= EXTRAS_A_SQUARE * max(0, len(path) - 1)
    damage = roll(fight, me, weapon_damage_check(known, attack, extras, command)).extras
    hurt(fight, target, damage if damage > 0 else 0, subdues=subdues)
    if target.status == FIGHTING and (manoeuvres or attack.weapon.gives):
        give_all(fight, target, attack.weapon.gives, me)
        for one in manoeuvres:
            give_all(fight, target, one.gives, me)
            if one.unbalances:
                give(fight, target, "off_balance", ConditionState(fight.house.off_balance_rounds, source=me.id))
    if path is not None:
        shove(fight, target, path)
