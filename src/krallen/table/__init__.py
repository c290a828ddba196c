"""A running game: who may do what, questions, undo, and the journal on disk. It knows no web."""

from krallen.table.campaign import carry_over
from krallen.table.errors import Damaged, Forbidden, Stale, StorageFault, TableFault
from krallen.table.preferences import Preferences
from krallen.table.records import Guest, Proposal
from krallen.table.seats import Seat
from krallen.table.shelf import SavedGame, Shelf
from krallen.table.story import Passage
from krallen.table.table import Table

__all__ = [
    "Damaged",
    "Forbidden",
    "Guest",
    "Passage",
    "Preferences",
    "Proposal",
    "SavedGame",
    "Seat",
    "Shelf",
    "Stale",
    "StorageFault",
    "Table",
    "TableFault",
    "carry_over",
]
