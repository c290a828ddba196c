"""Choosing what to print."""

from urllib.parse import urlencode

from nicegui import ui

from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.gm.paper import AID, PRINT
from krallen.web.widgets import dialog


def choose_paper(gm: GmContext) -> None:
    fight, say = gm.fight, gm.page.say
    heroes = [one for one in fight.everyone.values() if fight.scene.creatures[one.owner].player]
    with dialog(gm.page, PRINT) as box:
        for hero in heroes:
            _link("badge", hero.name, "/print?" + urlencode({"hero": hero.id}))
        _link("list_alt", say(AID), "/print")
        parts.done_button(gm.page, box)


def _link(icon: str, label: str, address: str) -> None:
    ui.button(label, icon=icon).props("outline align=left target=_blank").props["href"] = address


PRINT_ITEM = GameMenuItem("print", PRINT, choose_paper, 220)
