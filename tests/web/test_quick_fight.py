"""Improvising a fight, in a browser."""

from playwright.sync_api import expect

from krallen.board import parse_square, square_name
from tests.web import browser as b
from tests.web.served import Served

COUNT_CLICKS = (
    "window.clicks = 0; addEventListener('pointerdown', (e) => e.target.closest('.kr-pad') || clicks++, true)"
)


def quick_fight(visit, served):
    page = visit(served.link("/"))
    page.get_by_role("button", name="Quick fight").click()
    expect(page.get_by_label("Names, with commas")).to_be_focused()
    return page


def reach_the_table(page):
    page.get_by_role("button", name="Skip").click()
    page.wait_for_url("**/gm")
    b.connected(page)


def throw(page, who, successes):
    """Tap a result of real dice, once the pad asks this creature."""
    pad = page.locator(".kr-pad").filter(has_text=who)
    pad.locator(f"[data-value='{successes}']").click()


def test_four_heroes_meet_six_foes_with_real_dice_and_a_foes_turn_takes_three_clicks(tmp_path, visit):
    with Served(tmp_path) as served:
        page = quick_fight(visit, served)
        assert b.accessibility_errors(page) == []
        page.keyboard.type("Mira, Tom,Ida , Ole")
        page.get_by_label("Name", exact=True).fill("Rat")
        for number in "6765":
            page.keyboard.press("Tab")
            page.keyboard.press(number)
        for side in ("The heroes' dice", "The foes' dice"):
            page.get_by_role("group", name=side).get_by_role("button", name="Real dice").click()
        page.get_by_role("button", name="Cave").click()
        page.get_by_role("button", name="Begin round 1").click()
        reach_the_table(page)

        for who, successes in {"Mira": 3, "Tom": 2, "Ida": 1, "Ole": 0, "Rat": 4}.items():
            throw(page, who, successes)
        expect(page.get_by_role("button", name="End turn")).to_be_visible()
        expect(page.locator(".kr-map")).to_have_attribute("data-look", "cave")
        view = served.view()
        assert [(one["name"], one["hp"], one["initiative"]) for one in map(view["creatures"].get, view["order"])] == [
            *((f"Rat {number}", 7, 4) for number in range(1, 7)),
            *[("Mira", 8, 3), ("Tom", 8, 2), ("Ida", 8, 1), ("Ole", 8, 0)],
        ]

        rat = view["turn"]
        beside_mira = square_name(parse_square(view["creatures"][rat]["at"]) - 3)
        page.evaluate(COUNT_CLICKS)
        b.click_square(page, beside_mira)
        expect(b.token(page, rat)).to_have_attribute("data-square", beside_mira)
        b.click_token(page, "mira")
        throw(page, "6 dice", 3)
        throw(page, "Damage", 4)
        page.get_by_role("button", name="End turn").click()
        expect(page.locator(".kr-action-bar")).to_contain_text("Rat 2")
        assert page.evaluate("clicks") == 3
        assert served.view()["creatures"]["mira"]["hp"] == 5


def test_a_fight_begins_by_keyboard_alone_with_nothing_but_the_defaults(tmp_path, visit):
    with Served(tmp_path) as served:
        page = visit(served.link("/"))
        page.get_by_role("button", name="Quick fight").press("Enter")
        expect(page.get_by_label("Names, with commas")).to_be_focused()
        page.keyboard.press("Control+Enter")
        expect(page.get_by_role("button", name="Skip")).to_be_focused()
        page.keyboard.press("Enter")
        page.wait_for_url("**/gm")
        view = served.view()
        assert view["round"] == 1 and len(view["order"]) == 8


def test_the_saved_party_meets_library_foes_without_a_map(tmp_path, visit):
    with Served(tmp_path) as served:
        page = quick_fight(visit, served)
        page.get_by_label("Saved party or hero").click()
        page.get_by_role("option", name="The five friends").click()
        page.get_by_label("From the library").fill("wolf")
        page.get_by_role("option", name="wolf").click()
        expect(page.get_by_label("How many")).to_be_focused()
        page.keyboard.type("0")
        page.get_by_role("button", name="Begin round 1").click()
        expect(page.get_by_role("alert")).to_contain_text("“How many” needs a whole number from 1 to 200")
        page.get_by_label("How many").fill("3")
        page.get_by_role("button", name="No map").click()
        page.get_by_role("checkbox", name="A brawl").click()
        page.get_by_role("button", name="Begin round 1").click()
        reach_the_table(page)
        expect(page.get_by_role("button", name="End turn")).to_be_visible()
        creatures = served.view()["creatures"]
        assert [one["name"] for one in creatures.values()] == [
            *("Bramble", "Fenna", "Pip", "Oda", "Tamo"),
            *(f"Grey wolf {number}" for number in (1, 2, 3)),
        ]
        assert {one["at"] for one in creatures.values()} == {None}
        wolf = next(id for id, one in creatures.items() if one["name"] == "Grey wolf 1")
        served.do(do="damage", target="pip", amount=7)
        pip = served.do(who=wolf, do="attack", target="pip", dice=[3, 6], force=True)["creatures"]["pip"]
        assert (pip["status"], pip["wounds"]) == ("unconscious", 0)
