import pytest
from msgspec.structs import replace

from krallen.board import DoorSpec, LightSpec, board_of, draw
from krallen.files.errors import FileError
from krallen.files.pictures import Pictures
from tests.files.importers.made_up import embedded, imported, mill, points, said, uvtt


@pytest.fixture
def pictures(tmp_path):
    return Pictures(tmp_path / "pictures")


def test_a_cropped_map_is_moved_to_its_origin_and_clipped():
    result = imported(mill())
    assert (result.name, result.width, result.height, result.walls, result.objects) == ("Old Mill", 6, 4, 2, 3)
    assert result.layout.walls == "2.5,0 2.75,1\n3,2 3.5,4\n4.2,0.2 4.8,0.2 4.5,0.8 4.2,0.2\n"
    assert result.layout.doors == {"door1": DoorSpec(line="2.75,1 3,2")}
    assert result.layout.lights == {"light1": LightSpec("1.5,1.5", 3)}
    assert "Walls outside the map, left out: 1." in said(result)
    assert board_of(result.layout).width == 6


@pytest.mark.parametrize(
    ("wall", "kept"),
    [
        ([(0, 0), (0, 4), (6, 4)], "0,0 0,4 6,4\n"),
        ([(-3, 1), (9, 1)], "0,1 6,1\n"),
        ([(1, 1), (1, 1), (2, 1)], "1,1 2,1\n"),
        ([(1, 1), (1, -1), (2, -1), (2, 1)], "1,1 1,0\n2,0 2,1\n"),
        ([(-1, 1), (1, -1)], ""),
        ([(6, 2), (7, 2)], ""),
        ([(1, 1)], ""),
    ],
)
def test_only_what_keeps_some_length_on_the_map_is_a_wall(wall, kept):
    assert imported(uvtt(line_of_sight=[points(*wall)])).layout.walls == kept


def test_a_wall_on_the_border_survives_an_odd_origin():
    assert imported(uvtt(origin=(2.3, 0), line_of_sight=[points((8.3, 0), (8.3, 1))])).layout.walls == "6,0 6,1\n"


@pytest.mark.parametrize(
    ("between", "lit"),
    [
        ({}, "...***"),
        ({"line_of_sight": [points((0, 0), (0, 4))]}, "******"),
        ({"line_of_sight": [points((1, -1), (-0.5, 0.5), (-0.5, 1e6))]}, "******"),
        ({"portals": [{"bounds": points((-1, 0), (-1, 3)), "closed": True}]}, "******"),
        ({"portals": [{"bounds": points((-1, 0), (-1, 3)), "closed": False}]}, "...***"),
    ],
)
def test_a_light_outside_the_map_shines_in_unless_something_stands_between(between, lit):
    result = imported(uvtt(lights=[{"position": {"x": -1.5, "y": 1.5}, "range": 4}], **between))
    dark = replace(result.layout, map=result.layout.map.replace(".", "*"))
    assert (draw(board_of(dark)).light[1], result.lights) == (lit, 0)
    assert "shine in" in said(result)


def test_what_cannot_be_read_is_counted_and_the_rest_kept():
    result = imported(
        uvtt(
            line_of_sight=[[*points((0, 1), (1, 1)), {"x": None}, *points((3, 1))], "wall"],
            portals=[{"bounds": points((1, 1))}, {"bounds": points((1, 1), (2, 1)), "closed": False}],
            lights=[{"position": {"x": 1, "y": 1}}, {"position": {"x": -5, "y": 1}, "range": 4}],
        )
    )
    assert (result.walls, result.layout.doors["door1"].open, result.layout.lights) == (1, True, {})
    for words in ["(“line_of_sight”): 2", "(“portals”): 1", "(“lights”): 1", "Lights outside", "may be windows"]:
        assert words in said(result)


@pytest.mark.parametrize(
    "image",
    [embedded(120, 80, "WEBP"), embedded(60, 40, "JPEG"), "data:image/png;base64," + embedded(120, 80).rstrip("=")],
    ids=range(3),
)
def test_an_embedded_picture_is_stored_on_the_grid(pictures, image):
    result = imported(uvtt(size=(6.0, 4.0), image=image), pictures)
    info = pictures.info(result.picture)
    assert (info.columns, info.rows) == (6, 4)
    assert "picture" not in said(result)


def test_a_map_that_ends_in_half_a_square_keeps_its_scale(pictures):
    result = imported(uvtt(size=(5.5, 4), image=embedded(110, 80)), pictures)
    assert (result.width, pictures.info(result.picture).pixels_per_square) == (6, 20)


def test_a_picture_of_another_shape_is_pointed_out(pictures):
    assert "another shape" in said(imported(uvtt(image=embedded(80, 80)), pictures))


def test_a_path_is_never_opened(pictures, tmp_path):
    (tmp_path / "map.png").write_bytes(b"not to be read")
    result = imported(uvtt(image=str(tmp_path / "map.png")), pictures)
    assert result.picture is None
    assert "was not opened" in said(result)


@pytest.mark.parametrize("length", [40, 41])
def test_a_damaged_picture_does_not_cost_the_walls(pictures, length):
    result = imported(mill() | {"image": embedded(120, 80)[:length]}, pictures)
    assert (result.picture, result.walls) == (None, 2)
    assert "damaged" in said(result)


def test_the_limits_are_exact():
    zigzag = points(*((n / 200, n % 2) for n in range(20_002)))
    assert imported(uvtt(size=(200, 200), line_of_sight=[zigzag[1:]])).walls == 20_000
    with pytest.raises(FileError, match="more than 20000 wall segments"):
        imported(uvtt(size=(200, 200), line_of_sight=[zigzag]))
    with pytest.raises(FileError, match="201 × 4"):
        imported(uvtt(size=(201, 4)))
