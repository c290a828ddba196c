"""Turning on the spot (K43)."""

from collections.abc import Iterable

from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.sheet import Facing
from krallen.engine.terms import HEADINGS
from krallen.words import Text

_TURNS = Phrase(
    Text("{who} turns to face {what}.", "{who} dreht sich nach {what}."), Text("{who} turns.", "{who} dreht sich.")
)


class Face(Command, frozen=True, kw_only=True, tag="face"):
    direction: Facing


class FaceAction(Action[Face]):
    command = Face
    name = Text("Turn", "Drehen")
    explains = Text(
        "Turning on the spot is free in your own turn. It matters for weapons that reach only ahead or behind.",
        "Drehen kostet im eigenen Zug nichts. Wichtig ist es für Waffen, die nur nach vorn oder hinten reichen.",
    )
    group = "move"
    rank = 2
    cost = 0
    needs_approval = False

    def resolve(self, fight: Fight, plan: Plan[Face]) -> None:
        plan.actor.facing = plan.command.direction
        fight.tell(Did(plan.actor.id, _TURNS, HEADINGS[plan.command.direction]))

    def choices(self, known: Known) -> Iterable[Choice]:
        me = known.me
        if known.board and me.sheet.facing_matters:
            for heading in ("north", "east", "south", "west"):
                if heading != me.facing:
                    label = Text("Face {heading}", "Nach {heading} drehen").fill(heading=HEADINGS[heading])
                    yield Choice(Face(who=me.id, direction=heading), label)
