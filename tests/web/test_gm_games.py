"""Whole games at the GM's table."""

from importlib.resources import files

from playwright.sync_api import expect

from krallen.board import parse_square, square_name
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web.served import Served


def improvise(visit, served, heroes, foes):
    """A quick fight with real dice for everyone, from the Start screen up to the first turn."""
    page = visit(served.link("/"), gm.LAPTOP)
    page.get_by_text("Quick fight").click()
    for place, number in enumerate((heroes, foes)):
        page.get_by_label("How many").nth(place).fill(str(number))
        gm.button(page, "Real dice").nth(place).click()
    gm.button(page, "Begin round 1").click()
    gm.button(page, "Skip").click()
    page.wait_for_url("**/gm")
    b.connected(page)
    while served.view()["questions"]:
        gm.throw(page, 1)
    return page


def turn_to(served, page, id):
    while served.view()["turn"] != id:
        gm.press(page, "End turn")


def beside(square, columns):
    return square_name(parse_square(square) + columns)


def test_from_the_start_screen_to_the_end_of_a_fight(visit, tmp_path):
    with Served(tmp_path) as served:
        page = improvise(visit, served, heroes=1, foes=1)
        creatures = served.view()["creatures"]
        hero, robber = creatures
        turn_to(served, page, hero)
        there = creatures[robber]["at"]

        gm.click(page, beside(there, -1))
        b.hover_square(page, beside(there, -3))
        expect(gm.preview(page)).to_contain_text("Opportunity attack: Robber")
        gm.click(page, beside(there, -3))
        gm.throw(page, 1)
        gm.throw(page, 2)
        expect(gm.story(page)).to_contain_text("Robber takes an opportunity attack on Hero")
        assert served.view()["creatures"][hero]["hp"] == 7

        gm.press(page, "Undo")
        expect(gm.story(page)).not_to_contain_text("opportunity attack")
        gm.click(page, there)

        b.through_a_restart(page, served)
        expect(page.locator(".kr-question")).to_contain_text("8 dice, 4 or more, you need 1")
        assert served.view()["creatures"][hero]["hp"] == 8
        assert b.square_of(page, hero) == beside(there, -1)
        gm.throw(page, 3)
        page.get_by_role("switch", name="Just the damage").click()
        gm.throw(page, 5)

        expect(page.locator(".kr-banner")).to_contain_text("Nobody stands against the heroes any more.")
        gm.press(page, "End the fight")
        expect(page.get_by_role("dialog", name="After the fight")).to_be_visible()
        assert (served.view()["round"], served.view()["winner"]) == (0, "party")


def test_a_foes_routine_turn_with_real_dice_takes_three_clicks(visit, tmp_path):
    with Served(tmp_path) as served:
        page = improvise(visit, served, heroes=4, foes=6)
        creatures = served.view()["creatures"]
        heroes = {one["at"]: id for id, one in creatures.items() if one["hero"]}
        opposite = {id: heroes.get(beside(one["at"], -4)) for id, one in creatures.items()}
        robber, victim = next(pair for pair in opposite.items() if pair[1])
        turn_to(served, page, robber)
        page.evaluate(
            "window.clicks = 0; addEventListener('pointerdown', (e) => (window.clicks += !e.target.closest('.kr-pad')))"
        )

        gm.click(page, creatures[victim]["at"])
        gm.click(page, creatures[victim]["at"])
        expect(page.locator(".kr-question")).to_contain_text("5 dice, 4 or more, you need 1")
        page.get_by_role("checkbox", name="Fumble").click()
        gm.throw(page, 2)
        expect(page.locator(".kr-question")).to_contain_text("5 dice, 4 or more, armour 1")
        gm.throw(page, 4)
        gm.press(page, "End turn")

        view = served.view()
        assert len(view["creatures"]) == 10
        assert (view["creatures"][victim]["hp"], page.evaluate("window.clicks")) == (5, 3)
        assert view["turn"] != robber
        expect(gm.story(page)).to_contain_text("fumble", ignore_case=True)


