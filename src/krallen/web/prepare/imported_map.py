"""What a map's file cannot say: which of its doors are windows, and whether its furniture blocks sight."""

from contextlib import suppress

from nicegui import ui

from krallen.board import Layout, board_of, draw
from krallen.files.importers import ImportedMap
from krallen.files.library import SavedMap
from krallen.files.pictures import NoSuchPicture
from krallen.web.components import BattleMap, Spot
from krallen.web.forms.fields import row
from krallen.web.pictures import picture_tiles
from krallen.web.prepare.document import attempt
from krallen.web.prepare.editor import SceneEditor
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

_MARK = Text("Mark the windows", "Fenster markieren")
_HOW = Text(
    "Click a door to make it a window, and again to make it a door. Sight and light pass a shut window.",
    "Ein Klick macht eine Tür zum Fenster, ein zweiter wieder zur Tür. Sicht und Licht dringen durch ein Fenster.",
)
_COUNT = Text("Windows: {count}", "Fenster: {count}")


class MapChoices:
    """The inputs below a map's report."""

    def __init__(self, editor: SceneEditor, found: ImportedMap) -> None:
        self._editor, self._found = editor, found
        self._windows: set[str] = set()
        with row().classes("items-center"):
            label = editor.page.say(Text("Furniture blocks sight and the way", "Möbel versperren Sicht und Weg"))
            self._furniture = ui.checkbox(label, value=True)
            self._furniture.visible = bool(found.objects)
            editor.button(_MARK, "window", self._mark_windows).visible = bool(found.layout.doors)
            self._count = ui.label().classes("kr-muted")

    @property
    def _layout(self) -> Layout:
        return self._found.adjusted(furniture=bool(self._furniture.value), windows=self._windows)

    def use(self) -> bool:
        """Makes it the encounter's map. If the GM has changed it, the library gets that version too."""
        editor, found, layout = self._editor, self._found, self._layout
        if layout != found.layout:
            saved = SavedMap(layout, found.picture)
            editor.report(attempt(lambda: editor.host.library.maps.save_once(found.name, saved)))
        return editor.use_map(layout, found.picture)

    def _mark_windows(self) -> None:
        editor, found, say = self._editor, self._found, self._editor.page.say
        opened = {id for id, door in found.layout.doors.items() if door.open}

        def mark(windows: set[str]) -> None:
            self._windows = windows
            self._count.text = count.text = say(_COUNT, count=len(windows))
            board.show_terrain(draw(board_of(self._layout)))

        def clicked(spot: Spot) -> None:
            if spot.door in found.layout.doors:
                mark(self._windows ^ {spot.door})

        with dialog(editor.page, _MARK, wide=True) as box:
            ui.label(say(_HOW)).classes("kr-muted")
            with ui.element().style("height: 55vh"):
                board = BattleMap(editor.page, on_click=clicked)
            with dialog_actions():
                count = ui.label().classes("kr-muted self-center").props("role=status")
                label = Text("All open doors are windows", "Alle offenen Türen sind Fenster")
                editor.button(label, None, lambda: mark(self._windows | opened)).visible = bool(opened)
                ui.button(say(Text("Done", "Fertig")), on_click=box.close)
        mark(self._windows)
        with suppress(NoSuchPicture):
            board.show_picture(picture_tiles(editor.host, found.picture) if found.picture else [])
