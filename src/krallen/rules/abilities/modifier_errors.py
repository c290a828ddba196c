"""Typos in what a modifier is `to`. Any word may be a skill, so only a near miss of a known name is an error."""

from collections.abc import Iterator
from difflib import get_close_matches

from msgspec import Struct, structs

from krallen.engine.ability import WrittenModifiers
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.sheet import KeyPath
from krallen.engine.sheet_errors import SceneError, unknown
from krallen.engine.spelling import fold
from krallen.rules.abilities.use import game_of
from krallen.words import Text

_NEAR = 0.8
"""How alike two words must be, as `difflib` measures it. One wrong letter in five still is."""
_ABILITY_PURPOSES = ("save", "heal")
_NO_SUCH_NAME = Text(
    "{word} is no roll, no value, and no skill that this encounter uses.",
    "{word} ist kein Wurf, kein Wert und keine Fertigkeit, die in dieser Begegnung vorkommt.",
)


def misspelt_modifiers(scene: Scene, rules: Ruleset) -> Iterator[SceneError]:
    names = {fold(name): name for name in game_of(rules).modifiable}
    valid = {*names.values(), *rules.commands, *_ABILITY_PURPOSES}
    for path, modifiers in _modifiers_in(scene):
        for number, modifier in enumerate(modifiers):
            for word in modifier.to:
                near = [] if word in valid else get_close_matches(fold(word), names, 1, _NEAR)
                if near and word not in _skills_in(scene):
                    yield unknown((*path, "modifiers", number, "to"), _NO_SUCH_NAME, word, [names[near[0]]])


def _modifiers_in(scene: Scene) -> Iterator[tuple[KeyPath, WrittenModifiers]]:
    for id, sheet in scene.creatures.items():
        yield from ((("creatures", id, "abilities", key), one.modifiers) for key, one in sheet.abilities.items())
    yield from ((("properties", id), one.modifiers) for id, one in scene.properties.items())
    yield from ((("conditions", id), one.modifiers) for id, one in scene.conditions.items())


def _skills_in(value: object) -> Iterator[str]:
    """Yields every skill that a sheet has, or that a weapon, a check or a step names, at any depth."""
    if isinstance(value, Struct):
        yield from getattr(value, "skills", ())
        if skill := getattr(value, "skill", None):
            yield skill
        value = structs.astuple(value)
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ():
        yield from _skills_in(part)
