"""What an archive may hold, and under which names."""

import re
from collections import Counter
from hashlib import sha256
from typing import Any

from msgspec import Struct

from krallen.files.library import Library, LibrarySection
from krallen.words import LANGUAGES, Text, listed

FORMAT = 1
MANIFEST = "krallen-backup.json"

_GAME_ID = re.compile(r"(?!(?:con|prn|aux|nul|com[0-9]|lpt[0-9])\b)[0-9a-z][0-9a-z-]{0,79}")
"""What is a file's name on every system, Windows included, and differs from the others in more than case."""
MEMBER = re.compile(
    rf"games/{_GAME_ID.pattern}\.krallen"
    r"|library/(?:creatures|parties|maps|encounters|abilities|conditions)/[0-9a-f]{16}\.json"
    r"|pictures/[0-9a-f]{64}"
    r"|habits\.json"
)

_KINDS = {
    "games": (Text("1 game", "1 Spiel"), Text("{n} games", "{n} Spiele")),
    "library": (
        Text("1 library entry", "1 Bibliothekseintrag"),
        Text("{n} library entries", "{n} Bibliothekseinträge"),
    ),
    "pictures": (Text("1 picture", "1 Bild"), Text("{n} pictures", "{n} Bilder")),
}


class Version(Struct):
    format: int


class Manifest(Version):
    files: dict[str, str]
    """The SHA-256 of every other member, by its name."""


def portable_id(id: str) -> str:
    """Returns a game's id in an archive. It differs only for a file that someone has named by hand."""
    return id if _GAME_ID.fullmatch(id) else sha256(id.encode(errors="replace")).hexdigest()[:16]


def sections_of(library: Library) -> dict[str, LibrarySection[Any]]:
    """Returns the library's sections, by the names of their folders."""
    return {
        "creatures": library.creatures,
        "parties": library.parties,
        "maps": library.maps,
        "encounters": library.encounters,
        "abilities": library.abilities,
        "conditions": library.conditions,
    }


def in_words(counts: Counter[str]) -> Text:
    """Counts by the archive's folder, as in "2 games and 1 picture"."""
    parts = [(one if counts[k] == 1 else many).fill(n=counts[k]) for k, (one, many) in _KINDS.items() if counts[k]]
    return Text(*(listed([part.say(language) for part in parts]).say(language) for language in LANGUAGES))
