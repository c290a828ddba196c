"""Where a table gets a command's dice and decisions: from the command, from standing answers, or by asking."""

from collections import Counter
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from krallen.dice import Given
from krallen.engine.answers import BAD_NEWS, DICE, BadNews, Decision, Question, Scripted, Unanswered
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Event
from krallen.engine.fight import Fight
from krallen.engine.refusal import Refusal, impossible
from krallen.rules.rulings.creatures import Damage
from krallen.table.preferences import Preferences
from krallen.table.records import FINISHED, SERVER_ROLLS_FOR, Decisions, OpenQuestion, Pending
from krallen.views import GM, Viewer

_WORDS = {"yes": True, "no": False}
_Amount = Annotated[int, Meta(ge=0, le=100_000)]


class TableAnswers(Scripted):
    """Answers one run of a command, and records each answer in `decisions` so that the next run goes the same way."""

    def __init__(
        self, command: Command, sender: Viewer, decisions: Decisions, preferences: Preferences, bad_news_first: bool
    ) -> None:
        super().__init__(command)
        self.decisions = decisions
        self.occasion = ""
        """The key of the latest roll or decision. After a stop, it is that of the open question."""
        self.others: list[OpenQuestion] = []
        """After a stop, the questions that are open beside that one."""
        self._sender = sender
        self._preferences = preferences
        self._bad_news_first = bad_news_first and not isinstance(command, Damage)
        self._counts: Counter[str] = Counter()

    def dice(self, fight: Fight, roller: Creature, check: Check) -> Given | None:
        occasion = self._next(roller, "secret " * check.secret + check.purpose)
        own = self._sender == GM or (self._sender.holds(fight, roller.id) and not check.secret)
        if own and (given := super().dice(fight, roller, check)) is not None:
            self.occasion = ""
            return given
        settled = self.decisions.setdefault(DICE, {})
        if occasion not in settled and self._real_dice(fight, roller, check):
            raise Unanswered(Question("", roller.id, DICE, ("roll", "roll_rest"), check=check, for_gm=check.secret))
        stored: Given | None = _read(settled.setdefault(occasion, None), Given | None, ())
        return stored

    def decide(self, fight: Fight, decision: Decision[Any], question: Question, offered: bool) -> object:
        if not offered:
            if (given := self.given(question)) is not None:
                return given
            if question.target is None:
                self._next(fight.creatures[question.who], decision.id)
            else:
                self.occasion = repr((question.who, question.target)) + question.about
        settled = self.decisions.setdefault(decision.id, {})
        always_asked = offered or not decision.standing
        standing = "ask" if always_asked else self._preferences.standing_answer(fight, question.who, decision.id)
        if self.occasion not in settled and standing == "ask":
            raise Unanswered(question)
        return _read(settled.setdefault(self.occasion, standing == "always"), decision.answer_type | None, ())

    def confirm(self, fight: Fight, hero: Creature, news: BadNews, amount: int) -> int | None:
        occasion, settled = self._next(hero, BAD_NEWS), self.decisions.setdefault(BAD_NEWS, {})
        if occasion not in settled and self._bad_news_first:
            options = ("confirm", news.way_out)
            raise Unanswered(Question("", hero.id, BAD_NEWS, options, amount=amount, news=news.id, for_gm=True))
        confirmed: int | None = settled.setdefault(occasion, amount)
        return confirmed

    def all_at_once(self, fight: Fight, jobs: Mapping[str, Callable[[], None]]) -> None:
        """Runs several jobs whose questions are open together.

        A job is told once it is done, and after those done before, so that what has been told stays as it is.
        """
        finished, tell, waiting = self.decisions.setdefault(FINISHED, []), fight.tell, []
        for id in dict.fromkeys([*(id for id in finished if id in jobs), *jobs]):
            events: list[Event] = []
            fight.tell = events.append
            try:
                jobs[id]()
            except Unanswered as stop:
                waiting.append(OpenQuestion(stop.question, self.occasion))
                continue
            finally:
                fight.tell = tell
            for event in events:
                tell(event)
            if id not in finished:
                finished.append(id)
        if waiting:
            self.occasion, self.others = waiting[0].occasion, waiting[1:]
            raise Unanswered(waiting[0].question)

    def finish(self) -> None:
        """Drops a seat's dice that are left over: to refuse them would tell how many rolls there were."""
        self.occasion = ""
        if self._sender == GM:
            super().finish()

    def _real_dice(self, fight: Fight, roller: Creature, check: Check) -> bool:
        if not roller.id:
            return False
        if roller.id in self.decisions.get(SERVER_ROLLS_FOR, ()) or not (check.dice or check.kind == "formula"):
            return False
        return self._preferences.foes_real_dice if check.secret else self._preferences.rolls_real_dice(fight, roller.id)

    def _next(self, creature: Creature, matter: str) -> str:
        matter = repr((creature.id, matter))
        self._counts[matter] += 1
        self.occasion = f"{matter} {self._counts[matter]}"
        return self.occasion


def decided(pending: Pending, asked: OpenQuestion, value: object, answerer: Viewer, fight: Fight) -> Decisions:
    """Returns the decisions so far with this answer to an open question. Raises `Refusal` if it is no answer."""
    question, decisions = asked.question, deepcopy(pending.decisions)
    options = question.options
    if question.kind == DICE:
        answer = None if value in options else _read(value, Given, options)
        if value == "roll_rest":
            held = (id for id in fight.creatures if answerer.holds(fight, id))
            decisions[SERVER_ROLLS_FOR] = sorted({*decisions.get(SERVER_ROLLS_FOR, ()), *held})
    elif question.kind == BAD_NEWS:
        confirmed = value is True or value == options[0]
        answer = question.amount if confirmed else None if value in options else _read(value, _Amount, options)
    else:
        answer = _read(value, fight.rules.decisions[question.kind].answer_type, options)
        if isinstance(answer, bool | str) and answer not in options:
            raise _no_answer(options)
    decisions.setdefault(question.kind, {})[asked.occasion] = msgspec.to_builtins(answer)
    return decisions


def yes_or_no(value: object) -> bool:
    return bool(_read(value, bool, (True, False)))


def _read(value: object, kind: Any, options: tuple[object, ...]) -> Any:
    try:
        return msgspec.convert(_WORDS.get(value, value) if isinstance(value, str) else value, kind)
    except msgspec.ValidationError:
        raise _no_answer(options) from None


def _no_answer(options: tuple[object, ...]) -> Refusal:
    return impossible(
        "That does not answer this question. Its options are {options}.",
        "Das ist keine Antwort auf diese Frage. Möglich sind {options}.",
        options=msgspec.json.encode(options).decode(),
    )
