"""What the Lab looks at: the encounter, who plays each side, and how many fights."""

from collections.abc import Callable, Mapping

from nicegui import ui

from krallen.bots import BOTS
from krallen.engine.terms import side_name
from krallen.files.errors import FileFault
from krallen.lab.trial import DEFAULT_BOT, LabFault, Trial, trial_of
from krallen.lab.verdict import SKILLED
from krallen.web.host import Host
from krallen.web.lab.sources import asked_for, fetch, sources
from krallen.web.shell import Page
from krallen.web.widgets import choice
from krallen.words import Text, decimal

_FIGHTS = (100, 300, 1000, 10_000)
_BY_BOT = Text("{side}, played as", "{side}, Spielweise")


class Choice:
    """`on_change` is told whether only the party's bot has changed."""

    def __init__(self, page: Page, host: Host, query: Mapping[str, str], on_change: Callable[[bool], object]) -> None:
        self._page, self._host, self._on_change = page, host, on_change
        self._bots: dict[str, str] = {}
        self.fights = _FIGHTS[1]
        options = sources(page, host)
        self.key = asked_for(query, options)
        with ui.element().classes("kr-lab-fields"):
            label = page.say(Text("Encounter", "Begegnung"))
            ui.select(options, label=label, value=self.key, on_change=lambda event: self._turn_to(event.value)).classes(
                "kr-lab-wide"
            )
            counts = {count: page.say(decimal(count, 0)) for count in _FIGHTS}
            choice(page, Text("Fights", "Kämpfe"), counts, self.fights, self._count)
        self._sides = ui.element().classes("kr-lab-sides")
        self._show_sides()

    def trial(self) -> Trial | None:
        """The encounter as it is at this moment. If it cannot be simulated, the panel says why."""
        trial = self._read()
        if trial is None or trial.bots != self._bots:
            self._show_sides()
        return trial

    def _read(self) -> Trial | None:
        try:
            trial = trial_of(fetch(self._page, self._host, self.key))
        except (LabFault, FileFault) as fault:
            self._fault = (
                fault.say(self._page.language) if isinstance(fault, FileFault) else self._page.say(fault.reason)
            )
            return None
        # Foes who can do more than hit are played by the bot that makes use of it.
        sheets = trial.scene.creatures.values()
        gifted = {sheet.side for sheet in sheets if sheet.spells or sheet.manoeuvres} - {trial.party}
        bots = {side: self._bots.get(side, SKILLED if side in gifted else DEFAULT_BOT) for side in trial.bots}
        return Trial(trial.scene, bots, trial.seed, trial.state)

    def _show_sides(self) -> None:
        trial = self._read()
        self._bots = {} if trial is None else dict(trial.bots)
        with self._sides.clear():
            if trial is None:
                ui.label(self._fault).classes("kr-note kr-bad").props("role=alert")
            for side in self._bots:
                self._side(side)

    def _side(self, side: str) -> None:
        page = self._page

        def chosen(bot: str) -> None:
            self._bots[side] = bot
            explained.text = page.say(BOTS[bot].explains)
            self._on_change(side == next(iter(self._bots)))

        with ui.element():
            names = {id: bot.name for id, bot in BOTS.items()}
            choice(page, _BY_BOT.fill(side=side_name(side)), names, self._bots[side], chosen)
            explained = ui.label(page.say(BOTS[self._bots[side]].explains)).classes("kr-muted kr-lab-small")

    def _turn_to(self, key: str) -> None:
        self.key, self._bots = key, {}
        ui.navigate.history.replace(f"/lab?{key}")
        self._show_sides()
        self._on_change(False)

    def _count(self, fights: int) -> None:
        self.fights = fights
        self._on_change(False)
