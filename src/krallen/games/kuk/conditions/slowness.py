"""Conditions that take actions away. With none left, a creature is incapacitated (K10)."""

from krallen.engine.condition_changes import refresh
from krallen.engine.creature import ConditionState
from krallen.engine.modifiers import ACTIONS, Modifier
from krallen.games.kuk.state import KukCondition, KukCreature, KukFight
from krallen.words import Text


class Dazed(KukCondition):
    id = "dazed"
    name = Text("Dazed", "Benommen")
    explains = Text("One action fewer each turn.", "Eine Aktion weniger in jedem Zug.")
    mark = "💫"
    modifiers = (Modifier((ACTIONS,), -1),)


class Stunned(KukCondition):
    id = "stunned"
    name = Text("Stunned", "Betäubt")
    explains = Text("Two actions fewer each turn.", "Zwei Aktionen weniger in jedem Zug.")
    mark = "😵"
    modifiers = (Modifier((ACTIONS,), -2),)


class Paralysed(KukCondition):
    id = "paralysed"
    name = Text("Paralysed", "Gelähmt")
    explains = Text("Three actions fewer each turn.", "Drei Aktionen weniger in jedem Zug.")
    mark = "🗿"
    modifiers = (Modifier((ACTIONS,), -3),)


class SleepPoisoned(KukCondition):
    """K35. The stage counts its bearer's turns."""

    id = "sleep_poisoned"
    name = Text("Sleep poison", "Schlafgift")
    explains = Text(
        "Dazed in the first turn, stunned in the second, paralysed from the third, until it wears off.",
        "Im ersten Zug benommen, im zweiten betäubt, ab dem dritten gelähmt, bis es nachlässt.",
    )
    mark = "💤"
    priority = -3
    _STAGES = ((), (Dazed.id,), (Stunned.id,), (Paralysed.id,))

    def implies(self, state: ConditionState) -> tuple[str, ...]:
        return self._STAGES[state.stage]

    def at_turn_start(self, fight: KukFight, bearer: KukCreature, state: ConditionState) -> None:
        state.stage = min(state.stage + 1, len(self._STAGES) - 1)
        refresh(fight, bearer)
