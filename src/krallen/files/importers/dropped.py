"""Any file that a GM may drop on the Prepare screen, told apart by its content."""

import re
from math import ceil
from pathlib import PurePath
from typing import NamedTuple

from krallen.board.squares import MAX_EDGE
from krallen.engine.scene import Scene
from krallen.files.errors import FileError
from krallen.files.importers import ImportedCreature, ImportedMap, import_bytes, unknown_format
from krallen.files.pictures import HEIC_OR_AVIF, Grid, Pictures
from krallen.files.reader import parse_encounter
from krallen.rules.registry import ruleset_ids
from krallen.words import Text

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP", re.DOTALL)
_JSON = re.compile(rb"(?:\xef\xbb\xbf)?\s*[{\[]")
_OUR_SUFFIXES = (".yaml", ".yml")
_FOREIGN_SUFFIXES = (".json", ".dd2vtt", ".df2vtt", ".uvtt")
_SIZE_IN_NAME = re.compile(r"(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)", re.IGNORECASE)
_USUAL_SQUARES = (140, 70, 100, 128, 72, 64, 50)
_FEWEST_ACROSS, _USUAL_ACROSS = 8, 24
_OWN_FORMATS = Text("an encounter file", "eine Begegnungsdatei"), Text("a picture", "ein Bild")
_UNKNOWN = Text(
    "{reason} An exported game or a backup is opened on the Start screen.",
    "{reason} Ein exportiertes Spiel oder eine Sicherung öffnest du auf der Startseite.",
)


class DroppedPicture(NamedTuple):
    """A stored picture that has no grid yet, and a guess at one."""

    picture: str
    grid: Grid


Dropped = Scene | ImportedMap | ImportedCreature | DroppedPicture


def read_dropped(data: bytes, name: str, pictures: Pictures) -> Dropped:
    """Returns what the file holds, or raises `FileError`. A large picture takes seconds."""
    suffix = PurePath(name).suffix.lower()
    if _PICTURE.match(data) or HEIC_OR_AVIF.match(data):
        try:
            picture = pictures.store(data, 1, 1)
        except FileError as error:
            raise FileError(error.reason, name) from None
        info = pictures.info(picture)
        return DroppedPicture(picture, grid_over(info.width, info.height, _guess_square(name, info.width, info.height)))
    foreign = suffix in _FOREIGN_SUFFIXES or (_JSON.match(data) and suffix not in _OUR_SUFFIXES)
    if foreign and not _names_a_game(data):
        return import_bytes(data, name, pictures)
    if looks_like_encounter(data, name):
        return parse_encounter(data, name)
    raise FileError(_UNKNOWN.fill(reason=unknown_format(*_OWN_FORMATS)), name)


def looks_like_encounter(data: bytes, name: str) -> bool:
    """Returns whether a file is meant to be an encounter, so that its mistakes are worth pointing out."""
    return PurePath(name).suffix.lower() in _OUR_SUFFIXES or _names_a_game(data)


def _names_a_game(data: bytes) -> bool:
    """Returns whether something like `rules: kuk` stands in it."""
    games = "|".join(map(re.escape, ruleset_ids()))
    return re.search(rf"rules\W{{1,20}}({games})\W".encode(), data, re.IGNORECASE) is not None


def grid_over(width: int, height: int, square: float, offset: tuple[float, float] = (0, 0)) -> Grid:
    """Returns the grid with squares of this many pixels that covers a picture. A sliver at the edge gets no square."""
    square = max(square, 1, max(width, height) / MAX_EDGE)
    left, top = (shift % square for shift in offset)
    left, top = (shift - square if shift > square / 2 else shift for shift in (left, top))
    columns, rows = (min(MAX_EDGE, max(1, ceil(edge / square - 0.25))) for edge in (width - left, height - top))
    return Grid(columns, rows, round(square, 4), (round(left, 2), round(top, 2)))


def _guess_square(name: str, width: int, height: int) -> float:
    """Returns the likely pixels per square, from a name such as "mill 30x20.jpg" or from the usual sizes."""
    for named in _SIZE_IN_NAME.finditer(name):
        for across, down in (map(int, named.groups()), map(int, reversed(named.groups()))):
            if 0 < across <= MAX_EDGE and abs(width / across * down - height) < width / across / 2:
                return width / across
    fitting = (
        size for size in _USUAL_SQUARES if not (width % size or height % size) and width >= _FEWEST_ACROSS * size
    )
    return next(fitting, width / _USUAL_ACROSS)
