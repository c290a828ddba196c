"""A player's own sheet, notes and messages on a phone, and sheets on paper."""

import io
import re
from importlib.resources import files

import pytest
from PIL import Image
from playwright.sync_api import expect

from krallen.engine.ability import OwnCondition
from krallen.files.library import Library
from tests.web import browser as b
from tests.web.players import Recording, button, glade, tab
from tests.web.served import Served


def on_top(page):
    return page.get_by_role("dialog").last


def from_the_menu(page, name):
    button(page, "The game's menu").click()
    page.get_by_role("menuitem", name=name).click()


def test_notes_and_messages_outlast_an_outage_reach_nobody_else_and_are_erased(tmp_path, visit):
    with Served(tmp_path, glade()) as table:
        gm, mira = Recording(visit(table.link("/gm"))), visit(table.link("/play", "mira"), b.PHONE)
        others = [Recording(visit(table.link("/play", "bo"), b.PHONE)), Recording(visit(table.link("/tv", "table")))]
        tab(others[0].page, "notes")
        tab(mira, "notes")
        mira.get_by_label("Write to the GM").fill("<b>Elderflower</b>")
        button(mira, "Send").tap()
        expect(gm.page.locator("[data-request=message]")).to_contain_text("Mira has written to you.")
        assert not gm.holds("Elderflower")
        tab(mira, "play")
        button(gm.page, "Read").click()
        expect(gm.page.locator(".kr-message")).to_have_text("<b>Elderflower</b>")
        gm.page.get_by_label("Write to Mira").fill("Gooseberry")
        button(gm.page, "Send").click()
        expect(mira.locator("[data-tab=notes]")).to_have_attribute("data-news", "true")
        tab(mira, "notes")
        expect(mira.locator(".kr-message")).to_have_text(["<b>Elderflower</b>", "Gooseberry"])
        expect(mira.locator("[data-tab=notes]")).to_have_attribute("data-news", "false")
        notes = mira.get_by_role("textbox", name="My notes")
        notes.fill("Blackberry")
        expect(mira.locator(".kr-notes-pad")).to_contain_text("Saved")
        assert b.accessibility_errors(mira) == [] and not b.sticks_out(mira)
        table.do(who="bo", do="speak", note="Afterwards")
        for other in others:
            expect(other.page.locator(".kr-latest, .kr-tv-latest")).to_contain_text("Afterwards")
            assert not any(map(other.holds, ("Elderflower", "Gooseberry", "Blackberry")))
        assert not gm.holds("Blackberry") and "berry" not in table.get("/api/log").text
        for other in others:
            other.page.close()

        table.do(do="undo")
        table.kill()
        notes.fill("Blackberry jam")
        expect(mira.locator(".kr-notes-pad")).to_contain_text("Kept on this phone")
        mira.goto("about:blank")
        gm.page.close()
        table.start()
        mira.goto(table.link("/play", "mira"))
        b.connected(mira)
        tab(mira, "notes")
        expect(mira.locator(".kr-notes-pad")).to_contain_text("Saved")
        expect(notes).to_have_value("Blackberry jam")
        assert mira.evaluate("Object.keys(localStorage).filter((key) => key.includes('notes'))") == []

        def holders():
            paths = (path for path in table.data.rglob("*") if path.is_file())
            return [path for path in paths if re.search(b"Blackberry|Elderflower|Gooseberry", path.read_bytes())]

        assert len(holders()) > 1
        table.do(do="set", target="mira", away=True)
        expect(mira.get_by_text("Mira is away today")).to_be_visible()
        expect(notes).to_have_value("Blackberry jam")
        laptop = visit(table.link("/gm"))
        from_the_menu(laptop, "Print")
        expect(on_top(laptop).locator("a", has_text="Mira")).to_have_attribute("href", "/print?hero=mira")
        button(laptop, "Done").click()
        from_the_menu(laptop, "Private messages")
        laptop.get_by_role("dialog", name="Private messages").locator(".kr-select").click()
        laptop.get_by_role("option", name="Mira").click()
        button(laptop, "Erase notes and messages").click()
        button(laptop, "Erase for good").click()
        expect(laptop.get_by_text("They are erased.")).to_be_visible()
        expect(mira.get_by_text("This link does not work")).to_be_visible()
        assert holders() == []


