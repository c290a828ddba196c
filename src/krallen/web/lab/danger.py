"""How dangerous the fight is: the verdict, the figures behind it, and fights to watch."""

from functools import partial

from nicegui import ui

from krallen.bots import BOTS
from krallen.engine.terms import side_name
from krallen.lab import verdict as bots
from krallen.lab import wording
from krallen.lab.caveats import caveats
from krallen.lab.levels import LEVELS, level_of
from krallen.lab.simulation import Simulation
from krallen.lab.tally import Tally, fates_in
from krallen.lab.verdict import Verdict, in_short, judge
from krallen.web.access import GmSession
from krallen.web.lab.charts import Column, columns, row, share_bar, table, tagged
from krallen.web.lab.job import Job
from krallen.web.lab.replay import open_replay
from krallen.web.lab.selection import Change, Selection
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, heading
from krallen.words import Text, decimal

TONES = {"harmless": "good", "easy": "good", "demanding": "warn", "dangerous": "bad", "overwhelming": "bad"}

_INVITATION = Text(
    "Bots play the fight hundreds of times, on the real map and by the table's own rules.",
    "Bots spielen den Kampf hunderte Male, auf der echten Karte und nach denselben Regeln wie am Tisch.",
)
_DETAILS = Text(
    "In detail, with the party played as “{bot}”", "Im Einzelnen, mit der Spielweise „{bot}“ für die Gruppe"
)
_PLAYED = Text("{fights} fights each", "je {fights} Kämpfe")
_WHO_WINS = Text("Who wins", "Wer gewinnt")
_HOW_LONG = Text("How long it takes", "Wie lange es dauert")
_RISKS = Text("Each character's risk", "Das Risiko jeder Figur")
_TYPICAL, _WORST = Text("A typical fight", "Ein typischer Kampf"), Text("The worst fight", "Der schlimmste Kampf")
_MOST_COLUMNS = 20


