"""What the engine's types say about a file: which keys there are, and what each may hold, also in words."""

from functools import cache
from typing import Any

from msgspec import Struct
from msgspec import inspect as types

from krallen.engine.command import Command
from krallen.engine.scene import Scene
from krallen.engine.sheet import Entry, Sheet
from krallen.rules.rulings.editing import EditScene, Set
from krallen.words import Text, verbatim

EDITS: dict[type[Command], type[Entry]] = {Set: Sheet, EditScene: Scene}
"""The commands with `changes`, and whose keys those are."""

SEQUENCES = (types.VarTupleType, types.TupleType)
MAPPINGS = (types.StructType, types.DictType)


@cache
def fields_of(kind: type[Struct]) -> dict[str, types.Field]:
    """Returns the keys that a file may give. A command's options are not among them: they have a type of their own."""
    shape = types.type_info(kind)
    assert isinstance(shape, types.StructType)
    return {field.name: field for field in shape.fields if not (field.name == "options" and issubclass(kind, Command))}


def options_of(shape: types.Type) -> tuple[types.Type, ...]:
    return shape.types if isinstance(shape, types.UnionType) else (shape,)


def is_command(shape: types.Type) -> bool:
    return isinstance(shape, types.StructType) and shape.tag is not None


def may_be_empty(shape: types.Type) -> bool:
    """Returns whether an entry of this shape can be written as its id alone."""
    return any(
        isinstance(option, types.NoneType)
        or (isinstance(option, types.StructType) and not any(field.required for field in option.fields))
        for option in options_of(shape)
    )


def in_words(shape: types.Type) -> Text:
    """Returns what a value of this shape looks like."""
    words = list(dict.fromkeys(_option_in_words(option) for option in options_of(shape)))
    if len(words) > 1 and _NOTHING in words:
        words.remove(_NOTHING)
    return Text(" or ".join(word.en for word in words), " oder ".join(word.de for word in words))


_NOTHING = Text("nothing", "nichts")


def _option_in_words(shape: Any) -> Text:
    match shape:
        case types.IntType(ge=None) | types.IntType(le=None):
            return Text("a whole number", "eine ganze Zahl")
        case types.IntType():
            words = Text("a whole number from {least} to {most}", "eine ganze Zahl von {least} bis {most}")
            return words.fill(least=shape.ge, most=shape.le)
        case types.FloatType():
            return Text("a number", "eine Zahl")
        case types.BoolType():
            return Text("true or false", "true oder false")
        case types.LiteralType():
            *others, last = map(str, shape.values)
            words = Text("{others} or {last}", "{others} oder {last}")
            return words.fill(others=", ".join(others), last=last) if others else verbatim(last)
        case types.StrType(pattern=None):
            return Text("text", "Text")
        case types.StrType():
            return Text("a square such as B2", "ein Feld wie B2")
        case types.TupleType():
            return Text("a list of {count}", "eine Liste mit {count} Einträgen").fill(count=len(shape.item_types))
        case types.VarTupleType():
            return Text("a list", "eine Liste")
        case types.NoneType():
            return _NOTHING
    return Text("a mapping of `key: value`", "eine Zuordnung aus `Schlüssel: Wert`")
