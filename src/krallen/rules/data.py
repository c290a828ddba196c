"""Scenes and commands as the plain data in which they are stored, and back. Reading raises `ValidationError`."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import ValidationError, convert, structs, to_builtins

from krallen.engine.command import Command, Options
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.rules.registry import game_ids, ruleset

Data = dict[str, Any]


def command_data(command: Command) -> Data:
    """Returns a command's fields, with its game's options beside them."""
    data: Data = to_builtins(command)
    options: Data = data.pop("options", {})
    return data | options


def command_from(data: Mapping[str, Any], rules: Ruleset) -> Command:
    """Returns the command. One that only another game has comes back as that game's, for the referee to refuse."""
    ignored = rules.ignored_keys.get(Command, ())
    data = {key: value for key, value in data.items() if key not in ignored}
    game = game_with(str(data.get("do")), data, rules) or rules
    if data.get("do") not in game.commands:
        raise ValidationError(f"There is no command {data.get('do')!r}")
    options_type = game.own_type(Options)
    options = convert({key: data.pop(key) for key in options_type.__struct_fields__ if key in data}, options_type)
    command: Command = convert(data, _with_own_types(game.commands[data["do"]], game))
    return structs.replace(command, options=options) if to_builtins(options) else command


def game_with(verb: str, keys: Collection[str], rules: Ruleset) -> Ruleset | None:
    """Returns the first game, beginning with this one, that has a command with all these keys."""
    for id in dict.fromkeys([rules.id, *game_ids()]):
        game = rules if id == rules.id else ruleset(id)
        if (kind := game.commands.get(verb)) is not None:
            known = {"do", *kind.__struct_fields__, *game.own_type(Options).__struct_fields__}
            if known.issuperset(keys):
                return game
    return None


def _with_own_types(kind: Any, rules: Ruleset) -> Any:
    """Fills in the game's own entries for a generic command's, such as its sheet for `Add`."""
    parameters = getattr(kind, "__parameters__", ())
    return kind[tuple(rules.own_type(one.__bound__) for one in parameters)] if parameters else kind


def scene_data(scene: Scene) -> Data:
    data: Data = to_builtins(scene)
    return data | {"script": [command_data(step) for step in scene.script]} if scene.script else data


def scene_from(data: Mapping[str, Any]) -> Scene:
    """Returns the scene, as the subclass of the game that it names."""
    if data.get("rules") not in game_ids():
        raise ValidationError(f"There is no game {data.get('rules')!r}")
    rules = ruleset(data["rules"])
    scene = convert({key: value for key, value in data.items() if key != "script"}, rules.own_type(Scene))
    script = tuple(command_from(step, rules) for step in convert(data.get("script", ()), list[Data]))
    return structs.replace(scene, script=script) if script else scene
