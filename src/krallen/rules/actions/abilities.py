"""The commands of abilities, resources and hazards: `use`, `adjust` and `disarm` (A1, A5, A10)."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta

from krallen.board import distance
from krallen.dice import Degree
from krallen.engine import hazards, resources
from krallen.engine.ability import Ability, Effect, WrittenCheck
from krallen.engine.action import Action, Aim, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.engine.rolling import roll
from krallen.engine.sheet import IdOf, Name, ResourceId
from krallen.rules.abilities.action import AbilityAction
from krallen.rules.abilities.aiming import UseAbility, aim, apply_boosts
from krallen.rules.abilities.areas import AT_A_SQUARE, COMPASS, IN_A_DIRECTION
from krallen.rules.abilities.declared import check_spend
from krallen.rules.abilities.requirements import need_payable, refuse_if, unmet_need
from krallen.rules.abilities.use import Use, game_of
from krallen.rules.targeting import OUT_OF_REACH
from krallen.words import Text

_BUSY = Text("{who} is busy with something.", "{who} ist mit etwas beschäftigt.")
_WORKS_ON = Phrase(Text("{who} tries to disarm: {what}.", "{who} versucht zu entschärfen: {what}."), _BUSY)
_DISARMED = Phrase(Text("{what} is disarmed.", "{what} ist entschärft."))


class UseAction(AbilityAction[UseAbility]):
    command = UseAbility
    name = Text("Ability", "Fähigkeit")
    explains = Text("Use one of the abilities on your sheet.", "Setz eine der Fähigkeiten von deinem Bogen ein.")
    group = "ability"
    rank = 1
    exerts = True
    directions = tuple(COMPASS)
    told = Phrase(
        Text("{who} uses {what}.", "{who} setzt {what} ein."),
        Text("{who} uses an ability.", "{who} setzt eine Fähigkeit ein."),
    )
    told_on_target = Phrase(
        Text("{who} uses {what} on {whom}.", "{who} setzt {what} auf {whom} ein."),
        Text("{who} uses an ability on {whom}.", "{who} setzt eine Fähigkeit auf {whom} ein."),
    )
    in_vain = Phrase(Text("It reaches nobody.", "Es erreicht niemanden."))

    def cost_for(self, known: Known, command: UseAbility) -> int:
        ability = known.me.abilities.by_id.get(command.ability)
        if ability is None:
            return 0
        actions = ability.written.actions
        return min(actions, 1) if game_of(known.rules).spreads_over_turns else actions

    def is_attack(self, me: Creature, command: UseAbility) -> bool:
        ability = me.abilities.by_id.get(command.ability)
        return ability is not None and ability.written.counts_as == "attack"

    def check_unaimed(self, known: Known, command: UseAbility) -> None:
        need_payable(known, command, [self._unaimed(known, command)])

    def use_of(self, known: Known, command: UseAbility) -> Use:
        use = self._unaimed(known, command)
        need_payable(known, command, [use])
        aim(known, command, use)
        return use

    def damage_odds(self, known: Known, plan: Plan[UseAbility, Use]) -> Mapping[int, float]:
        return next(iter(self.odds_by_target(known, plan).values()), {}) if len(plan.targets) == 1 else {}

    def _unaimed(self, known: Known, command: UseAbility) -> Use:
        me = known.me
        ability = me.abilities.by_id.get(command.ability)
        if ability is None:
            raise impossible("{who} has no such ability.", "So eine Fähigkeit hat {who} nicht.", who=me.name)
        if ability.written.when != "use":
            raise impossible("“{name}” is not used this way.", "„{name}“ setzt man nicht so ein.", name=ability.name)
        refuse_if(command, unmet_need(known, ability))
        check_spend(command.spend, [ability])
        use = Use.of(ability, me)
        use.spend = command.spend
        apply_boosts(use, command, command.boost)
        return use

    def choices(self, known: Known) -> Iterable[Choice]:
        for id, ability in known.me.abilities.by_id.items():
            if ability.written.when == "use" and game_of(known.rules).is_offered(known, ability):
                command = UseAbility(who=known.me.id, ability=id)
                aim, group = aim_of(known, ability.written), game_of(known.rules).group_of(ability)
                yield Choice(command, ability.name, aim, ability.explains, group, ability.written.actions)


def aim_of(known: Known, written: Ability) -> Aim | None:
    """Returns the field of `use` that an ability is aimed by, if any."""
    if written.area is None:
        on_others = any(effect != Effect(self=effect.self) for _, effect in written.effects())
        needs_other = written.target != "any" or on_others or written.save or written.needs.target_has
        return "target" if written.target != "self" and needs_other else None
    if known.board is None:
        return "target"
    shape = written.area.shape
    return "square" if shape in AT_A_SQUARE else "direction" if shape in IN_A_DIRECTION else None


class Adjust(Command, frozen=True, kw_only=True, tag="adjust"):
    resource: ResourceId
    by: Annotated[int, Meta(ge=-100_000, le=100_000)]


class AdjustAction(Action[Adjust]):
    command = Adjust
    name = Text("Adjust a resource", "Vorrat ändern")
    explains = Text("Count it up or down by hand, at any time.", "Zähl ihn jederzeit von Hand hoch oder herunter.")
    cost = 0
    any_time = True
    needs_approval = False

    def prepare(self, known: Known, plan: Plan[Adjust]) -> None:
        if plan.command.resource not in known.me.resources:
            raise impossible("{who} has no such resource.", "So einen Vorrat hat {who} nicht.", who=known.me.name)

    def resolve(self, fight: Fight, plan: Plan[Adjust]) -> None:
        resources.change(fight, plan.actor, plan.command.resource, plan.command.by)

    def choices(self, known: Known) -> Iterable[Choice]:
        """Offers nothing: the screens offer it where they show the resource."""
        return ()


class Disarm(Command, frozen=True, kw_only=True, tag="disarm"):
    hazard: Annotated[Name, IdOf("hazards")]


class DisarmAction(Action[Disarm, WrittenCheck]):
    command = Disarm
    name = Text("Disarm", "Entschärfen")
    explains = Text(
        "One action and a check, on or beside a trap that you know of. A critical failure sets it off.",
        "Eine Aktion und eine Probe, auf oder neben einer bekannten Falle. Ein kritischer Fehlschlag löst sie aus.",
    )
    rank = 2

    def prepare(self, known: Known, plan: Plan[Disarm, WrittenCheck]) -> WrittenCheck:
        me, hazard = known.me, known.armed_hazards().get(plan.command.hazard)
        if hazard is None or hazard.disarm is None:
            raise impossible(
                "No such trap is known that can be disarmed.", "So eine entschärfbare Falle ist nicht bekannt."
            )
        if all(distance(me.at, me.size, known.square(at), 1) > 1 for at in hazard.at):
            forbid(plan.command, "too_far", OUT_OF_REACH)
        return hazard.disarm

    def checks(self, known: Known, plan: Plan[Disarm, WrittenCheck]) -> list[Check]:
        ability = CompiledAbility(self.id, Ability(check=plan.detail), lambda _: self.explains, name=self.name)
        use = Use(ability, ability.written, known.me, plan.command, self.id)
        return [game_of(known.rules).check(known, use, plan.detail, ())]

    def resolve(self, fight: Fight, plan: Plan[Disarm, WrittenCheck]) -> None:
        me, id = plan.actor, plan.command.hazard
        name, check = hazards.hazard_name(id, fight.scene.hazards[id]), self.checks(fight.known_to(me), plan)[0]
        fight.tell(Did(me.id, _WORKS_ON, name))
        degree = fight.rules.degree(roll(fight, me, check), check.difficulty or 0)
        if degree >= Degree.SUCCESS:
            fight.hazards[id].armed = False
            fight.tell(Did(me.id, _DISARMED, name))
        elif degree is Degree.CRITICAL_FAILURE:
            hazards.spring_all(fight, me, [id])

    def choices(self, known: Known) -> Iterable[Choice]:
        for id, hazard in known.armed_hazards().items():
            if hazard.disarm is not None:
                label = Text("Disarm: {name}", "Entschärfen: {name}").fill(name=hazards.hazard_name(id, hazard))
                yield Choice(Disarm(who=known.me.id, hazard=id), label)
