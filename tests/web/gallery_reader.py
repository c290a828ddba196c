"""Reads what the gallery's handlers were told."""

import re

from playwright.sync_api import expect


def heard(page, event):
    return page.locator("[data-heard] > *").filter(has_text=re.compile(f"^{event}"))


def expect_heard(page, line):
    expect(heard(page, line.split()[0]).last).to_have_text(line)
