"""Laying a picture under the map, and fitting the grid to it."""

from msgspec import convert, structs, to_builtins
from nicegui import run, ui
from nicegui.events import GenericEventArguments

from krallen.board.squares import MAX_EDGE
from krallen.engine.scene import Scene
from krallen.files.editing.map_edits import blank_map, resized, size_of
from krallen.files.errors import FileError
from krallen.files.importers.dropped import grid_over
from krallen.files.pictures import Grid, NoSuchPicture
from krallen.web.forms.fields import number, row
from krallen.web.forms.unsaved import UnsavedInput, guard_input
from krallen.web.pictures import preview_url
from krallen.web.prepare.editor import SceneEditor
from krallen.web.widgets import Stepper, dialog
from krallen.words import Text

MISSING = Text(
    "The map's picture is not on this computer. Lay it underneath again, or play without it.",
    "Das Bild der Karte ist nicht auf diesem Computer. Leg es noch einmal darunter oder spiel ohne.",
)

_MEASURED = 3
_HOW = Text(
    "Say how many squares the picture is wide. Or, if it shows a grid, click the top left corner of any "
    "{count} × {count} squares, and then their bottom right corner.",
    "Gib an, wie viele Felder das Bild breit ist. Oder, wenn es ein Raster zeigt: Klick auf die linke obere Ecke "
    "von {count} × {count} Feldern und dann auf ihre rechte untere.",
).fill(count=_MEASURED)
_SECOND_CORNER = Text(
    "Now click {count} squares to the right of that corner and {count} down.",
    "Klick jetzt {count} Felder weiter rechts und {count} weiter unten.",
).fill(count=_MEASURED)
_CUT = Text(
    "Cut the map from {width} × {height} to the picture's {across} × {down} squares",
    "Die Karte von {width} × {height} auf die {across} × {down} Felder des Bildes zuschneiden",
)
_WHERE = """(e) => {
  const box = e.currentTarget.getBoundingClientRect();
  emit([(e.clientX - box.left) / box.width, (e.clientY - box.top) / box.height]);
}"""


def take_away(editor: SceneEditor) -> None:
    editor.change(structs.replace(editor.scene, picture=None))


def refit(editor: SceneEditor) -> None:
    picture = editor.scene.picture or ""
    try:
        info = editor.host.pictures.info(picture)
    except NoSuchPicture:
        editor.report(MISSING)
    else:
        square = info.pixels_per_square or info.width / info.columns
        GridDialog(editor, picture, Grid(info.columns, info.rows, square, info.offset))


def reopen_unsaved_grid(editor: SceneEditor) -> None:
    """Opens the dialog that was open before a reload, with the grid as it lay."""

    def reopen(picture: str) -> None:
        if picture in editor.host.pictures:
            GridDialog(editor, picture, *convert(_unsaved(editor, picture).load(), tuple[Grid, bool]))

    _unsaved(editor).reopen_with(reopen)


def _unsaved(editor: SceneEditor, picture: str = "") -> UnsavedInput:
    return UnsavedInput(f"grid live={editor.live}", picture)


def _is_empty(scene: Scene) -> bool:
    """Returns whether nothing is drawn on the map and nobody stands on it."""
    size = size_of(scene)
    return size is None or (
        scene.map == blank_map(*size) and not (scene.walls or scene.doors or scene.lights or scene.creatures)
    )


