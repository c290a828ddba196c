"""Putting what was imported into the library."""

from krallen.files.importers import ImportedCreature, ImportedMap
from krallen.files.library import Library, SavedMap


def shelve(imported: ImportedMap | ImportedCreature, library: Library) -> str:
    """Saves it as a new item, so that an earlier import which the GM has edited stays, and gives its id."""
    if isinstance(imported, ImportedMap):
        return library.maps.save(imported.name, SavedMap(imported.layout, imported.picture))
    return library.creatures.save(imported.name, imported.sheet, "pf2e")
