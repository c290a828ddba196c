import pytest
from playwright.sync_api import expect

from tests.web import browser as b
from tests.web.gallery_reader import expect_heard, heard


def test_the_language_follows_the_browser_until_another_is_chosen(visit, gallery):
    page = visit(f"{gallery}/controls", locale="de-AT")
    expect(page.get_by_role("heading", level=1)).to_have_text("Willkommen, Mira")
    expect(page).to_have_title("Bedienung · Krallen")
    assert page.evaluate("document.documentElement.lang").startswith("de")
    expect(visit(f"{gallery}/controls", locale="fr").get_by_role("heading", level=1)).to_have_text("Welcome, Mira")
    page.get_by_role("button", name="Sprache und Aussehen").click()
    page.get_by_role("menuitem", name="English").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Welcome, Mira")
    assert page.evaluate("document.documentElement.lang").startswith("en")


def test_dark_follows_the_device_until_light_is_chosen(visit, gallery):
    page = visit(f"{gallery}/controls", color_scheme="dark")
    expect(page.locator("body")).to_contain_class("body--dark")
    page.get_by_role("button", name="Language and appearance").click()
    page.get_by_role("menuitem", name="Light").click()
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.wait_for_function("document.cookie.includes('light')")
    page.reload()
    expect(page.locator("body")).to_contain_class("body--light")


@pytest.mark.parametrize("way", ["hover", "keyboard", "tap"])
def test_a_greyed_button_tells_its_reason_instead_of_acting(visit, gallery, way):
    page = visit(f"{gallery}/controls", b.PHONE if way == "tap" else b.DESKTOP)
    sprint = page.get_by_role("button", name="Sprint")
    if way == "keyboard":
        sprint.press("Enter")
    else:
        getattr(sprint, way)(force=True)
    page.wait_for_timeout(500)  # A tooltip that only flashes up tells nobody anything.
    expect(page.get_by_role("tooltip")).to_have_text("You are lying down.")
    page.get_by_role("button", name="Stand up").press("Enter")
    expect(sprint).to_be_enabled()
    expect(heard(page, "sprint")).to_have_count(0)
    sprint.click()
    expect_heard(page, "sprint")


def test_a_dialog_is_gone_from_the_page_once_closed(visit, gallery):
    page = visit(f"{gallery}/controls")
    count = "Object.keys(mounted_app.elements).length"
    before = page.evaluate(count)
    page.get_by_role("button", name="Open").click()
    expect(page.get_by_role("dialog", name="A new friend")).to_be_visible()
    assert b.accessibility_errors(page) == []
    page.get_by_role("button", name="Close").click()
    page.wait_for_function(f"{count} === {before}")


def test_a_stepper_keeps_to_its_bounds(visit, gallery):
    page = visit(f"{gallery}/controls")
    field = page.get_by_role("spinbutton", name="Rats")
    page.get_by_role("button", name="Rats: more").click(click_count=2)
    expect(field).to_have_value("3")
    field.fill("-40")
    field.blur()
    expect(field).to_have_value("1")
    expect(heard(page, "rats")).to_have_text(["rats 3", "rats 1"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_and_nothing_comes_from_elsewhere(visit, gallery, scheme):
    page = visit(gallery, color_scheme=scheme)
    for path in ("/controls", "/tv", "/"):
        page.goto(gallery + path)
        b.connected(page)
        assert b.accessibility_errors(page) == []
        fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
        assert [url for url in fetched if not url.startswith(gallery)] == []
    page.get_by_role("button", name="Language and appearance").click()
    expect(page.get_by_role("menu")).to_be_visible()
    assert b.accessibility_errors(page) == []


def test_a_change_does_not_render_the_whole_page_again(visit, gallery):
    page = visit(gallery)
    page.evaluate("""() => {
        const render = renderRecursively;
        window.rendered = new Set();
        renderRecursively = (elements, id, props) => rendered.add(id) && render(elements, id, props);
    }""")
    page.locator("[data-fighter=boar]").click()
    expect_heard(page, "fighter boar")
    assert page.evaluate("rendered.size") < page.evaluate("Object.keys(mounted_app.elements).length") / 10
