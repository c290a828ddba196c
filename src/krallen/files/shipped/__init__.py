"""The stock and the examples. Each is an ordinary encounter file in English; `de.yaml` holds their German words."""

from functools import cache
from importlib.resources import files
from typing import Any

from krallen.engine.scene import Scene
from krallen.files.reader import encounter_of, parse_encounter
from krallen.files.reader.document import read_document
from krallen.files.writer import as_written
from krallen.words import Language

_NAMING_KEYS = ("title", "name", "group", "specialisation")


@cache
def shipped(file: str, language: Language) -> Scene:
    """One of this folder's encounters, such as `examples/ford.yaml`, with its names and notes in that language."""
    if language == "en":
        return parse_encounter(_bytes_of(file), file)
    return encounter_of(_in_german(as_written(shipped(file, "en"))))


def _bytes_of(file: str) -> bytes:
    return files(__name__).joinpath(file).read_bytes()


@cache
def _german() -> dict[str, dict[str, str]]:
    glossary: Any = read_document(_bytes_of("de.yaml"))
    return {part: {str(english): str(german) for english, german in words.items()} for part, words in glossary.items()}


def _in_german(value: Any) -> Any:
    if isinstance(value, list):
        return [_in_german(item) for item in value]
    if not isinstance(value, dict):
        return value
    names, notes = _german()["names"], _german()["notes"]
    german = {key: names[item] if key in _NAMING_KEYS else _in_german(item) for key, item in value.items()}
    if "notes" in value:
        german["notes"] = notes[value.get("name") or value["title"]]
    if "skill_groups" in value:
        german["skill_groups"] = {names[group]: dice for group, dice in value["skill_groups"].items()}
    return german
