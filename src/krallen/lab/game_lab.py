"""What the lab needs to know of a game. The defaults simulate it, and tune the number and the HP of its foes."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple

from msgspec import structs
from typing_extensions import TypeVar

from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.lab.calculator import Calculator
from krallen.rules.registry import game_object
from krallen.words import Text

C = TypeVar("C", bound=Creature, default=Any)
F = TypeVar("F", bound=Fight, default=Any)
S = TypeVar("S", bound=Sheet, default=Any)


class Stat(NamedTuple, Generic[S]):
    """A number on a foe's sheet that can be tuned. A higher one makes the foe stronger."""

    name: Text
    lowest: int
    highest: int
    read: Callable[[S, Scene], int]
    write: Callable[[S, Scene, int], S]
    """Returns the sheet with another value."""


def plain_stat(key: str, name: Text, lowest: int, highest: int, **also: object) -> Stat:
    """Returns the stat that is one key of a sheet. Writing it `also` sets these keys."""
    return Stat(
        name,
        lowest,
        highest,
        lambda sheet, _: int(getattr(sheet, key)),
        lambda sheet, _, value: structs.replace(sheet, **{key: value}, **also),
    )


class GameLab(Generic[C, F, S]):
    """A game's module `lab` names its own instance `LAB`."""

    stats: ClassVar[Mapping[str, Stat]] = {"hp": plain_stat("hp", Text("HP", "TP"), 1, 1000, max_hp=None)}
    """By the word that `krallen tune --vary` takes."""
    calculator: Calculator | None = None

    def has_wound_track(self, creature: C) -> bool:
        """Returns whether it can get wounds and scars."""
        return False

    def wounds_and_scars(self, creature: C) -> tuple[int, int]:
        """Returns how many of each it has."""
        return 0, 0

    def can_die(self, creature: C) -> bool:
        """Returns whether the rules themselves can leave it dead."""
        return False

    def has_been_down(self, before: C, after: C) -> bool:
        """Returns whether it dropped out between these two states, even if it fights again."""
        return False

    def needs_tactician(self, sheet: S) -> bool:
        """Returns whether it can do something that only the tactician makes use of, such as an ability."""
        return any(one.when in ("use", "attack") for one in sheet.abilities.values())

    def caveats(self, fight: F) -> Iterable[Text]:
        """Yields what bots leave out of this fight, of the game's own rules."""
        return ()

    def caveats_on_dying(self, fight: F, party_bot: str) -> Iterable[Text]:
        """Yields what the GM should know if someone of the party was left dying."""
        return ()


def lab_of(rules: Ruleset) -> GameLab:
    """Returns the game's own `LAB`, or the defaults."""
    return game_object(rules, "lab", GameLab())
