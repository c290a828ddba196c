"""Reading JSON whose shape has changed with every version of the tool that wrote it."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from krallen.engine.spelling import one_line
from krallen.words import Text

_MAX_NAME = 200
_MAX_NUMBER = 1e9
_MAX_NOTES = 40
_LEADING_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(\.[0-9]{1,20})?(?![0-9])")


class LooseJson:
    """Any JSON value, or a missing one. Asking for what is not there gives an empty answer, never an error.

    Wherever a number or a text is asked for, `{"value": …}` around it is taken off.
    """

    __slots__ = ("raw",)

    def __init__(self, raw: object = None) -> None:
        self.raw = raw

    def __getitem__(self, path: str) -> "LooseJson":
        """Returns what stands under dotted keys, as in `attributes.hp.max`."""
        raw = self.raw
        for key in path.split("."):
            raw = raw.get(key) if isinstance(raw, dict) else None
        return LooseJson(raw)

    def __bool__(self) -> bool:
        """Returns whether there is anything here. 0 and false are something."""
        return self.raw not in (None, "", [], {})

    def __iter__(self) -> Iterator["LooseJson"]:
        """Returns a list's entries, or an object's values."""
        entries = self.raw.values() if isinstance(self.raw, dict) else self.raw if isinstance(self.raw, list) else ()
        return map(LooseJson, entries)

    def pairs(self) -> list[tuple[str, "LooseJson"]]:
        return [(key, LooseJson(raw)) for key, raw in self.raw.items()] if isinstance(self.raw, dict) else []

    @property
    def real(self) -> float | None:
        """A number, or the one that a text such as `+2` or `35 feet` begins with."""
        raw = self._bare
        if isinstance(raw, str):
            match = _LEADING_NUMBER.match(raw.strip().replace("−", "-").replace("–", "-"))
            return float(match[0]) if match else None
        if isinstance(raw, int | float) and not isinstance(raw, bool) and abs(raw) < _MAX_NUMBER:
            return raw
        return None

    @property
    def number(self) -> int | None:
        real = self.real
        return None if real is None else int(real)

    @property
    def whole(self) -> int:
        """The number, where none means 0."""
        return self.number or 0

    @property
    def text(self) -> str:
        raw = self._bare
        return printable(raw) if isinstance(raw, str) else ""

    @property
    def texts(self) -> list[str]:
        """A list of texts, or a single one."""
        raw = self._bare
        entries = raw if isinstance(raw, list) else [raw]
        return [printable(entry) for entry in entries if isinstance(entry, str) and entry]

    @property
    def _bare(self) -> object:
        return self.raw.get("value") if isinstance(self.raw, dict) else self.raw


class Notes:
    """What an import left out or had to assume, each thing once."""

    def __init__(self) -> None:
        self._said: dict[Text, None] = {}

    def add(self, en: str, de: str, /, **gaps: object) -> None:
        if len(self._said) < _MAX_NOTES:
            self._said[Text(en, de).fill(**gaps)] = None
        else:
            self._said[Text("More was left out than is listed here.", "Es fehlt noch mehr, als hier steht.")] = None

    def all(self) -> tuple[Text, ...]:
        return tuple(self._said)


def note_assumed(name: str, feet: int, notes: Notes) -> None:
    notes.add(
        "The file gives no range for “{name}”; {feet} feet is assumed.",
        "Für „{name}“ nennt die Datei keine Reichweite; angenommen sind {feet} Fuß.",
        name=name,
        feet=feet,
    )


def first_number(*places: LooseJson) -> int | None:
    """Returns the number in the first place that has one."""
    return next((place.number for place in places if place.number is not None), None)


def printable(text: str) -> str:
    """Returns one line of at most 200 characters, without control codes, and with each accent joined to its letter."""
    letters = normalize("NFC", text.strip()[: 2 * _MAX_NAME])[:_MAX_NAME]
    return " ".join(one_line(letters).split())


def slug(name: str) -> str:
    """Returns `low-light-vision` for both `Low-Light Vision` and `lowLightVision`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower().replace("'", "")))