def test_a_player_reads_her_sheet_picks_a_portrait_and_proposes_a_level(tmp_path, visit):
    Library(tmp_path / "data" / "library").conditions.keep("doom", OwnCondition(name="Library secret"), "kuk")
    encounter = glade({"level": 1, "notes": "Sheet secret"}, conditions={"curse": {"name": "Scene secret"}})
    with Served(tmp_path, encounter) as table:
        gm, seen = visit(table.link("/gm")), Recording(visit(table.link("/play", "mira"), b.PHONE))
        mira = seen.page
        tab(mira, "sheet")
        button(mira, "Whole sheet").tap()
        expect(on_top(mira).locator(".kr-fact", has_text="Medicine")).to_contain_text("5 dice")
        button(on_top(mira), "Back").tap()
        button(mira, "Portrait").tap()
        Image.new("RGB", (64, 64), "teal").save(picture := io.BytesIO(), "PNG")
        upload = {"name": "me.png", "mimeType": "image/png", "buffer": picture.getvalue()}
        on_top(mira).locator("input[type=file]").set_input_files(upload)
        expect(mira.get_by_role("dialog")).to_have_count(0)
        assert len(table.view()["creatures"]["mira"]["portrait"]) == 64

        button(mira, "Propose changes").tap()
        on_top(mira).get_by_label("Level").fill("2")
        button(mira, "Hit points: more").tap()
        expect(on_top(mira).get_by_label("Hit points", exact=True)).to_have_value("9")
        mira.reload()
        expect(on_top(mira).get_by_label("Level")).to_have_value("2")
        for name in on_top(mira).get_by_role("tab").all():
            name.tap()
            expect(name).to_have_attribute("aria-selected", "true")
        on_top(mira).get_by_role("tab", name="Attributes and skills").tap()
        on_top(mira).get_by_text("Making a hero").tap()
        button(mira, "Count the free points from here").tap()
        on_top(mira).get_by_label("Strength", exact=True).fill("5")
        expect(mira.locator(".kr-points .kr-bad")).to_have_text("Attributes: 5 of 4")
        assert not b.sticks_out(mira)
        button(mira, "Send to the GM").tap()

        request = gm.locator("[data-request=sheet]")
        expect(request.locator(".kr-difference")).to_have_text(
            ["Level: 1 → 2", "Hit points: 8 → 9", "New: Strength – 5"]
        )
        button(request, "Accept").click()
        expect(mira.locator(".kr-banner-line")).to_contain_text("9/9 HP")
        expect(request).to_have_count(0)
        table.do(do="undo")
        expect(mira.locator(".kr-banner-line")).to_contain_text("8/8 HP")
        assert not any(map(seen.holds, ("Library secret", "Scene secret", "Sheet secret", table.token("gm"))))


@pytest.mark.parametrize("example", ["dragon", "warehouse"])
def test_a_sheet_and_the_aid_each_fill_one_page(tmp_path, visit, example):
    with Served(tmp_path, files("krallen.files") / f"shipped/examples/{example}.yaml") as table:
        hero = next(iter(table.tokens["seats"]))
        assert table.get(f"/print?hero={hero}&t={table.token(hero)}", None).status_code == 401
        page = visit(table.link("/print"), locale="de")
        for address, words in (("", "Zustände"), (f"?hero={hero}", "Trefferpunkte")):
            page.goto(f"{table.url}/print{address}")
            expect(page.locator(".kr-sections")).to_contain_text(words)
            assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1
