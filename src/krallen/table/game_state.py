"""A running game in memory. It changes only through `commit`, which saves it and then notifies the viewers."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from msgspec import structs

from krallen.board import Drawing
from krallen.engine.answers import Question
from krallen.engine.command import Command
from krallen.engine.fight import Fight
from krallen.rules.data import command_from
from krallen.table.errors import StorageError
from krallen.table.journal import Journal
from krallen.table.places import last_visit, place_at
from krallen.table.records import Audience, Digest, Head, PartialStep, PlaceVisit, Proposal, Seating
from krallen.table.step_log import LostStepLog, Snapshot, StepLog, before_opening, read_log, read_snapshot
from krallen.table.viewers import everyone, key_of, with_tokens
from krallen.views import GM, Line, View, Viewer, map_of, question_for, view_of, witnessed
from krallen.words import Language

Listener = Callable[[frozenset[Viewer]], None]
ViewersOf = Callable[[Fight, Seating], list[Viewer]]

_CACHED_LOGS = 400


class Current(NamedTuple):
    """The state of a game. A command starts from `settled`; the others differ only while a question is open."""

    head: Head
    settled: Snapshot
    for_gm: Snapshot
    for_players: Snapshot

    @classmethod
    def at_rest(cls, head: Head, snapshot: Snapshot) -> "Current":
        return cls(head, snapshot, snapshot, snapshot)

    def shown_to(self, viewer: Viewer) -> Snapshot:
        return self.for_gm if viewer == GM else self.for_players

    def newest_logs(self) -> set[StepLog]:
        """Returns the logs of the waiting command, or without one the log of the latest step."""
        return {self.for_gm.log, self.for_players.log} - {self.settled.log} or {self.settled.log}

    def under_way(self, viewer: Viewer) -> Command | None:
        """Returns the waiting command, if a player gave it for one of this seat's creatures."""
        pending, fight = self.head.pending, self.for_players.fight
        if pending is None or pending.seat is None or viewer.kind != "seat":
            return None
        who = pending.command.get("who", "")
        return (
            command_from(pending.command, fight.rules) if who in fight.creatures and viewer.holds(fight, who) else None
        )


class ViewerState(NamedTuple):
    """All that a viewer is shown. Its revision rises when any of this changes."""

    view: View
    map: Drawing | None
    questions: tuple[Question, ...]
    proposals: tuple[Proposal, ...]
    paused: bool
    step: int | None
    lines: list[Line]


class _Effect(NamedTuple):
    """What a new state means for the viewers."""

    states: dict[Viewer, ViewerState]
    changed: set[Viewer]
    """Those whose revision rises."""
    revisions: dict[str, int]
    audience: Audience


