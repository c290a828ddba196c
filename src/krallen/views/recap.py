"""The story in brief: what was said, done, found and decided, without each move, roll and blow."""

from msgspec import structs

from krallen.engine import events
from krallen.engine.steps import Report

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


def in_brief(report: Report) -> Report:
    """Returns a step without its details. Of an attack, only who went down is left."""
    if any(isinstance(event, events.Attacked) for event in report.events):
        return structs.replace(report, events=[one for one in report.events if isinstance(one, events.StatusChanged)])
    return structs.replace(report, events=[one for one in report.events if not isinstance(one, _DETAILS)])
