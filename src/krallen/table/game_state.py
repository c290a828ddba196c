"""A game as it stands, and the one way in which it changes: work out who will notice, save, then tell."""

import logging
import time
from collections.abc import Callable
from typing import NamedTuple

from msgspec import structs

from krallen.board import Drawing
from krallen.engine import saving
from krallen.engine.answers import Question
from krallen.engine.command import Command
from krallen.engine.events import Perceived
from krallen.engine.fight import Fight
from krallen.engine.steps import Report, open_fight
from krallen.rules.data import command_from
from krallen.table.errors import StorageError
from krallen.table.journal import Journal
from krallen.table.records import Audience, Head, PartialStep, Proposal, Seating
from krallen.table.viewers import everyone, key_of, with_tokens
from krallen.views import GM, Line, View, Viewer, map_of, question_for, story_of, view_of, witnessed
from krallen.words import Language, Text

Listener = Callable[[frozenset[Viewer]], None]
ViewersOf = Callable[[Fight, Seating], list[Viewer]]

_CHAPTERS_AT_HAND = 400
_MISSING = Text(
    "(Something is missing here, because the game's file was damaged.)",
    "(Hier fehlt etwas, weil die Datei des Spiels beschädigt war.)",
)


class StepLog:
    """What happened in one step, with the words that have been made of it so far."""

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
    """A fight, and the step that led to it."""

    fight: Fight
    chapter: StepLog


class Current(NamedTuple):
    """All of a game that is held in memory. `settled` is what a command starts from; the others are what is shown."""

    head: Head
    settled: Snapshot
    for_gm: Snapshot
    for_players: Snapshot

    @classmethod
    def at_rest(cls, head: Head, moment: Snapshot) -> "Current":
        return cls(head, moment, moment, moment)

    def shown_to(self, viewer: Viewer) -> Snapshot:
        return self.for_gm if viewer == GM else self.for_players

    def under_way(self, viewer: Viewer) -> Command | None:
        """The waiting command, if a player gave it for one of this seat's creatures."""
        pending, fight = self.head.pending, self.for_players.fight
        if pending is None or pending.seat is None or viewer.kind != "seat":
            return None
        who = pending.command.get("who", "")
        return (
            command_from(pending.command, fight.rules) if who in fight.creatures and viewer.holds(fight, who) else None
        )


class ViewerState(NamedTuple):
    """Everything of a viewer's that its revision stands for."""

    view: View
    map: Drawing | None
    question: Question | None
    proposals: tuple[Proposal, ...]
    paused: bool
    step: int | None
    lines: list[Line]


