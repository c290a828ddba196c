"""The switch in the map's corner that shades where a creature would be seen, and says by whom."""

from nicegui import ui

from krallen.board import square_name
from krallen.views.watched import RADIUS, Watchers
from krallen.web.components import BattleMap
from krallen.web.components.map_parts import Shade
from krallen.web.play.parts import Redrawn
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.web.widgets import icon_button
from krallen.words import Text

_SWITCH = Text("Show where you would be seen", "Zeigen, wo du gesehen würdest")
_SWITCH_FOR_GM = Text("Show where it would be seen", "Zeigen, wo die Figur gesehen würde")
_ON = Text("{who} on {square}", "{who} auf {square}")
_LINES: dict[Shade, Text] = {
    "exposed": Text("In plain view: {names}", "Gut sichtbar für: {names}"),
    "glimpsed": Text("Seen unless hidden: {names}", "Sichtbar, außer versteckt: {names}"),
}
_UNSEEN = Text("Unseen.", "Ungesehen.")
_FOR_GM = Text("Checked up to {n} squares.", "Geprüft bis {n} Felder weit.")
_FOR_PLAYERS = Text(
    "By those you know of, up to {n} squares.",
    "Von denen, die du kennst, bis {n} Felder.",
)


class WatchedSquares(ui.element):
    """Its key tells of the square that is pointed at, or else of the creature's own."""

    def __init__(self, page: Page, session: PageSession, board: BattleMap) -> None:
        with board:
            super().__init__()
        self._page, self._session, self._board = page, session, board
        self._on = False
        self._who: str | None = None
        self._square: str | None = None
        self._shaded: object = None
        with self.classes("kr-watched"):
            label = page.say(_SWITCH_FOR_GM if session.game.is_gm else _SWITCH)
            self._switch = icon_button("visibility", label, self._toggle).props("aria-pressed=false")
            self._key = Redrawn(self._draw_key).classes("kr-watched-key").props("role=status")

    def show(self, who: str | None) -> None:
        game = self._session.game
        self._who = who if game.perspective.stealth and game.map is not None else None
        self.visible = self._who is not None
        planner = game.planner(self._who) if self._on and self._who else None
        if planner is not self._shaded:
            self._shaded, watched = planner, planner.watched if planner else {}
            exposed = [square for square, by in watched.items() if by.plainly]
            glimpsed = [square for square, by in watched.items() if not by.plainly]
            self._board.show_watched({"glimpsed": glimpsed, "exposed": exposed} if watched else {})
        self._key.visible = planner is not None
        if planner is not None:
            square = self._square or square_name(planner.me.at)
            self._key.show(
                (planner.me.name, square, planner.watched.get(square, Watchers((), ())), self._square is not None)
            )

    def point_at(self, square: str | None) -> None:
        self._square = square
        if self._on and self._session.valid and self._who in self._session.game.perspective.own:
            self.show(self._who)

    def _toggle(self) -> None:
        self._on = not self._on
        self._switch.props["aria-pressed"] = str(self._on).lower()
        self.show(self._who)

    def _draw_key(self, shown: tuple[str, str, Watchers, bool]) -> None:
        (who, square, watchers, pointed), say = shown, self._page.say
        ui.label(say(_ON, who=who, square=square)).classes("font-bold")
        for (shade, words), names in zip(_LINES.items(), watchers, strict=True):
            if names:
                ui.label(say(words, names=", ".join(names))).props(f"data-shade={shade}")
        if not (any(watchers) and pointed):
            limits = _FOR_GM if self._session.game.is_gm else _FOR_PLAYERS
            ui.label(f"{'' if any(watchers) else say(_UNSEEN)} {say(limits, n=RADIUS)}").classes("kr-muted")
