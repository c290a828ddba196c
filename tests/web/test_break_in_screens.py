"""A break-in on the screens: drawing it, and playing the warehouse."""

import json

from playwright.sync_api import expect

from krallen.files.examples import open_example
from krallen.files.writer import as_written
from tests.files.importers.made_up import mill
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import players
from tests.web import preparing as p
from tests.web.served import Served


def test_the_warehouse_is_played_by_mouse_and_phone(visit, tmp_path):
    with Served(tmp_path, as_written(open_example("warehouse", "en"))) as served:
        page, phone = visit(served.link("/gm")), visit(served.link("/play", "hazel"), b.PHONE)
        expect(page.locator(".kr-patrol")).to_have_count(2)
        assert page.locator(".kr-bar-hint").evaluate("one => one.scrollHeight <= one.clientHeight + 1")
        names = page.locator(".kr-gm > .kr-order .kr-fighter-name")
        assert names.evaluate_all("all => all.every((one) => one.scrollWidth <= one.clientWidth)")
        for _ in range(4):
            gm.press(page, "Patrols move on")
        assert served.view()["creatures"]["outer"]["at"] != "V2"
        gm.button(page, "Show where it would be seen").click()
        expect(page.locator(".kr-shade[data-shade=exposed]")).to_be_visible()
        b.hover_square(page, "N13")
        expect(page.locator(".kr-watched-key")).to_contain_text("In plain view: Watchdog")

        served.do(do="place", target="hazel", to="O14")
        gm.button(phone, "Show where you would be seen").tap()
        expect(phone.locator(".kr-watched-key")).to_contain_text("In plain view: Watchdog")
        expect(phone.locator(".kr-patrol")).to_have_count(0)
        players.choose(phone, "divert")
        expect(phone.get_by_text("To fool: Watchdog")).to_be_visible()
        players.tab(phone, "sheet")
        phone.get_by_role("switch", name="Avoiding notice").tap()
        gm.select(page, "hazel")
        expect(page.get_by_role("switch", name="Avoiding notice")).to_be_checked()

        gm.from_the_menu(page, "Create a Diversion")
        expect(p.dialog(page)).to_contain_text("To fool: Watchdog")
        with gm.step(page):
            p.finish(page, "Create a Diversion")
        gm.button(page, "Start a fight").click()
        expect(p.dialog(page).locator(".q-chip")).to_contain_text(["Nettle", "Hazel"])
        gm.press(page, "Roll initiative")
        expect(gm.button(page, "Patrols move on")).to_be_hidden()
        assert served.view()["creatures"]["hazel"]["lurking"]


def test_a_break_in_is_prepared(visit, tmp_path):
    with Served(tmp_path) as served:
        page = visit(served.link("/prepare"))
        gm.button(page, "Pathfinder 2e").click()
        p.drop(page, "mill.dd2vtt", json.dumps(mill()).encode())
        page.get_by_role("checkbox", name="Furniture blocks sight and the way").click()
        gm.button(page, "Mark the windows").click()
        marking = p.dialog(page)
        expect(marking.locator(".kr-map.kr-drawn:not(.kr-moving)")).to_be_visible()
        world = marking.locator(".kr-map-world").bounding_box()
        page.mouse.click(world["x"] + world["width"] * 2.875 / 6, world["y"] + world["height"] * 1.5 / 4)
        expect(marking).to_contain_text("Windows: 1")
        p.finish(page, "Done")
        p.finish(page, "Use this map")

        p.tab(page, "Creatures")
        gm.button(page, "New foe").click()
        form = p.dialog(page)
        p.field(form, "Name").fill("Sergeant")
        p.field(form, "Sneak attack, such as 1d6").fill("1d6")
        form.get_by_text("Details", exact=True).click()
        form.get_by_role("checkbox", name="Agile").click()
        p.choose(page, form, "Damage type", "piercing")
        p.choose(page, form, "Extra damage", "fire")
        p.tab(page, "Checks")
        p.field(form, "Will").fill("7")
        p.choose(page, form, "Skill", "Athletics")
        p.field(form, "Athletics").fill("8")
        p.tab(page, "Defences")
        form.get_by_role("checkbox", name="Has a shield").click()
        form.get_by_role("checkbox", name="Shield Block").click()
        p.choose(page, form, "Immunities", "poison")
        p.choose(page, form, "Weakness", "cold")
        expect(p.field(form, "cold")).to_have_value("5")
        p.tab(page, "More")
        form.get_by_role("checkbox", name="Carries a light").click()
        expect(p.field(form, "Dim beyond")).to_have_value("4")
        p.finish(page, "Add")

        p.tab(page, "Map")
        for tool, square in (("mist", "A4"), ("magical_dark", "B4")):
            p.take(page, tool, "paint")
            b.click_square(page, square)
        p.take(page, "patrol", "line")
        b.drag(page, home := b.square_of(page, "Sergeant"), "F1")
        expect(page.locator("[data-stop]")).to_have_count(2)

        scene = p.draft_of(served)
        (sheet,) = scene.creatures.values()
        (strike,) = sheet.weapons.values()
        assert scene.house_rules.dying and scene.doors["door1"].window and len(scene.walls.splitlines()) == 2
        assert (scene.map.split()[3], sheet.patrol, sheet.light.range) == ("&%....", ("F1", home), 4)
        assert (strike.agile, strike.type, strike.extra, sheet.sneak_attack) == (
            True,
            "piercing",
            {"fire": "1d6"},
            "1d6",
        )
        assert (sheet.saves, sheet.skills, sheet.weaknesses) == ({"will": 7}, {"athletics": 8}, {"cold": 5})
        assert (sheet.shield.hardness, sheet.reactions, sheet.immunities) == (5, ("shield_block",), ("poison",))
