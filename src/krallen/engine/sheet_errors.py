"""What is impossible in one creature's sheet, whoever else is in the scene."""

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from krallen.engine.sheet import KeyPath, Sheet
from krallen.engine.spelling import quoted, with_hint
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.engine.ruleset import Ruleset


class SceneError(NamedTuple):
    """The keys that lead to something impossible (last, in a text block, its line from 0), and why it is."""

    path: KeyPath
    reason: Text


def under(path: KeyPath, errors: Iterable[SceneError]) -> Iterator[SceneError]:
    return (SceneError((*path, *error.path), error.reason) for error in errors)


def unknown(path: KeyPath, reason: Text, word: str, known: Iterable[str]) -> SceneError:
    """A `word` that is none of the `known` ones."""
    return SceneError(path, with_hint(reason.fill(word=quoted(word)), word, known))


def unknown_condition(path: KeyPath, word: str, known: Iterable[str], rules: "Ruleset") -> SceneError:
    spellings = [*known, *(condition.name.de for condition in rules.conditions.values())]
    return unknown(path, Text("There is no condition {word}.", "Es gibt keinen Zustand {word}."), word, spellings)


def errors_of_sheet(sheet: Sheet, rules: "Ruleset", conditions: Collection[str], running: bool) -> Iterator[SceneError]:
    """Yields every error. In a `running` game, whatever only serves the set-up does not count."""
    if not running and sheet.hp > sheet.full_hp:
        reason = Text("{hp} HP are more than `max_hp`, which is {most}.", "{hp} TP sind mehr als `max_hp` ({most}).")
        yield SceneError(("hp",), reason.fill(hp=sheet.hp, most=sheet.full_hp))
    for path, condition, _ in sheet.conditions_named():
        if condition not in conditions and condition not in sheet.own_conditions:
            yield unknown_condition(path, condition, conditions, rules)
    yield from rules.errors_of_sheet(sheet, running)
