"""Driving the screens in Chromium. The fixtures that open pages are in conftest.py."""

import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}
TV = {"viewport": {"width": 1920, "height": 1080}}
SMALL_TV = {"viewport": {"width": 1280, "height": 720}}
OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
UNHURRIED_TAPS = """{
    let time = 0;
    addEventListener("pointerdown", (event) => {
        if (event.pointerType !== "touch") return;
        time = window.hurried ? time + 100 : Math.max(time + 1000, performance.now());
        Object.defineProperty(event, "timeStamp", { value: time });
    }, true);
}"""
"""A test taps faster than any person. To the page its taps are a second apart, but for those of `double_tap`."""
_SMALL_TARGETS = """() => [...document.querySelectorAll(
    "button, a[href], summary, .q-field, [role=checkbox], [role=switch], [role=radio], [role=menuitem], [role=tab]"
)].filter((one) => one.checkVisibility({ visibilityProperty: true }))
  .map((one) => [one, (one.closest(".kr-fighter") ?? one).getBoundingClientRect()])
  .filter(([one, box]) => Math.min(box.width, box.height) < 43.5)
  .map(([one, box]) => `${box.width} x ${box.height}: ${one.outerHTML.slice(0, 120)}`)"""


def launch(playwright):
    """The Chromium on the PATH. Its headless shell comes first, since that opens a page in half the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "The browser tests need Chromium on the PATH."
    return playwright.chromium.launch(executable_path=program, args=OFFLINE_FLAGS)


class Visitors:
    """People, each with a browser context of their own, and the JavaScript errors on their pages.

    A request that fails is no error, since tests stop servers.
    """

    def __init__(self, chromium):
        self.errors = []
        self._chromium, self._contexts = chromium, []

    def open(self, url, device=DESKTOP, *, before_loading=None, **options):
        """As in `open(url, PHONE, locale="de", color_scheme="dark")`. `before_loading` is a script that runs first."""
        context = self._chromium.new_context(**{"locale": "en", "reduced_motion": "reduce", **device, **options})
        self._contexts.append(context)
        context.on("weberror", lambda error: self.errors.append(error.error.stack or str(error.error)))
        context.on("console", self._note)
        context.add_init_script(UNHURRIED_TAPS)
        if before_loading:
            context.add_init_script(before_loading)
        page = context.new_page()
        page.goto(url)
        connected(page)
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, message):
        if message.type == "error" and not message.text.startswith(("Failed to load resource", "WebSocket connection")):
            self.errors.append(message.text)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(module):
    """Run a module that serves pages on the port given as its argument, and yield its address."""
    port = free_port()
    # Without the inherited environment, NiceGUI does not take itself to be inside its own test harness.
    server = subprocess.Popen([sys.executable, "-m", module, str(port)], cwd=Path(__file__).parents[2], env={})
    try:
        deadline = time.monotonic() + 60
        while not _listens(port):
            assert server.poll() is None and time.monotonic() < deadline, f"{module} did not start"
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.terminate()
        server.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def connected(page):
    """Wait until the page talks to its server."""
    page.wait_for_function("window.did_handshake && window.socket.connected")


def through_a_restart(page, served):
    """Restart the server, and wait until the page has loaded itself again. A reload by the test would race that."""
    page.evaluate("window.beforeTheRestart = true")
    served.restart()
    page.wait_for_function("!window.beforeTheRestart")
    connected(page)


def settled(page):
    """Wait until the map is drawn and has stopped moving."""
    expect(page.locator(".kr-map.kr-drawn:not(.kr-moving)").first).to_be_visible()


def token(page, name):
    """The token with this id or name."""
    quoted = name.replace("\\", "\\\\").replace('"', '\\"')
    return page.locator(f'[data-token="{quoted}"], .kr-token[data-name="{quoted}"]').first


def point_on_map(page, x, y):
    """Where a point of the map, counted in squares, is in the window."""
    settled(page)
    world = page.locator(".kr-map-world").first
    box = world.bounding_box()
    cell = box["width"] / int(world.get_attribute("data-columns"))
    return box["x"] + x * cell, box["y"] + y * cell


def middle_of(page, square):
    """Where a square is in the window. One that is off screen or covered is dragged to the middle first."""
    letters, number = re.fullmatch(r"([A-Z]+)(\d+)", square).groups()
    column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))
    viewport = page.locator(".kr-map-viewport").first
    viewport.scroll_into_view_if_needed()
    x, y = point_on_map(page, column - 0.5, int(number) - 0.5)
    if page.evaluate("([x, y]) => !document.elementFromPoint(x, y)?.matches('.kr-map-viewport')", [x, y]):
        viewport.hover()
        box = viewport.bounding_box()
        page.mouse.down(button="middle")
        page.mouse.move(2 * box["x"] + box["width"] - x, 2 * box["y"] + box["height"] - y)
        page.mouse.up(button="middle")
        page.evaluate("new Promise(requestAnimationFrame)")
        x, y = point_on_map(page, column - 0.5, int(number) - 0.5)
    return x, y


def click_square(page, square, **how):
    page.mouse.click(*middle_of(page, square), **how)


def tap_square(page, square):
    page.touchscreen.tap(*middle_of(page, square))


def double_tap(page, x, y, between=lambda: None):
    """Two taps on one pixel, which the page takes to be at the same time whatever happens `between` them."""
    page.touchscreen.tap(x, y)
    between()
    _hurry(page, True)
    page.touchscreen.tap(x, y)
    _hurry(page, False)


def _hurry(page, hurried):
    with suppress(Error):  # A tap may be loading the page anew.
        page.evaluate("(hurried) => (window.hurried = hurried)", hurried)


def double_click(page, x, y, between=lambda: None):
    """A double click on one pixel, with time for the page to change `between` its halves."""
    page.mouse.click(x, y)
    between()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def centre_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hover_square(page, square):
    page.mouse.move(*middle_of(page, square))


def square_of(page, name):
    return token(page, name).get_attribute("data-square")


def click_token(page, name, **how):
    click_square(page, square_of(page, name), **how)


def hover_token(page, name):
    hover_square(page, square_of(page, name))


def drag(page, *points):
    """Drag through squares, given by name, or points of the map."""
    first, *rest = [middle_of(page, at) if isinstance(at, str) else point_on_map(page, *at) for at in points]
    page.mouse.move(*first)
    page.mouse.down()
    for pixel in rest:
        page.mouse.move(*pixel, steps=2)
    page.mouse.up()


def screenshot(page, path):
    """Save a picture of the page once its fonts are there and its animations over."""
    page.evaluate("document.fonts.ready")
    page.screenshot(path=path, animations="disabled")


def accessibility_errors(page):
    """What axe-core finds serious or critical, one line for each place."""
    page.wait_for_function("!document.querySelector('[class*=enter-active], [class*=leave-active]')")
    return [
        f"{error['id']}: {node['html'][:160]} {node['failureSummary']}"
        for error in Axe().run(page).response["violations"]
        if error["impact"] in ("serious", "critical")
        for node in error["nodes"]
    ]


def small_targets(page):
    """Whatever can be pressed and is under 44 px."""
    return page.evaluate(_SMALL_TARGETS)


def sticks_out(page):
    """Whether the page, or a pane of it, is wider than the window."""
    return page.evaluate(
        "[document.body, ...document.querySelectorAll('.kr-pane')].some((one) => one.scrollWidth > innerWidth)"
    )
