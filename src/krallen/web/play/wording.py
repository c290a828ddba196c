"""A command in a few words, for an action that has not happened yet."""

from collections.abc import Iterable
from typing import Any

import msgspec

from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.known import Known
from krallen.engine.terms import HEADINGS
from krallen.games.kuk.stats import skill_name
from krallen.rules.offers import choices
from krallen.words import Language, Text


def choice_behind(command: Command, offered: Iterable[Choice]) -> Choice | None:
    """The choice from which this command was made: of those that fit, the one that says most."""
    given = _fields(command)
    fitting = (one for one in offered if all(given.get(key) == was for key, was in _fields(one.command).items()))
    return max(fitting, key=lambda one: len(_fields(one.command)), default=None)


def action_in_words(known: Known, command: Command, language: Language) -> str:
    """The label of the button that gives it, and where it is aimed: “Move → C4”."""
    given, choice = _fields(command), choice_behind(command, choices(known))
    action = known.rules.actions[type(command)]
    label = (action.name if choice is None else choice.label).say(language)
    if action.group == "attack":
        label = Text("Attack ({weapon})", "Angriff ({weapon})").say(language, weapon=label)
    if "skill" in given:
        label = f"{action.name.say(language)} ({skill_name(given['skill']).say(language)})"
    aim = _aim(known, given, language) if choice is None or choice.aim else None
    return f"{label} → {aim}" if aim else label


def _aim(known: Known, given: dict[str, Any], language: Language) -> str | None:
    if target := next((one for one in (known.me, *known.others()) if one.id == given.get("target")), None):
        return target.name
    if direction := given.get("direction"):
        ways = [name.say(language) for id, name in HEADINGS.items() if id in direction]
        return "/".join(ways)
    square: str | None = given.get("to") or given.get("square") or (given.get("path") or [None])[-1]
    return square


def _fields(command: Command) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(command)
    return fields
