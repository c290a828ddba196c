"""Shows one viewer's game on the map, in the turn order and in the story."""

from krallen.board import square_name
from krallen.engine.events import Moved
from krallen.table.story import Passage
from krallen.views import GM, Line, map_of, seat, sight_for, view_of
from krallen.web.components import BattleMap, Dice, Entry, StoryLog, TurnOrder
from krallen.web.pictures import map_tiles
from krallen.web.play.figures import Figures
from krallen.web.session import Session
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
        session: Session,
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
        return self._session.table.map(self._session.viewer) is not None

    def refresh(self) -> None:
        session, table = self._session, self._session.table
        fight, revision = table.fight(session.viewer), table.revision(session.viewer)
        if session.viewer != GM or self.eyes not in fight.creatures:
            self.eyes = None
        before, self._shown = self._shown, (revision, fight, self.selected, self.eyes)
        if before == self._shown:
            return
        figures = Figures(self._page, session, view_of(fight, seat(self.eyes)) if self.eyes else None, self.selected)
        if self._order is not None:
            self._order.show(figures.fighters())
        if self._board is not None:
            self._show_map(self._board, figures)
        if (before is None or before[0] != revision) and self._log is not None:
            self._tell(self._log)

    def _show_map(self, board: BattleMap, figures: Figures) -> None:
        session, table = self._session, self._session.table
        fight, viewer = table.fight(session.viewer), seat(self.eyes) if self.eyes else session.viewer
        drawing = map_of(fight, viewer) if self.eyes else table.map(viewer)
        if drawing is None:
            return
        board.show_terrain(drawing)
        board.show_picture(map_tiles(session))
        if (sight := sight_for(fight, viewer)) != self._sight:
            self._sight = sight
            board.show_sight(None if sight is None else map(square_name, sight))
        board.show_tokens(figures.tokens(self._paths(), draggable=session.viewer == GM))
        board.show_markers(figures.markers())

    def _paths(self) -> dict[str, tuple[str, ...]]:
        """Only of the viewer's own creatures: another's way may have led through what was not seen."""
        viewer, table = self._session.viewer, self._session.table
        fight = table.fight(viewer)
        return {
            event.who: tuple(map(square_name, event.path[:-1]))
            for event in table.last_report(viewer).events
            if isinstance(event, Moved)
            and event.path
            and event.who in fight.creatures
            and viewer.holds(fight, event.who)
            and event.path[-1] == fight.creatures[event.who].at
        }

    def _renamed(self) -> bool:
        """Whether a creature has another name than when this was last asked. The story uses present names."""
        before, view = self._names, self._session.table.view(self._session.viewer)
        self._names = before | {id: one.name for id, one in view.creatures.items()}
        return not before.items() <= self._names.items()

    def _tell(self, log: StoryLog) -> None:
        """Puts only the latest steps into words, if they join on to what has been told."""
        table, viewer, language = self._session.table, self._session.viewer, self._page.language
        told, latest = self._passages, table.story(viewer, language, _STEPS_TO_CATCH_UP)
        joint = next((place for place in reversed(range(len(told))) if told[place : place + 1] == latest[:1]), None)
        if self._renamed() or joint is None or len(told) >= _STEPS_AT_MOST:
            joint, latest = 0, table.story(viewer, language, _STEPS_AT_FIRST)
        before, after = _entries(told[joint:]), _entries(latest)
        told[joint:] = latest
        if after[: len(before)] == before:
            log.append(after[len(before) :])
        else:
            log.replace(_entries(told))


def _entries(passages: list[Passage]) -> list[Entry]:
    return [entry_of(line) for passage in passages for line in passage.lines if line.kind != "turn"]
