"""The side panel for the map: the tools, and what concerns the map as a whole."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from msgspec import structs
from nicegui import ui

from krallen.board.drawing import Look
from krallen.board.squares import MAX_EDGE
from krallen.board.terrain import DARK, DIM, FLOOR
from krallen.files.editing import map_edits
from krallen.files.library import SavedMap
from krallen.web.forms import FileChooser
from krallen.web.forms.fields import row
from krallen.web.forms.looks import LOOK, LOOKS
from krallen.web.prepare import library, map_picture
from krallen.web.prepare.canvas import MapCanvas
from krallen.web.prepare.editor import SceneEditor, mark_pressed
from krallen.web.prepare.map_tool import MapTool
from krallen.web.widgets import Stepper, choice, dialog
from krallen.words import Text

_USUAL_SIZE = (20, 14)
_LIGHTING = (
    ("light_mode", Text("Daylight everywhere", "Überall Tageslicht"), FLOOR),
    ("wb_twilight", Text("Dim light everywhere", "Überall Dämmerlicht"), DIM),
    ("dark_mode", Text("Darkness everywhere", "Überall Dunkelheit"), DARK),
)


def map_panel(editor: SceneEditor, canvas: MapCanvas, pictures: FileChooser) -> None:
    def build() -> None:
        if editor.scene.map is None:
            ways_to_a_map(editor, pictures)
            return
        buttons.clear()
        for group, tools in groupby(canvas.tools, lambda tool: tool.group):
            _tools(editor, canvas, group.title, tools, buttons)
        ui.label(editor.page.say(Text("The whole map", "Die ganze Karte"))).classes("kr-eyebrow")
        _whole_map(editor, pictures)

    buttons: dict[MapTool, ui.button] = {}
    editor.redrawn(
        ui.element().classes("kr-stack"),
        lambda: (editor.scene.map is None, editor.scene.picture, editor.scene.look, editor.scene.rules),
        build,
    )
    editor.on_change(lambda: mark_pressed(buttons, canvas.tool))


def ways_to_a_map(editor: SceneEditor, chooser: FileChooser) -> None:
    editor.button(Text("Draw a map", "Karte zeichnen"), "grid_on", lambda: _resize(editor))
    editor.button(Text("From the library", "Aus der Bibliothek"), "map", lambda: library.open_library(editor, "maps"))
    chooser.opens_on(editor.button(Text("From a picture or a file", "Aus einem Bild oder einer Datei"), "image"))


def _tools(
    editor: SceneEditor, canvas: MapCanvas, title: Text, tools: Iterable[MapTool], buttons: dict[MapTool, ui.button]
) -> None:
    ui.label(editor.page.say(title)).classes("kr-eyebrow")
    with ui.element().classes("kr-tools"):
        for tool in tools:
            button = ui.button(
                editor.page.say(tool.name), icon=tool.icon, on_click=partial(canvas.choose_tool, tool), color=None
            )
            buttons[tool] = button.props(f"flat stack data-tool={tool.id}")


def _whole_map(editor: SceneEditor, chooser: FileChooser) -> None:
    def light_up(sign: str) -> None:
        editor.change(map_edits.with_light_all_over(editor.scene, sign))

    def set_look(look: Look) -> None:
        editor.change(structs.replace(editor.scene, look=look))

    choice(editor.page, LOOK, LOOKS, editor.scene.look, set_look).props("spread").classes("kr-looks")
    with ui.element().classes("kr-two"):
        editor.button(Text("Size", "Größe"), "aspect_ratio", lambda: _resize(editor))
        if editor.scene.picture is None:
            chooser.opens_on(editor.button(Text("Picture", "Bild"), "image"))
        else:
            with editor.button(Text("Picture", "Bild"), "image"), ui.menu().props("role=menu"):
                editor.item("grid_4x4", Text("Fit the grid", "Raster anpassen"), lambda: map_picture.refit(editor))
                chooser.opens_on(editor.item("image", Text("Another picture", "Anderes Bild")))
                editor.item("hide_image", Text("Take it away", "Bild entfernen"), lambda: map_picture.take_away(editor))
        with editor.button(Text("Lighting", "Helligkeit"), "contrast"), ui.menu().props("role=menu"):
            for icon, label, sign in _LIGHTING:
                editor.item(icon, label, partial(light_up, sign))
        with editor.button(Text("Maps", "Karten"), "map"), ui.menu().props("role=menu"):
            editor.item(
                "map",
                Text("Take one from the library", "Eine aus der Bibliothek nehmen"),
                lambda: library.open_library(editor, "maps"),
            )
            editor.item(
                "bookmark_add",
                Text("Keep this one in the library", "Diese in der Bibliothek ablegen"),
                lambda: _keep(editor),
            )
            editor.item(
                "layers_clear",
                Text("Play without a map", "Ohne Karte spielen"),
                lambda: editor.use_map(None),
            )


def _resize(editor: SceneEditor) -> None:
    page, size = editor.page, map_edits.size_of(editor.scene) or _USUAL_SIZE

    def finish() -> None:
        if box.value and editor.change(map_edits.resized(editor.scene, width.value, height.value)):
            box.close()

    with dialog(page, Text("Size of the map", "Größe der Karte")) as box:
        with row().on("keydown.enter", finish, args=[]):
            width = Stepper(page, Text("Squares across", "Felder in der Breite"), size[0], low=1, high=MAX_EDGE)
            height = Stepper(page, Text("Squares down", "Felder in der Höhe"), size[1], low=1, high=MAX_EDGE)
        if editor.scene.map is not None:
            hint = Text(
                "The map grows or shrinks at its right and bottom edges, so every square keeps its name.",
                "Die Karte wächst oder schrumpft rechts und unten. So behält jedes Feld seinen Namen.",
            )
            ui.label(page.say(hint)).classes("kr-muted")
        editor.dialog_buttons(box, Text("Apply", "Übernehmen"), finish)


def _keep(editor: SceneEditor) -> None:
    def keep(name: str) -> Text | None:
        scene, section = editor.scene, editor.host.library.maps
        if (saved := SavedMap.of(scene)) is None:
            return None
        return editor.save_in_library(section, name, saved, None)

    editor.ask_name(Text("Keep the map", "Karte ablegen"), editor.scene.title, keep)
