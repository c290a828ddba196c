"""`krallen import`: a map or a creature from another tool, into the library."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from krallen.cli.terminal import Lang, exit_on_error
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.files.importers import ImportedCreature, ImportedMap

_MAP = Text(
    "The map “{name}” is in the library: {width} × {height} squares.\n"
    "Wall segments: {walls}, and {objects} around objects. Doors: {doors}. Lights: {lights}.",
    "Die Karte „{name}“ ist in der Bibliothek: {width} × {height} Felder.\n"
    "Wandstücke: {walls}, dazu {objects} um Gegenstände. Türen: {doors}. Lichter: {lights}.",
)
_CREATURE = Text("“{name}” is in the library.\n{summary}", "„{name}“ ist in der Bibliothek.\n{summary}")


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
    facts, summary = _described(imported)
    notes = [note.say(lang) for note in imported.notes]
    if as_json:
        print(json.dumps(facts | {"notes": notes}))
    else:
        print(summary.say(lang), *(f"- {note}" for note in notes), sep="\n")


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


def _described(imported: "ImportedMap | ImportedCreature") -> tuple[dict[str, object], Text]:
    """Returns what was imported, as JSON and in words."""
    from krallen.files.importers import ImportedCreature

    if isinstance(imported, ImportedCreature):
        words = _CREATURE.fill(name=imported.name, summary=imported.summary())
        return {"kind": "creature", "name": imported.name} | imported.facts(), words
    facts: dict[str, object] = {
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
    return facts, _MAP.fill(**facts)
