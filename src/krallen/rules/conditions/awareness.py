"""The conditions that every game has."""

from krallen.engine.condition import Condition
from krallen.engine.conditions_in_effect import INCAPACITATED
from krallen.engine.modifiers import ALERTNESS, Modifier
from krallen.words import Text


class Incapacitated(Condition):
    id = INCAPACITATED
    name = Text("Incapacitated", "Handlungsunfähig")
    explains = Text(
        "No actions, no defence, and no threat to anyone. A few words are still possible.",
        "Keine Aktionen, keine Verteidigung, keine Bedrohung für andere. Ein paar Worte gehen noch.",
    )
    mark = "🚫"
    plain = True
    incapacitates = True


class Invisible(Condition):
    id = "invisible"
    name = Text("Invisible", "Unsichtbar")
    explains = Text(
        "No eye sees it. It can still be heard, and special senses find it.",
        "Kein Auge sieht es. Zu hören ist es trotzdem, und besondere Sinne finden es.",
    )
    mark = "👻"
    good = True
    hides = True


class Blinded(Condition):
    id = "blinded"
    name = Text("Blinded", "Blind")
    explains = Text(
        "It sees nobody, so everyone is at least hidden from it.",
        "Sieht niemanden; alle anderen gelten mindestens als versteckt.",
    )
    mark = "🙈"
    blinds = True


class Distracted(Condition):
    id = "distracted"
    name = Text("Distracted", "Abgelenkt")
    explains = Text(
        "Hiding and sneaking past it is easier by 1.",
        "Verstecken und Vorbeischleichen ist um 1 leichter.",
    )
    mark = "🦋"
    modifiers = (Modifier((ALERTNESS,), -1),)


class Asleep(Condition):
    id = "asleep"
    name = Text("Asleep", "Schläft")
    explains = Text(
        "It sees nobody and does nothing until the GM wakes it. Sneaking past is easier by 2.",
        "Sieht niemanden und tut nichts, bis die Spielleitung es weckt. Vorbeischleichen ist um 2 leichter.",
    )
    mark = "😴"
    incapacitates = True
    blinds = True
    modifiers = (Modifier((ALERTNESS,), -2),)
