"""Everything in a data folder as one zip file: games, library, pictures and house rules."""

from krallen.table.archive.backing_up import BackedUp, back_up_everything
from krallen.table.archive.restoring import Restored, restore_everything

__all__ = ["BackedUp", "Restored", "back_up_everything", "restore_everything"]
