"""Unpacking an archive from anywhere into an empty folder, and checking all of it."""

import shutil
import stat
import struct
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import file_digest
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from krallen.engine.spelling import printable
from krallen.files.errors import FileError
from krallen.files.library import Library
from krallen.files.pictures import MAX_BYTES, Pictures
from krallen.table.archive.format import FORMAT, MANIFEST, MEMBER, Manifest, Version, sections_of
from krallen.table.errors import StorageError
from krallen.table.game_state import GameState
from krallen.table.group_settings import GROUP_SETTINGS_FILE, GroupSettings
from krallen.table.journal import Journal
from krallen.words import LANGUAGES, Text

_MAX_MEMBERS = 50_000
_MAX_JSON_BYTES = 20_000_000
_MAX_GROWTH = 20
"""Our archives are not compressed. One that was packed again may unpack to this many times its size."""

_REFUSED = Text("{why} Nothing was restored.", "{why} Es wurde nichts wiederhergestellt.")
_UNREADABLE = Text("The file cannot be read ({cause}).", "Die Datei lässt sich nicht lesen ({cause}).")
_NO_ZIP = Text(
    "This is not a backup by Krallen, or it is cut short or damaged.",
    "Das ist keine Sicherung von Krallen, oder sie ist unvollständig oder beschädigt.",
)
_NO_MANIFEST = Text("This zip file is not a backup by Krallen.", "Diese Zip-Datei ist keine Sicherung von Krallen.")
_NEWER = Text(
    "A newer version of Krallen made this backup. Update Krallen to restore it.",
    "Diese Sicherung stammt von einer neueren Version von Krallen. Aktualisiere Krallen, um sie zu benutzen.",
)
_TOO_MUCH = Text(
    "The archive unpacks to far more than a backup of its size holds.",
    "Das Archiv entpackt sich zu weit mehr, als eine Sicherung dieser Größe enthält.",
)
_FOREIGN = Text("“{name}” does not belong in a backup.", "„{name}“ gehört nicht in eine Sicherung.")
_NOT_PLAIN = Text(
    "“{name}” is a link, encrypted, or packed in an unusual way.",
    "„{name}“ ist eine Verknüpfung, verschlüsselt oder ungewöhnlich gepackt.",
)
_TWICE = Text("“{name}” is in the archive twice.", "„{name}“ steht zweimal im Archiv.")
_TOO_LARGE = Text("“{name}” is too large.", "„{name}“ ist zu groß.")
_MISSING = Text("“{name}” is missing from the backup.", "„{name}“ fehlt in der Sicherung.")
_DAMAGED = Text("“{name}” in the backup is damaged.", "„{name}“ in der Sicherung ist beschädigt.")
_UNUSABLE = Text("“{name}” in the backup cannot be used: {why}", "„{name}“ in der Sicherung ist unbrauchbar: {why}")

_ZIP_ERRORS = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, NotImplementedError, OverflowError)


def unpack(file: Path, folder: Path, pictures_at_hand: Pictures) -> list[str]:
    """Unpacks into `folder`, and returns the members' paths there. Raises `FileError` unless all are sound.

    A picture that is not at hand is also cut into tiles, in `folder / "tiled"`.
    """
    try:
        archive = ZipFile(file)
    except OSError as error:
        raise _refusal(_UNREADABLE.fill(cause=error.strerror)) from None
    except _ZIP_ERRORS:
        raise _refusal(_NO_ZIP) from None
    with archive:
        members = archive.infolist()
        unpacked = sum(member.file_size for member in members)
        if len(members) > _MAX_MEMBERS or unpacked > _MAX_JSON_BYTES + _MAX_GROWTH * file.stat().st_size:
            raise _refusal(_TOO_MUCH)
        digests = _manifest(archive).files
        _check_names(members, digests)
        for name, digest in digests.items():
            _extract(archive, name, digest, folder / name)
    for name in digests:
        _check_content(name, folder, digests[name], pictures_at_hand)
    return sorted(digests)


def _refusal(phrase: Text, name: str = "", **gaps: object) -> FileError:
    return FileError(_REFUSED.fill(why=phrase.fill(name=printable(name[:100]), **gaps) if name else phrase))


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (*_ZIP_ERRORS, RecursionError):
        raise _refusal(_DAMAGED, name) from None


def _manifest(archive: ZipFile) -> Manifest:
    if MANIFEST not in archive.namelist():
        raise _refusal(_NO_MANIFEST)
    _check_member(archive.getinfo(MANIFEST))
    with _reading(MANIFEST), archive.open(MANIFEST) as stream:
        content = stream.read(_MAX_JSON_BYTES)
        if msgspec.json.decode(content, type=Version).format <= FORMAT:
            return msgspec.json.decode(content, type=Manifest)
    raise _refusal(_NEWER)


def _check_names(members: list[ZipInfo], digests: dict[str, str]) -> None:
    names = Counter(member.filename for member in members)
    for member in members:
        name = member.filename
        if name != MANIFEST and not (MEMBER.fullmatch(member.orig_filename) and name in digests):
            raise _refusal(_FOREIGN, member.orig_filename or "?")
        if names[name] > 1:
            raise _refusal(_TWICE, name)
        _check_member(member)
    for name in digests:
        if name not in names or name == MANIFEST:
            raise _refusal(_MISSING, name or "?")


def _check_member(member: ZipInfo) -> None:
    name, is_encrypted = member.filename, member.flag_bits & 1
    is_file = stat.S_IFMT(member.external_attr >> 16) in (0, stat.S_IFREG)
    if is_encrypted or not is_file or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise _refusal(_NOT_PLAIN, name)
    if member.header_offset < 0:
        raise _refusal(_DAMAGED, name)
    largest = _MAX_JSON_BYTES if name.endswith(".json") else MAX_BYTES + 1000
    if not name.startswith("games/") and member.file_size > largest:
        raise _refusal(_TOO_LARGE, name)


def _extract(archive: ZipFile, name: str, digest: str, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb+") as target:
        with _reading(name), archive.open(name) as source:
            shutil.copyfileobj(source, target)
        target.seek(0)
        if file_digest(target, "sha256").hexdigest() != digest:
            raise _refusal(_DAMAGED, name)


def _check_content(name: str, folder: Path, digest: str, pictures_at_hand: Pictures) -> None:
    """Opens a member as the program will."""
    path = folder / name
    try:
        if name == GROUP_SETTINGS_FILE:
            msgspec.json.decode(path.read_bytes(), type=GroupSettings)
        elif name.startswith("games/"):
            with closing(Journal.snapshot(path)) as journal:
                journal.check()
                journal.check_records()
                GameState.resume(journal)
        elif name.startswith("library/"):
            sections_of(Library(folder / "library"))[path.parent.name].get(path.stem, "en")
        elif digest != path.name or (
            digest not in pictures_at_hand and Pictures(folder / "tiled").unpack(path.read_bytes()) != digest
        ):
            raise ValueError(name)
    except (FileError, StorageError) as error:
        why = Text(*(error.reason.say(language).replace(printable(str(path)), name) for language in LANGUAGES))
        raise _refusal(_UNUSABLE, name, why=why) from None
    except (ValueError, RecursionError):
        raise _refusal(_DAMAGED, name) from None
