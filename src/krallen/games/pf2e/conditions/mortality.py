"""Dying, and the two conditions that make it worse (P9)."""

from krallen.engine.sheet import Clock
from krallen.games.pf2e.conditions.senses import UNAWARE
from krallen.games.pf2e.dying import change_dying
from krallen.games.pf2e.state import Pf2eCondition, Pf2eCreature, Pf2eFight
from krallen.words import Text


class Dying(Pf2eCondition):
    id = "dying"
    name = Text("Dying", "Sterbend")
    explains = Text(
        "At 0 HP, with −4 to AC, Perception and Reflex. Each turn begins with a recovery check; a value of 4 is death.",
        "Bei 0 TP, mit −4 auf RK, Wahrnehmung und Reflex. Jeder Zug beginnt mit einem Genesungswurf; der Wert 4 "
        "ist der Tod.",
    )
    mark = "💔"
    valued = True
    modifiers = (UNAWARE,)

    def clock_error(self, clock: Clock) -> Text | None:
        return Text("Dying follows from losing the last HP.", "Sterbend wird man durch den Verlust der letzten TP.")


class Wounded(Pf2eCondition):
    id = "wounded"
    name = Text("Wounded", "Verwundet")
    explains = Text(
        "Its value is added when it begins dying. A rest ends it.",
        "Der Wert kommt hinzu, wenn es zu sterben beginnt. Eine Rast beendet das.",
    )
    mark = "🩹"
    valued = True


class Doomed(Pf2eCondition):
    id = "doomed"
    name = Text("Doomed", "Todgeweiht")
    explains = Text(
        "It dies that much sooner when it is dying. A rest takes 1 off it.",
        "Stirbt um diesen Wert früher. Eine Rast senkt ihn um 1.",
    )
    mark = "☠️"
    valued = True

    def on_gained(self, fight: Pf2eFight, bearer: Pf2eCreature) -> None:
        if bearer.dying:
            change_dying(fight, bearer, 0)
