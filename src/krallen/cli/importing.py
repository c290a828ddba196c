"""`krallen import`: a map or a creature from another tool, into the library."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from krallen.cli.terminal import Lang, exit_on_error
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.files.importers import ImportedCreature, ImportedMap

_SUMMARIES = {
    "map": Text(
        "The map “{name}” is in the library: {width} × {height} squares.\n"
        "Wall segments: {walls}, and {objects} around objects. Doors: {doors}. Lights: {lights}.",
        "Die Karte „{name}“ ist in der Bibliothek: {width} × {height} Felder.\n"
        "Wandstücke: {walls}, dazu {objects} um Gegenstände. Türen: {doors}. Lichter: {lights}.",
    ),
    "creature": Text(
        "“{name}” is in the library.\n"
        "Level {level}, {hp} HP, AC {ac}, Speed {speed} feet, Perception {perception:+}, Stealth {stealth:+}.",
        "„{name}“ ist in der Bibliothek.\n"
        "Stufe {level}, {hp} TP, RK {ac}, Bewegung {speed} Fuß, Wahrnehmung {perception:+}, Heimlichkeit {stealth:+}.",
    ),
}


def import_file(
    file: Annotated[Path, typer.Argument(help="A Universal VTT map, a Foundry PF2e actor or a Pathbuilder character.")],
    data: Annotated[Path | None, typer.Option(help="The data folder (default: your user's).")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print what was imported as JSON.")] = False,
    lang: Lang = "en",
) -> None:
    """Put a map or a creature from another tool into the library."""
    from platformdirs import user_data_path

    with exit_on_error(lang):
        imported = _import(file, data or user_data_path("krallen", appauthor=False))
    facts = _facts(imported)
    notes = [note.say(lang) for note in imported.notes]
    if as_json:
        print(json.dumps(facts | {"notes": notes}))
    else:
        print(_SUMMARIES[str(facts["kind"])].say(lang, **facts), *(f"- {note}" for note in notes), sep="\n")


def _import(file: Path, data: Path) -> "ImportedMap | ImportedCreature":
    from krallen.files.errors import FileError
    from krallen.files.importers import MAX_BYTES, import_bytes
    from krallen.files.importers.saving import add_to_library
    from krallen.files.library import Library
    from krallen.files.pictures import Pictures

    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        reason = Text("The file cannot be read: {cause}.", "Die Datei lässt sich nicht lesen: {cause}.")
        raise FileError(reason.fill(cause=error.strerror), str(file)) from None
    imported = import_bytes(content, str(file), Pictures(data / "pictures"))
    add_to_library(imported, Library(data / "library"))
    return imported


def _facts(imported: "ImportedMap | ImportedCreature") -> dict[str, object]:
    from krallen.files.importers import ImportedMap

    if isinstance(imported, ImportedMap):
        return {
            "kind": "map",
            "name": imported.name,
            "width": imported.width,
            "height": imported.height,
            "walls": imported.walls,
            "objects": imported.objects,
            "doors": len(imported.layout.doors),
            "lights": imported.lights,
            "picture": imported.picture,
        }
    sheet = imported.sheet
    return {
        "kind": "creature",
        "name": imported.name,
        "level": sheet.level,
        "size": imported.size,
        "speed": sheet.speed,
        "perception": sheet.perception,
        "stealth": sheet.stealth,
        "senses": imported.senses,
        "hp": sheet.hp,
        "ac": sheet.ac,
    }
