"""A command in a few words, for an action that has not happened yet."""

from collections.abc import Iterable
from typing import Any

import msgspec

from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.terms import DIAGONAL_HEADINGS, HEADINGS
from krallen.rules.actions.handing import HandOver, Take
from krallen.views.planner import Planner
from krallen.web.play.game_screens import screens_of
from krallen.words import Text, verbatim


def choice_behind(command: Command, offered: Iterable[Choice]) -> Choice | None:
    """Returns the choice from which this command was made: of those that fit, the one that says most."""
    given = _fields(command)
    fitting = (one for one in offered if all(given.get(key) == was for key, was in _fields(one.command).items()))
    return max(fitting, key=lambda one: (len(_fields(one.command)), one.aim in given), default=None)


def action_in_words(planner: Planner, command: Command) -> str:
    """Returns the label of the button that gives it, and where it is aimed: “Move → C4”."""
    if isinstance(command, HandOver | Take) and (words := planner.transfer_in_words(command)):
        return words
    given, choice = _fields(command), choice_behind(command, planner.choices)
    language = planner.language
    action = planner.rules.actions[type(command)]
    label = (action.name if choice is None else choice.label).say(language)
    if action.group == "attack":
        label = Text("Attack ({weapon})", "Angriff ({weapon})").say(language, weapon=label)
    if "skill" in given:
        skill = screens_of(planner.rules).skills.get(given["skill"]) or verbatim(given["skill"])
        label = f"{action.name.say(language)} ({skill.say(language)})"
    aim = _aim(planner, given) if choice is None or choice.aim else None
    return f"{label} → {aim}" if aim else label


def _aim(planner: Planner, given: dict[str, Any]) -> str | None:
    if target := planner.name_of(given.get("target")):
        return target
    if direction := given.get("direction"):
        return (HEADINGS | DIAGONAL_HEADINGS)[direction].say(planner.language)
    if targets := given.get("targets"):
        return ", ".join(filter(None, map(planner.name_of, targets)))
    square: str | None = given.get("to") or given.get("square") or (given.get("path") or [None])[-1]
    return square


def _fields(command: Command) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(command)
    return fields
