"""The map editor's tools."""

from typing import Literal, NamedTuple

from krallen.words import Text

Kind = Literal["select", "paint", "wall", "door", "light", "erase"]


class Tool(NamedTuple):
    """`sign` is the map character that it paints, and `icon` what its button shows."""

    id: str
    kind: Kind
    icon: str
    name: Text
    hint: Text
    sign: str = ""


def _cover(grade: int, name: Text, icon: str) -> Tool:
    hint = Text(
        "An obstacle: nobody walks through it, and it gives cover of grade {grade}.",
        "Ein Hindernis: Niemand geht hindurch, und es gibt Deckung der Stufe {grade}.",
    )
    return Tool(f"cover{grade}", "paint", icon, name, hint.fill(grade=grade), str(grade))


SELECT = Tool(
    "select",
    "select",
    "near_me",
    Text("Select", "Auswählen"),
    Text(
        "Drag creatures to move them. Click a creature, a door or a light to change it.",
        "Zieh Kreaturen an ihren Platz. Klick auf eine Kreatur, eine Tür oder ein Licht, um sie zu ändern.",
    ),
)

SQUARE_TOOLS = (
    Tool(
        "floor",
        "paint",
        "crop_square",
        Text("Floor", "Boden"),
        Text(
            "Open ground. In place of a wall or the like it takes the light around it; dim or dark ground becomes "
            "bright.",
            "Freier Boden. Statt einer Mauer oder Ähnlichem bekommt er das Licht ringsum; dämmriger oder dunkler Boden "
            "wird hell.",
        ),
        ".",
    ),
    Tool(
        "wall",
        "paint",
        "grid_view",
        Text("Wall", "Mauer"),
        Text("Blocks the way and the view.", "Versperrt den Weg und die Sicht."),
        "#",
    ),
    Tool(
        "doorway",
        "paint",
        "door_front",
        Text("Door", "Tür"),
        Text("A door that fills a square, as in a painted wall.", "Eine Tür, die ein Feld füllt, etwa in einer Mauer."),
        "+",
    ),
    Tool(
        "water",
        "paint",
        "water",
        Text("Water", "Wasser"),
        Text("Hampers whoever wades in it.", "Behindert alle, die hindurchwaten."),
        "~",
    ),
    _cover(1, Text("Cover 1", "Deckung 1"), "grass"),
    _cover(2, Text("Cover 2", "Deckung 2"), "park"),
    _cover(3, Text("Cover 3", "Deckung 3"), "inventory_2"),
    _cover(4, Text("Cover 4", "Deckung 4"), "landscape"),
    Tool(
        "pit",
        "paint",
        "south",
        Text("Pit", "Abgrund"),
        Text(
            "Only fliers cross it. Whoever is shoved in falls.",
            "Nur Fliegende kommen hinüber. Wer hineingeschubst wird, stürzt.",
        ),
        "^",
    ),
    Tool(
        "dim",
        "paint",
        "wb_twilight",
        Text("Dim", "Dämmrig"),
        Text("Dim light conceals, except from keen eyes.", "Dämmerlicht verbirgt, außer vor scharfen Augen."),
        ":",
    ),
    Tool(
        "dark",
        "paint",
        "dark_mode",
        Text("Dark", "Dunkel"),
        Text(
            "Only darkvision sees in here, unless a light shines.",
            "Hier sieht nur, wer Dunkelsicht hat, außer ein Licht scheint.",
        ),
        "*",
    ),
)

LINE_TOOLS = (
    Tool(
        "thin_wall",
        "wall",
        "timeline",
        Text("Thin wall", "Wand"),
        Text(
            "Drag one wall, or click corner after corner and end with a double click.",
            "Zieh eine Wand, oder klick Ecke für Ecke und ende mit einem Doppelklick.",
        ),
    ),
    Tool(
        "thin_door",
        "door",
        "sensor_door",
        Text("Thin door", "Wandtür"),
        Text(
            "Drag from hinge to latch. Along a thin wall, the door makes its own opening.",
            "Zieh von der Angel bis zum Schloss. In einer Wand schafft sich die Tür ihre Öffnung selbst.",
        ),
    ),
    Tool(
        "light",
        "light",
        "local_fire_department",
        Text("Light", "Licht"),
        Text(
            "Click to set a light. It brightens dim and dark squares.",
            "Klick setzt ein Licht. Es erhellt dämmrige und dunkle Felder.",
        ),
    ),
    Tool(
        "erase",
        "erase",
        "auto_fix_normal",
        Text("Erase", "Radieren"),
        Text(
            "Takes away thin walls, thin doors and lights. For squares, paint floor.",
            "Entfernt Wände, Wandtüren und Lichter. Felder übermalst du mit Boden.",
        ),
    ),
)
