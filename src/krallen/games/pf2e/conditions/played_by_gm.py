"""The conditions that are only named and counted down. The GM plays them (P8)."""

from krallen.games.pf2e.state import Pf2eCondition
from krallen.words import Text


class Confused(Pf2eCondition):
    id = "confused"
    name = Text("Confused", "Verwirrt")
    explains = Text(
        "It lashes out at friend and foe alike. The GM plays it.",
        "Schlägt nach Freund und Feind. Das spielt die Spielleitung aus.",
    )
    mark = "❓"


class Controlled(Pf2eCondition):
    id = "controlled"
    name = Text("Controlled", "Kontrolliert")
    explains = Text(
        "Someone else decides what it does. The GM plays it.",
        "Jemand anderes bestimmt, was es tut. Das spielt die Spielleitung aus.",
    )
    mark = "🪢"


class Fascinated(Pf2eCondition):
    id = "fascinated"
    name = Text("Fascinated", "Fasziniert")
    explains = Text(
        "Something holds all its attention. The GM plays it.",
        "Etwas fesselt seine ganze Aufmerksamkeit. Das spielt die Spielleitung aus.",
    )
    mark = "🤩"


class Fleeing(Pf2eCondition):
    id = "fleeing"
    name = Text("Fleeing", "Fliehend")
    explains = Text(
        "It does nothing but run away. The GM plays it.", "Tut nichts als wegzulaufen. Das spielt die Spielleitung aus."
    )
    mark = "🏃"


class Encumbered(Pf2eCondition):
    id = "encumbered"
    name = Text("Encumbered", "Belastet")
    explains = Text(
        "It carries too much, and is slow and awkward. The GM plays it.",
        "Trägt zu viel und ist langsam und schwerfällig. Das spielt die Spielleitung aus.",
    )
    mark = "🎒"


class Petrified(Pf2eCondition):
    id = "petrified"
    name = Text("Petrified", "Versteinert")
    explains = Text(
        "It has been turned to stone. The GM plays it.", "Ist zu Stein geworden. Das spielt die Spielleitung aus."
    )
    mark = "🪨"
