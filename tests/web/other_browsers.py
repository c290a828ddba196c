"""Opens every screen in Firefox or WebKit, plays a little, and waits out a long silence of the server.

    uv run --with selenium python -m tests.web.other_browsers firefox FOLDER
    xvfb-run -s "-screen 0 1920x1200x24" uv run --with selenium python -m tests.web.other_browsers webkit FOLDER

It needs `firefox-esr` and `geckodriver`, or `webkit2gtk-driver` and `xdotool`, on the PATH. Look through the
screenshots that it leaves in the folder. A screen that stays empty or sticks out, or a JavaScript error, ends it.
"""

import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.served import Served

DESKTOP, PHONE, TV = (1366, 900), (450, 900), (1920, 1150)
"""Sizes of windows. Neither browser makes one as narrow as a real phone."""
OUTAGE_SECONDS = 100
MAP = ".kr-map.kr-drawn:not(.kr-moving)"
NOTE_ERRORS = """
    addEventListener("error", (event) => event.message && (sessionStorage.errors ??= event.message));
    addEventListener("unhandledrejection", (event) => (sessionStorage.errors ??= String(event.reason)));
    console.error = (...words) => (sessionStorage.errors ??= words.join(" "));
"""
MIDDLE_OF = """
    const [selector, words] = arguments;
    if (document.querySelector("[class*=enter-active], [class*=leave-active], .kr-moving")) return null;
    for (const one of document.querySelectorAll(selector)) {
        if (!`${one.textContent} ${one.getAttribute("aria-label")}`.includes(words)) continue;
        if (!one.closest(".kr-map")) one.scrollIntoView({ block: "nearest" });
        const box = one.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        const style = getComputedStyle(one);
        const onTop = one.contains(document.elementFromPoint(x, y));
        const letsClicksThrough = style.pointerEvents === "none" || one.closest(".kr-map");
        if (box.width && style.visibility === "visible" && (onTop || letsClicksThrough)) return [x, y];
    }
"""


class Browser:
    def __init__(self, name, folder):
        self._name, self._folder = name, folder
        if name == "firefox":
            options = webdriver.FirefoxOptions()
            options.add_argument("-headless")
            options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
            self.driver = webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))
        else:
            self.driver = webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))
        self.run = self.driver.execute_script

    def close(self):
        self.driver.quit()

    def wait(self, script, *arguments):
        waiting = WebDriverWait(self.driver, 40, 0.2, [JavascriptException])
        return waiting.until(lambda _: self.run(script, *arguments), str(arguments or script))

    def open(self, url, size):
        self.driver.set_window_rect(0, 0, *size)
        self.driver.get(url)
        self.run(NOTE_ERRORS)
        self.wait("return window.did_handshake")

    def click(self, words, selector="button, a, [role=tab], [role=menuitem]"):
        x, y = self.wait(MIDDLE_OF, selector, words)
        if self._name == "firefox":
            actions = ActionBuilder(self.driver)
            actions.pointer_action.move_to_location(x, y).click()
            actions.perform()
        else:  # WebKit's driver loses clicks. Its window is at the corner, with a toolbar on top.
            y += self.run("return outerHeight - innerHeight")
            subprocess.run(["xdotool", "mousemove", str(x), str(y), "sleep", "0.5", "click", "1"], check=True)

    def check(self, title, selector, words=""):
        """Waits for an element, saves a screenshot, and looks for errors."""
        try:
            self.wait(MIDDLE_OF, selector, words)
        finally:
            self.driver.save_screenshot(self._folder / f"{self._name}-{title}.png")
        assert self.run("return document.body.scrollWidth <= innerWidth"), f"{title} sticks out"
        assert not (error := self.run("return sessionStorage.errors")), f"{title}: {error}"
        print(f"{title}: fine", flush=True)


def the_gms_screens(browser, served):
    browser.open(served.link("/"), DESKTOP)
    browser.check("start", "button", "Play on")
    browser.click("Quick fight")
    browser.check("quick-fight", "[role=dialog] button")
    browser.open(served.link("/prepare"), DESKTOP)
    browser.check("prepare", MAP)
    browser.click("Creatures")
    browser.click("New hero")
    browser.check("new-hero", "[role=dialog] input")
    browser.open(served.link("/lab"), DESKTOP)
    browser.check("lab", "[role=tab]")
    browser.click("Exact odds")
    browser.check("odds", ".kr-stepper")
    browser.open(served.link("/gm"), DESKTOP)
    browser.check("table", MAP)
    browser.click("", "[data-token=tatter]")
    browser.check("attack", ".kr-log .kr-entry", "Fenna attacks")
    browser.click("Undo")
    browser.run("setDark(true)")
    browser.click("Invite")
    browser.check("invite", ".kr-invite-link", "/join")
    return browser.run("return document.querySelector('.kr-invite-link').textContent")


def the_players_screens(browser, served, invitation):
    browser.open(invitation, PHONE)
    browser.check("join", "button[aria-pressed]")
    browser.open(served.link("/play", "fenna"), PHONE)
    browser.check("phone", MAP)
    for tab in browser.run("return [...document.querySelectorAll('[data-tab]')].map((one) => one.dataset.tab)")[::-1]:
        browser.click("", f"[data-tab={tab}]")
        browser.check(f"phone-{tab}", f".kr-pane-{tab}")
    browser.click("", "[data-token=snag]")
    browser.check("phone-preview", ".kr-confirm")
    browser.click("", ".kr-confirm")
    browser.check("phone-attack", ".kr-latest .kr-entry", "Fenna")
    browser.click("All actions")
    browser.check("actions", ".kr-action-list [data-do]")
    browser.open(served.link("/tv", "table"), TV)
    browser.check("tv", MAP)


def a_lost_server(browser, served):
    browser.open(served.link("/play", "fenna"), PHONE)
    browser.run("window.samePage = true")
    served.process.send_signal(signal.SIGSTOP)  # As silent as a laptop that has been closed.
    time.sleep(OUTAGE_SECONDS)
    browser.check("offline", ".kr-offline")
    assert browser.run("return window.samePage")
    served.restart()
    browser.wait("return !window.samePage && window.did_handshake")
    browser.click("Pause the game")
    browser.check("pause", ".kr-calm-picture")


def the_first_fight(browser, served):
    browser.open(served.link("/"), DESKTOP)
    browser.click("Your first fight")
    browser.check("lesson", "[data-points]")


def main(name, folder):
    folder.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as data,
        Served(Path(data), files("krallen.files") / "shipped/examples/ford.yaml") as served,
        closing(Browser(name, folder)) as browser,
    ):
        print(name, browser.driver.capabilities["browserVersion"])
        the_players_screens(browser, served, the_gms_screens(browser, served))
        a_lost_server(browser, served)
        the_first_fight(browser, served)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
