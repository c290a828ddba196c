"""Playing at the GM's table in a browser."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.web import browser as b

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
SURE = 40
"""So many dice that a check does not fail."""


def hero(at=None, **more):
    sheet = {"side": "party", "player": True, "hp": 30, "move": 4, "initiative": 9, "skills": {"melee": SURE}}
    return sheet | {"weapons": {"sword": {"damage": 4}}} | ({"at": at} if at else {}) | more


def foe(at=None, **more):
    sheet = {"side": "foes", "hp": 200, "initiative": 1, "skills": {"melee": 6}}
    return sheet | {"weapons": {"bite": {"name": "Bite", "damage": 4}}} | ({"at": at} if at else {}) | more


def encounter(creatures, **more):
    on_a_map = any("at" in sheet for sheet in creatures.values())
    return (
        {"format": 1, "rules": "kuk", "creatures": creatures} | ({"map": "..........\n" * 7} if on_a_map else {}) | more
    )


@contextmanager
def step(page):
    """What is done inside changes the game; afterwards the page shows that."""
    drawn = page.locator("[data-revision]")
    before = drawn.get_attribute("data-revision")
    yield
    expect(drawn).not_to_have_attribute("data-revision", before)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    with step(page):
        button(page, name).click()


def click(page, square):
    with step(page):
        b.click_square(page, square)


def key(page, name):
    with step(page):
        page.keyboard.press(name)


def throw(page, value):
    with step(page):
        page.locator(f".kr-pad [data-value='{value}']").click()


def choose(page, name):
    """Chooses an action from the bar that then waits for its aim."""
    page.locator(".kr-action-bar").get_by_role("button", name=name, exact=True).click()
    expect(page.locator(".kr-bar-hint")).to_contain_text(f"{name}: ")


def from_the_menu(page, name):
    button(page, "More").click()
    page.get_by_role("menuitem").filter(has=page.get_by_text(name, exact=True)).click()
    expect(page.get_by_role("menu")).to_have_count(0)


def select(page, id):
    page.locator(f".kr-gm > .kr-order [data-fighter='{id}'] .kr-fighter-name").click()
    expect(page.locator(f".kr-sheet [data-fighter='{id}']")).to_be_visible()


def story(page):
    return page.get_by_role("log")


def preview(page):
    return page.locator(".kr-map-card")
