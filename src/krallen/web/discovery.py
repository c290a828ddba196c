"""Finds the panels, dialogs, tabs, sections and tools that modules define, so that adding one touches no list."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Protocol, TypeVar


class Ranked(Protocol):
    @property
    def rank(self) -> int: ...


R = TypeVar("R", bound=Ranked)


def discover(kind: type[R], *packages: str) -> list[R]:
    """Returns the instances of `kind` that the modules of these packages hold as globals, from the lowest rank up."""
    found = {id(one): one for package in packages for one in _globals_in(package) if isinstance(one, kind)}
    return sorted(found.values(), key=lambda one: one.rank)


@cache
def _globals_in(package: str) -> list[object]:
    paths = getattr(module_if_any(package), "__path__", ())
    return [one for file in iter_modules(paths) for one in vars(import_module(f"{package}.{file.name}")).values()]


def module_if_any(name: str) -> ModuleType | None:
    """Imports a module, or returns None if there is none. An error inside it is raised."""
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            return None
        raise
