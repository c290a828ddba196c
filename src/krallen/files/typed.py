"""From what a person wrote to the engine's types. The types lead the way, so a new key needs no change here."""

import re
from collections.abc import Iterable, Mapping
from math import isfinite
from typing import Any, TypeVar

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

from krallen.engine.commands import Command, Set
from krallen.engine.sheet_faults import KeyPath
from krallen.engine.spelling import fold, quoted, with_hint
from krallen.files.document import MAX_DEPTH, TOO_MANY, Bare
from krallen.files.errors import FileFault
from krallen.files.shapes import (
    COMMANDS,
    EDITS,
    MAPPINGS,
    SEQUENCES,
    fields_of,
    in_words,
    is_command,
    may_be_empty,
    needs_who,
    options_of,
)
from krallen.files.vocabulary import CHOICE_WORDS
from krallen.words import Text, verbatim

S = TypeVar("S", bound=Struct)
Written = dict[KeyPath, str | int]
"""For the path of each key that was put right, how it was written."""

_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TRUTHS = {"true": True, "yes": True, "ja": True, "false": False, "no": False, "nein": False}
_WHOLE = re.compile(r"[-+]?[0-9]{1,40}")
_OTHER_BASE = re.compile(r"0x[0-9a-fA-F]{1,32}|0o[0-7]{1,40}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,40}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LARGEST = 2**63 - 1
_NO_MATCH = object()


class Typist:
    """Reads one document. Its faults carry the path as it was put right; `written` leads back to the original."""

    def __init__(self) -> None:
        self.written: Written = {}

    def struct(self, kind: type[S], raw: object, path: KeyPath = ()) -> S:
        fields = fields_of(kind)
        return self._build(kind, self._keyed(raw, fields, path), path)

    def command(self, raw: object, path: KeyPath = ()) -> Command:
        spellings = {str(key).strip().casefold(): key for key in _mapping(raw, path)}
        if "do" not in spellings:
            reason = Text("A command needs `do`, as in `do: attack`.", "Ein Befehl braucht `do`, etwa `do: attack`.")
            raise FileFault(reason, path=path)
        self.written[*path, "do"] = spellings["do"]
        verb = self._value(_mapping(raw, path)[spellings["do"]], types.StrType(), (*path, "do"))
        kind = COMMANDS.get(fold(verb))
        if kind is None:
            reason = Text("There is no command {verb}.", "Es gibt keinen Befehl {verb}.").fill(verb=quoted(verb))
            raise FileFault(with_hint(reason, verb, COMMANDS), path=(*path, "do"))
        own = fields_of(kind)
        inline = fields_of(EDITS[Set]) if kind is Set else {}
        entries = self._keyed(raw, {"do": None, **own, **inline}, path)
        del entries["do"]
        changes = {key: entries.pop(key) for key in list(entries) if key not in own}
        if kind in EDITS and (changes or "changes" in entries):
            edited, inner = fields_of(EDITS[kind]), (*path, "changes")
            nested = self._fields(edited, self._keyed(entries.get("changes", {}), edited, inner), inner)
            entries["changes"] = _Ready(nested | self._fields(edited, changes, path))
        command = self._build(kind, entries, path)
        if command.who is None and needs_who(kind):
            reason = Text("`{do}` needs `who`: the creature that does it.", "`{do}` braucht `who`: wer es tut.")
            raise FileFault(reason.fill(do=command.do), path=(*path, "who"))
        return command

    def _keyed(self, raw: object, known: Mapping[str, object], path: KeyPath) -> dict[str, object]:
        entries: dict[str, object] = {}
        for spelling, value in _mapping(raw, path).items():
            key = str(spelling).strip().casefold()
            if key not in known:
                raise FileFault(_unknown_key(str(spelling), known), path=(*path, str(spelling)))
            self._enter(entries, key, spelling, path)
            entries[key] = value
        return entries

    def _enter(self, entries: Mapping[Any, object], key: str, spelling: Any, path: KeyPath) -> None:
        if key != spelling or key in entries:
            self.written[*path, key] = spelling
        if key in entries:
            raise twice(key, path)

    def _build(self, kind: type[S], entries: dict[str, object], path: KeyPath) -> S:
        fields = fields_of(kind)
        values = self._fields(fields, entries, path)
        for field in fields.values():
            if field.required and field.name not in values:
                reason = Text("`{key}` is missing. It takes {what}.", "`{key}` fehlt. Dorthin gehört: {what}.")
                raise FileFault(reason.fill(key=field.name, what=in_words(field.type)), path=(*path, field.name))
        return kind(**values)

    def _fields(self, fields: dict[str, types.Field], entries: dict[str, object], path: KeyPath) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, raw in entries.items():
            field = fields[key]
            if isinstance(raw, _Ready):
                values[key] = dict(raw)
            elif _is_null(raw) and field.default in ("", ()):
                values[key] = field.default
            elif _is_null(raw) and field.default_factory is not NODEFAULT:
                values[key] = field.default_factory()
            else:
                values[key] = self._value(raw, field.type, (*path, key))
        return values

    def _value(self, raw: object, shape: types.Type, path: KeyPath) -> Any:
        options = options_of(shape)
        if is_command(options[0]):
            return self.command(raw, path)
        if isinstance(shape, types.AnyType):
            return self._anything(raw, path)
        if _is_null(raw):
            if _first(options, types.NoneType):
                return None
            if may_be_empty(shape):
                raw = {}
        if isinstance(raw, Mapping):
            if option := _first(options, MAPPINGS):
                if isinstance(option, types.StructType):
                    return self.struct(option.cls, raw, path)
                return self._dict(((key, key, value) for key, value in raw.items()), option, path)
        elif isinstance(raw, list | tuple):
            if option := _first(options, SEQUENCES):
                return self._tuple(raw, option, path)
        elif not _is_null(raw) and (value := _scalar(raw, options, path)) is not _NO_MATCH:
            return value
        return self._shorthand(raw, shape, path)

    def _shorthand(self, raw: object, shape: types.Type, path: KeyPath) -> Any:
        """One entry in place of a list, or a list of ids in place of a mapping."""
        options = [option for option in options_of(shape) if not isinstance(option, types.NoneType)]
        if len(options) == 1 and not _is_null(raw):
            if isinstance(options[0], types.VarTupleType):
                return self._tuple([raw], options[0], path)
            if isinstance(options[0], types.DictType) and may_be_empty(options[0].value_type):
                return self._dict(_listed(raw if isinstance(raw, list | tuple) else [raw]), options[0], path)
        raise _mismatch(raw, shape, path)

    def _dict(self, entries: Iterable[tuple[Any, Any, Any]], shape: types.DictType, path: KeyPath) -> dict[str, Any]:
        """`entries` gives each one's place as written, its key and its value."""
        values: dict[str, Any] = {}
        for place, spelling, raw in entries:
            # A key is never null: it is just text.
            word = str(spelling) if isinstance(spelling, str) else spelling
            key = self._value(word, shape.key_type, (*path, place if isinstance(place, int) else str(place)))
            self._enter(values, key, place, path)
            if shape.max_length is not None and len(values) == shape.max_length:
                raise _too_many(shape.max_length, (*path, key))
            values[key] = self._value(raw, shape.value_type, (*path, key))
        return values

    def _tuple(self, raw: list[Any] | tuple[Any, ...], shape: Any, path: KeyPath) -> tuple[Any, ...]:
        if isinstance(shape, types.TupleType):
            if len(raw) != len(shape.item_types):
                raise _mismatch(raw, shape, path)
            return tuple(self._value(raw[place], item, (*path, place)) for place, item in enumerate(shape.item_types))
        if shape.max_length is not None and len(raw) > shape.max_length:
            raise _too_many(shape.max_length, path)
        if len(raw) < (shape.min_length or 0):
            raise FileFault(Text("This list must not be empty.", "Diese Liste darf nicht leer sein."), path=path)
        return tuple([self._value(item, shape.item_type, (*path, place)) for place, item in enumerate(raw)])

    def _anything(self, raw: object, path: KeyPath) -> object:
        if len(path) > MAX_DEPTH:
            raise FileFault(Text("This is nested too deep.", "Das ist zu tief verschachtelt."), path=path[:4])
        if isinstance(raw, Mapping):
            return self._dict(((key, key, value) for key, value in raw.items()), _ANY_MAPPING, path)
        if isinstance(raw, list | tuple):
            return [self._anything(item, (*path, place)) for place, item in enumerate(raw)]
        return self._value(raw, _ANY_SCALAR, path)


class _Ready(dict[str, object]):
    """Changes that have been read already."""


_ANY_MAPPING = types.DictType(types.StrType(), types.AnyType())
_ANY_SCALAR = types.UnionType((types.NoneType(), types.BoolType(), types.IntType(), types.FloatType(), types.StrType()))


def twice(key: str, path: KeyPath) -> FileFault:
    reason = Text("{key} is given twice.", "{key} kommt doppelt vor.")
    return FileFault(reason.fill(key=quoted(key)), path=(*path, key))


def _first(options: tuple[types.Type, ...], kinds: Any) -> Any:
    for option in options:
        if isinstance(option, kinds):
            return option
    return None


def _is_null(raw: object) -> bool:
    return raw is None or (type(raw) is Bare and raw in _NULLS)


def _mapping(raw: object, path: KeyPath) -> Mapping[Any, object]:
    if not isinstance(raw, Mapping):
        raise _mismatch(raw, _ANY_MAPPING, path)
    return raw


def _listed(items: Iterable[object]) -> Iterable[tuple[int, object, object]]:
    for place, item in enumerate(items):
        if isinstance(item, Mapping):
            yield from ((place, key, value) for key, value in item.items())
        else:
            yield place, item, None


def _meaning(raw: object) -> object:
    """The number or truth value that a scalar stands for, if any."""
    if type(raw) is Bare:
        if _WHOLE.fullmatch(raw):
            return int(raw)
        if _OTHER_BASE.fullmatch(raw):
            return int(raw, 0)
        if not _DECIMAL.fullmatch(raw):
            return _TRUTHS.get(raw.lower(), raw)
        raw = float(raw)
    return int(raw) if isinstance(raw, float) and raw.is_integer() else raw


def _scalar(raw: object, options: tuple[types.Type, ...], path: KeyPath) -> object:
    """The scalar as the first option that it fits. Text comes last, and a number is only text where none is wanted."""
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
            return _NO_MATCH
        elif isinstance(option, types.FloatType) and is_number:
            return float(meaning)  # type: ignore[arg-type]
        elif isinstance(option, types.BoolType) and type(meaning) is bool:
            return meaning
        elif isinstance(option, types.LiteralType):
            if is_whole and meaning in option.values:
                return meaning
            if isinstance(raw, str):
                word = fold(raw)
                if (choice := word if word in option.values else CHOICE_WORDS.get(word)) in option.values:
                    return choice
    if text is not None and (isinstance(raw, str) or is_number):
        return _text(str(raw), text, path)
    return _NO_MATCH


def _text(text: str, shape: types.StrType, path: KeyPath) -> object:
    if shape.pattern is not None:  # Only squares have one.
        return text.strip().upper() if re.fullmatch(shape.pattern, text.strip()) else _NO_MATCH
    if shape.max_length is not None and len(text) > shape.max_length:
        reason = Text(
            "This is too long: {limit} characters are the limit.", "Das ist zu lang: Die Grenze sind {limit} Zeichen."
        )
        raise FileFault(reason.fill(limit=shape.max_length), path=path)
    if shape.min_length and not text.strip():
        raise FileFault(Text("This must not be empty.", "Das darf nicht leer sein."), path=path)
    if _SURROGATE.search(text):
        raise FileFault(Text("This holds half a character.", "Hier steht ein halbes Zeichen."), path=path)
    return text


def _unknown_key(key: str, known: Iterable[str]) -> Text:
    reason = Text("The key {key} is unknown here.", "Den Schlüssel {key} gibt es hier nicht.").fill(key=quoted(key))
    if ":" in key:
        hint = Text("Put a space after the colon.", "Setze ein Leerzeichen hinter den Doppelpunkt.")
        return Text("{reason} {hint}", "{reason} {hint}").fill(reason=reason, hint=hint)
    return with_hint(reason, key, known)


def _too_many(limit: int, path: KeyPath) -> FileFault:
    return FileFault(TOO_MANY.fill(limit=limit), path=path)


def _mismatch(raw: object, shape: types.Type, path: KeyPath) -> FileFault:
    reason = Text("Expected {what}, but found {found}.", "Erwartet wird {what}, doch hier steht {found}.")
    reason = reason.fill(what=in_words(shape), found=_found(raw))
    literals = [option for option in options_of(shape) if isinstance(option, types.LiteralType)]
    choices = [value for option in literals for value in option.values if isinstance(value, str)]
    if choices and isinstance(raw, str):
        reason = with_hint(reason, raw, choices, listing=False)
    return FileFault(reason, path=path)


def _found(raw: object) -> Text:
    if _is_null(raw):
        return Text("nothing", "nichts")
    if isinstance(raw, Mapping):
        return Text("a mapping", "eine Zuordnung")
    if isinstance(raw, list | tuple):
        return Text("a list of {count}", "eine Liste der Länge {count}").fill(count=len(raw))
    if isinstance(raw, int) and abs(raw) > _LARGEST:
        return Text("a huge number", "eine riesige Zahl")
    if isinstance(raw, bool):
        return verbatim(str(raw).lower())
    if isinstance(raw, str) and not isinstance(_meaning(Bare(raw)), str) and type(raw) is not Bare:
        words = Text("{text} as text, in quotation marks", "{text} als Text, in Anführungszeichen")
        return words.fill(text=quoted(raw))
    return quoted(str(raw))
