"""Telling dropped files apart."""

import json
from base64 import b64decode, b64encode

import pytest

from krallen.engine.scene import Scene
from krallen.files.errors import FileError
from krallen.files.importers import ImportedCreature, ImportedMap
from krallen.files.importers.dropped import grid_over, read_dropped
from krallen.files.pictures import Grid, Pictures
from tests.files.importers import made_up


@pytest.fixture
def pictures(tmp_path):
    return Pictures(tmp_path)


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("ford.yaml", "format: 1\nrules: kuk\n", Scene),
        ("ford.YML", "{format: 1, rules: kuk}", Scene),
        ("ford.json", '\ufeff{"format": 1, "Rules": "PF2e"}', Scene),
        ("ford.txt", "format: 1\nrules: kuk\n", Scene),
        ("mill.dd2vtt", json.dumps(made_up.mill()), ImportedMap),
        ("mill", json.dumps(made_up.mill()), ImportedMap),
        ("goblin.json", json.dumps(made_up.npc()), ImportedCreature),
        ("druid.txt", json.dumps(made_up.pathbuilder()), ImportedCreature),
    ],
)
def test_a_file_is_known_by_its_content(name, content, kind, pictures):
    assert isinstance(read_dropped(content.encode(), name, pictures), kind)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("notes.json", b'{"hello": 1}', "not a Universal VTT map"),
        ("half.png", b"\x89PNG\r\n", "damaged"),
        ("ford.yaml", b"format: 1\nrules: kuk\ntitel: x\n", "line 3"),
        ("rules.pdf", b"%PDF-1.7\n\xe2\xe3", "a picture, a Universal VTT map"),
    ],
)
def test_anything_else_is_refused_with_its_name_and_the_cause(name, data, cause, pictures):
    with pytest.raises(FileError) as refused:
        read_dropped(data, name, pictures)
    assert name in str(refused.value)
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("name", "size", "squares"),
    [
        ("Mill 30x20.jpg", (900, 600), (30, 20)),
        ("Mill [20 x 30].jpg", (900, 600), (30, 20)),
        ("Mill 900x600.jpg", (900, 600), (9, 6)),
        ("mill.jpg", (700, 490), (10, 7)),
        ("photo.jpg", (961, 481), (24, 12)),
    ],
)
def test_a_pictures_grid_is_guessed_from_its_name_or_its_size(name, size, squares, pictures):
    grid = read_dropped(b64decode(made_up.embedded(*size, "JPEG")), name, pictures).grid
    assert (grid.columns, grid.rows) == squares


def test_a_grid_covers_the_picture_from_any_of_its_crossings():
    assert grid_over(520, 300, 50, (210, 145)) == Grid(10, 6, 50, (10, -5))
    assert grid_over(4000, 2000, 2).columns == 200


@pytest.mark.parametrize("data", [made_up.HEIC, b64decode(made_up.embedded(16, 16, "AVIF"))], ids=["heic", "avif"])
def test_a_heic_or_avif_picture_is_refused_with_advice_whatever_its_name(data, pictures):
    for use in (lambda: read_dropped(data, "photo.jpg", pictures), lambda: pictures.store_portrait(data)):
        with pytest.raises(FileError, match="Save this one as JPEG"):
            use()
    result = made_up.imported(made_up.mill() | {"image": b64encode(data).decode()}, pictures)
    assert (result.picture, result.walls) == (None, 2)
    assert "Export the map again" in made_up.said(result)
