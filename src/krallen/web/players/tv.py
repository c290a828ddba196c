"""The shared screen: the map or a picture, the order and the last roll, large, with nothing to press."""

from itertools import zip_longest
from math import ceil

from nicegui import ui

from krallen.views import Line
from krallen.web.components import BattleMap, LastRoll, Overlay, TurnOrder
from krallen.web.components.blows import Blows
from krallen.web.play.backdrop import Backdrop
from krallen.web.play.display import GameDisplay, entry_of
from krallen.web.play.furnishings import MarkerReader
from krallen.web.play.parts import Redrawn, box, flag, labels
from krallen.web.play.pointing import show_pings
from krallen.web.players.handouts import TvHandout
from krallen.web.players.headlines import round_of, whose_turn
from krallen.web.players.offline import offline_note
from krallen.web.players.pause_screen import PauseScreen
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_LEGIBLE_SQUARE = 36
_LATEST_STEPS, _LATEST_LINES, _LATEST_ROLLS, _MOST_CHECKS = 3, 2, 3, 6
_MOST_ROWS, _ROOMY_ROWS = 22, 7
"""How many creatures a column of the order holds, and how many with three lines each."""
_BEGINNING = Text("The story begins here.", "Hier beginnt die Geschichte.")


class Tv:
    def __init__(self, page: Page, session: PageSession) -> None:
        self._page, self._session = page, session
        self._markers = MarkerReader()
        page.use_stylesheet("things.css")
        self._revision = session.game.revision
        with box("kr-tv") as self._screen:
            with box("kr-tv-head", "header"):
                self._round = ui.label().classes("kr-eyebrow")
                self._headline = heading("", 1)
            self._board = BattleMap(page, controls=False, smallest_square=_LEGIBLE_SQUARE)
            self._backdrop, self._handout, self._blows = Backdrop(session), TvHandout(page, session), Blows()
            with box("kr-tv-order"):
                self._order = TurnOrder(page, large=True)
            with box("kr-tv-foot"):
                with box("kr-tv-rolls"):
                    self._rolls = [LastRoll(page) for _ in range(_MOST_CHECKS)]
                self._latest = Redrawn(labels).classes("kr-tv-latest")
        self._pause = PauseScreen(page, self._screen)
        offline_note(page)
        show_pings(page, session, self._board)
        self._display = GameDisplay(page, session, board=self._board, order=self._order)

    def refresh(self) -> None:
        game, say = self._session.game, self._page.say
        view = game.view
        self._pause.show(game.paused)
        self._round.text, self._headline.text = say(round_of(view)), say(whose_turn(game))
        self._display.refresh()
        self._board.visible = self._display.has_map
        card = self._markers.card(view, game.revision)
        self._board.show_overlay(Overlay(card=card) if card else None)
        self._backdrop.refresh()
        self._handout.refresh()
        self._blows.play(game.blows_since(self._revision))
        self._revision = game.revision
        self._fit_order(len(view.creatures))
        self._screen.props(f"data-revision={game.revision}")
        # Whoever lets the view rest on a foe would also give away the turns in which it does not.
        heroes = [id for id, one in view.creatures.items() if one.hero is True]
        if view.turn in heroes or not view.round:
            self._board.follow(view.turn or next(iter(heroes), None))
        rolls = _worth_showing(game.latest_rolls())
        for panel, roll in zip_longest(self._rolls, rolls):
            panel.show(roll and entry_of(roll))
        lines = [line for step in game.story(_LATEST_STEPS) for line in step.lines]
        told = [line.text for line in lines if line.kind not in ("turn", "round") and not line.roll]
        self._latest.show(told[-_LATEST_LINES:] if lines else [say(_BEGINNING)])

    def _fit_order(self, count: int) -> None:
        """Gives the order as many rows and columns as it needs, since nobody can scroll a TV."""
        columns = max(1, ceil(count / _MOST_ROWS))
        rows = max(1, ceil(count / columns))
        self._screen.style(f"--columns: {columns}; --rows: {rows}")
        crowded = rows > _ROOMY_ROWS
        flag(self._screen, "data-crowded", crowded)
        self._order.props("data-compact" if crowded else None, remove=None if crowded else "data-compact")


def _worth_showing(rolls: list[Line]) -> list[Line]:
    """Returns the last few of a step's rolls, always with the roll to hit among them, or a group's checks."""
    if all(line.roll == "check" for line in rolls):
        return rolls[-_MOST_CHECKS:]
    hit = next((line for line in reversed(rolls) if line.roll in ("attack", "cast")), None)
    last = rolls[-_LATEST_ROLLS:]
    return last if hit is None or hit in last else [hit, *last[1:]]
