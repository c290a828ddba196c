"""One step of a game: what happened in it, who was told, and the fight that it left."""

from typing import NamedTuple

from krallen.engine import saving
from krallen.engine.events import Perceived
from krallen.engine.fight import Fight
from krallen.engine.steps import Report, open_fight
from krallen.table.journal import Journal
from krallen.table.records import Audience, Campaign
from krallen.table.viewers import key_of
from krallen.views import GM, Line, Viewer, story_of
from krallen.words import Language, Text

_MISSING = Text(
    "(Something is missing here, because the game's file was damaged.)",
    "(Hier fehlt etwas, weil die Datei des Spiels beschädigt war.)",
)


class StepLog:
    """The report of one step and who knows of it. It caches its story lines."""

    def __init__(self, number: int, report: Report, audience: Audience) -> None:
        self.number = number
        self.report = report
        self.audience = audience
        self._lines: dict[tuple[Viewer, Language], list[Line]] = {}

    def lines(self, fight: Fight, viewer: Viewer, language: Language) -> list[Line]:
        if (viewer, language) not in self._lines:
            self._lines[viewer, language] = story_of(self.report, fight, viewer, language)
        return self._lines[viewer, language]

    @property
    def settled_events(self) -> int:
        """How many of its events stay as they are if its command goes on. Perceptions are told anew at each stop."""
        count = len(self.report.events)
        while count and isinstance(self.report.events[count - 1], Perceived):
            count -= 1
        return count


class LostStepLog(StepLog):
    """A step whose report cannot be read. The story says so in its place."""

    def lines(self, fight: Fight, viewer: Viewer, language: Language) -> list[Line]:
        return [Line(_MISSING.say(language))]


class Snapshot(NamedTuple):
    """A fight, the step that led to it, and the campaign that it is part of. `played` is as in `State`."""

    fight: Fight
    log: StepLog
    campaign: Campaign
    played: float


def read_snapshot(journal: Journal, number: int, seed: int) -> Snapshot:
    """Returns a stored step, with a new seed. Raises `Damaged` unless it is whole."""
    state = journal.state(number)
    fight = journal.unpack(state)
    saving.reseed(fight, seed)
    return Snapshot(fight, read_log(journal, number, strict=True), journal.campaign(state), state.played)


def read_log(journal: Journal, number: int, *, strict: bool = False) -> StepLog:
    report, audience = journal.report_and_audience(number, strict=strict)
    if report is None or audience is None:
        return LostStepLog(number, Report(), audience or _stand_in_audience(journal, number))
    return StepLog(number, report, audience)


def _stand_in_audience(journal: Journal, number: int) -> Audience:
    """Returns a stand-in for a lost audience: every story skips the step, and the GM's shows the gap."""
    gm = key_of(GM)
    first, earlier = number, None
    while first and (earlier := journal.report_and_audience(first - 1)[1]) is None:
        first -= 1
    earlier = earlier or Audience()
    revision = earlier.told[gm][-1][0] + 1 if gm in earlier.told else 0
    return Audience({gm: ((revision, 0),)}, earlier.latest | {gm: first})


def before_opening(first: Snapshot, seed: int) -> Snapshot:
    """Returns a game's first step as it was set up, before anyone rolled initiative."""
    return first._replace(fight=open_fight(first.fight.compiled, seed), log=StepLog(0, Report(), Audience()))
