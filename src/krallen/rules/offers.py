"""What a creature can do. Buttons, bots and tests all draw on this one list, and `plan` decides each entry."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from krallen.board import square_name
from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.known import Known
from krallen.engine.referee import plan
from krallen.engine.refusal import Refusal
from krallen.rules.actions.hiding import Sneak
from krallen.rules.paths import Walk, destinations
from krallen.words import Text


def choices(known: Known) -> Iterator[Choice]:
    """Yields everything worth offering, whether or not it is allowed just now."""
    for action in known.rules.actions.values():
        yield from action.choices(known)


def aimed(choice: Choice, at: str) -> Command:
    """Returns a choice's command, aimed at a creature's id, a square's name or a direction."""
    return structs.replace(choice.command, **{choice.aim or "target": at})


def candidates(known: Known, choice: Choice) -> Iterable[str]:
    """Returns what a choice might be aimed at: every creature whose square is known, but only the likely squares."""
    me, command, rules = known.me, choice.command, known.rules
    if choice.aim == "direction":
        return rules.actions[type(command)].directions
    if choice.aim == "target":
        return [one.id for one in known.placed() if one is not me] + [me.id]
    if choice.aim == "square":
        return dict.fromkeys(square_name(one.at) for one in (me, *known.others()))
    if isinstance(command, Walk):
        moves = me.done.get("move", 0) if known.my_turn else 0
        rate = rules.rate(me, command.by, moves, isinstance(command, Sneak))
        return map(square_name, destinations(known, rules.walker(me, command.by), rate))
    return map(square_name, destinations(known, rules.walker(me)._replace(diagonal=True, in_feet=False), 1))


def refusal_of(known: Known, command: Command) -> Refusal | None:
    try:
        plan(known, command)
    except Refusal as refusal:
        return refusal
    return None


def progress_of(known: Known, choice: Choice) -> tuple[int, int] | None:
    """Returns the actions put into something begun and those that it needs, if a choice goes on with it."""
    if known.me.effort is None and not known.rules.actions[type(choice.command)].works_on_task:
        return None
    try:
        planned = plan(known, structs.replace(choice.command, force=True))
    except Refusal:
        return None
    if planned.effort is None or planned.effort[1] <= planned.cost:
        return None
    return planned.effort[1] - planned.cost, planned.effort[2]


def under_way(known: Known) -> Text | None:
    """Returns the name of the spell or other action of several actions that the creature has begun, tasks aside."""
    own = (choice for choice in choices(known) if not known.rules.actions[type(choice.command)].works_on_task)
    return next((choice.label for choice in own if progress_of(known, choice)), None) if known.me.effort else None


def legal_aims(known: Known, choice: Choice) -> Iterator[str]:
    return (at for at in candidates(known, choice) if refusal_of(known, aimed(choice, at)) is None)


def legal_commands(known: Known) -> Iterator[Command]:
    """Lazily, since listing them all costs far more than carrying one out."""
    for choice in choices(known):
        if choice.aim is not None:
            yield from (aimed(choice, at) for at in legal_aims(known, choice))
        elif refusal_of(known, choice.command) is None:
            yield choice.command
