"""The map in the editor. It hands what the pointer does to the chosen tool."""

from collections.abc import Callable
from contextlib import suppress

from krallen.engine.scene import NEUTRAL, Scene
from krallen.files.editing.creatures import edited
from krallen.files.pictures import NoSuchPicture, is_hash
from krallen.rules.actions.lantern import CARRIES_LIGHT, LIGHT_MARK
from krallen.views.patrols import routes_in_scene
from krallen.web.components import BattleMap, Mark, Spot, Tile, Token
from krallen.web.components.map_parts import Point
from krallen.web.forms.game import forms_of, shared_and_own
from krallen.web.forms.portrait import portrait_url
from krallen.web.pictures import picture_tiles
from krallen.web.prepare import creature, map_tools
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import SELECT, MapTool
from krallen.web.prepare.map_tools.furnishings import furnishing_markers
from krallen.web.prepare.trap_tool import trap_markers
from krallen.words import Text

_BYSTANDERS = 5


class MapCanvas:
    """While a creature is being placed, `placing` holds the prompt, and what to call with the clicked square."""

    def __init__(self, editor: SceneEditor) -> None:
        self._editor = editor
        self.tool: MapTool = SELECT
        self.placing: tuple[Text, Callable[[str], object]] | None = None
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
        return self.tool.hint if self.placing is None else self.placing[0]

    def choose_tool(self, tool: MapTool = SELECT) -> None:
        self.tool, self.placing = tool, None
        self._editor.select(None)

    def ask_square(self, name: str, then: Callable[[str], object]) -> None:
        """Lets the next click on the map say where something goes."""
        question = Text("Click the square for {name}.", "Klick auf das Feld für {name}.")
        self.tool, self.placing = SELECT, (question.fill(name=name), then)
        self._editor.select(None)

    @property
    def tools(self) -> list[MapTool]:
        """The shared tools and the game's own, in the order of the panel."""
        by_id = {
            tool.id: tool for tool in (SELECT, *shared_and_own(MapTool, map_tools.__name__, self._editor.scene.rules))
        }
        return sorted(by_id.values(), key=lambda tool: (tool.group, tool.rank))

    def _show(self) -> None:
        scene, drawing = self._editor.scene, self._editor.document.drawing
        self.board.visible = drawing is not None
        if drawing is not None:
            self.board.show_terrain(drawing)
            self.board.show_picture(self._tiles(scene))
            self.board.show_tokens(self._tokens(scene))
            self.board.show_patrols(routes_in_scene(scene))
            self.board.show_markers([*furnishing_markers(scene), *trap_markers(scene)])
            self.board.set_mode(self.tool.mode(self._editor), brush=self.tool.brush, snap=self.tool.snap(self._editor))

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
                wounds=forms_of(scene.rules).wounds(sheet),
                marks=(Mark(LIGHT_MARK, self._editor.page.say(CARRIES_LIGHT)),)
                if sheet.light and sheet.light.lit
                else (),
                selected=id == self._editor.selected,
                ghostly=creature.starts_hidden(sheet),
                draggable=True,
            )
            for id, sheet in scene.creatures.items()
            if sheet.at
        ]

    def _clicked(self, spot: Spot) -> None:
        editor = self._editor
        if self.placing is not None:
            _, put = self.placing
            self.choose_tool()
            put(spot.square)
        elif spot.token is not None:
            editor.select(spot.token)
        elif not self._menu(spot):
            editor.select(None)

    def _menu(self, spot: Spot) -> bool:
        """Opens the menu of what is at the spot. Returns whether anything is."""
        editor = self._editor

        def creature_items() -> None:
            for action in creature.actions(editor, spot.token or "", self.ask_square):
                editor.item(action.icon, action.label, action.do)

        menus = (tool.menu(editor, spot) for tool in self.tools)
        build = creature_items if spot.token in editor.scene.creatures else next(filter(None, menus), None)
        if build is not None:
            with self.board.menu(spot) as menu:
                menu.props("role=menu")
                build()
        return build is not None

    def _move(self, id: str, square: str) -> None:
        self._editor.change(edited(self._editor.scene, id, at=square))

    def _paint(self, squares: list[str]) -> None:
        if self._editor.scene.map is not None and squares:
            self.tool.on_squares(self._editor, squares)

    def _line(self, points: list[Point]) -> None:
        if self._editor.scene.map is not None and len(points) > 1:
            self.tool.on_line(self._editor, points)

    def _point(self, point: Point) -> None:
        if self._editor.scene.map is not None:
            self.tool.on_point(self._editor, point)
