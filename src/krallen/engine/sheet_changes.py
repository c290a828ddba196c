"""An edit of a sheet as single changes, which can be made later without reverting what has happened in between."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from msgspec import UNSET, Struct, convert, json, structs

from krallen.engine.sheet import Sheet

S = TypeVar("S", bound=Sheet)


class Change(Struct, frozen=True):
    path: tuple[str, ...]
    value: Any = UNSET
    """Plain data. Without one, the entry is removed."""


def changes_between(before: Sheet, after: Sheet) -> tuple[Change, ...]:
    return tuple(_differences((), _plain(before), _plain(after)))


def with_changes(sheet: S, changes: Iterable[Change]) -> S:
    """Leaves out a change within something that the sheet no longer has. Raises `msgspec.ValidationError`."""
    data = _plain(sheet)
    for change in changes:
        *outer, key = change.path
        holder: Any = data
        for step in outer:
            holder = holder.get(step) if isinstance(holder, dict) else None
        if isinstance(holder, dict) and change.value is UNSET:
            holder.pop(key, None)
        elif isinstance(holder, dict):
            holder[key] = change.value
    return convert(data, type(sheet))


def _plain(sheet: Sheet) -> dict[str, Any]:
    """Returns every key, even one at its default."""
    data: dict[str, Any] = json.decode(json.encode(structs.asdict(sheet)))
    return data


def _differences(path: tuple[str, ...], before: object, after: object) -> Iterator[Change]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences((*path, key), before.get(key, UNSET), after.get(key, UNSET))
    elif before != after:
        yield Change(path, after)
