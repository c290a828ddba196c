"""The side panel for the map: the tools, and what concerns the map as a whole."""

from collections.abc import Iterable
from functools import partial

from nicegui import ui

from krallen.board.squares import MAX_EDGE
from krallen.board.terrain import DARK, DIM, FLOOR
from krallen.files.editing import map_edits
from krallen.files.library import SavedMap
from krallen.web.forms import FileChooser
from krallen.web.forms.fields import row
from krallen.web.prepare import fitting, shelves
from krallen.web.prepare.bench import Bench, mark_pressed
from krallen.web.prepare.easel import Easel
from krallen.web.prepare.tools import LINE_TOOLS, SELECT, SQUARE_TOOLS, Tool
from krallen.web.widgets import Stepper, dialog
from krallen.words import Text

_USUAL_SIZE = (20, 14)
_LIGHTING = (
    ("light_mode", Text("Daylight everywhere", "Überall Tageslicht"), FLOOR),
    ("wb_twilight", Text("Dim light everywhere", "Überall Dämmerlicht"), DIM),
    ("dark_mode", Text("Darkness everywhere", "Überall Dunkelheit"), DARK),
)


def map_panel(bench: Bench, easel: Easel, pictures: FileChooser) -> None:
    def build() -> None:
        if bench.scene.map is None:
            ways_to_a_map(bench, pictures)
            return
        _tools(bench, easel, Text("Paint squares", "Felder malen"), (SELECT, *SQUARE_TOOLS), buttons)
        _tools(bench, easel, Text("Draw between squares", "Zwischen Feldern zeichnen"), LINE_TOOLS, buttons)
        ui.label(bench.page.say(Text("The whole map", "Die ganze Karte"))).classes("kr-eyebrow")
        _whole_map(bench, pictures)

    buttons: dict[Tool, ui.button] = {}
    bench.redrawn(ui.element().classes("kr-stack"), lambda: (bench.scene.map is None, bench.scene.picture), build)
    bench.keep_fresh(lambda: mark_pressed(buttons, easel.tool))


def ways_to_a_map(bench: Bench, chooser: FileChooser) -> None:
    bench.button(Text("Draw a map", "Karte zeichnen"), "grid_on", lambda: _resize(bench))
    bench.button(Text("From the library", "Aus der Bibliothek"), "map", lambda: shelves.open_library(bench, "maps"))
    chooser.opens_on(bench.button(Text("From a picture or a file", "Aus einem Bild oder einer Datei"), "image"))


def _tools(bench: Bench, easel: Easel, title: Text, tools: Iterable[Tool], buttons: dict[Tool, ui.button]) -> None:
    ui.label(bench.page.say(title)).classes("kr-eyebrow")
    with ui.element().classes("kr-tools"):
        for tool in tools:
            button = ui.button(
                bench.page.say(tool.name), icon=tool.icon, on_click=partial(easel.take, tool), color=None
            )
            buttons[tool] = button.props(f"flat stack data-tool={tool.id}")


def _whole_map(bench: Bench, chooser: FileChooser) -> None:
    def light_up(sign: str) -> None:
        bench.change(map_edits.with_light_all_over(bench.scene, sign))

    with ui.element().classes("kr-two"):
        bench.button(Text("Size", "Größe"), "aspect_ratio", lambda: _resize(bench))
        if bench.scene.picture is None:
            chooser.opens_on(bench.button(Text("Picture", "Bild"), "image"))
        else:
            with bench.button(Text("Picture", "Bild"), "image"), ui.menu().props("role=menu"):
                bench.item("grid_4x4", Text("Fit the grid", "Raster anpassen"), lambda: fitting.refit(bench))
                chooser.opens_on(bench.item("image", Text("Another picture", "Anderes Bild")))
                bench.item("hide_image", Text("Take it away", "Bild entfernen"), lambda: fitting.take_away(bench))
        with bench.button(Text("Lighting", "Helligkeit"), "contrast"), ui.menu().props("role=menu"):
            for icon, label, sign in _LIGHTING:
                bench.item(icon, label, partial(light_up, sign))
        with bench.button(Text("Maps", "Karten"), "map"), ui.menu().props("role=menu"):
            bench.item(
                "map",
                Text("Take one from the library", "Eine aus der Bibliothek nehmen"),
                lambda: shelves.open_library(bench, "maps"),
            )
            bench.item(
                "bookmark_add",
                Text("Keep this one in the library", "Diese in der Bibliothek ablegen"),
                lambda: _keep(bench),
            )
            bench.item(
                "layers_clear",
                Text("Play without a map", "Ohne Karte spielen"),
                lambda: bench.use_map(None),
            )


def _resize(bench: Bench) -> None:
    page, size = bench.page, map_edits.size_of(bench.scene) or _USUAL_SIZE

    def finish() -> None:
        if box.value and bench.change(map_edits.resized(bench.scene, width.value, height.value)):
            box.close()

    with dialog(page, Text("Size of the map", "Größe der Karte")) as box:
        with row().on("keydown.enter", finish, args=[]):
            width = Stepper(page, Text("Squares across", "Felder in der Breite"), size[0], low=1, high=MAX_EDGE)
            height = Stepper(page, Text("Squares down", "Felder in der Höhe"), size[1], low=1, high=MAX_EDGE)
        if bench.scene.map is not None:
            hint = Text(
                "The map grows or shrinks at its right and bottom edges, so every square keeps its name.",
                "Die Karte wächst oder schrumpft rechts und unten. So behält jedes Feld seinen Namen.",
            )
            ui.label(page.say(hint)).classes("kr-muted")
        bench.actions(box, Text("Apply", "Übernehmen"), finish)


def _keep(bench: Bench) -> None:
    def keep(name: str) -> Text | None:
        scene, shelf = bench.scene, bench.host.library.maps
        if (layout := scene.layout) is None:
            return None
        return bench.keep(shelf, name, SavedMap(layout, scene.picture), None)

    bench.ask_name(Text("Keep the map", "Karte ablegen"), bench.scene.title, keep)
