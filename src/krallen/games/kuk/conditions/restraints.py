"""Conditions that hold a creature fast, and the ways out of them."""

from collections.abc import Iterable

from krallen.engine.action import Choice, spread_over_turns
from krallen.engine.command import Command
from krallen.engine.condition_changes import lift
from krallen.engine.events import Check, Did, openly
from krallen.engine.known import Seen
from krallen.engine.refusal import impossible
from krallen.engine.rolling import roll
from krallen.engine.sheet import CreatureId
from krallen.games.kuk.checks import at, skill_check
from krallen.games.kuk.state import KukAction, KukCondition, KukFight, KukKnown, KukPlan
from krallen.rules.targeting import need_neighbour
from krallen.words import Text


class BreakIce(Command, frozen=True, kw_only=True, tag="break_ice"):
    target: CreatureId | None = None


class BreakIceAction(KukAction[BreakIce, Seen]):
    """K36."""

    command = BreakIce
    name = Text("Break the ice", "Eis zerschlagen")
    explains = Text(
        "Frees a frozen neighbour, who takes one damage for each round that was left.",
        "Befreit jemanden neben dir aus dem Eis. Jede übrige Runde kostet das befreite Wesen einen Schaden.",
    )
    group = "condition"
    _BREAKS = openly("{who} breaks the ice around {whom}.", "{who} zerschlägt das Eis um {whom}.")

    def prepare(self, known: KukKnown, plan: KukPlan[BreakIce, Seen]) -> Seen:
        frozen = need_neighbour(known, plan.command, plan.command.target)
        if Frozen.id not in frozen.visible_conditions:
            raise impossible("{who} is not frozen.", "{who} ist nicht eingefroren.", who=frozen.name)
        return frozen

    def resolve(self, fight: KukFight, plan: KukPlan[BreakIce, Seen]) -> None:
        frozen = fight.whole(plan.detail)
        rounds = frozen.conditions[Frozen.id].rounds if Frozen.id in frozen.conditions else None
        fight.tell(Did(plan.actor.id, self._BREAKS, whom=frozen.id))
        lift(fight, frozen, Frozen.id)
        if rounds:
            fight.rules.hurt(fight, frozen, rounds, Frozen.id, plain=False)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        for one in known.others():
            if Frozen.id in one.visible_conditions:
                label = Text("Free {who} from the ice", "{who} aus dem Eis befreien").fill(who=one.name)
                yield Choice(BreakIce(who=known.me.id, target=one.id), label)


class Frozen(KukCondition):
    id = "frozen"
    name = Text("Frozen", "Eingefroren")
    explains = Text(
        "Incapacitated until it thaws. A neighbour can break the ice, which hurts.",
        "Handlungsunfähig, bis es taut. Jemand daneben kann das Eis zerschlagen, doch das tut weh.",
    )
    mark = "❄️"
    plain = True
    incapacitates = True


class BreakFree(Command, frozen=True, tag="break_free"): ...


class BreakFreeAction(KukAction[BreakFree]):
    """K11."""

    command = BreakFree
    name = Text("Break free", "Sich befreien")
    explains = Text("Three actions and a check.", "Drei Aktionen und eine Probe.")
    group = "condition"
    _STRUGGLES = openly("{who} struggles against the bonds.", "{who} stemmt sich gegen die Fesseln.")

    def prepare(self, known: KukKnown, plan: KukPlan[BreakFree]) -> None:
        if Bound.id not in known.me.conditions:
            raise impossible("{who} is not bound.", "{who} ist nicht gebunden.", who=known.me.name)
        spread_over_turns(known, plan, self.id, 3)

    def checks(self, known: KukKnown, plan: KukPlan[BreakFree]) -> list[Check]:
        bonds = known.me.conditions[Bound.id]
        return [skill_check(known.me, self.id, bonds.skill, at(bonds.difficulty), plan.command)]

    def resolve(self, fight: KukFight, plan: KukPlan[BreakFree]) -> None:
        me = plan.actor
        fight.tell(Did(me.id, self._STRUGGLES))
        if roll(fight, me, self.checks(fight.known_to(me), plan)[0]).extras >= 0:
            lift(fight, me, Bound.id)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        return super().choices(known) if Bound.id in known.me.conditions else ()


class Bound(KukCondition):
    id = "bound"
    name = Text("Bound", "Gebunden")
    explains = Text(
        "Incapacitated, but it may try to break free: three actions and a check.",
        "Handlungsunfähig, darf aber versuchen, sich zu befreien: drei Aktionen und eine Probe.",
    )
    mark = "🪢"
    plain = True
    incapacitates = True
    escape = "break_free"