class DangerTab:
    def __init__(self, page: Page, session: GmSession, selection: Selection) -> None:
        self._page, self._session, self._selection = page, session, selection
        self._simulation: Simulation | None = None
        self._tallies: dict[str, Tally] = {}
        """By the party's bot."""
        self._job = Job(page, Text("Simulate", "Simulieren"), self.simulate)
        self._results = ui.element().classes("kr-lab-results")
        self._clear()

    def changed(self, change: Change) -> None:
        """Results that no longer hold leave the screen. Another bot for the party may have been played already."""
        self._job.cancel()
        simulation = self._selection.simulation() if change == "party" and self._simulation else None
        if simulation and self._simulation and simulation.party_bot in self._tallies:
            self._show(self._simulation.played_by(simulation.party_bot))
        else:
            self._job.outdate()
            self._clear()

    async def simulate(self) -> None:
        simulation, fights = self._selection.simulation(), self._selection.fights
        if simulation is not None and (
            judged := await self._job.do(lambda workers: judge(workers, simulation, fights))
        ):
            own, verdict = judged
            self._simulation = simulation
            self._tallies = {
                bots.BEGINNERS: verdict.beginners,
                bots.SKILLED: verdict.skilled,
                simulation.party_bot: own,
            }
            self._show(simulation)
            self._job.done()

    def _clear(self) -> None:
        self._simulation = None
        with self._results.clear():
            ui.label(self._page.say(_INVITATION)).classes("kr-muted")

    def _show(self, simulation: Simulation) -> None:
        page, bot = self._page, simulation.party_bot
        tally = self._tallies[bot]
        with self._results.clear():
            self._verdict(simulation, Verdict(self._tallies[bots.BEGINNERS], self._tallies[bots.SKILLED]))
            heading(page.say(_DETAILS, bot=BOTS[bot].name))
            with ui.element().classes("kr-lab-pair"):
                self._wins(simulation, tally)
                self._rounds(tally)
            self._risks(simulation, tally)
            self._replays(simulation, tally)

    def _verdict(self, simulation: Simulation, verdict: Verdict) -> None:
        page = self._page
        with ui.element().classes("kr-panel kr-lab-verdict"):
            played = page.say(_PLAYED, fights=decimal(verdict.beginners.fights, 0))
            ui.label(" · ".join(filter(None, (simulation.scene.title, played)))).classes("kr-eyebrow")
            heading(page.say(verdict.headline))
            with ui.element().classes("kr-lab-pair"):
                for who, tally in zip((wording.BEGINNERS, wording.SKILLED), verdict, strict=True):
                    level = level_of(tally)
                    with ui.element().classes(f"kr-note kr-{TONES.get(level, 'secret')}"):
                        ui.label(page.say(who)).classes("kr-eyebrow")
                        with ui.element().classes("kr-lab-level"):
                            ui.label(page.say(LEVELS[level])).classes("kr-title")
                            reached = list(TONES).index(level) if level in TONES else -1
                            for step in range(len(TONES)):
                                ui.element("i").classes("kr-marked" * (step <= reached))
                        ui.label(page.say(in_short(tally, simulation.party)))
            heading(page.say(wording.NOT_JUDGED), 3)
            with ui.element("ul").classes("kr-lab-list kr-muted"):
                for caveat in caveats(simulation.played_by(bots.BEGINNERS), verdict.beginners):
                    tagged("li", page.say(caveat))

    def _wins(self, simulation: Simulation, tally: Tally) -> None:
        page = self._page
        with ui.element().classes("kr-panel"):
            heading(page.say(_WHO_WINS), 3)
            with table(page, _WHO_WINS, ("", wording.WINS, wording.INTERVAL)):
                for side in [*simulation.bots, None]:
                    with row(page.say(wording.DRAW if side is None else side_name(side))):
                        tone = "good" if side == simulation.party else "bad" if side else "secret"
                        share_bar(page, tally.wins(side), tone, whisker=True)
                        tagged("td", page.say(wording.span(tally.wins(side)))).classes("kr-muted")

    def _rounds(self, tally: Tally) -> None:
        page, lengths = self._page, tally.rounds
        width = (max(lengths) - min(lengths)) // _MOST_COLUMNS + 1
        heights = [
            Column(
                str(first) if width == 1 else f"{first}+",
                sum(lengths.get(rounds, 0) for rounds in range(first, first + width)) / tally.fights,
            )
            for first in range(min(lengths), max(lengths) + 1, width)
        ]
        with ui.element().classes("kr-panel"):
            heading(page.say(_HOW_LONG), 3)
            columns(page, _HOW_LONG, wording.length(tally), heights, "lab-plain")

    def _risks(self, simulation: Simulation, tally: Tally) -> None:
        page, party, fates = self._page, simulation.party_names(), fates_in(simulation)
        with ui.element().classes("kr-panel"):
            heading(page.say(_RISKS), 3)
            with table(page, _RISKS, ("", *(wording.FATE_NAMES[fate] for fate in fates))):
                for id, name in [*party.items(), (None, page.say(wording.ANYONE))]:
                    with row(name, marked=id is None):
                        for fate in fates:
                            share = tally.risk(fate) if id is None else tally.fate(id, fate)
                            share_bar(page, share, "bad" if fate in ("dying", "death") else "warn")

    def _replays(self, simulation: Simulation, tally: Tally) -> None:
        page, session = self._page, self._session
        with ui.element().classes("kr-panel"):
            heading(page.say(Text("Watch a fight", "Einen Kampf ansehen")), 3)
            with ui.element().classes("kr-lab-fields"):
                for label, number in ((_TYPICAL, tally.typical), (_WORST, tally.worst)):
                    show = partial(open_replay, page, session, simulation, number, label)
                    ui.button(page.say(label), icon="movie", on_click=show).props("outline")
                any_one = Stepper(page, Text("Fight number", "Kampf Nummer"), 1, low=1, high=tally.fights)
                ui.button(
                    page.say(Text("Watch", "Ansehen")),
                    on_click=lambda: open_replay(page, session, simulation, any_one.value),
                ).props("outline")
