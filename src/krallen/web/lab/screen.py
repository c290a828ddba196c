"""The Lab's three tabs, and the encounter that they share."""

from collections.abc import Mapping

from nicegui import ui

from krallen.web.access import GmSession
from krallen.web.following import follow, follow_host
from krallen.web.lab.danger import DangerTab
from krallen.web.lab.odds import OddsTab
from krallen.web.lab.selection import Change, Selection
from krallen.web.lab.sources import DRAFT, GAME, scene_as_played
from krallen.web.lab.tuning import TuningTab
from krallen.web.navigation import navigation
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_TABS = {
    "danger": Text("Danger", "Gefahr"),
    "tuning": Text("Tuning", "Abstimmen"),
    "odds": Text("Exact odds", "Chancen"),
}


class Screen:
    def __init__(self, page: Page, session: GmSession, query: Mapping[str, str]) -> None:
        host = session.host
        self._page, self._host = page, host
        navigation(page, host)
        heading(page.say(Text("Lab", "Labor")), 1).classes("kr-unseen")
        with ui.tabs() as tabs:
            for name, label in _TABS.items():
                ui.tab(name, page.say(label))
        tabs.value = "danger"
        with ui.element().classes("kr-panel kr-lab-results"):
            self._selection = selection = Selection(page, host, query, self._changed)
        for field in selection.simulation_fields:
            field.bind_visibility_from(tabs, "value", lambda tab: tab != "odds")
        with _panel(tabs, "danger"):
            self._danger = DangerTab(page, session, selection)
        with _panel(tabs, "tuning"):
            self._tuning = TuningTab(page, host, selection)
        with _panel(tabs, "odds"):
            self._odds = OddsTab(page, host)
        self._show_odds()
        follow_host(host, self._catch_up, lambda viewers: session.viewer in viewers)
        follow(host.library.listen, self._catch_up)
        follow(host.draft.listen, self._catch_up)
        if selection.key in (DRAFT, GAME) and selection.key.partition("=")[0] in query:
            ui.timer(0, self._danger.simulate, once=True)

    def _catch_up(self) -> None:
        self._selection.catch_up()
        self._show_odds()

    def _changed(self, change: Change) -> None:
        self._danger.changed(change)
        self._tuning.changed()
        self._show_odds()

    def _show_odds(self) -> None:
        self._odds.show_for(scene_as_played(self._page, self._host, self._selection.key))


def _panel(tabs: ui.tabs, name: str) -> ui.element:
    """Adds a tab's panel. Unlike Quasar's own, it stays alive while another is shown, and so does its work."""
    return ui.element().classes("kr-lab-results").props("role=tabpanel").bind_visibility_from(tabs, "value", value=name)
