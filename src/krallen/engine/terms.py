"""Words that both games share."""

from krallen.words import Text

FIGHTING = "fighting"

STATUSES: dict[str, Text] = {
    "fighting": Text("in the fight", "im Kampf"),
    "defeated": Text("defeated", "besiegt"),
    "unconscious": Text("unconscious", "bewusstlos"),
    "down": Text("down", "zu Boden gegangen"),
    "dying": Text("dying", "sterbend"),
    "fallen": Text("fallen", "abgestürzt"),
    "fled": Text("fled", "geflohen"),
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

REPEAT = Text("repeated this turn", "in diesem Zug wiederholt")
RULING = Text("the GM's ruling", "Entscheidung der Spielleitung")
COVER = Text("cover", "Deckung")
