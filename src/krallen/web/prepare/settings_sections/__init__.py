"""The sections of a scene's settings. A game adds or replaces some in `screens/settings_sections`."""

from krallen.web.forms.sections import Tab
from krallen.words import Text

STORY = Tab(10, Text("Story", "Geschichte"))
HOUSE_RULES = Tab(90, Text("House rules", "Hausregeln"))

EARSHOT = Text("Earshot in squares", "Hörweite in Feldern")
