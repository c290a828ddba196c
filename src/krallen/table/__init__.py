"""A running game: who may do what, questions, undo, and the journal on disk. It knows no web."""

from krallen.table.errors import Damaged, Forbidden, Stale, StorageError, TableError
from krallen.table.game_store import GameStore, SavedGame
from krallen.table.lobby import Lobby
from krallen.table.party import carry_over
from krallen.table.preferences import Preferences
from krallen.table.records import Guest, Proposal
from krallen.table.seats import Seat
from krallen.table.session import ViewerSession
from krallen.table.story import Passage
from krallen.table.table import Table

__all__ = [
    "Damaged",
    "Forbidden",
    "GameStore",
    "Guest",
    "Lobby",
    "Passage",
    "Preferences",
    "Proposal",
    "SavedGame",
    "Seat",
    "Stale",
    "StorageError",
    "Table",
    "TableError",
    "ViewerSession",
    "carry_over",
]
