from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browser import Visitors, launch, serving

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
    """Opens an address as a new person. A JavaScript error on any such page fails the test."""
    with closing(Visitors(chromium)) as visitors:
        yield visitors.open
    assert not visitors.errors


@pytest.fixture(scope="session")
def gallery():
    """The address of the pages in gallery.py."""
    with serving("tests.web.gallery") as url:
        yield url
