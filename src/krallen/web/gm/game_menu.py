"""The game's menu. Dialogs add their own items as a `GameMenuItem`."""

from collections.abc import Callable, Sequence
from functools import partial

from nicegui import ui

from krallen.views import GM, TABLE, Viewer
from krallen.web import forms
from krallen.web.exports import STORY_FOR_PLAYERS, STORY_FOR_THE_GM, export_story
from krallen.web.gm.context import GmContext
from krallen.web.gm.extensions import CreatureMenuItem, GameMenuItem, gm_parts
from krallen.web.gm.keys import HELP, show_help
from krallen.web.widgets import menu_item
from krallen.words import Text


def _export(viewer: Viewer, gm: GmContext) -> object:
    return export_story(gm.page, gm.host, gm.host.game_id or "", gm.table.title, viewer)


_ADD = Text("Add creatures", "Kreaturen hinzufügen")
_DANGER = Text("How dangerous is it?", "Wie gefährlich ist es?")
_ITEMS = (
    GameMenuItem("group_add", _ADD, lambda gm: forms.add_creatures(gm.page, gm.session), 0),
    GameMenuItem("map", Text("Edit the map", "Karte bearbeiten"), lambda _: ui.navigate.to("/prepare?live=1"), 10),
    GameMenuItem("science", _DANGER, lambda _: ui.navigate.to("/lab?game=1"), 190),
    GameMenuItem("auto_stories", STORY_FOR_PLAYERS, partial(_export, TABLE), 200),
    GameMenuItem("key", STORY_FOR_THE_GM, partial(_export, GM), 210),
    GameMenuItem("keyboard", HELP, lambda gm: show_help(gm.page), 390),
)


def fill_game_menu(gm: GmContext) -> None:
    items = [item for item in (*_ITEMS, *gm_parts(GameMenuItem, gm)) if item.when(gm)]
    draw_items(gm, items, lambda call: call(gm))


def draw_items(
    gm: GmContext, items: Sequence[GameMenuItem | CreatureMenuItem], run: Callable[[Callable[..., object]], object]
) -> None:
    """Draws menu items by rank. A click hands the item's `open` to `run`."""
    section = None
    for item in sorted(items, key=lambda item: item.rank):
        if section not in (None, item.rank // 100):
            ui.separator()
        section = item.rank // 100
        menu_item(gm.page, item.icon, item.label, partial(run, item.open))
