"""The JSON Schema of the encounter file, for text editors.

It knows the short forms, but only the English, lower-case spelling of keys and choices.
"""

from inspect import cleandoc
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

from krallen.engine.command import Command
from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.files.shapes import EDITS, fields_of, is_command, may_be_empty, options_of
from krallen.rules.rulings.editing import Set

Schema = dict[str, Any]

_NULL = {"type": "null"}


def encounter_schema() -> Schema:
    definitions: dict[str, Schema] = {}
    root = _object(fields_of(Scene), definitions)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A krallen encounter",
        **root,
        "definitions": dict(sorted(definitions.items())),
    }


def _object(fields: dict[str, types.Field], definitions: dict[str, Schema]) -> Schema:
    return _without_blanks(
        type="object",
        properties={key: _field(field, definitions) for key, field in fields.items()},
        required=[key for key, field in fields.items() if field.required] or None,
        additionalProperties=False,
    )


def _field(field: types.Field, definitions: dict[str, Schema]) -> Schema:
    schema = _schema(field.type, definitions)
    if field.default in ("", ()) or field.default_factory is not NODEFAULT:
        return _any_of(schema, _NULL)
    return schema | {"default": field.default} if isinstance(field.default, int | str) else schema


def _schema(shape: Any, definitions: dict[str, Schema]) -> Schema:
    if is_command(options_of(shape)[0]):
        if "Step" not in definitions:
            definitions["Step"] = {}
            definitions["Step"] = _step(definitions)
        return {"$ref": "#/definitions/Step"}
    match shape:
        case types.UnionType():
            # In a union a bare value has a meaning of its own, so it does not stand for a list.
            alone = len([option for option in shape.types if not isinstance(option, types.NoneType)]) == 1
            return _any_of(*((_schema if alone else _plain)(option, definitions) for option in shape.types))
        case types.VarTupleType():
            return _any_of(_plain(shape, definitions), _schema(shape.item_type, definitions))
        case types.DictType() if may_be_empty(shape.value_type):
            mapping, id = _plain(shape, definitions), _schema(shape.key_type, definitions)
            return _any_of(mapping, id, {"type": "array", "items": _any_of(id, mapping)})
    return _plain(shape, definitions)


def _plain(shape: Any, definitions: dict[str, Schema]) -> Schema:
    """The long form of a value."""
    match shape:
        case types.StructType():
            return _reference(shape.cls, definitions)
        case types.DictType():
            value = _schema(shape.value_type, definitions)
            return _without_blanks(
                type="object",
                propertyNames=_plain(shape.key_type, definitions) if hasattr(shape.key_type, "values") else None,
                additionalProperties=_any_of(value, _NULL) if may_be_empty(shape.value_type) else value,
                maxProperties=shape.max_length,
            )
        case types.VarTupleType():
            items = _schema(shape.item_type, definitions)
            return _without_blanks(type="array", items=items, minItems=shape.min_length, maxItems=shape.max_length)
        case types.TupleType():
            items_in_order = [_schema(item, definitions) for item in shape.item_types]
            return {"type": "array", "items": items_in_order, "minItems": len(items_in_order), "additionalItems": False}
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


def _reference(kind: type[Struct], definitions: dict[str, Schema]) -> Schema:
    if kind.__name__ not in definitions:
        definitions[kind.__name__] = _described(kind) | _object(fields_of(kind), definitions)
    return {"$ref": f"#/definitions/{kind.__name__}"}


def _step(definitions: dict[str, Schema]) -> Schema:
    common = {"do": {"enum": list(COMMANDS)}} | _object(fields_of(Command), definitions)["properties"]
    others = {f"^({'|'.join(common)})$": True}
    return {
        "type": "object",
        "required": ["do"],
        "properties": common,
        "allOf": [
            {
                "if": {"required": ["do"], "properties": {"do": {"const": verb}}},
                "then": _command(kind, definitions) | {"patternProperties": others},
            }
            for verb, kind in COMMANDS.items()
        ],
    }


def _command(kind: type[Command], definitions: dict[str, Schema]) -> Schema:
    schema = _object(
        {key: field for key, field in fields_of(kind).items() if key not in fields_of(Command)}, definitions
    )
    if needs_who(kind):
        schema["required"] = ["who", *schema.get("required", ())]
    if kind in EDITS:
        edited = _reference(Sheet, definitions)["$ref"] if kind is Set else "#"
        keys = {key: {"$ref": f"{edited}/properties/{key}"} for key in fields_of(EDITS[kind])}
        schema["properties"]["changes"] = {"type": "object", "properties": keys, "additionalProperties": False}
        if kind is Set:
            schema["properties"] |= keys
    return schema


def _described(kind: type) -> Schema:
    return {"description": cleandoc(kind.__doc__)} if kind.__doc__ else {}


def _any_of(*schemas: Schema) -> Schema:
    options: list[Schema] = []
    for schema in schemas:
        options += [option for option in schema.get("anyOf", [schema]) if option not in options]
    return {"anyOf": options}


def _without_blanks(**keywords: object) -> Schema:
    return {keyword: value for keyword, value in keywords.items() if value is not None}
