"""The course of play: taking a step, stopping at a question and going on, undo and redo. Authority is not its job."""

import secrets
import time

from msgspec import msgpack, structs

from krallen.engine import saving, setup
from krallen.engine.answers import Question, Scripted
from krallen.engine.commands import AnyCommand
from krallen.engine.events import Perceived
from krallen.engine.fight import Fight
from krallen.engine.refusal import Refusal, impossible
from krallen.engine.scene import Scene
from krallen.engine.setting import Setting
from krallen.engine.steps import Outcome, Report, open_fight, perform
from krallen.rules import ruleset
from krallen.table.asking import Asking, decided
from krallen.table.game import Chapter, Game, Moment, Present, Watchers, read_moment
from krallen.table.journal import Journal
from krallen.table.records import Audience, Decisions, Glimpse, Head, Pending
from krallen.table.viewers import everyone, key_of, seat_owner
from krallen.views import GM, Viewer, seat
from krallen.words import Text

_DROPPED = Text(
    "The command that was waiting for an answer could not go on, and was taken back. {why}",
    "Der Befehl, der auf eine Antwort wartete, konnte nicht weitergehen und wurde zurückgenommen. {why}",
)
_ASTRAY = Text(
    "It no longer went as it had been shown, perhaps because Krallen was updated.",
    "Er verlief nicht mehr so wie schon gezeigt, vielleicht weil Krallen aktualisiert wurde.",
)
_TRY_AGAIN = Text("Please try it again.", "Bitte versucht es noch einmal.")


def new_seed() -> int:
    return secrets.randbits(62)


