"""An encounter as tidy YAML: what is left at its default is left out, and each step takes one line."""

import re
from io import StringIO
from typing import Any

from msgspec import Struct, json

from krallen.engine.command import Command
from krallen.engine.scene import Scene
from krallen.rules.data import command_data
from krallen.rules.rulings.editing import Set

_LONGEST_INLINE = 90
_NOT_FOR_A_BLOCK = re.compile(r"\A\s|[ \t](\n|\Z)|\n\n\Z")
_LAST = ("creatures", "script")


def as_written(entry: Struct) -> dict[str, Any]:
    """Returns a scene, a sheet or a command as the plain data of a file or a request."""
    data: dict[str, Any] = json.decode(json.encode(command_data(entry) if isinstance(entry, Command) else entry))
    if isinstance(entry, Set):
        changes = data.pop("changes", {})
        data |= changes
    if isinstance(entry, Command):
        return _ordered(data, ("who", "do", *entry.__struct_fields__[len(Command.__struct_fields__) :]))
    if script := getattr(entry, "script", ()):
        data["script"] = [as_written(step) for step in script]
    if isinstance(entry, Scene):
        if not data.get("house_rules"):
            data.pop("house_rules", None)
        return _ordered(data, tuple(key for key in data if key not in _LAST))
    return data


def write_encounter(scene: Scene) -> str:
    """Returns the text of a file that reads back as the same scene or encounter."""
    from ruamel.yaml import YAML

    yaml = YAML(pure=True)
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 2**30
    yaml.representer.add_representer(_Null, lambda writer, _: writer.represent_scalar("tag:yaml.org,2002:null", "null"))
    text = StringIO()
    yaml.dump(_styled(as_written(scene), ()), text)
    return text.getvalue()


class _Null:
    """Written as `null`, where the library would leave a gap."""


def _ordered(data: dict[str, Any], first: tuple[str, ...]) -> dict[str, Any]:
    return {key: data[key] for key in first if key in data} | data


def _styled(value: Any, path: tuple[str | int, ...]) -> Any:
    from ruamel.yaml.comments import CommentedMap, CommentedSeq

    if isinstance(value, str):
        return _styled_text(value, may_be_block=bool(path) and path[0] != "script")
    if isinstance(value, dict):
        styled: Any = CommentedMap((_styled(key, ()), _styled(item, (*path, key))) for key, item in value.items())
    elif isinstance(value, list):
        styled = CommentedSeq(_styled(item, (*path, place)) for place, item in enumerate(value))
    else:
        return _Null() if value is None else value
    is_step = len(path) == 2 and path[0] == "script"
    if is_step or (path and path[-1] not in _LAST and len(json.encode(value)) <= _LONGEST_INLINE):
        styled.fa.set_flow_style()
    return styled


def _styled_text(text: str, may_be_block: bool) -> object:
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

    if may_be_block and "\n" in text and text.replace("\n", "").isprintable() and not _NOT_FOR_A_BLOCK.search(text):
        return LiteralScalarString(text)
    return text if text.isprintable() and text[:1] not in "?:<" else DoubleQuotedScalarString(text)
