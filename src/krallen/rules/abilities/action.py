"""The base of the actions that use an ability: `use` itself, and a game's short forms such as casting (A1)."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from krallen.board import Square
from krallen.engine import perception
from krallen.engine.ability import Effect
from krallen.engine.action import Action, Cmd, K, Plan, spread_over_turns
from krallen.engine.creature import ATTACKS_BY_ABILITY, Creature
from krallen.engine.events import Check, Did, Phrase, Rolled
from krallen.engine.fight import Fight
from krallen.engine.known import Known, Seen
from krallen.engine.rolling import roll
from krallen.rules.abilities.aiming import known_targets, reached
from krallen.rules.abilities.effects import apply_effects, take_effect
from krallen.rules.abilities.requirements import need_payable, pay
from krallen.rules.abilities.triggers import answer_spell
from krallen.rules.abilities.use import Use, game_of
from krallen.rules.targeting import finding_check, in_line, whoever_is_there
from krallen.words import Text

_REPEATS = {"attack": "attack", "spell": "spell finished"}
"""Where `Creature.done` counts each kind."""
_FRIEND_HIT = Text("This would hit {who} too.", "Das träfe auch {who}.")
_WEAKENED = Phrase(Text("{who}'s spell loses successes: {amount}.", "Der Zauber von {who} verliert Erfolge: {amount}."))


class AbilityAction(Action[Cmd, Use, Creature, Fight, K]):
    """A subclass says which ability a command means, what it is aimed at, and how it is told."""

    told: Phrase
    told_on_target: Phrase
    in_vain: Phrase

    def use_of(self, known: K, command: Cmd) -> Use:
        """Returns the use with its aim filled in, or raises `Refusal`."""
        raise NotImplementedError

    def prepare(self, known: K, plan: Plan[Cmd, Use]) -> Use:
        use, game = self.use_of(known, plan.command), game_of(known.rules)
        written = use.written
        use.command, use.purpose = plan.command, self.id
        if written.counts_as and known.my_turn:
            use.repeats = known.me.done.get(_REPEATS[written.counts_as], 0)
        need_payable(known, plan.command, [use])
        game.check_use(known, plan.command, use)
        if written.is_harmful or (written.counts_as == "attack" and written.target != "self"):
            plan.targets = tuple(known_targets(known, use))
        plan.provokes = written.provokes
        if written.actions and game.spreads_over_turns:
            spread_over_turns(known, plan, f"{self.id} {use.ability.id}", written.actions)
        return use

    def title(self, plan: Plan[Cmd, Use]) -> Text:
        return plan.detail.ability.name

    def reveals_first(self, plan: Plan[Cmd, Use]) -> bool:
        unfinished = plan.effort is not None and plan.effort[1] < plan.effort[2]
        return unfinished or plan.detail.written.counts_as != "attack"

    def area(self, known: Known, plan: Plan[Cmd, Use]) -> list[Square]:
        return [] if plan.detail.area is None or known.board is None else plan.detail.area.squares(known.board)

    def warnings(self, known: Known, plan: Plan[Cmd, Use]) -> list[Text]:
        friends = [_FRIEND_HIT.fill(who=one.name) for one in plan.targets if one.side == known.me.side]
        return friends + game_of(known.rules).warnings(known, plan.detail, known_targets(known, plan.detail))

    def checks(self, known: Known, plan: Plan[Cmd, Use]) -> list[Check]:
        """Returns the flat check, the check, the saves of those whose sheets are open, and the likeliest damage."""
        use, game = plan.detail, game_of(known.rules)
        targets, written = known_targets(known, use), use.written
        checks = [check for check in (_flat_check(known, use), _own_check(known, use, targets)) if check]
        for whole in map(known.inspect, targets):
            if written.save is not None and whole is not None:
                checks.append(game.save(known, use, written.save, whole))
                checks[-1].target = whole.id
        usual: Sequence[Effect | None] = written.effect, written.failure if written.save else written.success
        for effect in usual:
            if effect is not None and effect.damage is not None:
                checks += game.damage_checks(known, use, effect, targets or [known.stand_in(known.me.at)])
        return checks

    def damage_to_each(self, known: Known, plan: Plan[Cmd, Use]) -> dict[str, float]:
        each = self.odds_by_target(known, plan) if len(plan.targets) > 1 else {}
        return {id: sum(amount * chance for amount, chance in odds.items()) for id, odds in each.items() if odds}

    def odds_by_target(self, known: Known, plan: Plan[Cmd, Use]) -> dict[str, Mapping[int, float]]:
        """Returns each amount of damage with its chance, for each target of a harmful use that would be finished."""
        use, game = plan.detail, game_of(known.rules)
        if not use.written.is_harmful or (plan.effort is not None and plan.effort[1] < plan.effort[2]):
            return {}
        checks = self.checks(known, plan)
        return {
            one.id: game.damage_odds(known, use, one, [check for check in checks if check.target in (None, one.id)])
            for one in plan.targets
        }

    def resolve(self, fight: Fight, plan: Plan[Cmd, Use]) -> None:
        me, use = plan.actor, plan.detail
        known, named = fight.known_to(me), use.named[0] if len(use.named) == 1 else me
        on_target = bool(named.id) and named is not me
        phrase = (self.told_on_target if on_target else self.told)._replace(reveals=use.written.counts_as == "attack")
        fight.tell(Did(me.id, phrase, use.ability.name, whom=named.id if on_target else None))
        pay(fight, me, use)
        self._count(fight, me, use)
        flat = _flat_check(known, use)
        if flat is None or roll(fight, me, flat).extras >= 0:
            self._carry_out(fight, known, use)
        else:
            self._fail(fight, me, use)
        if use.written.counts_as == "attack":
            for target in plan.targets:
                fight.draw_in(target)
            _reveal_attacker(fight, me)

    def on_stopped(self, fight: Fight, plan: Plan[Cmd, Use]) -> None:
        if plan.detail.written.counts_as == "attack":
            self._count(fight, plan.actor, plan.detail)
            _reveal_attacker(fight, plan.actor)

    def _count(self, fight: Fight, me: Creature, use: Use) -> None:
        kind = use.written.counts_as
        if kind and fight.turn == me.id:
            me.done[_REPEATS[kind]] = use.repeats + 1
            if kind == "attack":
                me.done[ATTACKS_BY_ABILITY] = me.done.get(ATTACKS_BY_ABILITY, 0) + 1

    def _carry_out(self, fight: Fight, known: Known, use: Use) -> None:
        me = known.me
        check = _own_check(known, use, known_targets(known, use))
        if use.blindly:
            use.named = tuple(whoever_is_there(fight, me, one) for one in use.named)
        targets = reached(known, use, fight.creatures.values()) if _has_line(known, use) else []
        rolled = None if check is None else roll(fight, me, check)
        if use.written.counts_as == "spell" and (lost := answer_spell(fight, me, use.written.actions)):
            fight.tell(Did(me.id, _WEAKENED, amount=lost))
            if rolled is None or rolled.result <= lost:
                self._fail(fight, me, use)
                return
            rolled = structs.replace(rolled, result=rolled.result - lost)
        if _is_in_vain(use, targets, rolled):
            fight.tell(Did(me.id, self.in_vain))
        take_effect(fight, use, targets, rolled)

    def _fail(self, fight: Fight, me: Creature, use: Use) -> None:
        """Leaves a use with no target and no check."""
        fight.tell(Did(me.id, self.in_vain))
        game_of(fight.rules).before_effects(fight, use, [], None)
        apply_effects(fight, use, [])


def _flat_check(known: Known, use: Use) -> Check | None:
    return None if use.sought is None else finding_check(known, use.sought, use.blindly)


def _own_check(known: Known, use: Use, targets: Sequence[Seen]) -> Check | None:
    if use.written.check is None:
        return None
    check = game_of(known.rules).check(known, use, use.written.check, targets)
    check.secret = use.blindly
    return check


def _has_line(known: Known, use: Use) -> bool:
    """Returns whether the line of sight is really there: a player plans on the map as they remember it."""
    ends = use.named if use.area is None or use.named else (known.stand_in(use.area.at),)
    return (use.command is not None and use.command.force) or all(in_line(known, one) for one in ends)


def _is_in_vain(use: Use, targets: Sequence[Creature], rolled: Rolled | None) -> bool:
    """Returns whether to say that nothing comes of it. An empty area is never called so, as that would tell."""
    if use.ability.short_form and rolled is not None and rolled.extras < 0:
        return True
    return not targets and use.written.area is None


def _reveal_attacker(fight: Fight, me: Creature) -> None:
    me.taking_cover = False
    perception.reveal(fight, me)
    perception.update_secrets(fight, me)
