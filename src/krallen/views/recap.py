"""The story in brief: what was said, done, found and decided, without each move, roll and blow."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from krallen.engine import events, resources
from krallen.engine.referee import AT_WORK, FORCED
from krallen.engine.steps import Report
from krallen.rules.actions.resting import REGAINS
from krallen.rules.rulings.editing import EDITED
from krallen.views.story import Line

_DETAILS = (
    events.Attacked,
    events.Compared,
    events.ConditionChanged,
    events.Hurt,
    events.Moved,
    events.Perceived,
    events.Rolled,
    events.RoundBegan,
    events.TurnBegan,
)
_BOOKKEEPING = (AT_WORK, REGAINS, resources.NOW)


def in_brief(report: Report) -> Report:
    """Returns a step without its details. Of an attack, only who went down is left."""
    if any(isinstance(event, events.Attacked) for event in report.events):
        return structs.replace(report, events=[one for one in report.events if isinstance(one, events.StatusChanged)])
    return structs.replace(report, events=[one for one in report.events if not _is_detail(one)])


def without_costs(report: Report) -> Report:
    """Returns a step without what it cost, unless that is all of it."""
    deeds = [one for one in report.events if not (isinstance(one, events.Did) and one.phrase == resources.NOW)]
    return structs.replace(report, events=deeds) if deeds else report


def _is_detail(event: events.Event) -> bool:
    if isinstance(event, events.Did):
        return event.phrase in _BOOKKEEPING
    if isinstance(event, events.Ruled):
        return event.text in (EDITED, FORCED)
    return isinstance(event, _DETAILS)


def without_repeats(lines: Iterable[Line]) -> Iterator[Line]:
    """Yields a deed only once between two rulings, such as the beginning and the end of a fight."""
    told: set[str] = set()
    for line in lines:
        if line.text not in told:
            yield line
        told = {line.text} if line.kind == "ruling" else told | {line.text}
