"""Which games there are. A game is a package, and is loaded only when it is asked for."""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType

from krallen.engine.ruleset import Ruleset

_BUILT_IN = "krallen.games"
_packages = {game.name: f"{_BUILT_IN}.{game.name}" for game in pkgutil.iter_modules(import_module(_BUILT_IN).__path__)}


def register(id: str, package: str) -> None:
    """Adds a game whose package lies outside `krallen.games`."""
    _packages[id] = package


def game_ids() -> list[str]:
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
