"""Conditions that take actions away. With none left, a creature is incapacitated (K10)."""

from krallen.engine.afflictions import refresh
from krallen.engine.condition import Condition
from krallen.engine.creature import Affliction, Creature
from krallen.engine.fight import Fight
from krallen.words import Text


class Dazed(Condition):
    id = "dazed"
    name = Text("Dazed", "Benommen")
    explains = Text("One action fewer each turn.", "Eine Aktion weniger in jedem Zug.")
    mark = "💫"
    actions = -1


class Stunned(Condition):
    id = "stunned"
    name = Text("Stunned", "Betäubt")
    explains = Text("Two actions fewer each turn.", "Zwei Aktionen weniger in jedem Zug.")
    mark = "😵"
    actions = -2


class Paralysed(Condition):
    id = "paralysed"
    name = Text("Paralysed", "Gelähmt")
    explains = Text("Three actions fewer each turn.", "Drei Aktionen weniger in jedem Zug.")
    mark = "🗿"
    actions = -3


class SleepPoisoned(Condition):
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

    def implies(self, affliction: Affliction) -> tuple[str, ...]:
        return self._STAGES[affliction.stage]

    def at_turn_start(self, fight: Fight, bearer: Creature, affliction: Affliction) -> None:
        affliction.stage = min(affliction.stage + 1, len(self._STAGES) - 1)
        refresh(fight, bearer)
