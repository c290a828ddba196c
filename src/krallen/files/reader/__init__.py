"""Encounters, commands and sheets from outside. Whatever is wrong with one is a `FileError` that says where."""

from collections.abc import Mapping
from os import PathLike

from msgspec import inspect as types
from msgspec import structs

from krallen.board.layout import read_map
from krallen.engine.command import Command
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.scene_errors import errors_of_scene
from krallen.engine.sheet import KeyPath, Sheet
from krallen.engine.spelling import fold
from krallen.files.errors import FileError
from krallen.files.reader.document import MAX_BYTES, line_of, read_document
from krallen.files.reader.names import NameResolver
from krallen.files.reader.scalars import NO_MATCH, mismatch, scalar
from krallen.files.reader.tokens import PlainScalar
from krallen.files.reader.typed import DocumentReader, Spellings
from krallen.rules import ruleset
from krallen.rules.registry import ruleset_ids
from krallen.words import Text


def read_encounter(path: str | PathLike[str]) -> Scene:
    """Returns the encounter in a YAML or JSON file."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileError(Text("There is no such file.", "Diese Datei gibt es nicht."), str(path)) from None
    except IsADirectoryError:
        raise FileError(Text("This is a folder, not a file.", "Das ist ein Ordner, keine Datei."), str(path)) from None
    except (OSError, ValueError) as error:
        reason = Text("The file cannot be read ({cause}).", "Die Datei lässt sich nicht lesen ({cause}).")
        raise FileError(reason.fill(cause=getattr(error, "strerror", error)), str(path)) from None
    return parse_encounter(data, str(path))


def parse_encounter(data: bytes | str, name: str) -> Scene:
    """Returns the encounter in a YAML or JSON text. `name` is what messages call the file."""
    try:
        return encounter_of(read_document(data))
    except FileError as error:
        raise FileError(error.reason, name, error.line, error.path) from None


def encounter_of(document: object) -> Scene:
    """Returns the encounter in a parsed document or a plain mapping, once it has passed every check."""
    if document is None or document == PlainScalar(""):
        reason = Text(
            "The file is empty. An encounter begins with `format: 1` and `rules: kuk`.",
            "Die Datei ist leer. Eine Begegnung beginnt mit `format: 1` und `rules: kuk`.",
        )
        raise FileError(reason, line=1)
    spellings: Spellings = {}
    try:
        rules = _game_of(document)
        reader = DocumentReader(rules)
        spellings = reader.spellings
        encounter = structs.replace(reader.struct(Scene, document), rules=rules.id)
        encounter = NameResolver(spellings, rules, encounter).resolved(encounter)
        check_scene(encounter)
    except FileError as error:
        path = _as_written(error.path, spellings)
        in_a_block = error.path[:1] in (("map",), ("walls",))
        raise FileError(error.reason, line=line_of(document, path), path=path[:1] if in_a_block else path) from None
    encounter = encounter.with_own_house_rules(_switches_named_in(document))
    if encounter.map is None:
        return encounter
    return structs.replace(encounter, map="".join(f"{row}\n" for row in read_map(encounter.map)))


def check_scene(scene: Scene) -> None:
    """Raises the scene's first error, if it has one."""
    for error in errors_of_scene(scene, ruleset(scene.rules)):
        raise FileError(error.reason, path=error.path)


def read_command(mapping: Mapping[str, object], rules: Ruleset, scene: Scene | None = None) -> Command:
    """Returns a command from a request or a form.

    With the `scene`, its ids may be typed in any case too. That tells which ids exist, so give it only for the GM.
    """
    return NameResolver({}, rules, scene).resolved(DocumentReader(rules).command(mapping))


def read_sheet(mapping: Mapping[str, object], rules: Ruleset) -> Sheet:
    """Returns a creature from a form or an import. What depends on its scene is left to `check_scene`."""
    return NameResolver({}, rules).resolved(DocumentReader(rules).struct(Sheet, mapping))


def _game_of(document: object) -> Ruleset:
    """Returns the game that a file names. If it names none, any will do to find the file's first error."""
    entries = document.items() if isinstance(document, Mapping) else ()
    games = types.LiteralType(tuple(ruleset_ids()))
    for key, raw in entries:
        if fold(key) == "rules":
            if (id := scalar(raw, (games,), (str(key),), {})) is NO_MATCH:
                raise mismatch(raw, games, (str(key),))
            return ruleset(str(id))
    return ruleset(ruleset_ids()[0])


def _switches_named_in(document: object) -> list[str]:
    entries = document.items() if isinstance(document, Mapping) else ()
    switches = next((value for key, value in entries if fold(key) == "house_rules"), None)
    return [fold(key) for key in switches] if isinstance(switches, Mapping) else []


def _as_written(path: KeyPath, spellings: Spellings) -> KeyPath:
    """Returns the same place, with each key as the file spells it."""
    # A key may have been normalised twice, and those below it are then noted under its earlier spelling.
    spelt: list[str | int] = []
    for depth, part in enumerate(path):
        spelt.append(spellings.get(path[: depth + 1], spellings.get((*spelt, part), part)))
    return tuple(spelt)