class GameState:
    """Holds the current state, the journal and the listeners. It neither runs nor authorises commands."""

    def __init__(self, journal: Journal, current: Current, viewers_of: ViewersOf = everyone) -> None:
        self.journal = journal
        self.current = current
        self._viewers_of = viewers_of
        self.viewers = {
            key_of(viewer): viewer for viewer in viewers_of(current.for_players.fight, current.head.seating)
        }
        self._states: dict[Viewer, ViewerState] = {}
        self._logs: dict[int, StepLog] = {}
        self._left: dict[PlaceVisit, Fight] = {}
        self._listeners: list[Listener] = []
        self.has_gaps = False
        """Whether any step that was asked for so far has been lost."""

    @classmethod
    def resume(cls, journal: Journal) -> "GameState":
        """Reads a saved game, with its waiting command if it has one."""
        head = journal.head()
        settled = read_snapshot(journal, head.step, head.seed)
        if (pending := head.pending) is None:
            return cls(journal, Current.at_rest(head, settled))
        if pending.opening:
            settled = before_opening(settled, head.seed)

        def unpacked(partial: PartialStep) -> Snapshot:
            number = head.step + (not pending.opening)
            state, log = partial.state, StepLog(number, journal.report(partial.report), pending.audience)
            return Snapshot(journal.unpack(state), log, journal.campaign(state), state.played)

        for_players = settled if pending.for_players is None else unpacked(pending.for_players)
        return cls(journal, Current(head, settled, unpacked(pending.so_far), for_players))

    @property
    def head(self) -> Head:
        return self.current.head

    def listen(self, listener: Listener) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None

    def viewer_state(self, viewer: Viewer) -> ViewerState:
        if viewer not in self._states:
            self._states[viewer] = self._state_of(self.current, viewer)
        return self._states[viewer]

    def log(self, number: int, viewer: Viewer, current: Current | None = None) -> StepLog:
        """Returns the log of a step, as far as it has been shown to this viewer."""
        current = current or self.current
        for snapshot in (current.shown_to(viewer), current.settled):
            if snapshot.log.number == number:
                return snapshot.log
        if number in self._logs:
            return self._logs[number]
        log = read_log(self.journal, number)
        if isinstance(log, LostStepLog):
            self.has_gaps = True
        elif number > current.head.step - _CACHED_LOGS:
            self._logs[number] = log
        return log

    def fight_for_story(self, number: int, viewer: Viewer, current: Current | None = None) -> Fight:
        """Returns the latest state of the place at which a step was played, by which its ids are put into words."""
        shown = (current or self.current).shown_to(viewer)
        visit = last_visit(shown.campaign, place_at(shown.campaign, number))
        if visit is None:
            return shown.fight
        if visit not in self._left:
            self._left[visit] = shown.fight
            with suppress(StorageError):
                self._left[visit] = self.journal.unpack(self.journal.state(visit.last_step))
        return self._left[visit]

    def lines(self, number: int, viewer: Viewer, language: Language, current: Current | None = None) -> list[Line]:
        """Returns what a viewer is told of a step."""
        return self.log(number, viewer, current).lines(self.fight_for_story(number, viewer, current), viewer, language)

    def touch(self) -> None:
        """Makes this the game that was played last."""
        head = structs.replace(self.head, played=time.time())
        self.journal.write(head)
        self.current = self.current._replace(head=head)

    def update_head(self, notify: tuple[Viewer, ...] = (), /, **changes: object) -> None:
        """Commits a change to fields of the head, and notifies the GM and these viewers."""
        self.commit(self.current._replace(head=structs.replace(self.head, **changes)), notify=(GM, *notify))

    def save_private(self, private: dict[str, Digest], parts: dict[Digest, bytes | None], notify: list[Viewer]) -> None:
        """Saves `Head.private` with its parts. No view changes, so only these viewers are notified."""
        head = structs.replace(self.head, private=private)
        self.journal.write(head, parts=parts)
        self.current = self.current._replace(head=head)
        self._notify(frozenset(notify))

    def set_paused(self, paused: bool) -> None:
        """Takes effect even if it cannot be saved. It then goes to disk with the next change that can."""
        current = self.current._replace(head=structs.replace(self.head, paused=paused))
        self.commit(current, notify=(GM,), even_unsaved=True)

    def commit(
        self,
        current: Current,
        senders: tuple[Viewer, ...] = (),
        *,
        new_step: bool = False,
        new_events: bool = False,
        notify: tuple[Viewer, ...] = (),
        even_unsaved: bool = False,
    ) -> None:
        """Saves a new state, then notifies each viewer whose view changed, and those in `notify`.

        `new_step` appends its step to the history. With that or `new_events`, the step's witnesses are told of it.
        The revisions of `senders` rise even if they see no change. A `StorageError` leaves everything as it was,
        unless the state is to hold `even_unsaved`.
        """
        new_logs = current.newest_logs() if new_step or new_events else set()
        effect = self._effect_on_viewers(current, new_logs, senders)
        current = current._replace(head=_with_effect(current.head, effect))
        try:
            self._save(current, effect.audience if new_logs else None, new_step)
        except StorageError:
            if not even_unsaved:
                raise
        for log in new_logs:
            log.audience = effect.audience
        affected = {*effect.changed, *notify, *self._affected_besides(current, list(effect.states))}
        self._replace_current(current, effect.states)
        self._notify(frozenset(affected))

    def _effect_on_viewers(self, current: Current, new_logs: set[StepLog], senders: tuple[Viewer, ...]) -> _Effect:
        """Works out what a new state means for each viewer. It changes nothing."""
        viewers, log = self._viewers_of(current.for_players.fight, current.head.seating), current.for_gm.log
        witnesses = [viewer for viewer in viewers if _has_news(current.shown_to(viewer), viewer, new_logs)]
        latest = log.audience.latest | {key_of(one): log.number for one in witnesses}
        states = {viewer: self._state_of(current, viewer, latest) for viewer in viewers}
        changed = {viewer for viewer in viewers if viewer in senders or self._differs(viewer, states[viewer])}
        revisions = current.head.revisions
        revisions = revisions | {key: revisions.get(key, -1) + 1 for key in map(key_of, changed)}
        told = self._told(current, witnesses, states, revisions)
        return _Effect(states, changed, revisions, structs.replace(log.audience, told=told, latest=latest))

    def _save(self, current: Current, audience: Audience | None, new_step: bool) -> None:
        """Writes one transaction. A waiting command is stored in the head, a finished one as a step."""
        if current.head.pending is not None:
            self.journal.write(current.head)
            return
        fight, log, campaign, played = current.settled
        step = (self.journal.pack(fight, campaign, played), log.report) if new_step else None
        self.journal.write(current.head, audience, step)

    def _affected_besides(self, current: Current, viewers: list[Viewer]) -> set[Viewer]:
        """Returns the viewers who have left the game, and those whose own command has begun or ceased to wait."""
        gone = set(self.viewers.values()).difference(viewers)
        return gone | {one for one in viewers if self.current.under_way(one) != current.under_way(one)}

    def _replace_current(self, current: Current, states: dict[Viewer, ViewerState]) -> None:
        self._update_log_cache(current)
        if current.head.step < self.head.step and current.settled.campaign != self.current.settled.campaign:
            self._left.clear()
        self.current, self._states = current, states
        self.viewers = {key_of(viewer): viewer for viewer in states}

    def _notify(self, viewers: frozenset[Viewer]) -> None:
        for listener in list(self._listeners):
            try:
                listener(viewers)
            except Exception:
                # The command is on disk by now: one broken screen must not make it look as if it had failed.
                logging.getLogger(__name__).exception("A listener failed")

    def _differs(self, viewer: Viewer, state: ViewerState) -> bool:
        return self.viewers.get(key_of(viewer)) != viewer or self.viewer_state(viewer) != state

    def _told(
        self, current: Current, witnesses: list[Viewer], states: dict[Viewer, ViewerState], revisions: dict[str, int]
    ) -> dict[str, tuple[tuple[int, int], ...]]:
        """Returns `Audience.told`, with a new entry for each witness whose story has changed."""
        told = dict(current.for_gm.log.audience.told)
        for viewer in witnesses:
            key = key_of(viewer)
            if key not in told or self.viewer_state(viewer).lines != states[viewer].lines:
                entry = revisions.get(key, 0), current.shown_to(viewer).log.settled_events
                told[key] = (*told.get(key, ()), entry)
        return told

    def _state_of(self, current: Current, viewer: Viewer, latest: dict[str, int] | None = None) -> ViewerState:
        head, fight = current.head, current.shown_to(viewer).fight
        step = (current.for_gm.log.audience.latest if latest is None else latest).get(key_of(viewer))
        questions = (one.question for one in head.pending.open_questions) if head.pending else ()
        return ViewerState(
            view_of(fight, viewer),
            map_of(fight, viewer),
            tuple(one for one in questions if question_for(one, fight, viewer, "en")),
            tuple(
                Proposal(one.id, one.who, one.seat, command_from(one.command, fight.rules))
                for one in head.proposals
                if viewer.kind != "table" and viewer.holds(fight, one.who)
            ),
            head.paused,
            step,
            [] if step is None else self.lines(step, viewer, "en", current),
        )

    def _update_log_cache(self, current: Current) -> None:
        """Keeps the logs of recent steps, and drops them all when a new scene may have changed their words."""
        old, step = self.current.settled, current.head.step
        if old.fight.compiled is not current.settled.fight.compiled:
            self._logs.clear()
        elif old.log.number < step:
            self._logs[old.log.number] = old.log
        self._logs.pop(step, None)
        self._logs.pop(step - _CACHED_LOGS, None)


def _with_effect(head: Head, effect: _Effect) -> Head:
    """Returns the head with the new revisions, a token for each new viewer, and who knows of a waiting command."""
    pending = head.pending and structs.replace(head.pending, audience=effect.audience)
    seating = with_tokens(head.seating, list(effect.states))
    return structs.replace(head, revisions=effect.revisions, seating=seating, pending=pending)


def _has_news(snapshot: Snapshot, viewer: Viewer, logs: set[StepLog]) -> bool:
    return snapshot.log in logs and witnessed(snapshot.log.report, snapshot.fight, viewer)
