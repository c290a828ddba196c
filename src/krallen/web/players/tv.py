"""The shared screen: map, order and the last roll, large, with nothing to press."""

from nicegui import ui

from krallen.web.access import Visit
from krallen.web.components import BattleMap, LastRoll, TurnOrder
from krallen.web.play.stage import Stage
from krallen.web.players.calm import Calm
from krallen.web.players.headlines import round_of, whose_turn
from krallen.web.players.offline import offline_note
from krallen.web.players.parts import Redrawn, box, flag, labels
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_LEGIBLE_SQUARE = 36
_LATEST_STEPS, _LATEST_LINES = 3, 2
_BEGINNING = Text("The story begins here.", "Hier beginnt die Geschichte.")


class Tv:
    def __init__(self, page: Page, visit: Visit) -> None:
        self._page, self._visit = page, visit
        with box("kr-tv") as self._screen:
            with box("kr-tv-head", "header"):
                self._round = ui.label().classes("kr-eyebrow")
                self._headline = heading("", 1)
            self._board = BattleMap(page, controls=False, smallest_square=_LEGIBLE_SQUARE)
            order = TurnOrder(page, large=True)
            with box("kr-tv-foot"):
                last_roll = LastRoll(page)
                self._latest = Redrawn(labels).classes("kr-tv-latest")
        self._calm = Calm(page, self._screen)
        offline_note(page)
        self._stage = Stage(page, visit, board=self._board, order=order, last_roll=last_roll)

    def refresh(self) -> None:
        table, viewer, say = self._visit.table, self._visit.viewer, self._page.say
        view = table.view(viewer)
        self._calm.show(table.paused)
        self._round.text, self._headline.text = say(round_of(view)), say(whose_turn(view))
        self._stage.refresh()
        self._board.visible = self._stage.has_map
        flag(self._screen, "data-map", self._stage.has_map)
        self._screen.props(f"data-revision={table.revision(viewer)}")
        # Whoever lets the view rest on a foe would also give away the turns in which it does not.
        heroes = [id for id, one in view.creatures.items() if one.hero is True]
        if view.turn in heroes or not view.round:
            self._board.follow(view.turn or next(iter(heroes), None))
        lines = [line for step in table.story(viewer, self._page.language, _LATEST_STEPS) for line in step.lines]
        told = [line.text for line in lines if line.kind not in ("turn", "round") and line.faces is None]
        self._latest.show(told[-_LATEST_LINES:] if lines else [say(_BEGINNING)])
