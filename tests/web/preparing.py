"""Working on the Prepare screen in a browser."""

from pathlib import Path

from playwright.sync_api import expect

from krallen.files.editing.draft import Draft
from krallen.files.reader import parse_encounter
from tests.web import browser as b
from tests.web.gm_table import button

_DROP = """async ([name, bytes, target]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  for (const type of ["dragover", "drop"]) {
    const event = new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector(target).dispatchEvent(event);
  }
}"""


def draft_of(served):
    return Draft(served.data).scene


def dialog(page):
    """The topmost one."""
    return page.get_by_role("dialog").last


def finish(page, name):
    """Presses the button that closes the topmost dialog."""
    closing = button(dialog(page), name)
    expect(closing).to_be_visible()
    open_now = page.get_by_role("dialog").count()
    closing.click()
    expect(page.get_by_role("dialog")).to_have_count(open_now - 1)


def tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()
    expect(page.get_by_role("tab", name=name, exact=True)).to_have_attribute("aria-selected", "true")


def take(page, tool, mode):
    """Takes a tool in hand, and waits until the map is in that mode."""
    page.locator(f"[data-tool={tool}]").click()
    expect(page.locator(f"[data-tool={tool}]")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".kr-map")).to_have_attribute("data-mode", mode)


def menu(page, opener, name):
    button(page, opener).click()
    item(page, name)


def item(page, name):
    page.locator(".q-menu .q-item").filter(has=page.get_by_text(name, exact=True)).click()
    expect(page.locator(".q-menu")).to_have_count(0)


def field(within, label):
    return within.get_by_label(label, exact=True).first


def choose(page, within, label, *options):
    """Picks from a list; after several, the list is closed."""
    within.locator(".q-select").filter(has=page.get_by_text(label, exact=True)).click()
    for option in options:
        page.get_by_role("option", name=option).first.click()
    if page.locator("[role=listbox][aria-multiselectable=true]").count():
        page.keyboard.press("Escape")
    expect(page.get_by_role("listbox")).to_have_count(0)


def add_part(page, outcome, part):
    """Adds a part to one effect of the ability or trap that is open."""
    button(dialog(page).get_by_role("group", name=outcome, exact=True), "Effect").first.click()
    item(page, part)


def drop(page, name, data, on="header"):
    page.evaluate(_DROP, [name, list(data), on])


def download(page):
    with page.expect_download() as downloading:
        menu(page, "Encounter", "Download as a file")
    return parse_encounter(Path(downloading.value.path()).read_bytes(), downloading.value.suggested_filename)


def begin_by_exploring(page):
    button(page, "Exploring").click()
    expect(button(page, "Exploring")).to_have_attribute("aria-pressed", "true")


def play(page, first_time=False, onwards=False):
    """The first K&K game of a data folder asks about house rules."""
    button(page, "Play").click()
    if onwards:
        button(page, "Take the party there").click()
    if first_time:
        button(page, "Skip").click()
    page.wait_for_url("**/gm")
    b.connected(page)