class GameState:
    """Knows nothing of commands or of who may give them."""

    def __init__(self, journal: Journal, present: Current, viewers_of: ViewersOf = everyone) -> None:
        self.journal = journal
        self.present = present
        self._viewers_of = viewers_of
        self.viewers = {
            key_of(viewer): viewer for viewer in viewers_of(present.for_players.fight, present.head.seating)
        }
        self._sights: dict[Viewer, ViewerState] = {}
        self._chapters: dict[int, StepLog] = {}
        self._listeners: list[Listener] = []
        self.has_gaps = False
        """Whether any step that was asked for so far has been lost."""

    @classmethod
    def resume(cls, journal: Journal) -> "GameState":
        head = journal.head()
        settled = read_moment(journal, head.step, head.seed)
        if (pending := head.pending) is None:
            return cls(journal, Current.at_rest(head, settled))
        if pending.opening:
            settled = before_opening(settled.fight, head.seed)

        def unpacked(partial: PartialStep) -> Snapshot:
            number = head.step + (not pending.opening)
            return Snapshot(
                journal.unpack(partial.state), StepLog(number, journal.report(partial.report), pending.audience)
            )

        for_players = settled if pending.for_players is None else unpacked(pending.for_players)
        return cls(journal, Current(head, settled, unpacked(pending.so_far), for_players))

    @property
    def head(self) -> Head:
        return self.present.head

    def listen(self, listener: Listener) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None

    def sight(self, viewer: Viewer) -> ViewerState:
        if viewer not in self._sights:
            self._sights[viewer] = self._look(self.present, viewer)
        return self._sights[viewer]

    def chapter(self, number: int, viewer: Viewer, present: Current | None = None) -> StepLog:
        """A step, as far as it has been shown to this viewer."""
        present = present or self.present
        for moment in (present.shown_to(viewer), present.settled):
            if moment.chapter.number == number:
                return moment.chapter
        if number in self._chapters:
            return self._chapters[number]
        chapter = _read_chapter(self.journal, number)
        if isinstance(chapter, LostStepLog):
            self.has_gaps = True
        elif number > present.head.step - _CHAPTERS_AT_HAND:
            self._chapters[number] = chapter
        return chapter

    def touch(self) -> None:
        """Makes this the game that was played last."""
        head = structs.replace(self.head, played=time.time())
        self.journal.write(head)
        self.present = self.present._replace(head=head)

    def amend(self, concerning: tuple[Viewer, ...] = (), /, **changes: object) -> None:
        """Changes the head alone. Listeners hear of it for the GM and those whom it is `concerning`."""
        self.commit(self.present._replace(head=structs.replace(self.head, **changes)), concerning=(GM, *concerning))

    def set_paused(self, paused: bool) -> None:
        """Takes effect even if it cannot be saved. It then goes to disk with the next change that can."""
        present = self.present._replace(head=structs.replace(self.head, paused=paused))
        self.commit(present, concerning=(GM,), even_unsaved=True)

    def commit(
        self,
        present: Current,
        senders: tuple[Viewer, ...] = (),
        *,
        new_step: bool = False,
        retold: bool = False,
        concerning: tuple[Viewer, ...] = (),
        even_unsaved: bool = False,
    ) -> None:
        """Makes this the present. With `retold`, its latest chapter is news, as it is with a `new_step`."""
        viewers = self._viewers_of(present.for_players.fight, present.head.seating)
        chapters = {present.for_gm.chapter, present.for_players.chapter} - {present.settled.chapter}
        chapters = (chapters or {present.settled.chapter}) if new_step or retold else set()
        witnesses = [viewer for viewer in viewers if _has_news(present.shown_to(viewer), viewer, chapters)]
        latest = present.for_gm.chapter.audience.latest | {
            key_of(one): present.for_gm.chapter.number for one in witnesses
        }
        sights = {viewer: self._look(present, viewer, latest) for viewer in viewers}
        changed = {viewer for viewer in viewers if viewer in senders or self._differs(viewer, sights[viewer])}
        revisions = present.head.revisions
        revisions = revisions | {key: revisions.get(key, -1) + 1 for key in map(key_of, changed)}
        told = self._told(present, witnesses, sights, revisions)
        audience = structs.replace(present.for_gm.chapter.audience, told=told, latest=latest)

        head = structs.replace(present.head, revisions=revisions, seating=with_tokens(present.head.seating, viewers))
        try:
            if head.pending is not None:
                head = structs.replace(head, pending=structs.replace(head.pending, audience=audience))
                self.journal.write(head)
            else:
                fight, chapter = present.settled
                step = (self.journal.pack(fight), chapter.report) if new_step else None
                self.journal.write(head, audience if chapters else None, step)
        except StorageError:
            if not even_unsaved:
                raise
        for chapter in chapters:
            chapter.audience = audience

        gone = set(self.viewers.values()).difference(viewers)
        concerning += tuple(one for one in viewers if self.present.under_way(one) != present.under_way(one))
        self._keep_at_hand(present)
        self.present, self._sights = present._replace(head=head), sights
        self.viewers = {key_of(viewer): viewer for viewer in viewers}
        self.tell(*changed, *gone, *concerning)

    def tell(self, *viewers: Viewer) -> None:
        for listener in list(self._listeners):
            try:
                listener(frozenset(viewers))
            except Exception:
                # The command is on disk by now: one broken screen must not make it look as if it had failed.
                logging.getLogger(__name__).exception("A listener failed")

    def _differs(self, viewer: Viewer, sight: ViewerState) -> bool:
        return self.viewers.get(key_of(viewer)) != viewer or self.sight(viewer) != sight

    def _told(
        self, present: Current, witnesses: list[Viewer], sights: dict[Viewer, ViewerState], revisions: dict[str, int]
    ) -> dict[str, tuple[tuple[int, int], ...]]:
        told = dict(present.for_gm.chapter.audience.told)
        for viewer in witnesses:
            key = key_of(viewer)
            if key not in told or self.sight(viewer).lines != sights[viewer].lines:
                told[key] = (
                    *told.get(key, ()),
                    (revisions.get(key, 0), present.shown_to(viewer).chapter.settled_events),
                )
        return told

    def _look(self, present: Current, viewer: Viewer, latest: dict[str, int] | None = None) -> ViewerState:
        head, fight = present.head, present.shown_to(viewer).fight
        step = (present.for_gm.chapter.audience.latest if latest is None else latest).get(key_of(viewer))
        asked = head.pending is not None and question_for(head.pending.question, fight, viewer, "en") is not None
        return ViewerState(
            view_of(fight, viewer),
            map_of(fight, viewer),
            head.pending.question if head.pending and asked else None,
            tuple(
                Proposal(one.id, one.who, one.seat, command_from(one.command, fight.rules))
                for one in head.proposals
                if viewer.kind != "table" and viewer.holds(fight, one.who)
            ),
            head.paused,
            step,
            [] if step is None else self.chapter(step, viewer, present).lines(fight, viewer, "en"),
        )

    def _keep_at_hand(self, present: Current) -> None:
        """Recent chapters stay in memory, unless a new scene may have changed the words for things."""
        old, step = self.present.settled, present.head.step
        if old.fight.compiled is not present.settled.fight.compiled:
            self._chapters.clear()
        elif old.chapter.number < step:
            self._chapters[old.chapter.number] = old.chapter
        self._chapters.pop(step, None)
        self._chapters.pop(step - _CHAPTERS_AT_HAND, None)


