"""From what a person wrote to the engine's types. The types lead the way, so a new key needs no change here."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar, cast

from msgspec import NODEFAULT, Struct, structs
from msgspec import inspect as types

from krallen.engine.command import Command, Options
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import FILE_ONLY_KEYS
from krallen.engine.sheet import Entry, KeyPath, Sheet
from krallen.engine.spelling import fold, quoted, with_hint
from krallen.files.errors import FileError
from krallen.files.reader.document import MAX_DEPTH, TOO_DEEP, TOO_MANY
from krallen.files.reader.scalars import NO_MATCH, is_null, mismatch, scalar
from krallen.files.reader.vocabulary import vocabulary_of
from krallen.files.shapes import EDITS, MAPPINGS, SEQUENCES, fields_of, in_words, is_command, may_be_empty, options_of
from krallen.rules.data import as_foreign_command, command_data, command_from, game_with, options_type_with
from krallen.rules.registry import ruleset, ruleset_ids
from krallen.rules.rulings.editing import Set
from krallen.words import Text

S = TypeVar("S", bound=Struct)
Spellings = dict[KeyPath, str | int]
"""For the path of each key that was normalised, how it was written."""


_ENGINE = "krallen.engine"
_OTHER_WORDS = {"dc": "difficulty", "sg": "difficulty"}
"""What is meant by a wrong key that is spelt nothing like the right one."""
_OF_ANOTHER_GAME = Text(
    "`{key}` belongs to {other}, but this encounter has `rules: {game}`.",
    "`{key}` gehört zu {other}, aber diese Begegnung hat `rules: {game}`.",
)


class _ForeignKeyError(FileError):
    """An entry has a key of another game, with a value that would matter there."""


class DocumentReader:
    """Reads one document. Its errors carry the path as it was normalised; `spellings` leads back to the original."""

    def __init__(self, rules: Ruleset) -> None:
        self.spellings: Spellings = {}
        self._rules = rules
        self._choices = vocabulary_of(rules).choices

    def struct(self, kind: type[S], raw: object, path: KeyPath = ()) -> S:
        """Returns an entry, as the game's own subclass if it has one."""
        own: Any = self._rules.own_type(kind) if issubclass(kind, Entry) else kind
        return cast("S", self._build(own, self._keyed(self._own_keys(own, raw, path), fields_of(own), path), path))

    def _own_keys(self, kind: type[Struct], raw: object, path: KeyPath) -> Mapping[Any, object]:
        """Returns the entries without those of another game that change nothing. Its other keys are errors."""
        entries = dict(_mapping(raw, path))
        base: type[Entry] = next((one for one in kind.__mro__ if one.__module__.startswith(_ENGINE)), Entry)
        if base is not Entry and (unknown := [one for one in entries if _key(one) not in fields_of(kind)]):
            for other in map(ruleset, ruleset_ids()):
                theirs = fields_of(other.own_type(base))
                for spelling in (one for one in unknown if _key(one) in theirs and one in entries):
                    key = _key(spelling)
                    if self._matters(spelling, entries.pop(spelling), other, theirs[key], base, path):
                        reason = _OF_ANOTHER_GAME.fill(key=key, other=other.name, game=self._rules.id)
                        raise _ForeignKeyError(reason, path=(*path, key))
        return entries

    def _own_command_keys(self, kind: type[Command], raw: object, path: KeyPath) -> Mapping[Any, object]:
        """Returns a command's entries without those of another game that change nothing."""
        entries = dict(_mapping(raw, path))
        own = {"do", *fields_of(kind), *fields_of(self._rules.own_type(Options))}
        if unknown := [one for one in entries if _key(one) not in own]:
            for other in map(ruleset, ruleset_ids()):
                same_verb = other.commands.get(str(kind.__struct_config__.tag), Command)
                theirs = fields_of(same_verb) | fields_of(other.own_type(Options))
                for spelling in (one for one in unknown if _key(one) in theirs and one in entries):
                    matters = self._matters(spelling, entries[spelling], other, theirs[_key(spelling)], Command, path)
                    if not matters or kind not in self._rules.actions:
                        del entries[spelling]
        return entries

    def _matters(
        self, spelling: str, raw: object, other: Ruleset, field: types.Field, base: type[Entry], path: KeyPath
    ) -> bool:
        """Returns whether another game's key is neither at its default nor ignored. It must be well formed."""
        self.spellings[*path, field.name] = spelling
        value = self._reader_for(other)._fields({field.name: field}, {field.name: raw}, path)[field.name]
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        return value != default and field.name not in self._rules.ignored_keys.get(base, ())

    def _reader_for(self, other: Ruleset) -> "DocumentReader":
        reader = DocumentReader(other)
        reader.spellings = self.spellings
        return reader

    def command(self, raw: object, path: KeyPath = ()) -> Command:
        """Returns a command. One that only another game has comes back as that game's, for the referee to refuse."""
        verb = self._verb(raw, path)
        if kind := self._rules.commands.get(fold(verb)):
            raw = self._own_command_keys(kind, raw, path)
        keys = [_key(key) for key in _mapping(raw, path)]
        game = game_with(fold(verb), keys, self._rules) or game_with(fold(verb), (), self._rules)
        if game is None:
            reason = Text("There is no command {verb}.", "Es gibt keinen Befehl {verb}.").fill(verb=quoted(verb))
            raise FileError(with_hint(reason, verb, self._rules.commands), path=(*path, "do"))
        if game is not self._rules:
            return command_from(command_data(self._reader_for(game).command(raw, path)), self._rules)
        try:
            return self._own_command(game.commands[fold(verb)], raw, path)
        except _ForeignKeyError:
            written = {_key(key): self._anything(value, (*path, key)) for key, value in _mapping(raw, path).items()}
            if foreign := as_foreign_command(written | {"do": fold(verb)}, game):
                return foreign
            raise

    def _verb(self, raw: object, path: KeyPath) -> str:
        for spelling, verb in _mapping(raw, path).items():
            if _key(spelling) == "do":
                self.spellings[*path, "do"] = spelling
                return str(self._value(verb, types.StrType(), (*path, "do")))
        reason = Text("A command needs `do`, as in `do: attack`.", "Ein Befehl braucht `do`, etwa `do: attack`.")
        raise FileError(reason, path=path)

    def _own_command(self, kind: type[Command], raw: object, path: KeyPath) -> Command:
        game = self._rules
        if kind is Set:
            raw = self._own_keys(game.own_type(Sheet), raw, path)
        own = fields_of(kind)
        inline = fields_of(game.own_type(Sheet)) if kind is Set else {}
        options_type = options_type_with(set(map(_key, _mapping(raw, path))) - {"do", *own, *inline}, game)
        entries = self._keyed(raw, {"do": None, **own, **fields_of(options_type), **inline}, path)
        del entries["do"]
        given = {key: entries.pop(key) for key in fields_of(options_type) if key in entries}
        options = self._build(options_type, given, path)
        changes = {key: entries.pop(key) for key in list(entries) if key not in own}
        if kind in EDITS and (changes or "changes" in entries):
            edited, inner = game.own_type(EDITS[kind]), (*path, "changes")
            keys = {key: field for key, field in fields_of(edited).items() if key not in FILE_ONLY_KEYS}
            nested = self._keyed(self._own_keys(edited, entries.get("changes", {}), inner), keys, inner)
            entries["changes"] = _Ready(self._fields(keys, nested, inner) | self._fields(keys, changes, path))
        command = self._build(kind, entries, path)
        if command.who is None and kind.needs_who:
            reason = Text("`{do}` needs `who`: the creature that does it.", "`{do}` braucht `who`: wer es tut.")
            raise FileError(reason.fill(do=command.do), path=(*path, "who"))
        if kind.needs_one_of and not any(getattr(command, key) for key in kind.needs_one_of):
            raise _missing(own[kind.needs_one_of[0]], path)
        return command if options == options_type() else structs.replace(command, options=options)

    def _keyed(self, raw: object, known: Mapping[str, object], path: KeyPath) -> dict[str, object]:
        entries: dict[str, object] = {}
        for spelling, value in _mapping(raw, path).items():
            key = _key(spelling)
            if key not in known:
                raise FileError(_unknown_key(str(spelling), known), path=(*path, str(spelling)))
            self._enter(entries, key, spelling, path)
            entries[key] = value
        return entries

    def _enter(self, entries: Mapping[Any, object], key: str, spelling: Any, path: KeyPath) -> None:
        if key != spelling or key in entries:
            self.spellings[*path, key] = spelling
        if key in entries:
            raise twice(key, path)

    def _build(self, kind: type[S], entries: dict[str, object], path: KeyPath) -> S:
        fields = fields_of(kind)
        values = self._fields(fields, entries, path)
        for field in fields.values():
            if field.required and field.name not in values:
                raise _missing(field, path)
        return kind(**values)

    def _fields(self, fields: dict[str, types.Field], entries: dict[str, object], path: KeyPath) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, raw in entries.items():
            field = fields[key]
            if isinstance(raw, _Ready):
                values[key] = dict(raw)
            elif is_null(raw) and field.default in ("", ()):
                values[key] = field.default
            elif is_null(raw) and field.default_factory is not NODEFAULT:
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
        if is_null(raw):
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
        elif not is_null(raw) and (value := scalar(raw, options, path, self._choices)) is not NO_MATCH:
            return value
        return self._shorthand(raw, shape, path)

    def _shorthand(self, raw: object, shape: types.Type, path: KeyPath) -> Any:
        """Reads one entry in place of a list, or a list of ids in place of a mapping."""
        options = [option for option in options_of(shape) if not isinstance(option, types.NoneType)]
        if len(options) == 1 and not is_null(raw):
            if isinstance(options[0], types.VarTupleType):
                return self._tuple([raw], options[0], path)
            if isinstance(options[0], types.DictType) and may_be_empty(options[0].value_type):
                return self._dict(_listed(raw if isinstance(raw, list | tuple) else [raw]), options[0], path)
        raise mismatch(raw, shape, path)

    def _dict(self, entries: Iterable[tuple[Any, Any, Any]], shape: types.DictType, path: KeyPath) -> dict[str, Any]:
        """Returns a mapping. `entries` gives each one's place as written, its key and its value."""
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
                raise mismatch(raw, shape, path)
            return tuple(self._value(raw[place], item, (*path, place)) for place, item in enumerate(shape.item_types))
        if shape.max_length is not None and len(raw) > shape.max_length:
            raise _too_many(shape.max_length, path)
        if len(raw) < (shape.min_length or 0):
            raise FileError(Text("This list must not be empty.", "Diese Liste darf nicht leer sein."), path=path)
        return tuple([self._value(item, shape.item_type, (*path, place)) for place, item in enumerate(raw)])

    def _anything(self, raw: object, path: KeyPath) -> object:
        if len(path) > MAX_DEPTH:
            raise FileError(TOO_DEEP, path=path[:4])
        if isinstance(raw, Mapping):
            return self._dict(((key, key, value) for key, value in raw.items()), _ANY_MAPPING, path)
        if isinstance(raw, list | tuple):
            return [self._anything(item, (*path, place)) for place, item in enumerate(raw)]
        return self._value(raw, _ANY_SCALAR, path)


