"""The icon and the name of each group of deeds, in the order in which menus list them."""

from krallen.engine.action import Group
from krallen.words import Text

GROUPS: dict[Group, tuple[str, Text]] = {
    "attack": ("gps_fixed", Text("Attack", "Angriff")),
    "magic": ("auto_awesome", Text("Magic", "Zauber")),
    "move": ("directions_walk", Text("Moving", "Bewegen")),
    "guard": ("shield", Text("Caution", "Umsicht")),
    "stealth": ("visibility_off", Text("Stealth", "Heimlichkeit")),
    "item": ("backpack", Text("Gear", "Ausrüstung")),
    "condition": ("healing", Text("First aid", "Hilfe")),
    "other": ("more_horiz", Text("Other", "Sonstiges")),
}
