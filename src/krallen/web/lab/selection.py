"""What the Lab looks at: the encounter, who plays each side, and how many fights."""

from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import structs
from nicegui import ui

from krallen.bots import BOTS
from krallen.engine.fight import Fight
from krallen.engine.scene import Scene
from krallen.engine.terms import side_name
from krallen.files.errors import FileError
from krallen.files.reader import check_scene
from krallen.lab.simulation import LabError, Simulation, simulation_of
from krallen.web.host import Host
from krallen.web.lab.sources import asked_for, fetch, sources
from krallen.web.launching.usual_rules import with_table_rules
from krallen.web.shell import Page
from krallen.web.widgets import choice
from krallen.words import Text, decimal

Change = Literal["party", "selection", "encounter"]
"""The GM has chosen another bot for the party, or anything else; or the encounter has been changed elsewhere."""

_FIGHTS = (100, 300, 1000, 10_000)
_BY_BOT = Text("{side}, played as", "{side}, Spielweise")


class Selection:
    """`simulation_fields` are the parts that matter only for simulated fights."""

    def __init__(self, page: Page, host: Host, query: Mapping[str, str], on_change: Callable[[Change], object]) -> None:
        self._page, self._host, self._on_change = page, host, on_change
        self._bots: dict[str, str] = {}
        self._error = ""
        self.fights = _FIGHTS[1]
        options = sources(page, host)
        self.key = asked_for(query, options)
        with ui.element().classes("kr-lab-fields"):
            label = page.say(Text("Encounter", "Begegnung"))
            self._source = ui.select(options, label=label, value=self.key).classes("kr-lab-wide")
            self._source.on_value_change(lambda event: self._turn_to(event.value))
            with ui.element() as count:
                counts = {fights: page.say(decimal(fights, 0)) for fights in _FIGHTS}
                choice(page, Text("Fights", "Kämpfe"), counts, self.fights, self._count)
        self._sides = ui.element().classes("kr-lab-sides")
        self.simulation_fields = (count, self._sides)
        self._show_sides()

    def catch_up(self) -> None:
        """Follows the library, the draft, the running game and the table's house rules."""
        options = sources(self._page, self._host)
        if options != self._source.options:
            self._source.set_options(options, value=self.key if self.key in options else asked_for({}, options))
        if self._shown != (self.simulation(), self._error):
            self._show_sides()
            self._on_change("encounter")

    def simulation(self) -> Simulation | None:
        """Returns the encounter as it is at this moment. If it cannot be simulated, the panel says why."""
        self._error = ""
        try:
            simulation = simulation_of(self._as_played(fetch(self._page, self._host, self.key)))
        except (LabError, FileError) as error:
            self._error = (
                error.say(self._page.language) if isinstance(error, FileError) else self._page.say(error.reason)
            )
            return None
        usual = simulation.with_fitting_bots().bots
        return structs.replace(simulation, bots={side: self._bots.get(side, bot) for side, bot in usual.items()})

    def _as_played(self, start: Scene | Fight) -> Scene | Fight:
        if isinstance(start, Fight):
            return start
        check_scene(start)
        return with_table_rules(self._host, start)

    def _show_sides(self) -> None:
        simulation = self.simulation()
        self._shown = simulation, self._error
        self._bots = {} if simulation is None else dict(simulation.bots)
        with self._sides.clear():
            if simulation is None:
                ui.label(self._error).classes("kr-note kr-bad").props("role=alert")
            for side in self._bots:
                self._side(side)

    def _side(self, side: str) -> None:
        page = self._page

        def chosen(bot: str) -> None:
            self._bots[side] = bot
            explained.text = page.say(BOTS[bot].explains)
            self._shown = self.simulation(), self._error
            self._on_change("party" if side == next(iter(self._bots)) else "selection")

        with ui.element():
            names = {id: bot.name for id, bot in BOTS.items()}
            choice(page, _BY_BOT.fill(side=side_name(side)), names, self._bots[side], chosen)
            explained = ui.label(page.say(BOTS[self._bots[side]].explains)).classes("kr-muted kr-lab-small")

    def _turn_to(self, key: str | None) -> None:
        if key is None or key == self.key:
            return
        self.key, self._bots = key, {}
        ui.navigate.history.replace(f"/lab?{key}")
        self._show_sides()
        self._on_change("selection")

    def _count(self, fights: int) -> None:
        self.fights = fights
        self._on_change("selection")
