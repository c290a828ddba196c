"""Which games there are. A game is a package, and is loaded only when it is asked for."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TypeVar

from krallen.engine.ruleset import Ruleset

T = TypeVar("T")

_BUILT_IN = "krallen.games"
_packages = {game.name: f"{_BUILT_IN}.{game.name}" for game in pkgutil.iter_modules(import_module(_BUILT_IN).__path__)}


def register(id: str, package: str) -> None:
    """Adds a game whose package lies outside `krallen.games`."""
    _packages[id] = package


def ruleset_ids() -> list[str]:
    """Returns what an encounter's `rules` key can be."""
    return list(_packages)


@cache
def ruleset(id: str) -> Ruleset:
    """Returns the `RULES` of the game's module `ruleset`. Raises `KeyError` if there is no such game."""
    rules: Ruleset = import_module(f"{_packages[id]}.ruleset").RULES
    return rules


def game_module(rules: Ruleset, name: str) -> ModuleType:
    """Returns another module of a game's package, such as `bots` or `screens`."""
    return import_module(f"{rules.package}.{name}")


def game_object(rules: Ruleset, module: str, default: T) -> T:
    """Returns what a module of the game's package offers, or the default if the game has no such module.

    It is the constant named after the module: `VOCABULARY` in `vocabulary`, `FORMS` in `screens.forms`.
    """
    parts = module.split(".")
    if not all(find_spec(".".join([rules.package, *parts[: depth + 1]])) for depth in range(len(parts))):
        return default
    found: T = getattr(game_module(rules, module), parts[-1].upper())
    return found
