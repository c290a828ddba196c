"""The names of a map's looks."""

from krallen.board.drawing import Look
from krallen.words import Text

LOOK = Text("Look", "Aussehen")
LOOKS: dict[Look, Text] = {
    "outdoors": Text("Outdoors", "Draußen"),
    "cave": Text("Cave", "Höhle"),
    "dungeon": Text("Dungeon", "Verlies"),
    "house": Text("House", "Haus"),
}
