"""Runs commands on a game: to their end or to a question, on with an answer, and undo and redo."""

import secrets
import time
from contextlib import suppress
from copy import deepcopy
from typing import NamedTuple

from msgspec import structs, to_builtins

from krallen.engine import saving, setup
from krallen.engine.answers import BAD_NEWS, Question, Scripted
from krallen.engine.command import Command, Undo
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.events import Event, Perceived
from krallen.engine.fight import Fight
from krallen.engine.initiative import StartFight
from krallen.engine.refusal import Refusal, impossible
from krallen.engine.scene import Scene
from krallen.engine.steps import Outcome, Report, open_fight, perform
from krallen.engine.witnesses import Witnesses
from krallen.rules import ruleset
from krallen.rules.actions.dice_box import is_secret_roll
from krallen.rules.data import command_data, command_from
from krallen.table import evenings
from krallen.table.errors import Damaged
from krallen.table.game_state import Current, GameState, ViewersOf
from krallen.table.journal import Journal
from krallen.table.records import Audience, Campaign, Decisions, EveningStart, Head, OpenQuestion, PartialStep, Pending
from krallen.table.step_log import Snapshot, StepLog, before_opening, read_snapshot
from krallen.table.stored_reports import stored
from krallen.table.table_answers import TableAnswers, decided
from krallen.table.viewers import everyone, key_of, players, same_player, seat_owner
from krallen.views import GM, Viewer, seat
from krallen.words import Text

_DROPPED = Text(
    "The command that was waiting for an answer could not go on, and was taken back. {why}",
    "Der Befehl, der auf eine Antwort wartete, konnte nicht weitergehen und wurde zurückgenommen. {why}",
)
_WENT_OTHERWISE = Text(
    "It no longer went as it had been shown, perhaps because Krallen was updated.",
    "Er verlief nicht mehr so wie schon gezeigt, vielleicht weil Krallen aktualisiert wurde.",
)
_SKIPPED = Text(
    "The game's file is damaged at that point, so this went further, to the nearest step that is whole.",
    "Die Datei des Spiels ist an dieser Stelle beschädigt, deshalb ging es weiter bis zum nächsten heilen Schritt.",
)
_ALL_DAMAGED = Text(
    "The game's file is damaged from there on, so the game stays where it is.",
    "Die Datei des Spiels ist von dort an beschädigt, deshalb bleibt das Spiel, wo es ist.",
)
_TRY_AGAIN = Text("Please try it again.", "Bitte versucht es noch einmal.")


_ANSWERS_TO_TAKE_BACK = 20


class Run(NamedTuple):
    """One run of a command, to its end or to a question."""

    command: Command
    sender: Viewer
    opening: bool
    asking: TableAnswers
    outcome: Outcome
    earlier: tuple[Decisions, ...] = ()


def new_seed() -> int:
    return secrets.randbits(62)


