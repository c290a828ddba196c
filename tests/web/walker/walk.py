"""The walk: who moves next, and what counts as a finding."""

import sys
from collections import Counter, deque
from importlib.resources import files
from random import Random

from tests.web import browser as b
from tests.web.gm_table import LAPTOP
from tests.web.served import Served
from tests.web.walker.moves import Move, next_move
from tests.web.walker.open_page import OpenPage, at_rest

EXAMPLES = ("ford", "key", "night", "bridge", "dragon", "warehouse")
COMPARE_EVERY = 25
_PHONE = b.PHONE | {"device_scale_factor": 1}
_SERVER = [sys.executable, "-m", "tests.web.walker.server"]
_MOVES_AWAY = 25
"""For so long the GM stays on another screen than the table."""


class Walk:
    """Plays one example, which the seed chooses, as it does the languages. The dice are the same each time."""

    def __init__(self, visitors, folder, seed):
        self._visitors, self._folder, self._random = visitors, folder, Random(seed)
        self._example = files("krallen.files") / f"shipped/examples/{EXAMPLES[seed % len(EXAMPLES)]}.yaml"
        self._latest = deque(maxlen=COMPARE_EVERY)
        self._errors_read = self._moves_away = 0
        self.counts = Counter()

    def findings(self, moves):
        """Yields a description of each error, with the moves that led to it."""
        with Served(self._folder, self._example, program=_SERVER) as self._served:
            self._open_pages()
            for number in range(1, moves + 1):
                self._move()
                errors = self._exceptions() + (self._stale_pages(number) if number % COMPARE_EVERY == 0 else [])
                yield from ("\n".join([f"After move {number}: {error}", *self._latest]) for error in errors)
            self.counts["dialogs compared"] = sum(page.dialogs_compared for page in self._pages.values())

    def _open_pages(self):
        def opened(link, device):
            return OpenPage(self._visitors.open, link, device, locale=self._random.choice(["de", "en"]))

        phone, tv = self._players_links()
        gm = opened(self._served.link("/gm"), LAPTOP)
        self._pages = {"GM": gm, "phone": opened(phone, _PHONE), "TV": opened(tv, b.SMALL_TV)}

    def _players_links(self):
        self._hero = next(iter(self._served.tokens["seats"]), None)
        return self._served.link("/play", self._hero or "table"), self._served.link("/tv", "table")

    def _move(self):
        view = self._gm_view()
        for_the_phone = not view["paused"] and view["turn"] in (self._hero, None)
        (name,) = self._random.choices(list(self._pages), [65, 65 if for_the_phone else 20, 1])
        open_page = self._pages[name]
        state = at_rest(open_page.page)
        move = next_move(self._random, open_page.page, state, open_page.touch)
        if name == "GM":
            self._moves_away = 0 if state["path"] == "/gm" else self._moves_away + 1
            if self._moves_away > _MOVES_AWAY:
                move = Move("go to the table", lambda page: page.goto(self._served.link("/gm")))
        self._latest.append(f"  {name} at {state['path']}: {move.words}")
        self.counts[f"moves at {state['path']}"] += 1
        open_page.make(move, state, lambda: self._served.get("/api/view").json().get("revision") != view["revision"])
        at_rest(self._pages["GM"].page)  # Any page's answer may let the GM's bot play on.

    def _gm_view(self):
        """If the GM has put the game away or replaced a link, the server restarts, and the players scan again."""
        served = self._served
        if any(served.get("/api/view", viewer).is_error for viewer in ("table", self._hero or "table")):
            has_game = served.get("/api/view").is_success
            pages = [one.page for one in self._pages.values()]
            for page in pages:
                page.goto("about:blank")
            served.kill()
            served.start(None if has_game else self._example)
            for page, link in zip(pages, (served.link("/gm"), *self._players_links()), strict=True):
                page.goto(link)
            self._latest.append("  the server restarts")
            self.counts["restarts"] += 1
        return served.view()

    def _exceptions(self):
        written, self._errors_read = self._served.errors[self._errors_read :], len(self._served.errors)
        in_pages, self._visitors.errors[:] = list(self._visitors.errors), []
        return [f"the server wrote:\n{written}"] * bool(written) + [f"a page raised {error}" for error in in_pages]

    def _stale_pages(self, number):
        self._gm_view()
        errors = []
        for name, open_page in self._pages.items():
            self.counts["pages compared"] += 1
            if lines := open_page.differences():
                b.screenshot(open_page.page, picture := self._folder / f"{number}-{name}.png")
                errors.append("\n".join([f"the {name}'s page differs from a fresh one ({picture}):", *lines]))
        return errors
