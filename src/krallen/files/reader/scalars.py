"""Single values: what a bare word or number means in its place, and what to say if it does not fit there."""

import re
from collections.abc import Mapping
from math import isfinite
from typing import Any

from msgspec import inspect as types

from krallen.engine.sheet import KeyPath
from krallen.engine.spelling import fold, quoted, with_hint
from krallen.files.errors import FileError
from krallen.files.reader.tokens import PlainScalar
from krallen.files.reader.vocabulary import Words
from krallen.files.shapes import in_words, options_of
from krallen.words import Text, verbatim

_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TRUTHS = {"true": True, "yes": True, "ja": True, "false": False, "no": False, "nein": False}
_WHOLE = re.compile(r"[-+]?[0-9]{1,40}")
_OTHER_BASE = re.compile(r"0x[0-9a-fA-F]{1,32}|0o[0-7]{1,40}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,40}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LARGEST = 2**63 - 1
NO_MATCH = object()


def is_null(raw: object) -> bool:
    return raw is None or (type(raw) is PlainScalar and raw in _NULLS)


def _meaning(raw: object) -> Any:
    """Returns the number or truth value that a scalar stands for, if any."""
    if type(raw) is PlainScalar:
        if _WHOLE.fullmatch(raw):
            return int(raw)
        if _OTHER_BASE.fullmatch(raw):
            return int(raw, 0)
        if not _DECIMAL.fullmatch(raw):
            return _TRUTHS.get(raw.lower(), raw)
        raw = float(raw)
    return int(raw) if isinstance(raw, float) and raw.is_integer() else raw


def scalar(raw: object, options: tuple[types.Type, ...], path: KeyPath, choices: Words) -> object:
    """Returns the scalar as the first option that it fits, or `NO_MATCH`. Text is tried last."""
    meaning = _meaning(raw)
    is_whole = type(meaning) is int and abs(meaning) <= _LARGEST
    is_number = is_whole or (type(meaning) is float and isfinite(meaning))
    text: Any = None
    for option in options:
        if isinstance(option, types.StrType):
            text = option
        elif isinstance(option, types.IntType) and type(meaning) is int:
            if is_whole and (option.ge is None or meaning >= option.ge) and (option.le is None or meaning <= option.le):
                return meaning
            return NO_MATCH
        elif isinstance(option, types.FloatType) and is_number:
            return float(meaning)
        elif isinstance(option, types.BoolType) and type(meaning) is bool:
            return meaning
        elif isinstance(option, types.LiteralType):
            if is_whole and meaning in option.values:
                return meaning
            if isinstance(raw, str):
                word = fold(raw)
                if (choice := word if word in option.values else choices.get(word)) in option.values:
                    return choice
    if text is not None and (isinstance(raw, str) or is_number):
        return _text(str(raw), text, path)
    return NO_MATCH


def _text(text: str, shape: types.StrType, path: KeyPath) -> object:
    if shape.pattern is not None:  # Only squares have one.
        return text.strip().upper() if re.fullmatch(shape.pattern, text.strip()) else NO_MATCH
    if shape.max_length is not None and len(text) > shape.max_length:
        reason = Text(
            "This is too long: {limit} characters are the limit.", "Das ist zu lang: Die Grenze sind {limit} Zeichen."
        )
        raise FileError(reason.fill(limit=shape.max_length), path=path)
    if shape.min_length and not text.strip():
        raise FileError(Text("This must not be empty.", "Das darf nicht leer sein."), path=path)
    if _SURROGATE.search(text):
        raise FileError(Text("This holds half a character.", "Hier steht ein halbes Zeichen."), path=path)
    return text


def mismatch(raw: object, shape: types.Type, path: KeyPath) -> FileError:
    reason = Text("Expected {what}, but found {found}.", "Erwartet wird {what}, doch hier steht {found}.")
    reason = reason.fill(what=in_words(shape), found=_found(raw))
    literals = [option for option in options_of(shape) if isinstance(option, types.LiteralType)]
    choices = [value for option in literals for value in option.values if isinstance(value, str)]
    if choices and isinstance(raw, str):
        reason = with_hint(reason, raw, choices, listing=False)
    return FileError(reason, path=path)


def _found(raw: object) -> Text:
    if is_null(raw):
        return Text("nothing", "nichts")
    if isinstance(raw, Mapping):
        return Text("a mapping", "eine Zuordnung")
    if isinstance(raw, list | tuple):
        return Text("a list of {count}", "eine Liste der Länge {count}").fill(count=len(raw))
    if isinstance(raw, int) and abs(raw) > _LARGEST:
        return Text("a huge number", "eine riesige Zahl")
    if isinstance(raw, bool):
        return verbatim(str(raw).lower())
    if isinstance(raw, str) and not isinstance(_meaning(PlainScalar(raw)), str) and type(raw) is not PlainScalar:
        words = Text("{text} as text, in quotation marks", "{text} als Text, in Anführungszeichen")
        return words.fill(text=quoted(raw))
    return quoted(str(raw))
