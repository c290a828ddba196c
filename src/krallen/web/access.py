"""How a page learns who is looking at it, hears of changes, and gives commands.

A player's and the shared screen's token stay in the link (`?t=`). The GM's is kept in a cookie, which only the GM's
pages read, so a window for the TV in the GM's browser shows no more than any other.
"""

from collections.abc import Callable
from typing import Literal

from nicegui import ui

from krallen.engine.command import Command
from krallen.engine.refusal import Refusal
from krallen.table import Forbidden, Table, TableError
from krallen.views import Viewer
from krallen.web.following import follow
from krallen.web.gate import gm_cookie
from krallen.web.host import Connection, Host
from krallen.web.shell import open_page
from krallen.web.widgets import heading
from krallen.words import Text

Role = Literal["gm", "table", "seat"]

_OVER = Text(
    "This page no longer belongs to the game. Please load it again.",
    "Diese Seite gehört nicht mehr zum Spiel. Bitte lade sie neu.",
)
_BAD_LINK = Text("This link does not work", "Dieser Link führt nicht weiter")
_FOR_PLAYERS = Text(
    "Perhaps another game is on the table now, or the link was replaced. Nothing is lost: "
    "ask your GM to show the code again.",
    "Vielleicht liegt jetzt ein anderes Spiel auf dem Tisch, oder der Link wurde ersetzt. Nichts ist verloren: "
    "Bitte deine Spielleitung, den Code noch einmal zu zeigen.",
)
_FOR_THE_GM = Text(
    "If you are the GM, open the link that Krallen printed when it started.",
    "Wenn du die Spielleitung bist, öffne den Link, den Krallen beim Start ausgegeben hat.",
)


class Visit:
    """One open page of one viewer. It is for the game that was on the table when it opened."""

    def __init__(self, host: Host, token: str, viewer: Viewer) -> None:
        self.host = host
        self.token = token
        self.viewer = viewer
        self._table = host.table
        self._valid_at = host.changes
        client = ui.context.client

        def note_connection() -> None:
            host.note_connection(client.id, Connection(viewer, client.ip) if client.has_socket_connection else None)

        client.on_connect(note_connection)
        client.on_disconnect(note_connection)

    @property
    def valid(self) -> bool:
        """A screen asks this dozens of times for one picture, so the token is compared only after news."""
        host = self.host
        if self._valid_at != host.changes and self._table is host.table and host.viewer_for(self.token) == self.viewer:
            self._valid_at = host.changes
        return self._valid_at == host.changes

    @property
    def table(self) -> Table:
        """Ask for it at each use: it raises `Forbidden` once the link is revoked or another game is on the table."""
        if self._table is None or not self.valid:
            raise Forbidden(_OVER)
        return self._table

    def do(self, command: Command, revision: int | None = None) -> Refusal | TableError | None:
        """Gives a command, and returns what stood in its way, if anything. Each of those has a `reason`."""
        try:
            self.table.do(self.viewer, command, revision)
        except (Refusal, TableError) as objection:
            return objection
        return None

    def follow(self, refresh: Callable[[], object]) -> None:
        """Calls `refresh` soon after there is news for this viewer. A page that is no longer valid loads again."""
        follow_host(
            self.host,
            lambda: refresh() if self.valid else ui.navigate.reload(),
            lambda viewers: self.viewer in viewers or not self.valid,
        )


def admit(host: Host, role: Role) -> Visit | None:
    """A page calls this first. Without a token of this role it gets None, and the visitor a kind word."""
    request = ui.context.client.request
    remembered = request.cookies.get(gm_cookie(host), "") if role == "gm" else ""
    token = request.query_params.get("t", remembered)
    viewer = host.viewer_for(token)
    if viewer is None or viewer.kind != role:
        bad_link(for_gm=role == "gm")
        # A hero who sits out one encounter is back by themselves in the next.
        follow_host(host, ui.navigate.reload, lambda _: viewer is None and host.viewer_for(token) is not None)
        return None
    host.welcome(token)
    return Visit(host, token, viewer)


def bad_link(*, for_gm: bool = False) -> None:
    """Builds the page for a link that does not, or does no longer, lead anywhere."""
    ui.context.client.status_code = 401
    page = open_page(_BAD_LINK, home=None)
    with ui.element().classes("kr-panel flex flex-col gap-3"):
        heading(page.say(_BAD_LINK), 1)
        for hint in (_FOR_PLAYERS, _FOR_THE_GM) if for_gm else (_FOR_PLAYERS,):
            ui.label(page.say(hint))


def follow_host(
    host: Host, refresh: Callable[[], object], concerned: Callable[[frozenset[Viewer]], bool] = lambda _: True
) -> None:
    """Calls `refresh` within the present page after news, once for all that comes at a time, while the page lives."""
    follow(lambda hear: host.listen(lambda viewers: hear() if concerned(viewers) else None), refresh)
