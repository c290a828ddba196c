"""Scenes and commands as the plain data in which they are stored, and back. Reading raises `ValidationError`."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from msgspec import ValidationError, convert, structs, to_builtins

from krallen.engine.command import Command, ForeignCommand, Options
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet, Weapon
from krallen.rules.registry import ruleset, ruleset_ids

Data = dict[str, Any]


def command_data(command: Command) -> Data:
    """Returns a command's fields, with its game's options beside them."""
    if isinstance(command, ForeignCommand):
        return command.written
    data: Data = to_builtins(command)
    options: Data = data.pop("options", {})
    return data | options


def command_from(data: Mapping[str, Any], rules: Ruleset) -> Command:
    """Returns the command. One that only another game has comes back as that game's, for the referee to refuse."""
    ignored = rules.ignored_keys.get(Command, ())
    data = {key: value for key, value in data.items() if key not in ignored}
    verb = str(data.get("do"))
    game = game_with(verb, data, rules) or game_with(verb, (), rules)
    if game is None:
        raise ValidationError(f"There is no command {data.get('do')!r}")
    kind = game.commands[verb]
    options_type = options_type_with(data.keys() - {"do", *kind.__struct_fields__}, game)
    options = convert({key: data[key] for key in options_type.__struct_fields__ if key in data}, options_type)
    fields = {key: value for key, value in data.items() if key not in options_type.__struct_fields__}
    try:
        command: Command = convert(fields, _with_own_types(kind, game))
    except ValidationError:
        if kind.gm_only and (foreign := as_foreign_command(data, rules)):
            return foreign
        raise
    return structs.replace(command, options=options) if to_builtins(options) else command


def game_with(verb: str, keys: Collection[str], rules: Ruleset) -> Ruleset | None:
    """Returns the first game, beginning with this one, that has a command with all these keys."""
    for game in _games_from(rules):
        if (kind := game.commands.get(verb)) is not None:
            known = {"do", *kind.__struct_fields__, *game.own_type(Options).__struct_fields__}
            if known.issuperset(keys):
                return game
    return None


def options_type_with(keys: set[str], rules: Ruleset) -> type[Options]:
    """Returns the options of the first game, beginning with this one, that has all these keys; else this one's."""
    types = (game.own_type(Options) for game in _games_from(rules))
    return next((kind for kind in types if keys.issubset(kind.__struct_fields__)), rules.own_type(Options))


def as_foreign_command(data: Data, rules: Ruleset) -> ForeignCommand | None:
    """Returns the data as a command to be refused, if it holds a key that only another game's sheets have."""
    own, *others = (
        {key for kind in (Sheet, Weapon) for key in game.own_type(kind).__struct_fields__}
        for game in _games_from(rules)
    )
    foreign = set[str]().union(*others) - own
    return next((ForeignCommand(key=key, written=data) for key in _keys_in(data) if key in foreign), None)


def _keys_in(value: object) -> Iterator[str]:
    """Yields the keys of plain data at any depth, in lower case."""
    if isinstance(value, dict):
        yield from (str(key).casefold() for key in value)
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _keys_in(part)


def _games_from(rules: Ruleset) -> Iterator[Ruleset]:
    yield rules
    yield from (ruleset(id) for id in ruleset_ids() if id != rules.id)


def _with_own_types(kind: Any, rules: Ruleset) -> Any:
    """Fills in the game's own entries for a generic command's, such as its sheet for `Add`."""
    parameters = getattr(kind, "__parameters__", ())
    return kind[tuple(rules.own_type(one.__bound__) for one in parameters)] if parameters else kind


def scene_data(scene: Scene) -> Data:
    data: Data = to_builtins(scene)
    return data | {"script": [command_data(step) for step in scene.script]} if scene.script else data


def scene_from(data: Mapping[str, Any]) -> Scene:
    """Returns the scene, as the subclass of the game that it names."""
    if data.get("rules") not in ruleset_ids():
        raise ValidationError(f"There is no game {data.get('rules')!r}")
    rules = ruleset(data["rules"])
    scene = convert({key: value for key, value in data.items() if key != "script"}, rules.own_type(Scene))
    script = tuple(command_from(step, rules) for step in convert(data.get("script", ()), list[Data]))
    return structs.replace(scene, script=script) if script else scene
