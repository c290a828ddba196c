import pytest
from playwright.sync_api import expect

from tests.web.gallery_reader import expect_heard, heard


@pytest.fixture
def page(visit, gallery):
    return visit(gallery)


def test_the_turn_order_shows_who_is_up_explains_conditions_and_reports_clicks(page):
    current = page.locator(".kr-order [aria-current]")
    expect(current).to_contain_text("Mira")
    expect(current.get_by_role("img", name="Actions left: 2")).to_be_visible()
    expect(page.locator("[data-fighter=rat2] .kr-health")).to_have_count(0)
    page.get_by_role("button", name="Burning, 2 more rounds").focus()
    expect(page.get_by_role("tooltip")).to_contain_text("Takes damage at the end of each turn.")
    page.locator("[data-fighter=boar]").click()
    expect_heard(page, "fighter boar")


def test_the_log_marks_dice_unfolds_details_and_keeps_text_as_text(page):
    log = page.get_by_role("log")
    expect(log.locator(".kr-success")).to_have_count(4)
    expect(log.locator(".kr-one")).to_have_count(1)
    expect(log).to_contain_text("<b>rock</b>")
    expect(log.get_by_text("Cover +1")).to_be_hidden()
    log.get_by_text("Mira hits Rat 1.").click()
    expect(log.get_by_text("Cover +1")).to_be_visible()


def test_the_log_is_bounded_sticks_to_its_end_and_can_be_replaced(page):
    entries = page.locator(".kr-entry")
    for count in (39, 74, 69):
        page.get_by_role("button", name="Tell more").click()
        expect(entries).to_have_count(count)
        expect(entries.last).to_have_text("Action 34")
        expect(entries.last).to_be_in_viewport()
    page.get_by_role("button", name="Undo").click()
    expect(entries).to_contain_text(["Round 1", "Mira hits"])
    expect(entries).to_have_count(2)


def test_the_log_stays_where_its_reader_scrolled(page):
    page.get_by_role("button", name="Tell more").click()
    expect(page.locator(".kr-entry").last).to_have_text("Action 34")
    page.get_by_role("log").evaluate("(log) => log.scrollTo(0, 0)")
    expect(page.get_by_role("button", name="To the latest")).to_be_visible()
    page.get_by_role("button", name="Tell more").click()
    expect(page.locator(".kr-entry")).to_have_count(74)
    expect(page.get_by_text("Round 1")).to_be_in_viewport()


def test_the_dice_pad_takes_a_fumble_and_a_tap_and_then_two_typed_digits(page):
    expect(page.locator(".kr-passes")).to_have_text([str(n) for n in range(2, 9)])
    page.get_by_role("checkbox", name="Fumble").click()
    page.locator(".kr-pad [data-value='1']").click()
    expect_heard(page, "answer {question:attack,value:1,fumble:true}")
    expect(page.locator(".kr-pad")).to_contain_text("Roll a d20")
    page.keyboard.type("17")
    expect_heard(page, "answer {question:d20,value:17}")
    expect(page.locator(".kr-pad")).to_be_hidden()


def test_the_dice_pad_takes_just_the_damage_or_rolls_itself(page):
    page.get_by_role("switch", name="Just the damage").click()
    page.locator(".kr-pad [data-value='12']").click()
    expect_heard(page, "answer {question:attack,value:12,instead:true}")
    expect(page.locator(".kr-pad")).to_contain_text("Roll a d20")
    page.get_by_role("button", name="Roll for me").click()
    expect_heard(page, "answer {question:d20}")


def test_the_dice_pads_switch_has_a_key_marks_every_number_and_serves_one_question(page):
    page.keyboard.press("s")
    expect(page.locator(".kr-pad")).to_contain_text("damage after armour, not the successes")
    expect(page.locator(".kr-pad-keys button:not([data-unit=damage])")).to_have_count(0)
    page.keyboard.press("3")
    expect_heard(page, "answer {question:attack,value:3,instead:true}")
    expect(page.locator(".kr-pad")).to_contain_text("Roll a d20")
    page.keyboard.press("9")
    expect_heard(page, "answer {question:d20,value:9}")
    page.get_by_role("button", name="Ask again").click()
    expect(page.get_by_role("switch", name="Just the damage")).not_to_be_checked()


def test_a_key_that_bounces_or_is_held_does_not_answer_the_next_question(page):
    page.evaluate("""async () => {
        const three = (repeat) => new KeyboardEvent("keydown", { key: "3", repeat });
        const [first, bounce, held] = [false, false, true].map(three);
        document.body.dispatchEvent(first);
        while (!document.querySelector(".kr-pad").textContent.includes("d20")) await new Promise(requestAnimationFrame);
        document.body.dispatchEvent(bounce);
        document.body.dispatchEvent(held);
    }""")
    page.keyboard.press("9")
    expect(heard(page, "answer")).to_have_text(["answer {question:attack,value:3}", "answer {question:d20,value:9}"])


def test_a_double_tap_does_not_answer_the_next_question(page):
    page.locator(".kr-pad [data-value='3']").evaluate("(key) => { key.click(); key.click() }")
    expect(page.locator(".kr-pad")).to_contain_text("Roll a d20")
    page.keyboard.press("9")
    expect(heard(page, "answer")).to_have_text(["answer {question:attack,value:3}", "answer {question:d20,value:9}"])
