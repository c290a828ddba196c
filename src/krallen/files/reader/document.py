"""YAML or JSON text as a tree that remembers its lines, read within the limits on size, depth and aliases."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from krallen.engine.scene import MAX_CREATURES
from krallen.engine.sheet import KeyPath
from krallen.engine.spelling import quoted
from krallen.files.errors import FileError
from krallen.files.reader.tokens import Block, PlainScalar, Token, tokens_of
from krallen.words import Text

MAX_BYTES = 5 * 2**20
MAX_ENTRIES = 20_000
MAX_DEPTH = 20
TOO_DEEP = Text(
    "This is nested too deep: {limit} levels are the limit.",
    "Das ist zu tief verschachtelt: Die Grenze sind {limit} Ebenen.",
).fill(limit=MAX_DEPTH)
TOO_MANY = Text("These are too many: {limit} is the limit.", "Das sind zu viele: Die Grenze ist {limit}.")

_ENTRIES_OF_A_SECTION = {"creatures": MAX_CREATURES, "script": 200_000}
_WEIGHT_OF_A_VALUE = 10
"""What a value counts for, on top of its text, towards the `MAX_BYTES` that aliases may repeat."""


class LinedMapping(dict[str, object]):
    """A mapping, with the line of each key."""

    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}


class LinedList(list[object]):
    """A list, with the line on which each entry begins."""

    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: list[int] = []


def read_document(data: bytes | str) -> object:
    """Returns the tree of `LinedMapping`, `LinedList` and text; None if the document is empty."""
    return _Tree().grow(tokens_of(_as_text(data)))


def line_of(document: Any, path: KeyPath) -> int:
    """Returns the line of the entry at `path`, or else of the nearest one that holds it."""
    line, node = 1, document
    for part in path:
        if isinstance(node, Block) and isinstance(part, int):
            return line + 1 + part
        if part not in (
            range(len(node)) if isinstance(node, LinedList) else node if isinstance(node, LinedMapping) else ()
        ):
            break
        line, node = node.lines[part], node[part]
    return line


def _as_text(data: bytes | str) -> str:
    if isinstance(data, str):
        data = data[: MAX_BYTES + 1].encode(errors="surrogatepass")
    if len(data) > MAX_BYTES:
        raise FileError(
            Text("The file is too large: 5 MB is the limit.", "Die Datei ist zu groß: Die Grenze ist 5 MB.")
        )
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        reason = Text(
            "This is not UTF-8 text. Save the file with the encoding UTF-8.",
            "Das ist kein UTF-8-Text. Speichere die Datei mit der Kodierung UTF-8.",
        )
        raise FileError(reason, line=error.object.count(b"\n", 0, error.start) + 1) from None
    # Nobody sees the spaces at the end of a line, so they must not matter, as they would in a block of text.
    return "\n".join(line.rstrip(" \t") for line in text.replace("\r\n", "\n").replace("\r", "\n").split("\n"))


@dataclass(slots=True)
class _Value:
    """A value with what it would come to if its aliases were written out."""

    content: object
    weight: int
    height: int = 0


@dataclass(slots=True)
class _Open:
    """A mapping or a list whose end has not come yet."""

    branch: LinedMapping | LinedList
    line: int
    anchor: str | None
    key: str | None = None
    key_line: int = 0
    weight: int = _WEIGHT_OF_A_VALUE
    height: int = 1


class _Tree:
    def __init__(self) -> None:
        self.open: list[_Open] = []
        self.anchors: dict[str, _Value] = {}
        self.repeated = 0

    def grow(self, tokens: Iterator[Token]) -> object:
        root = None
        for kind, text, line, anchor in tokens:
            if root is not None and not self.open:
                if kind == "scalar" and not text:
                    continue
                reason = Text("A second document begins here.", "Hier beginnt ein zweites Dokument.")
                raise FileError(reason, line=line)
            if kind == "scalar":
                value = _Value(text, _WEIGHT_OF_A_VALUE + len(text))
            elif kind == "alias":
                value = self._repeat(text, line)
            elif kind == "end":
                done = self.open.pop()
                self._merge(done.branch)
                value, line, anchor = _Value(done.branch, done.weight, done.height), done.line, done.anchor
            else:
                self._check_depth(1, line)
                self.open.append(_Open(LinedMapping() if kind == "table" else LinedList(), line, anchor))
                continue
            if anchor is not None:
                self.anchors[anchor] = value
            if self.open:
                self._attach(self.open[-1], value, line)
            else:
                root = value.content
        return root

    def _attach(self, parent: _Open, value: _Value, line: int) -> None:
        parent.weight += value.weight
        if value.height >= parent.height:
            parent.height = value.height + 1
        branch = parent.branch
        # A horde is refused here, and not once all of it has been read.
        if len(branch) >= MAX_CREATURES and parent.key is None and len(branch) >= (limit := self._most_entries()):
            raise self._error(TOO_MANY.fill(limit=limit), line)
        if isinstance(branch, LinedList):
            branch.lines.append(line)
            branch.append(value.content)
        elif parent.key is not None:
            branch[parent.key], branch.lines[parent.key] = value.content, parent.key_line
            parent.key = None
        elif not isinstance(value.content, str):
            raise self._error(Text("A key must be a word.", "Ein Schlüssel muss ein Wort sein."), line)
        else:
            parent.key, parent.key_line = value.content, line
            if parent.key in branch:
                reason = Text(
                    "This key is a duplicate: it is already in line {line}.",
                    "Dieser Schlüssel ist doppelt: Er steht schon in Zeile {line}.",
                )
                raise self._error(reason.fill(line=branch.lines[parent.key]), line)

    def _most_entries(self) -> int:
        section = self.open[0].key if len(self.open) == 2 else None
        return _ENTRIES_OF_A_SECTION.get((section or "").casefold(), MAX_ENTRIES)

    def _repeat(self, anchor: str, line: int) -> _Value:
        value = self.anchors.get(anchor)
        if value is None:
            reason = Text(
                "The alias {alias} has no finished anchor before it. If it is text, put it in quotation marks.",
                "Vor dem Alias {alias} steht kein fertiger Anker. Ist es Text, setze ihn in Anführungszeichen.",
            )
            raise self._error(reason.fill(alias=quoted(f"*{anchor}")), line)
        self._check_depth(value.height, line)
        self.repeated += value.weight
        if self.repeated > MAX_BYTES:
            reason = Text(
                "The aliases repeat too much: written out, they would pass the limit of 5 MB.",
                "Die Aliasse wiederholen zu viel: Ausgeschrieben überstiegen sie die Grenze von 5 MB.",
            )
            raise self._error(reason, line)
        return value

    def _merge(self, branch: LinedMapping | LinedList) -> None:
        """Replaces `<<` with the entries of its mappings, in its place. The mapping's own entries win."""
        if not isinstance(branch, LinedMapping) or not any(key == "<<" and type(key) is PlainScalar for key in branch):
            return
        own = dict(branch)
        branch.clear()
        for key, value in own.items():
            if key != "<<":
                branch[key] = value
                continue
            for source in value if isinstance(value, LinedList) else [value]:
                if not isinstance(source, LinedMapping):
                    reason = Text(
                        "`<<` takes a mapping, as in `<<: *rat`.", "`<<` braucht Schlüssel, etwa `<<: *ratte`."
                    )
                    raise self._error(reason, branch.lines[key])
                for merged in source:
                    branch.setdefault(merged, source[merged])
                    branch.lines.setdefault(merged, source.lines[merged])

    def _check_depth(self, height: int, line: int) -> None:
        if len(self.open) + height > MAX_DEPTH:
            raise self._error(TOO_DEEP, line)

    def _error(self, reason: Text, line: int) -> FileError:
        parts = (len(level.branch) if isinstance(level.branch, LinedList) else level.key for level in self.open)
        return FileError(reason, line=line, path=tuple(part for part in parts if part is not None)[:4])
