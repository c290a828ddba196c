"""The icons of deeds, and the names of their groups in the order in which menus list them."""

from krallen.engine import commands
from krallen.engine.action import Group
from krallen.views.offers import Offer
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
_ICONS: dict[type[commands.Command], str] = {
    commands.Step: "turn_slight_right",
    commands.Sprint: "directions_run",
    commands.Sneak: "pets",
    commands.UseDoor: "door_front",
    commands.LookAround: "visibility",
    commands.Seek: "search",
    commands.Search: "person_search",
    commands.PointOut: "campaign",
    commands.Conceal: "inventory_2",
    commands.Retrieve: "back_hand",
    commands.Drink: "science",
    commands.Reload: "autorenew",
    commands.Work: "handyman",
    commands.FreeCheck: "casino",
    commands.Speak: "chat_bubble",
}


def icon_of(offer: Offer) -> str:
    return _ICONS.get(type(offer.choice.command), GROUPS[offer.group][0])
