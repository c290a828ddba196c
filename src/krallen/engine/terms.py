"""Words that both games share."""

from typing import Literal

from krallen.words import Text, verbatim

Status = Literal["fighting", "defeated", "unconscious", "down", "dying", "dead", "fallen", "fled", "surrendered"]
FIGHTING = "fighting"
AWAY = "away"
"""What the GM's view gives as the status of one who is away. The creature itself keeps its own."""

STATUSES: dict[str, Text] = {
    "fighting": Text("in the fight", "im Kampf"),
    "defeated": Text("defeated", "besiegt"),
    "unconscious": Text("unconscious", "bewusstlos"),
    "down": Text("down", "zu Boden gegangen"),
    "dying": Text("dying", "sterbend"),
    "dead": Text("dead", "tot"),
    "fallen": Text("fallen", "abgestürzt"),
    "fled": Text("fled", "geflohen"),
    "away": Text("away", "abwesend"),
    "surrendered": Text("surrendered", "aufgegeben"),
}

DETECTIONS: dict[str, Text] = {
    "observed": Text("observed", "beobachtet"),
    "hidden": Text("hidden", "versteckt"),
    "undetected": Text("undetected", "unentdeckt"),
    "unnoticed": Text("unnoticed", "unbemerkt"),
}

HEADINGS: dict[str, Text] = {
    "north": Text("north", "Norden"),
    "east": Text("east", "Osten"),
    "south": Text("south", "Süden"),
    "west": Text("west", "Westen"),
}

DIAGONAL_HEADINGS: dict[str, Text] = {
    "northeast": Text("northeast", "Nordosten"),
    "southeast": Text("southeast", "Südosten"),
    "southwest": Text("southwest", "Südwesten"),
    "northwest": Text("northwest", "Nordwesten"),
}

SIGHTS: dict[str, Text] = {
    "low_light": Text("Low-light vision", "Dämmersicht"),
    "darkvision": Text("Darkvision", "Dunkelsicht"),
    "see_invisible": Text("See the invisible", "Unsichtbares sehen"),
}

SIDES: dict[str, Text] = {
    "party": Text("Heroes", "Helden"),
    "foes": Text("Foes", "Gegner"),
    "neutral": Text("Bystanders", "Unbeteiligte"),
}
"""The usual ones. Any other word is a side too."""

REPEAT = Text("repeated this turn", "in diesem Zug wiederholt")
RULING = Text("the GM's ruling", "Entscheidung der Spielleitung")
COVER = Text("cover", "Deckung")


def side_name(side: str) -> Text:
    return SIDES.get(side) or verbatim(side)


SPECIES, BACKGROUND = Text("Species", "Spezies"), Text("Background", "Hintergrund")
CLASS, LEVEL = Text("Class", "Klasse"), Text("Level", "Stufe")
