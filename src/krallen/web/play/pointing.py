"""Pointing at a square for all to see, and measuring a distance for oneself."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from nicegui import ui

from krallen.web.components import BattleMap
from krallen.web.pings import Ping
from krallen.web.play.parts import attempt, box
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.web.widgets import icon_button, menu_item
from krallen.words import Text

_TOOLS = Text("Point or measure", "Zeigen oder messen")
_POINT, _POINT_HERE = Text("Point at a square", "Auf ein Feld zeigen"), Text("Point here", "Hierher zeigen")
_MEASURE = Text("Measure a distance", "Eine Entfernung messen")
_MEASURE_FROM_HERE = Text("Measure from here", "Von hier aus messen")
_WHERE = Text("Choose a square. Everyone sees it.", "Wähle ein Feld. Alle sehen es.")
_FROM, _TO = Text("From which square?", "Von welchem Feld?"), Text("From {start} to where?", "Von {start} bis wohin?")
_RESULT = Text("{start} to {end}: {distance}", "{start} bis {end}: {distance}")
_GM = Text("GM", "Spielleitung")


def show_pings(page: Page, session: PageSession, board: BattleMap) -> None:
    """Has a map show where anyone points. The GM's stays where it is, since a click on it acts at once."""

    def show(ping: Ping) -> None:
        board.ping(ping.square, ping.hero or page.say(_GM), reveal=not session.game.is_gm)

    session.follow_pings(show)


class Pointing:
    """A button among the map's own. While one of its tools is in hand, a click on the map belongs to that."""

    def __init__(
        self, page: Page, session: PageSession, board: BattleMap, on_take_up: Callable[[], object] = lambda: None
    ) -> None:
        self._page, self._session, self._board, self._on_take_up = page, session, board, on_take_up
        self._tool: Literal["point", "measure"] | None = None
        self._start: str | None = None
        self._end: str | None = None
        self._settled = False
        show_pings(page, session, board)
        with board.add_slot("controls"), ui.button(icon="straighten", color=None).props("flat") as button:
            button.props.update({"aria-label": page.say(_TOOLS), "title": page.say(_TOOLS)})
            with ui.menu().props("role=menu"):
                menu_item(page, "ads_click", _POINT, partial(self._take_up, "point"))
                menu_item(page, "straighten", _MEASURE, partial(self._take_up, "measure"))
        with board, box("kr-tool-hint") as self._strip:
            self._hint = ui.label().props("role=status")
            icon_button("close", page.say(Text("Done", "Fertig")), self.put_down)
        self._strip.visible = False

    @property
    def in_hand(self) -> bool:
        return self._tool is not None

    def fill_menu(self, square: str) -> None:
        """Adds its items to a square's menu."""
        menu_item(self._page, "ads_click", _POINT_HERE, partial(self.point_at, square))
        menu_item(self._page, "straighten", _MEASURE_FROM_HERE, partial(self._take_up, "measure", square))

    def point_at(self, square: str) -> None:
        attempt(self._page, lambda: self._session.point_at(square))

    def click(self, square: str) -> None:
        """Points, or sets the next end of the measure. A third click begins a new one."""
        if self._tool == "point":
            self.put_down()
            self.point_at(square)
        elif self._start is None or self._settled:
            self._take_up("measure", square)
        else:
            self._end, self._settled = square, True
            self._draw()

    def hover(self, square: str | None) -> None:
        if self._start is not None and not self._settled:
            self._end = square
            self._draw()

    def put_down(self) -> None:
        if self.in_hand:
            self._tool = self._start = self._end = None
            self._draw()

    def _take_up(self, tool: Literal["point", "measure"], start: str | None = None) -> None:
        self._tool, self._start, self._end, self._settled = tool, start, None, False
        self._draw()
        self._on_take_up()

    def _draw(self) -> None:
        start, end = self._start, self._end
        distance = self._session.game.perspective.distance(start, end) if start and end and start != end else None
        self._board.show_measure(start, end, distance or "")
        hint = _WHERE if self._tool == "point" else _RESULT if distance else _TO if start else _FROM
        self._hint.text = self._page.say(hint, start=start, end=end, distance=distance)
        self._strip.visible = self.in_hand
