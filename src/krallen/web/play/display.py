"""Shows one viewer's game on the map, in the turn order and in the story."""

from krallen.board import square_name
from krallen.table.story import Passage
from krallen.views import Line
from krallen.views.perspective import Perspective
from krallen.web.components import BattleMap, Dice, Entry, StoryLog, TurnOrder
from krallen.web.play.figures import Figures
from krallen.web.play.furnishings import furnishing_markers
from krallen.web.play.traps import trap_markers
from krallen.web.session import PageSession
from krallen.web.shell import Page

_STEPS_AT_FIRST, _STEPS_AT_MOST = 60, 400
_STEPS_TO_CATCH_UP = 3


def entry_of(line: Line) -> Entry:
    return Entry(
        line.text, "action" if line.kind == "turn" else line.kind, line.faces and Dice(*line.faces), line.details
    )


class GameDisplay:
    """Feeds whichever components a screen has. `refresh` does nothing while there is no news for the viewer."""

    def __init__(
        self,
        page: Page,
        session: PageSession,
        *,
        board: BattleMap | None = None,
        order: TurnOrder | None = None,
        log: StoryLog | None = None,
    ) -> None:
        self.selected: str | None = None
        self.eyes: str | None = None
        """For the GM: the creature as whom to see the map and the order."""
        self._page, self._session = page, session
        self._board, self._order, self._log = board, order, log
        self._shown: tuple[object, ...] | None = None
        self._passages: list[Passage] = []
        self._names: dict[str, str] = {}
        self._sight: object = None

    @property
    def has_map(self) -> bool:
        return self._session.game.map is not None

    def refresh(self) -> None:
        game = self._session.game
        if not game.is_gm or self.eyes not in game.view.creatures:
            self.eyes = None
        seen, revision = game.perspective_of(self.eyes) if self.eyes else game.perspective, game.revision
        before, self._shown = self._shown, (revision, seen, self.selected)
        if before == self._shown:
            return
        figures = Figures(self._page, self._session, seen, self.selected)
        if self._order is not None:
            self._order.show(figures.fighters())
        if self._board is not None:
            self._show_map(self._board, seen, figures)
        if (before is None or before[0] != revision) and self._log is not None:
            self._show_story(self._log)

    def _show_map(self, board: BattleMap, seen: Perspective, figures: Figures) -> None:
        if seen.map is None:
            return
        game = self._session.game
        board.show_terrain(seen.map)
        board.show_picture(self._session.map_tiles())
        if seen.sight != self._sight:
            self._sight = seen.sight
            board.show_sight(None if seen.sight is None else map(square_name, seen.sight))
        board.show_tokens(figures.tokens(game.last_paths(), draggable=game.is_gm))
        board.show_patrols(seen.patrols)
        board.show_markers([*trap_markers(self._page, seen.view), *furnishing_markers(seen.view), *figures.markers()])

    def _renamed(self) -> bool:
        """Returns whether a creature has been renamed since the last call. The story uses present names."""
        before, view = self._names, self._session.game.view
        self._names = before | {id: one.name for id, one in view.creatures.items()}
        return not before.items() <= self._names.items()

    def _show_story(self, log: StoryLog) -> None:
        """Puts only the latest steps into words, if they join on to what has been told."""
        game = self._session.game
        told, latest = self._passages, game.story(_STEPS_TO_CATCH_UP)
        overlap = next((place for place in reversed(range(len(told))) if told[place : place + 1] == latest[:1]), None)
        if self._renamed() or overlap is None or len(told) >= _STEPS_AT_MOST:
            overlap, latest = 0, game.story(_STEPS_AT_FIRST)
        before, after = _entries(told[overlap:]), _entries(latest)
        told[overlap:] = latest
        if after[: len(before)] == before:
            log.append(after[len(before) :])
        else:
            log.replace(_entries(told))


def _entries(passages: list[Passage]) -> list[Entry]:
    return [entry_of(line) for passage in passages for line in passage.lines if line.kind != "turn"]
