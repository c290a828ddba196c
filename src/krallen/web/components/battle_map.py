"""The map: terrain, tokens and previews, to pan, zoom, point at and draw on."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING

from nicegui import ui

from krallen.web.components.component import Component
from krallen.web.components.map_parts import Marker, Mode, Overlay, Point, Shade, Spot, SquareName, Tile, Token
from krallen.web.shell import Page
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.board import Drawing
    from krallen.views.patrols import PatrolRoute

_WORDS = {
    "map": Text("Map", "Karte"),
    "keys": Text(
        "Arrow keys point at a square and Enter chooses it. N goes to the next creature, M opens the menu, "
        "D chooses a door nearby. Plus and minus zoom.",
        "Mit den Pfeiltasten zeigst du auf ein Feld, Enter wählt es. N springt zur nächsten Figur, M öffnet das Menü, "
        "D wählt eine Tür in der Nähe. Plus und Minus zoomen.",
    ),
    "closer": Text("Zoom in", "Vergrößern"),
    "further": Text("Zoom out", "Verkleinern"),
    "fit": Text("Show the whole map", "Ganze Karte zeigen"),
    "hp": Text("{hp} of {max} HP", "{hp} von {max} TP"),
    "wounds": Text("Wounds: {count}", "Verletzungen: {count}"),
    "turn": Text("has the turn", "ist am Zug"),
    "out": Text("out of the fight", "kämpft nicht mehr"),
    "ghostly": Text("hidden", "verborgen"),
    "door": Text("door", "Tür"),
    "window": Text("window", "Fenster"),
    " ": Text("unexplored", "unerforscht"),
    "#": Text("wall", "Wand"),
    "~": Text("water", "Wasser"),
    "^": Text("pit", "Grube"),
    ":": Text("dim light", "Dämmerlicht"),
    "*": Text("darkness", "Dunkelheit"),
    "&": Text("mist", "Nebel"),
    "%": Text("magical darkness", "magische Dunkelheit"),
    "obstacle": Text("obstacle, cover {grade}", "Hindernis, Deckung {grade}"),
    "reach": Text("within reach", "erreichbar"),
    "risky": Text("risky", "riskant"),
    "cover": Text("in cover", "in Deckung"),
    "area": Text("in the area", "im Bereich"),
    "target": Text("target", "Ziel"),
    "exposed": Text("in plain view", "gut sichtbar"),
    "glimpsed": Text("seen unless hidden", "sichtbar, außer versteckt"),
}


class BattleMap(Component, component="js/battle_map.js"):
    """The map. It fills the box that it is given; each `show_…` sends only its own part, and only if that changed.

    `on_point` gets None when the pointer leaves. `on_drag` gets a token's id and its new top left square, `on_drop`
    the payload of a `draggable` and a square. `on_paint`, `on_line` and `on_place` belong to the modes of `set_mode`.
    A map opens whole, unless its squares would then be under `smallest_square` pixels; where a finger is the
    pointer, any such limit is at least 44. The second click of a double click is not reported.
    """

    def __init__(
        self,
        page: Page,
        *,
        controls: bool = True,
        smallest_square: int = 0,
        on_click: Callable[[Spot], object] | None = None,
        on_point: Callable[[Spot | None], object] | None = None,
        on_menu: Callable[[Spot], object] | None = None,
        on_drag: Callable[[str, str], object] | None = None,
        on_drop: Callable[[str, str], object] | None = None,
        on_paint: Callable[[list[str]], object] | None = None,
        on_line: Callable[[list[Point]], object] | None = None,
        on_place: Callable[[Point], object] | None = None,
    ) -> None:
        super().__init__(page, _WORDS)
        self.props.update({"controls": controls, "smallest-square": smallest_square})
        self._drawing: Drawing | None = None
        self._listen("choose", tuple[Spot], on_click)
        self._listen("point", tuple[Spot | None], on_point)
        self._listen("menu", tuple[Spot], on_menu)
        self._listen("carry", tuple[str, SquareName], on_drag)
        self._listen("receive", tuple[str, SquareName], on_drop)
        self._listen("paint", tuple[list[SquareName]], on_paint)
        self._listen("line", tuple[list[Point]], on_line)
        self._listen("place", tuple[Point], on_place)

    def show_terrain(self, drawing: "Drawing") -> None:
        """Shows squares, their look, light, walls and doors. A door that opens does not send the walls again."""
        if drawing is self._drawing:
            return
        self._drawing = drawing
        self._send("ground", {"width": drawing.width, "height": drawing.height, "rows": drawing.rows})
        self._send("look", drawing.look)
        self._send("decor", drawing.decor)
        self._send("light", drawing.light)
        self._send("walls", drawing.walls)
        self._send("doors", drawing.doors)
        self._send("lights", drawing.lights)

    def show_picture(self, tiles: Iterable[Tile]) -> None:
        """Shows the picture under the terrain. A tile is loaded once it comes on screen."""
        self._send("tiles", list(tiles))

    def show_sight(self, squares: Iterable[str] | None) -> None:
        """Veil everything but these squares, which are in sight now. None lifts the veil."""
        self._send("sight", None if squares is None else list(squares))

    def show_tokens(self, tokens: Iterable[Token]) -> None:
        self._send("tokens", list(tokens))

    def show_markers(self, markers: Iterable[Marker]) -> None:
        self._send("markers", list(markers))

    def show_patrols(self, routes: Iterable["PatrolRoute"]) -> None:
        self._send("patrols", [route._asdict() for route in routes])

    def show_watched(self, shades: Mapping[Shade, Iterable[str]]) -> None:
        """Shows where a creature would be seen, under all other shading."""
        self._send("watched", {kind: list(squares) for kind, squares in shades.items()})

    def show_shades(self, shades: Mapping[Shade, Iterable[str]]) -> None:
        """Shows the shading that stays while the pointer moves, such as the squares within reach."""
        self._send("shades", {kind: list(squares) for kind, squares in shades.items()})

    def show_overlay(self, overlay: Overlay | None) -> None:
        """Shows what belongs to the square that is pointed at."""
        self._send("overlay", overlay)

    def show_measure(self, start: str | None, end: str | None = None, words: str = "") -> None:
        """Shows a line between two squares, with its length in words. Without a start, there is none."""
        self._send("measure", start and {"start": start, "end": end or start, "words": words})

    def ping(self, square: str, name: str, *, reveal: bool) -> None:
        """Marks a square for a moment with the name of who points at it, and perhaps brings it into view."""
        self.run_method("ping", square, name, reveal)

    def follow(self, token: str | None) -> None:
        """Bring this token into view, now and whenever it moves."""
        self._send("follow", token)

    def reveal(self) -> None:
        """Bring the followed token back into view."""
        self.run_method("revealFollowed")

    def point_at(self, square: str) -> None:
        """Give the map the keyboard, with its cursor on this square."""
        self.run_method("focusOn", square)

    def set_mode(self, mode: Mode, *, brush: str = "", snap: float = 0.5) -> None:
        """Choose what the pointer does. Two fingers, or the middle or right button, still pan.

        `paint` reports the squares of a stroke and `box` those of a rectangle, previewed as the map character `brush`.
        `line` reports one drag, or a run of clicks that a double click, Enter or Escape ends; `point` one click.
        Both round to multiples of `snap`, unless that is 0 or Alt is held.
        """
        self._send("tool", {"mode": mode, "brush": brush, "snap": snap})

    def menu(self, spot: Spot) -> AbstractContextManager[ui.menu]:
        """Build a menu and open it at a spot."""
        return menu_at(spot.window)


@contextmanager
def menu_at(window: Point) -> Iterator[ui.menu]:
    """Build a menu and open it at a point of the window. It is deleted when it closes."""
    with ui.context.client.layout:
        anchor = ui.element().style(f"position: fixed; left: {window[0]}px; top: {window[1]}px")
    with anchor, ui.menu(value=True).props("no-parent-event") as menu:
        yield menu
    menu.on("hide", anchor.delete, args=[])


def draggable(element: ui.element, payload: str) -> None:
    """Let an element be dragged onto a map, whose `on_drop` then gets the payload."""
    element.props("draggable=true").style("cursor: grab")
    element.on("dragstart", js_handler=f"(e) => e.dataTransfer.setData('text/x-krallen', {json.dumps(payload)})")
