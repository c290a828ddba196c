"""What every page and route is given: the data folder, the game on the table, and who is looking at it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from krallen.engine.scene import Scene
from krallen.files.editing.draft import Draft
from krallen.files.library import Library
from krallen.table import GameStore, Preferences, StorageError, Table
from krallen.table.backup_timer import BackupTimer
from krallen.table.viewers import same_token
from krallen.views import GM, TABLE, Viewer
from krallen.web.addresses import Address, local_addresses
from krallen.web.network import Network
from krallen.web.pings import Pings
from krallen.words import Text

News = Callable[[frozenset[Viewer]], None]


class Connection(NamedTuple):
    """An open page, and the address of its device."""

    viewer: Viewer
    ip: str


class Host:
    """What one server holds. It has one game on the table at a time, or none."""

    def __init__(self, store: GameStore, network: Network) -> None:
        self.store = store
        self.network = network
        self.pictures = store.pictures
        self.library = Library(store.folder / "library")
        self.draft = Draft(store.folder)
        self.gm_token = store.gm_token()
        self.backups = BackupTimer(store.folder, self.tell_gm)
        self.pings = Pings()
        self.table: Table | None = None
        self.game_id: str | None = None
        self.changes = 0
        """Counts all news. While it stands still, a token means what it meant."""
        self._listeners: list[News] = []
        self._connections: dict[str, Connection] = {}

    def start(self, scene: Scene, preferences: Preferences | None = None, *, keep_seats: bool = False) -> Table:
        """Begins a game. With `keep_seats`, the shared screen and heroes of the same id keep links and preferences."""
        return self.open(self.store.create(scene, preferences, after=self.table if keep_seats else None))

    def open(self, id: str) -> Table:
        """Puts a game from the store on the table. If that fails, the present one stays."""
        if self.table is not None and id == self.game_id:
            return self.table
        table = self.store.open(id)
        table.listen(self._tell)
        self._put(id, table)
        return table

    def resume(self) -> Text | None:
        """Opens the latest game, if there is one. Returns the reason if it cannot be opened."""
        try:
            if (latest := self.store.latest()) is not None:
                self.open(latest.id)
        except StorageError as error:
            return error.reason
        return None

    def rename(self, id: str, title: str) -> None:
        if self.table is not None and id == self.game_id:
            self.table.rename(GM, title)
        else:
            self.store.rename(id, title)

    def delete(self, id: str) -> None:
        """Deletes a game. `store.restore` brings it back."""
        if id == self.game_id:
            self.close()
        self.backups.wait()
        self.store.delete(id)

    def close(self) -> None:
        """Clears the table, and waits until its game is backed up."""
        self._put(None, None)
        self.backups.wait()

    def save_if_vanished(self) -> None:
        """Writes the running game's file anew if it has vanished, since that is newer than any backup."""
        if self.table is not None:
            with suppress(StorageError):
                self.table.save_if_vanished()

    def viewer_for(self, token: str) -> Viewer | None:
        if same_token(token, self.gm_token):
            return GM
        return None if self.table is None else self.table.seats.viewer_for(token)

    def welcome(self, token: str) -> Viewer | None:
        """Returns the token's viewer, and notes that its seat is taken if the disk allows."""
        viewer = self.viewer_for(token)
        if viewer is not None and self.table is not None:
            with suppress(StorageError):
                self.table.seats.arrive(viewer)
        return viewer

    def tokens(self) -> dict[str, Any]:
        if self.table is None:
            return {"gm": self.gm_token, "table": None, "seats": {}}
        seats = self.table.seats
        viewers = {id: seats.viewer_of(id) for id in self.table.fight(TABLE).everyone}
        by_creature = {id: seats.token(viewer) for id, viewer in viewers.items() if viewer is not None}
        return {"gm": self.gm_token, "table": seats.token(TABLE), "seats": by_creature}

    def link(self, page: str, token: str, *, public: bool = False) -> str:
        """Returns a page's address for this machine or, if `public` and the table is open to it, for the network."""
        return f"{(public and self.network.public_url) or self.network.url}{page}?t={token}"

    def addresses(self) -> list[Address]:
        return local_addresses()

    async def open_to_network(self, address: str) -> None:
        """Lets players in at one of this machine's addresses. Raises `NetworkError`."""
        await self.network.open(address)
        self.tell_gm()

    async def close_to_network(self) -> None:
        await self.network.close()
        self.tell_gm()

    def connected(self) -> list[Connection]:
        return list(self._connections.values())

    def note_connection(self, page: str, connection: Connection | None) -> None:
        earlier = self._connections.pop(page, None)
        if connection is not None:
            self._connections[page] = connection
        if any(one is not None and one.viewer != GM for one in (earlier, connection)):
            self.tell_gm()

    def listen(self, listener: News) -> Callable[[], None]:
        """As `Table.listen`, for whichever game is on the table. It is also called when another is put there."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def tell_gm(self) -> None:
        """Has the GM's pages catch up with something outside the game."""
        self._tell(frozenset({GM}))

    def _put(self, id: str | None, table: Table | None) -> None:
        self.save_if_vanished()
        if self.table is not None:
            self.table.close()
        self.game_id, self.table = id, table
        self.backups.follow(None if table is None else table.path)
        self.tell_gm()

    def _tell(self, viewers: frozenset[Viewer]) -> None:
        self.changes += 1
        for listener in list(self._listeners):
            listener(viewers)
