"""Tuning: how the risk changes with the foes, and which encounter comes nearest to the risk that the GM wants."""

from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.engine.scene import Scene
from krallen.files.writer import write_encounter
from krallen.lab import wording
from krallen.lab.knobs import Knob, kinds_of_foes, knob_of, tunable_in
from krallen.lab.levels import LEVELS, level_of
from krallen.lab.simulation import LabError, Simulation
from krallen.lab.tally import Risk, risks_in
from krallen.lab.tuning import MAX_SETTINGS, Point, as_csv, finding, meets, nearest, seek, sweep
from krallen.lab.workers import Workers
from krallen.web.downloads import download_text, file_name
from krallen.web.errors import showing_errors
from krallen.web.forms.game import forms_of
from krallen.web.host import Host
from krallen.web.lab.charts import EXTRA, Column, columns, row, table, tagged
from krallen.web.lab.danger import TONES
from krallen.web.lab.job import Job
from krallen.web.lab.selection import Selection
from krallen.web.lab.sources import fetch
from krallen.web.launching.launch import launch
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, choice, dialog, dialog_actions, heading
from krallen.words import Text, percent

_NOT_A_RUNNING_GAME = Text(
    "Tuning changes an encounter before it begins. Choose one above, instead of the running game.",
    "Abgestimmt wird eine Begegnung, bevor sie beginnt. Wähle oben eine statt des laufenden Spiels.",
)
_MODES = {"target": Text("a target risk", "ein Wunschrisiko"), "range": Text("a range", "einen Bereich")}
_RISK_THAT = Text("Risk: {risk}", "Risiko: {risk}")
_USE = Text("Use this encounter", "Diese Begegnung nehmen")
_NOW = Text(" (now)", " (jetzt)")
_VERDICT = Text("Verdict", "Urteil")
_SETTINGS = Text("All settings", "Alle Einstellungen")
_AXIS = Text("{name}. The thin lines are 95% intervals.", "{name}. Die dünnen Linien sind 95-%-Intervalle.")
_AXIS_AND_GOAL = Text(
    "{name}. The dashed line is your target, the thin ones are 95% intervals.",
    "{name}. Die gestrichelte Linie ist dein Ziel, die dünnen sind 95-%-Intervalle.",
)
_A_COPY = Text(
    "The original stays as it is. Opening the new one in Prepare also puts it into your library.",
    "Das Original bleibt, wie es ist. Öffnest du die neue Fassung zum Vorbereiten, kommt sie auch in deine Bibliothek.",
)


