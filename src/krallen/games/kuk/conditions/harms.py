"""Conditions that do one damage each time they run, and the ways to stop them (K34, K36)."""

from collections.abc import Iterable

from krallen.engine.action import Choice, spread_over_turns
from krallen.engine.command import Command
from krallen.engine.condition_changes import give, lift, shorten
from krallen.engine.creature import ConditionState
from krallen.engine.events import Check, Did, openly
from krallen.engine.known import Seen
from krallen.engine.refusal import impossible
from krallen.engine.rolling import roll
from krallen.engine.sheet import CreatureId
from krallen.games.kuk.checks import skill_check
from krallen.games.kuk.state import KukAction, KukCondition, KukCreature, KukFight, KukKnown, KukPlan
from krallen.rules.targeting import need_neighbour
from krallen.words import Text


class Harm(KukCondition):
    def at_turn_end(self, fight: KukFight, bearer: KukCreature) -> None:
        fight.rules.hurt(fight, bearer, 1, self.id, self.plain)


class Poisoned(Harm):
    id = "poisoned"
    name = Text("Poisoned", "Schadensgift")
    explains = Text(
        "One damage at the end of each turn, until it wears off or is cured.",
        "Ein Schaden am Ende jedes Zuges, bis es nachlässt oder geheilt wird.",
    )
    mark = "🧪"


class DropProne(Command, frozen=True, tag="drop_prone"): ...


class DropProneAction(KukAction[DropProne]):
    command = DropProne
    name = Text("Drop to the ground", "Zu Boden werfen")
    explains = Text("You are prone, and any fire on you is out.", "Du liegst am Boden, und Feuer an dir erlischt.")
    group = "condition"
    _DROPS = openly("{who} drops to the ground.", "{who} wirft sich zu Boden.")

    def prepare(self, known: KukKnown, plan: KukPlan[DropProne]) -> None:
        me = known.me
        if "prone" in me.conditions and Burning.id not in me.conditions:
            raise impossible("{who} is lying down already.", "{who} liegt schon am Boden.", who=me.name)

    def resolve(self, fight: KukFight, plan: KukPlan[DropProne]) -> None:
        fight.tell(Did(plan.actor.id, self._DROPS))
        give(fight, plan.actor, "prone", ConditionState())
        lift(fight, plan.actor, Burning.id)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        return super().choices(known) if Burning.id in known.me.conditions else ()


class Extinguish(Command, frozen=True, tag="extinguish"): ...


class ExtinguishAction(KukAction[Extinguish]):
    command = Extinguish
    name = Text("Put out the fire", "Löschen")
    explains = Text(
        "Three actions, on your feet. It provokes.", "Drei Aktionen, im Stehen. Das löst Gelegenheitsangriffe aus."
    )
    group = "condition"
    provokes = True

    def prepare(self, known: KukKnown, plan: KukPlan[Extinguish]) -> None:
        if Burning.id not in known.me.conditions:
            raise impossible("{who} is not burning.", "{who} brennt nicht.", who=known.me.name)
        spread_over_turns(known, plan, self.id, 3)

    def resolve(self, fight: KukFight, plan: KukPlan[Extinguish]) -> None:
        lift(fight, plan.actor, Burning.id)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        return super().choices(known) if Burning.id in known.me.conditions else ()


class Burning(Harm):
    id = "burning"
    name = Text("Burning", "Brennt")
    explains = Text(
        "One damage at the end of each turn. Drop to the ground, or take three actions to put it out.",
        "Ein Schaden am Ende jedes Zuges. Wirf dich zu Boden oder lösch dich mit drei Aktionen.",
    )
    mark = "🔥"
    plain = True


def _need_bleeding(creature: Seen) -> None:
    if Bleeding.id not in creature.visible_conditions:
        raise impossible("{who} is not bleeding.", "{who} blutet nicht.", who=creature.name)


class PressWound(Command, frozen=True, tag="press_wound"): ...


class PressWoundAction(KukAction[PressWound]):
    command = PressWound
    name = Text("Press the wound", "Wunde zuhalten")
    explains = Text("Bleeding does no damage this turn.", "Die Blutung macht in diesem Zug keinen Schaden.")
    group = "condition"
    _PRESSES = openly("{who} presses the wound.", "{who} hält sich die Wunde zu.")

    def prepare(self, known: KukKnown, plan: KukPlan[PressWound]) -> None:
        _need_bleeding(known.me)

    def resolve(self, fight: KukFight, plan: KukPlan[PressWound]) -> None:
        fight.tell(Did(plan.actor.id, self._PRESSES))

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        return super().choices(known) if Bleeding.id in known.me.conditions and known.round else ()


class Bandage(Command, frozen=True, kw_only=True, tag="bandage"):
    target: CreatureId | None = None


class BandageAction(KukAction[Bandage, Seen]):
    command = Bandage
    name = Text("Bandage", "Verbinden")
    explains = Text(
        "Three actions and a Medicine check, on yourself or a neighbour. "
        "Each success ends the bleeding a round sooner.",
        "Drei Aktionen und eine Probe auf Heilkunde, bei dir oder nebenan. "
        "Jeder Erfolg verkürzt die Blutung um eine Runde.",
    )
    group = "condition"
    _BANDAGES = openly("{who} bandages {whom}.", "{who} verbindet {whom}.")
    _BANDAGES_OWN = openly("{who} bandages their own wound.", "{who} verbindet sich.")

    def prepare(self, known: KukKnown, plan: KukPlan[Bandage, Seen]) -> Seen:
        patient = need_neighbour(known, plan.command, plan.command.target or known.me.id)
        _need_bleeding(patient)
        spread_over_turns(known, plan, f"bandage {patient.id}", 3)
        return patient

    def checks(self, known: KukKnown, plan: KukPlan[Bandage, Seen]) -> list[Check]:
        return [skill_check(known.me, "bandage", "medicine", [], plan.command)]

    def resolve(self, fight: KukFight, plan: KukPlan[Bandage, Seen]) -> None:
        me, patient = plan.actor, fight.whole(plan.detail)
        fight.tell(Did(me.id, self._BANDAGES_OWN) if patient is me else Did(me.id, self._BANDAGES, whom=patient.id))
        extras = roll(fight, me, self.checks(fight.known_to(me), plan)[0]).extras
        if Bleeding.id not in patient.conditions:
            return  # It follows from another condition, and lasts as long as that.
        if extras > 0 and patient.conditions[Bleeding.id].rounds is None:
            lift(fight, patient, Bleeding.id)
        elif extras > 0:
            shorten(fight, patient, Bleeding.id, extras)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        for one in known.allies():
            if Bleeding.id in one.conditions:
                label = Text("Bandage {who}", "{who} verbinden").fill(who=one.name)
                yield Choice(Bandage(who=known.me.id, target=one.id), label)


class Bleeding(Harm):
    id = "bleeding"
    name = Text("Bleeding", "Blutet")
    explains = Text(
        "One damage at the end of each turn, unless the wound is pressed. A bandage shortens it.",
        "Ein Schaden am Ende jedes Zuges, außer die Wunde wird zugehalten. Ein Verband verkürzt es.",
    )
    mark = "🩹"
    plain = True

    def at_turn_end(self, fight: KukFight, bearer: KukCreature) -> None:
        if "press_wound" not in bearer.done:
            super().at_turn_end(fight, bearer)
