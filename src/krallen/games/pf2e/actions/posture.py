"""Standing up and dropping prone, which provoke once they are done (P8, P10)."""

from collections.abc import Iterable

from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.condition_changes import give, lift
from krallen.engine.creature import ConditionState
from krallen.engine.refusal import impossible
from krallen.games.pf2e.provoking import take_reactive_strikes
from krallen.games.pf2e.state import Pf2eAction, Pf2eFight, Pf2eKnown, Pf2ePlan
from krallen.words import Text


class Stand(Command, frozen=True, tag="stand"): ...


class StandAction(Pf2eAction[Stand]):
    command = Stand
    name = Text("Stand", "Aufstehen")
    explains = Text("Get up from the ground. It provokes.", "Steh vom Boden auf. Das löst Reaktionen aus.")
    group = "condition"

    def prepare(self, known: Pf2eKnown, plan: Pf2ePlan[Stand]) -> None:
        if "prone" not in known.me.conditions:
            raise impossible(
                "{who} has nothing to get up from.", "{who} kann jetzt nicht aufstehen.", who=known.me.name
            )

    def resolve(self, fight: Pf2eFight, plan: Pf2ePlan[Stand]) -> None:
        lift(fight, plan.actor, "prone")
        take_reactive_strikes(fight, plan.actor)

    def choices(self, known: Pf2eKnown) -> Iterable[Choice]:
        return super().choices(known) if "prone" in known.me.conditions else ()


class DropProne(Command, frozen=True, tag="drop_prone"): ...


class DropProneAction(Pf2eAction[DropProne]):
    command = DropProne
    name = Text("Drop Prone", "Hinwerfen")
    explains = Text("Throw yourself to the ground. It provokes.", "Wirf dich zu Boden. Das löst Reaktionen aus.")
    rank = 2

    def prepare(self, known: Pf2eKnown, plan: Pf2ePlan[DropProne]) -> None:
        if "prone" in known.me.in_effect:
            raise impossible("{who} is prone already.", "{who} liegt schon.", who=known.me.name)

    def resolve(self, fight: Pf2eFight, plan: Pf2ePlan[DropProne]) -> None:
        give(fight, plan.actor, "prone", ConditionState())
        take_reactive_strikes(fight, plan.actor)

    def choices(self, known: Pf2eKnown) -> Iterable[Choice]:
        return () if "prone" in known.me.in_effect else super().choices(known)
