"""The screen as a whole: the side panel, the map with its bar, the problems, the keys and dropped files."""

from functools import partial

from nicegui import ui

from krallen.files.editing.problems import Problem
from krallen.web.prepare import creature
from krallen.web.prepare.bar import toolbar
from krallen.web.prepare.canvas import MapCanvas
from krallen.web.prepare.creatures_panel import creatures_panel
from krallen.web.prepare.danger import DangerLine
from krallen.web.prepare.document import DraftDocument
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.header import header, save
from krallen.web.prepare.importing import DROP_HERE, Importer
from krallen.web.prepare.map_panel import map_panel, ways_to_a_map
from krallen.web.prepare.map_picture import MISSING, reopen_unsaved_grid
from krallen.web.prepare.party import reopen_unsaved_party
from krallen.web.prepare.settings import reopen_unsaved_settings
from krallen.web.widgets import heading
from krallen.words import Text

_NO_MAP = Text(
    "Without a map, everyone is within reach of everyone. That is the quickest way to play.",
    "Ohne Karte sind alle füreinander in Reichweite. So spielt es sich am schnellsten.",
)


class PrepareScreen:
    def __init__(self, editor: SceneEditor) -> None:
        self._editor, page = editor, editor.page
        ui.add_head_html('<script src="/static/prepare.js" defer></script>')
        self.importer = Importer(editor)
        with ui.element().classes("kr-prepare"):
            side = ui.element("aside").classes("kr-prepare-side")
            with ui.element().classes("kr-prepare-main"):
                strip = ui.element().classes("kr-prepare-bar")
                self._canvas = canvas = MapCanvas(editor)
                editor.redrawn(
                    ui.element().classes("contents"), lambda: editor.scene.map is None, self._instead_of_a_map
                )
                editor.redrawn(
                    ui.element().classes("kr-remarks").props("role=status"), self._problems, self._tell_problems
                )
        toolbar(editor, canvas, strip)
        with side:
            with ui.tabs(on_change=lambda: canvas.choose_tool()).props("align=justify") as tabs:
                ui.tab("map", page.say(Text("Map", "Karte")), "map")
                ui.tab("creatures", page.say(Text("Creatures", "Kreaturen")), "pets")
            with ui.tab_panels(tabs, value="map" if editor.live else "creatures", animated=False):
                with ui.tab_panel("map"):
                    map_panel(editor, canvas, self.importer.chooser)
                with ui.tab_panel("creatures"):
                    creatures_panel(editor, canvas)
            if not editor.live:
                DangerLine(editor)
        assert page.header is not None
        with page.header:
            header(editor, self.importer, self._problems)
        ui.label(page.say(DROP_HERE)).classes("kr-drop-veil")
        ui.on("prepare_key", lambda e: self._keyed(e.args))
        creature.reopen_unsaved(editor)
        reopen_unsaved_settings(editor)
        reopen_unsaved_party(editor)
        reopen_unsaved_grid(editor)

    def _keyed(self, key: object) -> None:
        editor = self._editor
        match key:
            case "undo" if editor.document.can_undo:
                editor.report(editor.document.undo())
            case "redo" if editor.document.can_redo:
                editor.report(editor.document.redo())
            case "save" if isinstance(editor.document, DraftDocument):
                save(editor, editor.document.draft)
            case "remove" if editor.selected is not None:
                creature.remove(editor, editor.selected)
            case "escape":
                self._canvas.choose_tool()

    def _instead_of_a_map(self) -> None:
        editor = self._editor
        if editor.scene.map is None:
            with ui.element().classes("kr-mapless"):
                heading(editor.page.say(Text("No map", "Keine Karte")))
                ui.label(editor.page.say(_NO_MAP)).classes("kr-muted")
                ways_to_a_map(editor, self.importer.chooser)

    def _problems(self) -> list[Problem]:
        editor, picture = self._editor, self._editor.scene.picture
        return editor.document.problems() + [Problem(MISSING)] * (
            picture is not None and picture not in editor.host.pictures
        )

    def _tell_problems(self) -> None:
        for problem in self._problems():
            with ui.element("div" if problem.creature is None else "button") as line:
                ui.icon("error" if problem.is_error else "lightbulb")
                ui.label(self._editor.page.say(problem.words))
            line.classes("kr-note" + " kr-bad" * problem.is_error)
            if problem.creature is not None:
                line.on("click", partial(self._editor.select, problem.creature), args=[])
