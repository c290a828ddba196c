"""Where a table gets a command's dice and decisions: from the command, from standing answers, or by asking."""

from collections import Counter
from copy import deepcopy
from typing import Annotated, Any, Literal, NoReturn

import msgspec
from msgspec import Meta

from krallen.dice import Given
from krallen.engine.answers import PLAIN, BadNews, Question, Scripted, Unanswered
from krallen.engine.commands import Command, Damage, Reaction
from krallen.engine.creature import Creature
from krallen.engine.events import Check
from krallen.engine.fight import Fight
from krallen.engine.refusal import impossible
from krallen.table.preferences import Preferences
from krallen.table.records import Decisions, Pending
from krallen.views import GM, Viewer

_YES_OR_NO = (True, False)
_WORDS = {"yes": True, "no": False}
_Amount = Annotated[int, Meta(ge=0, le=100_000)]


class Asking(Scripted):
    """One run of one command. It notes all that it settles in `decisions`, so that the next run goes the same way."""

    def __init__(
        self, command: Command, sender: Viewer, decisions: Decisions, preferences: Preferences, bad_news_first: bool
    ) -> None:
        super().__init__(command)
        self.decisions = decisions
        self.occasion = ""
        """The latest that came up. After a stop, it is what the question is about."""
        self._sender = sender
        self._preferences = preferences
        self._bad_news_first = bad_news_first and not isinstance(command, Damage)
        self._counts: Counter[str] = Counter()
        self._offered: set[str] = set()

    def dice(self, fight: Fight, roller: Creature, check: Check) -> Given | None:
        occasion = self._next(roller, "secret " * check.secret + check.purpose)
        own = self._sender == GM or (self._sender.holds(fight, roller.id) and not check.secret)
        if own and (given := super().dice(fight, roller, check)) is not None:
            self.occasion = ""
            return given
        if occasion not in self.decisions.dice and self._real_dice(fight, roller, check):
            self._ask(roller, "dice", ("roll", "roll_rest"), check=check, for_gm=check.secret)
        return self.decisions.dice.setdefault(occasion, None)

    def opportunity(self, fight: Fight, attacker: Creature, target: Creature) -> Reaction | None:
        if attacker.id in self._command.decline or attacker.id in (self._command.opportunity or ()):
            return super().opportunity(fight, attacker, target)
        self.occasion = occasion = repr((attacker.id, target.id))
        standing = self._preferences.standing_answer(fight, attacker.id, "opportunity")
        if occasion not in self.decisions.opportunity and standing == "ask":
            self._ask(attacker, "opportunity", _YES_OR_NO, target=target.id)
        return self.decisions.opportunity.setdefault(occasion, PLAIN if standing == "always" else None)

    def goes_down(self, fight: Fight, creature: Creature, amount: int, subdues: bool = False) -> bool:
        if creature.id in self._offered:
            self._offered.remove(creature.id)
            return False
        if super().goes_down(fight, creature, amount):
            return True
        occasion = self._next(creature, "go_down")
        standing = self._preferences.standing_answer(fight, creature.id, "go_down")
        if occasion not in self.decisions.go_down and standing == "ask":
            self._ask(creature, "go_down", _YES_OR_NO, amount=amount, subdues=subdues)
        return self.decisions.go_down.setdefault(occasion, standing == "always")

    def confirms(self, fight: Fight, hero: Creature, news: BadNews, amount: int) -> int | Literal["go_down"]:
        occasion = self._next(hero, "bad_news")
        if occasion not in self.decisions.bad_news and self._bad_news_first:
            options = ("confirm", "spare" if news == "fallen" else "offer_going_down")
            self._ask(hero, "bad_news", options, amount=amount, news=news, for_gm=True)
        if (confirmed := self.decisions.bad_news.setdefault(occasion, amount)) is not None:
            return confirmed
        if occasion not in self.decisions.go_down:
            self._ask(hero, "go_down", _YES_OR_NO, amount=amount)
        if self.decisions.go_down[occasion]:
            return "go_down"
        self._offered.add(hero.id)
        return amount

    def finish(self) -> None:
        """A seat's dice that are left over are dropped: to refuse them would tell how many rolls there were."""
        self.occasion = ""
        if self._sender == GM:
            super().finish()

    def _real_dice(self, fight: Fight, roller: Creature, check: Check) -> bool:
        if roller.id in self.decisions.server_rolls_for or not (check.dice or check.kind == "formula"):
            return False
        return self._preferences.foes_real_dice if check.secret else self._preferences.rolls_real_dice(fight, roller.id)

    def _next(self, creature: Creature, matter: str) -> str:
        matter = repr((creature.id, matter))
        self._counts[matter] += 1
        self.occasion = f"{matter} {self._counts[matter]}"
        return self.occasion

    def _ask(self, creature: Creature, kind: Any, options: tuple[object, ...], **details: Any) -> NoReturn:
        raise Unanswered(Question("", creature.id, kind, options, **details))


def decided(pending: Pending, value: object, answerer: Viewer, fight: Fight) -> Decisions:
    """The decisions so far and this answer to the open question. Raises `Refusal` if it is none."""
    question, occasion = pending.question, pending.occasion
    decisions = deepcopy(pending.decisions)
    match question.kind:
        case "opportunity":
            reaction = _read(value, bool | Reaction, question)
            decisions.opportunity[occasion] = PLAIN if reaction is True else reaction or None
        case "go_down":
            decisions.go_down[occasion] = _read(value, bool, question)
        case "dice":
            decisions.dice[occasion] = None if value in question.options else _read(value, Given, question)
            if value == "roll_rest":
                decisions.server_rolls_for.update(id for id in fight.creatures if answerer.holds(fight, id))
        case "bad_news":
            amounts = {"confirm": question.amount, "spare": 0, "offer_going_down": None}
            chosen = "confirm" if value is True else value
            amount = amounts[str(chosen)] if chosen in question.options else _read(value, _Amount, question)
            decisions.bad_news[occasion] = amount
    return decisions


def yes_or_no(value: object) -> bool:
    return bool(_read(value, bool, Question("", "", "go_down", _YES_OR_NO)))


def _read(value: object, kind: Any, question: Question) -> Any:
    try:
        return msgspec.convert(_WORDS.get(value, value) if isinstance(value, str) else value, kind)
    except msgspec.ValidationError:
        raise impossible(
            "That does not answer this question. Its options are {options}.",
            "Das ist keine Antwort auf diese Frage. Möglich sind {options}.",
            options=msgspec.json.encode(question.options).decode(),
        ) from None
