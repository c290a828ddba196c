"""The icons of actions, and the names of their groups in the order in which menus list them."""

from krallen.engine.action import Group
from krallen.engine.command import Command
from krallen.games.kuk.actions.gear import Drink, Reload
from krallen.games.kuk.actions.sprint import Sprint
from krallen.games.kuk.actions.tactics import LookAround
from krallen.games.kuk.actions.tasks import FreeCheck
from krallen.games.pf2e.actions.basic import Seek
from krallen.rules.actions.basic import Speak
from krallen.rules.actions.doors import UseDoor
from krallen.rules.actions.hiding import Sneak
from krallen.rules.actions.moving import Step
from krallen.rules.actions.seeking import PointOut
from krallen.rules.actions.smuggling import Conceal, Retrieve, Search
from krallen.views.offers import Offer
from krallen.web.prepare.work import Work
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
_ICONS: dict[type[Command], str] = {
    Step: "turn_slight_right",
    Sprint: "directions_run",
    Sneak: "pets",
    UseDoor: "door_front",
    LookAround: "visibility",
    Seek: "search",
    Search: "person_search",
    PointOut: "campaign",
    Conceal: "inventory_2",
    Retrieve: "back_hand",
    Drink: "science",
    Reload: "autorenew",
    Work: "handyman",
    FreeCheck: "casino",
    Speak: "chat_bubble",
}


def icon_of(offer: Offer) -> str:
    return _ICONS.get(type(offer.choice.command), GROUPS[offer.group][0])
