"""The GM's menus and dialogs for a running game. Each change of the game is an ordinary command, and can be undone."""

from krallen.web.gm.dialogs.aftermath import after_fight, end_fight
from krallen.web.gm.dialogs.checks import free_check
from krallen.web.gm.dialogs.conditions import conditions
from krallen.web.gm.dialogs.health import damage_or_heal
from krallen.web.gm.dialogs.initiative import start_fight
from krallen.web.gm.dialogs.menus import add_creatures, edit_creature, fill_context_menu, fill_game_menu, item
from krallen.web.gm.dialogs.perception import perception
from krallen.web.gm.dialogs.settings import settings

__all__ = [
    "add_creatures",
    "after_fight",
    "conditions",
    "damage_or_heal",
    "edit_creature",
    "end_fight",
    "fill_context_menu",
    "fill_game_menu",
    "free_check",
    "item",
    "perception",
    "settings",
    "start_fight",
]
