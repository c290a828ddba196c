"""What a use does to its targets and to its user, once it is paid for and its check is rolled (A2, A3)."""

from collections.abc import Sequence

from krallen.dice import Degree
from krallen.engine import resources
from krallen.engine.ability import Effect
from krallen.engine.condition_changes import give_all, lift, refresh, shorten
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase, Rolled
from krallen.engine.fight import Fight
from krallen.engine.perception import knows_square
from krallen.engine.rolling import roll
from krallen.rules.abilities.questions import buy_extras
from krallen.rules.abilities.use import Impact, Use, game_of
from krallen.rules.pushing import push, push_path
from krallen.words import Text

_DRAWS = Phrase(
    Text("A weapon comes to {who}'s hand.", "{who} hat eine Waffe zur Hand."),
    Text("{who} changes weapons.", "{who} wechselt die Waffe."),
)
_SHORTENED = Phrase(Text("{who}: “{what}” ends sooner ({amount}).", "{who}: „{what}“ endet früher ({amount})."))


def take_effect(fight: Fight, use: Use, targets: Sequence[Creature], rolled: Rolled | None) -> int:
    """Carries out a use after its check, if it has one. Returns by how much it weakens the spell that it answers."""
    game, user, extras = game_of(fight.rules), use.user, 0
    purchases: list[Effect] = []
    game.before_effects(fight, use, targets, rolled)
    if user is not None and rolled is not None and rolled.extras > 0:
        purchases, extras = buy_extras(fight, user, use, rolled.extras)
    if use.written.effect is not None and use.written.effect.damage is not None:
        game.roll_for_all(fight, use, user or targets[0])
    degrees = [None if rolled is None else game.degree(fight, use, rolled, one) for one in targets]
    return apply_effects(fight, use, list(zip(targets, degrees, strict=True)), purchases, extras)


def apply_effects(
    fight: Fight,
    use: Use,
    targets: Sequence[tuple[Creature, Degree | None]],
    purchases: Sequence[Effect] = (),
    extras: int = 0,
    dropped: Creature | None = None,
) -> int:
    """Applies, target by target, the save, the effect, the outcome and the purchases. Then each `self`, once.

    `dropped` is a target that the attack which brings the use has just put out of the fight.
    """
    written, user = use.written, use.user
    in_play = {one for one, _ in targets if one.in_play} | {dropped, user}
    on_attacker = written.when == "hurt" and written.area is None  # Its attack has given it away.
    unseen = {one for one, _ in targets if not (user is None or on_attacker or knows_square(fight, user, one))}
    applied = {"effect": written.effect} if written.effect else {}
    for target, degree in targets:
        if written.save is not None:
            degree = _saved(fight, use, target, target in unseen)
        effects = [written.effect] if written.effect else []
        if degree is not None and (outcome := written.outcome_for(degree)):
            effects.append(applied.setdefault(outcome, getattr(written, outcome)))
        unspent = extras
        for place, effect in enumerate([*effects, *purchases]):
            is_main = place == 0 and written.effect is not None
            apply(fight, target, Impact(use, effect, is_main, degree, unspent, target in unseen), target in in_play)
            unspent *= effect.damage is None
    happened = [*applied.values(), *(purchases if targets else ())]
    for effect in happened:
        if effect.self is not None and user is not None:
            apply(fight, user, Impact(use, effect.self), was_in_play=True)
    return sum(effect.weakens for effect in happened)


def _saved(fight: Fight, use: Use, target: Creature, secret: bool) -> Degree:
    assert use.written.save is not None
    known = None if use.user is None else fight.known_to(use.user)
    check = game_of(fight.rules).save(known, use, use.written.save, target)
    check.secret = secret
    return fight.rules.degree(roll(fight, target, check), check.difficulty or 0)


def apply(fight: Fight, target: Creature, impact: Impact, was_in_play: bool) -> None:
    """Applies one effect to one creature. One that has dropped out on the way gets nothing but the push."""
    game, effect, user = game_of(fight.rules), impact.effect, impact.use.user
    if effect.damage is not None and target.in_play:
        game.damage(fight, target, impact)
    if effect.harm and target.in_play:
        game.harm(fight, target, impact)
    if target.in_play or not was_in_play:
        if effect.heal:
            game.heal(fight, target, impact)
        _change_conditions(fight, target, impact)
    if effect.push and user is not None and user is not target and target.status not in ("fled", "fallen"):
        push(fight, target, push_path(fight, user, target, effect.push))
    if target.in_play or not was_in_play:
        for id, amount in effect.gain.items():
            resources.change(fight, target, id, amount)
        if effect.draws and effect.draws in target.sheet.weapons and not target.holds(effect.draws):
            game.draw(target, effect.draws)
            fight.tell(Did(target.id, _DRAWS))
            refresh(fight, target)


def _change_conditions(fight: Fight, target: Creature, impact: Impact) -> None:
    effect = impact.effect
    for id in effect.cures:
        lift(fight, target, id)
    for id, rounds in effect.shortens.items():
        if id in target.conditions and target.conditions[id].rounds is not None:
            fight.tell(Did(target.id, _SHORTENED, fight.compiled.word_for(id), rounds))
            shorten(fight, target, id, rounds)
    give_all(fight, target, effect.gives, impact.use.user)
