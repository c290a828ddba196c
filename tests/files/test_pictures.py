import random
import struct
import zlib
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from krallen.board import square_at
from krallen.files.errors import FileError
from krallen.files.pictures import NoSuchPicture, Pictures

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


@pytest.fixture
def pictures(tmp_path):
    return Pictures(tmp_path / "pictures")


def saved(image, kind="PNG", **options):
    data = BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def quarters(side=80):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, WHITE])
    return image.resize((side, side), Image.Resampling.NEAREST)


def noise(size, seed):
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(size[0] * size[1] * 3))


def colours(jpeg, columns, rows):
    """The colour in the middle of each square, rounded to the nearest pure one."""
    middles = Image.open(BytesIO(jpeg)).resize((columns, rows), Image.Resampling.NEAREST)
    return [
        tuple(255 * (level > 127) for level in middles.getpixel((x, y))) for y in range(rows) for x in range(columns)
    ]


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + b"\x08\x02\0\0\0"
    return saved(quarters())[:12] + header + struct.pack(">I", zlib.crc32(header)) + saved(quarters())[33:]


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGB"), ("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P")]
)
def test_a_picture_is_stretched_over_the_grid(pictures, kind, mode):
    picture = pictures.store(saved(quarters().convert(mode), kind), 2, 2)
    assert colours(pictures.tile(picture, 0, 0), 2, 2) == [RED, GREEN, BLUE, WHITE]


def test_sixteen_bit_grey_is_not_bleached(pictures):
    picture = pictures.store(saved(Image.new("I;16", (20, 20), 10_000)), 1, 1)
    assert colours(pictures.tile(picture, 0, 0), 1, 1) == [BLACK]


def test_a_photo_is_turned_upright(pictures):
    exif = Image.Exif()
    exif[0x0112] = 3
    picture = pictures.store(saved(quarters(), "JPEG", exif=exif), 2, 2)
    assert colours(pictures.tile(picture, 0, 0), 2, 2) == [WHITE, BLUE, GREEN, RED]


def test_a_picture_with_fewer_pixels_than_squares_still_fills_them(pictures):
    picture = pictures.store(saved(Image.new("RGB", (1, 1), RED)), 3, 3)
    assert colours(pictures.tile(picture, 0, 0), 3, 3) == [RED] * 9


def test_fitting_the_grid_gives_a_new_picture_and_keeps_the_old(pictures):
    first = pictures.store(saved(quarters()), 2, 2)
    moved = pictures.refit(first, 3, 1, pixels_per_square=40, offset=(-40, 40))
    assert colours(pictures.tile(moved, 0, 0), 3, 1) == [BLACK, BLUE, WHITE]
    assert colours(pictures.preview(moved), 2, 2) == [RED, GREEN, BLUE, WHITE]
    assert pictures.refit(moved, 2, 2) == first != moved


def test_the_tiles_add_up_to_the_map(pictures):
    picture = pictures.store(saved(Image.new("RGB", (1100, 500))), 11, 5)
    info = pictures.info(picture)
    widths = [Image.open(BytesIO(pictures.tile(picture, x, 0))).width for x in range(info.tiles_across)]
    assert (len(widths), info.tiles_down, sum(widths)) == (3, 2, 11 * info.square_pixels)
    with pytest.raises(NoSuchPicture):
        pictures.tile(picture, 3, 0)


def test_unexplored_squares_are_black(pictures):
    picture = pictures.store(saved(quarters()), 2, 2)
    assert colours(pictures.tile(picture, 0, 0, {square_at(1, 0)}), 2, 2) == [BLACK, GREEN, BLACK, BLACK]
    assert Image.open(BytesIO(pictures.tile(picture, 0, 0, set()))).getbbox() is None


