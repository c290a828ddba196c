"""The GM's table while it stays open: one gesture has one effect, and nothing moves or hides what is looked at."""

import re

from playwright.sync_api import expect

from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web.served import Served

FIELD = ("." * 24 + "\n") * 16
_COVERED = """(selector) => {
    const card = document.querySelector(".kr-map-card").getBoundingClientRect();
    const apart = (box) =>
        Math.max(box.left - card.right, card.left - box.right, box.top - card.bottom, card.top - box.bottom);
    return [...document.querySelectorAll(selector)].map((one) => apart(one.getBoundingClientRect()) < -1);
}"""


def test_quick_clicks_held_keys_and_waypoints_by_mouse(visit, tmp_path):
    cast = {"mira": gm.hero("A2", name="Mira", move=10), "rat": gm.foe("C1", name="Rat")}
    with Served(tmp_path, gm.encounter(cast, karma={"party": 5})) as served:
        page = visit(served.link("/gm"), gm.LAPTOP)
        actions = page.locator(".kr-actor .kr-on")
        page.mouse.click(*b.centre_of(gm.button(page, "Karma 0/5")), click_count=3, delay=30)
        expect(gm.button(page, "Karma 3/5")).to_be_visible()

        b.click_square(page, "B4")
        expect(actions).to_have_count(2)
        gm.press(page, "Undo")
        page.keyboard.down("Shift")
        b.click_square(page, "B4")
        page.keyboard.up("Shift")
        expect(page.locator("[data-waypoint=B4]")).to_be_visible()
        b.hover_square(page, "D1")
        expect(page.locator(".kr-route > polyline").first).to_have_attribute("points", re.compile(r" 1\.5,3\.5 "))
        gm.click(page, "D1")
        expect(page.locator("[data-waypoint]")).to_have_count(0)
        expect(gm.story(page)).not_to_contain_text("opportunity attack")

        b.double_click(page, *b.middle_of(page, "C1"), between=lambda: expect(actions).to_have_count(1))
        gm.press(page, "Undo")
        expect(actions).to_have_count(2)
        page.keyboard.press("x")
        expect(page.locator(".kr-cursor.kr-by-keys")).to_be_visible()
        with gm.step(page):
            page.keyboard.down("Enter")
        page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        gm.press(page, "Undo")
        expect(actions).to_have_count(2)

        served.do(do="set", target="rat", name="Old Whiskers")
        expect(gm.story(page)).not_to_contain_text("Rat")


def test_a_crowded_table_shows_everyone_and_keeps_its_map_still_and_clear(visit, tmp_path):
    blast = {"name": "Blast", "difficulty": 1, "damage": 4, "area": 7, "range": 20}
    cast = {"mira": gm.hero("B8", name="Mira", spells={"blast": blast}, skills={"melee": 9, "magic": 9})}
    cast |= {f"hero{n}": gm.hero(f"A{n}", initiative=n, conditions={"poisoned": 3, "prone": None}) for n in range(1, 5)}
    cast |= {f"rat{n}": gm.foe(f"X{n}", name=f"Sewer rat {n}") for n in range(1, 16)}
    with Served(tmp_path, gm.encounter(cast, map=FIELD)) as served:
        page = visit(served.link("/gm"), gm.LAPTOP)
        order, board = page.locator(".kr-gm > .kr-order"), page.locator(".kr-map")
        expect(order.locator(".kr-fighter").nth(19)).to_be_in_viewport(ratio=1)
        assert order.evaluate("(list) => list.scrollHeight <= list.clientHeight")

        gm.from_the_menu(page, "Blast")
        for square in ("F8", "M8", "T4"):
            b.hover_square(page, square)
            expect(gm.preview(page)).to_contain_text(square)
            assert page.evaluate(_COVERED, "[data-shade=area], [data-token=mira]") == [False, False]

        before = board.bounding_box()
        page.keyboard.press("v")
        expect(page.locator(".kr-banner")).to_be_in_viewport(ratio=1)
        assert board.bounding_box() == before

        tablet = visit(served.link("/gm"), b.TABLET | {"is_mobile": True})
        assert b.point_on_map(tablet, 1, 0)[0] - b.point_on_map(tablet, 0, 0)[0] > 43.5
        b.tap_square(tablet, "C8")
        gm.button(tablet, "Via here").tap()
        expect(tablet.locator("[data-waypoint=C8]")).to_be_visible()
        b.tap_square(tablet, "B9")
        expect(gm.preview(tablet)).to_contain_text("Squares3")
        with gm.step(tablet):
            b.tap_square(tablet, "B9")
        assert served.view()["creatures"]["mira"]["at"] == "B9"


def test_without_a_map_a_right_click_opens_a_creatures_menu(visit, tmp_path):
    with Served(tmp_path, gm.encounter({"mira": gm.hero(), "rat": gm.foe(name="Rat")})) as served:
        page = visit(served.link("/gm"), gm.LAPTOP)
        for place in (".kr-targets", ".kr-gm > .kr-order"):
            page.locator(f"{place} [data-fighter=rat]").click(button="right")
            expect(page.get_by_role("menu")).to_contain_text("Rat")
            expect(page.get_by_role("menuitem", name="Take off the table")).to_be_in_viewport(ratio=1)
            page.keyboard.press("Escape")
            expect(page.get_by_role("menu")).to_have_count(0)
