"""Maps and creatures from other tools: Universal VTT, Foundry's PF2e actors and Pathbuilder.

A file is recognised by its keys, never by its name. Nothing that a file points to is opened.
"""

import json
from pathlib import PurePath

from krallen.files.errors import FileError
from krallen.files.importers.creature import ImportedCreature
from krallen.files.importers.foundry import read_actor
from krallen.files.importers.loose import Loose, printable
from krallen.files.importers.pathbuilder import read_build
from krallen.files.importers.uvtt import ImportedMap, read_map
from krallen.files.pictures import MAX_BYTES, Pictures
from krallen.words import Text

__all__ = ["MAX_BYTES", "ImportedCreature", "ImportedMap", "import_bytes"]

_MAX_ENTRIES = 1_500_000
"""Ten times what the largest allowed map needs. Parsed JSON takes up to 30 times its size, unless this is bounded."""


def import_bytes(data: bytes, name: str, pictures: Pictures) -> ImportedMap | ImportedCreature:
    """Reads the content of the file `name`, or raises `FileError`. A map's picture is stored in `pictures`."""
    title = printable(PurePath(name).stem) or "?"
    try:
        file = _parsed(data)
        if file["resolution"] or file["line_of_sight"]:
            return read_map(file, title, pictures)
        if file["build"] or file["proficiencies"]:
            return read_build(file["build"] or file, title)
        if file["type"] and (file["system"] or file["data"]):
            return read_actor(file, title)
        raise FileError(
            Text(
                "This is not a Universal VTT map, a single Foundry PF2e actor or a Pathbuilder character.",
                "Das ist weder eine Universal-VTT-Karte noch ein einzelner Foundry-PF2e-Akteur "
                "noch ein Pathbuilder-Charakter.",
            )
        )
    except FileError as fault:
        raise FileError(fault.reason, name, fault.line) from None


def _parsed(data: bytes) -> Loose:
    if len(data) > MAX_BYTES:
        raise FileError(Text("The file is larger than 100 MB.", "Die Datei ist größer als 100 MB."))
    if sum(map(data.count, b",[{")) > _MAX_ENTRIES:
        raise FileError(
            Text(
                "The file has too many entries for a creature, or for a map of up to 20,000 wall segments.",
                "Die Datei hat zu viele Einträge für eine Kreatur oder eine Karte mit bis zu 20.000 Wandstücken.",
            )
        )
    try:
        return Loose(json.loads(data))
    except json.JSONDecodeError as error:
        reason = Text(
            "The file is not JSON, or is cut short (column {column}). Export it again.",
            "Die Datei ist kein JSON oder unvollständig (Spalte {column}). Exportiere sie noch einmal.",
        )
        raise FileError(reason.fill(column=error.colno), line=error.lineno) from None
    except UnicodeDecodeError:
        reason = Text(
            "The file is not JSON text in UTF-8. Export it again.",
            "Die Datei ist kein JSON-Text in UTF-8. Exportiere sie noch einmal.",
        )
        raise FileError(reason) from None
    except (RecursionError, ValueError):
        reason = Text(
            "The file is nested too deeply, or holds a number of thousands of digits.",
            "Die Datei ist zu tief verschachtelt oder enthält eine Zahl mit Tausenden von Stellen.",
        )
        raise FileError(reason) from None
