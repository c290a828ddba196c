"""Reports as the plain data in which they are stored, and back. An event's type is found by its tag."""

from collections.abc import Iterator

from msgspec import Struct, ValidationError, convert, to_builtins

from krallen.engine.events import Event
from krallen.engine.steps import Report
from krallen.rules.data import Data
from krallen.rules.registry import ruleset, ruleset_ids

_types: dict[str, type[Event]] = {}


class StoredReport(Struct, frozen=True, omit_defaults=True):
    events: tuple[Data, ...] = ()
    names: dict[str, str] = {}


def stored(report: Report) -> StoredReport:
    return convert(to_builtins(report), StoredReport)


def report_from(data: StoredReport) -> Report:
    """Raises `ValidationError` for an event that no ruleset has, or that does not fit its type."""
    return Report(tuple(convert(event, _event_type(str(event.get("type")))) for event in data.events), data.names)


def event_types(base: type[Event] = Event) -> Iterator[type[Event]]:
    """Yields every type of event that has been imported and has a tag of its own."""
    for kind in base.__subclasses__():
        if kind.__struct_config__.tag != base.__struct_config__.tag:
            yield kind
        yield from event_types(kind)


def _event_type(tag: str) -> type[Event]:
    """Loads one ruleset after another until the tag is known, since a report does not name its ruleset."""
    unloaded = iter(ruleset_ids()) if tag not in _types else iter(())
    while tag not in _types:
        _types.update((str(kind.__struct_config__.tag), kind) for kind in event_types())
        if tag not in _types:
            if (id := next(unloaded, None)) is None:
                raise ValidationError(f"There is no event {tag!r}")
            ruleset(id)
    return _types[tag]
