"""The changing part of a game, which alone is copied and journalled."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from msgspec import Struct

from krallen.board import Board, Chart, Square
from krallen.engine.creature import Creature
from krallen.engine.events import AnyEvent, Rolled
from krallen.engine.scene import NEUTRAL, HouseRules, Scene
from krallen.engine.terms import FIGHTING

if TYPE_CHECKING:
    from krallen.engine.answers import Answers
    from krallen.engine.ruleset import Ruleset
    from krallen.engine.setting import Setting


class Pools(Struct, omit_defaults=True):
    """The dice that a side has put by (K5, K40)."""

    coordination: int = 0
    karma: int = 0
    leader: str | None = None


class Progress(Struct, omit_defaults=True):
    """How far a task has come, and who worked on it last."""

    actions: int = 0
    done: bool = False
    worker: str | None = None
    seen: dict[str, Progress] | None = None
    """By creature, how it last stood while that one knew its worker's square. The latest to look comes last.

    None before any work, and in a game that was stored without it.
    """


class Item(Struct, omit_defaults=True):
    """An object: with its keeper, or stashed by it on a square."""

    name: str
    small: bool
    keeper: str
    side: str
    square: Square | None = None
    roll: Rolled | None = None
    """The one secret roll that conceals it on the person (S10)."""
    bar: int = 0
    """What a Seek must reach to find the stash."""
    found_by: list[str] = []
    fooled: list[str] = []
    """The observers against whom its roll has held. The GM is told of each once."""


class Survivor(Struct, array_like=True):
    """One who was still fighting when the fight ended, and the heroes who had noticed it (K9)."""

    side: str
    known_to: tuple[str, ...]


class Surroundings:
    """What a fight is played in. None of it is stored with the fight."""

    # msgspec must not see these annotations, and mypy forgets the slots that a dataclass inherits.
    if TYPE_CHECKING:
        setting: Setting
        scene: Scene
        rules: Ruleset
        house: HouseRules
        board: Board | None
        answers: Answers
        """Who is asked for dice and decisions during the present command."""
        tell: Callable[[AnyEvent], None]
        """Takes each event as it happens."""
    else:
        __slots__ = ("answers", "board", "house", "rules", "scene", "setting", "tell")


@dataclass(slots=True, eq=False)
class Fight(Surroundings):
    """A game's state, in a fight or between two. `round` is 0 while exploring."""

    seed: int
    creatures: dict[str, Creature] = field(default_factory=dict)
    round: int = 0
    turn: str | None = None
    order: list[str] = field(default_factory=list)
    """This round's, with those who have dropped out."""
    fights: int = 0
    survivors: list[Survivor] | None = None
    open_doors: frozenset[str] = frozenset()
    locked_doors: frozenset[str] = frozenset()
    pools: dict[str, Pools] = field(default_factory=dict)
    tasks: dict[str, Progress] = field(default_factory=dict)
    objects: dict[str, Item] = field(default_factory=dict)
    charts: dict[str, Chart] | None = None
    """What each hero remembers of the map. None if nobody will look, as in a simulation."""

    @property
    def winner(self) -> str | None:
        """The only side that still fights, or did when the last fight ended (K9)."""
        if self.round:
            return sole_side(one.side for one in self.creatures.values() if one.status == FIGHTING)
        return sole_side(one.side for one in self.survivors or ())

    def enemies_of(self, creature: Creature) -> list[Creature]:
        """Everyone on another side, bystanders and those who are out included."""
        return [other for other in self.creatures.values() if other.side != creature.side]

    def pools_of(self, side: str) -> Pools:
        return self.pools.get(side) or Pools()


def sole_side(sides: Iterable[str]) -> str | None:
    left = set(sides)
    left.discard(NEUTRAL)
    return left.pop() if len(left) == 1 else None
