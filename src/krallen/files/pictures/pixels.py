"""The pixel work behind `pictures`, apart so that Pillow is loaded only when a picture is handled.

No square of a map may leave a trace in another, or a masked tile would betray what lies next to the explored part. So
each square is scaled on its own, and its edge is a multiple of 8 pixels: JPEG codes blocks of 8 × 8 independently as
long as colour is not subsampled.
"""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from math import ceil, isqrt
from threading import Lock
from typing import NamedTuple

from msgspec.structs import asdict
from PIL import Image, ImageOps

from krallen.files.errors import FileError
from krallen.files.pictures import HEIC_OR_AVIF, DamagedPicture, Grid, PictureInfo, UnsupportedPicture
from krallen.words import Text

MAX_PIXELS = 150_000_000

_MAX_SIDE = 65_535
_BLOCK = 8
_FINEST_SQUARE = 128
_ALL_TILES_PIXELS = 42_000_000
"""What a phone's browser can hold when the whole map is in view."""
_TILE_SIDE = 512
_PORTRAIT_SIDE = 256
_PREVIEW_SIDE = 2048
_PAPER = "#efe6d5"
_CONVERT_IT = Text(
    "Krallen cannot read HEIC or AVIF pictures. Save this one as JPEG, and use that: on Windows, open it in Photos "
    "and choose Save as; on a Mac, open it in Preview and choose File → Export. A screenshot of it works too.",
    "Krallen kann HEIC- und AVIF-Bilder nicht lesen. Speichere dieses als JPEG und nimm dann das: Öffne es unter "
    "Windows in „Fotos“ und wähle „Speichern unter“, auf dem Mac in „Vorschau“ und wähle „Ablage → Exportieren“. "
    "Ein Bildschirmfoto davon geht auch.",
)

_one_at_a_time = Lock()


class _Stretch(NamedTuple):
    """Along one axis, the pixels that a square takes from the original, and where in the square they go."""

    start: int
    end: int
    at: int
    length: int


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """Yields a picture, upright and decoded. Only one is open at a time, since the largest takes 600 MB."""
    with _one_at_a_time, closing(_decoded(data)) as image:
        yield image


