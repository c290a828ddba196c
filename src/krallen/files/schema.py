"""The JSON Schema of the encounter file, for text editors.

It knows the short forms, but only the English, lower-case spelling of keys and choices.
"""

from collections.abc import Iterable
from inspect import cleandoc
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

from krallen.engine.command import Command, Options
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.sheet import Entry
from krallen.files.shapes import EDITS, fields_of, is_command, may_be_empty, options_of
from krallen.rules.registry import ruleset, ruleset_ids
from krallen.rules.rulings.editing import Set

Schema = dict[str, Any]

_NULL = {"type": "null"}
_IGNORED = {"description": "It does nothing in this game."}


def encounter_schema(games: Iterable[str] | None = None) -> Schema:
    """Returns the schema for these games, or for all. A file's `rules` chooses the definitions that hold for it."""
    builders = {id: _SchemaBuilder(ruleset(id)) for id in games or ruleset_ids()}
    branches = [_when("rules", id, builder.reference(Scene)) for id, builder in builders.items()]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A krallen encounter",
        "type": "object",
        "properties": {"format": {"enum": [1]}, "rules": {"enum": list(builders)}},
        "required": ["format", "rules"],
        "allOf": branches,
        "definitions": dict(sorted(item for builder in builders.values() for item in builder.definitions.items())),
    }


def command_definition(game: str) -> str:
    """Returns the name, among the schema's `definitions`, of any command of a game."""
    return f"{game}.Command"


class _SchemaBuilder:
    """Collects the definitions of one game. Their names begin with its id."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self.definitions: dict[str, Schema] = {}

    def reference(self, kind: type[Struct]) -> Schema:
        """Returns a reference to the definition of an entry, or of the game's own subclass of it."""
        kind = self._rules.own_type(kind) if issubclass(kind, Entry) else kind
        name = f"{self._rules.id}.{kind.__name__}"
        if name not in self.definitions:
            self.definitions[name] = {}  # An entry may hold one of its own kind.
            self.definitions[name] = _described(kind) | self._object(fields_of(kind))
            self.definitions[name]["properties"] |= self._ignored(kind)
        return {"$ref": f"#/definitions/{name}"}

    def _ignored(self, kind: type[Struct]) -> dict[str, Schema]:
        ignored = self._rules.ignored_keys.items()
        return {key: _IGNORED for base, keys in ignored if issubclass(kind, base) for key in keys}

    def _object(self, fields: dict[str, types.Field]) -> Schema:
        return _without_blanks(
            type="object",
            properties={key: self._field(field) for key, field in fields.items()},
            required=[key for key, field in fields.items() if field.required] or None,
            additionalProperties=False,
        )

    def _field(self, field: types.Field) -> Schema:
        schema = self._value(field.type)
        if field.default in ("", ()) or field.default_factory is not NODEFAULT:
            return _any_of(schema, _NULL)
        return schema | {"default": field.default} if isinstance(field.default, int | str) else schema

    def _value(self, shape: Any) -> Schema:
        """Returns all forms of a value, the short ones included."""
        if is_command(options_of(shape)[0]):
            return self._any_command()
        match shape:
            case types.UnionType():
                # In a union a bare value has a meaning of its own, so it does not stand for a list.
                alone = len([option for option in shape.types if not isinstance(option, types.NoneType)]) == 1
                return _any_of(*map(self._value if alone else self._long_form, shape.types))
            case types.VarTupleType():
                return _any_of(self._long_form(shape), self._value(shape.item_type))
            case types.DictType() if may_be_empty(shape.value_type):
                mapping, id = self._long_form(shape), self._value(shape.key_type)
                return _any_of(mapping, id, {"type": "array", "items": _any_of(id, mapping)})
        return self._long_form(shape)

    def _long_form(self, shape: Any) -> Schema:
        match shape:
            case types.StructType():
                return self.reference(shape.cls)
            case types.DictType():
                value = self._value(shape.value_type)
                return _without_blanks(
                    type="object",
                    propertyNames=_scalar(shape.key_type) if isinstance(shape.key_type, types.LiteralType) else None,
                    additionalProperties=_any_of(value, _NULL) if may_be_empty(shape.value_type) else value,
                    maxProperties=shape.max_length,
                )
            case types.VarTupleType():
                items = self._value(shape.item_type)
                return _without_blanks(type="array", items=items, minItems=shape.min_length, maxItems=shape.max_length)
            case types.TupleType():
                in_order = [self._value(item) for item in shape.item_types]
                return {"type": "array", "items": in_order, "minItems": len(in_order), "additionalItems": False}
        return _scalar(shape)

    def _any_command(self) -> Schema:
        name, commands = command_definition(self._rules.id), self._rules.commands
        if name not in self.definitions:
            self.definitions[name] = {}
            fields = fields_of(Command) | fields_of(self._rules.own_type(Options))
            common = {"do": {"enum": sorted(commands)}} | self._object(fields)["properties"] | self._ignored(Command)
            allowed = {"patternProperties": {f"^({'|'.join(common)})$": True}}
            self.definitions[name] = {
                "type": "object",
                "required": ["do"],
                "properties": common,
                "allOf": [_when("do", verb, self._command(commands[verb]) | allowed) for verb in sorted(commands)],
            }
        return {"$ref": f"#/definitions/{name}"}

    def _command(self, kind: type[Command]) -> Schema:
        schema = self._object({key: field for key, field in fields_of(kind).items() if key not in fields_of(Command)})
        if kind.needs_who:
            schema["required"] = ["who", *schema.get("required", ())]
        if kind in EDITS:
            edited = self._rules.own_type(EDITS[kind])
            keys = {key: {"$ref": f"{self.reference(edited)['$ref']}/properties/{key}"} for key in fields_of(edited)}
            changes = keys | self._ignored(edited)
            schema["properties"]["changes"] = {"type": "object", "properties": changes, "additionalProperties": False}
            if kind is Set:
                schema["properties"] |= keys
        return schema


def _scalar(shape: types.Type) -> Schema:
    match shape:
        case types.LiteralType():
            return {"enum": list(shape.values)}
        case types.StrType():
            kind = "string" if shape.pattern else ["string", "number"]
            return _without_blanks(
                type=kind, pattern=shape.pattern, minLength=shape.min_length, maxLength=shape.max_length
            )
        case types.IntType():
            return _without_blanks(type="integer", minimum=shape.ge, maximum=shape.le)
        case types.FloatType():
            return {"type": "number"}
        case types.BoolType():
            return {"type": "boolean"}
        case types.NoneType():
            return _NULL
        case types.AnyType():
            return {}
    raise TypeError(f"No schema for {shape}")


def _when(key: str, value: str, schema: Schema) -> Schema:
    return {"if": {"required": [key], "properties": {key: {"const": value}}}, "then": schema}


def _described(kind: type) -> Schema:
    return {"description": cleandoc(kind.__doc__)} if kind.__doc__ else {}


def _any_of(*schemas: Schema) -> Schema:
    options: list[Schema] = []
    for schema in schemas:
        options += [option for option in schema.get("anyOf", [schema]) if option not in options]
    return {"anyOf": options}


def _without_blanks(**keywords: object) -> Schema:
    return {keyword: value for keyword, value in keywords.items() if value is not None}
