"""Real dice: what a person or a script says was rolled, checked against the roll that was asked for."""

from msgspec import Struct

from krallen.dice.pool import Edge, PoolRules, ones_to_fumble, success_from
from krallen.words import Text


class Marked(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A pool's result without its faces: the successes, or else just the extras (of a damage roll: the damage)."""

    successes: int | None = None
    fumble: bool = False
    extras: int | None = None


Given = int | Marked | tuple[int, ...]
"""One roll as typed in: a number, a marked result, or the final faces."""


class BadDice(ValueError):
    """Dice that cannot have been rolled, or a formula that cannot be read."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.en


def read_pool(given: Given, dice: int, difficulty: int, edge: Edge | None, rules: PoolRules) -> tuple[int, bool]:
    """Returns the successes of a pool that was rolled at the table, and whether it fumbled.

    A declared fumble is taken at its word, since the table may know a fumble rule that we do not.
    """
    if isinstance(given, int):
        return _possible_successes(given, dice), False
    if isinstance(given, Marked):
        return _possible_successes(_marked_successes(given, dice, difficulty), dice), given.fumble
    check_faces(given, (6,) * dice)
    lowest = success_from(edge, rules)
    successes = sum(face >= lowest for face in given)
    return successes, given.count(1) >= ones_to_fumble(dice, successes, rules)


def read_die(given: Given, sides: int) -> int:
    """Returns the face of one die that was rolled at the table."""
    if isinstance(given, Marked):
        raise BadDice(
            Text(
                "This roll is one d{sides}: give the number it shows, not successes.",
                "Dieser Wurf ist ein W{sides}: Gib die Augenzahl an, keine Erfolge.",
            ).fill(sides=sides)
        )
    faces = (given,) if isinstance(given, int) else given
    check_faces(faces, (sides,))
    return faces[0]


def check_faces(faces: tuple[int, ...], dice: tuple[int, ...]) -> None:
    """Refuses faces that these dice, each given by its number of sides, cannot show."""
    if len(faces) != len(dice):
        raise BadDice(
            Text(
                "Give one face for each die: {dice}, not {faces}.",
                "Gib für jeden Würfel eine Augenzahl an: {dice}, nicht {faces}.",
            ).fill(dice=len(dice), faces=len(faces))
        )
    for face, sides in zip(faces, dice, strict=True):
        if not 1 <= face <= sides:
            raise BadDice(
                Text("A d{sides} cannot show {face}.", "Ein W{sides} kann keine {face} zeigen.").fill(
                    sides=sides, face=face
                )
            )


def _marked_successes(marked: Marked, dice: int, difficulty: int) -> int:
    if marked.successes is not None and marked.extras is None:
        return marked.successes
    if marked.successes is not None or marked.extras is None:
        raise BadDice(
            Text("Give either the successes or the extras.", "Gib entweder die Erfolge oder die Zusatzerfolge an.")
        )
    if marked.extras == 0:
        # "No damage" is a true answer even where the armour is more than the pool could ever reach.
        return min(difficulty, dice)
    most = max(0, dice - difficulty)
    if not 0 <= marked.extras <= most:
        raise BadDice(
            Text(
                "A pool of {dice} against {difficulty} gives 0 to {most} extras, not {extras}.",
                "Mit {dice} W6 gegen {difficulty} sind 0 bis {most} Zusatzerfolge möglich, nicht {extras}.",
            ).fill(dice=dice, difficulty=difficulty, most=most, extras=marked.extras)
        )
    return difficulty + marked.extras


def _possible_successes(successes: int, dice: int) -> int:
    if not 0 <= successes <= dice:
        raise BadDice(
            Text(
                "A pool of {dice} gives 0 to {dice} successes, not {successes}.",
                "Mit {dice} W6 sind 0 bis {dice} Erfolge möglich, nicht {successes}.",
            ).fill(dice=dice, successes=successes)
        )
    return successes
