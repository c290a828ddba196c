"""The game's menu."""

from functools import partial

from nicegui import ui

from krallen.views import GM, TABLE
from krallen.web import forms
from krallen.web.exports import STORY_FOR_PLAYERS, STORY_FOR_THE_GM, export_story
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import aftermath, bots, initiative, perception, settings, surroundings
from krallen.web.gm.keys import HELP, show_help
from krallen.web.widgets import menu_item
from krallen.words import Text


def fill_game_menu(gm: GmContext) -> None:
    page, item = gm.page, partial(menu_item, gm.page)
    item("group_add", Text("Add creatures", "Kreaturen hinzufügen"), partial(forms.add_creatures, page, gm.session))
    item("map", Text("Edit the map", "Karte bearbeiten"), partial(ui.navigate.to, "/prepare?live=1"))
    if gm.fight.round:
        item("swap_vert", initiative.TIES, partial(initiative.ties, gm))
        item("flag", aftermath.END_THE_FIGHT, partial(aftermath.end_fight, gm))
    else:
        item("bolt", initiative.START, partial(initiative.start_fight, gm))
        item("healing", Text("Treat and rest", "Versorgen und rasten"), partial(aftermath.after_fight, gm))
        item("arrow_forward", aftermath.ONWARDS, partial(aftermath.next_encounter, gm))
    ui.separator()
    item("grid_on", perception.TITLE, partial(perception.perception_grid, gm))
    if gm.is_kuk:
        item("auto_awesome", surroundings.KARMA, partial(surroundings.karma, gm))
        item("air", surroundings.WEATHER, partial(surroundings.weather, gm))
        item("handyman", surroundings.TASKS, partial(surroundings.tasks, gm))
    item("science", Text("How dangerous is it?", "Wie gefährlich ist es?"), partial(ui.navigate.to, "/lab?game=1"))
    ui.separator()
    export = partial(export_story, page, gm.host, gm.host.game_id or "", gm.table.title)
    item("auto_stories", STORY_FOR_PLAYERS, partial(export, TABLE))
    item("key", STORY_FOR_THE_GM, partial(export, GM))
    ui.separator()
    item("settings", settings.TITLE, partial(settings.settings, gm))
    item("smart_toy", bots.TITLE, partial(bots.choose_bots, gm))
    item("keyboard", HELP, partial(show_help, page))
