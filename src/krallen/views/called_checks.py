"""The results of a check that the GM has called for, side by side (E5)."""

from typing import NamedTuple

from krallen.dice import Degree
from krallen.engine.events import Rolled
from krallen.engine.fight import Fight
from krallen.engine.steps import Report
from krallen.rules.called_checks import CheckCalled
from krallen.views.rolls import Faces, faces, result_in_words
from krallen.words import Language


class CheckResult(NamedTuple):
    """One creature's column. Until it has rolled, it has only its `id` and `name`."""

    id: str
    name: str
    total: int | None = None
    """A pool's successes, or a d20 with its bonus."""
    degree: Degree | None = None
    """None without a difficulty."""
    words: str = ""
    faces: Faces | None = None


class CheckResults(NamedTuple):
    title: str
    difficulty: int
    secret: bool
    results: tuple[CheckResult, ...]
    """In the order in which the GM named them."""


def results_of(report: Report, fight: Fight, language: Language) -> CheckResults | None:
    """Returns, for the GM alone, how a step's called check stands. None if the step has none."""
    called = next((event for event in report.events if isinstance(event, CheckCalled)), None)
    if called is None:
        return None
    rolls = {event.who: event for event in report.events if isinstance(event, Rolled)}
    results = tuple(_result(fight, id, rolls.get(id), language) for id in called.ids)
    return CheckResults(called.title.say(language), called.difficulty, called.secret, results)


def _result(fight: Fight, id: str, rolled: Rolled | None, language: Language) -> CheckResult:
    name = fight.creatures[id].name if id in fight.creatures else id
    if rolled is None:
        return CheckResult(id, name)
    degree = fight.rules.degree(rolled, rolled.check.difficulty) if rolled.check.difficulty else None
    return CheckResult(id, name, rolled.total, degree, result_in_words(rolled, language), faces(rolled, fight))
