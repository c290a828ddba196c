"""The screen as a whole: the side panel, the map with its bar, the remarks, the keys and dropped files."""

from functools import partial

from nicegui import ui

from krallen.files.editing.review import Remark
from krallen.web.prepare import creature
from krallen.web.prepare.bar import keep_bar
from krallen.web.prepare.bench import Bench
from krallen.web.prepare.cast_panel import cast_panel
from krallen.web.prepare.easel import Easel
from krallen.web.prepare.fitting import MISSING, reopen_unsaved_fitting
from krallen.web.prepare.header import header, save
from krallen.web.prepare.importing import DROP_HERE, Importer
from krallen.web.prepare.map_panel import map_panel, ways_to_a_map
from krallen.web.prepare.party import reopen_unsaved_party
from krallen.web.prepare.settings import reopen_unsaved_settings
from krallen.web.prepare.work import DraftWork
from krallen.web.widgets import heading
from krallen.words import Text

_NO_MAP = Text(
    "Without a map, everyone is within reach of everyone. That is the quickest way to play.",
    "Ohne Karte sind alle füreinander in Reichweite. So spielt es sich am schnellsten.",
)


class Screen:
    def __init__(self, bench: Bench) -> None:
        self._bench, page = bench, bench.page
        ui.add_head_html('<script src="/static/prepare.js" defer></script>')
        self.importer = Importer(bench)
        with ui.element().classes("kr-prepare"):
            side = ui.element("aside").classes("kr-prepare-side")
            with ui.element().classes("kr-prepare-stage"):
                strip = ui.element().classes("kr-prepare-bar")
                self._easel = easel = Easel(bench)
                bench.redrawn(ui.element().classes("contents"), lambda: bench.scene.map is None, self._instead_of_a_map)
                bench.redrawn(
                    ui.element().classes("kr-remarks").props("role=status"), self._remarks, self._tell_remarks
                )
        keep_bar(bench, easel, strip)
        with side:
            with ui.tabs(on_change=lambda: easel.take()).props("align=justify") as tabs:
                ui.tab("map", page.say(Text("Map", "Karte")), "map")
                ui.tab("cast", page.say(Text("Creatures", "Kreaturen")), "pets")
            with ui.tab_panels(tabs, value="map" if bench.live else "cast", animated=False):
                with ui.tab_panel("map"):
                    map_panel(bench, easel, self.importer.chooser)
                with ui.tab_panel("cast"):
                    cast_panel(bench, easel)
        assert page.header is not None
        with page.header:
            header(bench, self.importer, self._remarks)
        ui.label(page.say(DROP_HERE)).classes("kr-drop-veil")
        ui.on("prepare_key", lambda e: self._keyed(e.args))
        creature.reopen_unsaved(bench)
        reopen_unsaved_settings(bench)
        reopen_unsaved_party(bench)
        reopen_unsaved_fitting(bench)

    def _keyed(self, key: object) -> None:
        bench = self._bench
        match key:
            case "undo" if bench.work.can_undo:
                bench.went_well(bench.work.undo())
            case "redo" if bench.work.can_redo:
                bench.went_well(bench.work.redo())
            case "save" if isinstance(bench.work, DraftWork):
                save(bench, bench.work.draft)
            case "remove" if bench.selected is not None:
                creature.remove(bench, bench.selected)
            case "escape":
                self._easel.take()

    def _instead_of_a_map(self) -> None:
        bench = self._bench
        if bench.scene.map is None:
            with ui.element().classes("kr-mapless"):
                heading(bench.page.say(Text("No map", "Keine Karte")))
                ui.label(bench.page.say(_NO_MAP)).classes("kr-muted")
                ways_to_a_map(bench, self.importer.chooser)

    def _remarks(self) -> list[Remark]:
        bench, picture = self._bench, self._bench.scene.picture
        return bench.work.remarks() + [Remark(MISSING)] * (picture is not None and picture not in bench.host.pictures)

    def _tell_remarks(self) -> None:
        for remark in self._remarks():
            with ui.element("div" if remark.creature is None else "button") as line:
                ui.icon("error" if remark.fault else "lightbulb")
                ui.label(self._bench.page.say(remark.words))
            line.classes("kr-note" + " kr-bad" * remark.fault)
            if remark.creature is not None:
                line.on("click", partial(self._bench.select, remark.creature), args=[])
