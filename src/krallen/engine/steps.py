"""One command as a table takes it: on a copy, before witnesses, and ready to stop at a question."""

from typing import NamedTuple

from msgspec import Struct

from krallen.dice import BadDice
from krallen.engine.answers import Answers, Question, Unanswered
from krallen.engine.command import Command
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.events import Event
from krallen.engine.fight import Fight
from krallen.engine.referee import carry_out
from krallen.engine.refusal import Refusal
from krallen.engine.saving import copy
from krallen.engine.setup import set_up
from krallen.engine.witnesses import Witnesses
from krallen.words import Text


class Report(Struct, frozen=True, omit_defaults=True):
    """What happened in one step. It is all that the story needs, so it outlives the creatures that it names."""

    events: tuple[Event, ...] = ()
    names: dict[str, str] = {}


class Outcome(NamedTuple):
    """With a `question`, `fight` is the state so far: it may be shown, but the command runs again from the start."""

    fight: Fight
    report: Report
    question: Question | None = None


def open_fight(compiled: CompiledScene, seed: int, charting: bool = True) -> Fight:
    """Returns the state at set-up, with what the heroes see from where they stand.

    Without `charting` nobody keeps a map.
    """
    fight = set_up(compiled, seed)
    fight.charts = {} if charting else None
    Witnesses(fight).close()
    return copy(fight)


def perform(before: Fight, command: Command, answers: Answers, seat: bool = False) -> Outcome:
    """Returns the state after a command, or raises `Refusal`. `before` stays as it is."""
    fight, question = copy(before), None
    fight.answers = answers
    witnesses = Witnesses(fight)
    try:
        carry_out(fight, command, seat)
        answers.finish()
    except Unanswered as stop:
        question = stop.question
    except BadDice as error:
        raise Refusal("bad_dice", Text("{reason}", "{reason}"), reason=error.reason) from error
    witnesses.close()
    creatures = before.everyone | fight.everyone
    involved = {id: None for event in witnesses.events for id in (event.subject, event.whom) if id in creatures}
    names = {id: creatures[id].name for id in involved if id is not None}
    return Outcome(fight, Report(tuple(witnesses.events), names), question)
