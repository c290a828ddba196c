"""The conditions that change a turn's actions. They count when it begins, and never in mid-turn (P8)."""

from collections.abc import Iterable

from krallen.engine.condition_changes import lower, refresh
from krallen.engine.creature import ACTIONS_A_TURN, ConditionState
from krallen.engine.modifiers import ACTIONS, Modifier, modified
from krallen.games.pf2e.state import Pf2eCondition, Pf2eCreature, Pf2eFight
from krallen.words import Text


def count_actions(fight: Pf2eFight, creature: Pf2eCreature) -> None:
    """Settles the actions of the turn that begins. Those lost to `stunned` count towards `slowed`."""
    slowed = creature.value_of("slowed")
    unslowed = max(0, modified(creature.modifiers, ACTIONS, ACTIONS_A_TURN) + slowed)
    stunned = min(creature.value_of("stunned"), unslowed)
    actions = max(0, unslowed - max(stunned, slowed))
    if actions != ACTIONS_A_TURN:
        creature.rolled_actions = actions
        refresh(fight, creature)
    if stunned:
        lower(fight, creature, "stunned", stunned)


class Slowed(Pf2eCondition):
    id = "slowed"
    name = Text("Slowed", "Verlangsamt")
    explains = Text(
        "Each turn begins with its value in actions fewer.",
        "Jeder Zug beginnt mit so vielen Aktionen weniger, wie der Wert angibt.",
    )
    mark = "🐌"
    valued = True

    def modifiers_at(self, state: ConditionState | None) -> Iterable[Modifier]:
        yield Modifier((ACTIONS,), -(state.value if state else 1))


class Quickened(Pf2eCondition):
    id = "quickened"
    name = Text("Quickened", "Beschleunigt")
    explains = Text("Each turn begins with one action more.", "Jeder Zug beginnt mit einer Aktion mehr.")
    mark = "⚡"
    good = True
    modifiers = (Modifier((ACTIONS,), 1),)


class Stunned(Pf2eCondition):
    id = "stunned"
    name = Text("Stunned", "Betäubt")
    explains = Text(
        "It loses its value in actions, turn by turn, and has no reaction until then.",
        "Verliert Zug um Zug so viele Aktionen, wie der Wert angibt, und hat bis dahin keine Reaktion.",
    )
    mark = "😵"
    valued = True


class Paralysed(Pf2eCondition):
    id = "paralysed"
    name = Text("Paralysed", "Gelähmt")
    explains = Text("Off-guard, and unable to act.", "Auf dem falschen Fuß und handlungsunfähig.")
    mark = "🗿"
    incapacitates = True

    def implies(self, state: ConditionState) -> tuple[str, ...]:
        return ("off_guard",)
