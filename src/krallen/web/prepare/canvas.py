"""The map in the editor, and what the tool in hand does on it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Literal

from msgspec import structs

from krallen.board import DoorSpec, DrawnDoor, DrawnLight, parse_square, square_at
from krallen.board.terrain import CLOSED_DOOR
from krallen.engine.scene import NEUTRAL, Scene
from krallen.files.editing import map_edits
from krallen.files.editing.creatures import edited
from krallen.files.pictures import NoSuchPicture, is_hash
from krallen.web.components import BattleMap, Spot, Tile, Token
from krallen.web.components.map_parts import Mode, Point
from krallen.web.forms.portrait import portrait_url
from krallen.web.pictures import picture_tiles
from krallen.web.prepare import creature
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.tools import SELECT, Tool
from krallen.words import Text

Shape = Literal["free", "box", "room"]

_BYSTANDERS = 5
_DOOR_STATES = {
    "open": Text("Open", "Offen"),
    "locked": Text("Locked", "Verschlossen"),
    "secret": Text("Secret", "Geheim"),
}
_LIGHT_RANGES = (1, 2, 4, 6, 8, 12)


class MapCanvas:
    """`in_hand` is a question that the next click on the map answers, and what is then done with the square."""

    def __init__(self, editor: SceneEditor) -> None:
        self._editor = editor
        self.tool = SELECT
        self.shape: Shape = "free"
        self.door = DoorSpec()
        self.light_range = 4
        self.snap = 0.5
        self.in_hand: tuple[Text, Callable[[str], object]] | None = None
        self.on_drop: Callable[[str, str], object] = lambda payload, square: None
        self.board = BattleMap(
            editor.page,
            on_click=self._clicked,
            on_menu=self._menu,
            on_drag=self._move,
            on_drop=lambda payload, square: self.on_drop(payload, square),
            on_paint=self._paint,
            on_line=self._line,
            on_place=self._point,
        )
        editor.on_change(self._show)

    @property
    def hint(self) -> Text:
        return self.tool.hint if self.in_hand is None else self.in_hand[0]

    def take(self, tool: Tool = SELECT) -> None:
        self.tool, self.in_hand = tool, None
        self._editor.select(None)

    def ask_square(self, name: str, then: Callable[[str], object]) -> None:
        """The next click on the map says where something goes."""
        question = Text("Click the square for {name}.", "Klick auf das Feld für {name}.")
        self.tool, self.in_hand = SELECT, (question.fill(name=name), then)
        self._editor.select(None)

    def adjust(self, setting: str, value: object) -> None:
        setattr(self, setting, value)
        self._editor.refresh()

    def _show(self) -> None:
        scene, drawing = self._editor.scene, self._editor.document.drawing
        self.board.visible = drawing is not None
        if drawing is not None:
            self.board.show_terrain(drawing)
            self.board.show_picture(self._tiles(scene))
            self.board.show_tokens(self._tokens(scene))
            self.board.set_mode(
                self._mode(), brush=self.tool.sign or ".", snap=0 if self.tool.kind == "erase" else self.snap
            )

    def _mode(self) -> Mode:
        boxed = self.shape != "free" and self.tool.sign != CLOSED_DOOR
        match self.tool.kind:
            case "paint":
                return "box" if boxed else "paint"
            case "erase":
                return "box" if boxed else "point"
            case "wall" | "door":
                return "line"
            case "light":
                return "point"
        return "play"

    def _tiles(self, scene: Scene) -> list[Tile]:
        with suppress(NoSuchPicture):
            return picture_tiles(self._editor.host, scene.picture) if scene.picture else []
        return []

    def _tokens(self, scene: Scene) -> list[Token]:
        heroes_first = sorted(scene.creatures.values(), key=lambda sheet: not sheet.player)
        sides = dict.fromkeys(sheet.side for sheet in heroes_first if sheet.side != NEUTRAL)
        first = 0 if heroes_first and heroes_first[0].player else 1
        looks = {side: look for look, side in enumerate(sides, first)} | {NEUTRAL: _BYSTANDERS}
        return [
            Token(
                id,
                sheet.name or id,
                sheet.at.upper(),
                looks[sheet.side],
                sheet.size,
                facing=sheet.facing if sheet.size > 1 or id == self._editor.selected else None,
                initial="" if not sheet.portrait or is_hash(sheet.portrait) else sheet.portrait[:8],
                portrait=portrait_url(self._editor.host, sheet.portrait),
                hp=sheet.hp,
                max_hp=sheet.full_hp,
                wounds=sheet.wounds,
                selected=id == self._editor.selected,
                ghostly=creature.starts_hidden(sheet),
                draggable=True,
            )
            for id, sheet in scene.creatures.items()
            if sheet.at
        ]

    def _clicked(self, spot: Spot) -> None:
        editor = self._editor
        if self.in_hand is not None:
            _, put = self.in_hand
            self.take()
            put(spot.square)
        elif spot.token is not None:
            editor.select(spot.token)
        elif not self._menu(spot):
            editor.select(None)

    def _menu(self, spot: Spot) -> bool:
        """Opens the menu of what is there, if anything is."""
        drawing, at = self._editor.document.drawing, parse_square(spot.square)
        if drawing is None:
            return False
        doors = [door for door in drawing.doors if door.id == spot.door]
        lights = [light for light in drawing.lights if square_at(int(light.x), int(light.y)) == at]
        if spot.token in self._editor.scene.creatures:
            with self.board.menu(spot) as menu:
                for action in creature.actions(self._editor, spot.token or "", self.ask_square):
                    self._editor.item(action.icon, action.label, action.do)
        elif doors or lights:
            with self.board.menu(spot) as menu:
                self._door_items(doors[0]) if doors else self._light_items(lights[0])
        else:
            return False
        menu.props("role=menu")
        return True

    def _door_items(self, door: DrawnDoor) -> None:
        editor = self._editor

        def toggle(key: str) -> None:
            editor.report(editor.document.change_door(door, structs.replace(door, **{key: not getattr(door, key)})))

        for key, label in _DOOR_STATES.items():
            holds = getattr(door, key)
            item = editor.item("check_box" if holds else "check_box_outline_blank", label, partial(toggle, key))
            item.props(f"role=menuitemcheckbox aria-checked={str(holds).lower()}")
        remove = Text("Remove the door", "Tür entfernen")
        editor.item("delete_outline", remove, lambda: editor.change(map_edits.without_door(editor.scene, door)))

    def _light_items(self, light: DrawnLight) -> None:
        editor = self._editor

        def shine(squares: float) -> None:
            editor.change(map_edits.with_light(editor.scene, (light.x, light.y), squares, light.id))

        for squares in sorted({*_LIGHT_RANGES, light.range}):
            label = Text("Range {squares}", "Reichweite {squares}").fill(squares=f"{squares:.3g}")
            editor.item("check" if squares == light.range else "", label, partial(shine, squares))
        remove = Text("Remove the light", "Licht entfernen")
        editor.item("delete_outline", remove, lambda: editor.change(map_edits.without_light(editor.scene, light.id)))

    def _move(self, id: str, square: str) -> None:
        self._editor.change(edited(self._editor.scene, id, at=square))

    def _paint(self, squares: list[str]) -> None:
        scene = self._editor.scene
        if scene.map is None or not squares:
            return
        if self.tool.kind == "erase":
            self._editor.change(map_edits.erased_in(scene, squares))
        elif self.tool.kind == "paint":
            hollow = self.shape == "room" and self.tool.sign != CLOSED_DOOR
            squares = map_edits.rim_of(squares) if hollow else squares
            self._editor.change(map_edits.painted(scene, squares, self.tool.sign, self.door))

    def _line(self, points: list[Point]) -> None:
        scene = self._editor.scene
        if scene.map is None or len(points) < 2:
            return
        if self.tool.kind == "wall":
            scene = map_edits.with_wall(scene, points)
        elif self.tool.kind == "door":
            for start, end in pairwise(points):
                scene = map_edits.with_door(scene, start, end, self.door)
        self._editor.change(scene)

    def _point(self, point: Point) -> None:
        scene = self._editor.scene
        if scene.map is None:
            return
        if self.tool.kind == "light":
            self._editor.change(map_edits.with_light(scene, point, self.light_range))
        elif self.tool.kind == "erase":
            self._editor.change(map_edits.erased_at(scene, point))
