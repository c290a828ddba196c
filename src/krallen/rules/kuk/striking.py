"""Carrying out one blow: find the target, hit it, hurt it, and work the manoeuvres."""

from msgspec import structs

from krallen.engine.afflictions import give, give_all
from krallen.engine.commands import Command
from krallen.engine.creature import Affliction
from krallen.engine.events import Attacked, Did
from krallen.engine.known import Known
from krallen.engine.rolling import roll
from krallen.engine.terms import FIGHTING
from krallen.rules.common.targeting import HITS_SOMETHING, MISSES, finds, off_guard, whoever_is_there
from krallen.rules.kuk.attack_rolls import attack_check, blow_damage_check
from krallen.rules.kuk.blows import Blow, off_balance
from krallen.rules.kuk.shoving import EXTRAS_A_SQUARE, shove, shove_path
from krallen.rules.kuk.wounds import hurt


def strike(known: Known, blow: Blow, for_attack: Command | None, for_damage: Command | None) -> tuple[bool, bool]:
    """Says whether the attack, and whether the damage, was rolled. The commands bring their pool dice and rulings."""
    fight, me, arm = known.fight, known.me, blow.arm
    blindly = not blow.target.id
    names = tuple([one.name for one in blow.manoeuvres]) if blow.manoeuvres else ()
    if blindly:
        fight.tell(Attacked(me.id, arm.name, names, square=blow.target.at))
        blow = structs.replace(blow, target=whoever_is_there(fight, me, blow.target))
    else:
        fight.tell(Attacked(me.id, arm.name, names, blow.opportunity, whom=blow.target.id))
    if arm.reload and arm.id not in me.unloaded:
        me.unloaded += (arm.id,)
    found, extras = finds(known, blow.target, blindly), -1
    if found:
        check = attack_check(known, blow, for_attack)
        check.secret = blindly
        extras = roll(fight, me, check).extras
    hit = extras >= 0 and bool(blow.target.id)
    if blindly:
        fight.tell(Did(me.id, HITS_SOMETHING if hit else MISSES))
    if hit:
        _land(known, blow, extras, for_damage)
    return found, hit


def _land(known: Known, blow: Blow, extras: int, command: Command | None) -> None:
    fight, me, target = known.fight, known.me, blow.target
    manoeuvres, path, subdues = blow.manoeuvres, None, False
    if manoeuvres:
        subdues = any(one.subdues for one in manoeuvres)
        forced = command is not None and command.force
        if any(one.shoves for one in manoeuvres) and (off_balance(target) or off_guard(fight, target, me) or forced):
            path = shove_path(fight, me, target, min(blow.shove, 1 + extras // EXTRAS_A_SQUARE))
            extras -= EXTRAS_A_SQUARE * max(0, len(path) - 1)
    damage = roll(fight, me, blow_damage_check(known, blow, extras, command)).extras
    hurt(fight, target, damage if damage > 0 else 0, subdues=subdues)
    if target.status == FIGHTING and (manoeuvres or blow.arm.gives):
        give_all(fight, target, blow.arm.gives, me)
        for one in manoeuvres:
            give_all(fight, target, one.gives, me)
            if one.unbalances:
                give(fight, target, "off_balance", Affliction(fight.house.off_balance_rounds, source=me.id))
    if path is not None:
        shove(fight, target, path)
