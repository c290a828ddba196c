import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browser import DESKTOP, UNHURRIED_TAPS, connected, launch, serving

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def chromium():
    """One browser for all of these tests."""
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Opens an address as a new person: `visit(url, PHONE, locale="de", color_scheme="dark")`.

    `before_loading` is a script that runs first. A JavaScript error on any such page fails the test. A request that
    fails does not, since tests stop servers.
    """
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not message.text.startswith(("Failed to load resource", "WebSocket connection")):
            errors.append(message.text)

    def open_as_new_person(url, device=DESKTOP, *, before_loading=None, **options):
        context = chromium.new_context(**{"locale": "en", "reduced_motion": "reduce", **device, **options})
        contexts.append(context)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("console", note)
        context.add_init_script(UNHURRIED_TAPS)
        if before_loading:
            context.add_init_script(before_loading)
        page = context.new_page()
        page.goto(url)
        connected(page)
        return page

    yield open_as_new_person
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="session")
def gallery():
    """The address of the pages in gallery.py."""
    with serving("tests.web.gallery") as url:
        yield url
