"""Conditions of balance and room to move."""

from collections.abc import Iterable
from typing import Any

from krallen.engine import commands
from krallen.engine.action import Action, Choice, Plan, spread_over_turns
from krallen.engine.afflictions import lift
from krallen.engine.condition import Condition
from krallen.engine.events import Did, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.words import Text


class OffBalance(Condition):
    id = "off_balance"
    name = Text("Off balance", "Aus dem Gleichgewicht")
    explains = Text(
        "Each manoeuvre against it is 1 easier, and it can be shoved.",
        "Jedes Manöver gegen das Wesen ist um 1 leichter, und es lässt sich schubsen.",
    )
    mark = "🌀"
    plain = True
    eases_manoeuvres = True


class Stand(Action[commands.Stand]):
    command = commands.Stand
    name = Text("Stand up", "Aufstehen")
    explains = Text(
        "One action, which provokes; or three careful ones, which do not.",
        "Eine Aktion, die Gelegenheitsangriffe auslöst, oder drei vorsichtige, die es nicht tun.",
    )
    group = "condition"
    _STANDS = openly("{who} stands up.", "{who} steht auf.")

    def prepare(self, known: Known, plan: Plan[commands.Stand]) -> None:
        if Prone.id not in known.me.conditions:
            raise impossible("{who} is not lying down.", "{who} liegt nicht am Boden.", who=known.me.name)
        plan.provokes = not plan.command.carefully
        if plan.command.carefully:
            spread_over_turns(known, plan, self.id, 3)

    def resolve(self, fight: Fight, plan: Plan[commands.Stand]) -> None:
        fight.tell(Did(plan.actor.id, self._STANDS))
        lift(fight, plan.actor, Prone.id)

    def choices(self, known: Known) -> Iterable[Choice]:
        if Prone.id in known.me.conditions:
            yield Choice(commands.Stand(who=known.me.id), self.name)
            yield Choice(
                commands.Stand(who=known.me.id, carefully=True), Text("Stand up carefully", "Vorsichtig aufstehen")
            )


class Prone(Condition):
    """K15."""

    id = "prone"
    name = Text("Prone", "Am Boden")
    explains = Text(
        "No defence, and no moving but a crawl of one square. Attacks are still possible.",
        "Keine Verteidigung, und voran geht es nur kriechend mit Manövrieren. Angreifen geht noch.",
    )
    mark = "⬇️"
    plain = True
    exposes = True
    brings = (Stand(),)

    def bars(self, known: Known, action: Action[Any], command: commands.Command) -> None:
        if isinstance(command, commands.Walk | commands.Sprint | commands.Defend | commands.Flee):
            forbid(
                command, "prone", Text("{who} has to stand up first.", "{who} muss erst aufstehen."), who=known.me.name
            )


class Hampered(Condition):
    """K16."""

    id = "hampered"
    name = Text("Hampered", "Behindert")
    explains = Text(
        "Each kind of action only once a turn, as in deep water or a tight spot.",
        "Jede Art von Aktion nur einmal pro Zug, etwa im tiefen Wasser oder in der Enge.",
    )
    mark = "🌊"
    priority = -9

    def bars(self, known: Known, action: Action[Any], command: commands.Command) -> None:
        if known.my_turn and action.counts_as in known.me.done:
            once = Text("Hampered: each action only once a turn.", "Behindert: jede Aktion nur einmal pro Zug.")
            forbid(command, "hampered", once)