class CommandRunner:
    """Its caller has authorised each command. With `scripted`, nobody is ever asked, and undo keeps the seed."""

    def __init__(self, game: GameState, scripted: bool = False) -> None:
        self.game = game
        self._scripted = scripted

    @classmethod
    def begin(
        cls,
        journal: Journal,
        scene: Scene,
        head: Head,
        *,
        scripted: bool = False,
        charting: bool = True,
        viewers_of: ViewersOf = everyone,
    ) -> "CommandRunner":
        """Sets a game up and rolls its initiative as step 0. Each viewer's first revision is where that stops."""
        fight = open_fight(CompiledScene(scene, ruleset(scene.rules)), head.seed, charting)
        played = 0.0 if scripted else head.played
        campaign = Campaign(evenings=(EveningStart(0, played),))
        current = Current.at_rest(head, Snapshot(fight, StepLog(0, Report(), Audience()), campaign, played))
        journal.write(head, Audience(), (journal.pack(fight, campaign, played), Report()))
        runner = cls(GameState(journal, current, viewers_of), scripted)
        runner.game.viewers.clear()
        if (opening := setup.opening(scene)) is None:
            runner.game.commit(current)
        else:
            runner.take(opening, GM, (), opening=True)
        return runner

    def take(self, command: Command, sender: Viewer, senders: tuple[Viewer, ...], *, opening: bool = False) -> None:
        """Runs a command with `sender`'s authority. The revisions of `senders` rise even if they see no change."""
        asking = self._answers_for(command, sender, {})
        answers = Scripted(command) if self._scripted else asking
        outcome = perform(self.game.current.settled.fight, command, answers, sender != GM)
        self._commit_run(self.game.current, Run(command, sender, opening, asking, outcome), senders)

    def take_own_step(
        self, fight: Fight, event: Event, campaign: Campaign, then: Command | None = None, notice: Text | None = None
    ) -> None:
        """Commits a step of the GM's that is no command of the rules, and of which `fight` is the result.

        The command that comes `then` is part of that step, unless it has to ask a question.
        """
        witnesses, before = Witnesses(fight), self.game.current.settled
        fight.tell(event)
        witnesses.close()
        names = {event.subject: fight.everyone[event.subject].name} if event.subject else {}
        fight, report = saving.copy(fight), Report(tuple(witnesses.events), names)
        outcome = None if then is None else perform(fight, then, self._answers_for(then, GM, {}))
        if outcome is not None and outcome.question is None:
            fight, report, then = (
                outcome.fight,
                Report(report.events + outcome.report.events, outcome.report.names),
                None,
            )
        log = StepLog(self.game.head.step + 1, report, Audience({}, before.log.audience.latest, ""))
        played = max(before.played, campaign.evenings[-1].began)
        snapshot = self._played_now(Snapshot(fight, log, campaign, played))
        head = self._with_newcomers(self._head_after_command(fight), fight)
        head = structs.replace(head, step=log.number, last_step=log.number, seed=fight.seed, notice=notice)
        if campaign.place != before.campaign.place:
            head = _without_requests(head)
        self.game.commit(Current.at_rest(head, snapshot), (GM,), new_step=True)
        if then is not None:
            self.take(then, GM, (GM,))

    def read_back(self, steps: range) -> tuple[Fight, Text | None]:
        """Returns the first whole one of these states with new dice, and a notice if that is not the first of all."""
        snapshot = self._first_whole(steps, new_seed())
        return snapshot.fight, None if snapshot.log.number == steps[0] else _SKIPPED

    def answer(self, pending: Pending, asked: OpenQuestion, value: object, answerer: Viewer) -> None:
        """Runs the waiting command again from its start, with one more decision."""
        current, sender = self.game.current, _sender_of(pending)
        command = self._command_of(pending)
        asking = self._answers_for(command, sender, decided(pending, asked, value, answerer, current.for_gm.fight))
        try:
            outcome = perform(current.settled.fight, command, asking, sender != GM)
        except Refusal as refusal:
            if asking.occasion == asked.occasion and value not in asked.question.options:
                raise
            raise self._drop_pending(refusal.reason, answerer) from None
        shown = _comparable_events(self.game.journal.report(pending.so_far.report))
        anew = _comparable_events(outcome.report)[: len(shown)]
        if len(anew) < len(shown) or not all(map(_agrees, shown, anew)):
            raise self._drop_pending(_WENT_OTHERWISE, answerer)
        earlier = (*pending.earlier, pending.decisions)[-_ANSWERS_TO_TAKE_BACK:]
        run = Run(command, sender, pending.opening, asking, outcome, earlier)
        self._commit_run(current, run, (answerer,), pending)

    def _take_back_answer(self) -> None:
        """Runs the waiting command again as far as its previous question, and tells it anew."""
        current, head = self.game.current, self.game.head
        if not self.can_undo_answer:
            raise impossible("There is no answer to take back.", "Es gibt keine Antwort zurückzunehmen.")
        if (pending := head.pending) is not None:
            command, sender, opening, earlier = (
                self._command_of(pending),
                _sender_of(pending),
                pending.opening,
                pending.earlier,
            )
        else:
            command, sender, opening, earlier = StartFight(), GM, True, head.opening_answers
            current = Current.at_rest(head, before_opening(current.settled, head.seed))
        asking = self._answers_for(command, sender, deepcopy(earlier[-1]))
        outcome = perform(current.settled.fight, command, asking, sender != GM)
        self._commit_run(current, Run(command, sender, opening, asking, outcome, earlier[:-1]), (GM,))

    def undo(self, command: Undo) -> None:
        """Takes back the last step or the waiting command, and ends the undo request of the player who took it."""
        head = self.game.head
        if command.answer:
            self._take_back_answer()
            return
        if not self.can_undo:
            raise impossible("There is nothing to take back.", "Es gibt nichts zurückzunehmen.")
        granted = tuple(hero for hero in head.seating.taking_back if self.took_last_step(hero))
        earlier = range(head.step - (head.pending is None), -1, -1)
        self._return_to(earlier, head.seed if self._scripted else new_seed(), granted)

    def redo(self) -> None:
        head = self.game.head
        if not self.can_redo:
            raise impossible("There is nothing to restore.", "Es gibt nichts wiederherzustellen.")
        self._return_to(range(head.step + (head.pending is None), head.last_step + 1), head.seed, redone=True)

    @property
    def last_actor(self) -> str | None:
        """Whose step an undo would take back, as in `Audience.actor`."""
        return self.game.current.for_gm.log.audience.actor

    def took_last_step(self, hero: str) -> bool:
        return same_player(self.game.current.settled.fight, self.game.head.seating, hero, self.last_actor or "")

    @property
    def can_undo_answer(self) -> bool:
        head = self.game.head
        return bool(head.pending.earlier if head.pending else head.step == 0 and head.opening_answers)

    @property
    def can_undo(self) -> bool:
        head = self.game.head
        return head.step > 0 if head.pending is None else not head.pending.opening

    @property
    def can_redo(self) -> bool:
        """An opening whose answers were taken back can be restored, until one of them is given anew."""
        head = self.game.head
        if head.pending is None:
            return head.step < head.last_step
        return head.pending.opening and bool(head.opening_answers)

    @property
    def bad_news_first(self) -> bool:
        chosen = self.game.head.preferences.bad_news_first
        return bool(self.game.head.seating.joined) if chosen is None else chosen

    def _command_of(self, pending: Pending) -> Command:
        return command_from(pending.command, self.game.current.settled.fight.rules)

    def _answers_for(self, command: Command, sender: Viewer, decisions: Decisions) -> TableAnswers:
        return TableAnswers(command, sender, decisions, self.game.head.preferences, self.bad_news_first)

    def _commit_run(
        self, current: Current, run: Run, senders: tuple[Viewer, ...], waiting: Pending | None = None
    ) -> None:
        """Commits a run as a step, or as a waiting command. `waiting` is the stop from which the run went on."""
        command, _, opening, _, outcome, earlier = run
        head = current.head
        log = StepLog(head.step + (not opening), outcome.report, current.for_gm.log.audience)
        if waiting is None:
            told = _told_at_most(log.audience, log.settled_events) if head.pending else {}
            log.audience = Audience(told, current.settled.log.audience.latest, command.who or "")
        snapshot = current.settled._replace(fight=outcome.fight, log=log)
        if evenings.is_play(command):
            snapshot = self._played_now(snapshot)
        elif not self._scripted:
            campaign = evenings.with_edit(snapshot.campaign, log.number, snapshot.played, time.time())
            snapshot = snapshot._replace(campaign=campaign)
        head = self._head_after_command(outcome.fight, acting=None if is_secret_roll(command) else command.who)
        if opening and (waiting is not None or outcome.question is None):
            head = structs.replace(head, opening_answers=() if outcome.question else earlier)
        if outcome.question is None:
            head = structs.replace(head, step=snapshot.log.number, last_step=snapshot.log.number)
            head = self._with_newcomers(head, outcome.fight)
            self.game.commit(Current.at_rest(head, snapshot), senders, new_step=True)
        else:
            self.game.commit(
                self._stopped(current._replace(head=head), run, outcome.question, snapshot, waiting),
                senders,
                new_events=True,
            )

    def _with_newcomers(self, head: Head, fight: Fight) -> Head:
        """Returns the head with the preferences for any heroes who are new in this fight."""
        before = self.game.current.settled.fight
        if before.scene is fight.scene:
            return head
        return structs.replace(head, preferences=head.preferences.with_newcomers(players(before), players(fight)))

    def _played_now(self, snapshot: Snapshot) -> Snapshot:
        """Returns the step with the present time. After a long break it begins a new evening."""
        if self._scripted:
            return snapshot
        campaign, now = snapshot.campaign, time.time()
        if evenings.is_over(snapshot.played, now):
            campaign = evenings.with_new_evening(campaign, snapshot.log.number, now)
        return snapshot._replace(campaign=campaign, played=now)

    def _stopped(
        self, current: Current, run: Run, question: Question, snapshot: Snapshot, waiting: Pending | None
    ) -> Current:
        """Returns the state in which a run waits at a question. Players are not shown what led up to bad news."""
        command, sender, opening, asking, outcome, earlier = run
        so_far = PartialStep(
            self.game.journal.pack(outcome.fight, snapshot.campaign, snapshot.played), stored(outcome.report)
        )
        withheld = question.kind == BAD_NEWS
        first, *others = (
            self._with_id(one, outcome.fight, waiting)
            for one in (OpenQuestion(question, asking.occasion), *asking.others)
        )
        pending = Pending(
            command=command_data(command),
            seat=None if sender == GM else sender.creatures,
            opening=opening,
            decisions=asking.decisions,
            question=first.question,
            occasion=first.occasion,
            others=tuple(others),
            so_far=so_far,
            for_players=(waiting.for_players if waiting else None) if withheld else so_far,
            earlier=earlier,
        )
        for_players = (current.for_players if waiting else current.settled) if withheld else snapshot
        return Current(structs.replace(current.head, pending=pending), current.settled, snapshot, for_players)

    def _with_id(self, asked: OpenQuestion, fight: Fight, waiting: Pending | None) -> OpenQuestion:
        """Returns the question with an id. A question that stays open while another is answered keeps its id."""
        question, before = asked.question, waiting.open_questions if waiting else ()
        same = (one for one in before if (one.occasion, one.question.kind) == (asked.occasion, question.kind))
        id = next((one.question.id for one in same), None) or self._question_id(question, fight)
        return OpenQuestion(structs.replace(question, id=id), asked.occasion)

    def _question_id(self, question: Question, fight: Fight) -> str:
        """Returns an id that is never used again. It holds its reader's own revision, so it betrays no unseen step."""
        owner = None if question.for_gm else seat_owner(fight, question.who)
        reader = GM if owner is None else seat(owner)
        return (
            f"{question.kind}-{question.who[:100]}-{reader.kind}{self.game.head.revisions.get(key_of(reader), -1) + 1}"
        )

    def _head_after_command(self, fight: Fight, acting: str | None = None) -> Head:
        """Returns the head without the question, notice and proposals that a command makes obsolete."""
        head = self.game.head
        proposals = (
            one for one in head.proposals if not fight.round and one.who != acting and one.who in fight.creatures
        )
        declined = frozenset() if fight.round else head.declined - {acting}
        return structs.replace(
            head, played=time.time(), pending=None, notice=None, proposals=tuple(proposals), declined=declined
        )

    def _return_to(self, steps: range, seed: int, granted: tuple[str, ...] = (), *, redone: bool = False) -> None:
        """Goes to the first undamaged one of these steps, and ends the undo requests of the heroes in `granted`."""
        snapshot, seating = self._first_whole(steps, seed), self.game.head.seating
        number = snapshot.log.number
        if redone:
            latest = self.game.current.settled.log.audience.latest
            snapshot.log.audience = Audience(latest=latest, actor=snapshot.log.audience.actor)
        seating = structs.replace(seating, taking_back=tuple(id for id in seating.taking_back if id not in granted))
        head = structs.replace(self._head_after_command(snapshot.fight), step=number, seed=seed, seating=seating)
        if number != steps[0]:
            head = structs.replace(head, notice=_SKIPPED)
        asked = tuple(viewer for viewer in self.game.viewers.values() if set(viewer.creatures) & set(granted))
        self.game.commit(Current.at_rest(head, snapshot), (GM,), new_events=redone, notify=asked)

    def _first_whole(self, steps: range, seed: int) -> Snapshot:
        for number in steps:
            with suppress(Damaged):
                return read_snapshot(self.game.journal, number, seed)
        raise Damaged(_ALL_DAMAGED)

    def _drop_pending(self, why: Text, answerer: Viewer) -> Refusal:
        """Takes back the waiting command and tells the GM why. Returns the refusal for the answerer."""
        settled = self.game.current.settled
        fight, seed = saving.copy(settled.fight), new_seed()
        saving.reseed(fight, seed)
        head = structs.replace(self._head_after_command(fight), seed=seed, notice=_DROPPED.fill(why=why))
        self.game.commit(Current.at_rest(head, settled._replace(fight=fight)), (GM,))
        return Refusal("not_possible", _DROPPED, why=why if answerer == GM else _TRY_AGAIN)


def _without_requests(head: Head) -> Head:
    seating = structs.replace(head.seating, taking_back=())
    return structs.replace(head, proposals=(), declined=frozenset(), seating=seating)


def _sender_of(pending: Pending) -> Viewer:
    return GM if pending.seat is None else seat(*pending.seat)


def _told_at_most(audience: Audience, events: int) -> dict[str, tuple[tuple[int, int], ...]]:
    """Limits how much each viewer counts as told.

    After an answer is taken back, nobody counts as told of what followed from it.
    """
    return {key: tuple((at, min(count, events)) for at, count in told) for key, told in audience.told.items()}


def _comparable_events(report: Report) -> list[object]:
    """Returns the events without what is worked out anew at each stop: their witnesses, and who perceives whom."""
    events = (event for event in report.events if not isinstance(event, Perceived))
    return [to_builtins(structs.replace(event, witnesses=None)) for event in events]


def _agrees(shown: object, anew: object) -> bool:
    """Returns whether all that was stored of an event still holds. A later version of Krallen may have added fields."""
    if isinstance(shown, dict) and isinstance(anew, dict):
        return all(key in anew and _agrees(value, anew[key]) for key, value in shown.items())
    return shown == anew
