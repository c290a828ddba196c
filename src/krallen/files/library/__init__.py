"""The GM's saved creatures, parties, maps, encounters, abilities and conditions, and the stock of the package."""

import os
from collections.abc import Callable
from pathlib import Path

from krallen.files.library.abilities import Abilities, Conditions, ConditionSection
from krallen.files.library.contents import Creatures, Encounters, Maps, Parties, Party, SavedMap
from krallen.files.library.section import LibraryItem, LibrarySection

__all__ = ["Library", "LibraryItem", "LibrarySection", "Party", "SavedMap"]


class Library:
    """Sections in one folder, which is made when something is first saved."""

    def __init__(self, folder: Path) -> None:
        self._listeners: list[Callable[[], object]] = []
        self.creatures = LibrarySection(folder / "creatures", Creatures(), self._notify)
        self.parties = LibrarySection(folder / "parties", Parties(), self._notify)
        self.maps = LibrarySection(folder / "maps", Maps(), self._notify)
        self.encounters = LibrarySection(folder / "encounters", Encounters(), self._notify)
        self.abilities = LibrarySection(folder / "abilities", Abilities(), self._notify)
        self.conditions = ConditionSection(folder / "conditions", Conditions(), self._notify)

    @classmethod
    def of_stock_alone(cls) -> "Library":
        """Returns a library that holds nothing of the GM's, and in which nothing can be saved."""
        return cls(Path(os.devnull))

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Calls the listener after each change, in the thread that made it. Returns a function that stops this."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _notify(self) -> None:
        for listener in list(self._listeners):
            listener()