class Course:
    """With `scripted`, nobody is ever asked, and undo keeps the seed."""

    def __init__(self, game: Game, scripted: bool = False) -> None:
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
        watchers: Watchers = everyone,
    ) -> "Course":
        """Sets a game up and opens its fight. That is step 0, and wherever it stops is each viewer's first revision."""
        fight = open_fight(Setting(scene, ruleset(scene.rules)), head.seed, charting)
        present = Present.at_rest(head, Moment(fight, Chapter(0, Report(), Audience())))
        journal.write(head, Audience(), (journal.pack(fight), Report()))
        course = cls(Game(journal, present, watchers), scripted)
        course.game.viewers.clear()
        if (opening := setup.opening(scene)) is None:
            course.game.commit(present)
        else:
            course.take(opening, GM, (), opening=True)
        return course

    def take(self, command: AnyCommand, sender: Viewer, senders: tuple[Viewer, ...], *, opening: bool = False) -> None:
        """Runs a command with `sender`'s authority. The revisions of `senders` rise even if they see no change."""
        asking = self._asking(command, sender, Decisions())
        answers = Scripted(command) if self._scripted else asking
        outcome = perform(self.game.present.settled.fight, command, answers, sender != GM)
        self._arrive(outcome, command, sender, asking, opening, senders)

    def answer(self, pending: Pending, value: object, answerer: Viewer) -> None:
        """Runs the waiting command again from its start, with one more decision."""
        present = self.game.present
        sender = GM if pending.seat is None else seat(*pending.seat)
        asking = self._asking(pending.command, sender, decided(pending, value, answerer, present.for_gm.fight))
        try:
            outcome = perform(present.settled.fight, pending.command, asking, sender != GM)
        except Refusal as refusal:
            if asking.occasion == pending.occasion and value not in pending.question.options:
                raise
            raise self._drop(refusal.reason, answerer) from None
        shown = _gist(pending.so_far.report)
        if _gist(outcome.report)[: len(shown)] != shown:
            raise self._drop(_ASTRAY, answerer)
        self._arrive(outcome, pending.command, sender, asking, pending.opening, (answerer,))

    def undo(self) -> None:
        head = self.game.head
        if not self.can_undo:
            raise impossible("There is nothing to take back.", "Es gibt nichts zurückzunehmen.")
        self._return_to(head.step - (head.pending is None), head.seed if self._scripted else new_seed())

    def redo(self) -> None:
        if not self.can_redo:
            raise impossible("There is nothing to restore.", "Es gibt nichts wiederherzustellen.")
        self._return_to(self.game.head.step + 1, self.game.head.seed)

    @property
    def can_undo(self) -> bool:
        head = self.game.head
        return head.step > 0 if head.pending is None else not head.pending.opening

    @property
    def can_redo(self) -> bool:
        return self.game.head.pending is None and self.game.head.step < self.game.head.last_step

    @property
    def bad_news_first(self) -> bool:
        chosen = self.game.head.preferences.bad_news_first
        return bool(self.game.head.seating.joined) if chosen is None else chosen

    def _asking(self, command: AnyCommand, sender: Viewer, decisions: Decisions) -> Asking:
        return Asking(command, sender, decisions, self.game.head.preferences, self.bad_news_first)

    def _arrive(
        self,
        outcome: Outcome,
        command: AnyCommand,
        sender: Viewer,
        asking: Asking,
        opening: bool,
        senders: tuple[Viewer, ...],
    ) -> None:
        present, head = self.game.present, self.game.head
        earlier = present.for_gm.chapter.audience
        audience = earlier if head.pending else Audience(latest=earlier.latest)
        moment = Moment(outcome.fight, Chapter(head.step + (not opening), outcome.report, audience))
        head = self._moved_on(outcome.fight, acting=command.who)
        if outcome.question is None:
            head = structs.replace(head, step=moment.chapter.number, last_step=moment.chapter.number)
            self.game.commit(Present.at_rest(head, moment), senders, new_step=True)
            return
        so_far = Glimpse(self.game.journal.pack(outcome.fight), outcome.report)
        withheld = outcome.question.kind == "bad_news"
        waiting = present.head.pending
        pending = Pending(
            command=command,
            seat=None if sender == GM else sender.creatures,
            opening=opening,
            decisions=asking.decisions,
            question=structs.replace(outcome.question, id=self._id_for(outcome.question, outcome.fight)),
            occasion=asking.occasion,
            so_far=so_far,
            for_players=(waiting.for_players if waiting else None) if withheld else so_far,
        )
        for_players = present.for_players if withheld else moment
        head = structs.replace(head, pending=pending)
        self.game.commit(Present(head, present.settled, moment, for_players), senders, retold=True)

    def _id_for(self, question: Question, fight: Fight) -> str:
        """It never comes again, so a second tap answers nothing, and it counts only what its reader knows."""
        owner = None if question.for_gm else seat_owner(fight, question.who)
        reader = GM if owner is None else seat(owner)
        return (
            f"{question.kind}-{question.who[:100]}-{reader.kind}{self.game.head.revisions.get(key_of(reader), -1) + 1}"
        )

    def _moved_on(self, fight: Fight, acting: str | None = None) -> Head:
        """The head without what a command makes obsolete."""
        head = self.game.head
        proposals = (
            one for one in head.proposals if not fight.round and one.who != acting and one.who in fight.creatures
        )
        return structs.replace(head, played=time.time(), pending=None, notice=None, proposals=tuple(proposals))

    def _return_to(self, number: int, seed: int) -> None:
        moment = read_moment(self.game.journal, number, seed)
        redone = number > self.game.head.step
        if redone:
            moment.chapter.audience = Audience(latest=self.game.present.settled.chapter.audience.latest)
        seating = self.game.head.seating
        head = structs.replace(
            self._moved_on(moment.fight), step=number, seed=seed, seating=structs.replace(seating, taking_back=())
        )
        asked = tuple(
            viewer for viewer in self.game.viewers.values() if set(viewer.creatures) & set(seating.taking_back)
        )
        self.game.commit(Present.at_rest(head, moment), (GM,), retold=redone, concerning=asked)

    def _drop(self, why: Text, answerer: Viewer) -> Refusal:
        """Takes back the waiting command and tells the GM why. Gives what the answerer is told."""
        fight, chapter = self.game.present.settled
        fight, seed = saving.copy(fight), new_seed()
        saving.reseed(fight, seed)
        head = structs.replace(self._moved_on(fight), seed=seed, notice=_DROPPED.fill(why=why))
        self.game.commit(Present.at_rest(head, Moment(fight, chapter)), (GM,))
        return Refusal("not_possible", _DROPPED, why=why if answerer == GM else _TRY_AGAIN)


def _gist(report: Report) -> list[bytes]:
    """The events without what is worked out anew at each stop: who witnessed them, and who now perceives whom."""
    events = (event for event in report.events if not isinstance(event, Perceived))
    return [msgpack.encode(structs.replace(event, witnesses=None)) for event in events]
