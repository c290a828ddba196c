"""The OpenAPI description of the HTTP API. Commands and views are described from their own types."""

import json
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec

from krallen.board import Drawing
from krallen.files.schema import command_definition, encounter_schema
from krallen.rules.registry import ruleset_ids
from krallen.views import Asked, View

Schema = dict[str, Any]

_INTEGER, _STRING = {"type": "integer"}, {"type": "string"}
_ANY = {"description": "Any JSON value."}
_LINES = {"type": "array", "items": _STRING}
_LANGUAGE = {"name": "lang", "in": "query", "schema": {"enum": ["en", "de"]}, "description": "Else Accept-Language."}


@cache
def description() -> Schema:
    """Returns what `/api/openapi.json` serves."""
    return {
        "openapi": "3.1.0",
        "info": {"title": "Krallen", "version": version("krallen"), "summary": "One game, as each viewer knows it."},
        "security": [{"token": []}],
        "paths": _paths(),
        "components": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}, "schemas": _schemas()},
    }


def _paths() -> Schema:
    since = {"name": "since", "in": "query", "schema": _INTEGER, "description": "A revision; else the whole story."}
    log = _object(revision=_INTEGER, log=_LINES)
    map = _object(revision=_INTEGER, map={"anyOf": [_ref("Drawing"), {"type": "null"}]})
    outcomes = {
        "200": _json("It is on disk, though it may have stopped at a question.", _ref("Answer")),
        "403": _error("The creature, the command or a field is not this viewer's."),
        "409": _json("The `revision` is stale.", _ref("Answer")),
        "413": _error("The request is larger than 1 MB."),
        "422": _json("Refused or malformed: see `refused` and `message`.", _ref("Answer")),
        "507": _error("It could not be saved, and so has not happened."),
    }
    body = {"required": True, "content": {"application/json": {"schema": _ref("Command")}}}
    x, y = ({"name": name, "in": "path", "required": True, "schema": _INTEGER} for name in "xy")
    picture = {"name": "picture", "in": "path", "required": True, "schema": _STRING}
    image = {"200": {"description": "A picture.", "content": {"image/jpeg": {}}}}
    return {
        "/api/view": {"get": _operation("This viewer's view.", {"200": _json("The view.", _ref("Answer"))})},
        "/api/log": {"get": _operation("This viewer's story.", {"200": _json("Its lines.", log)}, since)},
        "/api/map": {"get": _operation("The map as this viewer knows it.", {"200": _json("The map.", map)})},
        "/api/command": {"post": _operation("Give one command.", outcomes) | {"requestBody": body}},
        "/api/map/tiles/{x}/{y}": {
            "get": _operation("A tile of the map's picture, black where unexplored.", image, x, y)
        },
        "/api/portraits/{picture}": {"get": _operation("The portrait of a creature in the view.", image, picture)},
        "/api/illustrations/{picture}": {
            "get": _operation("The view's backdrop, or the picture of a handout that is being shown.", image, picture)
        },
    }


def _schemas() -> Schema:
    written = json.dumps(encounter_schema()).replace('"$ref": "#/', '"$ref": "#/components/schemas/Encounter/')
    _, shown = msgspec.json.schema_components(
        (View, Asked, Drawing), schema_hook=lambda _: _ANY, ref_template="#/components/schemas/{name}"
    )
    for flattened in ("View", "CreatureView"):
        del shown[flattened]["properties"]["fields"]
    words = {"type": ["string", "null"]}
    answer = _object(
        revision=_INTEGER,
        questions={"type": "array", "items": _ref("Asked")},
        proposals={"type": "array", "items": _object(id=_STRING, who=_STRING, command=_ref("Command"))},
        paused={"type": "boolean"},
        refused=words,
        message=words,
        log=_LINES,
        rolls={"type": "array", "items": {"type": "object"}},
    )
    answer["properties"]["map"] = {"type": ["array", "null"], "items": _STRING, "description": "Not for the GM."}
    commands = {name: json.loads(written)["definitions"][name] for name in map(command_definition, ruleset_ids())}
    for command in commands.values():
        for branch in command["allOf"]:
            branch["then"]["properties"]["revision"] = _INTEGER
    return {
        "Command": {
            "description": "A command of the rules that the game is played by.",
            "anyOf": [*map(_ref, commands)],
        },
        **commands,
        "Answer": {"allOf": [_ref("View"), answer]},
        **shown,
        "Encounter": json.loads(written),
    }


def _operation(summary: str, responses: Schema, *parameters: Schema) -> Schema:
    errors = {"401": _error("No such token."), "404": _error("No game is on the table, or there is no such picture.")}
    return {"summary": summary, "parameters": [*parameters, _LANGUAGE], "responses": responses | errors}


def _json(meaning: str, schema: Schema) -> Schema:
    return {"description": meaning, "content": {"application/json": {"schema": schema}}}


def _error(meaning: str) -> Schema:
    return _json(meaning, _object(message=_STRING))


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}