def read_moment(journal: Journal, number: int, seed: int) -> Snapshot:
    """A stored step, with a new seed. Raises `Damaged` unless it is whole."""
    fight = journal.unpack(journal.state(number))
    saving.reseed(fight, seed)
    return Snapshot(fight, _read_chapter(journal, number, strict=True))


def _read_chapter(journal: Journal, number: int, *, strict: bool = False) -> StepLog:
    report, audience = journal.account(number, strict=strict)
    if report is None or audience is None:
        return LostStepLog(number, Report(), audience or _stand_in_audience(journal, number))
    return StepLog(number, report, audience)


def _stand_in_audience(journal: Journal, number: int) -> Audience:
    """For a step of which nobody knows who witnessed it. All stories go on before it, and the GM's shows the gap."""
    gm = key_of(GM)
    first, earlier = number, None
    while first and (earlier := journal.account(first - 1)[1]) is None:
        first -= 1
    earlier = earlier or Audience()
    revision = earlier.told[gm][-1][0] + 1 if gm in earlier.told else 0
    return Audience({gm: ((revision, 0),)}, earlier.latest | {gm: first})


def before_opening(fight: Fight, seed: int) -> Snapshot:
    """The game of this fight as it was set up, before anyone rolled initiative."""
    return Snapshot(open_fight(fight.compiled, seed), StepLog(0, Report(), Audience()))


def _has_news(moment: Snapshot, viewer: Viewer, chapters: set[StepLog]) -> bool:
    return moment.chapter in chapters and witnessed(moment.chapter.report, moment.fight, viewer)
