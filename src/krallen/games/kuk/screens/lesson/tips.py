"""All that the coach can say."""

from enum import StrEnum, auto
from typing import Literal, NamedTuple

from krallen.words import Text

Pointer = Literal["order", "square", "foe", "story", "finish", "defend", "question", "condition", "undo", "more", "end"]
"""What lesson.css puts a ring around."""


class Topic(StrEnum):
    """In the order in which they usually come up."""

    WELCOME = auto()
    MOVE = auto()
    ATTACK = auto()
    DICE = auto()
    REPEAT = auto()
    END_TURN = auto()
    DEFEND = auto()
    RUN = auto()
    OPPORTUNITY = auto()
    CONDITION = auto()
    UNDO = auto()
    SURRENDER = auto()
    END_FIGHT = auto()


class Tip(NamedTuple):
    """`words` may have the gaps `hero`, `square`, `condition`, `dice`, `successes` and `difficulty`."""

    topic: Topic | None
    title: Text
    words: Text
    points_at: Pointer | None = None
    keys: Text | None = None
    """How to do it without a mouse."""
    to_read: bool = False
    """It asks for no action, and has a button that goes on."""


_ARROWS = Text("Arrows, Enter", "Pfeiltasten, Enter")
_TO_THE_FOE = Text("X, Enter", "X, Enter")
_THE_DICE = Text("Read the dice", "Die Würfel lesen")

