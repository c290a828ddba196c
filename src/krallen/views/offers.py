"""What the screens offer a creature, in words. All of it comes from `Known` and `plan`."""

from collections.abc import Iterable
from typing import NamedTuple

from krallen.board import square_name
from krallen.engine.action import Choice, Group
from krallen.engine.known import Known
from krallen.engine.referee import check_may_act, plan
from krallen.engine.refusal import Code, Refusal
from krallen.rules import offers
from krallen.rules.actions.hiding import Sneak
from krallen.views.observers import in_plain_view_of
from krallen.words import Language, Text

_NO_SQUARE_LEFT = Text("There is nowhere to go.", "Es gibt kein erreichbares Feld.")


class Refused(NamedTuple):
    code: Code
    reason: str
    forceable: bool


class Offer(NamedTuple):
    """A button. With `choice.aim`, `rules.offers.aimed` completes its command."""

    choice: Choice
    label: str
    explains: str
    group: Group
    cost: int
    refused: Refused | None
    progress: tuple[int, int] | None = None
    """If it goes on with something begun: the actions put into that so far, and those that it needs."""

    @property
    def caption(self) -> str:
        """The label for a button, with the progress of what is begun."""
        return self.label if self.progress is None else f"{self.label} ⏳ {self.progress[0]}/{self.progress[1]}"


class Reach(NamedTuple):
    """What a choice can be aimed at: creatures' ids, squares' names or directions."""

    aims: tuple[str, ...]
    risky: tuple[str, ...]
    """Those that would bring an opportunity attack."""
    screened: tuple[str, ...]
    """For a Sneak: those on which it ends screened from every observer (for a player: every known one)."""


def refused(refusal: Refusal, language: Language) -> Refused:
    return Refused(refusal.code, refusal.reason.say(language), refusal.forceable)


def offers_for(known: Known, language: Language, choices: Iterable[Choice] | None = None) -> list[Offer]:
    """Returns every choice, or these, with the reason if it is not allowed now.

    Where it is aimed is judged later, by its preview.
    """
    found = []
    for choice in offers.choices(known) if choices is None else choices:
        action, refusal = known.rules.actions[type(choice.command)], _refusal(known, choice)
        label, explains = choice.label.say(language), (choice.explains or action.explains).say(language)
        cost, group = choice.actions or action.cost_for(known, choice.command), choice.group or action.group
        why_not = refused(refusal, language) if refusal else None
        found.append(Offer(choice, label, explains, group, cost, why_not, offers.progress_of(known, choice)))
    return found


def _refusal(known: Known, choice: Choice) -> Refusal | None:
    command = choice.command
    if choice.aim is None:
        return offers.refusal_of(known, command)
    try:
        action = known.rules.actions[type(command)]
        check_may_act(known, action, command)
        action.check_unaimed(known, command)
    except Refusal as refusal:
        return refusal
    if choice.aim == "to" and not any(True for _ in offers.candidates(known, choice)):
        stuck = Refusal("too_far", _NO_SQUARE_LEFT)
        stuck.forceable = True
        return stuck
    return None


def reach_of(known: Known, choice: Choice) -> Reach:
    aims, risky, screened = [], [], []
    for at in offers.candidates(known, choice):
        try:
            planned = plan(known, offers.aimed(choice, at))
        except Refusal:
            continue
        aims.append(at)
        if known.rules.provoked(known, planned):
            risky.append(at)
        if isinstance(choice.command, Sneak) and not in_plain_view_of(known, planned):
            screened.append(square_name(planned.path[-1]))
    return Reach(tuple(aims), tuple(risky), tuple(screened))