def measure(image: Image.Image, grid: Grid) -> PictureInfo:
    """Chooses how fine the tiles are: as the original, within what a browser can hold."""
    original = grid.pixels_per_square or max(image.width / grid.columns, image.height / grid.rows)
    affordable = min(_FINEST_SQUARE, isqrt(_ALL_TILES_PIXELS // (grid.columns * grid.rows)))
    square = _BLOCK * min(max(2, ceil(original / _BLOCK)), affordable // _BLOCK)
    return PictureInfo(
        **asdict(grid), width=image.width, height=image.height, tile_squares=_TILE_SIDE // square, square_pixels=square
    )


def cut(image: Image.Image, info: PictureInfo) -> Iterator[tuple[int, int, bytes]]:
    """Yields every tile with its position. What the picture does not cover is black."""
    size = info.square_pixels
    across = _stretches(info.columns, info.width, info.pixels_per_square, info.offset[0], size)
    down = _stretches(info.rows, info.height, info.pixels_per_square, info.offset[1], size)
    for y in range(info.tiles_down):
        for x in range(info.tiles_across):
            columns, rows = info.squares_of(x, y)
            tile = Image.new("RGB", (len(columns) * size, len(rows) * size))
            for row, tall in enumerate(down[rows.start : rows.stop]):
                for column, wide in enumerate(across[columns.start : columns.stop]):
                    if wide and tall:
                        square = image.crop((wide.start, tall.start, wide.end, tall.end))
                        _paste(
                            square, tile, (column * size + wide.at, row * size + tall.at), (wide.length, tall.length)
                        )
            yield x, y, _jpeg(tile)


def blacked_out(tile: bytes, squares: Iterable[tuple[int, int]], size: int) -> bytes:
    """Returns a tile without some of its squares, each given by its column and row within the tile."""
    with Image.open(BytesIO(tile), formats=["JPEG"]) as image:
        for column, row in squares:
            image.paste(0, (column * size, row * size, (column + 1) * size, (row + 1) * size))
        return _jpeg(image)


def preview(image: Image.Image, background: str = "black") -> bytes:
    scale = min(1, _PREVIEW_SIDE / max(image.size))
    small = Image.new("RGB", (ceil(image.width * scale), ceil(image.height * scale)), background)
    _paste(image, small, (0, 0), small.size)
    return _jpeg(small)


def illustration(image: Image.Image) -> bytes:
    return preview(image, _PAPER)


def is_illustration(image: Image.Image) -> bool:
    # Scaling rounds up, which can add a pixel.
    return image.format == "JPEG" and max(image.size) <= _PREVIEW_SIDE + 1


def portrait(image: Image.Image) -> bytes:
    side = min(image.size)
    left, top = (image.width - side) // 2, (image.height - side) // 2
    small = Image.new("RGB", (_PORTRAIT_SIDE, _PORTRAIT_SIDE), _PAPER)
    _paste(image.crop((left, top, left + side, top + side)), small, (0, 0), small.size)
    return _jpeg(small)


def is_portrait(image: Image.Image) -> bool:
    return image.format == "JPEG" and image.size == (_PORTRAIT_SIDE, _PORTRAIT_SIDE)


def _decoded(data: bytes) -> Image.Image:
    too_large = Text(
        "The picture is too large: 150 megapixels, and 65,535 pixels each way, are the most.",
        "Das Bild ist zu groß: Mehr als 150 Megapixel oder 65.535 Pixel in einer Richtung gehen nicht.",
    )
    unreadable = Text(
        "The picture is damaged, or is not a PNG, JPEG, WebP or GIF.",
        "Das Bild ist beschädigt oder kein PNG, JPEG, WebP oder GIF.",
    )
    if HEIC_OR_AVIF.match(data):
        raise UnsupportedPicture(_CONVERT_IT)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF"])
            if image.width * image.height <= MAX_PIXELS and max(image.size) <= _MAX_SIDE:
                ImageOps.exif_transpose(image, in_place=True)
                image.load()
                return image
    except Image.DecompressionBombError:
        pass
    except Exception as error:  # Pillow's decoders raise many kinds of error for damaged data.
        raise DamagedPicture(unreadable) from error
    raise FileError(too_large)


def _stretches(squares: int, pixels: int, scale: float | None, offset: float, size: int) -> list[_Stretch | None]:
    """Gives each pixel along one axis to one square. A square that lies off the picture gets None."""
    step = scale or pixels / squares
    stretches: list[_Stretch | None] = []
    for square in range(squares):
        start, end = round(offset + square * step), round(offset + (square + 1) * step)
        if start == end:  # The picture has fewer pixels than the map has squares.
            start = int(offset + square * step)
            end = start + 1
        first, last = max(start, 0), min(end, pixels)
        at, until = (size * (pixel - start) // (end - start) for pixel in (first, last))
        stretches.append(_Stretch(first, last, at, until - at) if until > at else None)
    return stretches


def _paste(part: Image.Image, onto: Image.Image, at: tuple[int, int], size: tuple[int, int]) -> None:
    """Lays a picture of any colour mode, scaled to `size`, over another."""
    if part.mode == "I;16":
        part = part.point(lambda level: level / 256).convert("L")
    mode = "RGBA" if part.has_transparency_data else "RGB"
    if part.mode != mode:
        part = part.convert(mode)
    part = part.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    onto.paste(part, at, part if mode == "RGBA" else None)


def _jpeg(image: Image.Image) -> bytes:
    coded = BytesIO()
    image.save(coded, "JPEG", quality=85, subsampling="4:4:4")
    return coded.getvalue()
