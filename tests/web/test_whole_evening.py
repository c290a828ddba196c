"""The GM's page, a phone and the TV stay open from the invitation to the last bandage."""

from contextlib import contextmanager
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import players
from tests.web.served import Served
from tests.web.walker.open_page import OpenPage


@contextmanager
def never_reloaded(*pages):
    """At the end each of them shows what a fresh one would."""
    for one in pages:
        one.page.evaluate("window.openAllEvening = true")
    yield [one.page for one in pages]
    for one in pages:
        assert one.page.evaluate("window.openAllEvening")
        assert one.differences() == []


def sit_down(visit, served, hero):
    laptop = OpenPage(visit, served.link("/gm"), gm.LAPTOP)
    phone = OpenPage(visit, players.invite(laptop.page), b.PHONE)
    players.ask_to_join(phone.page, hero)
    players.let_in(laptop.page, phone.page)
    close_dialog(laptop.page)
    return laptop, phone, OpenPage(visit, served.link("/tv", "table"), b.SMALL_TV)


def close_dialog(page):
    gm.button(page.get_by_role("dialog"), "Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def from_the_games_menu(page, name):
    gm.button(page, "The game's menu").click()
    page.get_by_role("menuitem", name=name).click()


@pytest.mark.quick
def test_an_evening_with_a_fight_a_pause_and_treatment(visit, tmp_path):
    creatures = {
        "mira": gm.hero("B2", name="Mira", skills={"melee": gm.SURE, "medicine": gm.SURE}),
        "bo": gm.hero("B4", name="Bo", initiative=5, hp=0, max_hp=8, wounds=2),
        "rat": gm.foe("D2", name="Rat", hp=500),
    }
    with (
        Served(tmp_path, gm.encounter(creatures)) as served,
        never_reloaded(*sit_down(visit, served, "Mira")) as (laptop, phone, tv),
    ):
        for square in ("C2", "D2"):
            b.tap_square(phone, square)
            with gm.step(laptop):
                phone.locator(".kr-confirm").tap()
        expect(tv.locator(".kr-tv-rolls")).to_contain_text("Mira, Attack")
        expect(b.token(tv, "mira")).to_have_attribute("data-square", "C2")

        gm.select(laptop, "rat")
        gm.button(laptop, "Conditions").click()
        served.do(do="give", target="rat", condition="burning", rounds=2)
        expect(laptop.get_by_role("dialog").get_by_role("button", name="Lift Burning")).to_be_visible()
        close_dialog(laptop)
        expect(tv.locator("[data-fighter=rat]").first).to_contain_text("🔥")

        players.button(phone, "Pause the game").tap()
        expect(players.headline(tv)).to_have_text("A little pause")
        gm.button(laptop.get_by_role("dialog"), "Go on playing").click()
        expect(players.headline(phone)).to_have_text("Your turn")

        gm.press(laptop, "End turn")
        expect(players.headline(tv)).to_contain_text("Bo")
        gm.press(laptop, "Undo")
        expect(players.headline(phone)).to_have_text("Your turn")

        served.do(do="damage", target="rat", amount=500)
        gm.press(laptop, "End the fight")
        bo = laptop.get_by_role("dialog").get_by_role("group", name="Bo")
        gm.button(bo, "Treat").click()
        expect(gm.button(bo, "Treat")).to_have_count(0)
        assert served.view()["creatures"]["bo"]["wounds"] == 0
        close_dialog(laptop)


def test_an_evening_of_sneaking_that_ends_in_a_fight(visit, tmp_path):
    with (
        Served(tmp_path, files("krallen.files") / "shipped/examples/key.yaml") as served,
        never_reloaded(*sit_down(visit, served, "Nettle")) as (laptop, phone, tv),
    ):
        for action in ("conceal", "hide"):
            players.choose(phone, action)
            with gm.step(laptop):
                phone.locator(".kr-confirm").tap()
        expect(gm.story(laptop)).to_contain_text("Nettle, Hide")
        assert "Nettle, Hide" not in tv.locator("body").inner_text()

        guard = next(id for id, one in served.view()["creatures"].items() if not one["hero"])
        for state in ("hidden", "observed"):
            from_the_games_menu(laptop, "Who perceives whom")
            grid = laptop.get_by_role("dialog").get_by_role("table")
            before = grid.inner_text()
            served.do(do="set_detection", target="nettle", by=guard, state=state, pinned=True)
            expect(grid).not_to_have_text(before, use_inner_text=True)
            close_dialog(laptop)

        served.do(do="start_fight")
        for _ in range(len(served.view()["order"])):
            gm.press(laptop, "End turn")
        expect(tv.locator(".kr-tv-head")).to_contain_text("Round 2")
        for _ in range(2):
            gm.press(laptop, "Undo")
        expect(tv.locator(".kr-tv-head")).to_contain_text("Round 1")
