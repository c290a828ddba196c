"""The conditions that dull the senses, with Pathfinder's penalties for those that every game has (P8)."""

from krallen.engine.modifiers import Modifier
from krallen.games.pf2e.checks import AC, CIRCUMSTANCE, STATUS
from krallen.games.pf2e.state import Pf2eCondition
from krallen.rules.conditions.awareness import Asleep, Blinded, Distracted
from krallen.words import Text

UNAWARE = Modifier((AC, "perception", "reflex"), -4, type=STATUS)


class Pf2eBlinded(Blinded):
    id = "blinded"
    name = Text("Blinded", "Blind")
    explains = Text("It sees nobody, and has −4 to Perception.", "Sieht niemanden und hat −4 auf Wahrnehmung.")
    mark = "🙈"
    shown_to_giver = True
    modifiers = (Modifier(("perception",), -4, type=STATUS),)


class Pf2eAsleep(Asleep):
    id = "asleep"
    name = Text("Asleep", "Schläft")
    explains = Text(
        "It sees nobody and does nothing until the GM wakes it. −4 to Perception, AC and Reflex.",
        "Sieht niemanden und tut nichts, bis die Spielleitung es weckt. −4 auf Wahrnehmung, RK und Reflex.",
    )
    mark = "😴"
    shown_to_giver = True
    modifiers = (UNAWARE,)


class Pf2eDistracted(Distracted):
    id = "distracted"
    name = Text("Distracted", "Abgelenkt")
    explains = Text("−2 to Perception.", "−2 auf Wahrnehmung.")
    mark = "🦋"
    shown_to_giver = True
    modifiers = (Modifier(("perception",), -2, type=CIRCUMSTANCE),)


class Dazzled(Pf2eCondition):
    id = "dazzled"
    name = Text("Dazzled", "Geblendet")
    explains = Text("Everyone is concealed from its eyes.", "Für seine Augen sind alle verborgen.")
    mark = "🔆"
    dazzles = True


class Deafened(Pf2eCondition):
    id = "deafened"
    name = Text("Deafened", "Taub")
    explains = Text(
        "It hears nobody, and has −2 to Perception for initiative.",
        "Hört niemanden und hat −2 auf Wahrnehmung für die Initiative.",
    )
    mark = "🔇"
    deafens = True
    modifiers = (Modifier(("initiative",), -2, type=STATUS, needs=("perception",)),)