class _Ready(dict[str, object]):
    """Changes that have been read already."""


_ANY_MAPPING = types.DictType(types.StrType(), types.AnyType())
_ANY_SCALAR = types.UnionType((types.NoneType(), types.BoolType(), types.IntType(), types.FloatType(), types.StrType()))


def _key(spelling: object) -> str:
    return str(spelling).strip().casefold()


def twice(key: str, path: KeyPath) -> FileError:
    reason = Text("{key} is given twice.", "{key} kommt doppelt vor.")
    return FileError(reason.fill(key=quoted(key)), path=(*path, key))


def _first(options: tuple[types.Type, ...], kinds: Any) -> Any:
    for option in options:
        if isinstance(option, kinds):
            return option
    return None


def _mapping(raw: object, path: KeyPath) -> Mapping[Any, object]:
    if not isinstance(raw, Mapping):
        raise mismatch(raw, _ANY_MAPPING, path)
    return raw


def _listed(items: Iterable[object]) -> Iterable[tuple[int, object, object]]:
    for place, item in enumerate(items):
        if isinstance(item, Mapping):
            yield from ((place, key, value) for key, value in item.items())
        else:
            yield place, item, None


def _unknown_key(key: str, known: Collection[str]) -> Text:
    reason = Text("The key {key} is unknown here.", "Den Schlüssel {key} gibt es hier nicht.").fill(key=quoted(key))
    if ":" in key:
        hint = Text("Put a space after the colon.", "Setze ein Leerzeichen hinter den Doppelpunkt.")
        return Text("{reason} {hint}", "{reason} {hint}").fill(reason=reason, hint=hint)
    meant = _OTHER_WORDS.get(_key(key))
    return with_hint(reason, meant if meant and meant in known else key, known)


def _too_many(limit: int, path: KeyPath) -> FileError:
    return FileError(TOO_MANY.fill(limit=limit), path=path)


def _missing(field: types.Field, path: KeyPath) -> FileError:
    reason = Text("`{key}` is missing. It takes {what}.", "`{key}` fehlt. Dorthin gehört: {what}.")
    return FileError(reason.fill(key=field.name, what=in_words(field.type)), path=(*path, field.name))
