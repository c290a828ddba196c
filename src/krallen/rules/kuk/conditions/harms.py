"""Conditions that do one damage each time they run, and the ways to stop them (K34, K36)."""

from collections.abc import Iterable

from krallen.engine import commands
from krallen.engine.action import Action, Choice, Plan, spread_over_turns
from krallen.engine.afflictions import give, lift, shorten
from krallen.engine.condition import Condition
from krallen.engine.creature import Affliction, Creature
from krallen.engine.events import Check, Did, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import impossible
from krallen.engine.rolling import roll
from krallen.rules.common.targeting import need_neighbour
from krallen.rules.kuk.checks import skill_check
from krallen.words import Text


class Harm(Condition):
    def runs(self, fight: Fight, bearer: Creature) -> None:
        fight.rules.hurt(fight, bearer, 1, self.id, self.plain)


class Poisoned(Harm):
    id = "poisoned"
    name = Text("Poisoned", "Schadensgift")
    explains = Text(
        "One damage at the end of each turn, until it wears off or is cured.",
        "Ein Schaden am Ende jedes Zuges, bis es nachlässt oder geheilt wird.",
    )
    mark = "🧪"


class DropProne(Action[commands.DropProne]):
    command = commands.DropProne
    name = Text("Drop to the ground", "Zu Boden werfen")
    explains = Text("You are prone, and any fire on you is out.", "Du liegst am Boden, und Feuer an dir erlischt.")
    group = "condition"
    _DROPS = openly("{who} drops to the ground.", "{who} wirft sich zu Boden.")

    def prepare(self, known: Known, plan: Plan[commands.DropProne]) -> None:
        me = known.me
        if "prone" in me.conditions and Burning.id not in me.conditions:
            raise impossible("{who} is lying down already.", "{who} liegt schon am Boden.", who=me.name)

    def resolve(self, fight: Fight, plan: Plan[commands.DropProne]) -> None:
        fight.tell(Did(plan.actor.id, self._DROPS))
        give(fight, plan.actor, "prone", Affliction())
        lift(fight, plan.actor, Burning.id)

    def choices(self, known: Known) -> Iterable[Choice]:
        return super().choices(known) if Burning.id in known.me.conditions else ()


class Extinguish(Action[commands.Extinguish]):
    command = commands.Extinguish
    name = Text("Put out the fire", "Löschen")
    explains = Text(
        "Three actions, on your feet. It provokes.", "Drei Aktionen, im Stehen. Das löst Gelegenheitsangriffe aus."
    )
    group = "condition"
    provokes = True

    def prepare(self, known: Known, plan: Plan[commands.Extinguish]) -> None:
        if Burning.id not in known.me.conditions:
            raise impossible("{who} is not burning.", "{who} brennt nicht.", who=known.me.name)
        spread_over_turns(known, plan, self.id, 3)

    def resolve(self, fight: Fight, plan: Plan[commands.Extinguish]) -> None:
        lift(fight, plan.actor, Burning.id)

    def choices(self, known: Known) -> Iterable[Choice]:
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
    brings = (DropProne(), Extinguish())


def _need_bleeding(creature: Creature) -> None:
    if Bleeding.id not in creature.conditions:
        raise impossible("{who} is not bleeding.", "{who} blutet nicht.", who=creature.name)


class PressWound(Action[commands.PressWound]):
    command = commands.PressWound
    name = Text("Press the wound", "Wunde zuhalten")
    explains = Text("Bleeding does no damage this turn.", "Die Blutung macht in diesem Zug keinen Schaden.")
    group = "condition"
    _PRESSES = openly("{who} presses the wound.", "{who} hält sich die Wunde zu.")

    def prepare(self, known: Known, plan: Plan[commands.PressWound]) -> None:
        _need_bleeding(known.me)

    def resolve(self, fight: Fight, plan: Plan[commands.PressWound]) -> None:
        fight.tell(Did(plan.actor.id, self._PRESSES))

    def choices(self, known: Known) -> Iterable[Choice]:
        return super().choices(known) if Bleeding.id in known.me.conditions and known.fight.round else ()


class Bandage(Action[commands.Bandage]):
    command = commands.Bandage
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

    def prepare(self, known: Known, plan: Plan[commands.Bandage]) -> None:
        plan.detail = need_neighbour(known, plan.command, plan.command.target or known.me.id)
        _need_bleeding(plan.detail)
        spread_over_turns(known, plan, f"bandage {plan.detail.id}", 3)

    def checks(self, known: Known, plan: Plan[commands.Bandage]) -> list[Check]:
        return [skill_check(known.me, "bandage", "medicine", [], plan.command)]

    def resolve(self, fight: Fight, plan: Plan[commands.Bandage]) -> None:
        me, patient = plan.actor, plan.detail
        fight.tell(Did(me.id, self._BANDAGES_OWN) if patient is me else Did(me.id, self._BANDAGES, whom=patient.id))
        extras = roll(fight, me, self.checks(Known(fight, me), plan)[0]).extras
        if extras > 0 and patient.conditions[Bleeding.id].rounds is None:
            lift(fight, patient, Bleeding.id)
        elif extras > 0:
            shorten(fight, patient, Bleeding.id, extras)

    def choices(self, known: Known) -> Iterable[Choice]:
        for one in known.fight.creatures.values():
            if one.side == known.me.side and Bleeding.id in one.conditions:
                label = Text("Bandage {who}", "{who} verbinden").fill(who=one.name)
                yield Choice(commands.Bandage(who=known.me.id, target=one.id), label)


class Bleeding(Harm):
    id = "bleeding"
    name = Text("Bleeding", "Blutet")
    explains = Text(
        "One damage at the end of each turn, unless the wound is pressed. A bandage shortens it.",
        "Ein Schaden am Ende jedes Zuges, außer die Wunde wird zugehalten. Ein Verband verkürzt es.",
    )
    mark = "🩹"
    plain = True
    brings = (PressWound(), Bandage())

    def runs(self, fight: Fight, bearer: Creature) -> None:
        if "press_wound" not in bearer.done:
            super().runs(fight, bearer)
