"""Maps and creatures from other tools: Universal VTT maps, and creatures in the formats that the games know.

A file is recognised by its keys, never by its name. Nothing that a file points to is opened.
"""

import json
from pathlib import PurePath

from krallen.files.errors import FileError
from krallen.files.importers.creatures import ImportedCreature, creature_importers
from krallen.files.importers.loose import LooseJson, printable
from krallen.files.importers.uvtt import ImportedMap, read_map
from krallen.files.pictures import MAX_BYTES, Pictures
from krallen.words import Text

__all__ = ["MAX_BYTES", "ImportedCreature", "ImportedMap", "import_bytes"]

_UNIVERSAL_VTT = Text("a Universal VTT map", "eine Universal-VTT-Karte")
_MAX_ENTRIES = 1_500_000
"""Ten times what the largest allowed map needs. Parsed JSON takes up to 30 times its size, unless this is bounded."""


def import_bytes(data: bytes, name: str, pictures: Pictures) -> ImportedMap | ImportedCreature:
    """Reads the content of the file `name`, or raises `FileError`. A map's picture is stored in `pictures`."""
    title = printable(PurePath(name).stem) or "?"
    try:
        file = _parse_json(data)
        if file["resolution"] or file["line_of_sight"]:
            return read_map(file, title, pictures)
        for importer in creature_importers():
            if importer.recognises(file):
                return importer.read(file, title)
        raise FileError(unknown_format())
    except FileError as error:
        raise FileError(error.reason, name, error.line) from None


def unknown_format(*others: Text) -> Text:
    """Returns the message for a file in none of the formats, which it lists after the `others`."""
    names = [*others, _UNIVERSAL_VTT, *(importer.name for importer in creature_importers())]
    english, german = " or ".join(name.en for name in names), " noch ".join(name.de for name in names)
    return Text(f"This is not {english.replace(' or ', ', ', len(names) - 2)}.", f"Das ist weder {german}.")


def _parse_json(data: bytes) -> LooseJson:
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
        return LooseJson(json.loads(data))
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
