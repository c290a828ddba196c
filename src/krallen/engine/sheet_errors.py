"""What is impossible in one creature's sheet, whoever else is in the scene."""

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from krallen.board import Board, parse_square, square_at, square_name
from krallen.engine.sheet import KeyPath, Sheet
from krallen.engine.spelling import quoted, with_hint
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.engine.ruleset import Ruleset


NEEDS_A_MAP = Text("This needs a `map`, and there is none.", "Dafür braucht es eine Karte (`map`), doch sie fehlt.")


class SceneError(NamedTuple):
    """The keys that lead to something impossible (last, in a text block, its line from 0), and why it is."""

    path: KeyPath
    reason: Text


def under(path: KeyPath, errors: Iterable[SceneError]) -> Iterator[SceneError]:
    return (SceneError((*path, *error.path), error.reason) for error in errors)


def unknown(path: KeyPath, reason: Text, word: str, known: Iterable[str]) -> SceneError:
    """Returns the error for a `word` that is none of the `known` ones, with a hint."""
    return SceneError(path, with_hint(reason.fill(word=quoted(word)), word, known))


def unknown_condition(path: KeyPath, word: str, known: Iterable[str], rules: "Ruleset") -> SceneError:
    spellings = [*known, *(condition.name.de for condition in rules.conditions.values())]
    return unknown(path, Text("There is no condition {word}.", "Es gibt keinen Zustand {word}."), word, spellings)


def off_the_map(name: str, board: Board) -> Text:
    reason = Text(
        "{at} is not on the map, which runs from A1 to {last}.",
        "{at} liegt nicht auf der Karte; sie reicht von A1 bis {last}.",
    )
    return reason.fill(at=name, last=square_name(square_at(board.width - 1, board.height - 1)))


def errors_of_square(path: KeyPath, name: str | None, has_map: bool, board: Board | None) -> Iterator[SceneError]:
    """Yields an error if a square is named that the map does not have. A map with errors has no `board`."""
    if name is not None and not has_map:
        yield SceneError(path, NEEDS_A_MAP)
    elif name is not None and board is not None and ((at := parse_square(name)) is None or not board.contains(at)):
        yield SceneError(path, off_the_map(name, board))


def errors_of_sheet(sheet: Sheet, rules: "Ruleset", conditions: Collection[str], running: bool) -> Iterator[SceneError]:
    """Yields every error. In a `running` game, whatever only serves the set-up does not count."""
    if not running and sheet.hp > sheet.full_hp:
        reason = Text("{hp} HP are more than `max_hp`, which is {most}.", "{hp} TP sind mehr als `max_hp` ({most}).")
        yield SceneError(("hp",), reason.fill(hp=sheet.hp, most=sheet.full_hp))
    for path, condition, _ in sheet.conditions_named():
        if condition not in conditions and condition not in sheet.own_conditions:
            yield unknown_condition(path, condition, conditions, rules)
    yield from rules.errors_of_sheet(sheet, running)
