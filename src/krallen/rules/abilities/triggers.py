"""Abilities that fire by themselves (A6). What a trigger does triggers nothing, so no chain can form."""

from msgspec import structs

from krallen.engine.ability import Trigger
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.perception import knows_square
from krallen.engine.rolling import roll
from krallen.rules.abilities.aiming import reached, within_range
from krallen.rules.abilities.areas import PlacedArea
from krallen.rules.abilities.effects import apply_effects, take_effect
from krallen.rules.abilities.questions import USE_TRIGGER
from krallen.rules.abilities.requirements import AttackMade, can_reach, pay, shortage, unfit_target, unmet_need
from krallen.rules.abilities.use import Use, game_of
from krallen.rules.targeting import in_line
from krallen.words import Text

_FIRES = Phrase(Text("{who}: {what}.", "{who}: {what}."))


def at_moment(fight: Fight, bearer: Creature, when: Trigger) -> None:
    """Fires the triggers that involve nobody else: on the bearer, or on those around it."""
    for ability in bearer.abilities.triggered.get(when, ()):
        _fire(fight, Use.of(ability, bearer), bearer, bearer)


def after_hit(fight: Fight, attacker: Creature, target: Creature, attack: AttackMade) -> None:
    """Fires the attacker's `hit`, and then the target's `hurt`. A game calls it after each weapon's hit."""
    for ability in attacker.abilities.triggered.get("hit", ()):
        _fire(fight, Use.of(ability, attacker), attacker, target, attack)
    for ability in target.abilities.triggered.get("hurt", ()) if attack.damage else ():
        on_attacker = ability.written.target != "self" and ability.written.area is None
        if not on_attacker or within_range(fight.known_to(target), attacker, ability.written.range):
            _fire(fight, Use.of(ability, target), target, attacker, attack._replace(weapon=None))


def answer_spell(fight: Fight, caster: Creature, actions: int) -> int:
    """Fires the `spell` triggers of the enemies who see a spell cast in range. Returns the successes that it loses."""
    lost = 0
    for bearer in fight.enemies_of(caster):
        for ability in bearer.abilities.triggered.get("spell", ()):
            known, use = fight.known_to(bearer), Use.of(ability, bearer)
            if check := ability.written.check:
                harder = structs.replace(check, difficulty=check.difficulty + actions * check.per_action)
                use.written = structs.replace(ability.written, check=harder)
            in_sight = knows_square(fight, bearer, caster) and in_line(known, caster)
            if in_sight and within_range(known, caster, ability.written.range):
                lost += _fire(fight, use, bearer, caster)
    return lost


def _fire(fight: Fight, use: Use, bearer: Creature, other: Creature, attack: AttackMade | None = None) -> int:
    """Fires one trigger if it may. `other` is the one hit, the attacker or the caster, and else the bearer."""
    known, ability, written = fight.known_to(bearer), use.ability, use.written
    if not bearer.fighting or unmet_need(known, ability, attack) or shortage(known, [use]):
        return 0
    if written.area is None and not _fits(fight, ability, bearer, other):
        return 0
    if written.ask and not USE_TRIGGER.ask(fight, bearer, about=ability.id):
        return 0
    fight.tell(Did(bearer.id, _FIRES, ability.name))
    pay(fight, bearer, use)
    if written.area is None:
        target = bearer if written.target == "self" else other
        use.named, targets = (target,), [target] if can_reach(written, target) else []
    else:
        if fight.board is None:
            use.named = tuple(one for one in fight.creatures.values() if one is not bearer)
        else:
            use.area = PlacedArea("around", written.area.extent, bearer.at, bearer.size)
        targets = reached(known, use, fight.creatures.values())
    if written.area is None and not targets:
        return apply_effects(fight, use, [])
    rolled = None
    if written.check is not None:
        placed = [one for one in targets if knows_square(fight, bearer, one)]
        rolled = roll(fight, bearer, game_of(fight.rules).check(known, use, written.check, placed))
    return take_effect(fight, use, targets, rolled)


def _fits(fight: Fight, ability: CompiledAbility, bearer: Creature, other: Creature) -> bool:
    """Returns whether the creature that a trigger is about is of the right kind."""
    if other is bearer or ability.written.target == "self":
        wanted = ability.written.needs.target_has
        return wanted is None or wanted in other.in_effect
    return unfit_target(fight.known_to(bearer), ability, other) is None