def test_a_large_creature_with_manoeuvres_a_slow_spell_and_a_condition_that_runs_out(visit, tmp_path):
    frost = {"name": "Frost", "actions": 4, "range": 8, "area": 3, "provokes": False, "gives": {"dazed": 1}}
    creatures = {
        "mira": gm.hero("D3", name="Mira"),
        "oda": gm.hero("A6", name="Oda", initiative=5, spells={"frost": frost}),
        "bear": gm.foe("E3", name="Bear", size=2, facing="west"),
    }
    with Served(tmp_path, gm.encounter(creatures)) as served:
        page = visit(served.link("/gm"), gm.LAPTOP)
        bear = page.locator(".kr-gm > .kr-order [data-fighter=bear]")

        gm.choose(page, "Sword")
        total = page.locator(".kr-option-sum .kr-odds")
        expect(total).to_contain_text("Ø")
        plain, promised = total.inner_text(), page.locator("[data-manoeuvre=heavy] .kr-odds").inner_text()
        page.get_by_role("checkbox", name="Heavy attack").click()
        expect(total).to_have_text(promised)
        assert promised != plain
        page.get_by_role("checkbox", name="Unbalance").click()
        b.hover_square(page, "F4")
        expect(gm.preview(page)).to_contain_text("you need 3")
        gm.click(page, "F4")
        expect(gm.story(page)).to_contain_text("Mira attacks Bear (Sword, Heavy attack, Unbalance)")
        expect(bear).to_contain_text("Off balance")
        expect(gm.button(page, "Options")).to_be_visible()
        gm.press(page, "End turn")

        gm.choose(page, "Frost")
        b.hover_square(page, "F4")
        expect(gm.preview(page)).to_contain_text("Goes on next turn")
        expect(page.locator("[data-shade=area]")).to_be_attached()
        gm.click(page, "F4")
        for _ in range(3):
            gm.press(page, "End turn")
        expect(bear).not_to_contain_text("Off balance")
        expect(page.locator(".kr-sheet")).to_contain_text("Under way: 3 of 4 actions")
        expect(page.locator(".kr-bar-hint")).to_contain_text("Frost: 3 of 4 actions. Choose it again")
        expect(b.token(page, "oda")).to_contain_text("⏳")
        gm.button(page, "Frost ⏳ 3/4").click()
        expect(page.locator(".kr-bar-hint")).to_contain_text("Frost: choose a square")
        gm.click(page, "F4")
        expect(bear).to_contain_text("Dazed")

        gm.press(page, "End turn")
        expect(page.locator(".kr-sheet")).to_contain_text("Dazed, 1 more round")
        gm.press(page, "End turn")
        expect(gm.story(page)).to_contain_text("Bear: “Dazed” ends.")
        assert served.view()["creatures"]["bear"]["conditions"] == {}


def test_the_key_is_smuggled_into_the_toll_house(visit, tmp_path):
    with Served(tmp_path, files("krallen.files") / "shipped/examples/key.yaml") as served:
        page = visit(served.link("/gm"), gm.LAPTOP)
        expect(page.locator(".kr-side")).to_contain_text("Old Heron sits in the cell")

        with gm.step(page):
            gm.from_the_menu(page, "Conceal: Tower key")
        expect(page.locator(".kr-side")).to_contain_text("concealed on Nettle")
        gm.press(page, "Hide")
        expect(gm.story(page)).to_contain_text("Nettle, Hide")

        page.get_by_role("tab", name="Creature").click()
        page.locator(".kr-observers").filter(has_text="Sergeant Goose").click()
        expect(page.get_by_role("dialog", name="Who perceives whom")).to_contain_text("Nettle")
        gm.button(page, "Done").click()
        expect(page.get_by_role("dialog")).to_have_count(0)

        expect(page.locator("[data-shade=cover]")).to_be_attached()
        b.hover_square(page, "A7")
        expect(gm.preview(page)).to_contain_text("Watchdog 1")
        expect(gm.preview(page)).to_contain_text("%")
        b.hover_square(page, "H11")
        expect(gm.preview(page)).to_have_count(0)
        page.get_by_role("switch", name="Whole route").click()
        gm.click(page, "G11")
        expect(gm.story(page)).to_contain_text("Nettle sneaks to G11")

        gm.select(page, "hazel")
        gm.click(page, "E5")
        gm.click(page, "F5")
        expect(gm.story(page)).to_contain_text("Hazel opens a door")
        gm.click(page, "F5")
        assert served.view()["detection"]["hazel"]["goose"] == "observed"

        gm.select(page, "goose")
        gm.button(page, "Look through its eyes").click()
        expect(page.locator(".kr-banner")).to_contain_text("You see what Sergeant Goose knows.")
        expect(b.token(page, "hazel")).to_be_visible()
        expect(b.token(page, "nettle")).to_have_count(0)
        gm.button(page, "See everything").click()
        expect(b.token(page, "nettle")).to_be_visible()
