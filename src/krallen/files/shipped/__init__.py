"""Encounter files that come with the package. They are in English, and a glossary holds their German words."""

from functools import cache
from pathlib import Path
from typing import Any

from krallen.engine.scene import Scene
from krallen.files.reader import encounter_of, read_encounter
from krallen.files.reader.document import read_document
from krallen.files.writer import as_written
from krallen.words import Language

FOLDER = Path(__file__).parent

_NAMING_KEYS = ("title", "name", "group", "specialisation", "skill_groups")
"""The keys whose text, or whose mapping's keys, are names that a glossary translates."""


@cache
def read_shipped(file: Path, language: Language, *glossaries: Path) -> Scene:
    """Returns the encounter, with its names and notes in that language."""
    if language == "en":
        return read_encounter(file)
    names, notes = (
        {k: v for path in glossaries for k, v in _glossary(path)[part].items()} for part in ("names", "notes")
    )
    return encounter_of(_translated(as_written(read_shipped(file, "en")), names, notes))


@cache
def _glossary(file: Path) -> dict[str, dict[str, str]]:
    glossary: Any = read_document(file.read_bytes())
    return {part: {str(english): str(german) for english, german in words.items()} for part, words in glossary.items()}


def _translated(value: Any, names: dict[str, str], notes: dict[str, str]) -> Any:
    if isinstance(value, list):
        return [_translated(item, names, notes) for item in value]
    if not isinstance(value, dict):
        return value
    german = {key: _translated(item, names, notes) for key, item in value.items()}
    for key in value.keys() & _NAMING_KEYS:
        named = value[key]
        german[key] = {names[name]: it for name, it in named.items()} if isinstance(named, dict) else names[named]
    for key in value.keys() & ("notes", "text"):
        german[key] = notes[value.get("name") or value["title"]]
    return german
