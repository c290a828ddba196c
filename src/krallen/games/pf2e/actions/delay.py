"""Putting a turn off, and taking it later (P12)."""

from collections.abc import Iterable

from krallen.engine import turns
from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.events import Did, openly
from krallen.engine.refusal import forbid, impossible
from krallen.engine.view_fields import CreatureField
from krallen.games.pf2e.conditions.persistent import take_persistent_damage
from krallen.games.pf2e.state import Pf2eAction, Pf2eCreature, Pf2eFight, Pf2eKnown, Pf2ePlan
from krallen.words import Text

_DELAYS = openly("{who} waits.", "{who} wartet ab.")
_RESUMES = openly("{who} is up next.", "{who} ist als Nächstes dran.")
_TOO_LATE = Text("A turn can be put off only before its first action.", "Abwarten geht nur vor der ersten Aktion.")


class Delay(Command, frozen=True, tag="delay"): ...


class DelayAction(Pf2eAction[Delay]):
    command = Delay
    name = Text("Delay", "Abwarten")
    explains = Text(
        "Put your turn off, and step in after any other. You keep that place, and have no reaction until then.",
        "Schieb deinen Zug auf und steig nach einem anderen ein. Den Platz behältst du; "
        "bis dahin hast du keine Reaktion.",
    )
    cost = 0
    exerts = True

    def prepare(self, known: Pf2eKnown, plan: Pf2ePlan[Delay]) -> None:
        if not known.my_turn:
            raise impossible("Only one's own turn can be put off.", "Aufschieben lässt sich nur der eigene Zug.")
        if known.me.spent:
            forbid(plan.command, "not_possible", _TOO_LATE)

    def resolve(self, fight: Pf2eFight, plan: Pf2ePlan[Delay]) -> None:
        me = plan.actor
        fight.tell(Did(me.id, _DELAYS))
        take_persistent_damage(fight, me)
        me.delaying, me.delayed = me.fighting, True
        turns.pass_turn(fight)

    def choices(self, known: Pf2eKnown) -> Iterable[Choice]:
        return super().choices(known) if known.my_turn and not known.me.spent else ()


class Resume(Command, frozen=True, tag="resume"): ...


class ResumeAction(Pf2eAction[Resume]):
    command = Resume
    name = Text("Step in", "Einsteigen")
    explains = Text(
        "Take the turn that you put off, right after the one in progress.",
        "Nimm den aufgeschobenen Zug gleich nach dem laufenden.",
    )
    group = "condition"
    cost = 0
    any_time = True

    def prepare(self, known: Pf2eKnown, plan: Pf2ePlan[Resume]) -> None:
        if not known.me.delaying:
            raise impossible("{who} has not put a turn off.", "{who} hat keinen Zug aufgeschoben.", who=known.me.name)

    def resolve(self, fight: Pf2eFight, plan: Pf2ePlan[Resume]) -> None:
        me = plan.actor
        me.delaying, me.postponed, me.ended = False, True, 0
        turns.move_beside_turn(fight, me, after=True)
        fight.tell(Did(me.id, _RESUMES))

    def choices(self, known: Pf2eKnown) -> Iterable[Choice]:
        return super().choices(known) if known.me.delaying else ()


DELAYING = CreatureField[bool, Pf2eCreature]("delaying", lambda creature: creature.delaying or None)
