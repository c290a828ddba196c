import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from krallen.cli.schema import schema
from krallen.files.schema import encounter_schema
from krallen.files.shipped import FOLDER
from krallen.files.stock import stock_of
from tests.files.encounters import BUILT_IN, CLEAN, changed, error_in, read

PUBLISHED = Path(__file__).parents[2] / "docs" / "encounter.schema.json"
SHIPPED = [*(FOLDER / "examples").iterdir(), *(stock_of(rules.id).folder / "creatures.yaml" for rules in BUILT_IN)]


def errors_in(text):
    validator = Draft7Validator(json.loads(PUBLISHED.read_text(encoding="utf-8")))
    return [error.message for error in validator.iter_errors(YAML(typ="safe").load(text))]


def test_the_command_prints_a_valid_schema(capsys):
    schema()
    Draft7Validator.check_schema(json.loads(capsys.readouterr().out))


def test_the_published_schema_is_current():
    current = encounter_schema(rules.id for rules in BUILT_IN) == json.loads(PUBLISHED.read_text(encoding="utf-8"))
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


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("creatures: {a: {side: x, hp: 1, ac: 12}}", True),
        ("creatures: {a: {side: x, hp: 1, armour: 2}}", False),
        ("weather: 2", True),
        ("script: [{who: a, do: seek, decline: [b]}]", True),
        ("script: [{who: a, do: defend}]", False),
    ],
)
def test_the_rules_of_a_file_choose_its_keys_and_commands(text, valid):
    assert (errors_in(f"format: 1\nrules: pf2e\n{text}") == []) == valid
