"""The Lab's three tabs, and the encounter that two of them share."""

from collections.abc import Mapping

from nicegui import ui

from krallen.web.access import Visit
from krallen.web.lab.choice import Choice
from krallen.web.lab.danger import Danger
from krallen.web.lab.odds import Calculator
from krallen.web.lab.sources import DRAFT, GAME
from krallen.web.lab.tuner import Tuner
from krallen.web.launching.habits import usual_house_rules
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
    def __init__(self, page: Page, visit: Visit, query: Mapping[str, str]) -> None:
        host = visit.host
        navigation(page, host)
        heading(page.say(Text("Lab", "Labor")), 1).classes("kr-unseen")
        with ui.tabs() as tabs:
            for name, label in _TABS.items():
                ui.tab(name, page.say(label))
        tabs.value = "danger"
        with ui.element().classes("kr-panel kr-lab-results") as shared:
            choice = Choice(page, host, query, self._changed)
        shared.bind_visibility_from(tabs, "value", lambda tab: tab != "odds")
        with _panel(tabs, "danger"):
            self._danger = Danger(page, visit, choice)
        with _panel(tabs, "tuning"):
            self._tuner = Tuner(page, host, choice)
        with _panel(tabs, "odds"):
            Calculator(page, host.table.fight(visit.viewer).house if host.table else usual_house_rules(host))
        if choice.key in (DRAFT, GAME) and choice.key.partition("=")[0] in query:
            ui.timer(0, self._danger.simulate, once=True)

    def _changed(self, only_the_party: bool) -> None:
        self._danger.changed(only_the_party)
        self._tuner.changed()


def _panel(tabs: ui.tabs, name: str) -> ui.element:
    """Unlike Quasar's own, it stays alive while another is shown, and so does its work."""
    return ui.element().classes("kr-lab-results").props("role=tabpanel").bind_visibility_from(tabs, "value", value=name)
