"""Quitting from the Start screen, in a browser."""

from importlib.metadata import version

from playwright.sync_api import expect

from tests.table.games import duel
from tests.web.served import Served


def quit_button(scope):
    return scope.get_by_role("button", name="Quit", exact=True)


def test_quit_ends_the_server_and_leaves_a_calm_page(tmp_path, visit):
    with Served(tmp_path) as served:
        gm = visit(served.link("/"))
        expect(gm.get_by_text(f"Krallen {version('krallen')}")).to_be_visible()
        expect(gm.get_by_role("button", name="Open the data folder")).to_be_visible()
        quit_button(gm).click()
        assert (served.process.wait(60), served.errors) == (0, "")
        expect(gm.get_by_text("You can close this page")).to_be_visible()


def test_quit_asks_first_while_a_player_is_connected(tmp_path, visit):
    with Served(tmp_path, duel()) as served:
        visit(served.link("/play", "mira"))
        gm = visit(served.link("/"))
        quit_button(gm).click()
        gm.get_by_role("button", name="Cancel").click()
        expect(gm.get_by_role("dialog")).to_have_count(0)
        assert served.view()["turn"] == "mira"
        quit_button(gm).click()
        quit_button(gm.get_by_role("dialog")).click()
        assert (served.process.wait(60), served.errors) == (0, "")
        expect(gm.get_by_role("heading", name="Krallen has ended")).to_be_visible()
