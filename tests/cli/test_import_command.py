import json

import pytest
import typer
from typer.testing import CliRunner

from krallen.cli.importing import import_file
from krallen.files.library import Library
from krallen.files.pictures import Pictures
from krallen.files.reader import check_scene
from krallen.games.pf2e.sheet import Pf2eScene
from tests.files.importers.made_up import character, embedded, mill, npc, pathbuilder


def run(folder, content, *options):
    file = folder / "Old Mill.json"
    if content is not None:
        file.write_text(json.dumps(content))
    app = typer.Typer()
    app.command()(import_file)
    return CliRunner().invoke(app, [str(file), "--data", str(folder / "data"), *options])


def own(section):
    return [item for item in section.search("en") if not item.stock]


def test_a_map_and_its_picture_go_into_the_data_folder(tmp_path):
    answer = json.loads(run(tmp_path, mill() | {"image": embedded(120, 80)}, "--json").stdout)
    assert [answer[key] for key in ("kind", "width", "height", "walls", "doors", "lights")] == ["map", 6, 4, 2, 1, 1]
    [item] = own(Library(tmp_path / "data/library").maps)
    assert (item.name, item.content.picture) == ("Old Mill", answer["picture"])
    assert answer["picture"] in Pictures(tmp_path / "data/pictures")


def test_a_creature_is_described_as_its_file_has_it(tmp_path):
    answer = json.loads(run(tmp_path, npc(), "--json").stdout)
    assert answer.pop("notes")
    assert answer == {
        "kind": "creature",
        "name": "Hedge Badger",
        "level": 3,
        "size": "large",
        "speed": 20,
        "perception": 9,
        "stealth": 8,
        "senses": ["greater-darkvision", "scent:imprecise:60"],
        "hp": 50,
        "ac": 18,
    }


def test_imported_creatures_can_join_an_encounter(tmp_path):
    for file in (npc(), character(), pathbuilder()):
        run(tmp_path, file)
    items = own(Library(tmp_path / "data/library").creatures)
    assert [(item.name, item.rules) for item in items] == [
        (name, "pf2e") for name in ("Brösel", "Hedge Badger", "Tilda")
    ]
    check_scene(Pf2eScene(format=1, rules="pf2e", creatures={item.id: item.content for item in items}))


@pytest.mark.parametrize(("content", "section"), [(npc(), "creatures"), (mill(), "maps")])
def test_importing_a_file_again_adds_nothing(tmp_path, content, section):
    assert run(tmp_path, content).stdout == run(tmp_path, content).stdout
    assert len(own(getattr(Library(tmp_path / "data/library"), section))) == 1


def test_a_character_that_has_changed_does_not_replace_its_earlier_import(tmp_path):
    for level in (4, 5):
        run(tmp_path, pathbuilder(level=level))
    assert sorted(item.content.level for item in own(Library(tmp_path / "data/library").creatures)) == [4, 5]


def test_the_summary_and_its_notes_speak_german(tmp_path):
    printed = run(tmp_path, npc() | {"name": "[b]{Dachs}"}, "--lang", "de").stdout
    assert printed.startswith("„[b]{Dachs}“ ist in der Bibliothek.\nStufe 3, 50 TP")
    assert "\n- Nicht eingerechnet" in printed


@pytest.mark.parametrize(("content", "cause"), [(None, "cannot be read"), ({"a": 1}, "not a Universal VTT map")])
def test_a_bad_file_exits_with_2_and_stores_nothing(tmp_path, content, cause):
    result = run(tmp_path, content, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Old Mill.json" in result.stderr
    assert cause in result.stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("content", [npc(), mill() | {"image": embedded(120, 80)}], ids=["creature", "map"])
def test_a_data_folder_that_cannot_be_written_is_named(tmp_path, content):
    (tmp_path / "data").write_text("a file")
    result = run(tmp_path, content)
    assert result.exit_code == 2
    assert str(tmp_path / "data") in result.stderr
