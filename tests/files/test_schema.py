import json
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from krallen.cli.schema import schema
from tests.files.encounters import CLEAN, changed, error_in, read

PUBLISHED = Path(__file__).parents[2] / "docs" / "encounter.schema.json"
SHIPPED = [file for folder in ("examples", "stock") for file in (files("krallen.files.shipped") / folder).iterdir()]


def errors_in(text):
    validator = Draft7Validator(json.loads(PUBLISHED.read_text(encoding="utf-8")))
    return [error.message for error in validator.iter_errors(YAML(typ="safe").load(text))]


def test_the_published_schema_is_current(capsys):
    schema()
    printed = json.loads(capsys.readouterr().out)
    Draft7Validator.check_schema(printed)
    current = printed == json.loads(PUBLISHED.read_text(encoding="utf-8"))
    assert current, "Run: krallen schema > docs/encounter.schema.json"


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.name)
def test_it_accepts_what_is_shipped(file):
    assert errors_in(file.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [("", ""), ("[heavy]", "heavy"), ("sword: {}", "sword: "), ("{bleeding: 2, prone: null}", "[prone, {dazed: 1}]")],
)
def test_it_accepts_the_short_forms_as_the_reader_does(old, new):
    assert read(changed(old, new)).title
    assert errors_in(changed(old, new)) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hp: 8", "hp: -1"),
        ("hp: 8", "health: 8"),
        ("strength: 3", "luck: 3"),
        ("do: attack", "do: dance"),
        ("direction:", "spell:"),
        ("who: mira, do: sprint", "do: sprint"),
        ("hp: 3, status", "hp: few, status"),
    ],
)
def test_it_rejects_what_the_reader_rejects(old, new):
    assert error_in(changed(old, new, CLEAN)).line
    assert errors_in(changed(old, new))
