"""One open page of one viewer: what it may read, how it gives commands, and how it hears of changes."""

from collections.abc import Callable

from nicegui import run, ui

from krallen.engine.command import Command
from krallen.engine.refusal import Refusal
from krallen.table import Forbidden, TableError
from krallen.table.session import ViewerSession
from krallen.views import Viewer
from krallen.web import leaving
from krallen.web.components import Tile
from krallen.web.following import follow_host
from krallen.web.host import Connection, Host
from krallen.web.pictures import map_tiles
from krallen.web.pings import Ping, ping_by
from krallen.words import Language, Text

PAGE_OUTDATED = Text(
    "This page no longer belongs to the game. Please load it again.",
    "Diese Seite gehört nicht mehr zum Spiel. Bitte lade sie neu.",
)


class PageSession:
    """All that a phone or the TV is given. It is for the game that was on the table when the page opened."""

    def __init__(self, host: Host, token: str, viewer: Viewer, language: Language) -> None:
        self.token, self.viewer = token, viewer
        self._host, self._table, self._valid_at = host, host.table, host.changes
        self._game = None if host.table is None else ViewerSession(host.table, viewer, language)
        client = ui.context.client

        def note_connection() -> None:
            host.note_connection(client.id, Connection(viewer, client.ip) if client.has_socket_connection else None)

        client.on_connect(note_connection)
        client.on_disconnect(note_connection)

    @property
    def valid(self) -> bool:
        """Whether its link still leads to that game. It is asked often, so the token is compared only after news."""
        host = self._host
        if self._valid_at != host.changes and self._table is host.table and host.viewer_for(self.token) == self.viewer:
            self._valid_at = host.changes
        return self._valid_at == host.changes

    @property
    def game(self) -> ViewerSession:
        """Ask for it at each use: it raises `Forbidden` once the link is revoked or another game is on the table."""
        if self._game is None or not self.valid:
            raise Forbidden(PAGE_OUTDATED)
        return self._game

    def map_tiles(self) -> list[Tile]:
        """Returns the picture under the map, as far as the viewer has explored it."""
        return map_tiles(self._host, self.game.perspective, self.token)

    async def store_portrait(self, data: bytes) -> str | None:
        """Keeps a picture as a portrait, and returns its hash. Raises `FileError`."""
        if not self.valid:
            raise Forbidden(PAGE_OUTDATED)
        return await run.io_bound(self._host.pictures.store_portrait, data)

    def do(self, command: Command, revision: int | None = None) -> Refusal | TableError | None:
        """Gives a command, and returns its refusal or error, if any. Each of those has a `reason`."""
        try:
            self.game.send(command, revision)
        except (Refusal, TableError) as error:
            return error
        return None

    def point_at(self, square: str) -> None:
        """Points at a square on every screen."""
        if (ping := ping_by(self.game, square)) is not None:
            self._host.pings.send(ping)

    def follow_pings(self, show: Callable[[Ping], object]) -> None:
        """Calls `show` whenever anyone points, for as long as the page is valid."""
        ui.context.client.on_delete(self._host.pings.listen(lambda ping: show(ping) if self.valid else None))

    def follow(self, refresh: Callable[[], object]) -> None:
        """Calls `refresh` soon after there is news for this viewer. A page that is no longer valid loads again."""
        follow_host(
            self._host,
            lambda: refresh() if self.valid else leaving.reload(),
            lambda viewers: self.viewer in viewers or not self.valid,
        )
