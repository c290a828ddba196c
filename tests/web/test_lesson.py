"""The guided first fight, in a browser."""

from playwright.sync_api import expect

from tests.web import browser as b
from tests.web import preparing as prepare
from tests.web.served import Served


def says(page, title):
    expect(page.locator(".kr-coach h2")).to_have_text(title)
    return page.locator(".kr-coach")


def click_ringed(control):
    expect(control).to_have_css("outline-width", "4px")
    control.click()


def begin(visit, served, name, **how):
    page = visit(served.link("/"), **how)
    page.get_by_role("button", name=name).press("Enter")
    page.wait_for_url("**/gm")
    b.connected(page)
    return page


def test_a_newcomer_plays_it_through_by_mouse_with_a_wrong_click_and_a_restart(tmp_path, visit):
    with Served(tmp_path) as served:
        page = begin(visit, served, "Let's go")
        says(page, "A thief in the orchard").get_by_role("button", name="Next").click()
        expect(says(page, "Move")).to_contain_text("Click E3")
        assert b.accessibility_errors(page) == []
        b.click_square(page, "B2")
        expect(says(page, "Move")).to_contain_text("Click D2")
        page.get_by_role("button", name="Undo").click()
        expect(says(page, "Move")).to_contain_text("Click E3")
        b.click_square(page, "E3")
        says(page, "Attack")
        b.click_token(page, "rat")
        expect(says(page, "Read the dice")).to_contain_text("of 7 dice")
        page.get_by_role("button", name="Next").click()
        says(page, "Three actions")

        b.through_a_restart(page, served)
        says(page, "Three actions")
        b.click_token(page, "rat")
        says(page, "End the turn")
        click_ringed(page.get_by_role("button", name="End turn"))
        says(page, "Defend")
        click_ringed(page.get_by_role("button", name="Defend"))
        b.click_square(page, says(page, "Run for it").get_attribute("data-square"))
        says(page, "An opportunity attack")
        page.get_by_role("button", name="Let it pass").click()
        expect(says(page, "A condition")).to_contain_text("“Hampered”")
        click_ringed(page.locator(".kr-gm > .kr-order").get_by_role("button", name="Hampered"))
        page.get_by_role("button", name="Next").click()
        says(page, "Undo")
        click_ringed(page.get_by_role("button", name="Undo"))
        says(page, "Give up")
        click_ringed(page.get_by_role("button", name="More", exact=True))
        click_ringed(page.get_by_role("menuitem", name="Give up"))
        says(page, "The end of the fight")
        click_ringed(page.get_by_role("button", name="End the fight"))
        page.get_by_role("button", name="Done").click()
        says(page, "That is all you need").get_by_role("button", name="To the Start screen").click()
        expect(page.locator("[data-example=ford]")).to_be_visible()


def test_it_is_played_in_german_by_keyboard_alone(tmp_path, visit):
    course = {
        "Eine Diebin im Obstgarten": ["Enter"],
        "Bewegen": ["ArrowRight"] * 3 + ["Enter"],
        "Angreifen": ["x", "Enter"],
        "Die Würfel lesen": ["Enter"],
        "Drei Aktionen": ["x", "Enter"],
        "Den Zug beenden": ["e"],
        "Verteidigen": ["3"],
        "Weglaufen": ["ArrowRight"] * 3 + ["Enter"],
        "Ein Gelegenheitsangriff": ["1"],
        "Ein Zustand": ["Enter"],
        "Rückgängig": ["z"],
        "Aufgeben": ["a"],
    }
    with Served(tmp_path) as served:
        page = begin(visit, served, "Los geht's", locale="de")
        expect(page.locator(".kr-coach").get_by_role("button")).to_have_text(["Weiter", "Einführung beenden"])
        for title, keys in course.items():
            says(page, title)
            if keys == ["Enter"]:
                expect(page.get_by_role("button", name="Weiter")).to_be_focused()
            for key in keys:
                page.keyboard.press(key)
                if key == "x":
                    expect(page.locator(".kr-map-card")).to_contain_text("Ratte")
                elif key == "1":
                    page.wait_for_timeout(600)  # An Enter right after an answer is taken as part of it.
        page.get_by_role("menuitem", name="Aufgeben").press("Enter")
        says(page, "Das Ende des Kampfes")
        expect(page.get_by_role("menu")).to_have_count(0)
        page.keyboard.press("b")
        says(page, "Mehr brauchst du nicht")


def test_it_is_skipped_for_good_found_again_and_stays_out_of_other_games(tmp_path, visit):
    with Served(tmp_path) as served:
        page = begin(visit, served, "Let's go")
        page.get_by_role("button", name="Skip the lesson").click()
        page.get_by_role("button", name="Play on").click()
        expect(page.get_by_role("button", name="End turn")).to_be_visible()
        expect(page.locator(".kr-coach")).to_have_count(0)

        page.get_by_role("link", name="Krallen").click()
        page.locator("footer").get_by_role("button", name="Your first fight").click()
        says(page, "A thief in the orchard")
        page.get_by_role("link", name="Krallen").click()
        page.locator("[data-example=key]").click()
        expect(page.get_by_role("heading", name="The key to the tower", level=1)).to_be_visible()
        expect(page.locator(".kr-coach")).to_have_count(0)


def test_the_first_own_encounter_does_not_continue_the_lesson(tmp_path, visit):
    with Served(tmp_path) as served:
        page = begin(visit, served, "Let's go")
        page.goto(f"{served.url}/prepare")
        b.connected(page)
        page.get_by_role("button", name="Add Bramble").click()
        prepare.play(page, first_time=True)
        assert served.view()["title"] == ""
