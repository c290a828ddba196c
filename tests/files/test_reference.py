"""docs/files.md says what the code does."""

import json
import re
from pathlib import Path

import pytest
from msgspec import inspect as types
from typer.testing import CliRunner

from krallen.cli import app
from krallen.engine.command import Command, Options
from krallen.engine.scene import Scene
from krallen.files.shapes import fields_of
from krallen.games.kuk.armoury import ARMOURY
from tests.files.encounters import BUILT_IN, error_in, read

PAGE = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")
ABILITIES_PAGE = (Path(__file__).parents[2] / "docs" / "abilities.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]


def keys_in(shape, rules, seen):
    if isinstance(shape, types.StructType):
        kind = rules.own_type(shape.cls)
        if kind not in seen:
            seen.add(kind)
            for key, field in fields_of(kind).items():
                yield from (key, *keys_in(field.type, rules, seen))
    for part in [*getattr(shape, "types", ()), getattr(shape, "item_type", None), getattr(shape, "value_type", None)]:
        if part is not None:
            yield from keys_in(part, rules, seen)


def test_the_example_loads():
    assert [sheet.at for sheet in read(EXAMPLE).creatures.values()] == ["A1", "B1", "H2"]


def test_the_message_shown_is_the_real_one():
    assert f"```text\n{error_in(EXAMPLE.replace('armour', 'armor'))}\n```" in PAGE


@pytest.mark.parametrize("rules", BUILT_IN, ids=lambda rules: rules.id)
def test_every_key_is_described(rules):
    keys = {
        key
        for kind in (Scene, Options, *rules.commands.values())
        for key in keys_in(types.type_info(kind), rules, set())
    }
    assert {key for key in keys if not re.search(f"`{{?{key}[`:]", PAGE + ABILITIES_PAGE)} == set()


@pytest.mark.parametrize("rules", BUILT_IN, ids=lambda rules: rules.id)
def test_every_command_has_a_row_with_its_fields(rules):
    rows = [line.split("|") for line in PAGE[PAGE.index("## Commands") :].splitlines() if line.startswith("|")]
    for verb, kind in rules.commands.items():
        fields = next(row[2] for row in rows if f"`{verb}`" in row[1])
        assert [key for key in fields_of(kind) if key not in fields_of(Command) and f"`{key}`" not in fields] == []


def test_every_weapon_is_listed_with_its_damage():
    assert [id for id, row in ARMOURY.items() if f"`{id}` {row.weapon.damage}" not in PAGE] == []


def test_the_example_plays_as_told(tmp_path):
    (tmp_path / "well.yaml").write_text(EXAMPLE, encoding="utf-8")
    result = CliRunner().invoke(app, ["play", str(tmp_path / "well.yaml"), "--json"])
    assert json.loads(result.stdout.splitlines()[-1])["creatures"]["rat"]["hp"] == 2
