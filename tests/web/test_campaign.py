"""Two evenings of one campaign, through the screens."""

from playwright.sync_api import expect

from tests.web import browser as b
from tests.web.gm_table import button
from tests.web.served import Served
from tests.web.test_gm_dialogs import MILL, Gm


def test_the_party_moves_on_sits_out_levels_up_and_comes_back_to_a_place_as_it_was_left(visit, tmp_path):
    with Served(tmp_path, MILL | {"title": "The mill", "begin": "explore"}) as served:
        gm, phone = Gm(served, page := visit(served.link("/gm"))), visit(served.link("/play", "tom"), b.PHONE)
        served.do(do="damage", target="rat", amount=5)
        served.do(do="set", target="mira", objects={"rope": {}})
        button(page, "Places").click()
        gm.press("Prepare a new one")
        for keep in ("Keep this encounter's heroes as a party", "Keep in the library"):
            gm.closed()
            button(page, "Party").click()
            gm.press(keep)
            gm.press("Save")
        gm.press("Keep both")
        gm.closed()
        button(page, "Play").click()
        gm.accessible()
        gm.press("Take the party there")
        gm.sees("creatures.rat", None)
        button(page, "Undo").click()
        gm.sees("creatures.rat.status", "defeated")

        button(page, "Places").click()
        gm.press("The rope bridge")
        gm.sees("title", "The rope bridge", viewer="tom")
        gm.menu("End the fight")
        gm.press("The party rests")
        gm.press("Done")
        gm.menu("Journal")
        expect(gm.box).to_contain_text("The party arrives: The rope bridge.")
        gm.accessible()
        gm.press("Begin a new evening")

        gm.menu("The party")
        away = gm.box.get_by_role("group", name="Tom").get_by_role("switch")
        away.click()
        expect(phone.get_by_role("heading", name="Tom is away today")).to_be_visible()
        gm.press("Edit Mira")
        gm.fill("Species", "Badger")
        gm.fill("Level", 2)
        gm.press("Save")
        expect(gm.box).to_contain_text("Badger · Level 2")
        gm.accessible()
        gm.press("Done")
        gm.closed()

        button(page, "Places").click()
        gm.accessible()
        gm.press("The mill")
        gm.sees("creatures.rat.status", "defeated")
        gm.menu("The party")
        away.click()
        expect(phone.locator(".kr-banner-line")).to_contain_text("Tom · 8/8 HP")
        gm.press("Done")

        gm.menu("Next encounter")
        gm.press("Quick fight")
        gm.box.get_by_role("button", name="Remove this line").first.click()
        with page.expect_navigation():
            gm.press("Begin round 1")
        gm.sees("round", 1)
        gm.sees("creatures.mira.status", "away")

        page.goto(served.link("/"))
        expect(page.get_by_role("listitem").filter(has_text="The mill")).to_contain_text("2 evenings · 3 places")
        button(page, "More for “The mill”").click()
        page.get_by_role("menuitem", name="Journal").click()
        expect(gm.box).to_contain_text("The party returns: The mill.")