@pytest.mark.parametrize(("scale", "shift"), [(7, 0), (37.3, 5.5), (64, 0), (150, 3)])
def test_unexplored_squares_have_no_influence_on_a_tile(pictures, scale, shift):
    size = (round(7 * scale), round(6 * scale))
    explored = random.Random(1).sample([(column, row) for column in range(6) for row in range(5)], 14)
    truth, other = noise(size, 1), noise(size, 2)
    for column, row in explored:
        box = [round(shift + edge * scale) for edge in (column, row, column + 1, row + 1)]
        other.paste(truth.crop(box), box)
    one, two = (pictures.store(saved(image), 6, 5, scale, (shift, shift)) for image in (truth, other))
    squares = {square_at(*square) for square in explored}
    info = pictures.info(one)
    assert pictures.tile(one, 0, 0) != pictures.tile(two, 0, 0)
    for x in range(info.tiles_across):
        for y in range(info.tiles_down):
            assert pictures.tile(one, x, y, squares) == pictures.tile(two, x, y, squares)


def test_a_portrait_is_small_and_forgets_where_it_was_taken(pictures):
    exif = Image.Exif()
    exif[0x010E] = "at the clinic"
    photo = saved(quarters(900).resize((1200, 900)), "JPEG", exif=exif, comment="at the clinic")
    portrait = pictures.portrait(pictures.store_portrait(photo))
    assert Image.open(BytesIO(portrait)).size == (256, 256)
    assert colours(portrait, 2, 2) == [RED, GREEN, BLUE, WHITE]
    assert b"clinic" not in portrait


def test_a_map_cannot_be_had_as_a_portrait(pictures):
    with pytest.raises(NoSuchPicture):
        pictures.portrait(pictures.store(saved(quarters()), 2, 2))


def test_pictures_keep_their_hashes_on_another_laptop(pictures, tmp_path):
    there = Pictures(tmp_path / "there")
    for picture in (pictures.store(saved(quarters()), 2, 2, 33, (1, 2)), pictures.store_portrait(saved(quarters()))):
        assert there.unpack(pictures.pack(picture)) == there.unpack(pictures.pack(picture)) == picture
        assert picture in there


@pytest.mark.parametrize(
    "packed", [b"", b"{", b'{"columns": "\xff"}\n', b'{"columns": 0, "rows": 1}\n', saved(quarters())]
)
def test_a_damaged_pack_is_refused(pictures, packed):
    with pytest.raises(FileError):
        pictures.unpack(packed)


@pytest.mark.parametrize("name", ["", ".", "../pictures", "a" * 64, "a" * 64 + "\n", "\0"])
def test_only_a_stored_hash_names_a_picture(pictures, name):
    pictures.store(saved(quarters()), 2, 2)
    assert name not in pictures
    for read in (pictures.info, pictures.portrait, pictures.preview, pictures.pack):
        with pytest.raises(NoSuchPicture):
            read(name)


@pytest.mark.parametrize(
    ("data", "grid", "cause"),
    [
        (b"<svg/>", (2, 2), "not a PNG"),
        (saved(noise((50, 50), 1))[:900], (2, 2), "damaged"),
        (png_claiming(12_500, 12_500), (2, 2), "150 megapixels"),
        (png_claiming(90_000, 90_000), (2, 2), "150 megapixels"),
        (png_claiming(1, 100_000_000), (2, 2), "65,535"),
        (saved(quarters()), (201, 2), "1 to 200 squares"),
        (saved(quarters()), (2, 2, 0), "pixels wide"),
        (saved(quarters()), (2, 2, 10, (float("nan"), 0)), "moved"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause_and_stores_nothing(pictures, tmp_path, data, grid, cause):
    with pytest.raises(FileError, match=cause):
        pictures.store(data, *grid)
    assert not list(tmp_path.glob("pictures/*"))


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.sampled_from(["PNG", "JPEG", "WEBP"]), st.integers(0, 400), st.binary(min_size=1, max_size=3))
def test_a_damaged_picture_gives_tiles_or_a_clear_error(tmp_path_factory, kind, at, junk):
    data = saved(quarters(16), kind)
    pictures = Pictures(tmp_path_factory.getbasetemp() / "damaged")
    try:
        picture = pictures.store(data[:at] + junk + data[at + len(junk) :], 2, 2)
    except FileError as error:
        assert "picture" in str(error)
    else:
        assert pictures.tile(picture, 0, 0).startswith(b"\xff\xd8")