class TuningTab:
    def __init__(self, page: Page, host: Host, selection: Selection) -> None:
        self._page, self._host, self._selection = page, host, selection
        self._form = ui.element().classes("kr-panel kr-lab-results")
        with ui.element() as self._start:
            self._job = Job(page, Text("Try it out", "Durchprobieren"), self._tune)
        self._results = ui.element().classes("kr-lab-results")
        self._percent = 10
        self._asked_about: tuple[str, Scene | None] | None = None
        self.changed()

    def changed(self) -> None:
        self._outdate()
        simulation = self._selection.simulation()
        if self._asked_about != (now := (self._selection.key, simulation.scene if simulation else None)):
            self._asked_about = now
            self._ask(simulation)

    def _outdate(self) -> None:
        self._job.outdate()
        self._results.clear()

    def _aim_at(self, percent: int) -> None:
        self._percent = percent
        self._outdate()

    def _ask(self, simulation: Simulation | None) -> None:
        page = self._page
        self._form.visible = simulation is not None
        self._start.visible = simulation is not None and simulation.state is None
        with self._form.clear():
            if simulation is None:
                return
            if simulation.state is not None:
                ui.label(page.say(_NOT_A_RUNNING_GAME)).classes("kr-note")
                return
            scene = simulation.scene
            kinds = {
                ids[0]: f"{len(ids)} × {Knob(scene, ids, 'count').foe_name}"
                for ids in kinds_of_foes(scene, simulation.party)
            }
            values = {value: page.say(name) for value, name in tunable_in(scene).items()}
            risks = {risk: page.say(wording.RISK_NAMES[risk]) for risk in risks_in(simulation)}
            with ui.element().classes("kr-lab-fields"):
                self._foe = ui.select(kinds, label=page.say(Text("Foe", "Gegner")), value=next(iter(kinds)))
                self._value = ui.select(
                    values, label=page.say(Text("What to change", "Was sich ändert")), value="count"
                )
                self._risk = ui.select(risks, label=page.say(Text("Risk", "Risiko")), value="down")
            with ui.element().classes("kr-lab-fields"):
                self._mode = choice(page, Text("Go by", "Ich nenne"), _MODES, "target")
                label = Text("Risk in percent", "Risiko in Prozent")
                self._target = Stepper(page, label, self._percent, high=100, on_change=self._aim_at)
                self._low = Stepper(page, Text("From", "Von"), high=1000, on_change=lambda _: self._outdate())
                self._high = Stepper(page, Text("To", "Bis"), high=1000, on_change=lambda _: self._outdate())
            self._target.bind_visibility_from(self._mode, "value", value="target")
            for end in (self._low, self._high):
                end.bind_visibility_from(self._mode, "value", value="range")
            for field in (self._foe, self._value):
                field.on_value_change(lambda: self._suggest_range(simulation))
            for setting in (self._foe, self._value, self._risk, self._mode):
                setting.on_value_change(self._outdate)
            self._suggest_range(simulation)

    def _suggest_range(self, simulation: Simulation) -> None:
        settings = knob_of(simulation.scene, simulation.party, self._value.value, self._foe.value).around
        self._low.value, self._high.value = settings[0], settings[-1]

    async def _tune(self) -> None:
        simulation, fights, risk = self._selection.simulation(), self._selection.fights, self._risk.value
        if simulation is None:
            return
        try:
            knob = knob_of(simulation.scene, simulation.party, self._value.value, self._foe.value)
        except LabError as error:
            self._job.say(error.reason, bad=True)
            return
        target = self._target.value / 100 if self._mode.value == "target" else None
        low, high = sorted((self._low.value, self._high.value))
        settings = [*range(low, high, (high - low) // (MAX_SETTINGS // 4) + 1), high]

        def work(workers: Workers) -> list[Point]:
            if target is None:
                return sweep(workers, simulation, knob, settings, fights)
            return seek(workers, simulation, knob, risk, target, fights)

        if points := await self._job.do(work):
            with self._results.clear():
                self._show(simulation, knob, points, risk, target)
            self._job.done()

    def _show(self, simulation: Simulation, knob: Knob, points: list[Point], risk: Risk, target: float | None) -> None:
        page, title = self._page, _RISK_THAT.fill(risk=wording.RISK_NAMES[risk])
        best = None if target is None else nearest(points, risk, target)
        met = best if best is not None and target is not None and meets(best, risk, target) else None
        if best is not None and target is not None:
            with ui.element().classes(f"kr-note kr-lab-found kr-{'good' if met else 'warn'}"):
                ui.label(page.say(finding(knob, points, risk, target)))
                ui.button(page.say(_USE), on_click=lambda: self._use(knob, best))
        with ui.element().classes("kr-panel"):
            heading(page.say(title))
            heights = [
                Column(str(one.setting), one.tally.risk(risk).chance, one.tally.risk(risk).interval, one is met)
                for one in points
            ]
            axis = _AXIS if target is None else _AXIS_AND_GOAL
            columns(page, title, axis.fill(name=knob.name), heights, "warn", target)
        with ui.element().classes("kr-panel"):
            self._table(simulation, knob, points, risk, met)
            name, sheet = file_name(simulation.scene.title, ".csv"), partial(as_csv, points, knob, simulation.party)
            ui.button(
                page.say(Text("Download as CSV", "Als CSV herunterladen")),
                icon="download",
                on_click=lambda: download_text(page, self._host, name, sheet, "utf-8-sig"),
            ).props("flat")

    def _table(
        self, simulation: Simulation, knob: Knob, points: list[Point], charted: Risk, best: Point | None
    ) -> None:
        page, risks = self._page, risks_in(simulation)
        measures = [wording.WINS, *(wording.FATE_NAMES[risk] for risk in risks)]
        extras = [name for name in measures if name != wording.FATE_NAMES[charted]]
        with table(page, _SETTINGS, [knob.label, _VERDICT, *measures, ""], extras):
            for point in points:
                tally, level = point.tally, level_of(point.tally)
                with row(f"{point.setting}{page.say(_NOW) * (point.setting == knob.present)}", point is best):
                    with ui.element("td"):
                        tagged("span", page.say(LEVELS[level])).classes(f"kr-tag kr-{TONES.get(level, 'secret')}")
                    for name, share in zip(
                        measures, (tally.wins(simulation.party), *map(tally.risk, risks)), strict=True
                    ):
                        cell = tagged("td", page.say(percent(share.chance))).classes(EXTRA * (name in extras))
                        cell.props["title"] = page.say(wording.span(share))
                    with ui.element("td"):
                        use = ui.button(page.say(Text("Use", "Nehmen")), on_click=partial(self._use, knob, point))
                        use.props("flat").props["aria-label"] = f"{use.text}: {page.say(knob.named_at(point.setting))}"

    def _use(self, knob: Knob, point: Point) -> None:
        page, host = self._page, self._host
        setting = page.say(knob.named_at(point.setting))[:90]
        title = f"{point.scene.title[:100]} ({setting})" if point.scene.title.strip() else setting
        encounter = structs.replace(point.scene, title=title)
        if isinstance(source := fetch(page, host, self._selection.key), Scene):
            encounter = encounter.with_own_house_rules(forms_of(source.rules).own_house_rules(source))

        def prepare() -> None:
            with showing_errors(page):
                id = host.library.encounters.save_once(title, encounter, encounter.rules)
                ui.navigate.to(f"/prepare?encounter={id}")

        async def download() -> None:
            await download_text(page, host, file_name(title, ".yaml"), partial(write_encounter, encounter))

        with dialog(page, title):
            ui.label(page.say(_A_COPY)).classes("kr-muted")
            with dialog_actions():
                ui.button(page.say(Text("Download", "Herunterladen")), on_click=download).props("flat")
                ui.button(page.say(Text("Open in Prepare", "Vorbereiten")), on_click=prepare).props("outline")
                ui.button(page.say(Text("Play now", "Jetzt spielen")), on_click=lambda: launch(page, host, encounter))
