"""Conditions of balance and room to move."""

from collections.abc import Iterable

from krallen.engine.action import AnyAction, Choice, spread_over_turns
from krallen.engine.command import Command
from krallen.engine.condition_changes import lift
from krallen.engine.creature import ATTACKS_BY_ABILITY
from krallen.engine.events import Did, openly
from krallen.engine.modifiers import Modifier
from krallen.engine.refusal import forbid, impossible
from krallen.games.kuk.actions.sprint import Sprint
from krallen.games.kuk.actions.tactics import Defend
from krallen.games.kuk.checks import DEFENDING, MANOEUVRES_AGAINST
from krallen.games.kuk.state import KukAction, KukCondition, KukFight, KukKnown, KukPlan
from krallen.rules.actions.basic import Flee
from krallen.rules.paths import Walk
from krallen.words import Text


class OffBalance(KukCondition):
    id = "off_balance"
    name = Text("Off balance", "Aus dem Gleichgewicht")
    explains = Text(
        "Each manoeuvre against it is 1 easier, and it can be shoved.",
        "Jedes Manöver gegen das Wesen ist um 1 leichter, und es lässt sich schubsen.",
    )
    mark = "🌀"
    plain = True
    modifiers = (Modifier((MANOEUVRES_AGAINST,), -1),)


class Stand(Command, frozen=True, kw_only=True, tag="stand"):
    carefully: bool = False


class StandAction(KukAction[Stand]):
    command = Stand
    name = Text("Stand up", "Aufstehen")
    explains = Text(
        "One action, which provokes; or three careful ones, which do not.",
        "Eine Aktion, die Gelegenheitsangriffe auslöst, oder drei vorsichtige, die es nicht tun.",
    )
    group = "condition"
    _STANDS = openly("{who} stands up.", "{who} steht auf.")

    def prepare(self, known: KukKnown, plan: KukPlan[Stand]) -> None:
        if Prone.id not in known.me.conditions:
            raise impossible("{who} is not lying down.", "{who} liegt nicht am Boden.", who=known.me.name)
        plan.provokes = not plan.command.carefully
        if plan.command.carefully:
            spread_over_turns(known, plan, self.id, 3)

    def resolve(self, fight: KukFight, plan: KukPlan[Stand]) -> None:
        fight.tell(Did(plan.actor.id, self._STANDS))
        lift(fight, plan.actor, Prone.id)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        if Prone.id in known.me.conditions:
            yield Choice(Stand(who=known.me.id), self.name)
            yield Choice(Stand(who=known.me.id, carefully=True), Text("Stand up carefully", "Vorsichtig aufstehen"))


class Prone(KukCondition):
    """K15."""

    id = "prone"
    name = Text("Prone", "Am Boden")
    explains = Text(
        "No defence, and no moving but a crawl of one square. Attacks are still possible.",
        "Keine Verteidigung, und voran geht es nur kriechend mit Manövrieren. Angreifen geht noch.",
    )
    mark = "⬇️"
    plain = True
    modifiers = (Modifier((DEFENDING,), at_most=0),)

    def check_action(self, known: KukKnown, action: AnyAction, command: Command) -> None:
        if isinstance(command, Walk | Sprint | Defend | Flee):
            forbid(
                command, "prone", Text("{who} has to stand up first.", "{who} muss erst aufstehen."), who=known.me.name
            )


class Hampered(KukCondition):
    """K16."""

    id = "hampered"
    name = Text("Hampered", "Behindert")
    explains = Text(
        "Each kind of action only once a turn, as in deep water or a tight spot.",
        "Jede Art von Aktion nur einmal pro Zug, etwa im tiefen Wasser oder in der Enge.",
    )
    mark = "🌊"
    priority = -9

    def check_action(self, known: KukKnown, action: AnyAction, command: Command) -> None:
        done = known.me.done
        by_ability = done.get(ATTACKS_BY_ABILITY, 0) if action.counts_as == "attack" else 0
        if known.my_turn and done.get(action.counts_as, 0) > by_ability and action.cost_for(known, command):
            once = Text("Hampered: each action only once a turn.", "Behindert: jede Aktion nur einmal pro Zug.")
            forbid(command, "hampered", once)