class GridDialog:
    """The dialog. The map grows to hold the grid, and shrinks to it only if asked; what is drawn stays in place."""

    def __init__(self, editor: SceneEditor, picture: str, grid: Grid, cut: bool | None = None) -> None:
        self._editor, self._picture, self._grid = editor, picture, grid
        self._info = info = editor.host.pictures.info(picture)
        self._corner: tuple[float, float] | None = None
        self._showing = False
        self._unsaved = _unsaved(editor, picture)
        page, longest = editor.page, max(info.width, info.height)
        with dialog(page, Text("Fit the grid", "Raster anpassen"), wide=True) as self._box:
            guard_input(page, self._box, lambda: self._grid != grid or cut is not None)
            self._unsaved.discard_on_close(self._box)
            self._hint = ui.label().classes("kr-muted").props("role=status")
            with row():
                across = Text("Squares across", "Felder in der Breite")
                self._across = Stepper(page, across, grid.columns, low=1, high=MAX_EDGE, on_change=self._count)
                self._square = number(page, Text("Square in pixels", "Feld in Pixeln"), 0, self._typed, 1, longest)
                self._left = number(page, Text("Shift right", "Nach rechts"), 0, self._typed, -longest, longest)
                self._top = number(page, Text("Shift down", "Nach unten"), 0, self._typed, -longest, longest)
                self._square.props("step=0.1")
                zoom = ui.checkbox(page.say(Text("Magnify", "Vergrößern")))
            self._cut = ui.checkbox(value=_is_empty(editor.scene) if cut is None else cut, on_change=self._remember)
            with ui.element().classes("kr-fitting").props("tabindex=0 role=group") as frame:
                frame.props["aria-label"] = page.say(Text("The picture with the grid", "Das Bild mit dem Raster"))
                with ui.element().style(f"--ratio: {info.width / info.height}") as sheet:
                    ui.element("img").props.update(src=preview_url(editor.host, picture), alt="", draggable="false")
                    with ui.element("svg") as lines:
                        lines.props.update({"viewBox": f"0 0 {info.width} {info.height}", "aria-hidden": "true"})
                        self._lines, self._mark = ui.element("path"), ui.element("path").classes("kr-fitting-mark")
                sheet.on("click", self._clicked, js_handler=_WHERE)
            zoom.on_value_change(lambda: frame.classes(toggle="kr-magnified"))
            self._apply = editor.dialog_buttons(self._box, Text("Lay it underneath", "Darunterlegen"), self._finish)
        self._show(grid)

    def _remember(self) -> None:
        if self._box.value:
            self._unsaved.store(to_builtins((self._grid, self._cut.value)))

    def _count(self, columns: int) -> None:
        if not self._showing:
            self._fit((self._info.width - self._grid.offset[0]) / columns, self._grid.offset)

    def _typed(self, _: object) -> None:
        if not self._showing and self._square.value:
            offset = (self._left.value or 0, self._top.value or 0)
            self._show(grid_over(self._info.width, self._info.height, self._square.value, offset), typing=True)

    def _clicked(self, event: GenericEventArguments) -> None:
        x, y = float(event.args[0]) * self._info.width, float(event.args[1]) * self._info.height
        first, self._corner = self._corner, (x, y) if self._corner is None else None
        if first is None:
            self._show(self._grid)
        else:
            self._fit((abs(x - first[0]) + abs(y - first[1])) / 2 / _MEASURED, first)

    def _fit(self, square: float, offset: tuple[float, float]) -> None:
        self._show(grid_over(self._info.width, self._info.height, square, offset))

    def _show(self, grid: Grid, typing: bool = False) -> None:
        self._grid, self._showing = grid, True
        self._remember()
        (left, top), square = grid.offset, grid.pixels_per_square or 1
        self._across.value = grid.columns
        if not typing:
            self._square.value, self._left.value, self._top.value = round(square, 2), left, top
        self._showing = False
        right, bottom = left + grid.columns * square, top + grid.rows * square
        uprights = (f"M{left + n * square:.1f} {top}V{bottom:.1f}" for n in range(grid.columns + 1))
        levels = (f"M{left} {top + n * square:.1f}H{right:.1f}" for n in range(grid.rows + 1))
        self._lines.props["d"] = "".join((*uprights, *levels))
        self._mark.props["d"] = "" if self._corner is None else "M{} {}h0".format(*self._corner)
        size = Text("That makes {across} × {down} squares.", "Das ergibt {across} × {down} Felder.")
        say = self._editor.page.say
        width, height = size_of(self._editor.scene) or (0, 0)
        self._cut.visible = width > grid.columns or height > grid.rows
        self._cut.text = say(_CUT, width=width, height=height, across=grid.columns, down=grid.rows)
        self._hint.text = (
            say(_SECOND_CORNER) if self._corner else f"{say(_HOW)} {say(size, across=grid.columns, down=grid.rows)}"
        )

    async def _finish(self) -> None:
        editor, grid = self._editor, self._grid
        self._apply.props("loading")
        try:
            picture = await run.io_bound(editor.host.pictures.refit, self._picture, *structs.astuple(grid))
        except FileError as error:
            editor.report(error.reason)
        else:
            wanted = picture is not None and self._box.value
            width, height = (0, 0) if self._cut.value else size_of(editor.scene) or (0, 0)
            scene = resized(editor.scene, max(width, grid.columns), max(height, grid.rows))
            # Another picture in place of one, or one that the map is cut for, shows another place.
            replaces = editor.scene.picture not in (None, self._picture)
            new_map = replaces or (editor.scene.picture is None and self._cut.visible and bool(self._cut.value))
            if wanted and editor.change(structs.replace(scene, picture=picture), new_map=new_map):
                self._box.close()
        self._apply.props(remove="loading")
