"""Handouts, backdrops, pings, measuring, blows and “Last time”, on the GM's screen, phones and the TV."""

import re

from playwright.sync_api import expect

from krallen.files.pictures import Pictures
from tests.table.test_showing import png
from tests.web import browser as b
from tests.web.players import Recording, button, glade, tab, without_map
from tests.web.served import Served


def from_the_menu(gm, name):
    button(gm, "The game's menu").click()
    gm.get_by_role("menuitem", name=name).click()


def loaded(image):
    expect(image).to_be_visible()
    expect(image).not_to_have_js_property("naturalWidth", 0)


def test_a_handout_reaches_only_those_who_are_shown_it_and_only_for_so_long(tmp_path, visit):
    pictures = Pictures(tmp_path / "data" / "pictures")
    face, unshown = (pictures.store_illustration(png(colour)) for colour in ("red", "blue"))
    handouts = {
        "letter": {"name": "The letter", "text": "<b>Trust</b> nobody", "picture": face},
        "later": {"name": "The traitor", "picture": unshown},
    }
    with Served(tmp_path, without_map(glade(begin="explore", handouts=handouts))) as served:

        def served_to(picture):
            viewers = ("gm", "table", "mira", "bo")
            return [one for one in viewers if served.get(f"/api/illustrations/{picture}", one).status_code == 200]

        gm, mira = visit(served.link("/gm")), visit(served.link("/play", "mira"), b.PHONE)
        others = [Recording(visit(served.link("/play", "bo"), b.PHONE)), Recording(visit(served.link("/tv", "table")))]
        bo, tv = (one.page for one in others)
        for page in (gm, mira, tv):
            loaded(page.locator(".kr-backdrop img[src*=countryside]"))
        assert served_to(face) == ["gm"]

        frames = [len(one.frames) for one in others]
        from_the_menu(gm, "Show something")
        letter = gm.get_by_role("group", name="The letter")
        button(letter, "Mira").click()
        for _ in range(2):
            expect(mira.locator(".kr-handout-text")).to_have_text("<b>Trust</b> nobody")
            loaded(mira.locator(".kr-handout img"))
            mira.reload()
        button(mira, "Back to the game").tap()
        button(mira, "View").tap()
        expect(mira.locator(".kr-handout")).to_be_visible()
        assert served_to(face) == ["gm", "mira"] and [len(one.frames) for one in others] == frames
        assert not [secret for secret in ("nobody", "The letter", face) for one in others if one.holds(secret)]
        assert not b.accessibility_errors(gm) and not b.accessibility_errors(mira)

        button(gm, "A new picture or text").click()
        form = gm.get_by_role("dialog", name="A new picture or text")
        form.get_by_label("Title").fill("The old mill")
        form.locator("input[type=file]").set_input_files(
            {"name": "a.png", "mimeType": "image/png", "buffer": png("tan")}
        )
        loaded(form.locator("img"))
        button(form, "TV").click()
        button(form, "Show").click()
        loaded(tv.locator(".kr-tv-handout img"))
        button(gm, "Done").click()
        button(gm, "Take down").click()
        for page in (mira, tv):
            expect(page.locator(".kr-handout, .kr-tv-handout, .kr-look").locator("visible=true")).to_have_count(0)
        assert served_to(face) == served_to(unshown) == ["gm"]
        assert not [secret for secret in ("The traitor", unshown) for one in others if one.holds(secret)]

        from_the_menu(gm, "Backdrop")
        button(gm, "Tavern").click()
        loaded(tv.locator(".kr-backdrop img[src*=tavern]"))
        served.do(do="edit_scene", changes={"backdrop": face})
        loaded(bo.locator(f".kr-backdrop img[src*='{face}']"))
        served.do(do="undo")
        assert served_to(face) == ["gm"]


def test_pointing_measuring_a_blow_and_last_time(tmp_path, visit):
    with Served(tmp_path, glade()) as served:
        gm, phone = visit(served.link("/gm")), visit(served.link("/play", "bo"), b.PHONE)
        tv = visit(served.link("/tv", "table"), b.SMALL_TV, reduced_motion="reduce")
        revision = served.view()["revision"]

        button(phone, "Point or measure").tap()
        phone.get_by_role("menuitem", name="Point at a square").tap()
        expect(phone.locator(".kr-tool-hint")).to_be_visible()
        expect(phone.get_by_role("menu")).to_have_count(0)
        b.tap_square(phone, "D3")
        expect(tv.locator("[data-ping=D3]")).to_contain_text("Bo")
        b.click_square(gm, "E4", button="right")
        gm.get_by_role("menuitem", name="Point here").click()
        expect(phone.locator("[data-ping=E4]")).to_contain_text("GM")

        expect(gm.get_by_role("menu")).to_have_count(0)
        b.click_square(gm, "A1", button="right")
        gm.get_by_role("menuitem", name="Measure from here").click()
        expect(gm.get_by_role("menu")).to_have_count(0)
        b.click_square(gm, "C2")
        expect(gm.locator(".kr-tool-hint")).to_contain_text("A1 to C2: 2 squares")
        gm.keyboard.press("Escape")
        expect(gm.locator(".kr-measure")).to_have_count(0)
        assert served.view()["revision"] == revision

        served.do(who="mira", do="speak", note="For the mill!")
        hp = served.do(who="mira", do="attack", target="rat", dice=[6, 3])["creatures"]["rat"]["hp"]
        expect(tv.locator(".kr-blows b")).to_have_text(f"−{40 - hp}")
        expect(tv.locator(".kr-blows b")).to_have_count(0)

        from_the_menu(gm, "Journal")
        button(gm, "Begin a new evening").click()
        tab(phone, "story")
        button(phone, "Last time").tap()
        expect(phone.locator(".kr-recap")).to_have_text(re.compile(r"For the mill!.?$"))
        phone.get_by_role("switch").tap()
        expect(phone.locator(".kr-recap")).to_contain_text("Mira attacks Rat")
        gm.reload()
        b.connected(gm)
        from_the_menu(gm, "Show something")
        button(gm.get_by_role("group", name="Last time"), "TV").click()
        expect(tv.locator(".kr-recap")).to_contain_text("For the mill!")
