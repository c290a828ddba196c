"""YAML or JSON text as one stream of tokens, each with its line."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from krallen.engine.spelling import printable, quoted
from krallen.files.errors import FileError
from krallen.words import Text

Kind = Literal["scalar", "alias", "table", "row", "end"]
Token = tuple[Kind, str, int, str | None]
"""Its kind, its text, its line and its anchor."""

_SPACES_OF_THE_LAYOUT = re.compile(r"^[- \xa0]+|:\xa0", re.MULTILINE)
"""Where text copied from a web page has no-break spaces that YAML would take for letters."""
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\]\n]|[^\s,:{}\[\]"]+')


class PlainScalar(str):
    """A scalar without quotation marks. It stays text until its place shows what it is, so the id 007 is not 7."""

    __slots__ = ()


class Block(str):
    """A text that begins on the line below its `|`."""

    __slots__ = ()


_bare = lru_cache(maxsize=4096)(PlainScalar)
"""A long file says the same few words over and over."""


def tokens_of(text: str) -> Iterator[Token]:
    """Raises `FileError` on coming to something that is not YAML."""
    if text.lstrip().startswith("{"):
        if _is_json(text):
            return _json_tokens(text)
        text = text.replace("\t", " ")
    if "\xa0" in text:
        text = _SPACES_OF_THE_LAYOUT.sub(lambda gap: gap[0].replace("\xa0", " "), text)
    return _yaml_tokens(text)


def _is_json(text: str) -> bool:
    """Returns whether a text is JSON, which can be read many times faster than other YAML."""
    try:
        json.loads(text, parse_int=len, parse_float=len, object_pairs_hook=len)
    except (ValueError, RecursionError):
        return False
    return True


def _json_tokens(text: str) -> Iterator[Token]:
    line = 1
    for match in _JSON_TOKEN.finditer(text):
        word = match[0]
        if word == "\n":
            line += 1
        elif word[0] == '"':
            yield "scalar", json.loads(word) if "\\" in word else word[1:-1], line, None
        elif word in "{[":
            yield "table" if word == "{" else "row", "", line, None
        elif word in "}]":
            yield "end", "", line, None
        else:
            yield "scalar", _bare(word), line, None


def _yaml_tokens(text: str) -> Iterator[Token]:
    from ruamel.yaml import YAML, events
    from ruamel.yaml.error import YAMLError

    line = 1
    try:
        for event in YAML(typ="safe", pure=True).parse(text):
            line = event.start_mark.line + 1
            tag = getattr(event, "tag", None)
            if tag not in (None, "!", "tag:yaml.org,2002:str"):
                reason = Text("The YAML tag {tag} means nothing here.", "Das YAML-Tag {tag} bedeutet hier nichts.")
                raise FileError(reason.fill(tag=quoted(str(tag))), line=line)
            if isinstance(event, events.ScalarEvent):
                kept = Block(event.value) if event.style == "|" else event.value
                yield "scalar", kept if event.style or tag else _bare(kept), line, event.anchor
            elif isinstance(event, events.AliasEvent):
                yield "alias", event.anchor, line, None
            elif isinstance(event, events.CollectionStartEvent):
                yield "table" if isinstance(event, events.MappingStartEvent) else "row", "", line, event.anchor
            elif isinstance(event, events.CollectionEndEvent):
                yield "end", "", line, None
    except FileError:
        raise
    # The parser lets the last three escape: on `%YAML 1.3`, and on escapes that name no character.
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        raise _not_yaml(error, text, line) from None


def _not_yaml(error: Exception, text: str, line: int) -> FileError:
    if mark := getattr(error, "problem_mark", None):
        line = mark.line + 1
    elif position := getattr(error, "position", None):
        line = text.count("\n", 0, position) + 1
    problem = str(getattr(error, "problem", None) or error).split("\n")[0]
    if begun := getattr(error, "context_mark", None):
        problem += f", {getattr(error, 'context', '')} from line {begun.line + 1}"
    if "'\\t'" in problem:
        reason = Text("YAML needs spaces here, not tabs.", "YAML braucht hier Leerzeichen, keine Tabulatoren.")
    else:
        reason = Text(
            "This is not valid YAML or JSON ({problem}). Check the indentation, brackets and quotation marks.",
            "Das ist kein gültiges YAML oder JSON ({problem}). Prüfe Einrückung, Klammern und Anführungszeichen.",
        ).fill(problem=printable(problem[:200]))
    return FileError(reason, line=min(line, text.rstrip().count("\n") + 1))
