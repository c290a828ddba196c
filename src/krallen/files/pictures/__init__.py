"""The folder of map pictures, portraits and illustrations, each stored under the hash of its content.

A map's hash covers the picture and how the grid lies on it, so an encounter needs nothing but the hash.
"""

import re
from collections.abc import Container, Iterable
from hashlib import sha256
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct

from krallen.board.squares import MAX_EDGE, Square, square_at
from krallen.files.errors import FileError
from krallen.words import Text

MEDIA_TYPE = "image/jpeg"
MAX_BYTES = 100_000_000
HEIC_OR_AVIF = re.compile(rb"....ftyp(hei[cmsx]|hev[cmsx]|m[is]f1|avi[fs])", re.DOTALL)
"""How those pictures begin. Phones and websites make them, and they are refused with advice."""

_HASH = re.compile(r"[0-9a-f]{64}")
_MAX_SHIFT = 100_000
_ILLUSTRATION = b"illustration\n"
"""Begins a packed illustration, so that its hash is never a portrait's."""


class NoSuchPicture(LookupError):
    """A hash, or a tile of one, that is not in the folder."""


class DamagedPicture(FileError):
    """Bytes that cannot be read as a picture."""


class UnsupportedPicture(FileError):
    """A picture in a format that must be converted first."""


class Grid(Struct, frozen=True):
    """How squares lie on a picture. `offset` is the pixel at A1's top left corner; without a scale, they fill it."""

    columns: int
    rows: int
    pixels_per_square: float | None = None
    offset: tuple[float, float] = (0.0, 0.0)


