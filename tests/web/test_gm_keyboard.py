"""The GM's table without a mouse."""

from playwright.sync_api import expect

from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web.served import Served


def walk_to(page, control, key="Tab"):
    expect(control).to_be_visible()
    for _ in range(60):
        if control.evaluate("(one) => one === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} does not lead to {control}")


def enter(page, control):
    walk_to(page, control)
    page.keyboard.press("Enter")


def keys(page, *names):
    for name in names:
        gm.key(page, name)


def aim(page, title):
    page.keyboard.press("x")
    expect(gm.preview(page)).to_contain_text(title)


def test_a_whole_brawl_with_real_dice_from_the_start_screen_to_the_rest_after_it(visit, tmp_path):
    with Served(tmp_path) as served:
        page = visit(served.link("/"), gm.LAPTOP, locale="de")
        enter(page, page.get_by_role("button", name="Schneller Kampf"))
        for place, number in enumerate("12"):
            walk_to(page, page.get_by_label("Anzahl").nth(place))
            page.keyboard.type(number)
        for place in range(2):
            enter(page, gm.button(page, "Echte Würfel").nth(place))
        walk_to(page, page.get_by_role("checkbox", name="Rauferei"))
        page.keyboard.press("Space")
        enter(page, gm.button(page, "Runde 1 beginnen"))
        enter(page, gm.button(page, "Überspringen"))
        page.wait_for_url("**/gm")
        b.connected(page)
        question = page.locator(".kr-question")

        expect(page.locator(".kr-round-tag")).to_have_text("Initiative")
        keys(page, "0", "z")
        expect(question).to_contain_text("Held: Initiative")
        keys(page, "4", "1")

        aim(page, "Auf Räuber 1 zugehen")
        keys(page, "Enter", "Enter")
        expect(question).to_contain_text("Angriff gegen Räuber 1 · Wie viele Erfolge?")
        keys(page, "2", "5", "e")

        expect(page.locator(".kr-actor")).to_have_text("Räuber 2")
        aim(page, "→ Held")
        keys(page, "Enter", "1", "3", "e")

        aim(page, "→ Räuber 2")
        keys(page, "Enter", "2", "5")
        expect(page.locator(".kr-banner")).to_contain_text("Niemand stellt sich den Helden mehr entgegen.")
        hero, *robbers = served.view()["creatures"].values()
        assert (hero["hp"], [one["status"] for one in robbers]) == (6, ["unconscious"] * 2)

        keys(page, "b")
        with gm.step(page):
            enter(page, gm.button(page, "Die Gruppe rastet"))
        assert next(iter(served.view()["creatures"].values()))["hp"] == 8


def test_squares_manoeuvres_menus_and_questions_are_reached_by_keys(visit, tmp_path):
    creatures = {"mira": gm.hero("B3", name="Mira"), "rat": gm.foe("E3", name="Rat")}
    with Served(tmp_path, gm.encounter(creatures)) as served:
        page = visit(served.link("/gm"), gm.LAPTOP)
        b.settled(page)
        press = page.keyboard.press

        press("ArrowRight")
        press("ArrowRight")
        gm.key(page, "Enter")
        assert b.square_of(page, "mira") == "D3"

        press("o")
        expect(page.locator(".kr-side-panel")).to_be_focused()
        walk_to(page, page.get_by_role("checkbox", name="Heavy attack"))
        press("Space")
        expect(gm.button(page, "Options (1)")).to_be_visible()
        press("g")
        press("ArrowRight")
        expect(gm.preview(page)).to_contain_text("Sword → Rat")
        gm.key(page, "Enter")
        expect(gm.story(page)).to_contain_text("Mira attacks Rat (Sword, Heavy attack)")

        gm.key(page, gm.button(page, "Defend").get_attribute("data-key"))
        assert served.view()["creatures"]["mira"]["defending"]
        gm.key(page, "z")
        press("a")
        expect(page.get_by_role("menu")).to_be_focused()
        walk_to(page, page.get_by_role("menuitem", name="Look around"), "ArrowDown")
        gm.key(page, "Enter")
        expect(page.get_by_role("menu")).to_have_count(0)
        gm.key(page, "e")

        press("g")
        press("ArrowRight")
        gm.key(page, "Enter")
        expect(page.locator(".kr-question")).to_contain_text("Does Mira take an opportunity attack on Rat?")
        gm.key(page, "2")
        assert b.square_of(page, "rat") == "F3"

        press("c")
        walk_to(page, page.get_by_role("menuitem", name="Damage or heal"), "ArrowDown")
        press("Enter")
        expect(page.get_by_label("How much?", exact=True)).to_be_focused()
        before = served.view()["creatures"]["rat"]["hp"]
        with gm.step(page):
            page.keyboard.type("7\n")
        assert served.view()["creatures"]["rat"]["hp"] == before - 7
        expect(page.locator(".q-dialog, .q-menu")).to_have_count(0)
        press("?")
        expect(page.get_by_role("dialog")).to_contain_text("End the turn")


def test_the_bar_hides_a_button_only_while_there_is_no_room_for_it(visit, tmp_path):
    with Served(tmp_path, gm.encounter({"mira": gm.hero("B2"), "rat": gm.foe("C2")})) as served:
        buttons = visit(served.link("/gm"), gm.LAPTOP).locator(".kr-common > button")
        expect(buttons.nth(1)).to_be_visible()
        buttons.first.evaluate("(one) => (one.style.width = '100%')")
        expect(buttons.nth(1)).to_be_hidden()
        buttons.first.evaluate("(one) => (one.style.width = '')")
        expect(buttons.nth(1)).to_be_visible()


def test_each_usual_key_undoes_and_redoes(visit, tmp_path):
    with Served(tmp_path, gm.encounter({"mira": gm.hero("B2"), "rat": gm.foe("F2")})) as served:
        page = visit(served.link("/gm"), gm.LAPTOP)
        gm.key(page, "e")
        for undo, redo in (("z", "y"), ("Control+z", "Control+y"), ("Meta+z", "Meta+Shift+z")):
            gm.key(page, undo)
            assert served.view()["turn"] == "mira"
            gm.key(page, redo)
            assert served.view()["turn"] == "rat"
