"""A game without any code for screens is played, and one new file each adds a panel, a dialog, a tab and a card."""

import sys

from playwright.sync_api import expect

from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import players
from tests.web.served import Served

OWL = {"side": "owls", "player": True, "hp": 9, "wits": 40}
WOOD = {
    "format": 1,
    "rules": "owls",
    "map": "......\n" * 4,
    "creatures": {
        "hedda": OWL | {"name": "Hedda", "at": "A1", "initiative": 9},
        "vole": {"name": "Vole", "side": "voles", "hp": 50, "wits": 40, "at": "C1", "initiative": 1},
    },
}
PART = """
from nicegui import ui
from krallen.web.gm.extensions import GameMenuItem, SidePanel
from krallen.web.players.extensions import PhoneCard, PhoneTab
from krallen.words import verbatim

class Hp(ui.label):
    def __init__(self, context):
        super().__init__()
        self.context = context

    def refresh(self):
        self.text = f"Feathers: {self.context.session.game.view.creatures['hedda'].hp}"

"""
NEW_FILES = {
    "gm.panels": "PANEL = SidePanel('nest', verbatim('Nest'), Hp)",
    "gm.dialogs": "ITEM = GameMenuItem('pets', verbatim('Preen'), lambda gm: ui.notify('Preened'))",
    "players.tabs": "TAB = PhoneTab('nest', 'pets', verbatim('Nest'), Hp)",
    "players.cards": "CARD = PhoneCard(Hp)",
}


def server_with_new_files(folder):
    lines = ["import importlib, runpy"]
    for package, source in NEW_FILES.items():
        (folder / package).mkdir()
        (folder / package / "new.py").write_text(PART + source, encoding="utf-8")
        lines.append(f"importlib.import_module('krallen.web.{package}').__path__.append({str(folder / package)!r})")
    return [sys.executable, "-c", "\n".join([*lines, "runpy.run_module('tests.third_game', run_name='__main__')"])]


def test_a_third_game_is_played_on_every_screen(tmp_path, visit):
    with Served(tmp_path, WOOD, program=server_with_new_files(tmp_path)) as served:

        def hp(id):
            return served.view()["creatures"][id]["hp"]

        page, phone = visit(served.link("/gm"), gm.LAPTOP), visit(served.link("/play", "hedda"), b.PHONE)
        if not served.view()["round"]:
            gm.button(page, "Start a fight").click()
            gm.press(page, "Roll initiative")
        expect(players.headline(phone)).to_have_text("Your turn")
        b.tap_square(phone, "B1")
        players.confirm(phone)
        expect(b.token(page, "hedda")).to_have_attribute("data-square", "B1")
        phone.locator(".kr-at-hand [data-do=peck]").tap()
        players.confirm(phone)
        assert hp("vole") < 50

        gm.press(page, "End turn")
        expect(page.locator(".kr-action-bar [data-do=peck]")).to_be_visible()
        gm.click(page, "B1")
        assert hp("hedda") < 9

        feathers = f"Feathers: {hp('hedda')}"
        page.get_by_role("tab", name="Nest").click()
        expect(page.get_by_text(feathers)).to_be_visible()
        for tab in ("nest", "sheet"):
            players.tab(phone, tab)
            expect(phone.locator(f".kr-pane-{tab}")).to_contain_text(feathers)
        players.tab(phone, "more")
        gm.key(page, "z")
        expect(page.get_by_text("Feathers: 9")).to_be_visible()

        for item, shows in (("Preen", "Preened"), ("Settings and house rules", "Who rolls?")):
            gm.button(page, "The game's menu").click()
            page.get_by_role("menuitem", name=item).click()
            expect(page.get_by_text(shows)).to_be_visible()
        gm.button(page, "Done").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        gm.key(page, "b")
        expect(page.get_by_role("dialog", name="After the fight")).to_contain_text("9 of 9 HP")
        expect(b.token(visit(served.link("/tv", "table")), "vole")).to_be_visible()