class PictureInfo(Grid, frozen=True, kw_only=True):
    """A stored map picture: its grid, the original's size in pixels, and the size of its tiles."""

    width: int
    height: int
    tile_squares: int
    square_pixels: int

    @property
    def tiles_across(self) -> int:
        return -(-self.columns // self.tile_squares)

    @property
    def tiles_down(self) -> int:
        return -(-self.rows // self.tile_squares)

    def squares_of(self, x: int, y: int) -> tuple[range, range]:
        """Returns the columns and rows that a tile shows. Tiles at the right and bottom edges are smaller."""
        span = self.tile_squares
        return range(x * span, min((x + 1) * span, self.columns)), range(y * span, min((y + 1) * span, self.rows))


def is_hash(text: str) -> bool:
    """Returns whether a text has the form of a picture's hash, which no path has."""
    return _HASH.fullmatch(text) is not None


class Pictures:
    """Stores pictures and serves them as JPEG. An entry appears whole or not at all, and never changes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __contains__(self, picture: str) -> bool:
        return is_hash(picture) and (self._folder / picture).is_dir()

    def store(
        self,
        data: bytes,
        columns: int,
        rows: int,
        pixels_per_square: float | None = None,
        offset: tuple[float, float] = (0.0, 0.0),
    ) -> str:
        """Cuts a map picture into tiles and returns its hash. A large one takes seconds."""
        from krallen.files.pictures import pixels

        _check_size(data)
        grid = _checked_grid(columns, rows, pixels_per_square, offset)
        packed = msgspec.json.encode(grid) + b"\n" + data
        picture = sha256(packed).hexdigest()
        if picture not in self:
            with pixels.opened(data) as image:
                info = pixels.measure(image, grid)
                tiles = ((f"{x}-{y}.jpg", tile) for x, y, tile in pixels.cut(image, info))
                self._keep(picture, [("packed", packed), ("info.json", msgspec.json.encode(info))], tiles)
        return picture

    def refit(
        self,
        picture: str,
        columns: int,
        rows: int,
        pixels_per_square: float | None = None,
        offset: tuple[float, float] = (0.0, 0.0),
    ) -> str:
        """Returns the hash of the same original under another grid."""
        return self.store(self._original(picture), columns, rows, pixels_per_square, offset)

    def info(self, picture: str) -> PictureInfo:
        return msgspec.json.decode(self._read(picture, "info.json"), type=PictureInfo)

    def tile(self, picture: str, x: int, y: int, explored: Container[Square] | None = None) -> bytes:
        """Returns a tile, whole or black outside `explored`. Other squares then have no influence on its bytes."""
        from krallen.files.pictures import pixels

        info = self.info(picture)
        if not (0 <= x < info.tiles_across and 0 <= y < info.tiles_down):
            raise NoSuchPicture(picture)
        whole = self._read(picture, f"{x}-{y}.jpg")
        if explored is None:
            return whole
        columns, rows = info.squares_of(x, y)
        unexplored = [
            (column - columns.start, row - rows.start)
            for row in rows
            for column in columns
            if square_at(column, row) not in explored
        ]
        return pixels.blacked_out(whole, unexplored, info.square_pixels) if unexplored else whole

    def preview(self, picture: str) -> bytes:
        """Returns the whole original, scaled down, on which the GM fits the grid. It is never masked."""
        from krallen.files.pictures import pixels

        with pixels.opened(self._original(picture)) as image:
            return pixels.preview(image)

    def store_portrait(self, data: bytes) -> str:
        """Keeps a small square from the middle of a picture, without its metadata, and returns its hash."""
        from krallen.files.pictures import pixels

        _check_size(data)
        with pixels.opened(data) as image:
            return self._keep_portrait(pixels.portrait(image))

    def portrait(self, picture: str) -> bytes:
        """Returns a portrait. A map's hash names none, so this is no way round the mask."""
        return self._read(picture, "portrait.jpg")

    def store_illustration(self, data: bytes) -> str:
        """Keeps a handout's or a backdrop's picture, at a screen's size and without its metadata. Returns its hash."""
        from krallen.files.pictures import pixels

        _check_size(data)
        with pixels.opened(data) as image:
            return self._keep_illustration(_ILLUSTRATION + pixels.illustration(image))

    def illustration(self, picture: str) -> bytes:
        """Returns an illustration. A map's hash names none, so this is no way round the mask."""
        packed = self._read(picture, "packed")
        if not packed.startswith(_ILLUSTRATION):
            raise NoSuchPicture(picture)
        return packed.removeprefix(_ILLUSTRATION)

    def pack(self, picture: str) -> bytes:
        """Returns a picture of any kind, as bytes from which `unpack` restores it under the same hash."""
        try:
            return self.portrait(picture)
        except NoSuchPicture:
            return self._read(picture, "packed")

    def unpack(self, packed: bytes) -> str:
        """Stores what `pack` gave, checked like any new picture, and returns its hash."""
        from krallen.files.pictures import pixels

        damaged = FileError(Text("A picture in this file is damaged.", "Ein Bild in dieser Datei ist beschädigt."))
        if packed.startswith(_ILLUSTRATION):
            _check_size(packed)
            with pixels.opened(packed.removeprefix(_ILLUSTRATION)) as image:
                if not pixels.is_illustration(image):
                    raise damaged
            return self._keep_illustration(packed)
        if not packed.startswith(b"{"):
            _check_size(packed)
            with pixels.opened(packed) as image:
                if not pixels.is_portrait(image):
                    raise damaged
            return self._keep_portrait(packed)
        header, _, data = packed.partition(b"\n")
        try:
            grid = msgspec.json.decode(header[:1000], type=Grid)
        except ValueError:
            raise damaged from None
        return self.store(data, grid.columns, grid.rows, grid.pixels_per_square, grid.offset)

    def _original(self, picture: str) -> bytes:
        return self._read(picture, "packed").partition(b"\n")[2]

    def _read(self, picture: str, part: str) -> bytes:
        if not is_hash(picture):
            raise NoSuchPicture(picture)
        try:
            return (self._folder / picture / part).read_bytes()
        except FileNotFoundError:
            raise NoSuchPicture(picture) from None

    def _keep_portrait(self, small: bytes) -> str:
        picture = sha256(small).hexdigest()
        self._keep(picture, [("portrait.jpg", small)])
        return picture

    def _keep_illustration(self, packed: bytes) -> str:
        picture = sha256(packed).hexdigest()
        self._keep(picture, [("packed", packed)])
        return picture

    def _keep(self, picture: str, *batches: Iterable[tuple[str, bytes]]) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=self._folder, prefix=".unfinished-") as scratch:
                draft = Path(scratch, picture)
                draft.mkdir()
                for part, content in chain(*batches):
                    (draft / part).write_bytes(content)
                draft.rename(self._folder / picture)
        except OSError as error:
            if picture not in self:
                reason = Text(
                    "The picture cannot be stored in {folder}: {cause}.",
                    "Das Bild lässt sich nicht in {folder} speichern: {cause}.",
                )
                raise FileError(reason.fill(folder=self._folder, cause=error.strerror)) from error


def _check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise FileError(Text("The picture is larger than 100 MB.", "Das Bild ist größer als 100 MB."))


def _checked_grid(columns: int, rows: int, pixels_per_square: float | None, offset: tuple[float, float]) -> Grid:
    if not (1 <= columns <= MAX_EDGE and 1 <= rows <= MAX_EDGE):
        reason = Text(
            "A grid has 1 to {limit} squares each way, not {columns} × {rows}.",
            "Ein Raster hat 1 bis {limit} Felder in jeder Richtung, nicht {columns} × {rows}.",
        )
        raise FileError(reason.fill(limit=MAX_EDGE, columns=columns, rows=rows))
    if not (pixels_per_square is None or 1 <= pixels_per_square <= _MAX_SHIFT):
        reason = Text("A square is 1 to {limit} pixels wide.", "Ein Feld ist 1 bis {limit} Pixel breit.")
        raise FileError(reason.fill(limit=_MAX_SHIFT))
    if not all(abs(shift) <= _MAX_SHIFT for shift in offset):
        reason = Text(
            "The grid can be moved by up to {limit} pixels.", "Das Raster lässt sich bis zu {limit} Pixel verschieben."
        )
        raise FileError(reason.fill(limit=_MAX_SHIFT))
    scale = None if pixels_per_square is None else float(pixels_per_square)
    return Grid(int(columns), int(rows), scale, (float(offset[0]), float(offset[1])))