WELCOME = Tip(
    Topic.WELCOME,
    Text("A thief in the orchard", "Eine Diebin im Obstgarten"),
    Text(
        "{hero} the badger has caught a rat at his apples. Today you play them both, and nothing can go wrong. "
        "The turn order shows that he begins.",
        "{hero} der Dachs hat eine Ratte bei seinen Äpfeln ertappt. Heute spielst du beide, und nichts kann "
        "schiefgehen. Die Reihenfolge zeigt: Er beginnt.",
    ),
    "order",
    to_read=True,
)
MOVE = Tip(
    Topic.MOVE,
    Text("Move", "Bewegen"),
    Text(
        "The shaded squares are those that {hero} can reach with one action. Click {square}, the one with the ring.",
        "Die gefärbten Felder erreicht {hero} mit einer Aktion. Klick auf {square}, das Feld mit dem Ring.",
    ),
    "square",
    _ARROWS,
)
ATTACK = Tip(
    Topic.ATTACK,
    Text("Attack", "Angreifen"),
    Text(
        "Point at the rat: you see the dice, the difficulty and the odds before anything happens. Then click it.",
        "Zeig auf die Ratte: Du siehst Würfel, Schwierigkeit und Chance, bevor etwas passiert. Dann klick sie an.",
    ),
    "foe",
    _TO_THE_FOE,
)
HIT = Tip(
    Topic.DICE,
    _THE_DICE,
    Text(
        "The story shows every roll. Each 4, 5 or 6 is a success: {successes} of {dice} dice, for difficulty "
        "{difficulty}. A hit! Each success beyond that adds a die to the damage roll.",
        "Die Geschichte zeigt jeden Wurf. Jede 4, 5 oder 6 ist ein Erfolg: {successes} von {dice} Würfeln, bei "
        "Schwierigkeit {difficulty}. Getroffen! Jeder Zusatzerfolg bringt einen Würfel mehr für den Schaden.",
    ),
    "story",
    to_read=True,
)
MISS = HIT._replace(
    words=Text(
        "The story shows every roll. Each 4, 5 or 6 is a success: {successes} of {dice} dice, for difficulty "
        "{difficulty}. A miss; that happens. After a hit, a second roll gives the damage.",
        "Die Geschichte zeigt jeden Wurf. Jede 4, 5 oder 6 ist ein Erfolg: {successes} von {dice} Würfeln, bei "
        "Schwierigkeit {difficulty}. Daneben, das kommt vor. Nach einem Treffer folgt der Schadenswurf.",
    )
)
REPEAT = Tip(
    Topic.REPEAT,
    Text("Three actions", "Drei Aktionen"),
    Text(
        "A turn has three actions; the diamonds beside the name show what is left. Attack the rat again, and look at "
        "the difficulty first: each further attack in a turn is 1 harder.",
        "Ein Zug hat drei Aktionen; die Rauten neben dem Namen zeigen, was übrig ist. Greif die Ratte noch einmal an "
        "und achte auf die Schwierigkeit: Jeder weitere Angriff im Zug ist um 1 schwerer.",
    ),
    "foe",
    _TO_THE_FOE,
)
END_TURN = Tip(
    Topic.END_TURN,
    Text("End the turn", "Den Zug beenden"),
    Text(
        "A turn lasts until you end it, so there is always time to tell the story. Click “End turn”.",
        "Ein Zug dauert, bis du ihn beendest. So bleibt immer Zeit zum Erzählen. Klick auf „Zug beenden“.",
    ),
    "finish",
    Text("E", "E"),
)
DEFEND = Tip(
    Topic.DEFEND,
    Text("Defend", "Verteidigen"),
    Text(
        "Now you are the rat. Click “Defend”: until its next turn, a blow needs as many successes as its defence "
        "instead of 1.",
        "Jetzt bist du die Ratte. Klick auf „Verteidigen“: Bis zu ihrem nächsten Zug braucht ein Schlag so viele "
        "Erfolge, wie ihre Verteidigung beträgt, statt nur einen.",
    ),
    "defend",
    Text("The digit on the button", "Die Ziffer auf dem Knopf"),
)
RUN = Tip(
    Topic.RUN,
    Text("Run for it", "Weglaufen"),
    Text(
        "The rat wants to get away. Point at {square}: the hatching and the triangle warn that {hero} could "
        "strike as it leaves. Click it all the same.",
        "Die Ratte will weg. Zeig auf {square}: Schraffur und Dreieck warnen, dass {hero} dabei zuschlagen darf. "
        "Klick trotzdem darauf.",
    ),
    "square",
    _ARROWS,
)
OPPORTUNITY = Tip(
    Topic.OPPORTUNITY,
    Text("An opportunity attack", "Ein Gelegenheitsangriff"),
    Text(
        "Whoever runs from an enemy gives them a free attack, once a round. Foes simply take it; heroes are asked. "
        "Answer for {hero}.",
        "Wer vor einem Gegner wegläuft, schenkt ihm einen Angriff, einmal pro Runde. Gegner nutzen ihn von selbst, "
        "Helden werden gefragt. Antworte für {hero}.",
    ),
    "question",
    Text("1 or 2", "1 oder 2"),
)
QUESTION = Tip(
    None,
    Text("A question", "Eine Frage"),
    Text(
        "The game waits for an answer below the map. Any will do.",
        "Unter der Karte wartet das Spiel auf eine Antwort. Jede ist recht.",
    ),
    "question",
    Text("A digit", "Eine Ziffer"),
)
WADE = Tip(
    None,
    Text("Into the pond", "Ab in den Teich"),
    Text("The rat makes for the water. Click {square}.", "Die Ratte will ins Wasser. Klick auf {square}."),
    "square",
    _ARROWS,
)
CONDITION = Tip(
    Topic.CONDITION,
    Text("A condition", "Ein Zustand"),
    Text(
        "The rat now has the condition “{condition}”. Point at it in the turn order to read what it does. Krallen "
        "applies conditions by itself, and counts down those that last some rounds.",
        "Die Ratte hat jetzt den Zustand „{condition}“. Zeig in der Reihenfolge darauf, dann steht da, was er "
        "bewirkt. Krallen wendet Zustände von selbst an und zählt ihre Runden herunter.",
    ),
    "condition",
    to_read=True,
)
UNDO = Tip(
    Topic.UNDO,
    Text("Undo", "Rückgängig"),
    Text(
        "You outrank the rules, and can take back anything, as far as you like. Try it: click the arrow at the top.",
        "Du stehst über den Regeln und kannst alles zurücknehmen, so weit du willst. Probier es aus: Klick oben auf "
        "den Pfeil.",
    ),
    "undo",
    Text("Z", "Z"),
)
SURRENDER = Tip(
    Topic.SURRENDER,
    Text("Give up", "Aufgeben"),
    Text(
        "Not every fight has to be fought out. “More” holds all that a creature can do: open it, and choose “Give up”.",
        "Nicht jeder Kampf muss ausgefochten werden. Unter „Mehr“ steht alles, was eine Figur tun kann: Öffne es und "
        "wähle „Aufgeben“.",
    ),
    "more",
    Text("A, arrows, Enter", "A, Pfeiltasten, Enter"),
)
END_FIGHT = Tip(
    Topic.END_FIGHT,
    Text("The end of the fight", "Das Ende des Kampfes"),
    Text(
        "A fight is over when you say so. Click “End the fight”. You are then offered treatment and rest; "
        "“Done” closes that.",
        "Ein Kampf ist vorbei, wenn du es sagst. Klick auf „Kampf beenden“. Danach kannst du versorgen und rasten; "
        "„Fertig“ schließt das Fenster.",
    ),
    "end",
    Text("B", "B"),
)
ONWARDS = Tip(
    None,
    Text("That is all you need", "Mehr brauchst du nicht"),
    Text(
        "Next, try “The toll at the ford” or a quick fight of your own. “Invite” brings in phones and a TV, and a "
        "right click on anything lets you change it.",
        "Probier als Nächstes „Wegzoll an der Furt“ oder einen schnellen Kampf. „Einladen“ holt Handys und "
        "Fernseher dazu, und mit einem Rechtsklick änderst du alles auf der Karte.",
    ),
)
