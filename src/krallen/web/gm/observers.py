"""Who perceives the selected creature, at a glance."""

from nicegui import ui

from krallen.engine.terms import DETECTIONS
from krallen.views import GM
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import perception
from krallen.words import Text

_MOST_NAMES = 4
_MORE = Text("{names} and {n} more", "{names} und {n} weitere")


class Observers(ui.element):
    """It shows only while the creature has a secret, and leads to the grid."""

    def __init__(self, gm: GmContext) -> None:
        super().__init__("button")
        self._gm, self._side = gm, ""
        self._shown: dict[str, list[str]] = {}
        self.classes("kr-observers").on("click", lambda: perception.perception_grid(gm, self._side), args=[])

    def show(self, id: str) -> None:
        creatures, by_state = self._gm.fight.creatures, dict[str, list[str]]()
        if id in creatures and creatures[id].secrets:
            self._side = creatures[id].side
            for observer, state in self._gm.table.view(GM).detection.get(id, {}).items():
                if creatures[observer].fighting:
                    by_state.setdefault(state, []).append(creatures[observer].name)
        self.visible = bool(by_state)
        if by_state != self._shown:
            self._shown = by_state
            with self.clear():
                for state in (state for state in DETECTIONS if state in by_state):
                    self._row(state, by_state[state])

    def _row(self, state: str, names: list[str]) -> None:
        named = len(names) if len(names) <= _MOST_NAMES else _MOST_NAMES - 1
        say, some, more = self._gm.page.say, ", ".join(names[:named]), len(names) - named
        ui.label(say(DETECTIONS[state])).classes("kr-state").props(f"data-state={state}")
        ui.label(say(_MORE, names=some, n=more) if more else some)
