"""The editor's live verdict."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.web import preparing as prepare
from tests.web.gm_table import button
from tests.web.served import Served

A_VERDICT = 60_000


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path) as served:
        yield served


def test_the_verdict_follows_the_draft_and_leads_to_the_lab(served, visit):
    page = visit(served.link("/"))
    page.goto(urljoin(page.url, "/prepare?example=ford"))
    danger = page.locator(".kr-danger")
    expect(danger).to_have_attribute("aria-busy", "false", timeout=A_VERDICT)
    expect(danger).to_contain_text("This fight is")
    assert "overwhelming" not in danger.inner_text()
    prepare.field(page, "How many").fill("8")
    page.locator("[data-item=wolf] .kr-line-main").drag_to(page.locator(".kr-map-viewport"))
    expect(danger).to_contain_text("overwhelming", timeout=A_VERDICT)
    button(page, "Undo").click()
    expect(danger).not_to_contain_text("overwhelming", timeout=A_VERDICT)
    danger.click()
    expect(page.get_by_role("tab", name="Exact odds")).to_be_visible()
    page.goto(urljoin(page.url, "/prepare?new=kuk"))
    expect(button(page, "New hero")).to_be_visible()
    expect(danger).to_be_hidden()
