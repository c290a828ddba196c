"""The conditions that lower numbers (P8)."""

from collections.abc import Iterable

from krallen.engine.condition_changes import lower
from krallen.engine.creature import ConditionState
from krallen.engine.modifiers import CHECKS, Modifier
from krallen.games.pf2e.armour_class import OFF_GUARD
from krallen.games.pf2e.checks import ABILITY_DCS, AC, DAMAGE, MENTAL_SKILLS, SAVES, SPELLS, STATUS
from krallen.games.pf2e.state import Pf2eCondition, Pf2eCreature, Pf2eFight
from krallen.games.pf2e.weapons import DEXTERITY, STRENGTH
from krallen.words import Text


class ValuedPenalty(Pf2eCondition):
    """Each of its `modifiers` becomes a status penalty of its value."""

    valued = True

    def modifiers_at(self, state: ConditionState | None) -> Iterable[Modifier]:
        return (one._replace(by=-(state.value if state else 1), type=STATUS) for one in self.modifiers)


class OffGuard(Pf2eCondition):
    id = "off_guard"
    name = Text("Off-guard", "Auf dem Falschen Fuß")
    explains = Text("−2 to AC.", "−2 auf die RK.")
    mark = "🎯"
    modifiers = (OFF_GUARD,)


class Frightened(ValuedPenalty):
    id = "frightened"
    name = Text("Frightened", "Verängstigt")
    explains = Text(
        "Its value is taken off all checks and DCs, and drops by 1 at the end of each of its turns.",
        "Der Wert geht von allen Würfen und SGs ab und sinkt am Ende jedes eigenen Zugs um 1.",
    )
    mark = "😨"
    modifiers = (Modifier((CHECKS, AC, ABILITY_DCS)),)
    priority = 1

    def before_clocks(self, fight: Pf2eFight, bearer: Pf2eCreature, state: ConditionState) -> None:
        lower(fight, bearer, self.id)


class Sickened(ValuedPenalty):
    id = "sickened"
    name = Text("Sickened", "Kränkelnd")
    explains = Text(
        "Its value is taken off all checks and DCs. It does not drop by itself.",
        "Der Wert geht von allen Würfen und SGs ab. Er sinkt nicht von selbst.",
    )
    mark = "🤢"
    modifiers = Frightened.modifiers


class Clumsy(ValuedPenalty):
    id = "clumsy"
    name = Text("Clumsy", "Unbeholfen")
    explains = Text(
        "Its value is taken off AC, Reflex, Stealth, Acrobatics, Thievery, and ranged and finesse attacks.",
        "Der Wert geht von RK, Reflex, Heimlichkeit, Akrobatik, Diebeskunst und Angriffen mit Fernkampf- und "
        "Finessewaffen ab.",
    )
    mark = "🥴"
    modifiers = (
        Modifier((AC, "reflex", "stealth", "acrobatics", "thievery")),
        Modifier(("attack",), needs=(DEXTERITY,)),
    )


class Enfeebled(ValuedPenalty):
    id = "enfeebled"
    name = Text("Enfeebled", "Kraftlos")
    explains = Text(
        "Its value is taken off Athletics, melee damage, and melee attacks without finesse.",
        "Der Wert geht von Athletik, Nahkampfschaden und Nahkampfangriffen ohne Finesse ab.",
    )
    mark = "🪫"
    modifiers = (
        Modifier(("athletics",)),
        Modifier((DAMAGE,), needs=("melee",)),
        Modifier(("attack",), needs=(STRENGTH,)),
    )


class Stupefied(ValuedPenalty):
    id = "stupefied"
    name = Text("Stupefied", "Benommen")
    explains = Text(
        "Its value is taken off Will, Perception, spells and the skills of the mind. The GM rolls whether a spell "
        "is lost.",
        "Der Wert geht von Willen, Wahrnehmung, Zaubern und geistigen Fertigkeiten ab. Ob ein Zauber verloren "
        "geht, würfelt die Spielleitung.",
    )
    mark = "💫"
    modifiers = (Modifier(("will", MENTAL_SKILLS, SPELLS)),)


class Drained(ValuedPenalty):
    id = "drained"
    name = Text("Drained", "Ausgelaugt")
    explains = Text(
        "Its value is taken off Fortitude. The GM lowers the HP. A rest takes 1 off it.",
        "Der Wert geht von Zähigkeit ab. Die TP senkt die Spielleitung. Eine Rast senkt ihn um 1.",
    )
    mark = "🧛"
    modifiers = (Modifier(("fortitude",)),)


class Fatigued(Pf2eCondition):
    id = "fatigued"
    name = Text("Fatigued", "Erschöpft")
    explains = Text("−1 to AC and saves, until a rest.", "−1 auf RK und Rettungswürfe, bis zur nächsten Rast.")
    mark = "🥱"
    modifiers = (Modifier((AC, SAVES), -1, type=STATUS),)
