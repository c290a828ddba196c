"""Putting what was imported into the library."""

from krallen.files.importers import ImportedCreature, ImportedMap
from krallen.files.library import Library, SavedMap


def add_to_library(imported: ImportedMap | ImportedCreature, library: Library) -> str:
    """Saves it, and returns its id. An earlier import is never replaced, since the GM may have edited it."""
    if isinstance(imported, ImportedMap):
        return library.maps.save_once(imported.name, SavedMap(imported.layout, imported.picture))
    return library.creatures.save_once(imported.name, imported.sheet, imported.rules)
