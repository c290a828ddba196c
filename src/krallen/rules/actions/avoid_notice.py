"""The lasting switch with which a creature will begin the next fight from hiding (S12)."""

from collections.abc import Iterable

from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.view_fields import CreatureField
from krallen.words import Text

AVOIDING_NOTICE = CreatureField[bool]("avoiding_notice", lambda creature: creature.avoiding_notice or None)
AVOIDING_MARK, IS_AVOIDING = "🤫", Text("Avoiding notice", "Bleibt unauffällig")

_BEGINS = Phrase(Text("{who} keeps a low profile.", "{who} hält sich unauffällig."))
_STOPS = Phrase(Text("{who} no longer avoids notice.", "{who} hält sich nicht mehr unauffällig."))


class AvoidNotice(Command, frozen=True, kw_only=True, tag="avoid_notice"):
    on: bool = True


class AvoidNoticeAction(Action[AvoidNotice]):
    command = AvoidNotice
    name = Text("Avoid Notice", "Unauffällig bleiben")
    explains = Text(
        "When a fight begins you roll your stealth for initiative, and the same roll decides who has spotted you.",
        "Beginnt ein Kampf, würfelst du die Initiative mit Heimlichkeit; derselbe Wurf entscheidet, wer dich entdeckt.",
    )
    group = "stealth"
    rank = 2
    cost = 0
    any_time = True
    needs_approval = False

    def resolve(self, fight: Fight, plan: Plan[AvoidNotice]) -> None:
        plan.actor.avoiding_notice = plan.command.on
        fight.tell(Did(plan.actor.id, _BEGINS if plan.command.on else _STOPS))

    def choices(self, known: Known) -> Iterable[Choice]:
        if known.stealth and not known.round:
            on = not known.me.avoiding_notice
            label = self.name if on else Text("Stop avoiding notice", "Nicht mehr unauffällig")
            yield Choice(AvoidNotice(who=known.me.id, on=on), label)
