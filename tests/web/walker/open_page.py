"""A page that stays open, and whether it shows what a freshly loaded one would."""

import difflib
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Error

from tests.web import browser as b

PAGE_SCRIPT = (Path(__file__).parent / "page.js").read_text(encoding="utf-8")
_TRIES = 4
_PATIENCE_MS = 120_000
_CANCEL = ":is(.kr-dock-row, .kr-tool-hint) button:visible:has(:text-is('close'), :text-is('arrow_back'))"
_OWN_EYES = ".kr-banner:has(:text-is('visibility')) button"


def at_rest(page, question="state"):
    """Asks page.js once the page has caught up with the server, even if that loads it again."""
    for _ in range(_TRIES):
        try:
            return page.evaluate(f"walker.rest().then(walker.{question})")
        except Error as error:
            assert "No rest" not in error.message, f"{page.url}: {error.message}"
        b.connected(page)
    raise AssertionError(f"{page.url} does not come to rest")


class OpenPage:
    """Remembers how each dialog was opened, and whether the open one holds choices that no other page can know."""

    def __init__(self, visit, url, device, **options):
        self.page = visit(url, device, before_loading=PAGE_SCRIPT, **options)
        self.page.context.set_default_timeout(_PATIENCE_MS)
        self.touch = bool(device.get("has_touch"))
        self.page.on("filechooser", lambda _: None)
        self.page.on("popup", lambda window: window.close())
        self.page.on("dialog", lambda question: question.accept())
        self.dialogs_compared = 0
        self._openers = {}
        self._opening = []
        self._filled_in = set()

    def make(self, move, before, changes_the_game):
        """`before` is the page's state, and `changes_the_game` tells afterwards whether the move did."""
        move.make(self.page)
        after, changed = at_rest(self.page), changes_the_game()
        opening = self._opening if before["covered"] else []
        self._opening = None if changed or opening is None else [*opening, move]
        title = after["dialog"]
        if title is None:
            self._filled_in.clear()
            self._openers.clear()  # The same title may come from another button next time.
        elif title != before["dialog"] and title not in self._filled_in and self._opening is not None:
            self._openers.setdefault(title, self._opening)
        elif title == before["dialog"] and not changed and after["dialog_lines"] != before["dialog_lines"]:
            self._filled_in.add(title)

    def differences(self):
        """The lines in which it differs from a fresh page with the same tab, creature and dialog open.

        What follows from the game alone is compared untouched. If the rest differs, any plan is cancelled first.
        """
        page, title = self.page, at_rest(self.page)["dialog"]
        for own_eyes in page.locator(_OWN_EYES).all():
            own_eyes.dispatch_event("click")
        with closing(page.context.new_page()) as fresh:
            fresh.goto(page.url)
            self._choose_alike(fresh)
            found = _differences(page, fresh, lambda one: at_rest(one, "linesOfTheGame"))
            if title is None and not found and at_rest(page, "lines") != at_rest(fresh, "lines"):
                for one in (page, fresh):  # Escape drops the selection too.
                    _cancel_plans(one)
                self._choose_alike(fresh)
                if not at_rest(page, "hasOptionsSet"):
                    found = _differences(page, fresh, lambda one: at_rest(one, "lines"))
            if title in self._openers and title not in self._filled_in and self._open_alike(fresh, title):
                self.dialogs_compared += 1
                found += _differences(page, fresh, lambda one: at_rest(one)["dialog_lines"])
        return found

    def _choose_alike(self, fresh):
        for selector in at_rest(self.page, "choices"):
            if selector not in at_rest(fresh, "choices") and fresh.locator(selector).count():
                fresh.locator(selector).first.dispatch_event("click")

    def _open_alike(self, fresh, title):
        for move in self._openers[title]:
            move.make(fresh)
            at_rest(fresh)
        return at_rest(fresh)["dialog"] == title


def _cancel_plans(page):
    for _ in range(_TRIES):
        page.keyboard.press("Escape")
        at_rest(page)
        for cancel in page.locator(_CANCEL).all()[:1]:
            cancel.dispatch_event("click")
        at_rest(page)


def _differences(page, fresh, lines_of):
    for _ in range(_TRIES):
        lines = difflib.unified_diff(lines_of(fresh), lines_of(page), "fresh", "open", lineterm="", n=1)
        if not (found := [line[:200] for line in lines]):
            break
        page.wait_for_timeout(150)
    return found
